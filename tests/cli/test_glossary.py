"""The built-in clues and themes, and the taste that they lend to generate."""

import json
import re
from collections import Counter

from english import DATA, FLAVOURS, UNFIT

CLUES = dict(line.split("\t") for line in (DATA / "clues.tsv").read_text().splitlines())
THEMES = dict(line.split("\t") for line in (DATA / "themes.tsv").read_text().splitlines())
ENDINGS = {"s": "", "es": "", "ies": "y", "ied": "y", "ly": ""}
ENDINGS |= dict.fromkeys(["ed", "ing", "er", "est", "y", "en"], "e")


def pack(run, *options):
    done = run("generate", *options)
    assert done.returncode == 0, done.err
    return list(map(json.loads, done.out.splitlines()))


def stems(word):
    yield word
    for ending, restored in ENDINGS.items():
        base = word.removesuffix(ending)
        undoubled = re.sub(r"(.)\1$", r"\1", base)
        if base != word:
            yield from CLUES.keys() & {base, base + restored, undoubled}


def test_every_short_common_word_has_a_fit_clue(run):
    words = run.json("words")["words"]
    clues = {each["word"]: each["clue"] for each in words if each["clue"]}
    assert list(clues) == [w["word"] for w in words if w["common"] and 3 <= len(w["word"]) <= 5]
    assert clues == CLUES
    assert [word for word in clues if FLAVOURS[word] == "-"] == []
    assert [clue for clue, count in Counter(clues.values()).items() if count > 1] == []
    for word, clue in clues.items():
        assert re.fullmatch(r"""[A-Z0-9_"][\w ,'"!?:.-]{1,43}(?<![. ])""", clue), word
        parts = re.findall("[a-z]+", clue.lower())
        assert word not in clue.lower()
        assert UNFIT.isdisjoint(parts) or word in UNFIT, word
        own = tuple(stems(word))
        assert not any(part.startswith(own) or part.endswith(own) for part in parts), word


def test_another_list_has_clues_only_when_it_is_english(run, saved):
    words = ["words", "--words", saved("pain\n")]
    assert run.json(*words)["words"][0]["clue"] is None
    assert run.json(*words, "--common", "builtin:english")["words"][0]["clue"]


def test_every_theme_has_a_week_of_puzzles(run):
    assert len(THEMES) >= 60
    assert {"winter", "kitchen", "animals", "opposites"} <= THEMES.keys()
    for name, items in THEMES.items():
        words = set(re.split("[ -]", items))
        assert words <= CLUES.keys() - UNFIT, name
        week = pack(run, "--theme", f"builtin:{name}", "--count", 7, "--par", "3-8", "--reuse-ends")
        assert all(p["theme"] == name and {p["from"], p["to"]} <= words for p in week)
    listed = run("words", "--words", "builtin:winter").out.split()
    assert listed == sorted(THEMES["winter"].split())


def test_the_themes_last_two_years(run):
    options = ["--theme", "builtin:themes", "--count", 730, "--reuse-ends"]
    puzzles = pack(run, *options)
    assert len({frozenset((p["from"], p["to"])) for p in puzzles}) == 730
    assert {p["theme"] for p in puzzles} == THEMES.keys()
    assert run.json("audit", "-", stdin=run("generate", *options).out)["problems"] == []


def test_ends_are_vivid_and_need_a_detour(run):
    puzzles = pack(run, "--count", 100)
    assert {FLAVOURS[p[end]] for p in puzzles for end in ("from", "to")} <= set("VP")
    direct = [p for p in puzzles if sum(map(str.__ne__, p["from"], p["to"])) == p["par"]]
    assert len(direct) <= 5
