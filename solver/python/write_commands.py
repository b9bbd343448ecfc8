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
    "NAME,...": "str | list[str]",
    "RESULTS": "Puzzle",
    "PIECE": "str",
}
# By name, the options that may be repeated.
LISTS = {
    "grade": "str | list[str]",
    "omit": "str | list[str]",
    "via": "str | tuple[int, int] | list[str] | list[tuple[int, int]]",
}

HEAD = '''"""A function for each command, written by the build from the engine's table."""

from collections.abc import Iterator
from typing import Literal

from ._calls import designs, last_result, only_result
from ._inputs import Puzzle, Puzzles
from ._result import Result
'''


def parameter(name: str) -> str:
    name = name.replace("-", "_")
    return name + "_" if keyword.iskeyword(name) else name


def declaration(name: str, value: str) -> str:
    if not value:
        return f"{parameter(name)}: bool = False"
    words = f"Literal{value.split('|')}" if "|" in value else None
    words = LISTS.get(name, words)
    return f"{parameter(name)}: {words or TYPES.get(value, 'str | float')} | None = None"


def function(name: str, summary: str, options: list[tuple[str, str, str]]) -> str:
    makes_puzzles = name == "design"
    reads_puzzles = not makes_puzzles and any(option == "piece" for option, _, _ in options)
    kind = "Puzzles" if name == "book" else "Puzzle"
    parameters = [f"puzzle: {kind} | None = None"] if reads_puzzles else []
    call = {"design": "designs", "book": "last_result"}.get(name, "only_result")
    parameters += ["*", *(declaration(option, value) for option, value, _ in options)]
    notes = [f"{parameter(option)}: {about}" for option, _, about in options]
    if reads_puzzles:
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
            f'    return {call}("{name}", locals())\n',
        ]
    )


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    commands = importlib.import_module("_engine").commands()

    names = f"__all__ = {[command[0] for command in commands]}\n"
    text = "\n\n".join([HEAD, names, *(function(*command) for command in commands)])
    Path(sys.argv[2]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
