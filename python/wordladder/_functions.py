"""What needs no dictionary."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from . import _core
from ._packs import lines_of
from ._results import LeetCodeProblem, Puzzle
from ._values import whole, word_list


def ask(name: str, **arguments: object) -> Any:
    return _core.ask(None, name, arguments)


def ladder_length(begin: str, end: str, words: Iterable[str]) -> int:
    """The number of words in a shortest ladder, or 0. `end` must be in `words`; `begin` need not.

    For more than one query on a list, a `Dictionary` is much faster.
    """
    return int(ask("ladder_length", begin=begin, end=end, words=word_list("words", words)))


def parse_leetcode(text: str) -> LeetCodeProblem:
    """Read the first case of a pasted problem, ready for `ladder_length(*problem)`."""
    return LeetCodeProblem(**ask("parse_leetcode", text=text))


def leetcode(text: str, problem: int | None = None) -> list[int | list[list[str]]]:
    """The answer to each pasted case of problem 126, 127 or 433. Default: 127, or 433 for genes."""
    lines = ask("leetcode", text=text, problem=whole(problem)).split("\n")
    return list(map(json.loads, lines[:-1]))


def random_leetcode(count: int, problem: int = 127, seed: int = 0) -> list[LeetCodeProblem]:
    """The test cases that `wordladder leetcode --random` prints."""
    cases = ask("random_leetcode", count=whole(count), problem=whole(problem), seed=whole(seed))
    return [LeetCodeProblem(**case) for case in cases]


def normalize(word: str) -> str:
    """A word as the engine prints it: trimmed, NFC and lower case."""
    return str(ask("normalize", word=word))


def letters(word: str) -> list[str]:
    """The letters of a word, each of which may be several code points."""
    return list(ask("letters", word=word))


def theme_names() -> list[str]:
    """The built-in themes, each as it follows "builtin:"."""
    return list(ask("theme_names"))


def format_pack(
    puzzles: Iterable[Puzzle] | Mapping[str, Iterable[Puzzle]],
    format: Literal["jsonl", "csv", "html"] = "jsonl",
    *,
    title: str = "",
    instructions: str = "",
    word_bank: bool = False,
    name_label: str = "",
    key_label: str = "",
    rules: str = "",
    no_name: bool = False,
    paper: str = "",
    per_page: int | None = None,
) -> str:
    """The text that `wordladder generate` or `print` gives. The keywords are for "html".

    For a book, `puzzles` maps the heading of each section to its puzzles.
    """
    sections = puzzles.items() if isinstance(puzzles, Mapping) else [("", puzzles)]
    return str(
        ask(
            "format_pack",
            sections=[{"title": heading, "puzzles": lines_of(some)} for heading, some in sections],
            format=format,
            title=title,
            instructions=instructions,
            word_bank=bool(word_bank),
            name_label=name_label,
            key_label=key_label,
            rules=rules,
            no_name=bool(no_name),
            paper=paper,
            per_page=per_page,
        )
    )
