"""One query, one call, one process, and a pack of puzzles."""

import statistics
from collections.abc import Iterator
from dataclasses import replace

import lists
from measure import (
    WORDLADDER,
    Command,
    Result,
    agree,
    answer,
    duration,
    faster,
    first,
    in_process,
    in_turns,
    memory,
    output,
    peak_bytes,
    whole_process,
    within,
)


def against_textbook(
    work: str, times: dict[str, tuple[float, float]], each: float | None, mean: float
) -> Iterator[Result]:
    for name, (ours, theirs) in times.items():
        yield replace(faster(f"{work}: {name}", ours, "textbook", theirs, each), speedup=None)
    ours, theirs = map(statistics.geometric_mean, zip(*times.values(), strict=True))
    yield faster(f"{work}: geometric mean", ours, "textbook", theirs, mean)


def queries() -> Iterator[Result]:
    plain, indexed, one_shot = {}, {}, {}
    for name, words in lists.query_lists().items():
        few, some, many = (lists.connected_pairs(words, n) for n in (100, 1000, lists.MANY))
        by_index = in_process(words, many, "indexed-query")
        agree(name, by_index()[1], in_process(words, many, "query")()[1])
        search, look_up, textbook = in_turns(
            name,
            in_process(words, some, "query"),
            first(1000, by_index),
            in_process(words, some, "textbook-query"),
            rounds=3,
        )
        plain[name], indexed[name] = (search, textbook), (look_up, textbook)
        once = (in_process(words, few, job) for job in ("one-shot", "textbook-one-shot"))
        ours, theirs = in_turns(name, *once, rounds=3)
        one_shot[name] = ours, theirs
    yield from against_textbook("Length query", plain, None, 200)
    yield from against_textbook("Indexed query", indexed, None, 5000)
    yield from against_textbook("`ladder_length`", one_shot, 1, 3)


def index() -> Iterator[Result]:
    giant = lists.giant()
    many = lists.connected_pairs(giant, lists.MANY)
    searching = in_process(giant, many, "query")
    ours, search = in_turns("giant", in_process(giant, many, "indexed-query"), searching)
    yield faster("Indexed query on giant", ours, "our search", search, 18)
    ours, search = in_turns("giant", in_process(giant, many, "index"), first(1, searching))
    yield within("Building giant's index, two threads", ours, "one search of ours", search, 30_000)
    pair = lists.connected_pairs(giant, 1)
    batch: Command = [WORDLADDER, "batch", pair, "--index", "--words", giant, "--threads", "2"]
    yield memory("Building giant's index, memory", peak_bytes(batch), 64e6)


def start_up() -> Iterator[Result]:
    words = lists.course_list()
    solve = ["solve", "atlases", "cabaret", "--words", str(words)]
    ends = lists.made("atlases.txt", lambda: ["atlases cabaret"])
    agree("atlases", [answer(*solve)["length"]], in_process(words, ends, "textbook-query")()[1])
    every = answer(*solve, "--all")
    agree("--all", len({tuple(ladder) for ladder in every["ladders"]}), int(every["count"]))

    english: Command = [WORDLADDER, "solve", "cold", "warm"]
    commands: list[Command] = [
        ["wc", "-l", str(words)],
        [WORDLADDER, *solve],
        [WORDLADDER, *solve, "--all"],
        english,
    ]
    count, one, all_ladders, built_in = whole_process(commands, runs=100, rounds=5)
    yield within(f"`solve atlases cabaret` on {words.name}", one, "`wc -l`", count, 3.5)
    yield within(
        f"The same with `--all` ({every['count']} ladders)", all_ladders, "`wc -l`", count, 8
    )
    yield within("`solve cold warm`", built_in, "`wc -l`", count, 2.5)
    yield memory("`solve cold warm`, memory", peak_bytes(english), 10e6)


def puzzles() -> Iterator[Result]:
    for length in (4, 5):
        options = ["--length", str(length), "--par", "5-7", "--count", "365", "--unique"]
        command: Command = [WORDLADDER, "generate", *options]
        pack = lists.FOLDER / "pack.jsonl"
        words = lists.built_in(length)
        pack.write_text(output(command), encoding="utf-8")
        agree("audit", answer("audit", pack), {"puzzles": 365, "problems": []})
        one_way = in_process(words, lists.connected_pairs(words, 100), "textbook-one-way")
        turns = [(*whole_process([command], runs=5, rounds=1), one_way()[0]) for _ in range(5)]
        ours, search = map(statistics.median, zip(*turns, strict=True))
        work = f"`generate`, 365 unique puzzles of {length} letters"
        result = within(work, ours, "one textbook one-way search", search, 30)
        yield (
            result if length == 4 else Result(work, duration(ours), result.baseline, result.outcome)
        )
    yield from styles()
    yield chains()


def chains() -> Result:
    year: Command = [WORDLADDER, "generate", "--count", "365"]
    by_sound: Command = [WORDLADDER, "generate", "--chain", "10", "--count", "100"]
    by_sound = [*by_sound, "--letters", "sounds"]
    pack = lists.FOLDER / "pack.jsonl"
    pack.write_text(output(by_sound), encoding="utf-8")
    agree("audit", answer("audit", pack), {"puzzles": 100, "problems": []})
    ours, plain = whole_process([by_sound, year], runs=5, rounds=5)
    return within("100 chains of ten steps by sound", ours, "365 plain puzzles", plain, 2)


def styles() -> Iterator[Result]:
    year: Command = [WORDLADDER, "generate", "--par", "5-7", "--count", "365", "--unique"]
    names = ["plain", "reveal", "clued", "scramble"]
    commands: list[Command] = [[*year, "--style", name] for name in names]
    pack = lists.FOLDER / "pack.jsonl"
    for command in commands:
        pack.write_text(output(command), encoding="utf-8")
        agree("audit", answer("audit", pack), {"puzzles": 365, "problems": []})
    plain, *styled = whole_process(commands, runs=5, rounds=5)
    for name, seconds in zip(names[1:], styled, strict=True):
        yield within(f"365 of 4 letters with `--style {name}`", seconds, "plain", plain, 3)
