"""What the manual shows is what the program does."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def sessions(page):
    return re.findall(r"(?ms)^```console\n(.*?)^```", page.read_text(encoding="utf-8"))


def marked(page):
    runs_python = "--judge 'python3" in "".join(sessions(page))
    return pytest.param(page, id=page.name, marks=[pytest.mark.posix] if runs_python else [])


@pytest.mark.parametrize("page", map(marked, filter(sessions, PAGES)))
def test_console_examples(run, page, tmp_path):
    """A command must succeed, unless it ends in a comment such as `# status 1`."""
    for code, name in re.findall(
        r"(?ms)^```python\n(# (\w+\.py)\n.*?)^```", page.read_text("utf-8")
    ):
        (tmp_path / name).write_text(code)
    path = os.pathsep.join([*map(os.path.dirname, [run.path, sys.executable]), os.environ["PATH"]])
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n|\n)*)", "".join(sessions(page))):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f"exec 2>&1; {command}"],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
        )
        status = int(command.partition("# status ")[2] or 0)
        assert (done.stdout, done.returncode) == (shown, status), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_first_program_is_the_one_that_is_compiled():
    program = (ROOT / "examples/first.cpp").read_text(encoding="utf-8")
    assert program in (ROOT / "docs/library.md").read_text(encoding="utf-8")
