"""What needs no dictionary."""

from collections.abc import Iterable
from typing import Literal

from . import _core
from ._results import LeetCodeProblem, Puzzle
from ._values import row_from, word_list


def ladder_length(begin: str, end: str, words: Iterable[str]) -> int:
    """The number of words in a shortest ladder, or 0. `end` must be in `words`; `begin` need not.

    For more than one query on a list, a `Dictionary` is much faster.
    """
    return _core.ladder_length(begin, end, word_list("words", words))


def parse_leetcode(text: str) -> LeetCodeProblem:
    """Read a problem as LeetCode shows it, ready for `ladder_length(*problem)`."""
    return LeetCodeProblem(*_core.parse_leetcode(text))


def normalize(word: str) -> str:
    """A word as the engine prints it: trimmed, NFC and lower case."""
    return _core.normalize(word)


def letters(word: str) -> list[str]:
    """The letters of a word, each of which may be several code points."""
    return _core.letters(word)


def format_pack(
    puzzles: Iterable[Puzzle], format: Literal["jsonl", "csv", "html"] = "jsonl"
) -> str:
    """The text that `wordladder generate` prints for these puzzles."""
    return _core.write_pack([row_from(puzzle) for puzzle in puzzles], format)
