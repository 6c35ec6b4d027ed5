"""The cases that every front end shares, through the module. See docs/architecture.md."""

import dataclasses
import json
from collections.abc import Iterator
from pathlib import Path

import pytest

import wordladder

FRONTS = Path(__file__).parents[2] / "tests/fronts"
CASES = list(map(json.loads, (FRONTS / "cases.jsonl").read_bytes().splitlines()))
IN_JSON = {"start": "from", "end": "to"}


def as_json(value):
    """A result with every field and property that it has, in the shape of the JSON."""
    if isinstance(value, list | Iterator):
        return list(map(as_json, value))
    if isinstance(value, dict):
        return {str(key): item for key, item in value.items()}
    if not dataclasses.is_dataclass(value):
        return value
    names = [
        field.name
        for field in dataclasses.fields(value)
        if getattr(value, field.name) is not field.default
    ]
    names += [name for name, member in vars(type(value)).items() if isinstance(member, property)]
    fields = {IN_JSON.get(name, name): as_json(getattr(value, name)) for name in names}
    if isinstance(value, wordladder.Check):
        fields |= {"valid_steps": value.valid_steps, "steps_left": value.steps_left}
    if "trace" in fields:
        fields |= {"trace": fields["trace"]["levels"], "visited": fields["trace"]["visited"]}
    if isinstance(value, wordladder.Puzzle):
        fields |= {name: str(fields[name]) for name in fields.keys() & {"count", "date"}}
        fields["format"] = json.loads(wordladder.format_pack([value]))["format"]
    return fields


def answer(case):
    options = dict(case.get("dictionary", {}))
    dictionary = wordladder.Dictionary(options.pop("words", "words.txt"), **options)
    renamed = {theirs: ours for ours, theirs in IN_JSON.items()}
    options = {renamed.get(name, name): value for name, value in case.get("options", {}).items()}
    found = getattr(dictionary, case["call"])(*case.get("operands", []), **options)
    if case["call"] == "cheapest":
        return as_json(found) | {"cost": found.cost}
    return str(found) if case["call"] == "count" else as_json(found)


@pytest.mark.filterwarnings("ignore::wordladder.WordListWarning")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["call"])
def test_case(case, monkeypatch):
    monkeypatch.chdir(FRONTS)
    if "result" in case:
        assert answer(case) == case["result"]
        return
    with pytest.raises(wordladder.Error) as caught:
        answer(case)
    error = caught.value
    assert all(f"`{name}" in str(error) for name in error.options)
    options = [IN_JSON.get(name, name) for name in error.options]
    assert {"code": error.code, "options": options, "file": error.file, "line": error.line} == case[
        "error"
    ]


@pytest.mark.filterwarnings("ignore::wordladder.WordListWarning")
@pytest.mark.parametrize("path", sorted((FRONTS / "saved").iterdir()), ids=lambda path: path.name)
def test_each_saved_file_serves_as_every_kind_of_input(english, path):
    saved = {"encoding": path.stem.partition("-in-")[2]}
    words = set(wordladder.Dictionary(path, **saved))
    assert words == {"cat", "dog"} | ({"cot", "dot"} if "spaces" in path.name else set())
    for puzzles in (
        english.generate(pairs=path, **saved),
        english.generate(2, par=1, theme=path, **saved),
        english.read_puzzles(path, **saved),
    ):
        assert sorted((p.start, p.end) for p in puzzles) == [("cat", "cot"), ("dog", "dot")]
    own = {"pairs": [("cat", "cut")], **saved}
    clue = english.generate(style="clued", clues=path, **own)[0].clues[0]
    assert clue == ("cot" if "loose" in path.name else "It purrs, café")
    with pytest.raises(wordladder.ShortfallError):
        english.generate(exclude=path, **own)


def test_an_ambiguity_has_its_choices():
    with pytest.raises(wordladder.Error) as caught:
        wordladder.Dictionary(FRONTS / "two-columns.csv")
    assert [(each.option, each.value) for each in caught.value.choices] == [
        ("column", "1"),
        ("column", "2"),
    ]
