"""Python's own codecs, for the library's reader. They are the same on every system."""

import codecs
import re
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
    name = codecs.lookup(encoding).name
    # The reader has taken off any byte order mark, and then named the order.
    name += "-le" if name in ("utf-16", "utf-32") else ""
    decoder = codecs.getincrementaldecoder(name)("wordladder")

    def decode(block: bytes) -> bytes:
        text = decoder.decode(block, not block)
        if name == "cp932":  # It has stand-ins for the bytes that mean nothing.
            text = re.sub("[\x80\uf8f0-\uf8f3]", BAD_BYTE, text)
        return text.encode(errors="surrogateescape")

    return decode
