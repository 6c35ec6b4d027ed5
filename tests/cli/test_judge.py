"""leetcode --judge, on commands as learners write them."""

import json
import os
import shlex
import subprocess
import sys
import time

import pytest


def verdict(run, command, *options, limit=60):
    done = run("leetcode", "--judge", command, "--json", "--time-limit", limit, *options)
    fields = json.loads(done.out)
    assert done.returncode == (fields["verdict"] != "accepted")
    return fields


@pytest.mark.parametrize(
    ("command", "kind", "got"),
    [
        ("echo 0", "wrong", 0),
        ("echo searching; echo ' -1 '", "wrong", -1),
        ("printf 'None\\033[2J'", "wrong", "None\x1b[2J"),
        ("true", "wrong", None),
        ("echo oops >&2; exit 3", "crashed", "oops\nExit status 3"),
        ("kill -KILL 0", "crashed", "Killed"),
        ("yes", "crashed", "It printed more than 16 MB."),
    ],
)
def test_any_ending_is_a_verdict_on_a_case_of_one_word(run, command, kind, got):
    fields = verdict(run, command)
    assert (fields["verdict"], fields["got"], len(fields["case"]["words"])) == (kind, got, 1)
    assert "\x1b" not in run("leetcode", "--judge", command).out


def test_ladders_are_read_as_any_language_prints_them(run):
    for printed in (
        "[['b', 'c'], ['a']]",
        "[[b, c], [a]]",
        "[[b c] [a]]",
        '[\n["b","c"],\n["a"]\n]',
    ):
        fields = verdict(run, f"echo {shlex.quote(printed)}", "--problem", 126)
        assert fields["got"] == [["a"], ["b", "c"]]
    for garbage in ("[a]", "[[[a]]]", "[[a]", "[[a]] b", "][", "[] []"):
        assert verdict(run, f"echo '{garbage}'", "--problem", 126)["got"] == garbage


def wait_until(is_so):
    for _ in range(3000):
        if is_so():
            return True
        time.sleep(0.01)
    return False


def is_running(mark):
    return subprocess.run(["pgrep", "-f", f"^sleep {mark}"], capture_output=True).returncode == 0


escapes = pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands orphans to a guard")
starters = pytest.mark.parametrize(
    "start", ["", *(pytest.param(s, marks=escapes) for s in ("exec timeout 900", "setsid -fw"))]
)


@starters
def test_a_hang_leaves_no_process(run, start):
    mark = f"900.{os.getpid()}"
    fields = verdict(run, f"{start} sleep {mark} & {start} sleep {mark}", limit=0.05)
    assert (fields["verdict"], "slow to start" in fields["mistake"]) == ("slow", True)
    assert verdict(run, f"{start} sleep {mark} & sleep 0.02; echo 0")["verdict"] == "wrong"
    assert wait_until(lambda: not is_running(mark))


@starters
def test_a_judge_that_is_killed_leaves_no_process(run, start):
    mark = f"901.{os.getpid()}"
    solution = f"{start} sleep {mark}; true"
    command = [run.path, "leetcode", "--time-limit", "600", "--judge", solution]
    with subprocess.Popen(command) as judge:
        assert wait_until(lambda: is_running(mark))
        judge.kill()
    assert wait_until(lambda: not is_running(mark))


def test_options_that_do_not_fit_are_refused(run):
    assert "--judge" in run.refusal("leetcode", "--time-limit", 1)
    assert "--trace" in run.refusal("leetcode", "--judge", "true", "--trace")
    for limit in ("soon", "-1", "0", "1e3", "99999"):
        assert "seconds" in run.refusal("leetcode", "--judge", "true", "--time-limit", limit)
