"""What the package raises and warns of."""

import os
from collections.abc import Sequence

from ._results import Puzzle


class Error(ValueError):
    """Bad input. `file` and `line` say where, if it came from a file."""

    file: str | None = None
    line: int | None = None


class ShortfallError(Error):
    """The list cannot supply the puzzles asked for. `puzzles` holds those that were found."""

    puzzles: Sequence[Puzzle] = ()


class WordListWarning(UserWarning):
    """Something in a word list was skipped or assumed."""


def from_library(message: str, file: bytes, line: int, errno: int) -> Exception:
    if errno:
        return OSError(errno, message)
    error = Error(message)
    error.file, error.line = os.fsdecode(file) or None, line or None
    return error
