"""The text fits a frame, whose other wordings carry its arguments over verbatim."""

from __future__ import annotations

from functools import cached_property

from ctxswap.guards import grammar, register, variation, verbatim
from ctxswap.languages.language import Language
from ctxswap.planning.plan import Refusal
from ctxswap.planning.sources.frame_matching import FrameMatch, FrameMatcher
from ctxswap.planning.sources.guard_lists import ANY_WORDING, FITS_MESSAGE, SAME_MEANING, SAME_TONE, Guards
from ctxswap.planning.sources.protocol import Candidate, Match, Setup
from ctxswap.pool.acts import ARGUMENT, Pool, Wording
from ctxswap.text.tokens import split_ending


class FrameSource:
    name = "frame"
    project_guards: Guards = (
        *ANY_WORDING,
        *SAME_TONE,
        grammar.keeps_ending,
        grammar.no_echo_of_argument,
        grammar.no_stutter,
        *SAME_MEANING,
        *FITS_MESSAGE,
    )
    builtin_guards: Guards = (
        *ANY_WORDING,
        variation.not_inside_others,
        *SAME_TONE,
        grammar.keeps_ending,
        register.not_grave,
        grammar.no_echo_of_argument,
        grammar.no_stutter,
        *FITS_MESSAGE,
    )

    def __init__(self, pool: Pool, language: Language) -> None:
        self._pool, self._language = pool, language

    @cached_property
    def _matcher(self) -> FrameMatcher:
        return FrameMatcher(self._pool.frames.values(), self._language)

    def find(self, text: str, setup: Setup) -> Match | None:
        if not self._pool.frames or not (match := self._matcher.match(text)):
            return None
        candidates, refused = [], []
        for wording in (wording for wording in match.frame.wordings if wording.spoken):
            if filled := self._filled(wording, match):
                keeps_ending = _last_argument(wording) == _last_argument(match.wording)
                candidates.append(Candidate.of(wording)._replace(text=filled, keeps_ending=keeps_ending))
            else:
                reason = "it would change the case of a possible name"
                refused.append(Refusal(wording.text, verbatim.keeps_items.name, reason))
        return Match((match.frame,), self, candidates, match.wording.register, refused=tuple(refused))

    def _filled(self, wording: Wording, match: FrameMatch) -> str | None:
        """None if an argument would have to change its letter case and may be a name."""
        arguments, lists = dict(match.arguments), self._language.words
        old, new = (found.group() if (found := ARGUMENT.match(w.text)) else None for w in (match.wording, wording))
        for name, change in ((old, str.lower), (new, str.upper)) if old != new else ():
            if name and (text := arguments[name])[0].isalpha():
                first = self._language.tokenizer.tokenize(text)[0]
                common = first.word in lists.function_words or self._language.grammar.is_common_noun(first.word)
                if text[1 : first.end] != text[1 : first.end].lower() or (name == old and not common):
                    return None
                arguments[name] = text if first.word in lists.always_capitalised else change(text[0]) + text[1:]
        return ARGUMENT.sub(lambda found: arguments[found.group()], wording.text)


def _last_argument(wording: Wording) -> str | None:
    body = split_ending(wording.text)[0]
    return next((match.group() for match in ARGUMENT.finditer(body) if match.end() == len(body)), None)
