"""What needs no dictionary."""

from collections.abc import Iterable
from typing import Any, Literal

from . import _core
from ._results import LeetCodeProblem, Puzzle
from ._values import LIBRARY_NAMES, iso_date, to_digits, whole, word_list


def ask(name: str, **arguments: object) -> Any:
    return _core.ask(None, name, arguments)


def ladder_length(begin: str, end: str, words: Iterable[str]) -> int:
    """The number of words in a shortest ladder, or 0. `end` must be in `words`; `begin` need not.

    For more than one query on a list, a `Dictionary` is much faster.
    """
    return int(ask("ladder_length", begin=begin, end=end, words=word_list("words", words)))


def parse_leetcode(text: str) -> LeetCodeProblem:
    """Read a problem as LeetCode shows it, ready for `ladder_length(*problem)`."""
    return LeetCodeProblem(**ask("parse_leetcode", text=text))


def normalize(word: str) -> str:
    """A word as the engine prints it: trimmed, NFC and lower case."""
    return str(ask("normalize", word=word))


def letters(word: str) -> list[str]:
    """The letters of a word, each of which may be several code points."""
    return list(ask("letters", word=word))


def format_pack(
    puzzles: Iterable[Puzzle], format: Literal["jsonl", "csv", "html"] = "jsonl"
) -> str:
    """The text that `wordladder generate` prints for these puzzles."""
    described = [
        {LIBRARY_NAMES.get(name, name): value for name, value in vars(puzzle).items()}
        | {
            "par": whole(puzzle.par),
            "difficulty": whole(puzzle.difficulty),
            "count": to_digits(puzzle.count),
            "date": iso_date(puzzle.date),
        }
        for puzzle in puzzles
    ]
    return str(ask("format_pack", puzzles=described, format=format))
