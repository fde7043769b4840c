"""What the site is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

ASSETS = "assets/chronicle"


@dataclass(frozen=True)
class Options:
    """What the pages need to know of the site's settings."""

    name: str
    url: str | None = None
    writer: bool = False  # show each problem at its line
    files: Sequence[str] = ()  # those that the settings use, such as a logo


@dataclass(frozen=True)
class Page:
    """The article of one page, without the frame round it. Title and description are plain text."""

    address: str
    title: str
    html: str
    description: str = ""
    image: str = ""  # an address, for link previews
    source: str = ""  # the path of the group's own file, if it has one
    tab: str = ""  # the generated page under which it belongs
    wide: bool = False
    scripts: Sequence[str] = ()  # modules in the assets folder


@dataclass(frozen=True)
class Tab:
    key: str
    title: str
    url: str
    main: bool  # otherwise it is under "More"
