"""Other languages: the user's own spelling, capitals, counts and tact."""

import pytest
from english import DATA
from test_glossary import pack

SPANISH = "mudó 90\nmudo 9\nnudo 8\nnido 7\nnado 6\nmuda 5\n"


def test_what_is_typed_keeps_its_spelling(run, saved):
    words = ["--words", saved(SPANISH), "--letters", "spanish"]
    for typed, printed in ("MUDO", "mudo"), ("mudó", "mudó"), ("múdo", "mudó"):
        assert run.json("solve", typed, "nido", *words)["ladder"][0] == printed
        assert run.json("solve", "nido", typed, "--all", *words)["ladders"][0][-1] == printed
        assert run.json("check", "muda", typed, "nudo", *words)["ladder"][1] == printed
        assert run.json("fill", "muda", typed, "????", "nido", *words)["ladder"][1] == printed
        assert run.json("distances", typed, *words)["steps"][printed] == 0
    assert run.json("solve", "muda", "nudo", *words)["ladder"][1] == "mudó"


@pytest.mark.parametrize(
    "source",
    [
        "--theme {} --par 2",
        "--pairs {}",
        "--from mudo --par 2",
        "--practice {}",
        "--pairs {} --chain 2",
    ],
)
def test_a_setters_word_keeps_its_spelling(run, saved, source):
    options = source.format(saved("mudo nido\n", "own.txt")).split()
    puzzles = pack(run, "--words", saved(SPANISH), "--letters", "spanish", *options)
    assert {"mudo", "mudó"} & {word for each in puzzles for word in each["solution"]} == {"mudo"}


def test_a_clue_goes_with_its_own_spelling(run, saved):
    clues = saved("muda\tRopa\nmudo\tQue no habla\nnudo\tLazo\n", "clues.tsv")
    options = ["--words", saved(SPANISH), "--letters", "spanish", "--clues", clues]
    (puzzle,) = pack(run, *options, "--style", "clued", "--par", 2)
    assert (puzzle["solution"][1], puzzle["clues"][1]) == ("mudo", "Que no habla")
    assert "muda mudo nudo" in run("print", "-", *options, "--format", "csv", stdin="muda nudo").out
    assert "Que no habla" in run("play", "muda", "nudo", *options, "--style", "clued").out
    assert "has no clue" in run.refusal("generate", *options, "--style", "clued", "--from", "mudó")


@pytest.mark.parametrize(
    ("rules", "listed", "typed", "letters"),
    [
        ("german", "Füße", "FÜSSE", "F ü s s e"),
        ("catalan", "coŀlegi", "col·legi", "c o ŀl e g i"),
        ("catalan", "caça", "caçà", "c a ç a"),
        ("greek", "λόγοσ", "ΛΟΓΟΣ", "λ ό γ ο ς"),
        ("polish", "żółć", "ŻÓŁĆ", "ż ó ł ć"),
    ],
)
def test_letters(run, saved, rules, listed, typed, letters):
    words = ["--words", saved(f"{listed}\n"), "--letters", rules, "--only-lowercase"]
    printed = listed.replace("οσ", "ος")
    assert run("words", "--length", len(letters.split()), *words).out == f"{printed}\n"
    assert run.json("solve", typed, typed, *words)["ladder"] == [printed]


@pytest.mark.parametrize(
    ("rules", "words"), [("german", "bar bär"), ("catalan", "caca caça"), ("polish", "los łoś loś")]
)
def test_letters_that_stay_apart(run, saved, rules, words):
    assert len(run("words", "--words", saved(words), "--letters", rules).out.split()) == len(
        words.split()
    )


def test_german_nouns_stay_and_names_go(run, saved):
    saved("SET UTF-8\nCOMPOUNDEND z\nONLYINCOMPOUND o\nSFX S Y 1\nSFX S 0 s .\n", "de.aff")
    stems = saved("6\nKarl/S\nKerl/S\nkerl/Soz\nkehl\nGmbH\nPorno\n", "de.dic")
    done = run("words", "--words", stems, "--letters", "german", "--only-lowercase")
    assert done.out.split() == ["kehl", "Kerl", "Kerls"]
    assert "compounds, which are not formed" in done.err
    assert 'skipped names: "Karl" on line 2' in done.err
    german = '{"from": "Kerl", "to": "kehl", "letters": "german"}'
    audit = ["audit", "-", "--words", stems, "--only-lowercase"]
    assert "read the list with them as its --letters" in run.refusal(*audit, stdin=german)
    assert run(*audit, "--letters", "german", stdin=german).returncode == 0
    both = ["--words", saved("Essen\nessen\nEisen\n"), "--letters", "german"]
    for typed in "essen", "Essen":
        assert run.json("solve", typed, "eisen", *both)["ladder"] == [typed, "Eisen"]


def test_a_names_count_chooses_no_spelling(run, saved):
    counts = ["--common", saved("Marie 90\nmarié 9\nmarie 1\n", "counts.txt")]
    assert (
        run("words", "--words", saved("marie marié"), "--letters", "french", *counts).out
        == "marié\n"
    )


def test_the_top_of_a_language_model_lends_no_names_count(run, saved):
    model = "\\data\\\nngram 1=5\n\n\\1-grams:\n1 <s>\n90 Pedro\n1 pedro\n8 perro\n7 cerro\n"
    model += "\n\\2-grams:\n99 pedro negro\n\\end\\\n"
    words = ["--words", saved("pedro perro cerro negro"), "--common", saved(model, "es.lm")]
    assert run("words", *words, "--common-top", 2, "--only", "common").out == "cerro\nperro\n"
    bare = ["--common", saved("cold\n", "bare.txt"), "--common-top", 1]
    assert "that of --common has none" in run.refusal("words", *bare)
    assert "es.lm:3: " in run.refusal(
        "words", "--words", saved("\\data\\\n\\1-grams:\n-1.5 a\n", "es.lm")
    )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("german,ä=ae", "Hufe Hure Kure"),
        ("spanish", "pago cagó cayo"),
        ("french", "pure pute pâte"),
    ],
)
def test_a_languages_own_rude_words_are_kept_out(run, saved, rules, words):
    options = ["generate", "--words", saved(words), "--par", 2, "--letters"]
    assert run(*options, rules).returncode == 1
    assert run(*options, "no-accents").returncode == 0


def test_the_table_of_rude_words_can_be_searched():
    rows = [line.split(b"\t") for line in (DATA / "languages.tsv").read_bytes().splitlines()]
    assert rows == sorted(rows)
    assert {sign for _, sign in rows} == {b"O", b"C", b"G"}
