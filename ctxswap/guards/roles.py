"""The same party does the same thing."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.languages.language import Language
from ctxswap.languages.traits import Traits


@Rule
def same_actors(swap: Swap) -> str | None:
    original, wording = (_actors(traits, swap.language) for traits in swap.traits)
    return "it changes who does what" if original != wording else None


@Rule
def same_speaker(swap: Swap) -> str | None:
    """Laxer: a party may come or go, but none takes another's place."""
    original, wording = (_parties(traits, swap.language) for traits in swap.traits)
    return "it changes who does what" if original - wording and wording - original else None


@Rule
def same_word_order(swap: Swap) -> str | None:
    language, (original, wording) = swap.language, swap.traits
    shared = (language.stems(original.words) & language.stems(wording.words)) - language.words.function_words
    orders = [
        list(dict.fromkeys(stem for stem in map(language.grammar.base_form, traits.words) if stem in shared))
        for traits in (original, wording)
    ]
    return "its words stand in another order" if orders[0] != orders[1] else None


def _parties(traits: Traits, language: Language) -> set[frozenset[str]]:
    """Each as the list of its pronouns."""
    lists = language.words
    persons = (lists.first_person_singular, lists.first_person_plural, lists.second_person)
    return {pronouns for pronouns in persons if not pronouns.isdisjoint(traits.words)}


def _actors(traits: Traits, language: Language) -> tuple[object, ...]:
    """Who comes first, whether the bot speaks as one or as several, and whose things are named."""
    parties = _parties(traits, language)
    pronouns = list(dict.fromkeys(word for word in traits.words if any(word in party for party in parties)))
    owners = [word for word in pronouns if word in language.words.possessives]
    return pronouns[:1], parties - {language.words.second_person}, owners
