"""Lists what programs may use. Run in a checkout of a release, it prints that release's surface.txt."""

import contextlib
import dataclasses
import importlib
import inspect
import io
import json
import re
import tempfile
from pathlib import Path

from ctxswap import Conversation, Swapper, load_encoder
from ctxswap.cli import main
from ctxswap.smalltalk import Matcher, read_lexicon

BOT = Path(__file__).parents[1] / "released/version_1/bot"
EXPORTING = ["ctxswap", "ctxswap.encoders", "ctxswap.smalltalk", "ctxswap.rasa", "ctxswap.workbench.checks"]
# The manual names these, or Rasa stores them in endpoints.yml and in trained models.
NAMED = [
    "ctxswap.cli.main",
    "ctxswap.errors.ProjectError",
    "ctxswap.rasa.generator.ContextualParaphraser",
    "ctxswap.rasa.small_talk.SmallTalk",
    "ctxswap.training.calibration.calibrate",
]
PLAIN = (str, int, float, bool, type(None), tuple, frozenset)


def parameters(name, function):
    """With its position, so that a new argument may only come last."""
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = position if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else parameter.kind.name
        default = "required" if parameter.default is parameter.empty else "optional"
        default = repr(parameter.default) if isinstance(parameter.default, PLAIN) else default
        yield f"argument {name}({parameter.name}) {place} {default}"


def members(name, thing):
    kind = thing if inspect.isclass(thing) else type(thing)
    own = [base for base in kind.__mro__ if base.__module__.startswith("ctxswap")]
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    for member in {*fields, *getattr(thing, "__dict__", ()), *(member for base in own for member in vars(base))}:
        if not member.startswith("_"):
            yield f"name {name}.{member}"
            if inspect.isfunction(found := getattr(kind, member, None)) or inspect.ismethod(found):
                yield from parameters(f"{name}.{member}", found)


def names():
    exported = [f"{module}.{name}" for module in EXPORTING for name in importlib.import_module(module).__all__]
    for path in exported + NAMED:
        module, _, name = path.rpartition(".")
        thing = getattr(importlib.import_module(module), name)
        yield f"name {path}"
        if inspect.isclass(thing):
            yield from members(path, thing)
        if not (inspect.isclass(thing) and (issubclass(thing, Exception) or getattr(thing, "_is_protocol", False))):
            yield from parameters(path, thing)


def returned_objects():
    swapper, matcher = Swapper.from_project(BOT), Matcher(read_lexicon(BOT / "talk.yml"))
    config, plan = swapper.config, swapper.plans("utter_greet")[0]
    act, part, warning = config.pool.acts["decline"], plan.parts[0], swapper.warnings[0]
    things = {
        "swapper": swapper, "swapper.ruler": swapper.ruler, "config": config, "pool": config.pool, "act": act,
        "wording": act.wordings[0], "amendments": config.amendments, "veto": config.amendments.vetoed[0],
        "addition": config.amendments.added["utter_kites"][0], "plan": plan, "part": part, "option": part.wordings[0],
        "refusal": part.refused[0], "problem": warning, "place": warning.place, "conversation": Conversation(),
        "matcher": matcher, "scorer": matcher.scorer, "encoder": load_encoder("infersent"),
    }  # fmt: skip
    for name, thing in things.items():
        yield from members(name, thing)


def printed(function, *arguments):
    with contextlib.redirect_stdout(output := io.StringIO()), contextlib.suppress(SystemExit):
        function([str(argument) for argument in arguments])
    return output.getvalue()


def flags():
    for command in re.findall(r"^    (\w+) ", printed(main, "--help"), re.MULTILINE):
        usage = printed(main, command, "--help")
        yield f"command {command}"
        yield from (
            f"flag {command} {flag}"
            for flag in re.findall(r"\[(--?[a-z-]+)|(?<=, )(--[a-z-]+)", usage)
            for flag in flag
            if flag
        )
        yield from (
            f"choice {command} {c}" for listed in re.findall(r"\{([a-z,-]+)\}", usage) for c in listed.split(",")
        )
    yield from (f"encoder {name}" for name in re.findall(r"^[\w-]+", printed(main, "encoders"), re.MULTILINE))
    for path in Path(inspect.getfile(main)).parents[2].glob("eval/**/*.py"):
        command = path.parent.name if path.stem == "__main__" else path.stem
        yield from (
            f"flag eval.{command} {flag}" for flag in re.findall(r'add_argument\(\s*"(--[a-z-]+)', path.read_text())
        )


def keys(name, content):
    if isinstance(content, dict):
        for key, value in content.items():
            yield f"field {name}.{key}"
            yield from keys(f"{name}.{key}", value) if key not in ("only", "refusals") else ()
    for item in content if isinstance(content, list) else ():
        yield from keys(name, item)


def json_fields():
    for command in (["preview"], ["check"], ["swap", "Hi!"]):
        yield from keys(command[0], json.loads(printed(main, *command, BOT, "--json")))


def routes_and_metrics():
    from servers import nlg_server, request, reviewing

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "domain.yml").write_text("responses: {utter_x: [{text: Hi! I sell kites.}]}")
        with nlg_server(Path(folder)) as server:
            for route, body in (("nlg", {"response": "utter_x"}), ("nlg", b"{"), ("health", None)):
                status, content = request(f"{server.url}/{route}", body)
                yield from keys(f"/{route}:{status}", content)
            exposed = request(f"{server.url}/metrics")[1]
            yield from (f"metric {name}" for name in re.findall(r"^ctxswap_\w+(?:\{.*\})?", exposed, re.MULTILINE))
        with reviewing(Path(folder)) as url:
            for route, body in (("", None), ("changes", None), ("replay/0/1", None), ("choices", {"do": "lock"})):
                status, content = request(url + route, body, headers={"Origin": url[:-1]})
                yield f"route review/{route}:{status}"
                yield from keys(f"review/{route}", content)


def surface():
    return {*names(), *returned_objects(), *flags(), *json_fields(), *routes_and_metrics()}


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
