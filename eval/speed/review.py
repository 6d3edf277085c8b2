"""The review page in Chromium, beside `ctxswap preview` on the same bot."""

from __future__ import annotations

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

_RUNS = 7
# Each resolves with the milliseconds until the result has been laid out.
_SEARCH = """async () => {
  const start = performance.now();
  search.value = "e"; search.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_CHOICE = """async () => {
  const start = performance.now(), button = document.querySelector("[data-do$=lock]");
  button.click();
  while (button.isConnected) await new Promise((done) => setTimeout(done, 1));
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def measure(bot: Path) -> None:
    seconds: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = shutil.copytree(bot, Path(scratch, "bot"), copy_function=shutil.copyfile)
        folder.chmod(0o755)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(_RUNS):
            _run_once(folder, browser, seconds)
    medians = {step: statistics.median(times) for step, times in seconds.items()}
    for step, median in medians.items():
        print(f"{bot.name}, {step}: {median * 1000:,.0f} ms; ratio to preview {median / medians['preview']:.2f}")


def _run_once(folder: Path, browser: Browser, seconds: dict[str, list[float]]) -> None:
    @contextmanager
    def timed(step: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        seconds[step].append(time.perf_counter() - start)

    command, page = [sys.executable, "-m", "ctxswap"], browser.new_page()
    for name in ("preview", "check"):
        with timed(name):
            subprocess.run([*command, name, folder], capture_output=True, check=True)
    with subprocess.Popen([*command, "review", folder, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            with timed("start"):
                url = server.stdout.readline().split()[-1]
            with timed("load"):
                page.goto(url)
            for step, script in (("search", _SEARCH), ("choice", _CHOICE)):
                seconds[step].append(page.evaluate(script) / 1000)
        finally:
            page.close()
            server.terminate()
