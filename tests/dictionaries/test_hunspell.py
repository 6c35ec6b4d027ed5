"""Our word forms against Hunspell's verdicts. With -s, it prints the shares."""

import os
import random
import re
import subprocess
from itertools import product
from pathlib import Path

import pytest

DICTIONARIES = Path("/usr/share/hunspell")
MODELS = Path("/usr/share/onboard/models")


def printed(*command, words=()):
    env = os.environ | {"LC_ALL": "C.UTF-8"}
    text = "".join(f"{word}\n" for word in words)
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", env=env)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def forms(stem, *options):
    return printed(os.environ["WORDLADDER"], "words", "--words", f"{stem}.dic", *options)


def rejected(stem, words):
    return printed("hunspell", "-i", "utf-8", "-L", "-d", stem, words=words)


@pytest.mark.parametrize("name", ["en_US", "fr_FR", "de_DE", "es_ES", "pl_PL", "ru_RU"])
def test_debians_dictionary(name, tmp_path):
    stem = tmp_path / name
    rules = (DICTIONARIES / f"{name}.aff").read_bytes()
    stem.with_suffix(".aff").write_bytes(re.sub(rb"(?m)^COMPOUND.*", b"", rules))
    stem.with_suffix(".dic").symlink_to(DICTIONARIES / f"{name}.dic")
    ours = forms(DICTIONARIES / name)

    # We print small letters, so a word passes in any case that can be told from those.
    entries = stem.with_suffix(".dic").read_text(encoding="utf-8", errors="replace")
    mixed = set(map(str.lower, re.findall(r"(?m)^[^\s/]+?[A-Z][^\s/]*", entries)))
    sample = [
        word for word in random.Random(1).sample(ours, 20_000) if mixed.isdisjoint(word.split("'"))
    ]
    wrong = rejected(
        stem, map(str.upper, rejected(stem, map(str.capitalize, rejected(stem, sample))))
    )

    counted = re.findall(r"(?m)^\d+ (\w+)$", (MODELS / f"{name}.lm").read_text(encoding="utf-8"))
    listed = {word for word in counted if word.isalpha() and word.islower()}
    accepted = listed - set(rejected(stem, listed))
    missing = accepted - set(ours)
    print(
        f"\n{name}: {len(ours):,} forms, {1 - len(wrong) / len(sample):.3%} accepted;",
        f"{1 - len(missing) / len(accepted):.3%} of {len(accepted):,} found",
    )
    assert len(accepted) > 10_000
    assert 1000 * len(wrong) <= len(sample), wrong[:20]
    assert 1000 * len(missing) <= len(accepted), sorted(missing)[:20]


def test_hungarian_is_made_one_length_at_a_time():
    words = forms(DICTIONARIES / "hu_HU", "--length", "5", "--only-lowercase")
    assert {"házak", "almát", "ment\u0151"} <= set(words)
    with pytest.raises(AssertionError, match="limit of 32 MiB"):
        forms(DICTIONARIES / "hu_HU")


def random_rules(chance):
    def text(most):
        return "".join(chance.choices("ab", k=chance.randint(0, most)))

    yield "SET UTF-8\nNEEDAFFIX n"
    for kind, flag, onward in [
        ("PFX", "P", ""),
        ("PFX", "Q", ""),
        ("SFX", "S", "TPn"),
        ("SFX", "T", ""),
        ("SFX", "U", "TQ"),
    ]:
        yield f"{kind} {flag} {chance.choice('YYN')} 3"
        for _ in range(3):
            strip = text(1)
            condition = strip or chance.choice([".", "[^a]", "[ac]", "a.", "[bc][^c]"])
            flags = "".join(each for each in onward if chance.random() < 0.4)
            added = text(1) + chance.choice("ab") + (f"/{flags}" if flags else "")
            yield f"{kind} {flag} {strip or 0} {added} {condition}"


@pytest.mark.parametrize("seed", range(40))
def test_random_affixes(seed, tmp_path):
    chance = random.Random(seed)
    stem = tmp_path / "x"
    stem.with_suffix(".aff").write_text("\n".join(random_rules(chance)) + "\n")
    stems = chance.sample(["acb", "bca", "aca", "bc", "ca"], 3)
    flags = ["PQSTU", "".join(chance.sample("PQSTUn", 3)), "".join(chance.sample("PQSTUn", 4))]
    stem.with_suffix(".dic").write_text("3\n" + "".join(map("{}/{}\n".format, stems, flags)))
    sides = ["".join(side) for size in range(6) for side in product("ab", repeat=size)]
    words = {f"{before}c{after}" for before in sides[:15] for after in sides}
    assert set(forms(stem)) == words - set(rejected(stem, words))
