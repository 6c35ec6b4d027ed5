"""Python's own codecs, for the library's reader. They are the same on every system."""

import codecs
from collections.abc import Callable

BAD_BYTE = "\udcff"  # Becomes 0xFF, which the reader refuses with its line.


def mark_as_bad(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return BAD_BYTE, error.end


codecs.register_error("wordladder", mark_as_bad)


def decoder_for(encoding: str) -> Callable[[bytes], bytes] | None:
    """Turn each block into UTF-8; an empty one is the last. None if Python has no such encoding."""
    try:
        "a".encode(encoding)  # Also refuses codecs that are not for text, such as hex.
    except (LookupError, ValueError):
        return None
    decoder = codecs.getincrementaldecoder(encoding)("wordladder")
    return lambda block: decoder.decode(block, not block).encode(errors="surrogateescape")
