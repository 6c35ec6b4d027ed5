"""Games and grading, from Python."""

import random
import sys
from collections.abc import Iterator
from typing import Any

from measure import ROOT, Result, agree, faster, in_turns, timed, within
from peers import peer

MOVES = 10
FILLER = (
    "Let me think about which letter to change first, since each word must be a real one. "
    "From {a} I can reach {b}, and that seems to bring me closer to {c}. Hmm, let me check. "
    "One idea is {a} -> {b}, but I should also look at other words before I go on. "
)


def walk(english: Any, start: str, end: str, chance: random.Random) -> list[str]:
    """Ten moves by a player who comes nearer half of the time. Shorter if it meets a dead end."""
    ladder = [start]
    while len(ladder) <= MOVES:
        ways = [word for word in english.neighbors(ladder[-1]) if word not in {*ladder, end}]
        if not ways:
            break
        chance.shuffle(ways)
        nearest = min(ways, key=lambda word: english.length(word, end))
        ladder.append(nearest if chance.random() < 0.5 else ways[0])
    return ladder


def games(english: Any, length: int) -> Result:
    chance = random.Random(length)
    puzzles = english.generate(300, length=length)
    walks = [(walk(english, each.start, each.end, chance), each.end) for each in puzzles]
    walks = [(ladder, end) for ladder, end in walks if len(ladder) > MOVES]

    def by_game() -> list[int]:
        left = []
        for ladder, end in walks:
            game = english.game(ladder[0], end)
            for word in ladder[1:]:
                turn = game.play(word)
                left.append(turn.steps_left if turn.accepted else -1)
        return left

    def by_check() -> list[int]:
        left = []
        for ladder, end in walks:
            for count in range(2, len(ladder) + 1):
                valid = english.check(ladder[:count]).valid
                left.append(english.length(ladder[count - 1], end) - 1 if valid else -1)
        return left

    ours, theirs = in_turns(
        "steps left", *(timed(way, 9, len(walks)) for way in (by_game, by_check))
    )
    work = f"A game of ten moves from Python, {length} letters"
    return faster(work, ours, "`check` and `length` at each move", theirs, 4)


def reply_with(ladder: list[str], form: int, size: int) -> str:
    answer = [
        " → ".join(ladder),
        "\n".join(f"{number}. **{word.upper()}**" for number, word in enumerate(ladder, 1)),
        f"<answer>{','.join(ladder)}</answer>",
        f"Start with {ladder[0]}" + "".join(f", then get {word}" for word in ladder[1:]) + ".",
    ][form % 4]
    thought = FILLER.format(a=ladder[0], b=ladder[1], c=ladder[-1])
    return (thought * (size // len(thought) + 1))[: size - len(answer)] + "\n\nSo:\n" + answer


def grading(english: Any) -> Iterator[Result]:
    puzzles = english.generate(500)
    tasks = []
    for number in range(10_000):
        puzzle = puzzles[number % len(puzzles)]
        is_right = number % 3 > 0
        ladder = puzzle.solution if is_right else puzzle.solution[:2] + puzzle.solution[3:]
        tasks.append((reply_with(ladder, number, 2048), puzzle.start, puzzle.end, is_right))

    def grade(replies: list[tuple[str, str, str, bool]]) -> list[int]:
        found = [
            english.check(text, start=a, end=b, extract=True).valid for text, a, b, _ in replies
        ]
        agree("verdicts", found, [is_right for *_, is_right in replies])
        return []

    def split() -> list[int]:
        for text, *_ in tasks:
            text.split()
        return []

    ours, theirs = in_turns("grading", timed(lambda: grade(tasks), 1), timed(split, 3))
    yield within("Grading 10,000 replies of 2 KB from Python", ours, "`str.split`", theirs, 30)
    ladder = puzzles[0].solution
    long, short = (
        [(reply_with(ladder, 0, size), ladder[0], ladder[-1], True)] for size in (10**7, 10**6)
    )
    ours, theirs = in_turns(
        "grading", timed(lambda: grade(long), 1), timed(lambda: grade(short), 3)
    )
    yield within("Grading one reply of 10 MB", ours, "1 MB", theirs, 15)


def playing() -> Iterator[Result]:
    sys.path.insert(0, str(ROOT / "build/python/site"))
    if not (wordladder := peer("wordladder")):
        return
    english = wordladder.Dictionary()
    for length in 4, 5:
        yield games(english, length)
    yield from grading(english)
