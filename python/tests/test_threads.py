"""Sharing a dictionary, the GIL, and Ctrl-C."""

import faulthandler
import itertools
import os
import random
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordladder import Dictionary


def test_threads_share_a_cold_dictionary(english):
    chance = random.Random(1)
    pairs = [chance.sample(words, 2) for words in map(english.words, [3, 4, 5]) for _ in range(200)]
    chance.shuffle(pairs)
    shared = Dictionary()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda pair: shared.solve(*pair), pairs))
    assert found == [english.solve(*pair) for pair in pairs]


@pytest.fixture
def ctrl_c_is_heard():
    # A background job starts with SIGINT ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    faulthandler.dump_traceback_later(120, exit=True, file=sys.__stderr__)  # Fail, never hang.
    yield
    faulthandler.cancel_dump_traceback_later()
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("ctrl_c_is_heard")
@pytest.mark.parametrize(
    "hours_of_work",
    [
        lambda dna: dna.histogram(),
        lambda dna: dna.longest_ladder(),
    ],
)
def test_ctrl_c_stops_long_work(hours_of_work):
    dna = Dictionary(map("".join, itertools.product("acgt", repeat=10)))
    assert dna.length("a" * 10, "t" * 10) == 11
    # The timer is a Python thread, so it can fire only if the GIL was released.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        hours_of_work(dna)
    assert dna.length("a" * 10, "a" * 9 + "t") == 2
