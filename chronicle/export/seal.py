"""Seals an exported file with the hash of its own bytes, by which Chronicle knows a file that it may replace.

The seal stands near the end, where each format allows a comment. A file that someone has changed since has no seal.
"""

import hashlib
import re
import struct
import zlib
from pathlib import Path

_WORDS = b"Made by Chronicle "
_SEAL = re.compile(re.escape(_WORDS) + rb"([0-9a-f]{64})")
_LENGTH = len(_WORDS) + 64
_END = 128  # bytes, within which a seal and all that follows it lie
_PNG_END = 12  # bytes, of the chunk IEND


def sealed(content: bytes) -> bytes:
    """Adds a seal to a PDF, PNG, zip, EPUB or SVG."""
    if content.startswith(b"%PDF"):
        body, word, offset = content.rpartition(b"startxref")
        return _with_seal(body + b"%") + b"\n" + word + offset
    if content.startswith(b"\x89PNG"):
        chunk = b"tEXtComment\0"
        start = content[:-_PNG_END] + struct.pack(">I", len(chunk) - len(b"tEXt") + _LENGTH)
        body = _with_seal(start + chunk)
        return body + struct.pack(">I", zlib.crc32(body[len(start) :])) + content[-_PNG_END:]
    if content.startswith(b"PK"):
        return _with_seal(content[:-2] + struct.pack("<H", _LENGTH))  # a zip ends with its comment's length
    return _with_seal(content + b"\n<!-- ") + b" -->\n"


def is_sealed(file: Path) -> bool:
    """Whether a file is as Chronicle exported it."""
    size = file.stat().st_size
    with file.open("rb") as stream:
        start = stream.seek(max(size - _END, 0))
        seal = _SEAL.search(stream.read())
        stream.seek(0)
        return seal is not None and seal[1] == _digest(stream.read(start + seal.start()))


def _with_seal(body: bytes) -> bytes:
    return body + _WORDS + _digest(body)


def _digest(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()
