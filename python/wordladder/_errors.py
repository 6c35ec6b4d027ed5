"""What the package raises and warns of."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ._results import Puzzle
from ._values import python_name


class Choice(NamedTuple):
    """One way to read what is ambiguous: an option, if any will do, and its value."""

    option: str
    value: str
    example: str


class Error(ValueError):
    """Bad input.

    `code` is its kind, such as "bad_encoding", and `options` are the arguments that the message
    names. `file` and `line` say where, if it came from a file. `choices` has the readings of an
    ambiguous one.
    """

    code: str = "bad_argument"
    options: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    file: str | None = None
    line: int | None = None


class ShortfallError(Error):
    """The list cannot supply the puzzles asked for.

    `puzzles` holds those that were found, and `notes` says why any of your own pairs was not.
    """

    code = "shortfall"
    puzzles: Sequence[Puzzle] = ()
    notes: Sequence[str] = ()


class WordListWarning(UserWarning):
    """Something in a word list or a setter's file was skipped or assumed."""


def spell(option: str, value: str) -> str:
    if option == "words":  # They are a dictionary's sources here, and no option.
        return ""
    name = python_name(option)
    return f'`{name}="{value}"`' if value else f"`{name}`"


def from_library(fields: dict[str, Any], errno: int) -> Exception:
    message = fields.pop("message")
    error = OSError(errno, message) if errno else Error(message)
    options = list(map(python_name, fields["options"]))
    vars(error).update(fields, options=options, choices=[Choice(**c) for c in fields["choices"]])
    return error
