"""An answer, with the fields of its JSON as attributes."""

import base64
import reprlib
from html import escape
from typing import Any

from ._engine import Error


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
    summary: str
    details: list[str]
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

    def content(self) -> bytes:
        """The file that the answer holds, in `text` or in `base64`."""
        return base64.b64decode(self.base64) if "base64" in self._fields else self.text.encode()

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
        """For a notebook: the answer's own sentences, and the engine's picture of it."""
        fields = self._fields
        lines = [fields.get("error"), fields.get("reason"), *fields.get("details", []), *self.notes]
        html = f"<p><b>{escape(fields.get('summary', self.status))}</b></p>"
        html += "".join(f"<p>{escape(line)}</p>" for line in lines if line)
        text: str = fields.get("text", "") or self._picture()
        if not text.startswith(("<?xml", "<svg")):
            return f"{html}<pre>{escape(text)}</pre>"
        svg = base64.b64encode(text.encode()).decode()
        return f'{html}<img alt="The board" src="data:image/svg+xml;base64,{svg}">'

    def _picture(self) -> str:
        from ._calls import only_result  # It imports this module.

        try:
            return only_result("draw", {"puzzle": self, "result": self}).text
        except Error:
            return ""
