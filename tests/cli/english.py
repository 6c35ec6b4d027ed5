"""The built-in table, read without the program."""

from pathlib import Path

DATA = Path(__file__).parents[2] / "data"
ROWS = [line.split("\t") for line in (DATA / "english.tsv").read_text().splitlines()]
FLAVOURS = {row[0]: row[-1] for row in ROWS}
HURTFUL = {row[0] for row in ROWS if row[-2] in "OX"}
UNFIT = HURTFUL | {word for word, flavour in FLAVOURS.items() if flavour == "C"}
