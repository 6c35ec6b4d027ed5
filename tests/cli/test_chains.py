"""Chains and a class's words, from the request to the sheet."""

import itertools
import json
import re

import pytest
from test_sounds import DATA, SPLITS, is_step

YOUNG = set(re.findall(r"(?m)^(\w+)\tY", (DATA / "sounds.tsv").read_text(encoding="utf-8")))


def made(run, options, **more):
    done = run("generate", *options.split(), **more)
    assert done.returncode == 0, done.err
    assert run.json("audit", "-", stdin=done.out)["problems"] == []
    return list(map(json.loads, done.out.splitlines()))


def text_of(sheet):
    return re.sub(r"<[^>]*>", "", sheet.partition("<body")[2])


def test_chains_by_sound_are_easy_and_varied(run):
    chains = made(run, "--chain 8-12 --letters sounds --count 100")
    assert {chain["steps"] for chain in chains} == {8, 9, 10, 11, 12}
    for chain in chains:
        words = chain["solution"]
        assert len(set(words)) == chain["steps"] + 1
        assert all(itertools.starmap(is_step, itertools.pairwise(words)))
        places = [
            [x != y for x, y in zip(SPLITS[a], SPLITS[b], strict=True)]
            for a, b in itertools.pairwise(words)
        ]
        assert all(a != b for a, b in itertools.pairwise(places))
    words = [word for chain in chains for word in chain["solution"]]
    assert sum(word in YOUNG for word in words) > 0.98 * len(words)
    assert sum(word.endswith("s") and word[:-1] in SPLITS for word in words) < 0.03 * len(words)


@pytest.mark.parametrize(
    ("focus", "names"),
    [("sh,ch", "sh ch"), ("double-letters", "ck ff ll ss zz bb dd gg mm nn pp rr tt")],
)
def test_half_of_each_chain_is_in_focus(run, focus, names):
    for chain in made(run, f"--chain 8-9 --taught digraphs --focus {focus} --count 20"):
        held = [not set(SPLITS[word]).isdisjoint(names.split()) for word in chain["solution"]]
        assert 2 * sum(held) >= len(held)
        assert (chain["taught"], chain["letters"]) == ("digraphs", "sounds")


@pytest.mark.parametrize("style", ["plain", "reveal", "clued", "scramble", "changes"])
@pytest.mark.parametrize(
    "rules", ["--length 3", "--letters sounds --moves substitute,insert-delete"]
)
def test_every_style_survives_a_spreadsheet_and_can_be_played(run, saved, style, rules):
    chains = made(run, f"--chain 6 --count 3 --style {style} {rules}")
    pack = "".join(json.dumps(chain) + "\n" for chain in chains)
    table = saved(run("print", "-", "--format", "csv", stdin=pack).out, "pack.csv")
    sheet = run("print", table)
    assert (sheet.out, sheet.err) == (run("print", "-", stdin=pack).out, "")
    assert not re.search("shortest|one of", text_of(sheet.out))
    words = "".join(word + "\n" for chain in chains for word in chain["solution"][1:])
    assert run("play", table, stdin=words).returncode == 0


def test_ends_come_from_a_theme_an_anchor_or_pairs(run):
    animals = set(run("words", "--words", "builtin:animals").out.split())
    for chain in made(run, "--chain 6-8 --theme builtin:animals --count 5"):
        assert ({chain["from"], chain["to"]} <= animals, chain["theme"]) == (True, "animals")
    assert [chain["to"] for chain in made(run, "--chain 7 --to ship --count 3")] == ["ship"] * 3
    pairs = made(run, "--chain 3-9 --pairs -", stdin="love hate\ncat cot\n")
    assert [chain["steps"] for chain in pairs] == [4, 3]
    for ends in "--from wold", "--from wold --to warm":
        assert made(run, f"--chain 5 --only common {ends}")[0]["named"] == ["wold"]
    (own,) = made(run, "--pairs -", stdin="from,to,steps\ncat,dog,7\n")
    assert len(own["solution"]) == 8


def test_a_refusal_offers_only_what_would_work(run):
    def refusal(options):
        done = run("generate", *options.split())
        assert (done.returncode, done.out) == (1, "")
        return done.err

    both = refusal("--from love --to hate")
    assert "--chain 4" in both
    assert "--only common" in both
    assert made(run, "--from love --to hate --only common")[0]["par"] == 4
    narrow = refusal("--from love --to hate --par 3")
    assert ("--chain 4" in narrow, "--only" in narrow) == (True, False)
    assert "--chain 4" in refusal("--from love --to hate --chain 2-3")
    assert "--chain" not in refusal("--from ugly --to cute")
    assert "add to --taught" in refusal("--chain 40 --taught first-six")


@pytest.mark.parametrize(
    ("ladder", "rules", "told"),
    [
        (
            "shop ship chip chick",
            "--letters sounds",
            "middle sound|first sound|last sound|Change /o/ to /i/: ship."
            "|Change /sh/ to /ch/: chip.|Change /p/ to /k/, spelled ck: chick.",
        ),
        (
            "tot top stop stops tops",
            "--moves substitute,insert-delete",
            "Change the last letter|Add a letter at the start|Add a letter at the end"
            "|Take away the first letter|Change the last t to p: top.|Add s at the start: stop."
            "|Add s at the end: stops.|Take away the first s: tops.",
        ),
        (
            "sip slip",
            "--letters sounds --moves insert-delete",
            "Add a sound after the first one|Add /l/ after /s/: slip.",
        ),
        ("form from", "--moves swap", "Swap the second and third letters|Swap o and r: from."),
        ("stop pots", "--moves anagram", "Rearrange the letters|Rearrange the word: pots."),
    ],
)
def test_changes_are_told_on_the_sheet_and_in_the_script(run, saved, ladder, rules, told):
    words = ladder.split()
    own = saved(json.dumps({"from": words[0], "to": words[-1], "solution": words}))
    clues = saved("".join(f"{word}: <{len(word)}>\n" for word in words), "clues.txt")
    options = [*rules.split(), "--style", "changes", "--chain", "1-9", "--clues", clues]
    sheet = run("generate", "--pairs", own, *options, "--format", "html").out
    assert re.search(".*".join(map(re.escape, told.split("|"))), text_of(sheet), re.DOTALL)
    rows = re.findall(r'<div class="rung".*?</div>', sheet)
    by_sound = "sounds" in rules
    assert [row.count("<span>") for row in rows] == [
        len(SPLITS[word] if by_sound else word) for word in words
    ]
    assert all(row.count("<span></span>") == row.count("<span>") for row in rows[1:])
    assert f"&lt;{len(words[-1])}&gt;" in sheet


def test_changes_need_no_clue_but_must_match_the_solution(run, saved):
    words = ["--words", saved("zab\nzib\nzip\n")]
    clues = ["--clues", saved("zib: The middle one\n", "clues.txt")]
    options = ["--from", "zab", "--to", "zip", "--style", "changes", *clues, *words]
    table = run("generate", *options, "--format", "csv").out
    assert run.json("audit", "-", *words, stdin=table)["problems"] == []
    stale = run.json(
        "audit", "-", *words, stdin=table.replace("middle letter", "last letter"), status=1
    )
    assert [problem["kind"] for problem in stale["problems"]] == ["bad_rungs"]


def test_an_edited_rung_does_not_keep_the_old_words_clue(run):
    table = run(
        "generate", "--from", "cat", "--to", "dog", "--style", "clued", "--format", "csv"
    ).out
    clues = {row["word"]: row["clue"] for row in run.json("words", "--length", 3)["words"]}
    old, new = ("cog", "dot") if " cog " in table else ("dot", "cog")
    edited = table.replace(f" {old} ", f" {new} ")
    problems = run.json("audit", "-", stdin=edited, status=1)["problems"]
    assert [problem["kind"] for problem in problems] == ["bad_clues"]
    for command in "print - --format csv", "generate --pairs - --style clued":
        out = run(*command.split(), stdin=edited).out
        assert (clues[new] in out, clues[old] in out) == (True, False)


def test_practice_uses_what_it_can_and_names_the_rest(run, saved):
    week = saved(
        "Week 4:\n\n1. There\n2. would\n3. night\n4. first\n5. because\n6. zorb\n7. there\n"
    )
    done = run("generate", "--practice", week)
    used = {word for chain in made(run, f"--practice {week}") for word in chain["solution"]}
    assert {"there", "would", "night"} <= used
    assert 'not in the word list: "zorb"' in done.err
    assert 'could use "first" and "because"' in done.err
    assert 'would bring in "first"; give --moves substitute,insert-delete' in done.err
    wider = made(run, f"--practice {week} --moves substitute,insert-delete")
    assert any("first" in chain["solution"] for chain in wider)
    assert "--count leaves out" in run("generate", "--practice", week, "--count", 1).err
    assert "fewer steps than --chain" in run("generate", "--practice", week, "--chain", 30).err
    more = made(run, f"--practice {week} --count 6")
    assert [not {"there", "would", "night"}.isdisjoint(c["solution"]) for c in more] == [True] * 6
    assert run("generate", "--practice", saved("because\n")).returncode == 1


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--chain 5 --par 3", "--par --chain"),
        ("--chain 5 --unique", "--chain --unique"),
        ("--chain 101", "--chain 100"),
        ("--chain 5-3", "--chain"),
        ("--chain 2 --style scramble", "--chain scramble"),
        ("--focus sh --letters sounds", "--focus --chain"),
        ("--focus sh --chain 5", "--focus sounds"),
        ("--focus shh --chain 5 --letters sounds", "--focus shh"),
        ("--focus sh --chain 5 --taught alphabet", "--focus --taught"),
        ("--practice builtin:winter --from cat", "--practice --from"),
    ],
)
def test_options_that_cannot_work_are_refused_by_name(run, options, named):
    said = run.refusal("generate", *options.split())
    assert [name for name in named.split() if name not in said] == []
