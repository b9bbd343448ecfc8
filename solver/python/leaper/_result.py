"""An answer, with the fields of its JSON as attributes."""

import reprlib
from typing import Any

from ._notebook import result_html


class Result:
    """What a command answered. It has only those fields that its JSON has.

    Attributes:
        status: "unique", "found", "unknown" and so on.
        notes: what the program prints on standard error. Show these to the user.
        puzzle: the puzzle that was answered or made, as its JSON; None past 10,000 cells.
    """

    status: str
    notes: list[str]
    puzzle: dict[str, Any] | None

    # The commonest fields. The others are typed as Any.
    id: str
    seconds: float
    piece: str
    error: str
    reason: str
    solutions: list[list[str]]
    path: list[str]
    moves: int
    count: str
    cycles: str
    grade: str
    score: float
    steps: list[dict[str, Any]]
    grid: list[str]
    solution: list[str]
    seed: int
    text: str

    def __init__(
        self, fields: dict[str, Any], status: str, notes: list[str], puzzle: dict[str, Any] | None
    ) -> None:
        self._fields = fields
        self.status = status
        self.notes = notes
        self.puzzle = puzzle

    def as_dict(self) -> dict[str, Any]:
        """The object that the program prints with --json."""
        return dict(self._fields)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if (key := name.rstrip("_")) in self._fields:  # As with a keyword, from_ is "from".
            return self._fields[key]
        known = ", ".join(self._fields)
        raise AttributeError(f"this {self.status} result has no {name}; it has {known}")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._fields})

    def __repr__(self) -> str:
        fields = {"status": self.status, **self._fields}
        shown = ", ".join(f"{name}={reprlib.repr(value)}" for name, value in fields.items())
        return f"Result({shown})"

    def _repr_html_(self) -> str:
        return result_html(self.status, self._fields, self.notes, self.puzzle)
