"""An exact, fast word-ladder engine.

>>> import wordladder
>>> wordladder.Dictionary().solve("cold", "warm").ladder
['cold', 'cord', 'card', 'ward', 'warm']
"""

from . import _core
from ._dictionary import Dictionary
from ._errors import Error, ShortfallError, WordListWarning
from ._functions import format_pack, ladder_length, letters, normalize, parse_leetcode
from ._results import (
    Audit,
    Check,
    Hint,
    LeetCodeProblem,
    PackProblem,
    Puzzle,
    Solution,
    Stats,
    StepProblem,
    Trace,
    TraceLevel,
)

__version__: str = _core.version()
unicode_version: str = _core.unicode_version()

__all__ = [
    "Audit",
    "Check",
    "Dictionary",
    "Error",
    "Hint",
    "LeetCodeProblem",
    "PackProblem",
    "Puzzle",
    "ShortfallError",
    "Solution",
    "Stats",
    "StepProblem",
    "Trace",
    "TraceLevel",
    "WordListWarning",
    "format_pack",
    "ladder_length",
    "letters",
    "normalize",
    "parse_leetcode",
    "unicode_version",
]
