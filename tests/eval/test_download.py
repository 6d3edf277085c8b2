import functools
import http.server
import io
import json
import threading
import zipfile

import pytest

from ctxswap.training.corpora import read_archive
from eval import manifest
from eval.download import main


@pytest.fixture
def served(write, tmp_path):
    """A manifest with one file of each kind, on a server of this test's own."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("folder/zipped.txt", "zipped")
    files = {"plain": b"plain", "a": b"id\n2\tx\n", "b": b"id\n10\ty\n2\tx\n", "z": packed.getvalue()}
    for name, content in files.items():
        write(f"site/{name}", content)
    for listing, names in (("ab", "ab"), ("z", "z")):
        write(f"checksums/{listing}", "".join(f"{manifest.sha256(files[name])}  {name}\n" for name in names))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        listed = [
            {"name": "plain.txt", "kind": "file", "url": url + "plain", "sha256": manifest.sha256(b"plain")},
            {"name": "both.tar.gz", "kind": "archive", "url": url, "members": "ab"},
            {
                "name": "rows.tsv",
                "kind": "union",
                "url": url,
                "members": "ab",
                "sha256": manifest.sha256(b"id\n2\tx\n10\ty\n"),
            },
            {"name": "zipped.txt", "kind": "zip", "url": url, "members": "z", "sha256": manifest.sha256(b"zipped")},
        ]
        yield write("manifest.json", json.dumps({"corpus": {"used_for": ["study"], "files": listed}}))
        server.shutdown()


def test_each_kind_is_fetched_once(served, tmp_path):
    assert main(["--data", str(tmp_path / "data")], served) == 0
    assert {path.name for path in (tmp_path / "data/corpus").iterdir()} == {
        "plain.txt",
        "both.tar.gz",
        "rows.tsv",
        "zipped.txt",
    }
    assert [name for name, _ in read_archive(tmp_path / "data/corpus/both.tar.gz", "")] == ["a", "b"]
    (tmp_path / "site").rename(tmp_path / "gone")
    assert main(["--data", str(tmp_path / "data")], served) == 0


def test_a_wrong_checksum_is_not_kept(served, write, tmp_path, capsys):
    write("site/plain", "changed")
    assert main(["--data", str(tmp_path / "data")], served) == 1
    assert "does not have the checksum" in capsys.readouterr().err
    assert not (tmp_path / "data/corpus/plain.txt").exists()
    assert (tmp_path / "data/corpus/rows.tsv").exists()


def test_the_manifest_describes_the_corpora_at_hand(data):
    sources = manifest.sources()
    for source in sources:
        manifest.verify(source, data)
    assert len({source.corpus for source in sources}) == 12
