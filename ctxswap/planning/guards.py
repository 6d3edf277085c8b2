"""The guards. Each returns why a swap would change the message, or nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ctxswap.errors import quote
from ctxswap.planning.lexicon import FUNCTION_WORDS, base_form
from ctxswap.planning.traits import Traits
from ctxswap.tokens import word_set

GUARDS = (
    "content", "verbatim", "polarity", "tense", "roles", "firmness", "reply", "register", "courtesy", "history",
    "language", "grammar",
)  # fmt: skip
Objection = tuple[str, str]  # the guard's name and its reason

# Words that can come or go without changing what a stock phrase says.
FILLERS = word_set("a an the please just quite really")
_INTENSIFIERS = word_set("really very so truly terribly")
_INTERCHANGEABLE = word_set("can could may would do is are am")
# Negations of the languages that bots speak most; no word that a project's act lends may be one.
FOREIGN_NEGATIONS = word_set(
    "niet geen nooit nicht kein keine keinen nie niemals ne pas jamais aucun aucune no não nao nunca nada non mai "
    "nessun inte ikke ei nu değil tidak bukan не нет ні sin sem sans ohne zonder senza"
)


@dataclass(frozen=True)
class Setting:
    """Where a part stands in its message."""

    continues: bool = False  # a formula or a clause comes before it in its sentence
    continued: bool = False  # its sentence goes on after it
    leads_on: bool = False  # it has no end mark, or a colon, and more text follows
    before_statement: bool = False  # as a question, it may be one that the bot answers itself
    has_buttons: bool = False
    casual: bool = False  # the message has emoji, slang or no capital
    courtesies: frozenset[str] = frozenset()  # apologies, greetings and thanks elsewhere in the message


def stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(base_form, set(words) - FILLERS))


def against_recognition(part: Traits, known: Traits, vocabulary: frozenset[str], english: bool) -> Iterator[Objection]:
    """Does the part say exactly what the pool's wording `known` says?"""
    own, its = stems(part.words), stems(known.words)
    yield from against_meaning(part, known, english)
    if part.reply != known.reply:
        yield "reply", "it expects another kind of reply"
    if part.claims_history != known.claims_history:
        yield "history", "only one of them says that this happened before"
    if part.verbatim != known.verbatim:
        yield "verbatim", f"{quote(min(part.verbatim ^ known.verbatim))} is in only one of them"
    if lost := own - vocabulary - (_INTERCHANGEABLE if part.asks else frozenset()):
        yield "content", f"it would lose {quote(min(lost))}"
    particle = {word for word in known.words[-1:] if word in ("on", "in", "over")}  # "go" is not "go on"
    particle |= {word for word in known.words[:1] if word == "have" and not known.asks}  # "Good day" may greet
    if added := its - own - (FUNCTION_WORDS - _MEANINGFUL - particle):
        yield "content", f"it would add {quote(min(added))}"
    if _order(part, own & its) != _order(known, own & its):
        yield "roles", "its words stand in another order"


_MEANINGFUL = word_set("any some all another anything something everything before after until there here from")


def _order(traits: Traits, shared: frozenset[str]) -> list[str]:
    content = (stem for stem in map(base_form, traits.words) if stem in shared and stem not in FUNCTION_WORDS)
    return list(dict.fromkeys(content))


def against_meaning(part: Traits, other: Traits, english: bool) -> Iterator[Objection]:
    if not english:
        if FOREIGN_NEGATIONS.isdisjoint(part.words) != FOREIGN_NEGATIONS.isdisjoint(other.words):
            yield "polarity", "one is negated and the other is not"
        return
    if part.negations != other.negations:
        yield "polarity", "one is negated and the other is not"
    if part.tense != other.tense:
        yield "tense", "it speaks of another time"
    if _actors(part) != _actors(other):
        yield "roles", "it changes who does what"
    if part.hedged != other.hedged or part.modal != other.modal:
        yield "firmness", "it is firmer or vaguer"


def _actors(traits: Traits) -> tuple[str, ...]:
    """Who comes first, and whether the bot speaks as "I" or as "we"."""
    speakers = {"I" if role in ("I", "me", "my") else "we" for role in traits.roles if not role.startswith("you")}
    return (*traits.roles[:1], *sorted(speakers), *(role for role in traits.roles if role in ("my", "our", "your")))


def against_wording(part: Traits, wording: Traits, setting: Setting) -> Iterator[Objection]:
    """Can this wording of the part's act stand here?"""
    lost = [
        item for item in part.verbatim - wording.verbatim if item.lower() not in wording.words[:1] or item.isupper()
    ]
    added = [item for item in wording.verbatim - part.verbatim if item.lower() not in part.words and item[0] != "{"]
    if lost or added:
        yield "verbatim", f"it would {'lose' if lost else 'add'} {quote(min(lost or added))}"
    if wording.claims_history and not part.implies_history:
        yield "history", "it says that this happened before"
    if "apology" in wording.courtesies and _INTENSIFIERS.isdisjoint(part.words) != _INTENSIFIERS.isdisjoint(
        wording.words
    ):
        yield "firmness", "it is more sorry, or less"
    if setting.casual and wording.stiff and not part.stiff:
        yield "register", "it is stiffer than the rest of the message"
    if wording.embeds_badly and not part.embeds_badly:
        yield "grammar", "this question reads badly as an indirect one"
    if twice := (wording.courtesies - part.courtesies) & setting.courtesies:
        yield "courtesy", f"the message has its {min(twice)} already"
    if {part.reply, wording.reply} == {"yes/no", "open"} or (part.reply == "yes/no" and not wording.asks):
        yield "reply", "it expects another kind of reply"
    elif part.asks != wording.asks and setting.has_buttons:
        yield "reply", "the buttons answer the author's kind of sentence"
    elif part.asks and setting.before_statement and (wording.indirect > part.indirect or not wording.asks):
        yield "reply", "the bot may be answering its own question"
    elif part.asks != wording.asks and (setting.continues or setting.continued or setting.leads_on):
        yield "grammar", "the text around it needs the same kind of sentence"
