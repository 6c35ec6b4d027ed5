"""Help, and the refusal of bad usage."""

import re
import shlex

import pytest

COMMANDS = "solve leetcode fill neighbors distances batch check hint generate audit stats export"


@pytest.mark.parametrize("command", COMMANDS.split())
def test_help_has_examples(run, command):
    assert command in run("--help").out
    done = run(command, "--help")
    assert done.returncode == 0
    assert f"wordladder {command}" in done.out.split("Examples")[1]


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
        ("export --format png", "graphml"),
    ],
)
def test_bad_usage_is_named(run, line, named):
    assert named in run.refusal(*shlex.split(line))


def test_typed_text_cannot_steer_the_terminal(run):
    for arguments in (["\x1b[2J"], ["solve", "a\x1b[2J", "b"], ["stats", "--words", "\x1b[2J"]):
        assert "\x1b" not in run.refusal(*arguments)
