"""Remembers what the desk's buttons changed, so that each change can be undone."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from chronicle.messages import _
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.text_merging import merged, only_in
from chronicle_mkdocs.saving import editable_text, edited_content, write_whole


@dataclass(frozen=True)
class FileChange:
    said: str  # what it did, for the writer
    path: Path
    before: bytes | None
    after: bytes
    is_listed: bool  # among the answers, since the answers' file does not have it
    name: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def reply(self) -> dict[str, object]:
        """What the browser is told of it."""
        return {"said": self.said, "undo": {"action": "/undo", "fields": [("change", self.name)]}}


class UndoHistory:
    def __init__(self) -> None:
        self.changes: dict[str, FileChange] = {}

    def write(self, said: str, path: Path, content: bytes, *, is_listed: bool = False) -> FileChange:
        """Writes a file, and notes what it held."""
        change = FileChange(said, path, path.read_bytes() if path.exists() else None, content, is_listed)
        write_whole(path, content)
        self.changes[change.name] = change
        return change

    def undo(self, name: str) -> None:
        """Takes a change back, and keeps whatever has been written to the file's other lines since."""
        change = self.changes.get(name)
        if change is None:
            raise DenialError(_("That can no longer be undone here. Edit the file instead."))
        now = change.path.read_bytes()
        if now != change.after:
            write_whole(change.path, _without(change, now))
        elif change.before is None:
            change.path.unlink()
        else:
            write_whole(change.path, change.before)
        del self.changes[name]


def _without(change: FileChange, now: bytes) -> bytes:
    """A merge gives the same in either order only if the two sides changed different lines."""
    try:
        before, after, later = map(editable_text, (change.before or b"", change.after, now))
    except UnicodeDecodeError as error:
        raise DenialError(_("That can no longer be undone here. Edit the file instead.")) from error
    text = merged(after, before, later)
    added, edited = set(only_in(after, before)), set(only_in(after, later))
    if added & edited or text != merged(after, later, before):
        raise DenialError(_("That can no longer be undone here. Edit the file instead."))
    return edited_content(now, text)
