"""The files that every site has: scripts, fonts and the style sheet."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from chronicle import messages
from chronicle.pages.maps.pictures import maps_of
from chronicle.pages.maps.plotly_script import plotly_script
from chronicle.pages.page import ASSETS
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute
from chronicle.pages.render.templating import HERE
from chronicle.pages.render.view import View

_FOLDER = HERE / "assets"
_CATALOGUE = "js/catalogue.js"
_IMPORT = re.compile(r'^import (?:[^"]* from )?"([^"]+)";', re.MULTILINE)


def asset_routes(site: SiteContext) -> Iterator[FileRoute]:
    """Lists the assets. plotly is large, so it comes only with a page that may have a map."""
    for name, path in _files().items():
        if name == _CATALOGUE and site.campaign.settings.language != "en":
            yield FileRoute(f"{ASSETS}/{name}", lambda _view: messages.current().script())
        else:
            yield FileRoute(f"{ASSETS}/{name}", partial(_copy, path))
    yield FileRoute(f"{ASSETS}/chronicle.css", _style_sheet)
    if "web" in site.generated or "sky" in site.generated or maps_of(site).all:
        yield FileRoute(f"{ASSETS}/plotly.min.js", lambda _view: plotly_script())


def spare_style_sheet() -> str:
    """Enough styles for the page that says that another is missing, which may not find the site's own."""
    return "\n".join((_FOLDER / "css" / name).read_text("utf-8") for name in ("base.css", "frame.css", "pages.css"))


@cache
def modules_behind(script: str) -> list[str]:
    """All that a page with this script imports, however indirectly."""
    found = ["js/chronicle.js", script]
    for name in found:
        for imported in _IMPORT.findall((_FOLDER / name).read_text("utf-8")):
            if (module := posixpath.normpath(posixpath.join(posixpath.dirname(name), imported))) not in found:
                found.append(module)
    return found[2:]


@cache
def _files() -> dict[str, Path]:
    paths = (path for path in sorted(_FOLDER.rglob("*")) if path.is_file() and path.suffix != ".css")
    return {path.relative_to(_FOLDER).as_posix(): path for path in paths}


def _copy(path: Path, _view: View) -> Path:
    return path


def _style_sheet(view: View) -> str:
    """Joins all style sheets into one. A game's come with it even when another game borrows its templates."""
    own = sorted((_FOLDER / "css").glob("*.css"), key=lambda path: (path.name != "base.css", path.name))
    theirs = (game.templates / "style.css" for game in view.campaign.known_games)
    return "\n".join(path.read_text("utf-8") for path in (*own, *theirs) if path.exists())
