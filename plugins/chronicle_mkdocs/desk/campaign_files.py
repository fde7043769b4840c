"""Opens and saves the campaign's Markdown. No path leaves the campaign, and no save overwrites an unseen change."""

import hashlib
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path, PureWindowsPath

from chronicle.log.endings import MARKDOWN, OTHER_MARKDOWN, file_of
from chronicle.log.folder import SITE_MARKER
from chronicle.log.parse import MOST_BYTES
from chronicle.messages import _
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.preview.state import Version
from chronicle_mkdocs.saving import editable_text, edited_content, write_whole

EDITABLE = (*MARKDOWN, *OTHER_MARKDOWN)


@dataclass(frozen=True)
class OpenedFile:
    """A file's own bytes, secrets and all. One that is not there has none."""

    path: Path
    content: bytes | None

    @property
    def text(self) -> str:
        return editable_text(self.content or b"")

    @property
    def hash(self) -> str:
        return "" if self.content is None else hashlib.sha256(self.content).hexdigest()

    def with_text(self, text: str) -> bytes:
        return edited_content(self.content or b"", text)


def inside(folder: Path, relative: str) -> Path:
    """The real path of a file of the campaign. It refuses one that lies outside, in a dot folder or in a built site."""
    root = folder.resolve()
    try:
        path = (root / relative).resolve()
        steps = path.relative_to(root).parts
    except (ValueError, RuntimeError) as error:  # it is outside, no file can have that name, or its links form a ring
        raise _not_ours() from error
    is_hidden = any(step.startswith(".") for step in (*steps, *PureWindowsPath(relative).parts))
    is_built = any(root.joinpath(*steps[:depth], SITE_MARKER).exists() for depth in range(1, len(steps)))
    if not steps or is_hidden or is_built:
        raise _not_ours()
    return path


def open_markdown(version: Version, relative: str) -> OpenedFile:
    """Reads a note or a session, which may be a `.txt` if the campaign reads it as one."""
    path = inside(version.folder, relative)
    is_log = path.suffix.lower() == ".txt" and relative in map(file_of, version.campaign.logs)
    if not (is_log or path.suffix.lower() in EDITABLE):
        raise _not_ours()
    if not path.exists():
        return OpenedFile(path, None)
    if not path.is_file():
        raise _not_ours()
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    _check_size(content)
    try:
        content.replace(b"\0", b"\xff").decode()  # UTF-16 is full of zero bytes, and would pass for UTF-8
    except UnicodeDecodeError as error:
        message = _("This file is not UTF-8. Open it in another editor, choose Save As, and set the encoding to UTF-8.")
        raise DenialError(message) from error
    return OpenedFile(path, content)


def save_markdown(opened: OpenedFile, text: str) -> OpenedFile:
    """Writes an edit of a file that has just been opened. A file whose text is the same is not touched."""
    content = opened.with_text(text.replace("\0", ""))
    _check_size(content)
    if content != opened.content:
        opened.path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(opened.path, content)
    return OpenedFile(opened.path, content)


def _check_size(content: bytes) -> None:
    if len(content) > MOST_BYTES:
        message = _("This file is over {size} MB. Split it into smaller files.", size=MOST_BYTES // 2**20)
        raise DenialError(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def _not_ours() -> DenialError:
    return DenialError(_("The desk opens only the campaign’s own notes and pictures."), HTTPStatus.FORBIDDEN)
