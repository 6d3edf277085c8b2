"""Fetches the outside corpora and checks them: `python -m eval.download`. Their licences are in the manifest."""

from __future__ import annotations

import argparse
import http.client
import io
import shutil
import sys
import tarfile
import urllib.request
import zipfile
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from ctxswap.errors import CtxswapError, suggest
from ctxswap.training.corpora import MissingCorpusError
from eval.manifest import MANIFEST, Source, default_data_folder, sha256, sources, verify

_TIMEOUT_SECONDS = 60


def download(source: Source, data: Path) -> None:
    """Leaves a sound file alone. An interrupted download resumes at the member that it had reached."""
    try:
        return verify(source, data)
    except MissingCorpusError:
        pass
    target = data / source.corpus / source.name
    partial = target.with_name(f"{source.name}.partial")
    partial.mkdir(parents=True, exist_ok=True)
    wanted = {source.url + name: digest for name, digest in source.members.items()} or {source.url: source.sha256}
    with tqdm(desc=f"{source.corpus}/{source.name}", unit="B", unit_scale=True) as bar:
        for count, (url, digest) in enumerate(wanted.items(), start=1):
            bar.set_postfix_str(f"file {count} of {len(wanted)}")
            if not (partial / digest).exists() or sha256((partial / digest).read_bytes()) != digest:
                (partial / digest).write_bytes(_fetch(url, digest, bar))
    finished = partial / "finished"
    _assemble(source, [partial / digest for digest in wanted.values()], finished)
    if source.sha256 and sha256(finished.read_bytes()) != source.sha256:
        raise CtxswapError(f"{target}, put together from sound files, has the wrong checksum. Please report this.")
    finished.replace(target)
    shutil.rmtree(partial)


def _fetch(url: str, digest: str, bar: tqdm) -> bytes:
    content = io.BytesIO()
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as reply:
            while block := reply.read(2**16):
                bar.update(content.write(block))
    except (OSError, http.client.HTTPException) as error:
        raise CtxswapError(f"Cannot fetch {url} ({error}). Check the connection and run this again.") from error
    if sha256(content.getvalue()) != digest:
        raise CtxswapError(f"{url} does not have the checksum in the manifest, so it was not kept. Try again.")
    return content.getvalue()


def _assemble(source: Source, files: list[Path], target: Path) -> None:
    if source.kind == "archive":
        with tarfile.open(target, "w:gz") as archive:
            for name, file in zip(source.members, files, strict=True):
                archive.add(file, name)
    elif source.kind == "zip":
        with zipfile.ZipFile(files[0]) as packed:
            target.write_bytes(packed.read(next(n for n in packed.namelist() if n.split("/")[-1] == source.name)))
    elif source.kind == "union":  # tables with one header, and each row once by its first column
        tables = [file.read_bytes().splitlines() for file in files]
        rows = {int(row.split(b"\t")[0]): row for table in tables for row in table[1:] if row}
        target.write_bytes(b"\n".join([tables[0][0], *(rows[key] for key in sorted(rows)), b""]))
    else:
        shutil.copyfile(files[0], target)


def main(arguments: Sequence[str] | None = None, manifest: Path = MANIFEST) -> int:
    parser = argparse.ArgumentParser(prog="python -m eval.download", description=__doc__)
    parser.add_argument("corpora", nargs="*", help="default: all that the study reads")
    parser.add_argument("--training", action="store_true", help="fetch what the training recipes read instead")
    parser.add_argument("--data", type=Path, default=default_data_folder(), help="default: %(default)s")
    options = parser.parse_args(arguments)
    known = sources(manifest)
    names = {source.corpus for source in known}
    for name in set(options.corpora) - names:
        parser.error(f"unknown corpus {name!r}. {suggest(name, names, 'There are: ' + ', '.join(sorted(names)))}")
    failed = False
    for source in known:
        if (
            source.corpus in options.corpora
            if options.corpora
            else ("training" if options.training else "study") in source.used_for
        ):
            try:
                download(source, options.data)
            except (CtxswapError, OSError) as error:
                print(error, file=sys.stderr)
                failed = True
    print("Some corpora are still missing." if failed else f"The corpora are in {options.data}.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
