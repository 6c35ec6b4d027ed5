"""What public sources say of how well a word is known."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

SIZES = (10, 20, 35, 40, 50, 55, 60, 70)

# For each SCOWL size, how often a word of that size must occur to be taken for common.
LEAST_COUNTS = {10: 1, 20: 1, 35: 1, 40: 100_000, 50: 1_000_000, 55: 1_000_000}

ENDINGS = {
    "noun": [("s", ""), ("es", ""), ("ies", "y")],
    "verb": [("s", ""), ("es", ""), ("ies", "y"), ("ied", "y")]
    + [(ending, stem_end) for ending in ("ed", "ing") for stem_end in ("", "e")],
}


def unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def read_scowl(folder: Path, lists: Iterable[str]) -> dict[str, int]:
    """Each entry of lists such as "british-words", with the smallest size that holds it."""
    paths = [(size, folder / f"{name}.{size}") for name in lists for size in SIZES]
    sizes: dict[str, int] = {}
    for size, path in sorted(paths):
        for word in path.read_text(encoding="utf-8").split() if path.exists() else ():
            sizes.setdefault(word, size)
    return sizes


def plain_words(sizes: dict[str, int]) -> dict[str, int]:
    return {word: size for word, size in sizes.items() if re.fullmatch("[a-z]+", word)}


class Evidence:
    def __init__(self, scowl: Path, wordnet: Path, counts: Path) -> None:
        rows = map(str.split, counts.read_text(encoding="utf-8-sig").splitlines())
        self.counts = {word: int(count) for word, count in rows}
        others = ["english-upper", "english-proper-names", "english-contractions"]
        self.inflated = {word.lower().replace("'", "") for word in read_scowl(scowl, others)}
        self.american = read_scowl(scowl, ["american-words"]).keys()
        self.lemmas: dict[str, set[str]] = {}
        self.irregular: dict[str, list[str]] = {}
        for part in ENDINGS:
            index = (wordnet / f"index.{part}").read_text(encoding="utf-8").splitlines()
            self.lemmas[part] = {line.split(" ")[0] for line in index}
            for line in (wordnet / f"{part}.exc").read_text(encoding="utf-8").splitlines():
                form, *lemmas = line.split()
                # Latin plurals and old past tenses must earn their own place.
                if form.endswith(("s", "ed", "ing")):
                    self.irregular.setdefault(form, []).extend(lemmas)

    def lemmas_of(self, word: str) -> Iterator[str]:
        """The nouns and verbs of which `word` is a form in -s, -ed or -ing."""
        yield from self.irregular.get(word, ())
        for part, endings in ENDINGS.items():
            for ending, stem_end in endings:
                lemma = word.removesuffix(ending) + stem_end
                if word.endswith(ending) and lemma in self.lemmas[part]:
                    yield lemma

    def is_frequent(self, word: str, size: int) -> bool:
        # Counts ignore case and apostrophes, so they promote no name or contraction.
        if size not in LEAST_COUNTS or (size > 35 and word in self.inflated):
            return False
        if self.counts.get(word, 0) >= LEAST_COUNTS[size]:
            return True
        # The counts lack American spellings, and most degrees of adjectives.
        adjective = re.sub("i(er|est)$", "y", word)
        american = word in self.american and not word.endswith("est")
        return size <= 35 and (american or self.counts.get(adjective, 0) >= 1_000_000)
