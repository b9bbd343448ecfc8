"""Solve, prove unique and design jump puzzles.

Each command of the program is a function, which takes its options as keywords.

>>> import leaper
>>> leaper.check([[1, 0, 0], [6, 0, 0], [0, 0, 9]], piece="wazir").status
'unique'
>>> leaper.route(from_="a1", to="h8").moves
6
"""

import os as _os

from . import _commands, _engine
from ._calls import each
from ._commands import *  # noqa: F403
from ._engine import Error
from ._inputs import Puzzle
from ._result import Result

_engine.set_home(_os.path.dirname(__file__))
__version__ = _engine.version()
__all__ = ["Error", "Puzzle", "Result", "each"]
__all__ += _commands.__all__
