"""The values that a dictionary returns. JSON's `from` and `to` are `start` and `end` here."""

import builtins
import datetime
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ._values import build, from_digits

__all__ = [
    "Audit",
    "Check",
    "Hint",
    "IndexUsage",
    "LeetCodeProblem",
    "PackProblem",
    "Puzzle",
    "Solution",
    "Stats",
    "StepProblem",
    "Trace",
    "TraceLevel",
    "Turn",
    "WordInfo",
]

Reason = Literal["different_lengths", "end_not_listed", "not_connected", "no_fit", "dead_end"]
StepFault = Literal[
    "unknown_word",
    "not_a_step",
    "repeated_word",
    "wrong_start",
    "wrong_end",
    "no_words",
    "does_not_fit",
    "already_solved",
]
Style = Literal["plain", "reveal", "clued", "scramble", "changes"]


@dataclass(frozen=True)
class TraceLevel:
    """One level of a search. `visited` counts the words touched by the time it was done."""

    side: Literal["forward", "backward"]
    level: int
    frontier: list[str]
    visited: int


@dataclass(frozen=True)
class Trace:
    """The levels of a search in order, and how many words it touched in all."""

    levels: list[TraceLevel]
    visited: int


@dataclass(frozen=True)
class Solution:
    """A ladder, or the reason for none. It is true if there is a ladder.

    `uncommon` has its accepted words that are not common, the `offensive` ones among them.
    """

    start: str
    end: str
    ladder: list[str]
    reason: Reason | None = None
    cost: int | None = None
    trace: Trace | None = None
    uncommon: list[str] = field(default_factory=list, compare=False)
    offensive: list[str] = field(default_factory=list, compare=False)
    patterns: list[str] | None = field(default=None, compare=False, repr=False)

    @property
    def length(self) -> int:
        """The number of words; 0 if there is no ladder."""
        return len(self.ladder)

    @property
    def steps(self) -> int | None:
        """The number of steps; None if there is no ladder."""
        return len(self.ladder) - 1 if self.ladder else None

    def __bool__(self) -> bool:
        return bool(self.ladder)

    def __repr__(self) -> str:
        if not self.ladder:
            return f"<Solution: no ladder from {self.start!r} to {self.end!r}, {self.reason}>"
        cost = "" if self.cost is None else f", cost {self.cost}"
        return f"<Solution: {' → '.join(self.ladder)}{cost}>"


def solution_from(fields: dict[str, Any]) -> Solution:
    if "trace" in fields:
        fields["trace"] = {"levels": fields["trace"], "visited": fields["visited"]}
    return build(Solution, fields)


@dataclass(frozen=True)
class StepProblem:
    """A fault in a player's ladder, at the word with this `index`."""

    index: int
    kind: StepFault
    message: str


@dataclass(frozen=True)
class Check:
    """The verdict on a player's ladder. It is true if the ladder is valid.

    `valid_steps` come before the first fault, and `steps_left` go from there to the end. With both
    ends given, `score` is from 0 to 1.
    """

    ladder: list[str]
    steps: int
    par: int | None
    problems: list[StepProblem]
    valid_steps: int = field(default=0, compare=False)
    steps_left: int | None = field(default=None, compare=False)
    score: float | None = field(default=None, compare=False)

    @property
    def valid(self) -> bool:
        """Whether every step is legal. A ladder above par is valid."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.valid


class Turn(NamedTuple):
    """What came of playing a word. It is true if the word was accepted; if not, it says why."""

    accepted: bool
    solved: bool
    steps_left: int
    fault: StepFault | None
    message: str

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True)
class Hint:
    """The words one step nearer the goal, best first, and three ever plainer clues to the best."""

    steps_left: int | None
    next: list[str]
    clues: list[str]
    reason: Reason | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Puzzle:
    """One line of a pack. `count` is its number of shortest ladders over all accepted words.

    A key that the line does not have is None here. `others` holds the keys that are not ours.
    """

    start: str
    end: str
    moves: list[str]
    par: int
    solution: list[str]
    count: int = field(metadata={"convert": from_digits})
    difficulty: int
    date: datetime.date | None = None
    list: str | None = field(default=None, compare=False)
    only: Literal["common", "clean"] | None = field(default=None, compare=False)
    letters: str | None = field(default=None, compare=False)
    theme: str | None = None
    named: builtins.list[str] | None = None
    rungs: builtins.list[str] | None = None
    clues: builtins.list[str] | None = None
    scrambled: builtins.list[str] | None = None
    style: Style | None = field(default=None, compare=False)
    steps: int | None = None
    avoid: builtins.list[str] | None = field(default=None, compare=False)
    fingerprint: str | None = field(default=None, compare=False)
    others: dict[str, Any] | None = None
    changes: builtins.list[str] | None = None
    taught: str | None = field(default=None, compare=False)
    sounds: builtins.list[str] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class PackProblem:
    """A fault in a stored pack, on this `line`, counted from 1."""

    line: int
    kind: str
    message: str


@dataclass(frozen=True)
class Audit:
    """The verdict on a pack of this many `puzzles`. It is true if there are no problems."""

    puzzles: int
    problems: list[PackProblem]

    def __bool__(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class Stats:
    """The shape of a word graph. An isolated word is a component too."""

    words: int
    edges: int
    components: int
    isolated: int
    largest_component: int
    max_degree: int


@dataclass(frozen=True)
class WordInfo:
    """A word's grade, and how many `neighbors` it has. Only under sounds has it `letters`."""

    word: str
    common: bool
    offensive: bool
    rarity: int
    neighbors: int
    clue: str | None
    letters: list[str] | None = None
    frequency: float | None = field(default=None, compare=False)


@dataclass(frozen=True)
class IndexUsage:
    """The `bytes` that the distance index holds, and those `refused` to it by `index_bytes`."""

    bytes: int
    refused: int


class LeetCodeProblem(NamedTuple):
    """The three arguments of `ladder_length`."""

    begin: str
    end: str
    words: list[str]
