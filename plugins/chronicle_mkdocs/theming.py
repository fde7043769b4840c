"""Sets Material up as Chronicle's frame, keeping what the group chose."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from chronicle.messages import later, word
from chronicle.pages.page import ASSETS

FRAME = Path(__file__).parent / "theme"
PAGE_TEMPLATE = "chronicle/page.html"

_TOGGLES = {
    "slate": {"icon": "material/white-balance-sunny", "name": later("Switch to the light theme")},
    "default": {"icon": "material/weather-night", "name": later("Switch to the dark theme")},
}
_CSS_ADDRESS = re.compile(r"""url\(\s*['"]?([^'")\s]{1,500})|@import\s+['"]([^'"]{1,500})""")


class NavItem(NamedTuple):
    title: str
    url: str  # from the site's root, unless it is `external`
    children: tuple["NavItem", ...] = ()
    external: bool = False


def configure_theme(config: MkDocsConfig) -> None:
    if config.theme.name != "material":
        chosen = {name: config.theme[name] for name in ("logo", "favicon", "palette") if name in config.theme}
        config.theme = Theme("material", custom_dir=config.theme.custom_dir, **chosen)
    theme = config.theme
    if str(FRAME) not in theme.dirs:
        theme.dirs.insert(int(theme.custom_dir is not None), str(FRAME))
    theme["font"] = False  # Material would fetch them from another host
    # Instant loading swaps pages without running their scripts, so the maps would not come alive.
    theme["features"] = [name for name in theme["features"] or () if not name.startswith("navigation.instant")]
    theme["palette"] = _palette(theme.get("palette") or {})
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = f"{ASSETS}/star.svg"


def _palette(chosen: dict[str, Any] | list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Makes the theme's palette.

    Dark first, unless the group says otherwise. Where they name no colour, ours is used and not Material's.
    """
    if isinstance(chosen, dict):
        first = chosen.get("scheme", "slate")
        schemes = sorted(_TOGGLES, key=lambda scheme: scheme != first)
        both = [chosen | {"scheme": scheme, "toggle": _TOGGLES[scheme]} for scheme in schemes]
        chosen = both if first in _TOGGLES else [chosen]
    return [{"primary": "custom", "accent": "custom"} | option for option in chosen]


def translate_palette(config: MkDocsConfig) -> None:
    """Gives the names of our own switches between light and dark in the language that is being spoken."""
    for option in config.theme["palette"]:
        if option.get("toggle") in _TOGGLES.values():
            option["toggle"] = option["toggle"] | {"name": word(option["toggle"]["name"])}


def files_in_settings(config: MkDocsConfig, folder: Path, public: Collection[str]) -> list[str]:
    """The logo, style sheets and scripts; what those style sheets use; and a custom domain."""
    named = [config.theme.get("logo"), config.theme["favicon"], *config.extra_css, *config.extra_javascript, "CNAME"]
    wanted = [
        posixpath.normpath(unquote(urlsplit(str(path)).path)).lstrip("/")
        for path in (*named, *config.extra_templates, *_nav_targets(config.nav))
        if path
    ]
    found: list[str] = []
    while wanted:
        if (path := wanted.pop(0)) in public and path not in found:
            found.append(path)
            css = (folder / path).read_text("utf-8", "replace") if path.endswith(".css") else ""
            for match in _CSS_ADDRESS.finditer(css):
                used = unquote(re.split("[?#]", match[1] or match[2])[0])
                wanted.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), used)))
    return found


def _nav_targets(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict):
        yield from _nav_targets(list(nav.values()))
    elif isinstance(nav, list):
        for item in nav:
            yield from _nav_targets(item)


def nav_items(nav: object, find: Callable[[str], NavItem | None], title: str = "") -> Iterator[NavItem]:
    """Reads the group's `nav`. An item whose file `find` does not know is left out, title and all."""
    if isinstance(nav, list):
        yield from (found for item in nav for found in nav_items(item, find))
    elif isinstance(nav, dict):
        for name, target in nav.items():
            if isinstance(target, str):
                yield from nav_items(target, find, str(name))
            elif children := tuple(nav_items(target, find)):
                yield NavItem(str(name), "", children)
    elif isinstance(nav, str) and (found := find(nav.lstrip("/"))):
        yield NavItem(title or found.title, found.url)
    elif isinstance(nav, str) and re.match(r"https?://|mailto:", nav):
        yield NavItem(title or nav, nav, external=True)
    elif isinstance(nav, str) and nav.endswith("/"):
        yield NavItem(title or nav, nav.lstrip("/"))
