"""Runs the program named by $WORDLADDER as a user would."""

import json
import os
import pty
import subprocess

import pytest


class Program:
    path = os.environ["WORDLADDER"]

    def __call__(self, *arguments, stdin=b"", **options):
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
        done = subprocess.run([self.path, *map(str, arguments)], input=stdin, **options)
        done.out, done.err = (done.stdout or b"").decode(), done.stderr.decode()
        return done

    def json(self, *arguments, status=0, **options):
        done = self(*arguments, "--json", **options)
        assert done.returncode == status, done.err
        return json.loads(done.out)

    def refusal(self, *arguments, **options):
        done = self(*arguments, **options)
        assert (done.returncode, done.out) == (2, "")
        return done.err

    def start(self, *arguments):
        pipe = subprocess.PIPE
        return subprocess.Popen([self.path, *arguments], stdin=pipe, stdout=pipe, stderr=pipe)

    def on_terminal(self, *arguments, **variables):
        ours, theirs = pty.openpty()
        plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self(*arguments, stdout=theirs, env=plain | {"TERM": "xterm"} | variables)
        text = os.read(ours, 65536).decode()
        os.close(ours)
        os.close(theirs)
        return text


@pytest.fixture
def run():
    return Program()


@pytest.fixture
def saved(tmp_path):
    def save(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def small(saved):
    return ["--words", saved("hot\ndot\ndog\nlot\nlog\ncog\nzzz\n", "small.txt")]
