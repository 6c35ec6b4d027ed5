"""Words by sound: the built-in table, --taught, and a user's pronouncing dictionary."""

import collections
import csv
import json
import random
import re
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "data"


def table(name):
    return list(csv.reader((DATA / name).read_text(encoding="utf-8").splitlines(), delimiter="\t"))


SPELLINGS = {name: (sound, stage) for name, sound, stage, *_ in table("spellings.tsv")[1:]}
SPLITS = {word: tuple(names.split()) for word, _, names in table("sounds.tsv") if names}
SOUNDS = ["--letters", "sounds"]


def written(word):
    return [name.partition(":")[0] for name in SPLITS[word]]


def spelled(split):
    return re.sub(r"_e-([a-z]+)", r"\1e", split).replace("-", "")


def is_step(a, b):
    if len(SPLITS[a]) != len(SPLITS[b]):
        return False
    changed = [(x, y) for x, y in zip(SPLITS[a], SPLITS[b], strict=True) if x != y]
    return len(changed) == 1 and SPELLINGS[changed[0][0]][0] != SPELLINGS[changed[0][1]][0]


def test_the_spellings_of_each_word_spell_it(run):
    words = run.json("words", *SOUNDS)["words"]
    assert [each["word"] for each in words] == sorted(SPLITS)
    for each in words:
        assert each["letters"] == written(each["word"])
        assert each["common"]
        assert spelled("-".join(each["letters"])) == each["word"]


def test_words_are_split_as_a_class_would():
    splits = "sh-i-p n-igh-t c-a_e-p b-o-x qu-ee-n th-i-nk d-o-g c-ar f-ire w-a-sh l-i-tt-le "
    splits += "n-a_e-p y-a-k-s p-r-a-m oi-nk j-u-m-p-ed h-ou-se r-a-bb-i-t"
    for split in splits.split():
        assert "-".join(written(spelled(split))) == split


def test_an_ending_is_never_voiced_after_a_voiceless_sound():
    ends = {word: [SPELLINGS[name][0] for name in split[-2:]] for word, split in SPLITS.items()}
    voiceless = {"p", "t", "k", "f", "nk", "th", "ch", "sh"}
    assert [word for word, end in ends.items() if end[0] in voiceless and end[-1] in "zd"] == []


def test_each_example_shows_its_spelling_and_words_of_two_readings_are_out():
    assert [
        name for name in SPELLINGS if ":" in name and name not in SPLITS[name.split(":")[1]]
    ] == []
    assert {"read", "wind", "live", "bow", "tear", "one"}.isdisjoint(SPLITS)


def test_the_graph_is_what_comparing_every_pair_gives(run):
    words = [word for word in SPLITS if len(SPLITS[word]) == 2]
    expected = {a: sorted(b for b in words if is_step(a, b)) for a in words}
    lines = run("neighbors", "-", "--json", *SOUNDS, stdin="\n".join(words)).out.splitlines()
    assert {row["word"]: row["neighbors"] for row in map(json.loads, lines)} == expected
    linked = run.json("words", "--length", 2, *SOUNDS)["words"]
    assert {row["word"]: row["neighbors"] for row in linked} == {
        word: len(near) for word, near in expected.items()
    }
    assert "sea" not in expected["see"]


@pytest.mark.parametrize(
    ("ladder", "fault"),
    [
        ("see sea", "changes no sound"),
        ("cat kit", "changes one sound, but also respells another"),
        ("mint pint", "changes 2 sounds, not one"),
        ("cat cast", "changes the number of sounds"),
        ("wand wind", '"wind" is not among the words whose sounds are known'),
    ],
)
def test_a_bad_step_is_told_in_sounds(run, ladder, fault):
    done = run("check", *ladder.split(), *SOUNDS)
    assert (done.returncode, fault in done.out) == (1, True), done.out


def test_patterns_give_spellings_with_any_sound(run):
    assert run.json("fill", "cap", "?-a_e-?", "tape", *SOUNDS)["ladder"] == ["cap", "cape", "tape"]
    assert run.json("fill", "find", "m-i-?-?", "mild", *SOUNDS)["ladder"][1] == "mind"
    assert run.json("order", "ship", "ch?p", "chop", *SOUNDS)["ladders"] == [
        ["chop", "chip", "ship"]
    ]


def test_taught_keeps_the_words_made_of_those_spellings(run):
    chance = random.Random(1)
    for size in 8, 40, 120:
        names = ["a", "t", *chance.sample(sorted(SPELLINGS), size)]
        expected = sorted(word for word, split in SPLITS.items() if set(split) <= set(names))
        assert run("words", "--taught", ",".join(names)).out.split() == expected
    assert run("words", "--taught", "C, a-e, P").out == "ape\ncape\n"
    assert run("words", "--taught", "l,ow:blow").out == "low\n"


def test_a_stage_holds_those_before_it_as_the_manual_says(run):
    stages = collections.defaultdict(list)
    for name, (_, stage) in SPELLINGS.items():
        stages[stage].append(name)
    del stages["-"]
    manual = (DATA.parent / "docs/sounds.md").read_text(encoding="utf-8")
    known = set()
    for stage, names in stages.items():
        known |= set(names)
        expected = sorted(word for word, split in SPLITS.items() if set(split) <= known)
        assert run("words", "--taught", stage).out.split() == expected
        assert f"| `{stage}` | {', '.join(names)} |" in manual


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--taught s,shh", "did you mean sh?"),
        ("--taught ow:cat", "did you mean ow or ow:snow?"),
        ("--taught blends", "one of first-six, short-vowels"),
        ("--taught ,", "--taught is empty"),
        ("--taught s --letters french", "cannot be used with other --letters"),
        ("--letters sounds,ñ", "must stand alone"),
    ],
)
def test_what_is_not_known_is_refused(run, options, said):
    assert said in run.refusal("words", *options.split())


def test_a_plain_list_borrows_the_sounds_and_says_what_it_loses(run, saved):
    done = run("words", "--words", saved("Ship\nchip\nzorb\n"), *SOUNDS)
    assert done.out == "chip\nship\n"
    assert 'left out 1 word whose English sounds are not known, such as "zorb"' in done.err


SAID = [
    ("sip", "s I p"),
    ("ship", "S I p"),
    ("seep", "s i p"),
    ("sheep", "S i p"),
    ("sips", "s I p s"),
]


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", "{} {}\n"),
        (";;; made by hand\n", "{}  {}\r\n"),
        ("\ufeffword\tpronunciation\n", "{}\t{}\n"),
        ("Word,Sounds\r\n", '"{}","{}"\r\n'),
        ("", "{};{} # a remark\n"),
        ("", "{}\t/{}/\n"),
        ("word\tipa\tcount\n", "{}\t{}\t12\n"),
        ("", "{}\t0.5\t{}\n"),
        ("", "{} 1.0 {}\n"),
    ],
)
def test_a_pronouncing_dictionary_is_read_however_it_is_saved(run, saved, head, row):
    words = ["--words", saved(head + "".join(row.format(*entry) for entry in SAID))]
    done = run("neighbors", "sip", "S i p", *words, *SOUNDS)
    assert done.out == "sip: seep, ship\nsheep: seep, ship\n"
    done = run("words", *words)
    assert done.out.split() == sorted(word for word, _ in SAID)
    assert "--letters sounds" in done.err


@pytest.mark.parametrize(
    "text",
    [
        "the I a to go no\n",
        "the to I no go\nshe he we me be\n",
        "the of to a\nand in is it\nyou he on as\nwas at be or\n",
        "word\tfrequency\tzipf\ncat\t60.3\t4.8\ncot\t2.1\t3.3\ncut\t170.5\t5.2\n",
        "word\tpos\tlevel\ncat\tn\tA1\ncot\tn\tB2\ncut\tv\tA2\n",
        "cat 12k 3%\ncot 1k 1%\n",
        "cat - a pet\ncot - a bed\n",
        "a b c\nd e f\n",
    ],
)
def test_other_lists_are_not_taken_for_sounds(run, saved, text):
    assert "pronouncing" not in run("words", "--words", saved(text)).err


def test_short_words_and_phrases_keep_their_own_sounds(run, saved):
    said = saved("chat,ʃ a\nrat,ʁ a\neau,o\nchaud,ʃ o\nà qui,a k i\n妈,m a1\n")
    done = run("words", "--words", said, *SOUNDS)
    assert done.out.splitlines() == ["chat", "chaud", "eau", "rat", "à qui", "妈"]
    unspaced = ["--words", saved("ship\t/ʃɪp/\ncat\t/kæt/\n"), "--input-format", "sounds"]
    assert "put spaces between" in run.refusal("words", *unspaced)


def test_a_hurtful_word_passes_neither_as_a_possessive_nor_as_its_homophone(run, saved):
    said = saved("sits S IH T S\nshit's SH IH T S\nbits B IH T S\nshitz SH IH T S\nsit S IH T\n")
    spelled_out = saved("sit's\nshit's\nbit's\n", "own.txt")
    for options in (
        ["sits", "--words", said, *SOUNDS],
        ["sit's", "--words", spelled_out, "--moves", "substitute,insert-delete", "--length", "5-6"],
    ):
        statuses = [run("generate", "--chain", 1, "--count", n, "--from", *options) for n in (1, 2)]
        assert [done.returncode for done in statuses] == [0, 1]


def test_the_daily_puzzle_follows_the_rules(run):
    for day in range(1, 8):
        assert "change one sound" in run("play", "--date", f"2027-01-0{day}", *SOUNDS).out


def test_second_readings_are_kept_and_homophones_are_one_word(run, saved):
    said = saved("read R EH D\nread(2) R IY D\nknead N IY D\nneed N IY D\nbed B EH D\nbed B EH D\n")
    done = run("neighbors", "knead", "bed", "--words", said, *SOUNDS)
    assert done.out == "knead: read(2)\nbed: read\n"


def test_a_pack_carries_a_users_sounds_to_the_sheet(run, saved):
    said = ["--words", saved("".join(f"{word} {sounds}\n" for word, sounds in SAID)), *SOUNDS]
    ends = ["--from", "sip", "--to", "seep", "--chain", 3]
    pack = run("generate", *ends, "--style", "changes", "--format", "csv", *said).out
    assert run.json("audit", "-", *said, stdin=pack)["problems"] == []
    for options in said, []:
        sheet = run("print", "-", *options, stdin=pack).out
        assert "Change /s/ to /S/: ship.<br>\nChange /I/ to /i/: sheep." in sheet
    revealed = run("generate", *ends, "--style", "reveal", *said).out
    assert run.json("audit", "-", *said, stdin=revealed)["problems"] == []
    assert run.json("order", "sip", "S-?-p", "sheep", *said)["ladders"] == [
        ["sheep", "ship", "sip"]
    ]


def test_words_tell_their_frequency(run, saved):
    words = run("words", "--json", "--words", saved("cat 900\ncot 0.25\ncut 1.5e-6\n")).out
    assert re.findall(r'"frequency": ([^}]*)', words) == ["900", "0.25", "0.0000015"]
