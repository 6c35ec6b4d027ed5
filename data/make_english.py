#!/usr/bin/env python3
"""Make english.tsv, which holds every edition of the built-in list. See docs/english.md."""

import argparse
import re
from pathlib import Path

from evidence import Evidence, plain_words, read_scowl, unaccented

DATA = Path(__file__).resolve().parent
AMERICAN = ["english-words", "american-words"]
OTHER_SPELLINGS = [
    f"{name}-words"
    for name in ("british", "british_z", "british_variant_1", "variant_1", "variant_2")
]
LONGEST_LABELLED = 5
LARGEST_INFLECTION_SIZE = 55

COMMON, UNCOMMON, OFFENSIVE, BARRED, ABSENT = "CUOX-"

# For a new word that SCOWL lacks.
NEW_SIZES = {COMMON: 40, UNCOMMON: 60}

# Each flavour's sign, in the order of src/english/flavour.hpp.
TASTES = {"vivid": "V", "plain": "P", "flat": "F"}
CARES = {"delicate": "D", "person": "H", "grim": "R", "group": "G", "weak": "W", "coarse": "C"}

# Ordinary words that the first edition's rules would take for forms of an offensive one.
INNOCENT = {"butter", "butters", "hoed", "hoes", "peer", "peers", "titter", "titters"}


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


def first_edition(sizes: dict[str, int]) -> dict[str, str]:
    slurs = {form for word in read_labels("english-1/slurs.txt") for form in plurals(word)}
    offensive = {
        form for word in read_labels("english-1/offensive.txt") for form in inflections(word)
    }
    never_common = (offensive - INNOCENT) | read_labels("english-1/not_words.txt")
    return {
        word: COMMON if size <= 35 and word not in never_common else UNCOMMON
        for word, size in sizes.items()
        if word not in slurs
    }


def second_edition(sizes: dict[str, int], evidence: Evidence) -> dict[str, str]:
    slurs = {form for word in read_labels("english-2/slurs.txt") for form in plurals(word)}
    offensive = read_labels("english-2/offensive.txt")
    long_words = {word for word in sizes if len(word) > LONGEST_LABELLED} - read_labels(
        "english-2/long_uncommon.txt"
    )
    known = read_labels("english-2/short_common.txt")
    for word in long_words:
        # A form of a labelled word follows the label, whatever its own count.
        lemmas = set(evidence.lemmas_of(word)) & sizes.keys()
        doubted = lemmas and not lemmas & long_words and sizes[word] > 35
        if evidence.is_frequent(word, sizes[word]) and not doubted:
            known.add(word)
    known -= offensive | slurs
    known |= {
        word
        for word in long_words
        if sizes[word] <= LARGEST_INFLECTION_SIZE and not known.isdisjoint(evidence.lemmas_of(word))
    }
    return (
        {word: COMMON if word in known else UNCOMMON for word in sizes}
        | {word: OFFENSIVE if word in sizes else BARRED for word in offensive}
        | dict.fromkeys(slurs, BARRED)
    )


def third_edition(second: dict[str, str]) -> dict[str, str]:
    changes = {
        "new_uncommon": UNCOMMON,
        "new_common": COMMON,
        "offensive": OFFENSIVE,
        "left_out": BARRED,
    }
    return second | {
        word: standing
        for name, standing in changes.items()
        for word in read_labels(f"english-3/{name}.txt")
    }


def flavours(standings: dict[str, str], evidence: Evidence) -> dict[str, str]:
    labelled = {
        word: sign
        for name, sign in (TASTES | CARES).items()
        for word in read_labels(f"flavours/{name}.txt")
    }
    # A form with no label of its own needs as much care as its base word.
    inherited = {
        word: sign
        for word in standings
        for lemmas in [set(map(labelled.get, evidence.lemmas_of(word)))]
        for sign in CARES.values()
        if sign in lemmas
    }
    return inherited | labelled


def make_lines(scowl: Path, evidence: Evidence) -> list[str]:
    american = plain_words(read_scowl(scowl, AMERICAN))
    others = read_scowl(scowl, AMERICAN + OTHER_SPELLINGS)
    # The later of two sizes wins: the smaller, and over all that of the first edition.
    sizes = (
        plain_words({unaccented(word): size for word, size in reversed(others.items())}) | american
    )
    second = second_edition(sizes, evidence)
    third = third_edition(second)
    sizes = {word: NEW_SIZES.get(standing, 0) for word, standing in third.items()} | sizes
    columns = [first_edition(american), second, third, flavours(third, evidence)]
    return [
        "\t".join([word, f"{sizes.get(word, 0):02}", *(each.get(word, ABSENT) for each in columns)])
        + "\n"
        for word in sorted(set().union(*columns))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path, help="SymSpell's frequency_dictionary_en_82_765.txt")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=DATA / "english.tsv")
    arguments = parser.parse_args()
    evidence = Evidence(arguments.scowl, arguments.wordnet, arguments.counts)
    arguments.output.write_text("".join(make_lines(arguments.scowl, evidence)), encoding="ascii")


if __name__ == "__main__":
    main()
