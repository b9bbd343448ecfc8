"""Solve, prove unique and design jump puzzles.

Each command of the program is a function, which takes its options as keywords.

>>> import leaper
>>> leaper.check([[1, 0, 0], [6, 0, 0], [0, 0, 9]], piece="wazir").status
'unique'
>>> leaper.route(from_="a1", to="h8").moves
6
"""

from ._calls import each
from ._commands import check, convert, count, design, grade, hint, repair, route, solve, tour
from ._engine import Error
from ._engine import version as _version
from ._inputs import Puzzle
from ._result import Result

__version__ = _version()
__all__ = [
    "Error",
    "Puzzle",
    "Result",
    "check",
    "convert",
    "count",
    "design",
    "each",
    "grade",
    "hint",
    "repair",
    "route",
    "solve",
    "tour",
]
