"""Checks and converts the values that cross into and out of the library."""

import datetime
import operator
from collections.abc import Iterable
from dataclasses import astuple
from decimal import Decimal
from typing import Any

from ._errors import Error
from ._results import Puzzle


def whole(name: str, value: int, least: int = 0) -> int:
    number = operator.index(value)
    if not least <= number < 2**64:
        raise Error(f"{name} must be from {least} to 2**64 - 1, not {number}")
    return number


def whole_or_none(name: str, value: int | None, least: int = 0) -> int | None:
    return None if value is None else whole(name, value, least)


# int() and str() refuse numbers of over 4,300 digits. Decimal has no such limit.
def from_digits(digits: str) -> int:
    return int(Decimal(digits))


def to_digits(number: int) -> str:
    return format(Decimal(operator.index(number)), "f")


def word_list(name: str, words: Iterable[str]) -> list[str]:
    if isinstance(words, str | bytes):
        raise TypeError(f"{name} must be an iterable of words, not one string")
    return list(words)


def comma_list(items: str | Iterable[str]) -> list[str]:
    return [item for item in items.split(",") if item] if isinstance(items, str) else list(items)


def puzzle_from(row: tuple[Any, ...]) -> Puzzle:
    start, end, moves, par, solution, count, difficulty, date = row
    day = datetime.date.fromisoformat(date) if date else None
    return Puzzle(start, end, moves, par, solution, from_digits(count), difficulty, day)


def row_from(puzzle: Puzzle) -> tuple[Any, ...]:
    start, end, moves, par, solution, count, difficulty, date = astuple(puzzle)
    return start, end, ",".join(moves), par, solution, to_digits(count), difficulty, str(date or "")
