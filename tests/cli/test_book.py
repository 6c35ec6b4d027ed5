"""Sections, paper and pages. The page's tests check how a browser prints them."""

import re

import pytest

PACK = "from,to\ncold,warm\nhead,tail\ncat,dog\nsnow,sled\nlead,gold\n"


def pages(sheet):
    """The numbers of the puzzles on each page before the key."""
    parts = sheet.split('<div class="page">')[1:]
    return [list(map(int, re.findall(r"<h3><b>(\d+)", part))) for part in parts]


def test_packs_are_sections_numbered_through(run, saved):
    packs = [saved(PACK, "easy.csv"), saved("flour bread\n", "hard.txt")]
    book = run("print", *packs, "--per-page", 2).out
    assert pages(book) == [[1, 2], [3, 4], [5], [6]]
    assert re.findall("<h2.*?>(.*)</h2>", book) == ["easy", "hard", "Answer key"]
    assert book.count("<li>") == 6
    assert book.count("Climb from") == 1
    named = run("print", packs[0], "-", "--section", "A & B", "--section", "C", stdin=PACK).out
    assert re.findall("<h2.*?>(.*)</h2>", named) == ["A &amp; B", "C", "Answer key"]
    assert len(run("print", *packs, "--format", "csv").out.splitlines()) == 7


def test_a_section_in_another_style_has_its_own_rules(run, saved):
    clued = run("generate", "--style", "clued").out
    book = run("print", saved(PACK), "-", stdin=clued).out
    assert (book.count("Climb from"), book.count("its clue beside it")) == (2, 1)


def test_instructions_add_to_the_rules_unless_those_are_replaced(run):
    added = run("print", "-", "--instructions", "Due Friday.", stdin=PACK).out
    assert 0 < added.find("Climb from") < added.find("Due Friday.")
    assert ">Name<" in added
    own = run("print", "-", "--rules", "Changez une lettre.", "--no-name", stdin=PACK).out
    assert "Changez une lettre." in own
    assert not re.search("Climb|steps|Name|one of", own)


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("A4", "210.00mm 297.00mm"),
        ("letter", "215.90mm 279.40mm"),
        ("6x9in", "152.40mm 228.60mm"),
        ("5.5in \u00d7 8.5in", "139.70mm 215.90mm"),
        ("14,8x21 cm", "148.00mm 210.00mm"),
    ],
)
def test_paper(run, paper, size):
    assert f"size: {size};" in run("print", "-", "--paper", paper, stdin=PACK).out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(
            (["--paper", size], "--paper")
            for size in [
                "b7",
                "6x9",
                "6x9mm",
                "xin",
                "6x9x9in",
                "-6x9in",
                "9" * 20 + "x9in",
                "9x9in}",
            ]
        ),
        (["--per-page", 0], "--per-page"),
        (["--per-page", 5, "--paper", "80x80mm"], "lower --per-page"),
        (["--section", "A", "--section", "B"], "2 headings for 1 pack"),
        (["--no-name", "--name-label", "Nom"], "--no-name cannot be used with --name-label"),
        (["--format", "csv", "--paper", "a4"], "--paper cannot be used with --format csv"),
        (["-"], "only once"),
    ],
)
def test_refusals(run, options, cause):
    assert cause in run.refusal("print", "-", *options, stdin=PACK)
