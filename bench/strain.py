"""Inputs on which a careless job grows too fast."""

import json
import random
import subprocess
from collections.abc import Iterator
from itertools import chain, product
from string import ascii_lowercase

import lists
from measure import (
    WORDLADDER,
    Command,
    Result,
    agree,
    answer,
    duration,
    memory,
    output,
    peak_bytes,
    whole_process,
    within,
)

HAN = [chr(code) for code in chain(range(0x4E00, 0x9FFF), range(0x20000, 0x2A6D0))]


def cheapest_on_a_grid() -> Result:
    grid = lists.made("grid.txt", lambda: map("".join, product(HAN[:1000], repeat=2)))
    solve: Command = ["solve", HAN[0] * 2, HAN[999] * 2, "--words", grid, "--cost"]
    agree("the cost across a grid", answer(*solve, "alphabet")["cost"], 2 * 999)
    ours, theirs = whole_process(
        [[WORDLADDER, *solve, cost] for cost in ("alphabet", "uncommon")], 1
    )
    work = "`--cost alphabet` on every two-letter word of 1,000 letters"
    return within(work, ours, "`--cost uncommon`", theirs, 4)


def unlisted_anagrams() -> Result:
    chance = random.Random(1)

    def random_words(count: int) -> Iterator[str]:
        return ("".join(chance.choices(ascii_lowercase, k=6)) for _ in range(count))

    words = lists.made("random.txt", lambda: chain(["zzhzzq"], random_words(2_000_000)))
    pairs = lists.made("unlisted.txt", lambda: (f"{word} zzhzzq" for word in random_words(200)))
    rules: Command = ["--words", words, "--moves", "anagram"]
    commands: list[Command] = [[WORDLADDER, "batch", pairs, *rules], [WORDLADDER, "stats", *rules]]
    ours, theirs = whole_process(commands, runs=1, rounds=5)
    return within(
        "`batch`, 200 unlisted starts among 2 million anagrams", ours, "`stats`", theirs, 2
    )


def long_ladders() -> Result:
    rungs = [HAN[(i + 1) // 2] + HAN[i // 2] for i in range(20_000)]
    chance = random.Random(1)
    words = lists.made("chain.txt", lambda: rungs)
    pairs = lists.made(
        "chain-pairs.txt", lambda: (" ".join(chance.sample(rungs, 2)) for _ in range(4000))
    )
    used = peak_bytes([WORDLADDER, "batch", pairs, "--words", words, "--ladders"])
    return memory("`batch --ladders`, 4,000 pairs on a chain of 20,000", used, 150e6)


def pairs_on_a_long_ladder() -> Result:
    rungs = [HAN[(i + 1) // 2] + HAN[i // 2] for i in range(100_000)]
    words = lists.made("long-chain.txt", lambda: rungs)
    chance = random.Random(1)
    commands: list[Command] = []
    for count in 3000, 300:
        places = [chance.sample(range(len(rungs)), 2) for _ in range(count)]
        pairs = lists.FOLDER / f"long-chain-pairs-{count}.txt"
        pairs.write_text("".join(f"{rungs[a]} {rungs[b]}\n" for a, b in places), encoding="utf-8")
        commands.append([WORDLADDER, "batch", pairs, "--words", words])
        lengths = [int(row.split()[2]) for row in output(commands[-1]).splitlines()]
        agree("lengths on a chain", lengths, [abs(a - b) + 1 for a, b in places])
    many, few = whole_process(commands, runs=1, rounds=5)
    return within("`batch`, 3,000 pairs on a chain of 100,000", many, "300 pairs", few, 12)


def hopeless_packs() -> Iterator[Result]:
    generate: Command = [WORDLADDER, "generate", "--moves", "substitute,insert-delete"]
    requests: dict[str, Command] = {
        "par 20": ["--par", "20", "--length", "4"],
        "100,000 puzzles": ["--count", "100000", "--par", "2-20", "--length", "3-8"],
    }
    sources: list[tuple[str, Command, int]] = [("the built-in list", [], 2)]
    if (enable := lists.SHARED / "enable1.txt").exists():
        sources.append((enable.name, ["--words", enable], 5))
    for (name, words, limit), (asked, options) in product(sources, requests.items()):
        command = [*generate, *options, *words]
        agree(asked, subprocess.run(command, capture_output=True, check=False).returncode, 1)
        (seconds,) = whole_process([command], runs=1, rounds=3, may_fail=True)
        work = f"`generate` gives up on {asked} from {name}"
        yield Result(work, duration(seconds), target=f"≤ {limit} s", met=seconds <= limit)


def bad_lines(kind: str, line: str) -> Iterator[Result]:
    bad = lists.made(f"bad-{kind}.txt", lambda: [line] * 2_000_000)
    good = lists.made("good-lines.txt", lambda: ["cold warm"] * 2_000_000)
    commands: list[Command] = [[WORDLADDER, "batch", lines] for lines in (bad, good)]
    refused = subprocess.run(commands[0], capture_output=True, check=False)
    agree("bad lines", refused.stdout.count(b"error"), 2_000_000)
    agree("good lines", output(commands[1]).count("\t5\n"), 2_000_000)
    ours, theirs = whole_process(commands, runs=1, may_fail=True)
    work = f"`batch`, 2 million bad {kind}"
    yield within(work, ours, "as many good lines", theirs, 3)
    yield memory(f"{work}, memory", peak_bytes(commands[0], status=2), 100e6)


def huge_count() -> Result:
    two = [HAN[i : i + 2] for i in range(0, 30_004, 2)]
    layers = (product(two[(i + 1) // 2], two[i // 2]) for i in range(30_000))
    words = lists.made("braid.txt", lambda: map("".join, chain.from_iterable(layers)))
    count: Command = [
        "solve",
        HAN[0] * 2,
        two[15_000][0] + two[14_999][0],
        "--words",
        words,
        "--count",
    ]
    digits = len(answer(*count)["count"])
    return memory(f"`--count` with {digits:,} digits", peak_bytes([WORDLADDER, *count]), 60e6)


def hopeless_fill() -> Result:
    rungs = ["digit", *["....."] * 16, "signs"]
    fill: Command = [WORDLADDER, "fill", *rungs, "--words", "builtin:english-1", "--json"]
    printed = subprocess.run(fill, capture_output=True, check=False).stdout
    agree("a hopeless fill", json.loads(printed)["reason"], "no_fit")
    (seconds,) = whole_process([fill], runs=10, may_fail=True)
    return Result("`fill`, proof that no 16 words fit between digit and signs", duration(seconds))


def strain() -> Iterator[Result]:
    yield cheapest_on_a_grid()
    yield unlisted_anagrams()
    yield long_ladders()
    yield pairs_on_a_long_ladder()
    yield from bad_lines("lines", "x")
    yield from bad_lines("words", "co\ald warm")
    yield huge_count()
    yield from hopeless_packs()
    yield hopeless_fill()
