"""wordladder.exe under Wine, which shows a Windows console on our terminal."""

import os
import pty
import select
import subprocess
import termios
import time


def shows_on_console(run, wanted, *arguments, typed=""):
    ours, theirs = pty.openpty()
    variables = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    command = [run.path, *map(str, arguments)]
    with subprocess.Popen(command, env=variables | {"TERM": "xterm"}, **streams) as process:
        shown, deadline = b"", time.monotonic() + 60
        while wanted.encode() not in shown and time.monotonic() < deadline:
            if select.select([ours], [], [], 0.1)[0]:
                shown += os.read(ours, 65536)
            if typed and not termios.tcgetattr(theirs)[3] & termios.ICANON:  # It is listening.
                os.write(ours, typed.encode())
                typed = ""
        process.kill()
    os.close(ours)
    os.close(theirs)
    return wanted.encode() in shown


def test_arguments_and_paths_are_any_unicode(run, tmp_path):
    folder = tmp_path / "Zażółć 単語 🪜"
    folder.mkdir()
    (folder / "λέξεις.aff").write_bytes(b"SET ISO8859-2\n")
    (folder / "λέξεις.dic").write_bytes("2\nmąka\nmęka\n".encode("iso-8859-2"))
    (folder / "𐐨.txt").write_bytes("m𐐨ka\nm単ka\n".encode())
    path = "Z:" + str(folder).replace("/", "\\")
    words = ["--words", path + "\\λέξεις.dic", "--words", path + "\\𐐨.txt"]
    assert run.json("solve", "mąka", "m𐐨ka", *words)["ladder"] == ["mąka", "m𐐨ka"]
    assert "単語 🪜\\gone: cannot be read" in run.refusal("stats", "--words", path + "\\gone")


def test_a_pattern_is_not_taken_for_file_names(run, tmp_path):
    (tmp_path / "zzzz").touch()
    assert "cord" in run("fill", "cold", "????", "card", cwd=tmp_path).out


def test_the_console_shows_any_letter(run, saved):
    assert shows_on_console(run, "жук", "words", "--words", saved("mąka\nжук\n"))


def test_the_console_is_sent_colour_and_a_pipe_is_not(run):
    assert shows_on_console(run, "co\x1b[1;4;36mr", "solve", "cold", "warm")
    assert "\x1b" not in run("solve", "cold", "warm").out


def test_the_console_takes_any_letter(run, saved):
    words = ["--words", saved("mąka\nmжka\n")]
    assert shows_on_console(run, '"length": 2', "batch", "--json", *words, typed="mąka mжka\r")


def test_the_judge_runs_a_command_and_stops_it(run):
    def verdict(command, limit=60):
        fields = run.json("leetcode", "--judge", command, "--time-limit", limit, status=1)
        return fields["verdict"], fields["got"]

    assert verdict("echo 0") == ("wrong", 0)
    assert verdict("exit 3") == ("crashed", "Exit status 3")
    assert verdict("for /l %n in (1,1,1000000000) do @rem", 0.2) == ("slow", None)
