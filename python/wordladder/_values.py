"""Converts the values that cross into and out of the library."""

import dataclasses
import datetime
import functools
import operator
import typing
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from types import UnionType
from typing import Any, TypeVar

from . import _core

Result = TypeVar("Result")
Converter = Callable[[Any], Any]

# `from` is a keyword.
LIBRARY_NAMES = {"start": "from", "end": "to"}
PYTHON_NAMES = {theirs: ours for ours, theirs in LIBRARY_NAMES.items()}


def python_name(name: str) -> str:
    return PYTHON_NAMES.get(name, name)


def whole(value: int | None) -> int | None:
    return None if value is None else operator.index(value)


# int() and str() refuse numbers of over 4,300 digits. Decimal has no such limit.
def from_digits(digits: str) -> int:
    return int(Decimal(digits))


def to_digits(number: int) -> str:
    return format(Decimal(operator.index(number)), "f")


def word_list(name: str, words: Iterable[str]) -> list[str]:
    if isinstance(words, str | bytes):
        raise TypeError(f"{name} must be an iterable of words, not one string")
    return list(words)


def rows(table: Any) -> list[Any]:
    # Looping over a data frame would give its columns.
    return list(table.to_numpy() if hasattr(table, "to_numpy") else table)


def iso_date(day: datetime.date | str | None) -> str:
    return str(day.date() if isinstance(day, datetime.datetime) else day or "")


def comma_list(items: str | Iterable[str]) -> list[str]:
    return [item for item in items.split(",") if item] if isinstance(items, str) else list(items)


# A generator refuses a second thread, which the library's streams could not bear.
def lazily(stream: _core.Stream) -> Iterator[Any]:
    while (item := stream.next()) is not None:
        yield item


@functools.cache
def converter(hint: Any) -> Converter | None:
    """How the library's plain data becomes the type `hint`; None if it is that already."""
    if hint is datetime.date:
        return datetime.date.fromisoformat
    if typing.get_origin(hint) is UnionType:
        return converter(typing.get_args(hint)[0])
    if typing.get_origin(hint) is list and (each := converter(*typing.get_args(hint))):
        return lambda items: list(map(each, items))
    if not isinstance(hint, type) or not dataclasses.is_dataclass(hint):
        return None
    hints = typing.get_type_hints(hint)
    plan = [
        (
            field.name,
            LIBRARY_NAMES.get(field.name, field.name),
            field.metadata.get("convert") or converter(hints[field.name]),
        )
        for field in dataclasses.fields(hint)
    ]
    return lambda given: hint(
        **{
            name: convert(given[key]) if convert else given[key]
            for name, key, convert in plan
            if key in given
        }
    )


def build(kind: Callable[..., Result], fields: dict[str, Any]) -> Result:
    """A result class, filled by name from the library's description."""
    convert = converter(kind)
    assert convert
    result: Result = convert(fields)
    return result
