"""Edits change what was meant, and no other byte."""

import random

import pytest

from ctxswap.errors import ProjectError
from ctxswap.files.editing import EditedMeanwhile, TextFile
from ctxswap.files.table import format_rows, parse_table
from ctxswap.files.yaml_edit import YamlEditor
from ctxswap.files.yaml_tree import read_yaml

LAYOUTS = [
    "",
    "# only a comment",
    "version: 1",
    "---\nversion: 1  # é😀\n...\n",
    "vetoed:\n",
    "vetoed: ~  # none\nlocked: [x]\n",
    "vetoed: {}\n",
    "vetoed: {u: [a], v: []}  # flow\n",
    '{"vetoed": {"u": ["a"]}, "locked": []}',
    "vetoed:\n  u: a  # one\n",
    "vetoed:\n  u: [\n    a,  # first\n  ]\n",
    "vetoed:\n    u:\n    - a  # first\n    # between\n    -   b\n\n# next\nlocked:\n- x",
    "vetoed:\n  v:\n    - |\n      two\n      lines\n\n  u:\n    # - none yet\n\nlocked: x\n",
    '# été\nvetoed:\n  u:\n    - "\\ud83d\\ude00"\n    - 007\n',
    "  version: 1\n  vetoed:\n    u:\n      -\n        a\n",
]
PIECES = [
    "a",
    " ",
    ": ",
    " #",
    '"',
    "'",
    "\\",
    "\n",
    "{x}",
    "[",
    ",",
    "é",
    "😀",
    "\u2028",
    "\x85",
    "null",
    "007",
    "-",
    "*",
]


def edited(path, edit):
    file = TextFile(path)
    edit(YamlEditor(file))
    file.save()
    return path.read_bytes()


def listed(path):
    section = read_yaml(path).get("vetoed")
    return [item.text for item in section.get("u").members()] if section and section.get("u") else []


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_text_goes_into_any_layout_and_out_again(write, layout, newline):
    path, rng = write("a.yml", layout.replace("\n", newline).encode()), random.Random(layout)
    expected, comments = listed(path), [line.partition("#")[2] for line in layout.split("\n") if "#" in line]
    for _ in range(12):
        if expected and rng.random() < 0.4:
            gone = rng.choice(expected)
            expected = [text for text in expected if text != gone]
            edited(path, lambda editor, gone=gone: editor.remove(["vetoed", "u"], lambda item: item == gone))
        else:
            expected.append("".join(rng.choices(PIECES, k=rng.randint(1, 5))))
            edited(path, lambda editor, new=expected[-1:]: editor.append(["vetoed", "u"], new))
        assert listed(path) == expected
    content = path.read_bytes().decode()
    assert all(f"#{comment}" in content for comment in comments)
    assert newline == "\n" or "\n" not in layout or "\n" not in content.replace("\r\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_undoing_an_edit_gives_the_same_bytes(write, encoding):
    content = "# Café\r\nversion: 1\r\nlocked:\r\n  # - utter_terms\r\n".encode(encoding)
    path = write("a.yml", content)
    changed = edited(path, lambda editor: editor.append(["vetoed", "u"], ["Olé!"]))
    assert changed == content + 'vetoed:\r\n  u:\r\n    - "Olé!"\r\n'.encode(encoding)[len("".encode(encoding)) :]
    assert edited(path, lambda editor: editor.remove(["vetoed", "u"], lambda item: True)) == content


def test_a_character_that_the_encoding_lacks_turns_the_file_into_utf_8(write):
    path = write("a.yml", "vetoed: {u: [Café]}".encode("cp1252"))
    edited(path, lambda editor: editor.append(["vetoed", "u"], ["😀"]))
    assert listed(path) == ["Café", "😀"]


@pytest.mark.parametrize("text", ["vetoed:\n  u: &same [a]\n  v: *same\n", "vetoed:\n  v: &same [a]\n  u: *same\n"])
def test_a_shared_list_is_left_alone(write, text):
    with pytest.raises(ProjectError, match=r"a\.yml:\d: error: vetoed > u cannot be edited safely"):
        edited(path := write("a.yml", text), lambda editor: editor.append(["vetoed", "u"], ["b"]))
    assert path.read_text() == text


def test_an_edit_made_meanwhile_is_not_overwritten(write, tmp_path):
    file = TextFile(path := write("a.yml", "memory: 1\n"))
    file.text += "locked: [x]\n"
    path.write_text("memory: 2\n")
    with pytest.raises(EditedMeanwhile):
        file.save()
    assert (path.read_text(), list(tmp_path.iterdir())) == ("memory: 2\n", [path])


def test_a_link_and_the_permissions_stay(write, tmp_path):
    (target := write("real.yml", "")).chmod(0o640)
    (link := tmp_path / "link.yml").symlink_to(target)
    edited(link, lambda editor: editor.append(["vetoed", "u"], ["a"]))
    assert (link.is_symlink(), target.stat().st_mode & 0o777, listed(target)) == (True, 0o640, ["a"])
    target.chmod(0o444)
    with pytest.raises(ProjectError, match="read-only"):
        edited(link, lambda editor: editor.append(["vetoed", "u"], ["b"]))


@pytest.mark.parametrize("separator", ",;\t")
def test_any_cell_is_read_back_as_written(tmp_path, separator):
    rng, pieces = random.Random(0), [*PIECES, "=", "+", "@", ";", "\t", "|"]
    texts = [text for _ in range(500) if (text := "".join(rng.choices(pieces, k=rng.randint(1, 5))).strip())]
    written = format_rows([["act", "text"], *(["a", text] for text in texts)], separator)
    table = parse_table(written, tmp_path, ("act", "text"), problems := [])
    assert ([row.cells["text"] for row in table.rows], problems) == (texts, [])
