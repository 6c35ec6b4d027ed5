"""One query, one call, one process, and a pack of puzzles."""

import statistics
from collections.abc import Iterator

import lists
from measure import (
    WORDLADDER,
    Command,
    Result,
    agree,
    answer,
    duration,
    faster,
    in_process,
    in_turns,
    memory,
    output,
    peak_bytes,
    whole_process,
    within,
)


def against_textbook(
    work: str, job: str, pairs: int, each: float | None, mean: float
) -> Iterator[Result]:
    times = []
    for name, words in lists.query_lists().items():
        ends = lists.connected_pairs(words, pairs)
        ours, theirs = in_turns(
            name, in_process(words, ends, job), in_process(words, ends, f"textbook-{job}"), rounds=3
        )
        times.append((ours, theirs))
        result = faster(f"{work}: {name}", ours, "textbook", theirs, each)
        result.speedup = None
        yield result
    ours, theirs = map(statistics.geometric_mean, zip(*times, strict=True))
    yield faster(f"{work}: geometric mean", ours, "textbook", theirs, mean)


def queries() -> Iterator[Result]:
    yield from against_textbook("Length query", "query", 1000, None, 200)
    yield from against_textbook("`ladder_length`", "one-shot", 100, 1, 3)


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
    yield within(f"`solve atlases cabaret` on {words.name}", one, "`wc -l`", count, 6)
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
