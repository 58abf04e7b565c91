"""Runs the ported tests on a fresh Django site: `python -m benchmarks.ported_suite [TEXT…]`."""

import argparse
import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image

_HERE = Path(__file__).parent
_SCENARIOS = _HERE / "scenarios"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ported_suite", description=__doc__)
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="only scenarios whose path holds one of these")
    texts = parser.parse_args().texts or [""]
    names = sorted(path.relative_to(_SCENARIOS).as_posix() for path in _SCENARIOS.rglob("*.cue.md"))
    if not (names := [name for name in names if any(text in name for text in texts)]):
        parser.error("no such scenario")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    results = []
    for result in _run(names):
        _report(result)
        results.append(result)
    passed = sum(result["status"] == "passed" for result in results)
    skipped = sum(result["status"] == "skipped" for result in results)
    steps = ["\n".join(step["text"] for step in result.get("steps", [])) for result in results]
    own = _own_phrases()
    print(f"tests: {len(names)}")
    print(f"passed: {passed}")
    print(f"use a step of one's own: {sum(bool(own.search(text)) for text in steps)}")
    print(f"use css=: {sum(bool(re.search(r'css=|. elements?$', text, re.MULTILINE)) for text in steps)}")
    print(f"could not be said: {skipped}")
    return 0 if passed + skipped == len(names) else 1


def _run(names: list[str]) -> Iterator[dict[str, Any]]:
    environment = os.environ | {
        "CUELOG_SECRET_PASSWORD": secrets.token_hex(8),
        "CUELOG_PATTERNS": str(_HERE / "own_steps.py"),
        "CUELOG_BROWSER__TIME_ZONE": "UTC",
    }
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory() as work:
        shutil.copytree(_SCENARIOS, work, dirs_exist_ok=True)  # so that no lock file is kept
        Image.new("RGB", (8, 8), "teal").save(Path(work, "widgets/face.png"))
        Path(work, "widgets/torn.png").write_text("not a picture")
        with _serve(data, environment) as url:
            # One at a time, since each scenario empties the database.
            command = [Path(sys.executable).with_name("cuelog"), "run", *names, "--url", url, "--jobs", "1", "--json"]
            with subprocess.Popen(command, cwd=work, env=environment, stdout=subprocess.PIPE, text=True) as cuelog:
                yield from map(json.loads, cuelog.stdout)


@contextmanager
def _serve(data: str, environment: dict[str, str]) -> Iterator[str]:
    command = [sys.executable, "-m", f"{__package__}.site", data]
    with subprocess.Popen(command, cwd=_HERE.parents[1], env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (url := server.stdout.readline().strip()):
                sys.exit("The site did not start.")
            yield url
        finally:
            server.terminate()


def _own_phrases() -> re.Pattern[str]:
    phrases = re.findall(r'@cuelog\.step\("(.+?)"', (_HERE / "own_steps.py").read_text())
    return re.compile("|".join(re.sub(r"\{\w+\}", ".+", phrase) for phrase in phrases))


def _report(result: dict[str, Any]) -> None:
    print(f"{result.get('status')}: {result.get('goal', result)}", flush=True)
    if result.get("status") != "passed":
        for step in result.get("steps", []):
            if step["status"] == "failed":
                print(f"  line {step['line']}: {step['text']}")
        print(f"  {result.get('category')}: {result.get('reason')}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
