"""The rules of docs/architecture.md."""

import ast

import pytest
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


@pytest.mark.parametrize("layer", ["text", "pool", "guards", "planning", "picking", "smalltalk"])
def test_no_code_outside_languages_holds_a_function_word(layer):
    """A word that code compares with is a string of its own. Those in messages stand among others."""
    of_our_formats = {"about", "after", "any", "unless", "why"}
    nodes = (node for path, tree in MODULES.items() if layer_of(path) == layer for node in ast.walk(tree))
    strings = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    assert strings
    assert strings & ENGLISH.words.function_words <= of_our_formats
