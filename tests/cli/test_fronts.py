"""The cases that every front end shares, through the command line. See docs/architecture.md."""

import json
import re
from pathlib import Path

import pytest

FRONTS = Path(__file__).parents[1] / "fronts"
CASES = list(map(json.loads, (FRONTS / "cases.jsonl").read_bytes().splitlines()))


def rows(text):
    return list(map(json.loads, text.splitlines()))


def key(name):
    return lambda text: json.loads(text)[name]


# Where a call is not simply the command of its name: that command, and its part of the output.
COMMANDS = {
    "cheapest": ("solve --json", json.loads),
    "count": ("solve --json --count", key("count")),
    "ladders": ("solve --json --all", key("ladders")),
    "sample": ("solve --json", key("ladders")),
    "dot": ("solve --format dot", str),
    "fill_all": ("fill --json --all", key("ladders")),
    "order": ("order --json", key("ladders")),
    "words": ("words", str.split),
    "word_info": ("words --json", key("words")),
    "neighbors": ("neighbors --json", key("neighbors")),
    "distances": ("distances --json", key("steps")),
    "lengths": ("batch", lambda text: [int(row.split()[2]) for row in text.splitlines()]),
    "solutions": ("batch --json", rows),
    "generate": ("generate", rows),
    "longest_ladder": ("stats --json --longest", key("longest")),
    "histogram": ("stats --json --histogram", key("histogram")),
}


def flags(options):
    for name, value in options.items():
        yield "--" + name.replace("_", "-")
        if isinstance(value, list):
            yield ("-" if name in {"par", "length", "chain"} else ",").join(map(str, value))
        elif value is not True:
            yield value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["call"])
def test_case(run, case):
    call, operands, options = case["call"], case.get("operands", []), case.get("options", {})
    command, result_in = COMMANDS.get(call, (f"{call} --json", json.loads))
    pairs = ""
    if command.startswith("batch"):
        pairs, operands = "".join(f"{a} {b}\n" for a, b in operands[0]), []
    elif operands and isinstance(operands[0], list):
        operands = operands[0]
    if call == "sample":
        options = {"sample" if name == "count" else name: value for name, value in options.items()}
    options = {"words": "words.txt"} | case.get("dictionary", {}) | options
    done = run(*command.split(), *operands, *flags(options), stdin=pairs, cwd=FRONTS)

    if "error" not in case:
        assert result_in(done.out) == case["result"]
        return
    found = re.search(r"(?m)^wordladder: (?:(\S+):(\d+): )?(.*) \[(\w+)\]\n", done.err)
    named = [name.replace("-", "_") for name in re.findall(r"--([a-z-]+)", found[3])]
    place = {"file": found[1], "line": found[2] and int(found[2])}
    assert (done.returncode, {"code": found[4], "options": named} | place) == (2, case["error"])
