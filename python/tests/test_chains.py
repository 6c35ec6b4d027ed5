"""Chains and sounds, in Python's idiom. The command line's tests hold the rules."""

import pickle

import pytest

import wordladder
from wordladder import Dictionary


def test_chains_by_sound_are_puzzles_like_any_other(english):
    taught = Dictionary(taught=["digraphs"])
    chains = taught.generate(2, chain=(6, 7), focus=["sh", "ch"], style="changes")
    assert sorted(len(chain.changes) for chain in chains) == [6, 7]
    assert taught.letters("ship") == ["sh", "i", "p"]
    assert "Change /" in wordladder.format_pack(chains, "html")
    game = english.game(chains[0])
    assert all(game.play(word) for word in chains[0].solution[1:])
    assert (game.solved, game.puzzle.taught) == (True, "digraphs")


def test_practice_takes_words_and_warns_of_those_left_out(english):
    with pytest.warns(wordladder.WordListWarning, match='"because"'):
        (ladder,) = english.generate(practice=["night", "because"])
    assert "night" in ladder.solution


def test_a_pronouncing_dictionary_survives_pickling(tmp_path):
    (tmp_path / "said.txt").write_text("sip s I p\nship S I p\nsheep S i p\n")
    copy = pickle.loads(pickle.dumps(Dictionary(tmp_path / "said.txt", letters="sounds")))
    assert copy.neighbors("ship") == ["sheep", "sip"]
