"""The built-in table, read without the program."""

from pathlib import Path

DATA = Path(__file__).parents[2] / "data"
ROWS = [line.split("\t") for line in (DATA / "english.tsv").read_text().splitlines()]
FLAVOURS = {row[0]: row[-1] for row in ROWS}
HURTFUL = {row[0] for row in ROWS if row[-2] in "OX"}
UNFIT = HURTFUL | {word for word, flavour in FLAVOURS.items() if flavour == "C"}
WEAK = {word for word, flavour in FLAVOURS.items() if flavour == "W"}
THEMES = dict(line.split("\t") for line in (DATA / "themes.tsv").read_text().splitlines())
# For each word, its clues and the themes that each is for.
CLUES = {
    word: {cell.rpartition("] ")[2]: cell.rpartition("] ")[0][1:].split() for cell in cells}
    for line in (DATA / "clues.tsv").read_text().splitlines()
    for word, *cells in [line.split("\t")]
}
