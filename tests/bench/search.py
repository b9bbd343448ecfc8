"""Times `leaper check` beside CaDiCaL, and CP-SAT if it is installed: search.py BUILD [SET...]"""

import importlib.util
import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean
from typing import Any

CAP = 3.0
SETS = Path(__file__).parent / "sets"
TUNED_ON = {"hard", "sparse"}

Results = list[dict[str, Any]]


def json_lines(command: list[object], puzzles: list[str]) -> Results:
    words = list(map(str, command))
    run = subprocess.run(words, input="\n".join(puzzles), stdout=subprocess.PIPE, text=True)
    results = [json.loads(line) for line in run.stdout.splitlines()]
    if len(results) != len(puzzles):
        sys.exit(f"{words[0]} gave {len(results)} answers to {len(puzzles)} puzzles")
    return results


def check(build: Path, puzzles: list[str], threads: int = 1, method: str = "auto") -> Results:
    flags = ["--json", "--timeout", CAP, "--threads", threads, "--method", method]
    return json_lines([build / "leaper", "check", "-", *flags], puzzles)


def check_by_cp_sat(build: Path, puzzles: list[str]) -> Results:
    import cp_sat

    return [
        cp_sat.check(graph, CAP) for graph in json_lines([build / "tests/bench_graph"], puzzles)
    ]


def mean_seconds(results: Results) -> float:
    return geometric_mean(min(result["seconds"], CAP) for result in results)


def undecided(results: Results) -> str:
    count = sum(result["status"] == "unknown" for result in results)
    return f", {count} undecided" if count else ""


def peer_column(ours: Results, theirs: Results) -> str:
    for own, other in zip(ours, theirs, strict=True):
        if own["status"] != other["status"] and "unknown" not in (own["status"], other["status"]):
            sys.exit(f"{own['id']}: we say {own['status']}, and a peer says {other['status']}")
    return f"{mean_seconds(theirs) / mean_seconds(ours):.1f}x{undecided(theirs)}"


def compare_with_peers(build: Path, name: str) -> None:
    puzzles = (SETS / f"{name}.jsonl").read_text().splitlines()
    ours = check(build, puzzles)
    columns = [name, str(len(puzzles)), f"{1000 * mean_seconds(ours):.2f} ms{undecided(ours)}"]
    columns.append(peer_column(ours, check(build, puzzles, method="sat")))
    installed = importlib.util.find_spec("ortools")
    columns.append(peer_column(ours, check_by_cp_sat(build, puzzles)) if installed else "absent")
    print("|", " | ".join(columns), "|", flush=True)


def speedup(seconds_on: Callable[[int], float]) -> float:
    """The best of three runs each, since other work on the machine only ever slows one."""
    ones, twos = zip(*[(seconds_on(1), seconds_on(2)) for _ in range(3)], strict=True)
    return float(min(ones) / min(twos))


def compare_threads(build: Path) -> None:
    puzzles = (SETS / "minimal.jsonl").read_text().splitlines()
    seconds = [result["seconds"] for result in check(build, puzzles)]
    slowest = [puzzle for _, puzzle in sorted(zip(seconds, puzzles, strict=True))[-10:]]

    def singly(threads: int) -> float:
        return float(sum(check(build, [puzzle], threads)[0]["seconds"] for puzzle in slowest))

    def together(threads: int) -> float:
        start = time.perf_counter()
        check(build, puzzles * 3, threads)
        return time.perf_counter() - start

    print(f"\nTwo threads against one: {speedup(singly):.2f}x on the ten slowest of minimal,")
    print(f"each by itself, and {speedup(together):.2f}x on minimal three times over.")


def main() -> None:
    build, names = Path(sys.argv[1]), sys.argv[2:]
    print("| set | puzzles | Leaper | CaDiCaL takes | CP-SAT takes |\n|---|---|---|---|---|")
    for name in names or sorted({path.stem for path in SETS.glob("*.jsonl")} - TUNED_ON):
        compare_with_peers(build, name)
    if not names:
        compare_threads(build)


if __name__ == "__main__":
    main()
