"""Small files that the browser fetches when it needs one: preview cards, and the list of names."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from chronicle.myth.replay.entries import Entry
from chronicle.pages.page import ASSETS
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute
from chronicle.pages.render.view import View


def lookup_routes(site: SiteContext) -> Iterator[FileRoute]:
    by_file: dict[int, list[str]] = defaultdict(list)
    for name in site.campaign.entries:
        by_file[site.card_file(name)].append(name)
    for number, names in sorted(by_file.items()):
        yield FileRoute(f"{ASSETS}/cards/{number}.json", partial(_cards_file, names))
    yield FileRoute(f"{ASSETS}/names.json", _names_file)


def _cards_file(names: list[str], view: View) -> str:
    site = view.site
    return _json(
        {site.entry_urls[name]: _card(view, site.campaign.entries[name]) for name in site.by_prominence(names)}
    )


def _names_file(view: View) -> str:
    """A row for each entry, the most prominent first: its address, the file of its card, its title and its aliases."""
    site = view.site
    entries = (site.campaign.entries[name] for name in site.by_prominence(site.campaign.entries))
    return _json([[site.entry_urls[it.name], site.card_file(it.name), it.title, *it.aliases] for it in entries])


def _card(view: View, entry: Entry) -> dict[str, str]:
    digest = view.site.digest(entry.name)
    picture = view.attach(entry.image.target, small=True) if entry.image else ""
    return {
        "title": entry.title,
        "about": " · ".join(filter(None, [digest.kind, digest.status])),
        "line": digest.line,
        "seen": view.log_title(entry.appears[-1]) if entry.appears else "",
        "picture": view.site.addresses.url(picture),
    }


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
