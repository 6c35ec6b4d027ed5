"""The module against the command line, which the C++ tests hold to brute force."""

import dataclasses
import io
import json
import os
import random
import subprocess

import pytest

import wordladder


def printed(*arguments):
    command = [os.environ["WORDLADDER"], *map(str, arguments)]
    done = subprocess.run(command, capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout.decode()


@pytest.mark.parametrize("moves", ["substitute", "anagram,substitute,swap", "insert-delete,swap"])
@pytest.mark.parametrize("letters", ["abcd", "ßςİ👍🏽é"])
def test_every_command(tmp_path, moves, letters):
    chance = random.Random(moves + letters)
    alphabet = wordladder.letters(letters)
    words = ["".join(chance.choices(alphabet, k=chance.choice([3, 4, 4]))) for _ in range(200)]
    path, never = tmp_path / "words.json", tmp_path / "never.json"
    path.write_text(json.dumps(words))
    never.write_text(json.dumps(words[:20]))
    options = ["--words", path, "--moves", moves, "--never", never]
    dictionary = wordladder.Dictionary(iter(words), moves=moves, never=words[:20])

    def asked(*arguments):
        return json.loads(printed(*arguments, *options, "--json"))

    pairs = [(chance.choice(words).upper(), chance.choice(words)) for _ in range(8)]
    for (a, b), bulk in zip(pairs, dictionary.solutions(pairs), strict=True):
        expected = asked("solve", a, b, "--all", "--trace")
        solution = dictionary.solve(a, b, trace=True)
        assert solution.ladder == bulk.ladder == expected["ladder"]
        assert (solution.reason, solution.steps) == (expected.get("reason"), expected["steps"])
        assert solution.trace.visited == expected["visited"]
        assert dictionary.length(a, b) == dictionary.lengths([(a, b)])[0] == expected["length"]
        assert dictionary.count(a, b) == int(expected["count"])
        assert list(dictionary.ladders(a, b)) == expected["ladders"]
        drawn = asked("solve", a, b, "--sample", 3, "--seed", 7)["ladders"]
        assert list(dictionary.sample(a, b, 3, seed=7)) == drawn
        assert dictionary.cheapest(a, b).cost == asked("solve", a, b, "--cost", "uncommon")["cost"]
        assert dictionary.dot(a, b) == printed("solve", a, b, "--format", "dot", *options)
        assert dictionary.neighbors(a) == asked("neighbors", a)["neighbors"]
        assert dictionary.distances(a) == asked("distances", a)["steps"]
        assert dictionary.hint(a, b).next == asked("hint", a, b)["next"]
        assert dictionary.check([a, b]).par == asked("check", a, b)["par"]
        if moves == "substitute":
            assert wordladder.ladder_length(a, b, words) == expected["length"]

    rungs = ["????", "?" + alphabet[0] + "??", dictionary.words(4)[0]]
    expected = asked("fill", *rungs, "--all")
    assert dictionary.fill(rungs).ladder == expected["ladder"]
    assert list(dictionary.fill_all(rungs)) == expected["ladders"]

    expected = asked("stats", "--longest", "--histogram")
    assert dataclasses.asdict(dictionary.stats()).items() <= expected.items()
    assert dictionary.longest_ladder() == expected["longest"]
    assert dictionary.histogram() == {int(k): v for k, v in expected["histogram"].items()}
    text = io.StringIO()
    dictionary.export(text, "graphml")
    assert text.getvalue() == printed("export", "--format", "graphml", *options)


@pytest.mark.parametrize("form", ["jsonl", "csv", "html"])
def test_the_same_seed_gives_the_same_pack(english, form):
    puzzles = english.generate(30, par=(5, 7), seed=2**63, unique=True, start_date="2027-01-01")
    options = f"--count 30 --par 5-7 --seed {2**63} --unique --start-date 2027-01-01"
    expected = printed("generate", *options.split(), "--format", form)
    assert wordladder.format_pack(puzzles, form) == expected
