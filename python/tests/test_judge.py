import queue
import threading
from collections import deque

import pytest

import wordladder

PATIENT = {"time_limit": 60}


def neighbours(word, letters="abcdefghijklmnopqrstuvwxyz"):
    return (word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in letters)


class Solution:
    def __init__(self):
        self.seen = set()

    def ladderLength(self, begin, end, words, letters="abcdefghijklmnopqrstuvwxyz"):
        listed, waiting = set(words), deque([(begin, 1)])
        while waiting:
            word, length = waiting.popleft()
            if word == end:
                return length
            for other in neighbours(word, letters):
                if other in listed and other not in self.seen:
                    self.seen.add(other)
                    waiting.append((other, length + 1))
        return 0

    def minMutation(self, start, end, bank):
        return self.ladderLength(start, end, bank, "ACG") - 1

    def findLadders(self, begin, end, words):
        left, level = set(words) - {begin}, {begin: [[begin]]}
        while level and end not in level:
            ahead = {}
            for word, ladders in level.items():
                for other in left.intersection(neighbours(word)):
                    ahead.setdefault(other, [[*ladder, other] for ladder in ladders])
            left, level = left - set(ahead), ahead
        return map(tuple, level.get(end, []))


def test_a_textbook_solution_is_accepted_though_it_keeps_state():
    judgement = wordladder.judge(Solution().ladderLength, **PATIENT)
    assert judgement
    assert (judgement.case, str(judgement)) == (
        None,
        f"Accepted: all {judgement.passed} cases pass.",
    )


def test_a_name_tells_the_problem():
    genes = wordladder.judge(Solution().minMutation, **PATIENT)
    assert (genes.verdict, genes.got, type(genes.got)) == ("wrong", -1, int)
    assert "letter T" in genes.mistake
    ties = wordladder.judge(Solution().findLadders, **PATIENT)
    assert (len(ties.expected), len(ties.got)) == (2, 1)
    assert wordladder.ladder_length(*ties.case) == len(ties.ladder)


def spins(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("function", "verdict", "got"),
    [
        (lambda *_: None, "wrong", "null"),
        (lambda *_: float("inf"), "wrong", "Infinity"),
        (lambda *_: 1 // 0, "crashed", "ZeroDivisionError"),
        (lambda *_: exit("\ud800"), "crashed", "SystemExit"),
    ],
)
def test_garbage_and_a_crash_are_verdicts(function, verdict, got):
    judgement = wordladder.judge(function, **PATIENT)
    assert (judgement.verdict, got in judgement.got) == (verdict, True)
    assert "_judge" not in judgement.report.replace("test_judge", "")


def test_a_hang_is_stopped():
    before = set(threading.enumerate())
    assert wordladder.judge(spins, time_limit=0.02).verdict == "slow"
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()
    assert wordladder.judge(lambda *_: queue.Queue().get(), time_limit=0.02).verdict == "slow"


def test_what_is_no_function_or_limit_is_refused():
    with pytest.raises(TypeError, match="ladderLength"):
        wordladder.judge(Solution)
    with pytest.raises(wordladder.Error, match="time_limit"):
        wordladder.judge(spins, time_limit=-1)
