"""Puzzles cross into and out of the library as the lines of a pack."""

import dataclasses
import json
from collections.abc import Iterable
from typing import Any

from ._results import Puzzle
from ._values import LIBRARY_NAMES, build, iso_date, to_digits

KEYS = {
    LIBRARY_NAMES.get(field.name, field.name): field.name
    for field in dataclasses.fields(Puzzle)
    if field.name != "others"
}


def puzzle_of(line: str) -> Puzzle:
    fields = json.loads(line)
    others = {key: fields.pop(key) for key in list(fields) if key not in KEYS}
    del others["format"]
    return build(Puzzle, fields | {"others": others or None})


def puzzles_in(lines: str) -> list[Puzzle]:
    return list(map(puzzle_of, lines.split("\n")[:-1]))


def as_json(value: Any) -> object:
    # NumPy's numbers and arrays come from a data frame.
    return value.tolist() if hasattr(value, "tolist") else iso_date(value)


def line_of(puzzle: Puzzle) -> str:
    ours = {key: getattr(puzzle, name) for key, name in KEYS.items()}
    ours |= {"count": to_digits(puzzle.count), "date": puzzle.date or None}
    return json.dumps((puzzle.others or {}) | ours, default=as_json) + "\n"


def lines_of(puzzles: Iterable[Puzzle]) -> str:
    return "".join(map(line_of, puzzles))
