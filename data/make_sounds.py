#!/usr/bin/env python3
"""Make sounds.tsv, which splits common words into sound-spellings. See docs/sounds.md."""

import argparse
import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from make_english import COMMON, DATA, read_labels

CMUDICT = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
VOWELS = {"AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"}
HISSING = {"S", "Z", "SH", "ZH", "CH", "JH"}
VOICELESS = {"P", "T", "K", "F", "TH", "S", "SH", "CH"}
LONGEST_OF_TWO_SYLLABLES = 7

Reading = tuple[str, ...]


@dataclass(frozen=True)
class Spelling:
    name: str
    is_taught: bool
    readings: tuple[Reading, ...]
    pattern: re.Pattern[str]

    @property
    def is_split(self) -> bool:
        return "_" in self.name


Split = tuple[Spelling, ...]


@cache
def spellings_by_letter() -> dict[str, list[Spelling]]:
    found: dict[str, list[Spelling]] = {}
    with (DATA / "spellings.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            written = row["name"].partition(":")[0]
            # The e of a_e comes after one consonant, and ends the word or its stem.
            pattern = written.replace("_e", "(?=([^aeiouy]|th|ch)e([sd]|ly|ful|less)?$)")
            readings = tuple(tuple(each.split()) for each in row["phonemes"].split("|"))
            where = re.compile(row["where"].replace(written, pattern) if row["where"] else pattern)
            spelling = Spelling(row["name"], row["stage"] != "-", readings, where)
            found.setdefault(written[0], []).append(spelling)
    return found


def splits(word: str, sounds: Reading, at: int = 0, silent_e: int = -1) -> Iterator[Split]:
    """Each way in which spellings from the table make `word[at:]` say `sounds`."""
    at += at == silent_e
    if at == len(word) and not sounds:
        yield ()
    for spelling in spellings_by_letter().get(word[at : at + 1], ()):
        match = spelling.pattern.match(word, at)
        if not match or at < silent_e < match.end():
            continue
        silent = word.index("e", at + 1) if spelling.is_split else silent_e
        for reading in spelling.readings:
            if sounds[: len(reading)] == reading:
                for rest in splits(word, sounds[len(reading) :], match.end(), silent):
                    yield (spelling, *rest)


def oddness(split: Split) -> tuple[int, int, int]:
    """A class would choose few spellings, those that it is taught, and a_e over a lone a."""
    return (
        len(split),
        sum(not each.is_taught for each in split),
        -sum(each.is_split for each in split),
    )


def syllables(sounds: Reading) -> int:
    return sum(sound in VOWELS for sound in sounds)


def read_readings(cmudict: Path) -> dict[str, list[Reading]]:
    readings: dict[str, list[Reading]] = {}
    for line in cmudict.read_text(encoding="utf-8").splitlines():
        word, _, said = line.partition(" ")
        word = word.partition("(")[0]
        if re.search("(ire|our)(s|d|ed)?$", word):  # Fire and sour are one syllable to a class.
            said = re.sub("(AY|AW) ER", r"\1 R", said)
        readings.setdefault(word, []).append(tuple(said.split()))
    for line in (DATA / "sounds/readings.txt").read_text(encoding="utf-8").splitlines()[1:]:
        word, *sounds = line.split()
        readings[word] = [tuple(sounds)]
    return readings


def stems(word: str) -> list[str]:
    """What it would be a form of, if it ends in -s, -ed or -ing."""
    match = re.fullmatch("(.{2,}?)(e?s|ed|ing)", word)
    if not match or word.endswith("ss"):
        return []
    stem, ending = match.groups()
    if ending == "s":
        return [stem]
    undoubled = [stem[:-1]] if stem[-1] == stem[-2] else []
    return [stem + "e", stem, *undoubled, re.sub("i$", "y", stem)]


def inflected(word: str, stem: Reading) -> Reading:
    if word.endswith("ing"):
        return (*stem, "IH", "NG")
    voiced, voiceless, alike = ("Z", "S", HISSING) if word.endswith("s") else ("D", "T", {"T", "D"})
    if stem[-1] in alike:
        return (*stem, "IH", voiced)
    return (*stem, voiceless if stem[-1] in VOICELESS else voiced)


def best_split(word: str, readings: list[Reading]) -> Split:
    """Empty unless it has one syllable, or two and a single reading that a class could decode."""
    fitted = [
        (sounds, min(found, key=oddness))
        for sounds in readings
        if (found := list(splits(word, sounds)))
    ]
    if not fitted:
        return ()
    # The other readings of a short word are mostly hurried ones, which are less regular.
    sounds, split = min(fitted, key=lambda each: oddness(each[1])[1])
    if syllables(sounds) == 1:
        return split
    is_simple = (
        syllables(sounds) == 2
        and len(word) <= LONGEST_OF_TWO_SYLLABLES
        and all(each.is_taught for each in split)
    )
    return split if is_simple and all(other == split for _, other in fitted) else ()


def make_lines(cmudict: Path) -> Iterator[str]:
    rows = map(str.split, (DATA / "english.tsv").read_text(encoding="ascii").splitlines())
    standings = {word: (standing, sign) for word, *_, standing, sign in rows}
    signs = {word: sign for word, (standing, sign) in standings.items() if standing == COMMON}
    readings = read_readings(cmudict)
    young = read_labels("sounds/young.txt")
    ambiguous = read_labels("sounds/two_readings.txt")
    for word, sign in signs.items():
        said = readings.get(word) or [
            inflected(word, sounds)
            for stem in stems(word)
            if stem in standings
            for sounds in readings.get(stem, ())
        ]
        split = () if word in ambiguous else best_split(word, said)
        # A word that has a flavour of its own, as "news" has, is no form of another.
        stem = next((stem for stem in stems(word) if stem in signs and sign not in "VP"), "")
        is_young = word in young or (stem in young and len(stem) > 2)
        if split or (is_young and len(word) <= LONGEST_OF_TWO_SYLLABLES):
            yield f"{word}\t{'Y' if is_young else '-'}\t{' '.join(each.name for each in split)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cmudict", type=Path, default=CMUDICT)
    parser.add_argument("--output", type=Path, default=DATA / "sounds.tsv")
    arguments = parser.parse_args()
    arguments.output.write_text("".join(make_lines(arguments.cmudict)), encoding="ascii")


if __name__ == "__main__":
    main()
