"""A result as HTML, which is how a notebook shows it."""

import json
from html import escape
from typing import Any

MOST_GRIDS = 4
MOST_CELLS = 2500
HEADLINE_FIELDS = ("piece", "grade", "moves", "count", "cycles", "routes", "reason", "error")
# What the grid does not show is listed below it.
RULES = ("wrap", "closed", "trail", "waypoints", "links", "walls", "allowed", "rays", "directions")
CELL = (
    "display:inline-block;box-sizing:border-box;width:2.6em;line-height:2.4em;text-align:center;"
    "border:1px solid #9a9a9a"
)
STYLES = {
    "blank": "background:#fff;color:#17488c",
    "clue": "background:#e8e8e8;color:#000;font-weight:bold",
    "thief": "background:#454545;color:#454545",
    "differs": "background:#ffd966;color:#17488c",
}

Grid = list[list[str]]


def split(rows: list[str]) -> Grid:
    return [row.split() for row in rows]


def board_of(puzzle: dict[str, Any]) -> Grid:
    if "grid" in puzzle:
        return split(puzzle["grid"])
    rows, columns = map(int, puzzle["size"].split("x"))
    return [["."] * columns for _ in range(rows)]


def numbered(board: Grid, path: list[str], first: int) -> Grid:
    grid = [list(row) for row in board]
    for number, name in reversed(list(enumerate(path, first))):
        row, column = map(int, name[1:].split("c"))
        grid[row - 1][column - 1] = str(number)
    return grid


def grids_of(fields: dict[str, Any], board: Grid) -> list[Grid]:
    if fields.get("solutions"):
        return [split(rows) for rows in fields["solutions"][:MOST_GRIDS]]
    if "distances" in fields:
        return [split(fields["distances"])]
    # A route counts its moves, from 0.
    return [numbered(board, fields.get("path", []), 0 if "moves" in fields else 1)]


def cell_html(token: str, given: str, differs: bool) -> str:
    style = (
        "thief" if token == "#" else "clue" if given != "." else "differs" if differs else "blank"
    )
    text = "\N{NO-BREAK SPACE}" if token == "." else "→" if token.startswith(">") else token
    title = f' title="to {escape(token[1:])}"' if token.startswith(">") else ""
    return f'<span style="{CELL};{STYLES[style]}"{title}>{escape(text)}</span>'


def grid_html(grid: Grid, other: Grid, board: Grid, hexagonal: bool) -> str:
    """Marks the cells in which `other` differs."""
    rows = [
        f'<div style="white-space:nowrap;margin-left:{1.3 * (hexagonal and index % 2)}em">'
        + "".join(cell_html(a, given, a != b) for a, b, given in zip(*row, strict=True))
        + "</div>"
        for index, row in enumerate(zip(grid, other, board, strict=True))
    ]
    return f'<div style="display:inline-block;margin:0 1em 1em 0">{"".join(rows)}</div>'


def result_html(
    status: str, fields: dict[str, Any], notes: list[str], puzzle: dict[str, Any] | None
) -> str:
    facts = [f"{key}: {fields[key]}" for key in HEADLINE_FIELDS if key in fields]
    html = f"<p>{' · '.join([f'<b>{escape(status)}</b>', *map(escape, facts)])}</p>"
    board = board_of(puzzle) if puzzle else []
    if "text" in fields:
        html += f"<pre>{escape(fields['text'])}</pre>"
    elif puzzle and sum(map(len, board)) <= MOST_CELLS:
        grids = grids_of(fields, board)
        others = grids[::-1] if status == "multiple" else grids
        for grid, other in zip(grids, others, strict=True):
            html += grid_html(grid, other, board, puzzle.get("shape") == "hex")
        rules = (f"{key}: {json.dumps(puzzle[key])}" for key in RULES if key in puzzle)
        html += "".join(f"<div>{escape(rule)}</div>" for rule in rules)
    return html + "".join(f"<p><i>{escape(note)}</i></p>" for note in notes)
