"""Turns a file's bytes into clean text, whatever their gzip, encoding and line ends. A bomb is never held whole."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from typing import IO, cast

from engine.errors import Message, PatternError

MAX_TEXT_BYTES = 512 << 20
TOO_MUCH_TEXT = Message(
    "the file is too large: the limit is {size} MB of text, after decompression", size=MAX_TEXT_BYTES >> 20
)

_CHUNK = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_MAX_GZIP_DEPTH = 2  # some downloads are compressed twice
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_INVISIBLE = {
    "\N{NO-BREAK SPACE}": " ",
    "\N{NARROW NO-BREAK SPACE}": " ",
    "\N{FIGURE SPACE}": " ",
    "\N{ZERO WIDTH NO-BREAK SPACE}": "",
    "\N{ZERO WIDTH SPACE}": "",
}


def decode(stream: IO[bytes], enough: int | None = None, watch: Callable[[int], object] | None = None) -> bytearray:
    """Returns a seekable stream's text as UTF-8 whose lines end in LF. With `enough`, it reads only so many bytes.

    `watch` is told the size of the text as it grows, and may raise to stop it.
    """
    try:
        return _transcode(_decompressed(stream), enough, watch)
    except EOFError:
        raise PatternError(Message("the gzip data ends early: the file was cut short")) from None
    except (gzip.BadGzipFile, zlib.error) as damage:
        raise PatternError(f"the compressed data is damaged ({damage})") from None


def _peek(stream: IO[bytes], size: int) -> bytes:
    head = stream.read(size)
    stream.seek(0)
    return head


def _decompressed(stream: IO[bytes]) -> IO[bytes]:
    for _ in range(_MAX_GZIP_DEPTH):
        if _peek(stream, len(_GZIP_MAGIC)) == _GZIP_MAGIC:
            stream = cast(IO[bytes], gzip.GzipFile(fileobj=stream, mode="rb"))
    return stream


def _encoding_of(head: bytes) -> str:
    """Returns the first of the encodings that the bytes are valid in.

    No sample is scored as prose, since cell data is none, and UTF-8 would often lose to cp1252.
    """
    from charset_normalizer import from_bytes  # late, so that the window's launch does not wait for it

    match = from_bytes(head, cp_isolation=_ENCODINGS, threshold=10, steps=1, chunk_size=0).best()
    return match.encoding if match else "cp1252"


def chunks(stream: IO[bytes], size: int = _CHUNK) -> Iterator[bytes]:
    """Yields the whole stream in pieces, and refuses one that is past the limit."""
    total = 0
    while chunk := stream.read(size):
        total += len(chunk)
        if total > MAX_TEXT_BYTES:
            raise PatternError(TOO_MUCH_TEXT)
        yield chunk


def _transcode(stream: IO[bytes], enough: int | None, watch: Callable[[int], object] | None) -> bytearray:
    encoding = _encoding_of(_peek(stream, enough or _CHUNK))
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), translate=True)
    text = bytearray()
    for chunk in chunks(stream, enough or _CHUNK):
        text += _without_invisibles(decoder.decode(chunk)).encode()
        if enough:
            return text
        if len(text) > MAX_TEXT_BYTES:
            raise PatternError(TOO_MUCH_TEXT)
        if watch:
            watch(len(text))
    text += decoder.decode(b"", final=True).encode()
    return text


def _without_invisibles(text: str) -> str:
    if not text.isascii():
        for invisible, replacement in _INVISIBLE.items():
            text = text.replace(invisible, replacement)
    return text
