"""Paths, files and iterables, as the library's inputs and outputs."""

import codecs
import functools
import io
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from . import _core
from ._errors import Error, WordListWarning

Path = str | os.PathLike[str]
File = IO[str] | IO[bytes]
Source = Path | File | Mapping[str, float] | Iterable[str]


def is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def name_of(source: object) -> str:
    name = source if is_path(source) else getattr(source, "name", "<file>")
    return str(name).encode(errors="backslashreplace").decode()


def as_bytes(piece: str | bytes) -> bytes:
    return piece.encode() if isinstance(piece, str) else bytes(piece)


def add_items(words: _core.WordList, source: Iterable[str]) -> None:
    for number, word in enumerate(source, 1):
        if not isinstance(word, str):
            raise TypeError(f"word {number} is {type(word).__name__}, not str")
        try:
            if isinstance(source, Mapping):
                words.add_counted(word, float(source[word]))
            else:
                words.add(word)
        except Error as error:
            error.args = (f"word {number}: {error}",)
            raise


def add_source(words: _core.WordList, source: Any, options: _core.ReadOptions) -> None:
    if is_path(source):
        words.read_file(os.fsencode(source), options)
    elif hasattr(source, "read"):
        words.read(lambda size: as_bytes(source.read(size)), name_of(source), options)
    else:
        add_items(words, source)


def collect(sources: Iterable[Source], options: _core.ReadOptions) -> _core.WordList:
    words = _core.WordList()
    for source in sources:
        add_source(words, source, options)
    for note in words.notes():
        warnings.warn(note, WordListWarning, stacklevel=3)
    return words


def is_file(source: object) -> bool:
    return is_path(source) or hasattr(source, "read")


def read_all(source: Path | File) -> bytes:
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return file.read()
    return as_bytes(source.read())


@contextmanager
def writer(target: Any) -> Iterator[Callable[[bytes], object]]:
    if is_path(target):
        # Opened by the first write, so that a refused call leaves an existing file alone.
        with ExitStack() as stack:
            file = functools.cache(lambda: stack.enter_context(open(target, "wb")))
            yield lambda piece: file().write(piece)
            file()
    elif isinstance(target, io.TextIOBase) or hasattr(target, "encoding"):
        decoder = codecs.getincrementaldecoder("utf-8")()
        yield lambda piece: target.write(decoder.decode(piece))
    else:
        yield target.write
