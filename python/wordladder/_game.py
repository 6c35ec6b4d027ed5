"""One puzzle in play."""

import json
from collections.abc import Mapping
from typing import Any

from . import _core
from ._packs import as_json, line_of, puzzle_of
from ._results import Puzzle, Turn


class Game:
    """One puzzle in play, as `Dictionary.game` gives it. It can be copied and pickled."""

    __slots__ = ("_dictionary", "_game")

    def __init__(self, dictionary: Any, game: _core.Game) -> None:
        self._dictionary = dictionary
        self._game = game

    def __reduce__(self) -> tuple[Any, ...]:
        return self._dictionary.game, (self.state(),)

    def __deepcopy__(self, memo: object) -> Any:
        return self._dictionary.game(self.state())

    def __repr__(self) -> str:
        return f"<Game: {' → '.join(self.ladder)}, {self.score}>"

    def play(self, word: str) -> Turn:
        """Add a word to the ladder. One that is refused says why, and costs nothing."""
        return tuple.__new__(Turn, self._game.play(word))

    def undo(self) -> bool:
        """Take back the last word. False at the start, and once the game is solved."""
        return bool(self._game.ask("undo"))

    def hint(self) -> str:
        """A plainer hint than the last at this word. Each is paid for once."""
        return str(self._game.ask("hint"))

    def state(self) -> dict[str, Any]:
        """Plain data, fit for JSON, from which `Dictionary.game` goes on."""
        state: dict[str, Any] = self._game.ask("state")
        return state | {"puzzle": json.loads(state["puzzle"])}

    @property
    def puzzle(self) -> Puzzle:
        """What is being played."""
        return puzzle_of(self._game.ask("state")["puzzle"])

    def _status(self, name: str) -> Any:
        return self._game.ask("status")[name]

    @property
    def ladder(self) -> list[str]:
        """The words so far, with the start."""
        return list(self._status("ladder"))

    @property
    def solved(self) -> bool:
        """Whether the ladder has reached the goal."""
        return bool(self._status("solved"))

    @property
    def guided(self) -> bool:
        """Whether clues or given letters allow only the puzzle's own solution."""
        return bool(self._status("guided"))

    @property
    def steps_left(self) -> int:
        """From the last word to the goal."""
        return int(self._status("steps_left"))

    @property
    def hints(self) -> int:
        """How many hints were paid for."""
        return int(self._status("hints"))

    @property
    def over_par(self) -> int:
        """The steps taken beyond par, or beyond those of a chain."""
        return int(self._status("over_par"))

    @property
    def shown_hint(self) -> str:
        """The plainest hint that was paid for at this word; empty if there is none."""
        return str(self._status("shown_hint"))

    @property
    def instructions(self) -> str:
        """What a step is, and what to aim for."""
        return str(self._status("instructions"))

    @property
    def score(self) -> str:
        """Such as "5 steps and 2 hints: 1 over par"."""
        return str(self._status("score"))

    @property
    def squares(self) -> str:
        """A square for each step, which is green if it came nearer the goal."""
        return str(self._status("squares"))


def state_from(given: Puzzle | Mapping[str, Any]) -> dict[str, object]:
    if isinstance(given, Puzzle):
        return {"puzzle": line_of(given)}
    if not isinstance(given, Mapping):
        raise TypeError("a game needs two ends, a puzzle or a state")
    if "puzzle" not in given:
        given = {"puzzle": given}
    return {
        "puzzle": json.dumps(dict(given["puzzle"]), default=as_json),
        "ladder": given.get("ladder"),
        "hints": given.get("hints"),
        "hints_at": given.get("hints_at", given.get("hintsAt")),  # JavaScript may have stored it.
    }
