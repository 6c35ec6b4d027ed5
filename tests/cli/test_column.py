"""What an editor would send back: repeats, give-aways, weak words and loose ends."""

import json
import re
from itertools import combinations

import pytest
from english import CLUES, FLAVOURS, THEMES, WEAK
from test_glossary import pack

THEMED = ["--theme", "builtin:themes", "--style", "clued"]


def lines(puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def assert_fresh(puzzles):
    ladders = [set(puzzle["solution"]) for puzzle in puzzles]
    assert [a & b for a, b in combinations(ladders, 2) if len(a & b) >= 3] == []
    assert WEAK.isdisjoint(set().union(*ladders))
    assert [w for p in puzzles for w in p["solution"][1:-1] if FLAVOURS[w] in "RG"] == []
    clues = [clue for puzzle in puzzles for clue in puzzle.get("clues", [])]
    assert len(clues) == len(set(clues))
    for puzzle, words in zip(puzzles, ladders, strict=True):
        text = " ".join(puzzle.get("clues", [])).lower()
        assert words.isdisjoint(re.findall("[a-z]+", text)), puzzle


@pytest.mark.parametrize("seed", range(3))
def test_a_column_needs_no_editing(run, seed):
    puzzles = pack(run, *THEMED, "--count", 90, "--seed", seed)
    assert_fresh(puzzles)
    for puzzle in puzzles:
        assert "{from}-{to}".format_map(puzzle) in THEMES[puzzle["theme"]].split()
        for end in 0, -1:
            clues = CLUES[puzzle["solution"][end]]
            themed = [clue for clue, themes in clues.items() if puzzle["theme"] in themes]
            assert puzzle["clues"][end] == [*themed, *clues][0]
    assert run.json("audit", "-", stdin=lines(puzzles))["problems"] == []


def test_the_hardest_puzzles_do_not_all_cross_one_bridge(run):
    assert_fresh(pack(run, "--length", 5, "--par", "10-14", "--count", 25))


def test_a_pack_is_unlike_those_that_it_excludes(run, saved):
    book = []
    for pars in "3-4", "5-6", "7-10":
        earlier = ["--exclude", saved(lines(book))] if book else []
        book += pack(run, *THEMED, "--count", 34, "--par", pars, *earlier)
    assert_fresh(book)


def test_a_theme_goes_on_to_its_loose_words(run):
    puzzles = pack(run, "--theme", "builtin:winter", "--count", 40, "--reuse-ends")
    related = [p for p in puzzles if "{from}-{to}".format_map(p) in THEMES["winter"].split()]
    assert 5 < len(related) < 40


def test_a_theme_has_its_own_sense_of_a_word(run):
    row = "from,to,theme,style\nbug,fix,{},clued\n"
    themed, plain = (run("print", "-", stdin=row.format(name)).out for name in ("computers", ""))
    assert "Creepy-crawly" in plain
    assert "Creepy-crawly" not in themed


def test_own_clues_take_turns_and_give_nothing_away(run, saved):
    clues = saved("cot\tFor a cat\ncot\tSmall bed\ncot\tCamp bed\n", "clues.tsv")
    later = saved("cot\tNever used\n", "later.tsv")
    rows = "from,to,solution\ncat,cog,cat cot cog\ncut,dot,cut cot dot\ncat,hot,cat cot hot\n"
    table = run("print", "-", "--clues", clues, "--clues", later, "--format", "csv", stdin=rows).out
    assert re.findall(r"\| (.*?) \|", table) == ["Small bed", "For a cat", "Camp bed"]


def test_a_weak_rung_is_the_last_resort_of_own_ends(run, saved):
    assert {"snot", "glads", "non", "flack", "stank"} <= WEAK
    ends = ["--from", "knot", "--to", "spit", "--words"]
    assert pack(run, *ends, saved("knot snot spot spit"))[0]["solution"][1] == "snot"
    assert "snot" not in pack(run, *ends, saved("knot snot spot spit knit snit"))[0]["solution"]
    assert run("generate", "--par", 3, "--words", saved("knot snot spot spit")).returncode == 1


def test_reveal_always_gives_a_letter(run):
    puzzles = pack(run, "--style", "reveal", "--par", "2-3", "--count", 100)
    assert all(set("".join(puzzle["rungs"][1:-1])) != {"."} for puzzle in puzzles)
    assert run.json("audit", "-", stdin=lines(puzzles))["problems"] == []
    lone = next(puzzle for puzzle in puzzles if puzzle["count"] == "1")
    whole = run.json("audit", "-", stdin=lines([lone | {"rungs": lone["solution"]}]), status=1)
    assert "can be spared" in whole["problems"][0]["message"]


def test_a_ramp_without_dates_rises_throughout(run):
    for source in ["--count", 30], ["--pairs", "builtin:winter"]:
        plain, rising = pack(run, *source), pack(run, *source, "--ramp")
        assert rising == sorted(plain, key=lambda puzzle: puzzle["difficulty"]) != plain


def test_a_setters_clue_may_happen_to_be_another_words(run):
    assert "Unfriendly" in CLUES["cold"]
    row = {"from": "icy", "to": "ice", "solution": ["icy", "ice"], "clues": ["Unfriendly", "Hail"]}
    assert run.json("audit", "-", stdin=lines([row]))["problems"] == []
    kept = run("generate", "--pairs", "-", "--style", "clued", stdin=lines([row]))
    assert json.loads(kept.out)["clues"] == row["clues"]


def test_dots_are_no_clue(run):
    row = {"from": "cat", "to": "cot", "solution": ["cat", "cot"], "clues": ["…", "Bed"]}
    sheet = run("print", "-", stdin=lines([row])).out
    assert next(iter(CLUES["cat"])) in sheet
    assert "…" not in sheet
    rare = {"from": "cwm", "to": "cam", "solution": ["cwm", "cam"], "clues": ["..", "Lobe"]}
    assert '"cwm" has no clue' in run.refusal("print", "-", stdin=lines([rare]))
    table = run("print", "-", "--format", "csv", stdin=lines([rare]))
    assert ".. | Lobe" in table.out
    assert '"cwm" has only dots for a clue' in table.err


def test_a_hopeless_par_is_ruled_out_and_not_just_given_up(run):
    done = run("generate", "--par", 20, "--moves", "substitute,insert-delete")
    assert done.err.startswith("wordladder: found only 0 of 1 fair puzzle; ")
