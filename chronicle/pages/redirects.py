"""Keeps shared links working: `wiki/<name>/` leads to an entry under any name that it has had."""

from collections.abc import Iterator
from functools import partial
from html import escape

from chronicle.log.titles import untitled
from chronicle.myth.addresses import other_paths, wiki_path
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import SpareRoute
from chronicle.pages.render.view import View

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><meta name="robots" content="noindex">\
<meta name="viewport" content="width=device-width"><title>{title}</title><link rel="canonical" href="{url}">\
<script>location.replace(document.querySelector("link").href+location.hash)</script>\
<meta http-equiv="refresh" content="0;url={url}"><a href="{url}">{title}</a></html>"""


def redirect_routes(site: SiteContext) -> Iterator[SpareRoute]:
    """Lists the redirects. Own names come before aliases, and those before names with a title left off."""
    entries = site.campaign.entries.values()
    wishes = [(entry.title, entry) for entry in entries]
    wishes += [(spelling, entry) for entry in entries for spelling in entry.spellings]
    wishes += [(untitled(entry.title)[1], entry) for entry in entries]
    for spelling, name in dict.fromkeys((spelling, entry.name) for spelling, entry in wishes):
        yield SpareRoute(wiki_path(spelling), partial(_redirect, name))
    for wish, path in other_paths(site.campaign.logs.values()).items():
        yield SpareRoute(wish, partial(_redirect_to_log, path))


def _redirect_to_log(path: str, view: View) -> str:
    return _PAGE.format(title=escape(view.log_title(path)), url=view.log_url(path))


def _redirect(name: str, view: View) -> str:
    return _PAGE.format(title=escape(view.title(name)), url=view.url(name))
