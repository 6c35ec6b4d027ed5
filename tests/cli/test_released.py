"""The commands and packs of the first release, in tests/released, keep their results."""

import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "released"
CASES = list(map(json.loads, (RELEASED / "commands.jsonl").read_bytes().splitlines()))


def cut_to(shape, value):
    """`value` without the keys that `shape` lacks, as a later release may add keys."""
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: cut_to(shape[key], value[key]) for key in shape.keys() & value.keys()}
    if isinstance(shape, list) and isinstance(value, list):
        return [*map(cut_to, shape, value), *value[len(shape) :]]
    return value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["command"])
def test_a_released_command(run, case):
    done = run(*case["command"].split(), cwd=RELEASED)
    assert done.returncode == case["status"]
    if "json" in case:
        assert cut_to(case["json"], list(map(json.loads, done.out.splitlines()))) == case["json"]
    else:
        assert done.out == case["text"]


def test_a_released_pack_opens_whole(run):
    assert run.json("audit", RELEASED / "pack-english.jsonl") == {"puzzles": 80, "problems": []}
