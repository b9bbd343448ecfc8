"""Runs the real program for the tests in this folder."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LEAPER = os.environ.get("LEAPER", str(ROOT / "build" / "leaper"))


def leaper(*words: object, stdin: str = "", **options: Any) -> "subprocess.CompletedProcess[str]":
    """Runs `leaper WORDS` in the project's folder. `options` go to subprocess.run."""
    options = {"cwd": ROOT, "timeout": 300, "capture_output": True, **options}
    return subprocess.run(
        [LEAPER, *map(str, words)], input=stdin, encoding="utf-8", check=False, **options
    )


def results(*words: object, stdin: str = "", **options: Any) -> list[dict[str, Any]]:
    """The objects that `leaper WORDS --json` prints."""
    output = leaper(*words, "--json", stdin=stdin, **options).stdout
    return [json.loads(line) for line in output.splitlines()]
