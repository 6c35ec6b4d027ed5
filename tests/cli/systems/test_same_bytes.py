"""A build for another system writes just what the one for this computer, $WORDLADDER_HERE, does."""

import gzip
import os
import shlex
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[2]


@pytest.fixture
def same(run):
    def compare(*arguments, stdin=b"", status=0):
        there = run(*arguments, stdin=stdin, cwd=TESTS)
        here = subprocess.run(
            [os.environ["WORDLADDER_HERE"], *map(str, arguments)],
            input=stdin,
            capture_output=True,
            cwd=TESTS,
        )
        assert (there.stdout, there.stderr) == (here.stdout, here.stderr)
        assert (there.returncode, here.returncode) == (status, status), there.err
        return there.stdout

    return compare


@pytest.mark.parametrize(
    "command",
    [
        "generate --count 200 --seed 1",
        "generate --count 60 --length 3-5 --par 3-6 --seed 2 --ramp --start-date 2027-02-20",
        "generate --count 20 --seed 3 --style clued --theme builtin:themes --format html",
        "generate --count 20 --seed 4 --style scramble --format csv",
        "generate --count 20 --seed 5 --style reveal --unique --length 5",
        "generate --count 10 --seed 6 --moves substitute,insert-delete,anagram",
        "generate --count 2 --seed 7 --words released/counts.txt --common-top 400",
        "solve black white --sample 40 --seed 8",
        "solve head tail --all --json",
        "solve cold warm --cost uncommon --json",
        "solve cold warm --trace",
        "solve sleep dream --format dot",
        "fill cold ???? ?a?? ???? warm --all",
        "order warm cord cold ward card",
        "hint cold warm --json",
        "stats --length 4 --longest --histogram",
        "export --length 3 --format graphml",
        "distances cat --json",
        "leetcode --random 50 --seed 9",
        "print released/2/pack-styles.jsonl --word-bank",
        "print released/2/pack-french.jsonl --words released/2/mots.txt --format csv",
    ],
)
def test_a_command(same, command):
    assert same(*shlex.split(command))


def test_a_verdict(same):
    assert same("leetcode", "--judge", "echo 2", "--time-limit", 60, "--json", status=1)


def test_pipes_are_binary(same):
    # UTF-16 and gzip are full of what a pipe of text would change or stop at: CR, LF and Ctrl-Z.
    words = "".join(f"{chr(0x0A1A + i % 8)}{chr(0x0D1A + i // 8)}\r\n" for i in range(64))
    for saved in words.encode("utf-16"), gzip.compress(words.encode(), 0) + gzip.compress(b""):
        printed = same("words", "--words", "-", stdin=saved)
        assert (printed.count(b"\n"), printed.count(b"\r")) == (64, 0)


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        *((name, "bär") for name in ["latin1", "ISO8859-15", "windows-1252", "macintosh", "cp850"]),
        *((name, "mąka") for name in ["iso-8859-2", "ISO8859-13", "windows-1250"]),
        *((name, "бар") for name in ["cp1251", "KOI8-R", "koi8-u", "iso-8859-5", "cp866"]),
        ("iso-8859-7", "απ’το"),
        *((name, "表示") for name in ["cp932", "shift_jis", "euc-jp", "gbk", "big5", "euc-kr"]),
        *((name, "a𐐨") for name in ["utf-16le", "UTF-16BE", "utf-32le", "utf-32be"]),
    ],
)
def test_an_encoding(same, encoding, word):
    # Odd and even lengths in turn, so that some block ends inside a letter.
    saved = f"{word}\nabc\n{word}s\n".encode(encoding) * 9000
    printed = same("words", "--words", "-", "--encoding", encoding, stdin=saved).decode()
    assert word.replace("’", "'") in printed.replace("’", "'")


@pytest.mark.parametrize(
    ("encoding", "saved"),
    [
        ("windows-1252", b"cat\ncot\nc\x81t\n"),
        ("ascii", b"cat\ncot\nc\xe4t\n"),
        ("cp932", b"cat\ncot\n\x95"),
        ("cp932", b"cat\ncot\nc\xfft\n"),
        ("windows-1253", b"cat\ncot\nc\xaat\n"),
        ("utf-16", "cat\ncot\n\ud801a\n".encode("utf-16-le", "surrogatepass")),
        ("utf-16be", "cat\ncot\n".encode("utf-16-be") + b"\0"),
        ("utf-32le", "cat\ncot\n".encode("utf-32-le") + b"\0\0\x11\0"),
        ("klingon", b"cat\n"),
    ],
)
def test_a_refused_encoding(same, encoding, saved):
    same("words", "--words", "-", "--encoding", encoding, stdin=saved, status=2)
