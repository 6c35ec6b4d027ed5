"""play, and grading a whole reply."""

import json
import os
import pty
import subprocess

import pytest

SOLVED = "cord\ncard\nward\nwarm\n"
GRADE = ["check", "-", "--from", "cold", "--to", "warm", "--extract"]


def turns(run, *arguments, stdin, status=0):
    done = run("play", *arguments, "--json", stdin=stdin)
    assert done.returncode == status, done.err
    return list(map(json.loads, done.out.splitlines()))


def test_it_ends_with_par_and_the_squares(run):
    done = run("play", "cold", "warm", stdin="bold\nzzzz\n?\nbald\nbard\nward\nwarm\nignored\n")
    assert done.returncode == 0
    assert '"zzzz" is not in the word list.\n' in done.out
    assert "cold → [b]old → b[a]ld\n" in done.out
    assert "Par is 4.\nA shorter way: cold → co[r]d" in done.out
    assert done.out.endswith("🟨🟩🟩🟩🟩 5 steps and 1 hint: 1 over par\n")


@pytest.mark.parametrize("typed", ["", "cord\n", "quit\n" + SOLVED])
def test_the_status_is_1_if_it_is_not_solved(run, typed):
    assert run("play", "cold", "warm", stdin=typed).returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_words_may_come_from_any_file(run, encoding):
    typed = " CORD \r\n\r\ncard\r\nward\r\nwarm".encode(encoding)
    assert (
        run("play", "cold", "warm", stdin=typed).out
        == run("play", "cold", "warm", stdin=SOLVED).out
    )


def test_no_line_ends_the_game_or_steers_the_terminal(run):
    typed = b"c\xf6ld\n\x1b[2Jx\n" + b"x" * 999 + b"\n" + SOLVED.encode()
    done = run("play", "cold", "warm", stdin=typed)
    assert (done.returncode, "\x1b" in done.out) == (0, False)
    assert done.out.endswith("4 steps: par\n")


def test_hint_and_undo_are_commands_only_where_they_are_no_move(run):
    _, asked, _, played, undone = turns(
        run, "mind", "hunt", stdin="hint\nmint\nhint\nundo\n", status=1
    )
    assert (asked["hints"], played["ladder"][-1], undone["ladder"][-1]) == (1, "hint", "mint")


@pytest.mark.posix
def test_each_line_is_answered_before_the_next_comes(run):
    with run.start("play", "cold", "warm", "--json") as game:
        assert json.loads(game.stdout.readline())["to"] == "warm"
        for typed, key, value in ("?", "hints", 1), ("cord", "steps_left", 3):
            game.stdin.write(typed.encode() + b"\n")
            game.stdin.flush()
            assert json.loads(game.stdout.readline())[key] == value


@pytest.mark.posix
def test_a_terminal_has_a_prompt_and_colour(run):
    ours, theirs = pty.openpty()
    os.write(ours, b"cot\n")
    env = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    subprocess.run(
        [run.path, "play", "cat", "cot"],
        stdin=theirs,
        stdout=theirs,
        env=env,
        check=True,
        timeout=60,
    )
    os.close(theirs)
    shown = b""
    while b"par\r\n" not in shown:
        shown += os.read(ours, 65536)
    os.close(ours)
    assert "> cat → c\x1b[1;4;36mo\x1b[0mt" in shown.decode()


def test_the_default_is_todays_puzzle(run):
    title = run("play").out.partition(":")[0]
    assert run("play", "--date", title.split()[-1]).out == run("play").out
    assert turns(run, "--date", "2026-12-21", stdin="", status=1)[0]["from"] == "stick"


def test_a_pack_is_played_in_turn_or_by_date_or_number(run, saved):
    pack = saved("from,to,date\ncat,cot,2020-01-01\ncold,warm,2020-01-02\n", "pack.csv")
    assert run("play", pack, stdin="cot\n" + SOLVED).out.count(": par\n") == 2
    assert [run("play", pack, stdin=typed).returncode for typed in ("cot\n", "cot\ncord\n")] == [
        0,
        1,
    ]
    for choice in ["--date", "2020-01-02"], ["--number", 2]:
        assert turns(run, pack, *choice, stdin=SOLVED)[-1]["solved"]
    assert "has 2 puzzles" in run.refusal("play", pack, "--number", 3)
    assert "no puzzle for" in run.refusal("play", pack, "--date", "2020-01-03")
    assert "must be a file" in run.refusal("play", "-")


@pytest.mark.parametrize("style", ["reveal", "clued", "scramble"])
def test_a_style_shows_its_help_but_not_its_answer(run, style):
    done = run("play", "cold", "warm", "--style", style, stdin="bold\n")
    assert ("not the one that fits" in done.out, "card" in done.out) == (True, False)
    assert ("envelope" in done.out) == (style != "reveal")


def test_what_cannot_be_played_is_refused(run, small):
    assert "two different words" in run.refusal("play", "cold", "COLD")
    assert "Did you mean warm" in run.refusal("play", "cold", "wamr")
    assert "has no clue" in run.refusal("play", "hot", "cog", "--style", "clued", *small)
    assert "name two ends" in run.refusal("play", *small)


@pytest.mark.parametrize(
    "reply",
    [
        b"",
        b"\0\0\0",
        b"GIF89a",
        b"%PDF",
        b"\x1f\x8b",
        b"\xff\xfe\xd8",
        b"caf\xe9",
        b"cold -> " + b"x" * 999,
    ],
    ids=range(8),
)
def test_any_bytes_get_a_verdict(run, reply):
    assert run.json(*GRADE, stdin=reply, status=1)["score"] == 0


def test_a_reply_may_be_an_argument_or_in_utf16(run):
    reply = "Well… cold → cord → card → ward → warm!"
    assert run.json(*GRADE, stdin=reply.encode("utf-16"))["score"] == 1
    assert run("check", reply, *GRADE[2:]).out.startswith("cold → cord")


@pytest.mark.parametrize(
    "words", ["horn corn cord ???? care", "1. horn\n2. corn\n3. cord\n4. c..d\n5. care."]
)
def test_order_reads_patterns_in_a_text(run, words):
    assert ["care", "card", "cord", "corn", "horn"] in run.json("order", "-", stdin=words)[
        "ladders"
    ]
