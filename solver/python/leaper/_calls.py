"""Runs a request, and gathers its events into results."""

import json
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from typing import Any

from ._engine import Call, Error
from ._inputs import Puzzles, request
from ._result import Result

# The lists of an answer whose items come one by one, by their keys in an event.
LISTS = {"solution": "solutions", "spelled": "spelled", "path": "paths"}


def results(request_text: str) -> Generator[Result, None, None]:
    """The search stops when the generator is closed or dropped, or Ctrl-C is raised in it."""
    call = Call(request_text)
    try:
        notes: list[str] = []
        lists: dict[str, list[Any]] = {}
        while (line := call.next_event()) is not None:
            event = json.loads(line)
            if event["event"] == "note":
                notes.append(event["text"])
            elif event["event"] != "answer":
                for key in LISTS.keys() & event.keys():
                    lists.setdefault(LISTS[key], []).append(event[key])
            else:
                fields = event["answer"] | lists
                # An answer that is itself a puzzle has no status.
                puzzle = fields.get("puzzle", event.get("puzzle")) if "status" in fields else fields
                yield Result(fields, event["status"], notes, puzzle)
                notes, lists = [], {}
    finally:
        call.stop()


def each(command: str, puzzles: Puzzles, **options: Any) -> Iterator[Result]:
    """Answer every puzzle of a file, a text or a list, in order and on several threads.

    `command` is the name of a function, such as "check", and `options` are its keywords. A bad
    puzzle raises nothing: its result has the status "error", and an `error`.
    """
    return results(request(command, {"puzzle": puzzles, **options}))


def only_result(command: str, keywords: Mapping[str, Any]) -> Result:
    with closing(results(request(command, keywords))) as answers:
        result = next(answers)
        if result.status == "error":
            raise Error(result.error)
        if next(answers, None) is not None:
            raise Error(f'there is more than one puzzle; use leaper.each("{command}", ...)')
    return result


def last_result(command: str, keywords: Mapping[str, Any]) -> Result:
    """The one document of many puzzles, with the notes on them all."""
    *puzzles, last = results(request(command, keywords))
    for result in (*puzzles, last):
        if result.status not in ("unique", "drawn"):
            raise Error(getattr(result, "error", None) or "; ".join(result.notes))
    last.notes = [note for result in (*puzzles, last) for note in result.notes]
    return last


def designs(command: str, keywords: Mapping[str, Any]) -> Iterator[Result]:
    with closing(results(request(command, keywords))) as answers:
        for result in answers:
            if result.status == "unknown":
                raise Error(result.notes[-1])
            yield result
