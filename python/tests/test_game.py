"""Game, in Python's idiom. The library's tests hold its rules to a model."""

import copy
import datetime
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordladder


def test_a_turn_says_what_happened(english):
    game = english.game("cold", "warm")
    assert game.play("CORD") == wordladder.Turn(True, False, 3, None, "")
    for word in "zzzz", "", "\ud800":
        turn = game.play(word)
        assert (bool(turn), turn.fault, turn.steps_left) == (False, "unknown_word", 3)
    assert (game.hint(), game.hints, game.guided) == (game.shown_hint, 1, False)
    assert (game.undo(), game.undo(), game.shown_hint) == (True, False, "")
    assert [game.play(word).solved for word in game.puzzle.solution[1:]] == [False] * 3 + [True]
    assert (game.solved, game.steps_left, game.over_par, game.squares) == (True, 0, 0, "🟩" * 4)
    assert game.instructions.endswith("Par is 4.")
    assert repr(game) == "<Game: cold → cord → card → ward → warm, 4 steps and 1 hint: par>"


@pytest.mark.parametrize("style", ["plain", "reveal", "clued", "scramble"])
def test_a_game_is_stored_copied_and_pickled(english, style):
    (puzzle,) = english.generate(style=style, start_date="2027-01-01")
    game = english.game(puzzle)
    game.play(puzzle.solution[1])
    hint = game.hint()
    stored = english.game(json.loads(json.dumps(game.state())))
    for other in stored, copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert (other.puzzle, other.shown_hint, other.hints) == (puzzle, hint, 1)
        assert other.play(puzzle.solution[2])
    assert game.ladder == puzzle.solution[:2]


def test_a_game_that_the_page_stored_goes_on(english):
    stored = json.loads(
        (Path(__file__).parents[2] / "tests/released/2/browser-storage.json").read_bytes()
    )
    game = english.game(json.loads(stored["wordladder/english/daily/20261228"]))
    assert (game.undo(), game.undo(), game.hints) == (True, True, 1)
    assert game.shown_hint.startswith("4 steps to go.")


def test_what_is_no_game_is_refused(english):
    for given in ["cold"], [None], [english.daily(), "warm"]:
        with pytest.raises(TypeError):
            english.game(*given)
    with pytest.raises(wordladder.Error, match="No ladder joins"):
        english.game("ugly", "cute")
    with pytest.raises(wordladder.Error, match="cannot be restored"):
        english.game({"puzzle": {"from": "cold", "to": "warm"}, "ladder": ["cold", "warm"]})


def test_threads_may_share_a_game(english):
    game = english.game("cold", "warm")

    def toggle(_):
        return sum(game.play("cord").accepted - game.undo() for _ in range(2000))

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(toggle, range(4))) == len(game.ladder) - 1


def test_the_daily_puzzle_takes_a_date(english):
    assert english.daily(datetime.date(2026, 12, 21)).start == "stick"
    assert abs(english.daily().date - datetime.datetime.now(datetime.timezone.utc).date()).days <= 1


def test_any_string_gets_a_verdict(english):
    for reply in "", "\ud800", "\0":
        assert english.check(reply, start="cold", end="warm", extract=True).score == 0.0
