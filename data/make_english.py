#!/usr/bin/env python3
"""Make english.tsv, the built-in list, from SCOWL (Debian's package scowl).

Each line is a word, its SCOWL size, and 1 if it is common or else 0.
"""

import argparse
import re
from pathlib import Path

DATA = Path(__file__).resolve().parent
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
LARGEST_COMMON_SIZE = 35

# Ordinary words that the rules below would take for forms of a listed one.
INNOCENT = {"butter", "butters", "hoed", "hoes", "peer", "peers", "titter", "titters"}


def read_scowl(folder: Path) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in ("english", "american"):
            for word in (folder / f"{spelling}-words.{size}").read_text(encoding="utf-8").split():
                if re.fullmatch("[a-z]+", word):
                    sizes.setdefault(word, size)
    return sizes


def read_labels(name: str) -> set[str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def plurals(word: str) -> set[str]:
    forms = {word, word + "s"}
    if word.endswith(("s", "x", "ch", "sh", "o")):
        forms.add(word + "es")
    if word.endswith("y"):
        forms.add(word[:-1] + "ies")
    return forms


def inflections(word: str) -> set[str]:
    stems = {word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)}
    endings = ("ed", "ing", "ings", "er", "ers", "est")
    return plurals(word) | {stem + ending for stem in stems for ending in endings}


def make_lines(scowl: Path) -> list[str]:
    slurs = {form for word in read_labels("slurs.txt") for form in plurals(word)}
    offensive = {form for word in read_labels("offensive.txt") for form in inflections(word)}
    never_common = (offensive - INNOCENT) | read_labels("not_words.txt")
    return [
        f"{word}\t{size}\t{int(size <= LARGEST_COMMON_SIZE and word not in never_common)}\n"
        for word, size in sorted(read_scowl(scowl).items())
        if word not in slurs
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--output", type=Path, default=DATA / "english.tsv")
    arguments = parser.parse_args()
    arguments.output.write_text("".join(make_lines(arguments.scowl)), encoding="ascii")


if __name__ == "__main__":
    main()
