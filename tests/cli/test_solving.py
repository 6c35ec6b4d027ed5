"""The output of solve, leetcode, fill, neighbors and distances."""

import csv
import io
import json
from string import ascii_lowercase
from unittest.mock import ANY

import pytest

BY_DOT = ["hit", "hot", "dot", "dog", "cog"]
BY_LOT = ["hit", "hot", "lot", "log", "cog"]
UNMARKED = {"uncommon": [], "offensive": []}
FOUND = {"from": "hit", "to": "cog", "length": 5, "steps": 4, "ladder": BY_DOT} | UNMARKED


@pytest.mark.parametrize("algorithm", ["bfs", "level", "bidirectional"])
def test_solve_and_its_trace(run, small, algorithm):
    assert run.json("solve", "HIT", "cog", *small, "--algorithm", algorithm) == FOUND
    traced = run.json("solve", "hit", "cog", *small, "--algorithm", algorithm, "--trace")
    assert traced["trace"][0] == {
        "side": "forward",
        "level": 0,
        "frontier": ["hit"],
        "visited": ANY,
    }
    assert 5 <= traced["visited"] <= 7


@pytest.mark.parametrize(
    ("end", "reason", "said"),
    [
        ("cogs", "different_lengths", "4"),
        ("cgo", "end_not_listed", "Did you mean cog"),
        ("zzz", "not_connected", "makes no other word"),
    ],
)
def test_no_ladder_is_an_answer(run, small, end, reason, said):
    none = {"from": "hit", "to": end, "length": 0, "steps": None, "ladder": [], "reason": reason}
    assert run.json("solve", "hit", end, *small, status=1) == none | UNMARKED
    assert said in run("solve", "hit", end, *small).out


def test_every_ladder(run, small):
    solve = ["solve", "hit", "cog", *small]
    assert run.json(*solve, "--count") == FOUND | {"count": "2"}
    assert run.json(*solve, "--all")["ladders"] == [BY_DOT, BY_LOT]
    assert run.json(*solve, "--all", "--offset", 1, "--limit", 5)["ladders"] == [BY_LOT]
    assert set(map(tuple, run.json(*solve, "--sample", 40)["ladders"])) == {(*BY_DOT,), (*BY_LOT,)}
    assert run.json(*solve, "--avoid", "dot")["ladder"] == BY_LOT
    assert run.json("fill", "hit", "???", "l..", "...", "cog", *small)["ladder"] == BY_LOT


def test_uncommon_words_are_avoided_then_marked(run, small, saved):
    solve = ["solve", "hit", "cog", *small, "--never", saved("dog\nhot\n")]
    assert run.json(*solve, "--cost", "uncommon") == FOUND | {
        "ladder": BY_LOT,
        "uncommon": ["hot"],
        "cost": 1,
    }
    assert "hot  (uncommon)\nlot\n" in run(*solve).out


def test_neighbors_and_distances(run, small, saved):
    neighbors = {"word": "hot", "neighbors": ["dot", "lot"]}
    assert run.json("neighbors", "hot", *small) == neighbors
    assert run("neighbors", "-", *small, stdin="hot\r\n\nZZZ\n").out == "hot: dot, lot\nzzz:\n"
    assert "standard input:2:" in run("neighbors", "-", *small, stdin=b"hot\n\xff\n").err
    steps = {"cog": 0, "dog": 1, "log": 1, "dot": 2, "lot": 2, "hot": 3}
    assert run.json("distances", "cog", *small) == {"word": "cog", "steps": steps}
    table = run("distances", "a1", "--words", saved('["a1", "=1", ",1"]')).out
    assert list(csv.reader(io.StringIO(table)))[1:] == [["a1", "0"], [",1", "1"], ["'=1", "1"]]


@pytest.mark.posix
def test_colour_is_for_terminals_that_want_it(run):
    assert "co\x1b[1;4;36mr\x1b[0md" in run.on_terminal("solve", "cold", "warm")
    assert "\x1b" not in run.on_terminal("solve", "cold", "warm", NO_COLOR="1")
    assert run("solve", "cold", "warm").out == "cold\ncord\ncard\nward\nwarm\n4 steps (length 5)\n"


FORMS = [
    'beginWord = "hit", endWord = "cog", wordList = [{}]',
    'Example 1:\n\nInput: beginWord = "hit", endWord = "cog", wordList = [{}]\nOutput: 9\n'
    'Explanation: The endWord "cog" is one of ["a"] -> "b".\n',
    'Input:\r\nbeginWord = "hit",\r\nendWord = "cog",\r\nwordList = [{}]\r\n\r\nOutput: 9',
    'beginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n[{}]\n',
    '输入：beginWord = "hit", endWord = "cog", wordList = [{}]\n输出：9\n解释："cog" 不在。',
    '示例 1：\n输入:\nbeginWord\u00a0= "hit"，\nendWord = "cog"，\nwordList = [{}]',
    '"hit"\n"cog"\n[{}]\n',
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("quotes", ['""', "“”", "''"])
@pytest.mark.parametrize(
    ("words", "length"), [("hot dot dog lot log cog", 5), ("hot dot dog lot log", 0), ("", 0)]
)
def test_leetcode_as_people_paste_it(run, form, quotes, words, length):
    first, *parts = form.format(",".join(f'"{word}"' for word in words.split())).split('"')
    text = first + "".join(quotes[index % 2] + part for index, part in enumerate(parts))
    done = run("leetcode", stdin=text)
    assert (done.returncode, done.out) == (0, f"{length}\n")


def test_leetcode_names_what_is_missing(run):
    assert "endWord" in run.refusal("leetcode", stdin='beginWord = "a", wordList = ["a"]')
    assert ":3:" in run.refusal("leetcode", stdin='"a"\n"b"\n["a", "b"')


CASES = '"hit"\n"cog"\n["hot","dot","dog","lot","log","cog"]\n"hit"\n"cog"\n["hot"]\n'


def test_leetcode_answers_every_case_of_each_problem(run):
    both = '[["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]]\n[]\n'
    for number, printed in (127, "5\n0\n"), (126, both), (433, "4\n-1\n"):
        assert run("leetcode", "--problem", number, stdin=CASES).out == printed
    genes = 'startGene = "AACCGGTT", endGene = "AACCGGTA", bank = ["AACCGGTA"]'
    assert run("leetcode", stdin=genes).out == "1\n"
    assert run("leetcode", stdin=CASES + "Output: []").out.startswith("[[")
    assert "126, 127 or 433" in run.refusal("leetcode", "--problem", 128, stdin=CASES)


def test_a_leetcode_trace_ends_with_the_ladder_or_the_reason_for_none(run):
    found = run("leetcode", "--trace", stdin='"hit" "hog" ["hot","hog"]').out
    assert "frontier" in found
    assert found.endswith("hit → hot → hog\n3\n")
    none = run("leetcode", "--trace", stdin='"hit" "cog" ["hot"]').out
    assert '"cog" is not in the word list' in none
    assert none.endswith("\n0\n")


def test_leetcode_reads_the_cases_that_it_makes(run):
    cases = run("leetcode", "--random", 24, "--seed", 5).out
    assert cases == run("leetcode", "--random", 24, "--seed", 5).out
    assert cases != run("leetcode", "--random", 24).out
    lines = list(map(json.loads, cases.splitlines()))
    expected = []
    for begin, end, words in zip(lines[::3], lines[1::3], lines[2::3], strict=True):
        unseen, level, length = set(words) - {begin}, {begin}, 1
        while level and end not in level:
            near = {
                w[:i] + c + w[i + 1 :]
                for w in level
                for i in range(len(w))
                for c in ascii_lowercase
            }
            level, unseen, length = near & unseen, unseen - near, length + 1
        expected.append(str(length if level else 0))
    assert run("leetcode", stdin=cases).out.split() == expected


def test_the_marked_letter_follows_the_letter_rules(run, saved):
    words = [
        "--words",
        saved("mare\nmère\npère\nwijn\nwin\ncheur\ncœur\n"),
        "--letters",
        "french,ij",
    ]
    for ends, marked in ("mare pere", "[p]ère"), ("win wijn", "w[ij]n"), ("cheur coeur", "c[œ]ur"):
        shown = run.on_terminal("solve", *ends.split(), *words)
        assert marked in shown.replace("\x1b[1;4;36m", "[").replace("\x1b[0m", "]")
