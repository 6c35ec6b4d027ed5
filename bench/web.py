"""The size of the page, and a query under Node."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import lists
from measure import ROOT, Result, faster, first, in_process, in_turns, reported, within


def web() -> Iterator[Result]:
    page = ROOT / "build/web"
    if not (page / "index.html").exists() or not all(map(shutil.which, ["node", "chromium"])):
        print("skipped the web page, which needs ./dev test-web first", file=sys.stderr)
        return
    first_load: list[str | Path] = ["node", ROOT / "web/bench/first-load.js", page]
    size = int(subprocess.check_output(first_load))
    yield Result(
        "The page's download to play a day, gzipped",
        f"{size / 1e3:.0f} KB",
        target="≤ 550 KB",
        met=size <= 550e3,
    )

    words = lists.of_length(lists.INSANE, 6)
    pairs = lists.connected_pairs(words, 1000)
    script: list[str | Path] = ["node", ROOT / "web/bench/query.js", words]
    many = lists.connected_pairs(words, lists.MANY)
    # Many turns, as on shared cores one turn's noise can exceed the gap being measured.
    node, indexed, native = in_turns(
        "lengths under Node",
        reported([*script, pairs]),
        first(1000, reported([*script, many, "index"])),
        in_process(words, pairs, "query"),
        rounds=21,
    )
    yield within("Length query under Node", node, "native", native, 2)
    yield faster("Indexed query under Node", indexed, "its own search", node, 6)
