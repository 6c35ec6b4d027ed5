"""No command volunteers a hurtful word or pairing, on any list."""

import re

import pytest
from english import FLAVOURS, HURTFUL, ROWS, UNFIT
from test_glossary import pack

SECOND = ["--words", "builtin:english-2"]


def words_in(text):
    return set(re.findall("[a-z]+", text))


@pytest.fixture
def own(saved):
    return ["--words", saved("duck\ndick\ndusk\ndisk\ndice\n")]


def expect_tact(puzzles):
    for puzzle in puzzles:
        assert UNFIT.isdisjoint(puzzle["solution"]), puzzle
        ends = [FLAVOURS.get(puzzle[end], "-") for end in ("from", "to")]
        assert set(ends).isdisjoint("RG"), puzzle
        assert set(ends).isdisjoint("DH") or not set(ends) <= set("DHF"), puzzle


@pytest.mark.parametrize("length", [3, 4, 5, 6, 7, 8])
def test_the_largest_pack_is_fit_to_print_and_no_larger_one_is_made(run, length):
    short = run("generate", "--length", length, "--count", 9999)
    assert (short.returncode, short.out) == (1, "")
    most = int(re.search(r"found only (\d+)", short.err)[1])
    assert most > 150
    expect_tact(pack(run, "--length", length, "--count", most))


@pytest.mark.parametrize("words", ["builtin:english-1", "builtin:english-2", "ungraded"])
def test_puzzles_on_other_lists(run, saved, words):
    if words == "ungraded":
        words = saved("".join(f"{row[0]}\n" for row in ROWS))
    expect_tact(pack(run, "--words", words, "--length", "3-6", "--count", 600))


def test_a_named_end_gets_no_slighting_partner(run):
    for theme in [], ["--theme", "builtin:farm"]:
        puzzles = pack(run, "--from", "gay", "--par", "2-6", "--count", 1, *theme)
        assert not any(FLAVOURS[puzzle["to"]] in "DR" for puzzle in puzzles)
    assert run("generate", "--from", "gay", "--par", "1-9", "--count", 400).returncode == 1


def test_a_theme_pairs_like_with_like_unless_the_setter_pairs_them(run, saved):
    def theme(text):
        return run("generate", "--theme", saved(text), "--par", "1-9").returncode

    assert [theme("pig\nrat\n"), theme("mom\ndad\n"), theme("man\nrat\n")] == [0, 0, 1]
    assert theme("man rat\n") == 0


def test_a_setter_may_name_any_end(run, own):
    assert pack(run, "--from", "dick", "--to", "dusk", *own)[0]["from"] == "dick"
    assert run.json("hint", "duck", "dick", *own)["next"] == ["dick"]


def test_an_own_list_is_steered_but_not_graded(run, own):
    assert pack(run, "--from", "duck", "--to", "disk", *own)[0]["solution"][1] == "dusk"
    assert (
        "duck dusk disk"
        in run("print", "-", "--format", "csv", *own, stdin="from,to\nduck,disk").out
    )
    assert run.json("hint", "duck", "disk", *own)["next"] == ["dusk"]
    assert run.json("solve", "duck", "dice", *own)["offensive"] == []
    assert "offensive" not in run("neighbors", "duck", *own).out


def test_hints_count_the_way_that_they_take(run):
    assert run.json("solve", "rope", "jade", *SECOND)["offensive"] == ["rape"]
    assert run.json("hint", "rope", "jade", *SECOND)["steps_left"] == 4
    hint = run.json("hint", "vein", "hood", *SECOND)
    assert (hint["steps_left"], hint["next"]) == (7, ["veil"])


@pytest.mark.parametrize(
    ("command", "given"),
    [
        ("generate --pairs -", "desk dice"),
        ("generate --pairs - --par 9", "desk dice"),
        ("generate --pairs - --unique", "duck disk"),
        ("audit -", '{"from": "duck", "to": "dice", "par": 9}'),
        ("audit -", '{"from": "duck", "to": "dice", "rungs": ["duck", "z...", "dice"]}'),
        ("print -", '{"from": "duck", "to": "dice"}'),
        ("hint duck dice --level 3 --json", ""),
        ("solve duck dicx", ""),
        ("solve duck zzzz --allow-unlisted-end", ""),
        ("solve duck zzzz --trace --algorithm level --allow-unlisted-end", ""),
    ],
)
@pytest.mark.parametrize("grades", [[], ["--common", "builtin:english"]])
def test_no_message_spells_out_the_word(run, saved, command, given, grades):
    words = ["--words", saved("desk\nduck\ndick\ndusk\ndisk\ndice\n"), *grades]
    done = run(*command.split(), *words, stdin=given)
    said = words_in(done.out + done.err)
    assert len(said) > 5
    assert "dick" not in said
    assert grades or "offensive" not in said


def test_an_exact_answer_marks_the_word(run, saved):
    assert "\nbutt  (offensive)\n" in run("neighbors", "bust").out
    assert run.json("neighbors", "bust")["offensive"] == ["butt"]
    distances = ["distances", "bust", "--words", saved("butt\n"), "--common", "builtin:english"]
    assert "\nbutt!,1" in run.on_terminal(*distances)
    assert "\nbutt,1\n" in run(*distances).out


def test_hunspell_grades_what_it_would_not_suggest(run, saved):
    saved("SET UTF-8\nNOSUGGEST !\n", "x.aff")
    path = saved("3\ncat\ncot/S!\ndot\n", "x.dic")
    assert run.json("solve", "cat", "dot", "--words", path)["offensive"] == ["cot"]
    assert run("solve", "cat", "dot", "--words", path, "--only", "clean").returncode == 1
    assert run.json("solve", "cat", "cot", "--common", path)["offensive"] == ["cot"]
    assert run.json("hint", "cat", "dot", "--words", path)["next"] == []


def test_random_leetcode_cases_spell_nothing_rude(run):
    words = words_in(run("leetcode", "--random", 200).out)
    assert len(words) > 50_000
    assert HURTFUL.isdisjoint(words)
