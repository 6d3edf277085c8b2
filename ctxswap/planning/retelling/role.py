"""What a message does in a conversation, which decides the situations that it can be in."""

from __future__ import annotations

from typing import NamedTuple

from ctxswap.languages.language import Language
from ctxswap.languages.lead_ins import Cues
from ctxswap.text.sentences import cut

ASK_PREFIX = "utter_ask_"  # of a slot's question
_READ = 3000  # characters
_WITH_A_NUMBER, _INFORMING_WORDS, _AT_LENGTH = 2, 5, 15  # the words that make an answer


class Role(NamedTuple):
    admits_failure: bool = False
    looks_like_fallback: bool = False  # by its text or its name
    asks: bool = False
    offers_more: bool = False  # "Anything else?" may come any number of times
    informs: bool = False
    has_not_understood: bool = False  # and says so


def role_of(response: str, text: str, has_buttons: bool, is_reworded: bool, language: Language, names: Cues) -> Role:
    """`names` has the cues for a response's name, which is often English in any bot."""
    text, cues, tokenizer = text[:_READ], language.lead_ins.cues, language.tokenizer
    pieces = [(text[start:end], markup) for start, end, markup in cut(text, tokenizer)]
    questions = [piece for piece, markup in pieces if not markup and tokenizer.is_question(piece)]
    facts = " ".join(p for p, _ in pieces if p not in questions and not cues.uninformative.fullmatch(p))
    words = sum(any(map(str.isalnum, word)) for word in tokenizer.words(facts))
    # A long answer may well say on the side what the bot does not know.
    opening = " ".join(piece for piece, _ in pieces[:2])
    admits = bool(cues.admits_failure.search(opening) or cues.asks_for_other_words.search(opening))
    has_not_understood = bool(cues.not_understood.search(opening))
    is_named = bool(names.fallback_name.search(response))
    # A short text is chat if its name says so, or if the project has other things to say in its place.
    has_digits = any(map(str.isdigit, facts))
    is_slight = admits or names.chat_name.search(response) or (is_reworded and not has_digits)
    informs = (
        words >= (_AT_LENGTH if is_slight else _WITH_A_NUMBER if has_digits else _INFORMING_WORDS)
        and not (is_named or has_not_understood or names.social_name.search(response))
        and not (response.startswith(ASK_PREFIX) and _is_prompt(text, words, cues))
    )
    return Role(
        admits,
        is_named or (admits and not informs),
        asks=bool(questions or has_buttons or cues.requests.search(text)),
        offers_more=bool(cues.offers_more.search(questions[-1] if questions else text)),
        informs=bool(informs),
        has_not_understood=has_not_understood,
    )


def _is_prompt(text: str, informing_words: int, cues: Cues) -> bool:
    """Many bots name the answer to the intent ask_prices utter_ask_prices."""
    return "?" in text or (informing_words < 4 * _INFORMING_WORDS and bool(cues.requests.search(text)))
