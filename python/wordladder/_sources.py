"""Paths, files and iterables, as the library's inputs and outputs."""

import codecs
import errno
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
Options = dict[str, Any]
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


def add_source(words: _core.WordList, source: Any, options: Options, only_grades: bool) -> None:
    def reading(encoding: str = options["encoding"]) -> _core.ReadOptions:
        return _core.ReadOptions(options | {"encoding": encoding}, only_grades)

    if not is_file(source):
        add_items(words, source)
    elif not is_path(source):
        unread = [source.read(1024)]
        is_decoded = isinstance(unread[0], str)
        words.read(
            lambda size: as_bytes(unread.pop() if unread else source.read(size)),
            name_of(source),
            reading("") if is_decoded else reading(),
        )
    elif os.path.exists(source) and not (os.path.isfile(source) or os.path.isdir(source)):
        # A pipe may keep us waiting, and only Python can run a signal's handler meanwhile.
        with open(source, "rb", buffering=0) as pipe:
            words.read(pipe.read, name_of(source), reading())
    else:
        words.read_file(os.fsencode(source), reading())


def collect(sources: Iterable[Source], options: Options, only_grades: bool) -> _core.WordList:
    words = _core.WordList()
    for source in sources:
        add_source(words, source, options, only_grades)
    for note in words.notes():
        warnings.warn(note, WordListWarning, stacklevel=3)
    return words


def is_file(source: object) -> bool:
    return is_path(source) or hasattr(source, "read")


def write_whole(target: Any, piece: str | bytes) -> None:
    while piece:
        written = target.write(piece)
        if written == 0 or (written is None and isinstance(target, io.RawIOBase)):
            raise BlockingIOError(errno.EAGAIN, "the file takes no more")
        # A simple writer takes it all, and returns no count.
        piece = piece[written if type(written) is int else len(piece) :]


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
        yield lambda piece: write_whole(target, decoder.decode(piece))
    else:
        yield lambda piece: write_whole(target, piece)
