"""What a language model is asked, and how its answer is read."""

from __future__ import annotations

import re

Chat = list[dict[str, str]]
_INSTRUCTION = (
    "You are a copy editor. You rewrite what a chatbot says to its customer in other words, in the same language and "
    "tone. Keep the meaning exactly. Keep every {placeholder}, number and name as it is. Add nothing. A question stays "
    "a question: never answer it. Reply with the rewritten sentence only."
)
_EXAMPLES = (
    ("The museum opens at 9 on weekdays.", "On weekdays, the museum's doors open at 9."),
    ("How many nights will you be staying?", "For how many nights are you going to stay?"),
    ("Sorry, I couldn't find a table for {guests}.", "Sorry, I wasn't able to get a table for {guests}."),
    ("Did you enjoy the concert?", "Did you have a good time at the concert?"),
    ("We have sent your Kite Club card to {address}.", "Your Kite Club card has been posted to {address}."),
)
_REQUEST = 'Say this in other words: "{}"'
_AGAIN = "Now find a wording that you have not used yet. "
_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_LABEL = re.compile(r"^(?:[-*•]\s+|\d{1,2}[.)]\s+|(?:rewrit\w+|paraphrase\w*)(?: sentence)?:\s*)", re.IGNORECASE)


def chat_for(sentence: str) -> Chat:
    chat = [{"role": "system", "content": _INSTRUCTION}]
    for asked, answer in _EXAMPLES:
        chat += [{"role": "user", "content": _REQUEST.format(asked)}, {"role": "assistant", "content": answer}]
    return [*chat, {"role": "user", "content": _REQUEST.format(sentence)}]


def asking_again(chat: Chat, answer: str) -> Chat:
    request = chat[-1]["content"].removeprefix(_AGAIN)
    return [*chat, {"role": "assistant", "content": answer}, {"role": "user", "content": _AGAIN + request}]


def as_plain_text(chat: Chat) -> str:
    """For a model that has no chat template."""
    lines = (f"Rewritten: {turn['content']}" if turn["role"] == "assistant" else turn["content"] for turn in chat)
    return "\n".join(lines) + "\nRewritten:"


def drafts_in(answer: str, sentence: str) -> list[str]:
    """One a line, less the numbering, labels and quotation marks that models put around them."""
    drafts = []
    for line in _THINKING.sub("", answer).splitlines():
        line = _LABEL.sub("", line.strip())
        if line[:1] in '"“' and line[-1:] in '"”' and sentence[:1] not in '"“':
            line = line[1:-1].strip()
        if line and (not line.endswith(":") or sentence.endswith(":")):
            drafts.append(line)
    return drafts
