"""What every part of the desk works with."""

import secrets
import threading
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode

from flask import current_app

from chronicle.log.endings import file_of
from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.messages import _
from chronicle_mkdocs.desk.chores import Chores
from chronicle_mkdocs.desk.dispatch import Dispatch
from chronicle_mkdocs.desk.history import UndoHistory
from chronicle_mkdocs.preview.state import Preview, Version


@dataclass(frozen=True)
class Desk:
    preview: Preview
    root: Path  # the project's folder
    chores: Chores
    origin: str
    site_origin: str
    key: str = field(default_factory=lambda: secrets.token_urlsafe(24), repr=False)
    history: UndoHistory = field(default_factory=UndoHistory)
    dispatch: Dispatch = field(default_factory=Dispatch)
    writing: threading.Lock = field(default_factory=threading.Lock)  # held from reading a file to writing it

    @property
    def address(self) -> str:
        """The key stands after the `#`, which a browser sends to no server."""
        return f"{self.origin}/#key={self.key}"


def current_desk() -> Desk:
    desk: Desk = current_app.config["DESK"]
    return desk


def latest() -> Version:
    """The site as the files now are."""
    return current_desk().preview.refresh()


def campaign_names(version: Version) -> list[str]:
    """The campaigns of a world that has several, with the one that has the latest session first."""
    names = {key(log.header.campaign): log.header.campaign for log in reversed(version.campaign.sessions)}
    return [name or _("Other sessions") for name in names.values()] if len(names) > 1 else []


def site_path(version: Version, address: str) -> str:
    """Where the preview serves an address of the site."""
    return quote(version.mount) + version.campaign.addresses.url(address).removeprefix("./")


def view_link(view: str, **more: object) -> str:
    """A link to one of the desk's views."""
    return "#" + urlencode({"view": view, **more})


def edit_link(at: Location) -> str:
    return view_link("edit", file=file_of(at.path), line=at.line)
