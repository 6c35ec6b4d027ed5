"""The built-in list, and how grades are shown."""

import hashlib
import json
import re

import pytest


@pytest.fixture
def grades(run):
    return {entry.pop("word"): entry for entry in run.json("words")["words"]}


@pytest.mark.parametrize(
    ("edition", "digest"),
    [
        (1, "8d5157caca3720cccaab69b62f7c27a15a34f4719ba273901254b990d8a07e26"),
        (2, "5471278fd575f08b06a8f2c6ffcbb61a6738ee3960a9e22d53e39d00b01d0f84"),
        (3, "3f2c1426407a1beeda0bd30864f8009db4e9300c49fe501e40ae81d07cb36e40"),
    ],
)
def test_an_edition_never_changes(run, edition, digest):
    words = run.json("words", "--words", f"builtin:english-{edition}")["words"]
    rows = (f"{w['word']}\t{w['rarity']}\t{w['common'] + 2 * w['offensive']}\n" for w in words)
    assert hashlib.sha256("".join(rows).encode()).hexdigest() == digest


def test_common_words_are_those_that_people_know(grades):
    known = "oat teal nerd tofu ninja grey axe donut flyer cafe colour color tyre harbor peer"
    assert [word for word in known.split() if not grades[word]["common"]] == []
    assert [
        word for word in ["wive", "wist", "qua", "hims", "rifer"] if grades[word]["common"]
    ] == []
    assert (grades["crap"]["common"], grades["crap"]["offensive"]) == (False, True)
    assert grades.keys().isdisjoint(["chink", "wop", "wops", "rape", "shit", "porn", "slut"])
    assert all(grades[word]["offensive"] for word in ["hell", "butt", "prick"])
    today = "app wifi vlog sudoku ebook chai bro gay"
    assert [word for word in today.split() if not grades[word]["common"]] == []
    cold = {"common": True, "offensive": False, "rarity": 10, "neighbors": 16}
    assert grades["cold"] == cold | {"clue": "Opposite of hot"}


@pytest.mark.parametrize(
    "ends", ["head tail", "ape man", "four five", "black white", "flour bread", "pig sty"]
)
def test_carrolls_doublets_are_fit_to_print(run, ends):
    found = run.json("solve", *ends.split())
    common = run.json("solve", *ends.split(), "--only", "common")
    assert found["offensive"] == []
    assert set(common["uncommon"]) <= set(ends.split())
    text = run("solve", *ends.split()).out
    shown = re.sub(r"[\s→*]+|\(uncommon\)", " ", text).split()
    assert " ".join(common["ladder"]) in " ".join(shown)


@pytest.mark.parametrize("length", [4, 5])
def test_a_year_of_unique_puzzles(run, length):
    pack = run("generate", "--length", length, "--par", "5-7", "--count", 366, "--unique").out
    assert run.json("audit", "-", stdin=pack) == {"puzzles": 366, "problems": []}


def test_an_offensive_word_is_marked_and_a_way_round_it_is_shown(run, saved):
    words = ["--words", saved("tin\ntit\nbit\ntun\nbun\nbut\n"), "--common", "builtin:english"]
    assert run("solve", "tin", "bit", *words).out == (
        "tin\ntit  (offensive)\nbit\n2 steps (length 3)\nThere is no ladder in common words.\n"
        "The shortest without an offensive word has 4 steps:\n"
        "tin → tun* → bun → but → bit\n* uncommon\n"
    )
    assert run("solve", "tin", "bit", *words, "--all").out.endswith(
        "tin → tit! → bit\n! offensive\n"
    )
    assert run.json("solve", "tin", "bit", *words)["offensive"] == ["tit"]
    assert run("words", *words, "--only", "clean").out == "bit\nbun\nbut\ntin\ntun\n"


@pytest.mark.parametrize("only", ["common", "clean"])
def test_a_pack_records_its_only(run, only):
    pack = run("generate", "--only", only, "--count", 40, "--par", "5-6", "--unique").out
    assert run.json("audit", "-", stdin=pack)["problems"] == []
    assert run.json("audit", "-", stdin=pack.replace('"only"', '"was"'), status=1)["problems"]


def test_the_longest_ladder_in_common_words(run, grades):
    longest = run.json("stats", "--longest", "--only", "common")["longest"]
    assert all(grades[word]["common"] for word in longest)
    assert run.json("solve", longest[0], longest[-1], "--only", "common")["ladder"] == longest


def test_notes_on_slips_and_on_lists_without_grades(run, small):
    done = run("solve", "colf", "warm", "--json")
    assert json.loads(done.out)["length"] > 0
    assert done.err.startswith('wordladder: "colf" is not in the word list. Did you mean cold,')
    for command in ["check", "colf", "cold"], ["neighbors", "colf"], ["hint", "colf", "cold"]:
        assert "Did you mean cold" in run(*command).err
    assert "Did you mean warm" in run("fill", "cold", "....", "wamr").out
    unmarked = run("words", "--words", "builtin:english-1", "--only", "clean", "--length", 1)
    assert "marks no word as offensive" in unmarked.err
    assert "take it out of --avoid" in run("solve", "hot", "dog", *small, "--avoid", "dot,log").out
    generate = ["generate", "--length", 3, "--par", 2]
    assert "--common builtin:english" in run(*generate, *small, "--never", small[1]).err
    assert run(*generate, *small, "--common", "builtin:english").err == run(*generate).err == ""
