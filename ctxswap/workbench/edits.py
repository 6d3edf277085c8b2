"""Edits to several of a project's files, which are saved together or not at all."""

from __future__ import annotations

from pathlib import Path

from ctxswap.config import FORMAT_VERSION
from ctxswap.files.editing import TextFile, check_writable
from ctxswap.files.table_edit import TableEditor
from ctxswap.files.yaml_edit import YamlEditor
from ctxswap.workbench import drafts


class Edits:
    def __init__(self) -> None:
        self._files: dict[Path, TextFile] = {}
        self._editors: dict[Path, YamlEditor] = {}

    def yaml(self, path: Path) -> YamlEditor:
        if path not in self._editors:
            self._editors[path] = YamlEditor(self._file(path))
        return self._editors[path]

    def table(self, path: Path) -> TableEditor:
        return TableEditor(self._file(path), ("act", "text"))

    def save(self) -> list[Path]:
        """Drafts go last: should the disk fail there, an approved one is in both files rather than in neither."""
        edited = (file for file in self._files.values() if file.is_edited)
        files = sorted(edited, key=lambda file: file.path.name == drafts.FILE_NAME)
        for file in files:
            check_writable(file.path)
            file.check_unchanged()
        for file in files:
            file.save()
        return [file.path for file in files]

    def _file(self, path: Path) -> TextFile:
        if path not in self._files:
            default = drafts.HEADER if path.name == drafts.FILE_NAME else f"version: {FORMAT_VERSION}\n"
            self._files[path] = TextFile(path, default)
        return self._files[path]
