"""What the guards compare: the traits of an English sentence that a swap must keep."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from ctxswap.planning import lexicon
from ctxswap.planning.lexicon import AUXILIARIES, NEGATIONS, WH_WORDS
from ctxswap.tokens import is_question, tokenize, word_set, words

_PERSONS = {"i": "I", "me": "me", "my": "my", "we": "we", "us": "us", "our": "our", "you": "you", "your": "your"}
_HEDGES = word_set("try trying attempt might maybe perhaps probably possibly hopefully")
_HISTORY = re.compile(r"\b(?:again|still|once more|one more time|as i said|as before)\b")
_IMPLIES_HISTORY = re.compile(
    r"\b(?:another|else|more|other|back|over|afresh|fresh|scratch|beginning|top|repeat\w*|re-?(?:try|enter|send|start"
    r"|phrase|word|state|check|schedule)|different\w*|yet|continue|remain\w*|persists?|there|with me)\b"
)
_COURTESIES = {
    "apology": re.compile(r"\b(?:sorry|apolog\w+|pardon|forgive|excuse me|my bad)\b"),
    "greeting": re.compile(r"^(?:hi|hello|hey|greetings|howdy|hiya|good (?:morning|afternoon|evening))\b"),
    "thanks": re.compile(r"\b(?:thanks?|appreciated?|grateful)\b"),
}
_GRAVE = re.compile(
    r"\b(?:die[ds]?|dying|death|kill\w*|suicid\w+|self-harm\w*|(?:harm|hurt)(?:ing)? (?:your|some|any|other)\w*|abus\w+"
    r"|rap(?:e|ed)|assault\w*|overdos\w+|unsafe|end(?:ing)? (?:it all|your life)|passed away|your loss|funeral"
    r"|miscarr\w+)\b"
)
_STIFF = re.compile(
    r"\b(?:wish to|at present|may i|apolog\w+|certainly|much appreciated|grateful|would you please"
    r"|please excuse|unable|appears?"
    r"|as though|attempt|allow me|ensure|recommendation|suggestion|very much|assist|understood$"
    r"|can you let me know)"
)
# "Please let me know when you leave" asks for a signal, and "tell me for which date" is stilted.
_BADLY_EMBEDDED = re.compile(
    r"^please (?:let me know|tell me) when\b|whether .* or (?!not)|(?:know|tell me|ask) (?:for|in|to|on|at|from"
    r"|with|by|towards?) (?:wh|how)"
)
_CASUAL = re.compile(
    r"^\s*[a-z]|!\s*$|!!|[\u2600-\u27bf\U0001f000-\U0001faff]|(?<!\S)[:;]-?[()DP](?!\w)"
    r"|\b(?:[Oo]ops|[Ww]hoops|[Hh]ey|[Yy]ep|[Yy]eah|[Nn]ope|Cool|[Aa]wesome|[Ww]anna|[Gg]onna|[Hh]aha|Sweet|Ugh|Woohoo)\b"
)
_TELL_ME = re.compile(r"\b(?:tell (?:me|us)|let (?:me|us) know|i ask|i have|i get|give me|to know|say|share|provide)\b")
_REQUEST = re.compile(
    r"^(?:(?:can|could|would|will) you (?!like|want|prefer|rather|be interested)|(?:may|can|could|might) i )"
)
_EXACT = re.compile(r"""\{[^{}\n]*\}|"[^"]*"|“[^”]*”|`[^`]*`|\S*[\d@/\\*_<>\[\]#$€£%&=+|~][^\s,;]*""")


@dataclass(frozen=True)
class Traits:
    words: tuple[str, ...]
    verbatim: frozenset[str]  # numbers, names, addresses, quotations, commands and markup
    negations: int
    tense: frozenset[str]
    roles: tuple[str, ...]
    hedged: bool
    modal: frozenset[str]
    reply: str  # none, yes/no, open or request
    asks: bool
    indirect: bool
    claims_history: bool
    implies_history: bool
    courtesies: frozenset[str]
    grave: bool
    stiff: bool
    embeds_badly: bool


@lru_cache(maxsize=8192)
def traits_of(text: str) -> Traits:
    spelled_out = words(text)
    joined, asks = " ".join(spelled_out), is_question(text)
    persons = [_PERSONS[word] for word in spelled_out if word in _PERSONS]
    claims_history = bool(_HISTORY.search(joined))
    return Traits(
        words=tuple(spelled_out),
        verbatim=_verbatim(text),
        negations=sum(word in NEGATIONS for word in spelled_out),
        tense=_tense(spelled_out, joined),
        roles=tuple(dict.fromkeys(persons)),
        hedged=not _HEDGES.isdisjoint(spelled_out) and not asks,
        modal=frozenset() if asks else frozenset(spelled_out) & word_set("can may should must"),
        reply=_reply(spelled_out, joined, asks),
        asks=asks,
        indirect=bool(_TELL_ME.search(joined)),
        claims_history=claims_history,
        implies_history=claims_history or bool(_IMPLIES_HISTORY.search(joined)),
        courtesies=courtesies_of(joined),
        grave=bool(_GRAVE.search(joined)),
        stiff=bool(_STIFF.search(joined)),
        embeds_badly=bool(_BADLY_EMBEDDED.search(joined)),
    )


def is_casual(message: str) -> bool:
    return bool(_CASUAL.search(message))


def courtesies_of(spelled_out: str) -> frozenset[str]:
    return frozenset(name for name, pattern in _COURTESIES.items() if pattern.search(spelled_out))


def _verbatim(text: str) -> frozenset[str]:
    exact = {match.group().rstrip(".!?:") for match in _EXACT.finditer(text)}
    tokens = [token for token in tokenize(text) if token.word[0].isalpha() and token.word not in ("i", "okay")]
    written = [
        text[token.start : token.end]
        for token in tokens
        if text[token.start : token.start + 2] not in ("I'", "I’", "I′")
    ]
    first = next((text[t.start : t.end] for t in tokens if t.start == 0), None)
    names = {word for word in written if word[0].isupper() and (word != first or (word.isupper() and len(word) > 1))}
    if [token.word for token in tokens] in (["thank", "you"], ["good", "bye"]) and not text.isupper():
        names = set()
    return frozenset(exact | names)


def _tense(spelled_out: list[str], joined: str) -> frozenset[str]:
    tenses = set()
    if "will" in spelled_out or " going to " in joined:
        tenses.add("future")
    for index, word in enumerate(spelled_out):
        perfect = lexicon.is_participle(word) and not {"have", "has"}.isdisjoint(spelled_out[max(index - 2, 0) : index])
        passive = not {"am", "is", "are", "be", "being", "get"}.isdisjoint(spelled_out[max(index - 3, 0) : index])
        if word in ("did", "was", "were", "had") or perfect or (lexicon.is_past(word) and not passive):
            tenses.add("past")
        if word == "being":
            tenses.add("ongoing")
    return frozenset(tenses)


def _reply(spelled_out: list[str], joined: str, asks: bool) -> str:
    if not asks or not spelled_out:
        return "none"
    if _REQUEST.match(joined):
        return "request"
    if spelled_out[0] not in AUXILIARIES and not WH_WORDS.isdisjoint(spelled_out[:2]):
        return "open"
    return "yes/no" if spelled_out[0] in AUXILIARIES or WH_WORDS.isdisjoint(spelled_out) else "open"
