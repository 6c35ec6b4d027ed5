"""One record and one checker: what audit, print, --pairs and --exclude make of a pack."""

import csv
import io
import json

import pytest
from test_glossary import pack

LADDER = ["cold", "cord", "card", "ward", "warm"]
LONGER = ["cold", "bold", "bald", "bard", "ward", "warm"]
COLD = {"from": "cold", "to": "warm"}
PETS = "cat\ncot\ncog\ndog\ndot\nhot\nhat\nzat\nzot\n"
OWN = ["--length", 3, "--par", "1-3", "--count", 3]


def lines(*puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def rows(done):
    assert done.returncode == 0, done.err
    return list(csv.DictReader(io.StringIO(done.out.lstrip("\ufeff"))))


def table(run, text, *options):
    return rows(run("print", "-", "--format", "csv", *options, stdin=text))


def kinds(run, text, *options):
    done = run("audit", "-", "--json", *options, stdin=text)
    return [problem["kind"] for problem in json.loads(done.out)["problems"]]


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_a_pack_records_what_it_avoids(run, saved, form):
    cat = ["generate", "--from", "cat", "--to", "dog", "--avoid", "COT,cog,dot", "--avoid", "cot"]
    assert run.json(*cat)["avoid"] == ["cog", "cot", "dot"]
    text = run(*cat, "--format", form).out
    assert kinds(run, text) == []
    assert kinds(run, text.replace("avoid", "remark"))[0] == "wrong_par"
    assert pack(run, "--pairs", saved(text)) == [run.json(*cat)]


def test_keys_that_are_not_ours_are_kept(run, saved):
    own = {"Editor's note": "=ok, café", "id": -7, "stars": 4.5, "seen": None, "by": [{"a": True}]}
    (puzzle,) = pack(run, "--pairs", saved(lines(COLD | own)), "--style", "clued")
    assert list(puzzle.items())[-len(own) :] == list(own.items())
    (row,) = table(run, lines(puzzle))
    assert [row[key] for key in own] == ["'=ok, café", "'-7", "4.5", "", '[{"a": true}]']


def test_columns_that_are_not_ours_are_kept(run):
    text = ",to,from,note,checked,note,source,\n0,warm,cold,a,,b,c,d\n1,tail,head,,,e,,\n"
    first, second = table(run, text)
    kept = ["note", "checked", "note 2", "source", "column 8"]
    assert list(first)[-len(kept) :] == kept
    assert [first[key] for key in kept] == ["a", "", "b", "c", "d"]
    assert [second[key] for key in kept] == ["", "", "e", "", ""]
    assert "control character" in run.refusal("print", "-", stdin=lines(COLD | {"n": "\x1b[2J"}))


@pytest.mark.parametrize(
    "bad",
    [{"rungs": "junk"}, {"clues": "mine"}, {"theme": 3}, {"only": "comon"}, {"style": "fancy"}],
)
@pytest.mark.parametrize("keys", [{}, {"format": 1}, {"format": 1, "list": "builtin:english-2"}])
def test_a_value_that_does_not_suit_its_key_is_reported_and_kept(run, keys, bad):
    ((key, value),) = bad.items()
    assert kinds(run, lines(COLD | keys | bad)) == ["malformed"]
    done = run("print", "-", "--format", "csv", stdin=lines(COLD | keys | bad))
    assert f'input:1: "{key}" ' in done.err
    assert rows(done)[0][f"{key} as given"] == str(value)


def test_a_setters_longer_ladder_is_a_chain(run, saved):
    filled = run("fill", *LONGER, "--json").out
    (row,) = table(run, filled)
    assert (row["solution"].split(), row["steps"], row["par"]) == (LONGER, "5", "4")
    assert kinds(run, lines(COLD | {"solution": LONGER})) == ["bad_solution"]
    assert kinds(run, lines(COLD | {"solution": LONGER, "steps": 4})) == ["bad_solution"]
    assert kinds(run, lines(COLD | {"steps": 5})) == ["bad_solution"]
    assert table(run, lines(COLD | {"solution": LONGER}))[0]["steps"] == "5"
    sheet = run("print", "-", stdin=filled).out
    assert (sheet.count('class="row"'), "5 steps" in sheet, "one of" in sheet) == (6, True, False)

    chain = ["cold", "cord", "card", "cart", "wart", "warm"]
    own = saved(lines(COLD | {"solution": chain, "steps": 5}))
    (puzzle,) = pack(run, "--pairs", own, "--style", "reveal")
    assert (puzzle["solution"], puzzle["steps"], puzzle["par"]) == (chain, 5, 4)
    assert run.json("fill", *puzzle["rungs"], "--all")["ladders"] == [chain]
    assert kinds(run, lines(puzzle)) == []


def test_no_sheet_has_a_step_that_is_no_move(run):
    text = lines(COLD | {"solution": ["cold", "cord", "wurd", "warm"]})
    done = run("print", "-", stdin=text)
    assert (done.returncode, done.out) == (2, "")
    assert 'input:1: "wurd" is not in the word list' in done.err
    assert table(run, text)[0]["solution"] == "cold cord wurd warm"


def test_pairs_keep_their_rules_unless_the_setter_gives_others(run, saved):
    made = [
        *pack(run, "--from", "ape", "--to", "man", "--moves", "substitute,anagram"),
        *pack(run, "--from", "saw", "--to", "art", "--only", "common"),
        *pack(run, "--from", "cold", "--to", "warm", "--words", "builtin:english-2"),
    ]
    assert pack(run, "--pairs", saved(lines(*made))) == made
    swapped = pack(run, "--pairs", saved(lines(made[2])), "--moves", "substitute,swap")
    assert swapped[0]["moves"] == ["substitute", "swap"]
    assert 'own "moves" holds, and not --moves' in (
        run("audit", saved(lines(*made)), "--moves", "swap").err
    )


def test_pairs_keep_a_fair_solution_and_its_clues(run, saved):
    own = COLD | {"solution": ["cold", "cord", "word", "worm", "warm"], "clues": list("abcde")}
    (puzzle,) = pack(run, "--pairs", saved(lines(own)), "--style", "scramble")
    assert (puzzle["solution"], puzzle["clues"]) == (own["solution"], own["clues"])
    unfair = COLD | {"solution": ["cold", "wold", "word", "ward", "warm"]}
    done = run("generate", "--pairs", saved(lines(unfair)))
    assert 'list.txt:1: replaced its solution: "wold" is not common' in done.err
    assert json.loads(done.out)["solution"] == LADDER


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_a_wrong_list_is_said_once(run, saved, form):
    pets = saved(PETS, "pets.txt")
    assert {puzzle["list"] for puzzle in pack(run, *OWN, "--words", pets)} == {"pets.txt"}
    text = run("generate", *OWN, "--words", pets, "--format", form).out
    for wrong in [], ["--words", saved("mer\nver\n", "mots.txt")]:
        assert kinds(run, text, *wrong) == ["wrong_list"]
        done = run("print", "-", "--format", "csv", *wrong, stdin=text)
        assert done.err.count("\n") == done.err.count('made on "pets.txt"') == 1
        assert rows(done) == table(run, text, "--words", pets)
        assert "pets.txt" in run.refusal("generate", "--pairs", saved(text, "pack"), *wrong)

    resaved = saved(json.dumps([*reversed(PETS.upper().split()), "cat", "horse"]), "other.json")
    assert run("audit", "-", "--words", resaved, stdin=text).err == ""
    changed = saved(PETS + "xyz\n", "pets.txt")
    done = run("audit", "-", "--words", changed, stdin=text)
    assert (done.returncode, done.err.count("have changed")) == (0, 1)


def test_an_added_row_is_on_the_list_of_the_one_above(run, saved):
    words = ["--words", saved(PETS, "pets.txt")]
    text = run("generate", *words, "--from", "cat", "--to", "dog", "--format", "csv").out
    assert "only the list" in run.refusal("print", "-", stdin=text + "hat,hot\n")
    first, added = table(run, text + "hat,hot\n", *words)
    assert (added["solution"], added["fingerprint"]) == ("hat hot", first["fingerprint"])


def test_a_pack_that_names_no_list_and_fails_is_asked_about(run):
    text = lines(*({"format": 1, "from": f"zq{end}", "to": "zqz"} for end in "abc"))
    assert run("audit", "-", stdin=text).err.count("made on another; give it to --words") == 1
    by_chance = COLD | {"format": 1, "solution": LADDER}
    assert table(run, lines(by_chance))[0]["list"] == "builtin:english-1"
    assert "list" not in table(run, lines(by_chance, by_chance | {"par": 9}))[0]


@pytest.mark.parametrize(
    ("days", "note"),
    [
        ([1, 2, 3], ""),
        ([15, 1, 8], ""),
        ([1, 2, 2], ":3: line 2 is also dated 2027-01-02"),
        ([6, 1, 3], ": there is no puzzle for 2027-01-02 and 2027-01-04 to 2027-01-05"),
        ([1, 8, 22], ": there is no puzzle for 2027-01-15"),
    ],
)
def test_audit_notes_the_calendar(run, days, note):
    ends = ["warm", "cord", "card"]
    dated = [
        COLD | {"to": to, "date": f"2027-01-{day:02}"} for to, day in zip(ends, days, strict=True)
    ]
    done = run("audit", "-", stdin=lines(*dated))
    assert (done.returncode, done.err) == (0, note and f"wordladder: standard input{note}\n")


def test_equal_ends(run):
    assert kinds(run, lines({"from": "cold", "to": "COLD"})) == ["equal_ends"]


@pytest.mark.parametrize("style", ["reveal", "clued", "scramble"])
def test_print_supplies_what_was_cleared_of_a_style(run, style):
    done = run("print", "-", "--format", "csv", stdin=lines(COLD | {"style": style}))
    (row,) = rows(done)
    assert row[{"reveal": "rungs", "clued": "clues", "scramble": "scrambled"}[style]]
    assert (done.err, kinds(run, done.out)) == ("", [])


def test_own_clues_fill_only_what_was_cleared(run, saved):
    clues = ["--clues", saved("cat: Tabby\ncot: Crib\nzat: Nonsense\n", "clues.txt")]
    text = "from,to,solution,clues\ncat,cot,cat cot,Pet | Bed\ncot,cut,,\n"
    kept, filled = table(run, text, *clues)
    assert (kept["clues"], filled["clues"][:7]) == ("Pet | Bed", "Crib | ")
    own = ["--words", saved(PETS)]
    unclued = lines({"from": "cat", "to": "hat", "style": "clued"})
    assert 'input:1: "hat" has no clue' in run.refusal("print", "-", *own, *clues, stdin=unclued)


def test_exclude_needs_only_the_ends(run, saved):
    last = saved("from,to,date,par\ncold,warm,1/2/2027,five\n")
    done = run("generate", "--from", "cold", "--to", "card", "--exclude", last)
    assert (done.returncode, '"cold" is an end in' in done.err) == (1, True)


def test_a_named_end_may_be_left_out_by_only(run):
    text = run("generate", "--from", "wold", "--only", "common", "--count", 5).out
    assert [json.loads(line)["named"] for line in text.splitlines()] == [["wold"]] * 5
    assert kinds(run, text) == []


def test_an_answer_may_be_in_any_encoding(run):
    answer = "Réponse: cold cord".encode("latin-1")
    assert run.json("check", "-", "--encoding", "latin1", stdin=answer)["valid"]


def test_the_default_moves_can_be_chosen_too(run, saved):
    ape = saved(
        run("generate", "--from", "ape", "--to", "man", "--moves", "substitute,anagram").out
    )
    (puzzle,) = pack(run, "--pairs", ape, "--moves", "substitute", "--only", "common")
    assert puzzle["moves"] == ["substitute"]
    assert "and not --moves" in run("audit", ape, "--moves", "substitute").err


@pytest.mark.parametrize("keys", [{}, {"count": "6", "list": "builtin:english-3"}])
def test_a_longer_ladder_is_a_chain_though_par_was_raised_to_meet_it(run, keys):
    (row,) = table(run, lines(COLD | {"solution": LONGER, "par": 5} | keys))
    assert (row["par"], row["steps"], row["count"]) == ("4", "5", "6")


@pytest.mark.parametrize(
    ("keys", "style", "said"),
    [
        ({"clues": list("abcde")}, "clued", "replaced its clues"),
        ({"clues": list("abcde"), "solution": LADDER}, "plain", "to keep them give --style clued"),
        ({"steps": 3}, "plain", "there is no chain of 3 steps in common words; give --chain 4"),
        ({"solution": LONGER, "par": 5, "count": "1"}, "plain", "it is over par"),
    ],
)
def test_pairs_lose_nothing_without_a_word(run, keys, style, said):
    assert said in run("generate", "--pairs", "-", "--style", style, stdin=lines(COLD | keys)).err


@pytest.mark.parametrize("key", ["format", "list"])
def test_a_remark_under_one_of_our_names_is_kept(run, saved, key):
    text = f"from,to,{key}\ncold,warm,Week 1\n"
    assert table(run, text)[0][f"{key} as given"] == "Week 1"
    assert pack(run, "--pairs", saved(text))[0][f"{key} as given"] == "Week 1"


def test_a_pair_is_a_repeat_by_its_own_letter_rules(run, saved):
    french = [{"from": start, "to": "cage", "letters": "french"} for start in ("café", "cafe")]
    pairs = ["generate", "--words", saved("café\ncage\n", "mots.txt"), "--pairs", "-"]
    assert "has the same two ends" in run(*pairs, stdin=lines(*french)).err
    assert "is an end in" in run(*pairs, "--exclude", saved("cafe x"), stdin=lines(french[0])).err


@pytest.mark.parametrize("style", ["reveal", "clued"])
def test_what_only_the_list_can_supply_is_no_problem_of_a_row(run, saved, style):
    first, second = pack(run, *OWN, "--words", saved(PETS, "pets.txt"))[:2]
    text = lines(COLD, first | {"style": style}, second)
    assert kinds(run, text) == ["wrong_list"]
    assert "give it to --words" in run.refusal("print", "-", stdin=lines(first | {"style": style}))
    assert 'input:1: only the list "pets.txt"' in run.refusal("print", "-", stdin=text)
