"""Reads acts and frames from YAML and CSV into a pool, and collects what is wrong with them."""

from __future__ import annotations

from pathlib import Path

from ctxswap.errors import Place, Problems, quote, suggest
from ctxswap.files.table import read_table
from ctxswap.files.yaml_tree import Node, read_yaml
from ctxswap.files.yaml_values import QUOTE_IT, boolean, known_entries, names
from ctxswap.pool.acts import ARGUMENT, ARGUMENT_KINDS, BUILTIN_PREFIX, REGISTERS, Act, Pool, Wording
from ctxswap.pool.conditions import read_when
from ctxswap.pool.rows import act_key, pool_rows, wording_in
from ctxswap.text.placeholders import has_lone_brace, has_only_plain_placeholders
from ctxswap.text.tokens import Tokenizer

MAX_FRAME_ARGUMENTS = 3
_WORDING_KEYS = ("text", "after", "when", "register", "recognise")
_ACT_KEYS = (*REGISTERS, "also", "about")
_SECTION_KEYS = {"acts": (), "frames": ("only", "unless"), "openers": ("beside",), "closers": ("beside",)}
_ALWAYS: frozenset[str] = frozenset()


def is_usable(wording: Wording, problems: Problems) -> bool:
    text, place = wording.text, wording.place
    if wording.register not in REGISTERS:
        problems.error(place, f"Unknown register {quote(wording.register)}.", f"Use {', '.join(REGISTERS)}.")
    elif not text:
        problems.warn(place, "An empty wording is skipped.", "Write its text, or remove it.")
    elif has_only_plain_placeholders(text):
        return True
    elif has_lone_brace(text):
        problems.error(place, f"{quote(text)} has a lone brace.", "Close it, as in {name}, or remove it.")
    else:
        message = f"{quote(text)} is skipped: with such braces Rasa would leave the whole message unfilled."
        problems.warn(place, message, "Use braces only around a slot's name.")
    return False


def read_builtin_pool(folder: Path, tokenizer: Tokenizer) -> Pool:
    """A language's pool, from all the YAML files under `folder`."""
    problems = Problems()
    reader = PoolReader(problems, tokenizer, BUILTIN_PREFIX)
    for path in sorted(folder.rglob("*.yml")):
        for key, node in known_entries(read_yaml(path), ("version", *_SECTION_KEYS), problems):
            if key != "version":
                reader.read_section(key, node)
    problems.raise_errors()
    return reader.pool


class PoolReader:
    def __init__(self, problems: Problems, tokenizer: Tokenizer, prefix: str = "") -> None:
        self.pool = Pool(tokenizer=tokenizer)
        self._problems, self._prefix = problems, prefix
        self._places: dict[str, Place] = {}

    def read_section(self, section: str, node: Node) -> None:
        if node.pairs is None and not node.is_null:
            remedy = "Write each name with a colon and no dash, and list its wordings below it."
            self._problems.error(node.place, f"{section} must map names to wordings.", remedy)
        for name, key, body in node.entries():
            if act := self._new_act(name, key.place):
                self._read_act(act, body, _SECTION_KEYS[section])
                if section == "frames":
                    self._check_frame(act)
                if not act.wordings:
                    self._problems.warn(act.place, f"{quote(name)} has no wordings.", "List some, or remove it.")
                getattr(self.pool, section)[act.name] = act

    def read_csv(self, path: Path) -> None:
        acts: dict[str, Act | None] = {}
        for row in pool_rows(read_table(path, ("act", "text"), self._problems), self._problems):
            name = row.cells["act"]
            if not name:
                self._problems.warn(row.place, "The row has no act and is skipped.", "Name its act in every row.")
                continue
            key = act_key(name)  # the first spelling names the act
            if key not in acts:
                acts[key] = self._new_act(name, row.place)
            if act := acts[key]:
                if wording := wording_in(row, self._problems):
                    self._add(act, wording)
                self.pool.acts[act.name] = act

    def _new_act(self, name: str, place: Place) -> Act | None:
        if not name or name.startswith(BUILTIN_PREFIX):
            message = f"{quote(name)} cannot name an act: it is empty, or kept for the built-in ones."
            self._problems.error(place, message, "Choose another name.")
        elif name in self._places:
            message = f"The act {quote(name)} is given twice, first at {self._places[name]}."
            self._problems.error(place, message, "List all its wordings in one place.")
        else:
            self._places[name] = place
            return Act(self._prefix + name, place)
        return None

    def _read_act(self, act: Act, body: Node, extra_keys: tuple[str, ...]) -> None:
        if body.pairs is None:
            self._read_wordings(act, body, "neutral")
            return
        for key, value in known_entries(body, _ACT_KEYS + extra_keys, self._problems):
            if key == "about":
                act.about = value.text or ""
            elif key == "beside":
                act.beside = tuple(names(value, self._problems))
            elif key in ("only", "unless"):
                if value.pairs is None:
                    self._problems.error(value.place, f"{key} names no argument.", f"Write `{key}: {{action: [go]}}`.")
                for argument, _, starts in value.entries():
                    getattr(act, key)[argument] = tuple(
                        map(self.pool.tokenizer.spelled_out, names(starts, self._problems))
                    )
            else:
                self._read_wordings(act, value, key)

    def _read_wordings(self, act: Act, node: Node, group: str) -> None:
        register = "neutral" if group == "also" else group
        for item in node.members():
            if item.text is not None:
                self._add(act, Wording(item.text.strip(), item.place, register, _ALWAYS, group != "also"))
            elif (text := item.get("text")) is None or text.text is None:
                self._problems.error(item.place, "A wording is a text, or has the key `text`.", QUOTE_IT)
            else:
                fields = dict(known_entries(item, _WORDING_KEYS, self._problems))
                when = read_when(fields["when"], self._problems) if "when" in fields else None
                wording = Wording(
                    text.text.strip(),
                    text.place,
                    (fields["register"].text or "").lower() if "register" in fields else register,
                    frozenset(names(fields["after"], self._problems)) if "after" in fields else frozenset(),
                    spoken=group != "also",
                    recognised="recognise" not in fields or boolean("recognise", fields["recognise"], self._problems),
                    when=when,
                )
                if when or "when" not in fields:
                    self._add(act, wording)

    def _add(self, act: Act, wording: Wording) -> None:
        if is_usable(wording, self._problems):
            act.wordings.append(wording)

    def _check_frame(self, frame: Act) -> None:
        expected = None
        for wording in frame.wordings:
            arguments = ARGUMENT.findall(wording.text)
            named = sorted(kind + number for kind, number in arguments)
            expected = expected or named
            if unknown := [kind for kind, _ in arguments if kind not in ARGUMENT_KINDS]:
                remedy = suggest(unknown[0], ARGUMENT_KINDS, f"The kinds are: {', '.join(ARGUMENT_KINDS)}.")
                self._problems.error(wording.place, f"Unknown kind of argument <{unknown[0]}>.", remedy)
            elif not 0 < len(set(named)) == len(named) <= MAX_FRAME_ARGUMENTS or named != expected:
                message = f"Every wording of a frame needs the same 1 to {MAX_FRAME_ARGUMENTS} arguments, once each."
                self._problems.error(wording.place, message, "Write them as <noun>, or as <noun1> and <noun2>.")
            elif (
                not self.pool.tokenizer.words(ARGUMENT.sub("", wording.text)) and wording.recognised and not frame.only
            ):
                message = "A wording of arguments alone would match any sentence."
                self._problems.error(wording.place, message, "Add words, `only:` or `recognise: false`.")
        for argument in sorted({*frame.only, *frame.unless} - set(expected or ())):
            self._problems.error(frame.place, f"The frame has no argument <{argument}>.", "Name one that it has.")
