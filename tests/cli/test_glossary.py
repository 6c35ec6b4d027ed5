"""The built-in clues and themes, and the taste that they lend to generate."""

import json
import re
from collections import Counter

from english import CLUES, FLAVOURS, THEMES, UNFIT, WEAK

ENDINGS = {"s": "", "es": "", "ies": "y", "ied": "y", "ly": ""}
ENDINGS |= dict.fromkeys(["ed", "ing", "er", "est", "y", "en"], "e")
BRITISH = re.compile(
    r"(?i)\b(\w*(col|fav|flav|harb|hon|hum|lab|neighb|arm|od|vap|behavi)our\w*|grey|cosy|tyres?|"
    r"\w*(cent|met|lit|theat|fib)res?|maths|lorry|petrol|mould\w*|plough\w*|pyjamas|jewellery)\b"
)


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


def test_every_word_that_can_stand_in_a_short_puzzle_has_a_clue(run):
    words = [
        each for length in (3, 4, 5, 6) for each in run.json("words", "--length", length)["words"]
    ]
    common = {each["word"] for each in words if each["common"]}
    six = {word for word in common - UNFIT if len(word) == 6}
    patterns = Counter((at, word[:at], word[at + 1 :]) for word in six for at in range(6))
    joined = {w for w in six if any(patterns[at, w[:at], w[at + 1 :]] > 1 for at in range(6))}
    assert list(CLUES) == sorted({word for word in common if len(word) < 6} | joined)
    first = {word: next(iter(clues)) for word, clues in CLUES.items()}
    assert {each["word"]: each["clue"] for each in words if each["clue"]} == first
    assert [word for word in CLUES if len(word) < 6 and FLAVOURS[word] == "-"] == []


def test_every_clue_is_fit():
    uses = Counter(clue for clues in CLUES.values() for clue in clues)
    assert [clue for clue, count in uses.items() if count > 1] == []
    for word, clues in CLUES.items():
        own = tuple(stems(word))
        themes = [theme for some in clues.values() for theme in some]
        assert len(themes) == len(set(themes))
        assert all(word in re.split("[ -]", THEMES[theme]) for theme in themes), word
        for clue in clues:
            assert re.fullmatch(r"""[A-Z0-9_"][\w ,'"!?:.-]{1,43}(?<![. ])""", clue), word
            parts = re.findall("[a-z]+", clue.lower())
            assert word not in clue.lower()
            assert UNFIT.isdisjoint(parts) or word in UNFIT, word
            assert not any(part.startswith(own) or part.endswith(own) for part in parts), word
            assert not BRITISH.search(clue) or "Brit" in clue, word


def test_another_list_has_clues_only_when_it_is_english(run, saved):
    words = ["words", "--words", saved("pain\n")]
    assert run.json(*words)["words"][0]["clue"] is None
    assert run.json(*words, "--common", "builtin:english")["words"][0]["clue"]


def test_every_theme_has_a_week_of_puzzles(run):
    assert len(THEMES) >= 60
    assert {"winter", "kitchen", "animals", "opposites"} <= THEMES.keys()
    for name, items in THEMES.items():
        words = set(re.split("[ -]", items))
        assert words <= CLUES.keys() - UNFIT - WEAK, name
        week = pack(run, "--theme", f"builtin:{name}", "--count", 7, "--par", "3-8", "--reuse-ends")
        assert all(p["theme"] == name and {p["from"], p["to"]} <= words for p in week)
    listed = run("words", "--words", "builtin:winter").out.split()
    assert listed == sorted(set(re.split("[ -]", THEMES["winter"])))


def test_every_pair_of_a_theme_can_be_set_with_clues(run):
    pairs = {
        frozenset(item.split("-"))
        for items in THEMES.values()
        for item in items.split()
        if "-" in item
    }
    puzzles = pack(run, "--pairs", "builtin:themes", "--style", "clued", "--par", "3-10")
    assert {frozenset((p["from"], p["to"])) for p in puzzles} == pairs
    assert len(pairs) >= 1000
    assert WEAK.isdisjoint(word for p in puzzles for word in p["solution"])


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
