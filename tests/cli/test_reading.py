"""One reader for lists, pairs, themes, clues and packs. See docs/reading.md."""

import csv
import io
import json
import select
from pathlib import Path

import pytest
from test_glossary import pack
from test_setting import ends

SAVED = sorted((Path(__file__).parents[1] / "fronts/saved").iterdir())
BOTH = [("cold", "warm"), ("head", "tail")]


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.name)
def test_each_saved_file_serves_as_every_kind_of_input(run, path):
    encoding = path.stem.partition("-in-")[2]
    given = [path, *(["--encoding", encoding] if encoding else [])]
    pairs = [("cat", "cot"), ("dog", "dot")]
    words = set(run("words", "--words", *given).out.split())
    assert words == {"cat", "dog"} | ({"cot", "dot"} if "spaces" in path.name else set())
    assert ends(pack(run, "--pairs", *given)) == pairs
    assert sorted(ends(pack(run, "--par", 1, "--count", 2, "--theme", *given))) == pairs
    assert run.json("audit", *given) == {"puzzles": 2, "problems": []}
    assert run("batch", *given).out == "cat\tcot\t2\ndog\tdot\t2\n"
    own = ["--from", "cat", "--to", "cut"]
    assert run("generate", *own, "--exclude", *given).returncode == 1
    clue = pack(run, *own, "--style", "clued", "--clues", *given)[0]["clues"][0]
    assert clue == ("cot" if "loose" in path.name else "It purrs, café")


@pytest.mark.parametrize(
    "text",
    [
        "cold→warm\nhead->tail\n",
        "COLD TO WARM\nturn head into tail\n",
        "Puzzle 1: cold > warm.\nPuzzle 2: head \u2013 tail.\n",
        "1. **cold → warm**\n2. `head` → `tail` (5 steps)\n",
        "Good Luck\nMonday: cold → warm\n('head', 'tail')\n",
        "Start End\ncold: warm\nhead = tail\n",
        "source,from,to\nme,cold,warm,a note\nsource,from,to\nyou,head,tail\n",
        "[('cold', 'warm'), ('head', 'tail')]",
        "Cold to warm\nhead to tail\n",
        "cold-warm\nhead/tail\n",
        "1 cold warm\nhead,tail,5\n",
        "Table 1\nfrom,to\ncold,warm\nhead,tail\n",
        "Word ladders\ncold → warm\nhead → tail\n",
        "| A | B |\n|---|---|\n| cold | warm |\n| head | tail |\n",
        '["cold", "warm"]\n["head", "tail", 5]\n',
        '[["cold", "warm"], ["head", "tail"]]',
        '{"from": "cold", "to": "warm"}\n\ufeff{"start": "head", "end": "tail"}\n',
        '{\n "from": "cold",\n "to": "warm"\n}\n{\n "from": "head",\n "to": "tail"\n}\n',
    ],
)
def test_pairs_as_people_write_them(run, saved, text):
    assert ends(pack(run, "--pairs", saved(text))) == BOTH
    done = run("batch", stdin=text)
    assert (done.returncode, done.out) == (0, "cold\twarm\t5\nhead\ttail\t6\n")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("cold warm\nlonely\nhead tail\n", 2),
        ("cold,warm\nheat,5\nhead,tail\n", 2),
        ("from,to\ncold,warm\n,hot\nhead,tail\n", 3),
        ('from,to\ncold,warm\n"open,hot\nhead,tail\n', 3),
        ('{"from": "cold", "to": "warm"}\n{"from": "a" "to\n{"from": "head", "to": "tail"}', 2),
        ('"from": "a"}\n{"from": "cold", "to": "warm"}\n{"from": "head", "to": "tail"}', 1),
        ('{"from": "a",\n{"from": "cold", "to": "warm"}\n{"from": "head", "to": "tail"}', 1),
        ('{"from": "a\n{"from": "cold", "to": "warm"}\n{"from": "head", "to": "tail"}', 1),
    ],
)
def test_a_bad_line_is_named_and_the_good_ones_are_used(run, saved, text, line):
    done = run("generate", "--pairs", saved(text))
    assert ends(map(json.loads, done.out.splitlines())) == BOTH
    assert f"list.txt:{line}: skipped this line: " in done.err
    assert [p["line"] for p in run.json("audit", "-", stdin=text, status=1)["problems"]] == [line]
    assert f"error\tline {line}\t" in run("batch", stdin=text).out


@pytest.mark.parametrize(
    "line",
    [
        "{},Like: this",
        "{},A; b",
        '{},"A; b"',
        "{};A, b",
        "{}, A b: c",
        "{} A, b",
        "{} A - b",
        "{}—A: b",
        "**{}:** A, b",
    ],
)
def test_a_clue_may_hold_the_marks_of_another_syntax(run, saved, line):
    clues = saved(f"{line.format('cat')}\n{line.format('cot')}\n")
    (puzzle,) = pack(run, "--from", "cat", "--to", "cot", "--style", "clued", "--clues", clues)
    assert puzzle["clues"] == [line.partition("{}")[2].strip(',; "—:*')] * 2


def test_the_exact_heading_wins(run, saved):
    for text in (
        "Word,Definition,Hint\ncat,No,Yes",
        '[{"word": "cat", "definition": "No", "clue": "Yes"}]',
    ):
        clued = ["--from", "cat", "--to", "cot", "--style", "clued", "--clues", saved(text)]
        assert pack(run, *clued)[0]["clues"][0] == "Yes"


def test_batch_waits_past_a_comment_for_its_header(run):
    with run.start("batch") as process:
        process.stdin.write(b"# pairs\n")
        process.stdin.flush()
        assert not select.select([process.stdout], [], [], 0.3)[0]
        assert process.communicate(b"from,to\ncold,warm\n")[0] == b"cold\twarm\t5\n"


def test_a_file_with_no_good_line_is_refused(run, saved):
    assert "list.txt:1: expected two" in run.refusal("generate", "--pairs", saved("a\nb\n"))
    assert "list.txt:2: " in run.refusal("audit", saved("cold,warm\nfrom,to\nhead,tail\n"))


def dated(dates):
    return "from;to;date\n" + "".join(
        f"{a};{b};{day}\n" for (a, b), day in zip(BOTH, dates, strict=True)
    )


@pytest.mark.parametrize(
    "dates",
    [
        ("1/31/2027", "2/1/2027"),
        ("31/01/2027", "01/02/2027"),
        ("1/31/27", "2/1/27"),
        ("31.01.2027", "1.2.27"),
        ("31-01-2027", "01-02-2027"),
        ("2027/1/31", "2027-02-01 00:00:00"),
        ("31-Jan-27", "1 February 2027"),
        ("Jan 31, 2027", "Monday, February 1, 2027"),
        ("46418", "2027-02-01T00:00:00"),
    ],
    ids=str,
)
def test_dates_as_a_spreadsheet_rewrites_them(run, dates):
    table = run("print", "-", "--format", "csv", stdin=dated(dates)).out
    assert [row["date"] for row in csv.DictReader(io.StringIO(table))] == [
        "2027-01-31",
        "2027-02-01",
    ]


def test_a_date_that_can_be_read_in_two_ways_is_refused(run, saved):
    path = saved(dated(["2027-01-01", "1/2/2027"]))
    for command in ["print"], ["audit"], ["generate", "--pairs"]:
        assert 'list.txt:3: the date "1/2/2027" could be 2027-02-01 or 2027-01-02' in run.refusal(
            *command, path
        )
    assert pack(run, "--exclude", path)
    assert (
        "2027-01-02"
        in run("print", "-", "--format", "csv", stdin=dated(["12.31.2026", "1.2.2027"])).out
    )
    assert ends(pack(run, "--pairs", saved(dated(["Monday", "Tuesday"])))) == BOTH


def test_a_pack_as_other_programs_write_it(run):
    line = {"start": "cold", "end": "warm", "par": 4.0, "moves": ["SUBSTITUTE"], "theme": None}
    assert run.json("audit", "-", stdin=json.dumps([line])) == {"puzzles": 1, "problems": []}
    assert (
        run.json("audit", "-", stdin="From,To,Par,Moves\ncold,warm,4.0,SUBSTITUTE")["problems"]
        == []
    )


def test_our_own_pack_stays_unicode_beside_an_older_list(run, saved):
    words = ["--words", saved("bär\nbar\n".encode("latin-1")), "--encoding", "latin1"]
    for form in "jsonl", "csv":
        made = run("generate", "--from", "bär", "--to", "bar", "--format", form, *words).stdout
        assert run.json("audit", saved(made, "pack"), *words)["problems"] == []
    assert run("batch", *words, stdin="bär bar").out == "bär\tbar\t2\n"


def test_batch_gets_past_a_line_of_any_length(run):
    done = run("batch", stdin="cold warm\n" + "a" * (3 << 20) + "\r\nhead tail")
    assert [row.split("\t")[1] for row in done.out.splitlines()] == ["warm", "line 2", "tail"]


@pytest.mark.parametrize("first", [b"from,to\ncold,warm\n\n", b'{"from": "cold", "to": "warm"}\n'])
def test_batch_answers_at_once_in_any_syntax_of_lines(run, first):
    with run.start("batch") as process:
        for sent in first, first.split(b"to\n")[-1]:
            process.stdin.write(sent)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline() == b"cold\twarm\t5\n"
