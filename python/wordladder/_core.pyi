from collections.abc import Callable
from typing import Any

class ReadOptions:
    def __init__(self, options: dict[str, object], only_grades: bool, /) -> None: ...

class WordList:
    def notes(self) -> list[str]: ...
    def add(self, word: str, /) -> None: ...
    def add_counted(self, word: str, frequency: float, /) -> None: ...
    def read_file(self, path: bytes, options: ReadOptions, /) -> None: ...
    def read(self, read: Callable[[int], bytes], name: str, options: ReadOptions, /) -> None: ...

class Stream:
    def next(self) -> Any: ...

class Engine:
    def __init__(
        self,
        words: WordList | None,
        common: WordList | None,
        never: WordList,
        options: dict[str, object],
        /,
    ) -> None: ...
    def length(self, start: str, end: str, algorithm: str, free_end: bool, /) -> int: ...

def ask(
    engine: Engine | None,
    name: str,
    arguments: dict[str, object],
    write: Callable[[bytes], object] | None = None,
    /,
) -> Any: ...
