"""Writes a file that a person also edits: all at once or not at all, and with its untouched lines as they were."""

import codecs
import errno
import os
import re
import secrets
import shutil
from collections import Counter
from pathlib import Path

from rapidfuzz.distance import Indel

_LINE_END = re.compile(r"\r\n|\r|\n")


def editable_text(content: bytes) -> str:
    """Decodes UTF-8 as a text area holds it: with no byte order mark, and with one sort of line end."""
    return _LINE_END.sub("\n", content.decode("utf-8-sig"))


def edited_content(content: bytes, text: str) -> bytes:
    """Encodes an edit of `editable_text(content)`. Each line keeps its own end, and a new one gets the usual end."""
    before = content.decode("utf-8-sig")
    old_lines, old_ends = _LINE_END.split(before), _LINE_END.findall(before)
    lines = _LINE_END.split(text)
    usual = Counter(old_ends or ["\n"]).most_common(1)[0][0]
    ends = [usual] * (len(lines) - 1)
    if len(set(old_ends)) > 1:
        for old, new, size in ((b.a, b.b, b.size) for b in Indel.opcodes(old_lines, lines).as_matching_blocks()):
            size = min(size, len(old_ends) - old, len(ends) - new)
            ends[new : new + size] = old_ends[old : old + size]
        for number in range(1, len(ends)):
            if ends[number - 1] == "\r" and not lines[number] and ends[number] == "\n":
                ends[number] = "\r\n"  # or the two would be read as one
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    return mark + "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True)).encode(errors="replace")


def write_whole(path: Path, content: bytes) -> None:
    """Replaces or makes a file in one step. If the disk is full or the power fails, the old file stays."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = path.with_name(f".chronicle-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
