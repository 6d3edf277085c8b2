import json
import time
from itertools import product
from pathlib import Path

import numpy as np

from ctxswap import Conversation, load_encoder
from ctxswap.languages.loader import builtin_language

ROOT = Path(__file__).parents[2]
ENGLISH = builtin_language("en")
normal_form = ENGLISH.tokenizer.normal_form


def variations(given):
    return [
        {"text": item} if isinstance(item, str) else item
        for item in ([given] if not isinstance(given, list) else given)
    ]


def domain_text(responses):
    lines = ["intents: [greet, invite_lunch, invite_film]", "responses:"]
    for name, given in responses.items():
        lines += [f"  {name}:", *(f"    - {json.dumps(variation)}" for variation in variations(given))]
    return "\n".join(lines) + "\n"


def say(swapper, response, times, conversation=None, **options):
    conversation = conversation or Conversation()
    texts = []
    for _ in range(times):
        message = swapper.respond(response, conversation, **options)
        conversation.add(message)
        texts.append(message["text"])
    return texts


def all_messages(plan):
    ways = [[part.text, *(option.text for option in part.wordings)] for part in plan.parts]
    return {plan.render(list(texts)) for texts in product(*ways)}


class ByLength:
    """Texts of like length are near, so a test can tell the order of wordings at a glance."""

    def encode(self, texts):
        return np.array([[len(text), 10] for text in texts], dtype=np.float32)


class Broken:
    def encode(self, texts):
        raise RuntimeError("out of order")


class SharedLetters:
    def score(self, pairs):
        return np.array([len(set(a) & set(b)) / len(set(a) | set(b)) for a, b in pairs])


class Touchy:
    """The default encoder, but for one word."""

    def encode(self, texts):
        if any("dislikes" in text for text in texts):
            raise RuntimeError("disliked")
        return load_encoder("infersent").encode(texts)


def eventually(condition):
    """Waits far longer than anything should take: how long it does take is a benchmark's business."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
