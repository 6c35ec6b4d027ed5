"""An exact, fast word-ladder engine.

>>> import wordladder
>>> wordladder.Dictionary().solve("cold", "warm").ladder
['cold', 'cord', 'card', 'ward', 'warm']
"""

from . import _core, _results
from ._dictionary import Dictionary
from ._errors import Choice, Error, ShortfallError, WordListWarning
from ._functions import (
    format_pack,
    ladder_length,
    leetcode,
    letters,
    normalize,
    parse_leetcode,
    random_leetcode,
    theme_names,
)
from ._game import Game
from ._judge import Judgement, judge
from ._results import *  # noqa: F403

__version__: str = _core.ask(None, "version", {})
unicode_version: str = _core.ask(None, "unicode_version", {})

__all__ = [
    "Choice",
    "Dictionary",
    "Error",
    "Game",
    "Judgement",
    "ShortfallError",
    "WordListWarning",
    "format_pack",
    "judge",
    "ladder_length",
    "leetcode",
    "letters",
    "normalize",
    "parse_leetcode",
    "random_leetcode",
    "theme_names",
    "unicode_version",
]
__all__ += _results.__all__
