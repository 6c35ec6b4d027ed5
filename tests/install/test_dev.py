"""./dev on a computer that lacks its packages, with a stand-in for apt."""

import os
import subprocess
from pathlib import Path

DEV = Path(__file__).parents[2] / "dev"


def set_up_with(apt, folder):
    for name, body in {"apt-get": apt, "dpkg-query": "exit 1", "sudo": 'exec "$@"'}.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    variables = {"PATH": f"{folder}:{os.environ['PATH']}", "XDG_CACHE_HOME": str(folder)}
    return subprocess.run(
        [DEV, "setup"], env=os.environ | variables, capture_output=True, text=True, timeout=60
    )


def test_it_waits_for_each_of_apts_locks(tmp_path):
    apt = f"""cd '{tmp_path}'
        [ -e "tried-$1" ] && exec touch "did-$1"
        touch "tried-$1"; echo 'E: Could not get lock /var/lib/x. It is held' >&2; exit 100"""
    done = set_up_with(apt, tmp_path)
    assert (done.returncode, "waiting" in done.stderr) == (0, True)
    assert {path.name for path in tmp_path.glob("did-*")} == {"did-update", "did-install"}


def test_another_failure_of_apt_is_shown(tmp_path):
    done = set_up_with("echo 'E: Unable to locate package' >&2; exit 100", tmp_path)
    assert (done.returncode, "Unable to locate" in done.stderr) == (2, True)
