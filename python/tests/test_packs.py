"""Packs cross whole, and Python declares every option that the library has."""

import dataclasses
import inspect
import io
import json
import pickle

import pytest

import wordladder
from wordladder import Dictionary, _core

HOMES = {"dictionary": Dictionary, "file": Dictionary}
IN_PYTHON = {"from": "start", "to": "end"}
NOT_IN_PYTHON = {"on_note", "name", "affixes"}  # Warnings and paths stand for these.
HEEDED = _core.ask(None, "option_names", {})


@pytest.mark.parametrize("call", [call for call in HEEDED if HEEDED[call] and call != "diagram"])
def test_every_option_is_an_argument(call):
    function = HOMES.get(call) or getattr(Dictionary, call, None) or getattr(wordladder, call)
    wanted = {IN_PYTHON.get(name, name) for name in HEEDED[call]} - NOT_IN_PYTHON
    assert wanted <= set(inspect.signature(function).parameters)


def test_keys_that_are_not_ours_survive_a_change_of_style(english):
    own = {"others": "a", "stars": -4.5, "by": {"name": [None]}}
    (plain,) = english.read_puzzles(io.StringIO(json.dumps({"from": "cat", "to": "ram"} | own)))
    assert plain.others == own
    (clued,) = english.restyle([plain], "clued", clues={"cat": "Tabby"})
    assert (clued.style, clued.clues[0], clued.clues[-1]) == ("clued", "Tabby", english.clue("ram"))
    assert dataclasses.replace(clued, clues=None) == plain
    assert own.items() <= json.loads(wordladder.format_pack([clued])).items()
    with pytest.raises(wordladder.Error, match="`title"):
        wordladder.format_pack([clued], "csv", title="Mine")


def test_a_pack_knows_its_list(english, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ncot\n")
    pets = pickle.loads(pickle.dumps(Dictionary(tmp_path / "pets.txt")))
    puzzles = pets.generate(length=3, par=1)
    assert puzzles[0].list == "pets.txt"
    text = wordladder.format_pack(puzzles)
    assert pets.audit(io.StringIO(text))
    assert [each.kind for each in english.audit(io.StringIO(text)).problems] == ["wrong_list"]
    with pytest.warns(wordladder.WordListWarning, match='made on "pets.txt"'):
        assert english.read_puzzles(io.StringIO(text)) == puzzles
    with pytest.raises(wordladder.Error, match=r'checked against "builtin:english-3"$'):
        english.generate(pairs=io.StringIO(text))


def test_a_mapping_makes_a_book():
    english = wordladder.Dictionary()
    sections = {"Easy": english.generate(3, par=3), "Hard": english.generate(2, par=7)}
    book = wordladder.format_pack(sections, "html", paper="6x9in", per_page=2, no_name=True)
    assert book.count('<div class="page">') == 3
    assert ">Hard</h2>" in book
    assert len(wordladder.format_pack(sections).splitlines()) == 5


def test_a_draft_may_have_old_numbers_and_a_blank_clue():
    row = {"from": "cat", "to": "cot", "par": 7, "solution": ["cat", "cot"], "clues": ["Mine", ""]}
    english = wordladder.Dictionary()
    [puzzle] = english.read_puzzles(io.StringIO(json.dumps(row)), draft=True)
    assert (puzzle.par, puzzle.clues) == (1, ["Mine", ""])
    with pytest.raises(wordladder.Error, match="no clue"):
        english.read_puzzles(io.StringIO(json.dumps(row)))
