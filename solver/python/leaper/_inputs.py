"""Python's values as those of a request. The engine's readers decide what a puzzle means."""

import json
import math
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from ._engine import Error, commands
from ._result import Result


class Array(Protocol):
    """A NumPy array, or what can become one."""

    def __array__(self) -> Any: ...


Puzzle: TypeAlias = (
    str | bytes | os.PathLike[str] | Sequence[Sequence[Any]] | Array | Mapping[str, Any] | Result
)
Puzzles: TypeAlias = Puzzle | Sequence[Puzzle]

# What --help calls the value of each option of each command.
VALUES = {name: {option[0]: option[1] for option in options} for name, _, options in commands()}
PAIRS = {"CELL": "{},{}", "ROWSxCOLUMNS": "{}x{}", "I/N": "{}/{}"}
# JSON, a link or a game ID.
ONE_LINE_PUZZLE = re.compile(r"\{|\S*#\w+=|\d+x\d+\w*:")
FILE_NAME = re.compile(r".*\.(txt|json|jsonl|csv|tsv|pbm)", re.IGNORECASE)


def to_json(value: object) -> str:
    def plain(item: Any) -> Any:
        if hasattr(item, "tolist"):  # NumPy's arrays and numbers.
            return item.tolist()
        raise Error(f"cannot use a value of type {type(item).__name__}")

    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except ValueError as fault:
        raise Error(str(fault)) from None


def cell(value: Any) -> Any:
    """A float is there only because an array with NaN for its blanks has no integers."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, bool):
        return "#" if value else "."
    if isinstance(value, float) and math.isnan(value):
        return None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def grid_text(grid: Any) -> str:
    """With each row on a line of its own, so that an error's line is its row."""
    if hasattr(grid, "__array__"):
        grid = (grid if hasattr(grid, "tolist") else grid.__array__()).tolist()
    if not isinstance(grid, Sequence):
        raise Error(f"a puzzle cannot be of type {type(grid).__name__}")
    rows = [row.tolist() if hasattr(row, "tolist") else row for row in grid]
    cells = [list(map(cell, row)) if isinstance(row, list | tuple) else row for row in rows]
    return '{"grid":[' + ",\n".join(map(to_json, cells)) + "]}"


def file_value(content: bytes) -> dict[str, Any]:
    try:
        return {"text": content.decode()}
    except UnicodeDecodeError:
        return {"bytes": list(content)}


def names_file(text: str) -> bool:
    return "\n" not in text and (os.path.isfile(text) or FILE_NAME.fullmatch(text) is not None)


def puzzle_value(puzzle: Any) -> str | dict[str, Any]:
    if isinstance(puzzle, os.PathLike) or (isinstance(puzzle, str) and names_file(puzzle)):
        name = os.fsdecode(puzzle).encode(errors="replace").decode()
        try:
            return {"name": name, **file_value(Path(puzzle).read_bytes())}
        except OSError as fault:
            raise Error(f"{name}: {fault.strerror}") from fault
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, bytes):
        return file_value(puzzle)
    if isinstance(puzzle, Result):
        if puzzle.puzzle is None:
            raise Error(f"this {puzzle.status} result holds no puzzle")
        return to_json(puzzle.puzzle)
    return to_json(dict(puzzle)) if isinstance(puzzle, Mapping) else grid_text(puzzle)


def is_row(item: Any) -> bool:
    """Whether an item of a list is part of one grid, and not a puzzle of its own."""
    if isinstance(item, str):
        text = item.strip()
        return "\n" not in text and not names_file(text) and not ONE_LINE_PUZZLE.match(text)
    if isinstance(item, bytes | os.PathLike | Mapping | Result):
        return False
    item = item.tolist() if hasattr(item, "tolist") else item
    if not isinstance(item, Sequence):
        return True
    cells = [part.tolist() if hasattr(part, "tolist") else part for part in item]
    return not any(
        isinstance(part, list | tuple) or (isinstance(part, str) and " " in part.strip())
        for part in cells
    )


def puzzles_value(puzzles: Any) -> object:
    listed = isinstance(puzzles, list | tuple) or getattr(puzzles, "ndim", 0) == 3
    if not listed or all(map(is_row, puzzles)):
        return puzzle_value(puzzles)
    values = map(puzzle_value, puzzles)
    files = ({"text": value} if isinstance(value, str) else value for value in values)
    return [{"name": f"puzzle-{number}", **file} for number, file in enumerate(files, 1)]


def pair_value(keyword: str, pattern: str, value: Any) -> object:
    """A text, two numbers, or a list of those for an option that may be repeated."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, str | None):
        return value
    if isinstance(value, list | tuple):
        if all(isinstance(item, str) or hasattr(item, "__len__") for item in value):
            return [pair_value(keyword, pattern, item) for item in value]
        if len(value) == 2:
            return pattern.format(*value)
    raise Error(f"{keyword} takes a text or two numbers, not {value!r}")


def request(command: str, keywords: Mapping[str, Any]) -> str:
    values: dict[str, object] = {"command": command, "stream": True}
    for keyword, value in keywords.items():
        name = keyword.rstrip("_").replace("_", "-")
        kind = VALUES.get(command, {}).get(name)
        if name == "puzzle" and value is not None:
            value = puzzles_value(value)
        elif kind == "RESULTS" and isinstance(value, Result):
            value = to_json(value.as_dict())
        elif kind in ("FILE", "RESULTS") and value is not None:
            value = puzzle_value(value)
        elif kind in PAIRS:
            value = pair_value(keyword, PAIRS[kind], value)
        values[name] = value
    return to_json(values)
