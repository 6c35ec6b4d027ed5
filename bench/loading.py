"""Large lists and large alphabets: time and memory, at one and ten times the size."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import lists
from measure import (
    READ_INTO_SET,
    WORDLADDER,
    Command,
    Result,
    agree,
    answer,
    duration,
    faster,
    memory,
    peak_bytes,
    whole_process,
    within,
)


def footprint(work: str, command: Command, most: float | None = None) -> Result:
    (seconds,) = whole_process([command], runs=1)
    used = peak_bytes(command)
    target = f"≤ {most / 1e6:.0f} MB" if most else ""
    return Result(
        work,
        f"{duration(seconds)}, {used / 1e6:.0f} MB",
        target=target,
        met=not most or used <= most,
    )


def solve_within(words: Path) -> Command:
    listed = lists.read(words)
    return [WORDLADDER, "solve", listed[0], listed[-1], "--words", words]


def alphabets() -> Iterator[Result]:
    for count in (2_000, 20_000):
        command = solve_within(lists.characters(count, 1, count))
        yield footprint(f"`solve`, {count:,} one-character words", command, 300e6)
    for count in (50_000, 500_000):
        command = solve_within(lists.characters(count, 2, 1000))
        yield footprint(f"`solve`, {count:,} two-character words", command, 300e6)


def languages() -> Iterator[Result]:
    tenth = lists.made("polish-tenth.txt", lambda: lists.read(lists.POLISH)[::10])
    yield footprint("`solve` on a tenth of wpolish", solve_in_tenth(tenth))
    yield footprint(
        "`solve` on wpolish", [WORDLADDER, "solve", "mąka", "żyto", "--words", lists.POLISH]
    )

    for name, words in (("wamerican-insane", lists.INSANE), ("wpolish", lists.POLISH)):
        distinct = len({word.lower() for word in lists.read(words)})
        agree(name, answer("stats", "--words", words)["words"], distinct)
        commands: list[Command] = [
            [READ_INTO_SET, words],
            [WORDLADDER, "stats", "--threads", "2", "--words", words],
        ]
        if words == lists.POLISH:
            commands.append([WORDLADDER, "solve", "mąka", "żyto", "--words", words])
            commands.append([WORDLADDER, "solve", "przepisywano", "przypisywała", "--words", words])
        reading, stats, *solves = whole_process(commands, runs=1, rounds=5)
        yield faster(f"`stats` on {name}, two threads", stats, "reading into a set", reading, 2.5)
        for letters, seconds in zip((4, 12), solves, strict=False):
            yield faster(
                f"`solve` on {name}, {letters} letters", seconds, "reading into a set", reading, 8
            )
    yield from affixes()


def affixes() -> Iterator[Result]:
    for ends in ("mąka", "żyto"), ("przepisywano", "przypisywała"):
        solve: Command = [WORDLADDER, "solve", *ends, "--words"]
        commands: list[Command] = [
            [*solve, "/usr/share/hunspell/pl_PL.dic"],
            [*solve, lists.POLISH],
        ]
        # The two lists differ, but a ladder in either must join the same ends.
        agree(ends[0], *(answer(*each[1:])["ladder"][:1] for each in commands))
        ours, listed = whole_process(commands, runs=1, rounds=7)
        work = f"`solve` on Hunspell's Polish, {len(ends[0])} letters"
        yield within(work, ours, "wpolish", listed, 5)
        yield memory(f"{work}, memory", peak_bytes(commands[0]), 300e6)


def letters() -> Iterator[Result]:
    def bare(word: str) -> str:
        parts = unicodedata.normalize("NFD", word.lower().replace("œ", "oe").replace("æ", "ae"))
        return "".join(part for part in parts if not unicodedata.combining(part))

    rewritten = lists.made("french-bare.txt", lambda: map(bare, lists.read(lists.FRENCH)))
    plain: Command = ["--words", lists.FRENCH]
    ruled: Command = [*plain, "--letters", "french"]
    agree("French", answer("stats", *ruled), answer("stats", "--words", rewritten))
    for job in (["solve", "donne", "pomme"], ["stats"]):
        commands: list[Command] = [[WORDLADDER, *job, *words] for words in (ruled, plain)]
        ours, theirs = whole_process(commands, runs=10, rounds=5)
        yield within(f"`{job[0]} --letters french` on wfrench", ours, "no rules", theirs, 2)


def solve_in_tenth(words: Path) -> Command:
    start, goal = lists.read(lists.connected_pairs(lists.of_length(words, 5), 1))
    return [WORDLADDER, "solve", start, goal, "--words", words]


def scaling() -> Iterator[Result]:
    small, large = lists.dna(2_000_000, 16), lists.dna(20_000_000, 16)
    commands: list[Command] = [
        [WORDLADDER, "stats", "--threads", "2", "--words", words] for words in (small, large)
    ]
    stats = answer("stats", "--words", large)
    agree("DNA words", stats["words"], 20_000_000)
    small_time, large_time = whole_process(commands, runs=1, rounds=5)
    work = "`stats` on 20 million 16-letter DNA words"
    yield within(f"{work}, two threads", large_time, "2 million", small_time, 15)
    used, most = peak_bytes(commands[1]), 64 * stats["words"] + 8 * stats["edges"]
    per_word = f"{(used - 8 * stats['edges']) / stats['words']:.0f} bytes a word, 8 an edge"
    yield Result(
        f"{work}, memory", f"{used / 1e6:,.0f} MB", "", per_word, "≤ 64 and 8", used <= most
    )
