"""The rules of docs/architecture.md."""

import ast
import re

from helpers import ENGLISH, ROOT

PACKAGE = ROOT / "ctxswap"
# Each imports only from those before it.
LAYERS = [
    *["errors", "text", "files", "pool", "languages", "encoders", "config", "guards", "planning", "picking", "bot"],
    *["swapper", "smalltalk", "training", "rasa", "server", "workbench", "cli", "__init__", "__main__"],
]
MODULES = {path.relative_to(PACKAGE): ast.parse(path.read_text()) for path in sorted(PACKAGE.rglob("*.py"))}


def layer_of(path):
    return path.parts[0].removesuffix(".py")


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")


def test_imports_point_one_way():
    edges = {
        (layer_of(path), name[1]) for path, tree in MODULES.items() for name in imports(tree) if name[0] == "ctxswap"
    }
    assert len(edges) > 50
    assert [edge for edge in edges if LAYERS.index(edge[0]) < LAYERS.index(edge[1])] == []


def test_only_one_package_imports_rasa():
    assert {
        layer_of(p) for p, tree in MODULES.items() for name in imports(tree) if name[0] in ("rasa", "rasa_sdk")
    } == {"rasa"}


def word_lists_in(tree):
    """The strings that code splits, compiles or compares with. Messages are none of these."""
    for node in ast.walk(tree):
        takes_words = isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
            ("word_set", "re.compile", "startswith")
        )
        if takes_words or isinstance(node, ast.Compare | ast.Set):
            yield from (
                part.value for part in ast.walk(node) if isinstance(part, ast.Constant) and isinstance(part.value, str)
            )


def test_no_code_outside_languages_holds_a_function_word():
    of_our_formats = {"about", "after", "any", "unless", "no", "on", "none", "do", "when", "a", "i"}
    found = {
        (str(path), word)
        for path, tree in MODULES.items()
        for text in word_lists_in(tree)
        for word in re.findall(r"(?<![\w\\])[a-z]+\b", text)
        if word in ENGLISH.words.function_words - of_our_formats
    }
    assert {path.split("/")[0] for path, _ in found} == {"languages"}, sorted(found)
