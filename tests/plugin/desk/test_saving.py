"""Opening and saving changes no byte, and an edit changes only its own lines."""

import codecs
import errno
import os
import random

import pytest

from chronicle_mkdocs.saving import editable_text, edited_content, write_whole
from tests.support import contents

PIECES = ["Wren", " ", "\t", "é", "e\u0301", "🌟", "\xa0", "\u2028", "\x85", "\x0c", "\ufeff", "%% secret %%", "\\"]
ENDS = ["\n", "\r\n", "\r"]


def random_file(rng):
    ends = rng.sample(ENDS, rng.randint(1, 3))
    return rng.choice([b"", codecs.BOM_UTF8]) + "".join(rng.choices(PIECES + ends * 3, k=rng.randrange(60))).encode()


def test_opening_and_saving_changes_no_byte():
    rng = random.Random(1)
    for content in (random_file(rng) for _ in range(3000)):
        assert edited_content(content, editable_text(content)) == content


def test_any_edit_is_read_back_as_it_was_typed():
    rng = random.Random(2)
    for content in (random_file(rng) for _ in range(3000)):
        text = editable_text(content)
        start, stop = sorted(rng.choices(range(len(text) + 1), k=2))
        text = text[:start] + rng.choice(["", "\n", "\n\n", "new\n", "x"]) + text[stop:]
        if not text.startswith("\ufeff"):
            assert editable_text(edited_content(content, text)) == text


def test_untouched_lines_keep_their_own_ends():
    rng = random.Random(3)
    for _ in range(500):
        lines = [f"line {number}{rng.choice(ENDS)}".encode() for number in range(12)]
        kept = [line for line in lines if rng.random() < 0.7]
        text = "".join(editable_text(line) + rng.choice(["", "new\n"]) for line in kept)
        saved = edited_content(b"".join(lines), text).splitlines(keepends=True)
        assert [line for line in saved if not line.startswith(b"new")] == kept


def test_a_new_line_gets_the_usual_end():
    assert edited_content(b"a\r\nb\r\nc\nd", "a\nnew\nb\nc\nd\n") == b"a\r\nnew\r\nb\r\nc\nd\r\n"


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a.md").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_whole(tmp_path / "a.md", b"new")
    assert contents(tmp_path) == {"a.md": b"old"}


def test_a_private_file_stays_private(tmp_path):
    (tmp_path / "a.md").touch(0o600)
    write_whole(tmp_path / "a.md", b"new")
    assert ((tmp_path / "a.md").stat().st_mode & 0o777, contents(tmp_path)) == (0o600, {"a.md": b"new"})
