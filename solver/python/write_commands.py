"""write_commands.py ENGINE_FOLDER OUT.py writes a typed function for each command of the engine."""

import importlib
import keyword
import sys
import textwrap
from pathlib import Path

# By what --help calls an option's value. Any other is a text, or a number.
TYPES = {
    "N": "int",
    "S": "int",
    "SECONDS": "float",
    "FILE": "Puzzle",
    "CELL": "str | tuple[int, int]",
    "ROWSxCOLUMNS": "str | tuple[int, int]",
    "I/N": "str | tuple[int, int]",
    "MARKER": "str | list[str]",
    "PIECE": "str",
}

HEAD = '''"""A function for each command, written by the build from the engine's table."""

from collections.abc import Iterator
from typing import Literal

from ._calls import designs, only_result
from ._inputs import Puzzle
from ._result import Result
'''


def parameter(name: str) -> str:
    name = name.replace("-", "_")
    return name + "_" if keyword.iskeyword(name) else name


def declaration(name: str, value: str) -> str:
    if not value:
        return f"{parameter(name)}: bool = False"
    words = f"Literal{value.split('|')}" if "|" in value else None
    return f"{parameter(name)}: {words or TYPES.get(value, 'str | float')} | None = None"


def function(name: str, summary: str, options: list[tuple[str, str, str]]) -> str:
    makes_puzzles = name == "design"
    parameters = [] if makes_puzzles else ["puzzle: Puzzle | None = None"]
    parameters += ["*", *(declaration(option, value) for option, value, _ in options)]
    notes = [f"{parameter(option)}: {about}" for option, _, about in options]
    if not makes_puzzles:
        notes.insert(0, "puzzle: a text, a path, rows of cells, an array, a dict or a Result")
    lines = [textwrap.fill(note, 88, subsequent_indent="    ") for note in notes]
    arguments = textwrap.indent("\n".join(lines), "    ")
    about = f"{summary[0].upper()}{summary[1:]}.\n\nArgs:\n{arguments}\n"
    return "\n".join(
        [
            f"def {name}(",
            *(f"    {each}," for each in parameters),
            f") -> {'Iterator[Result]' if makes_puzzles else 'Result'}:",
            textwrap.indent(f'r"""{about}"""', "    "),
            f'    return {"designs" if makes_puzzles else "only_result"}("{name}", locals())\n',
        ]
    )


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    commands = importlib.import_module("_engine").commands()

    text = "\n\n".join([HEAD, *(function(*command) for command in commands)])
    Path(sys.argv[2]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
