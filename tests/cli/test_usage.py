"""Help, and the refusal of bad usage."""

import re
import shlex
from pathlib import Path

import pytest

COMMANDS = (
    "solve leetcode fill neighbors distances batch check hint generate audit stats export words"
    " order print"
)


@pytest.mark.parametrize("command", COMMANDS.split())
def test_help_has_examples(run, command):
    listed = run("--help").out.split("Commands:\n")[1].split("\n\n")[0]
    assert re.findall(r"(?m)^  ([a-z]+) ", listed).count(command) == 1
    done = run(command, "--help")
    assert done.returncode == 0
    assert f"wordladder {command}" in done.out.split("Examples:\n")[1].split("\n\n")[0]


def test_version_names_unicode(run):
    assert re.fullmatch(r"wordladder [\d.]+ \(Unicode [\d.]+\)\n", run("--version").out)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("", "command"),
        ("cold warm", "wordladder solve cold warm"),
        ("solve cold", "FROM TO"),
        ("solve cold warm --jsno", "--json"),
        ("solve cold warm --js", "--js"),
        ("solve cold warm --words", "--words"),
        ("solve cold warm --algorithm dfs", "bidirectional"),
        ("solve cold warm --moves jump", "anagram or swap"),
        ("solve cold warm --all --limit -1", "--limit"),
        ("solve cold warm --all --offset 1e3", "offset"),
        ("solve cold warm --limit 3", "--all"),
        ("solve cold warm --all --sample 3", "--sample"),
        ("solve cold warm --cost alphabet --count", "--count"),
        ("solve cold warm --cost frequency", "frequenc"),
        ("solve cold warm --cost alphabet --moves anagram", "substitut"),
        ("solve cold warm --format dot --json", "--json"),
        ("solve cold warm --common-top 9", "frequenc"),
        ("solve cold warm --avoid cord,WARM", "--avoid"),
        ("solve cold warm --column word", "--words"),
        ("solve cold warm --threads 0", "--threads"),
        ("solve '' warm", "empty"),
        ("leetcode --words list.txt", "--words"),
        ("fill cold ... warm", "letters"),
        ("fill cold .... .... .... .... .... .... .... .... warm --budget 3", "--budget"),
        ("hint cold warm --level 4", "--level"),
        ("generate --par 7-5", "--par"),
        ("generate --start-date 2027-02-29", "--start-date"),
        ("batch --words -", "standard input"),
        ("words --words builtin:elvish", "builtin:english-2 or builtin:english-3"),
        ("words --only rare", "common or clean"),
        ("export --format png", "graphml"),
    ],
)
def test_bad_usage_is_named(run, line, named):
    assert named in run.refusal(*shlex.split(line))


def test_an_error_ends_with_its_code(run, saved):
    assert "FROM TO, as in: wordladder solve cold warm [bad_argument]\n" in run.refusal("solve")
    assert run.refusal("stats", "--words", saved("\n")).endswith(" [empty_list]\n")


@pytest.mark.parametrize("option", ["--common", "--never"])
def test_advice_names_only_options_that_apply(run, saved, option):
    table = saved("english,french\ndog,chien\ncat,chat\n")
    assert "pick one with --column, take" in run.refusal("stats", "--words", table)
    said = run.refusal("stats", option, table)
    assert said.endswith("hold the words; save the right column alone [ambiguous]\n")
    phrases = saved("pen\nice cream\npet\npat\n")
    assert run("stats", "--words", phrases).err.endswith("with --input-format lines\n")
    assert run("stats", "--length", 3, option, phrases).err.endswith('"ice cream" on line 2\n')


def test_the_library_names_no_flag():
    sources = list((Path(__file__).parents[2] / "src").rglob("*.?pp"))
    flag = re.compile(r'"[^"\n]*--[a-z]')
    assert sources
    assert [path.name for path in sources if flag.search(path.read_text(encoding="utf-8"))] == []


def test_typed_text_cannot_steer_the_terminal(run):
    for arguments in (["\x1b[2J"], ["solve", "a\x1b[2J", "b"], ["stats", "--words", "\x1b[2J"]):
        assert "\x1b" not in run.refusal(*arguments)
