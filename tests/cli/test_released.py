"""The commands and packs of each release, in tests/released, keep their results."""

import csv
import io
import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "released"
CASES = [
    json.loads(line) | {"folder": commands.parent}
    for commands in sorted(RELEASED.rglob("commands.jsonl"))
    for line in commands.read_bytes().splitlines()
]


def cut_to(shape, value):
    """`value` without the keys that `shape` lacks, as a later release may add keys."""
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: cut_to(shape[key], value[key]) for key in shape.keys() & value.keys()}
    if isinstance(shape, list) and isinstance(value, list):
        return [*map(cut_to, shape, value), *value[len(shape) :]]
    return value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["command"])
def test_a_released_command(run, case):
    done = run(*case["command"].split(), cwd=case["folder"])
    assert done.returncode == case["status"]
    if "json" in case:
        assert cut_to(case["json"], list(map(json.loads, done.out.splitlines()))) == case["json"]
    else:
        assert done.out == case["text"]


def test_a_released_pack_opens_whole(run):
    assert run.json("audit", RELEASED / "pack-english.jsonl") == {"puzzles": 80, "problems": []}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pack-english.jsonl", []),
        ("pack-own-list.jsonl", ["--words", "counts.txt"]),
        ("pack-own-list.jsonl", []),
        ("2/pack-styles.jsonl", []),
        ("2/pack-french.jsonl", ["--words", "2/mots.txt"]),
        ("2/pack-french.jsonl", []),
    ],
)
def test_print_keeps_every_value_of_a_released_pack(run, name, options):
    table = run("print", name, "--format", "csv", *options, cwd=RELEASED).out.lstrip("\ufeff")
    lines = (RELEASED / name).read_bytes().splitlines()
    for row, line in zip(csv.DictReader(io.StringIO(table)), lines, strict=True):
        for key, value in json.loads(line).items():
            between = " | " if key == "clues" else " "
            cell = between.join(value) if isinstance(value, list) else str(value)
            assert key == "format" or row[key] == cell
