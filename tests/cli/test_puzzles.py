"""The output of generate, audit, check and hint."""

import csv
import gzip
import io
import json

import pytest

WEEK = ["generate", "--count", 7, "--par", "4-5", "--start-date", "2027-12-28"]


def test_a_pack_in_each_format(run):
    puzzles = list(map(json.loads, run(*WEEK).out.splitlines()))
    assert " ".join(puzzles[0]) == "format from to moves par solution count difficulty date list"
    assert puzzles[-1]["date"] == "2028-01-03"
    rows = csv.DictReader(io.StringIO(run(*WEEK, "--format", "csv").out.lstrip("\ufeff")))
    assert [(r["from"], int(r["par"])) for r in rows] == [(p["from"], p["par"]) for p in puzzles]
    sheet = run(*WEEK, "--format", "html").out
    assert all(word in sheet for puzzle in puzzles for word in puzzle["solution"])


def test_only_the_seed_changes_a_pack(run):
    assert run(*WEEK, "--threads", 1).out == run(*WEEK, "--threads", 5).out
    assert run(*WEEK, "--seed", 1).out != run(*WEEK).out


def test_a_shortfall_prints_no_pack(run, small):
    done = run("generate", "--length", 3, "--par", 3, "--count", 2, *small)
    assert (done.returncode, done.out) == (1, "")
    assert "only 1 of 2" in done.err


def test_audit_notices_a_changed_list(run, saved):
    pack = run(*WEEK, "--unique").out
    assert run.json("audit", "-", stdin=pack) == {"puzzles": 7, "problems": []}
    rung = json.loads(pack.splitlines()[2])["solution"][1]
    found = run.json("audit", saved(pack + "{\n"), "--avoid", rung, status=1)["problems"]
    assert {(3, "bad_solution"), (8, "malformed")} <= {(p["line"], p["kind"]) for p in found}
    assert "format 2" in run.refusal("audit", saved('{"format": 2}'))


@pytest.mark.parametrize("words", [["hit", "hot", "dot"], ["hit -> hot → dot"], ["hit,hot, dot"]])
def test_check_takes_words_or_one_string(run, small, words):
    assert run.json("check", *words, *small) == {
        "valid": True,
        "steps": 2,
        "par": 2,
        "ladder": ["hit", "hot", "dot"],
        "problems": [],
        "valid_steps": 2,
        "steps_left": 0,
    }


def test_check_names_each_bad_step(run, small):
    found = run.json("check", "hot dog dig dog", *small, status=1)["problems"]
    kinds = [(1, "not_a_step"), (2, "unknown_word"), (3, "repeated_word")]
    assert [(problem["index"], problem["kind"]) for problem in found] == kinds


def test_hints_reveal_by_level(run, small):
    assert run.json("hint", "hot", "cog", *small, "--level", 3)["clue"] == 'Play "dot".'
    clues = [run("hint", "hot", "cog", *small, "--level", level).out for level in (1, 2, 3)]
    assert [clue.split(".")[1].strip() for clue in clues] == [
        "Change letter 1",
        'Change letter 1 to "d"',
        'Play "dot"',
    ]


def test_audit_reads_a_pack_gzipped_or_as_a_table(run, saved):
    words = ["--words", saved('["=a b", "=a c", "=d c", "ę,d c", "+d c", "+d e"]')]
    generate = ["generate", "--par", 2, "--count", 2, "--start-date", "2027-01-01", *words]
    table = run(*generate, "--format", "csv").out
    semicolons = io.StringIO()
    csv.writer(semicolons, delimiter=";").writerows(csv.reader(io.StringIO(table)))
    for pack in table, "My pack\n" + semicolons.getvalue(), gzip.compress(run(*generate).stdout):
        assert run.json("audit", saved(pack, "pack"), *words) == {"puzzles": 2, "problems": []}
    wrong = saved("from,to,par\ncold,warm,5\n\nhead,tail,five\n,tail,5\n", "pack")
    found = [
        (each["line"], each["kind"]) for each in run.json("audit", wrong, status=1)["problems"]
    ]
    assert found == [(2, "wrong_par"), (4, "malformed"), (5, "malformed")]


def test_a_pack_records_its_letter_rules(run, saved):
    words = ["--words", saved("wijn\nwin\npén\npin\n")]
    generate = ["generate", "--length", 3, "--par", 3, "--letters", "dutch", *words]
    assert run.json(*generate)["letters"] == "dutch"
    for form in "jsonl", "csv":
        pack = saved(run(*generate, "--format", form).stdout, "pack")
        assert run.json("audit", pack, *words) == {"puzzles": 1, "problems": []}
    assert "<span>w</span><span>ij</span><span>n</span>" in run(*generate, "--format", "html").out
    turkish = saved('{"from": "KIR", "to": "KİR", "par": 1, "letters": "turkish"}', "pack")
    assert run.json("audit", turkish, "--words", saved("kır\nkir\n"))["problems"] == []
