import itertools

import pytest

import wordladder


@pytest.fixture(scope="session")
def english():
    return wordladder.Dictionary()


@pytest.fixture
def small():
    return wordladder.Dictionary(["hot", "dot", "dog", "lot", "log", "cog", "zzz"])


@pytest.fixture
def diamonds():
    """A dictionary and two ends with 2**70 ladders between them."""
    pairs = itertools.product(range(70), ["aa", "ab", "ba", "bb"])
    words = ["bb" * done + pair + "aa" * (69 - done) for done, pair in pairs]
    return wordladder.Dictionary(words), "a" * 140, "b" * 140
