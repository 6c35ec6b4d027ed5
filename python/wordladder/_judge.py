"""Judges a learner's own solution to LeetCode 126, 127 or 433."""

import copy
import ctypes
import json
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from . import _core
from ._results import LeetCodeProblem
from ._values import whole

PROBLEMS = {"findLadders": 126, "ladderLength": 127, "minMutation": 433}


@dataclass(frozen=True)
class Judgement:
    """True if the solution is accepted. Printed, it is a report for a person to read."""

    verdict: Literal["accepted", "wrong", "slow", "crashed"]
    case: LeetCodeProblem | None
    expected: int | list[list[str]] | None
    got: int | list[list[str]] | str | None
    ladder: list[str]
    mistake: str | None
    passed: int
    report: str

    def __bool__(self) -> bool:
        return self.verdict == "accepted"

    def __str__(self) -> str:
        return self.report.rstrip()


def judge(
    function: Callable[[str, str, list[str]], object],
    problem: int | None = None,
    *,
    seed: int = 0,
    time_limit: float = 2,
) -> Judgement:
    """Run a function such as `Solution().ladderLength` on test cases, and shrink any failure.

    The function's name tells the `problem`, which is otherwise 127. `time_limit` is the seconds
    that one case may take.
    """
    if isinstance(function, type) or not callable(function):
        raise TypeError("expected a function, such as Solution().ladderLength")
    options: dict[str, object] = {
        "problem": whole(problem) or PROBLEMS.get(getattr(function, "__name__", "")),
        "seed": whole(seed),
        "time_limit": f"{time_limit:.3f}",
    }
    fields = json.loads(_core.ask_calling("judge", options, lambda case: attempt(function, **case)))
    return Judgement(**fields | {"case": fields["case"] and LeetCodeProblem(**fields["case"])})


def attempt(
    function: Callable[..., object], begin: str, end: str, words: list[str], milliseconds: int
) -> dict[str, str]:
    """Its "output" or its "crash", or nothing if it had to be stopped."""
    ended: dict[str, str] = {}
    # The site makes a new Solution for each case.
    fresh = copy.deepcopy(function)

    def run() -> None:
        try:
            ended["output"] = json.dumps(fresh(begin, end, words), default=listed)
        except BaseException as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            text = "".join(traceback.format_exception(type(error), error, frames))
            ended["crash"] = text.encode(errors="replace").decode()

    # A thread, as a solution may also wait for ever on an empty queue.
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        thread.join(milliseconds / 1000)
        return dict(ended)
    finally:
        stop(thread)


def listed(value: Any) -> object:
    return list(value) if hasattr(value, "__iter__") else repr(value)


def stop(thread: threading.Thread) -> None:
    for _ in range(20):  # A bare `except` may catch the first.
        if not thread.is_alive():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
        )
        thread.join(0.005)
