"""What a text becomes in each situation, as `preview` and `swap` show it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ctxswap.cli.output import printable, styled
from ctxswap.planning.plan import Plan
from ctxswap.planning.retelling.reteller import Retellings
from ctxswap.pool.amendments import WholeMessage


def situations_as_json(
    plan: Plan, retold: Mapping[str, Retellings], messages: Sequence[WholeMessage] = ()
) -> list[dict[str, Any]]:
    return list(_entries(plan, retold, messages))


def _entries(
    plan: Plan, retold: Mapping[str, Retellings], messages: Sequence[WholeMessage]
) -> Iterator[dict[str, Any]]:
    for wording, buttons in messages:
        entry: dict[str, Any] = {"text": wording.text} if wording.text else {"silent": True}
        entry |= {} if buttons is None else {"buttons": list(buttons)}
        yield {"when": wording.when and wording.when.as_data(), **entry}
    for part in plan.parts:
        for option in part.situated:
            yield {"when": option.when and option.when.as_data(), "text": option.text, "replaces": part.text}
    for retellings in retold.values():
        for each in retellings.usable:
            yield {"when": each.when.as_data(), "text": each.text, "lead_in": each.lead_in or None}


def print_situations(
    plan: Plan, retold: Mapping[str, Retellings], messages: Sequence[WholeMessage], indent: str, in_full: bool
) -> None:
    """Unless `in_full`, the first built-in message of each attempt stands for the rest."""
    own = [(w.when, w.text or "(silent)") for w, _ in messages]
    own += [(option.when, option.text) for part in plan.parts for option in part.situated]
    for when, text in own:
        print(f"{indent}{styled(printable(f'{when}:'), 'dim')} {styled(printable(text), 'green')}")
    for retellings in retold.values():
        usable = sorted(retellings.usable, key=lambda each: each.when.attempt or (0,))
        for when, group in groupby(usable if in_full else [each for each in usable if each.lead_in], lambda e: e.when):
            label = styled(f"{when.situation[0]}{f' {when.attempt}' if when.attempt else ''}:", "dim")
            for each in list(group)[: None if in_full else 1]:
                print(f"{indent}{label} {styled(printable(each.text), 'green')}")
        for text in retellings.vetoed if in_full else ():
            print(styled(printable(f"{indent}x {text}  (veto: it is vetoed)"), "dim"))
