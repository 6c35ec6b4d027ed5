"""A setter's themes, pairs, packs and clues, as the library takes them."""

import codecs
import pathlib
from collections.abc import Iterable, Mapping
from typing import Any

from ._results import Puzzle
from ._sources import File, Path, is_file, is_path, name_of
from ._values import rows, whole

Pair = tuple[str, str]
Theme = Path | File | Mapping[str, Iterable[str | Pair]]
Clues = Path | File | Mapping[str, str]
Input = dict[str, object]


def span(given: int | Iterable[int] | None) -> object:
    return list(map(whole, given)) if isinstance(given, Iterable) else whole(given)


def content_of(source: Any) -> bytes:
    content = pathlib.Path(source).read_bytes() if is_path(source) else source.read()
    if isinstance(content, str):  # The mark keeps it from being decoded again.
        return codecs.BOM_UTF8 + content.removeprefix("\ufeff").encode()
    return bytes(content)


def file_input(source: Any) -> Input:
    if isinstance(source, str) and source.startswith("builtin:"):
        return {"name": source}
    return {"name": name_of(source), "content": content_of(source)}


def several(given: Any) -> list[Any]:
    if given is None:
        return []
    return [given] if is_file(given) or isinstance(given, Mapping | Puzzle) else list(given)


def theme_inputs(given: Theme | Iterable[Theme] | None) -> list[Input]:
    inputs: list[Input] = []
    for theme in several(given):
        if isinstance(theme, Mapping):
            inputs += ({"name": name, "rows": rows(items)} for name, items in theme.items())
        else:
            inputs.append(file_input(theme))
    return inputs


def one_input(name: str, given: Path | File | Iterable[str | Pair] | None) -> list[Input] | None:
    if given is None:
        return None
    return [file_input(given) if is_file(given) else {"name": name, "rows": rows(given)}]


def pack_inputs(given: Path | File | Iterable[Path | File | Puzzle] | None) -> list[Input]:
    items = several(given)
    ends = [(item.start, item.end) for item in items if isinstance(item, Puzzle)]
    files = [file_input(item) for item in items if not isinstance(item, Puzzle)]
    return [*files, {"name": "exclude", "rows": ends}]


def clue_inputs(given: Clues | None) -> list[Input]:
    return [
        {"name": "clues", "rows": list(item.items())}
        if isinstance(item, Mapping)
        else file_input(item)
        for item in several(given)
    ]


def pack_input(source: Path | File, encoding: str, clues: Clues | None) -> dict[str, Any]:
    return {
        "pack": content_of(source),
        "name": name_of(source),
        "encoding": encoding,
        "clues": clue_inputs(clues),
    }
