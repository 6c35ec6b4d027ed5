"""A setter's job: own ends, a calendar, styles, print, order, and grading an answer."""

import csv
import datetime
import gzip
import io
import json
from collections import Counter
from html.parser import HTMLParser
from itertools import pairwise

import pytest
from test_glossary import pack

LADDER = ["cold", "cord", "card", "ward", "warm"]
COLD = ["--from", "cold", "--to", "warm"]


def ends(puzzles):
    return [(puzzle["from"], puzzle["to"]) for puzzle in puzzles]


@pytest.mark.parametrize(
    "content",
    [
        "head tail\ncat dog\n",
        "# mine\r\nHEAD -> TAIL\r\n\r\ncat → dog",
        "note;to;from\nx;tail;head\n;dog;cat\n".encode("utf-16"),
        gzip.compress(b"head,tail\ncat,dog\n"),
        '# mine\n{"from": "head", "to": "tail"}\n{"from": "cat", "to": "dog"}\n',
    ],
)
def test_own_pairs_are_set_in_order(run, saved, content):
    assert ends(pack(run, "--pairs", saved(content))) == [("head", "tail"), ("cat", "dog")]


def test_a_pair_that_cannot_be_fair_is_explained(run, saved):
    pairs = ["--pairs", saved("cold warm\nlove hate\nugly cute\nwarm cold\nxold warm\nape man\n")]
    pairs += ["--never", saved("lave\nhave\nlate\n", "never.txt")]
    done = run("generate", *pairs)
    assert (done.returncode, done.out) == (1, "")
    for reason in [
        'list.txt:2: cannot set "love" to "hate": the best of its shortest ladders is love → ',
        'list.txt:3: cannot set "ugly" to "cute": no ladder joins them',
        'list.txt:4: cannot set "warm" to "cold": line 1 of ',
        'list.txt:5: cannot set "xold" to "warm": "xold" is not in the word list',
    ]:
        assert reason in done.err
    assert ends(pack(run, *pairs, "--count", 1)) == [("cold", "warm")]


def test_a_named_end_need_not_be_common(run):
    text = run("generate", "--from", "wold", "--count", 3).out
    assert [json.loads(line)["named"] for line in text.splitlines()] == [["wold"]] * 3
    assert run.json("audit", "-", stdin=text)["problems"] == []
    unnamed = text.replace('"named"', '"other"')
    assert run.json("audit", "-", stdin=unnamed, status=1)["problems"][0]["kind"] == "uncommon_word"
    assert ends(pack(run, "--from", "wold", "--to", "tall", "--only", "common")) == [
        ("wold", "tall")
    ]


@pytest.mark.parametrize(
    "content",
    [
        "cold\nwarm\nxyzzy\n",
        "word,level\ncold,easy\nwarm,easy\nxyzzy,hard\n",
        "word,count\nCold,9\nwarm,3\nxyzzy,1\n",
        '["cold", "warm", "xyzzy"]',
        "cold: chilly\nwarm: toasty\nxyzzy: magic\n",
    ],
)
def test_a_theme_of_words_is_named_for_its_file(run, saved, content):
    done = run("generate", "--theme", saved(content, "Weather.txt"))
    puzzle = json.loads(done.out)
    assert (puzzle["theme"], {puzzle["from"], puzzle["to"]}) == ("Weather", {"cold", "warm"})
    assert 'left out what is not in the word list: "xyzzy"' in done.err


def test_a_theme_of_pairs_keeps_them_together(run, saved):
    theme = ["--theme", saved("warm cold\nhead tail\nugly cute\n"), "--reuse-ends"]
    assert sorted(ends(pack(run, *theme, "--count", 2))) == [("head", "tail"), ("warm", "cold")]
    done = run("generate", *theme, "--count", 3)
    assert done.returncode == 1
    assert 'list.txt:3: cannot set "ugly"' in done.err


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_next_month_repeats_no_end(run, saved, form):
    month = ["--count", 31, "--length", "3-5", "--style", "clued"]
    first = pack(run, *month)
    second = pack(run, *month, "--exclude", saved(run("generate", *month, "--format", form).out))
    assert len({end for pair in ends(first + second) for end in pair}) == 124
    for spread in Counter(len(p["from"]) for p in first), Counter(p["par"] for p in first):
        assert sorted(spread.values()) == [10, 10, 11]


def test_ten_thousand_distinct_puzzles(run):
    assert len(set(map(frozenset, ends(pack(run, "--count", 10000, "--reuse-ends"))))) == 10000


def test_each_week_grows_harder(run):
    puzzles = pack(run, "--count", 40, "--start-date", "2027-01-01", "--ramp")
    for today, tomorrow in pairwise(puzzles):
        is_sunday = datetime.date.fromisoformat(today["date"]).isoweekday() == 7
        assert (today["difficulty"] > tomorrow["difficulty"]) == is_sunday


@pytest.mark.parametrize(
    "content",
    [
        "cold\tBrr, très froid\nwarm\tSnug\n",
        '\ufeffWord,Clue\r\nCold,"Brr, très froid"\r\nwarm,Snug\r\n',
        'clue;level;word\n"Brr,\ntrès froid";1;cold\nSnug;2;warm\n'.encode("utf-16"),
        'My clues for May\n\nword,clue\ncold,"Brr, très froid"\nwarm,Snug\n',
        'Week 3 clues\nwarm up,Get ready\ncold,"Brr, très froid"\nwarm,Snug\n',
        '"Brr, très froid",cold\nSnug,warm\n',
        "Brr, très froid: cold\nSnug - warm\n",
        "My clues\n1. cold -> Brr,\n   très froid\n2. warm = Snug\n",
        '{"cold": "Brr, très froid", "warm": "Snug"}',
        '{"title": "May", "clues": [["cold", "Brr, très froid"], ["warm", "Snug"]]}',
        "# mine\ncold: Brr, très froid\nwarm - Snug\n",
    ],
)
def test_own_clues_come_first(run, saved, content):
    (puzzle,) = pack(run, *COLD, "--style", "clued", "--clues", saved(content))
    (plain,) = pack(run, *COLD, "--style", "clued")
    assert puzzle["clues"] == ["Brr, très froid", *plain["clues"][1:-1], "Snug"]


def test_clues_are_not_misread(run, saved):
    clued = ["generate", *COLD, "--style", "clued", "--clues"]
    unquoted = run(*clued, saved("warm,Snug\ncold,Brr, icy\n"))
    assert "list.txt:2: skipped this line: this row has 3 cells" in unquoted.err
    assert ("Snug" in unquoted.out, "Brr" in unquoted.out) == (True, False)
    assert "list.txt:1: " in run.refusal(*clued, saved("cold\t\x1b[31mIcy\n"))
    latin = saved("warm\tSnug\ncold\tGelé\n".encode("latin-1"))
    assert "list.txt:2: " in run.refusal(*clued, latin)
    assert "Gelé" in run(*clued, latin, "--encoding", "latin1").out


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        ({"rungs": ["cold", "....", "....", "....", "warm"]}, "bad_rungs"),
        ({"rungs": LADDER}, "bad_rungs"),
        ({"rungs": ["cold", "x...", "....", "....", "warm"]}, "bad_rungs"),
        ({"rungs": ["cold", "warm"]}, "bad_rungs"),
        ({"clues": ["a", "b"]}, "bad_clues"),
        ({"clues": ["a", "b", " ", "d", "e"]}, "bad_clues"),
        ({"clues": "a"}, "malformed"),
        ({"scrambled": LADDER[1:-1]}, "bad_scramble"),
        ({"scrambled": ["word", "cord", "ward"]}, "bad_scramble"),
    ],
)
def test_audit_checks_the_keys_of_a_style(run, keys, kind):
    line = json.dumps({"from": "cold", "to": "warm", "solution": LADDER} | keys)
    assert [p["kind"] for p in run.json("audit", "-", stdin=line, status=1)["problems"]] == [kind]


class Sheet(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize("style", ["plain", "reveal", "clued", "scramble"])
def test_print_gives_what_generate_does(run, style):
    options = ["generate", "--theme", "builtin:sea", "--count", 3, "--style", style, "--format"]
    for form in "html", "csv":
        for stored in "jsonl", "csv":
            printed = run("print", "-", "--format", form, stdin=run(*options, stored).out)
            assert printed.out == run(*options, form).out


def test_a_setters_text_stays_text(run):
    texts = [f'=<script>"{number}" | &' for number in range(10)]
    line = {"from": "cold", "to": "warm", "solution": LADDER, "clues": texts[:5], "theme": texts[5]}
    flags = ["--title", "--rules", "--name-label", "--key-label"]
    options = [item for pair in zip(flags, texts[6:], strict=True) for item in pair]
    sheet = Sheet(run("print", "-", *options, stdin=json.dumps(line)).out)
    assert "script" not in sheet.tags
    assert set(texts) <= set(sheet.texts)
    assert not any("steps" in text or "Name" in text for text in sheet.texts)
    table = run("print", "-", "--format", "csv", stdin=json.dumps(line)).out
    (row,) = csv.DictReader(io.StringIO(table))
    assert row["theme"] == "'" + texts[5]
    assert row["clues"].startswith("'=")
    assert set(texts[:6]) <= set(Sheet(run("print", "-", stdin=table).out).texts)


def test_print_takes_an_edited_pack(run):
    edited = 'from,to,par,solution\ncold,warm,,\ncat,dog,9,"cat → cot - cog dog"\n'
    rows = csv.DictReader(io.StringIO(run("print", "-", "--format", "csv", stdin=edited).out))
    assert [(row["par"], row["solution"]) for row in rows] == [
        ("4", " ".join(LADDER)),
        ("3", "cat cot cog dog"),
    ]
    assert "<bdi>card</bdi> <bdi>cord</bdi> <bdi>ward</bdi>" in (
        run("print", "-", "--word-bank", stdin=edited).out
    )
    stale = edited.replace("cat,dog", "cat,fox")
    assert 'input:3: the solution does not go from "cat" to "fox"' in run.refusal(
        "print", "-", stdin=stale
    )


def test_print_states_each_rule(run):
    mixed = "from,to,moves\ncold,warm,\nstop,post,anagram\n"
    assert "here, rearrange" in run("print", "-", stdin=mixed).out


def test_a_restyled_pack_keeps_its_dates_and_themes(run, saved):
    week = ["--theme", "builtin:sea", "--count", 3, "--start-date", "2027-01-01"]
    restyled = pack(run, "--pairs", saved(run("generate", *week).out), "--style", "clued")
    assert restyled == pack(run, *week, "--style", "clued")


def test_order(run):
    assert run.json("order", "cord,", "cold,", "card") == {"ladders": [["card", "cord", "cold"]]}
    assert run.json("order", "ward", "cold", "card", "warm", "cord") == {"ladders": [LADDER]}
    assert run.json("order", "xa", "xb", "xc", "--limit", 1) == {"ladders": [["xa", "xb", "xc"]]}
    assert run.json("order", "cold", "warm", status=1) == {"ladders": []}
    assert "twice" in run.refusal("order", "cold", "COLD")


@pytest.mark.parametrize(
    "answer",
    [
        "1. cold\n2. cord\n3. card\n4. ward\n5. warm",
        "1) cold 2) cord 3) card 4) ward 5) warm",
        "1.cold\n2 cord\n(3) card\n4: ward\n5. warm\n",
        "- cold\n- cord\n* card\n• ward\n+ warm",
        "**COLD** → CO**R**D → __card__ → `ward` → **WARM**.",
        '```json\n["cold", "c\\u006frd", "card", "ward", "warm"]\n```',
        "['cold', 'cord', 'card', 'ward', 'warm']",
        "Steps:\na) cold\nb) cord\nc) card\nd) ward\ne) warm",
        "| Word |\n|:--|\n| cold |\n| cord |\n| card |\n| ward |\n| warm |",
        "[cold] [cord] [card] [ward] [warm]",
        "cold: cord: card: ward: warm",
        "cold-cord-card-ward-warm.",
        "cold - cord \u2013 card\u2014ward; warm",
        "Here is the ladder:\n\nAnswer: cold, cord (l to r), card, ward, warm!",
        "<answer>cold → cord *(l→r)* → card [o→a] → ward(c→w) ➡️ warm ✅</answer>\n(4 steps)",
        "Answer: cold → cord → card → ward → warm. Steps: 4",
        "Answer:\n### cold → cord → card → ward → warm\n**Steps:** 4",
        "1. cold: start\n2. **cord**: change l to r\nStep 3. card\nStep 4: ward\nEnd: warm",
        '{"changes": ["l", "o"], "ladder": ["cold", "cord", "card", "ward", "warm"]}',
        "| Step | Word |\n|---|---|\n| 1 | cold |\n| 2 | cord |\n|3|card|\n|4|ward|\n|5|warm|",
        r"$\boxed{\text{cold} \to cord \rightarrow card \to ward \to warm}$",
        "## Steps\nStep 1: cold -> cord\nStep 2: cord -> card\n3. card -> ward\n4. ward -> warm",
    ],
)
def test_check_takes_a_ladder_as_it_is_written(run, answer):
    assert run.json("check", answer, *COLD)["ladder"] == LADDER
    assert run.json("check", "-", *COLD, stdin=answer.encode("utf-16"))["ladder"] == LADDER


@pytest.mark.parametrize(
    "answer",
    [
        f"First try: {json.dumps(LADDER)}\nFinal answer: cold, wold, warm",
        "[cold] [zzzz] [warm]",
        "cold → xxxx → zzzz: cold cord card ward warm",
    ],
)
def test_check_drops_no_wrong_part_of_an_answer(run, answer):
    assert not run.json("check", "-", *COLD, stdin=answer, status=1)["valid"]


def test_check_cuts_no_listed_word(run, saved):
    words = ["--words", saved('["x-ray", "x-rax", "1033", "1733", "a*b", "a.b", "a cat", "a cot"]')]
    for ladder in ["x-ray", "x-rax"], ["1033", "1733"], ["a*b", "a.b"], ["a cat", "a cot"]:
        numbered = "".join(f"{at}. {word}\n" for at, word in enumerate(ladder, 1))
        assert run.json("check", numbered, *words)["ladder"] == ladder
        assert run.json("check", *ladder, *words)["ladder"] == ladder
    assert run.json("check", "1000 1033", *words, status=1)["ladder"] == ["1000", "1033"]


def test_check_holds_an_answer_to_its_ends(run):
    found = run.json("check", "warm", *COLD, status=1)
    assert (found["par"], [p["kind"] for p in found["problems"]]) == (4, ["wrong_start"])
    (problem,) = run.json("check", "cold", "cord", "--to", "WARM", status=1)["problems"]
    assert (problem["index"], problem["kind"]) == (1, "wrong_end")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--length 5-3", "--length"),
        ("--style fancy", "scramble"),
        ("--style scramble --par 2", "--par"),
        ("--clues builtin:english", "--style clued"),
        ("--theme builtin:elves", "winter"),
        ("--pairs builtin:opposites --to warm", "--to"),
        ("--pairs builtin:opposites --theme builtin:sea", "--theme"),
        ("--from zzzz", "--from"),
        ("--from ladders --style clued", "has no clue"),
        ("--words builtin:winter --style clued", "--clues builtin:english"),
        ("--pairs - --words -", "only once"),
    ],
)
def test_options_that_cannot_work_are_named(run, options, named):
    assert named in run.refusal("generate", *options.split())
