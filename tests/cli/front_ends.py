"""One list of requests, good and bad, and what the program answers. Every front end must agree."""

import json
from typing import Any

from program import ROOT, leaper

Request = dict[str, Any]

ALI_BABA = (ROOT / "puzzles" / "ali-baba.txt").read_text()
UNIQUE = "piece: wazir\ngrade: banana\n1 . .\n6 . .\n. . 9\n"
MULTIPLE = "1 . 4\n6 . .\n"
NONE = "piece: wazir\n1 . . .\n. 7 . 9\n. . . 8\n"

REQUESTS: list[Request] = [
    {"command": "check", "puzzle": ALI_BABA, "explain": True},
    {"command": "draw", "puzzle": ALI_BABA, "solution": True},
    {"command": "grade", "puzzle": ALI_BABA},
    {"command": "check", "puzzle": MULTIPLE, "explain": True},
    {"command": "check", "puzzle": NONE, "explain": True},
    {"command": "check", "puzzle": f"{UNIQUE}===\n1 >r9c9\n===\n{NONE}"},
    {"command": "solve", "puzzle": UNIQUE, "path": True, "format": "svg"},
    {"command": "hint", "puzzle": UNIQUE, "joins": "r1c1-r2c1"},
    {"command": "count", "size": "5x6", "closed": True},
    {"command": "route", "from": "a1", "to": "h8", "count-routes": True, "map": True},
    {"command": "tour", "size": "6x6", "closed": True},
    {"command": "tour", "size": "7x7", "closed": True},
    {"command": "tour", "size": "5x5", "closed": True, "longest": True},
    {"command": "tour", "size": "6x6", "closed": True, "symmetry": "quarter-turn", "seed": 3},
    {"command": "route", "from": "a1", "via": ["h1", "c5", "h8"]},
    {"command": "route", "from": "a1", "to": "d4", "all": True},
    {"command": "design", "size": "6x6", "grade": "medium", "seed": 1, "count": 2},
    {"command": "design", "kind": "zip", "wall-clues": True, "score": "2.25-2.3", "seed": 1},
    {"command": "repair", "puzzle": MULTIPLE, "report": True},
    {"command": "convert", "puzzle": UNIQUE, "to": "text", "solution": True, "grade": True},
    {"command": "convert", "puzzle": UNIQUE, "to": "play"},
    {"command": "convert", "puzzle": NONE, "to": "cnf"},
    {"command": "draw", "puzzle": UNIQUE, "format": "html"},
    {"command": "book", "puzzle": UNIQUE, "format": "html", "title": "<Leaps>"},
    {"command": "catalogue"},
    {"command": "check", "puzzle": "piece: wazir\n1 . .\n6 . 6\n. . 9\n", "explain": True},
    {"command": "repair", "puzzle": "piece: wazir\n1 . .\n60 . .\n. . 9\n", "report": True},
    {"command": "convert", "puzzle": "1 .\n. 1\n", "to": "view", "keep-slips": True},
    {"command": "check", "size": "2x4", "piece": "wazir", "closed": True},
    {"command": "verify", "puzzle": f"{UNIQUE}solution:\n1 2 3\n6 4 5\n7 8 9\n"},
    {"command": "count", "puzzle": "S.#\n..T\n", "from": "S", "to": "T"},
    {"command": "check", "puzzle": "1 0\n-1 3\n"},
    {
        "command": "design",
        "spell": "E\u0301ile mit Weile: ΣΟΦΌΣ, 千里",
        "piece": "knight",
        "seed": 1,
    },
    {"command": "check", "puzzle": "spells: SS e\u0301 ς\nlabels:\nß É Σ\n"},
    {"command": "convert", "puzzle": "labels:\n日 e\u0301\nnot 한\n", "to": "text"},
    {"command": "solve", "puzzle": "piece: wazir\nlabels:\na b c\n", "all": True},
    # Bad puzzles.
    {"command": "solve", "puzzle": "1 . .\n. 1 .\n"},
    {"command": "convert", "puzzle": MULTIPLE, "to": "text", "solution": True},
    {"command": "route", "from": "z9", "to": "a1"},
    # Bad requests.
    {"command": "check", "puzzle": UNIQUE, "omit": "conflict"},
    {"command": "check", "puzzle": UNIQUE, "piece": "kinght"},
    {"command": "tour", "size": ["5x5", "6x6"]},
    {"command": "route", "from": "a1", "to": "b3", "closed": True},
    {"command": "book", "puzzle": f"{UNIQUE}===\n{UNIQUE}", "format": "html"},
    {"command": "design", "count": 0},
]


def as_sent(request: Request) -> Request:
    """With the name that the program gives its input, and the one thread that the site has."""
    named = {"puzzle": {"name": "stdin", "text": request["puzzle"]}} if "puzzle" in request else {}
    return {**request, **named, "threads": 1}


def timeless(answers: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [{key: value for key, value in one.items() if key != "seconds"} for one in answers]


def parsed(lines: str) -> list[dict[str, Any]]:
    return timeless([json.loads(line) for line in lines.splitlines()])


def program_answers(request: Request) -> list[dict[str, Any]] | str:
    """The answers, or the message that refuses the request."""
    words = [request["command"], "--json", "--threads", "1"]
    for key, value in request.items():
        if key not in ("command", "puzzle"):
            values = value if isinstance(value, list) else [value]
            words += [f"--{key}" if one is True else f"--{key}={one}" for one in values]
    run = leaper(*words, stdin=request.get("puzzle", ""))
    answers = parsed(run.stdout)
    if run.returncode != 2 or any(answer.get("status") == "error" for answer in answers):
        return answers
    return run.stderr.splitlines()[-1].removeprefix("leaper: ")
