"""Material's frame round a page. It is rendered once for each sort of page, with slots that are then filled."""

import gzip
import html
import io
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment
from markupsafe import escape
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from chronicle.messages import TEMPLATE_GLOBALS, speaking
from chronicle.myth.addresses import HOME
from chronicle.pages.page import Page
from chronicle_mkdocs.building.files import NO_TIMESTAMP, absolute_url, finished_page
from chronicle_mkdocs.edit_links import edit_url
from chronicle_mkdocs.theming import PAGE_TEMPLATE

_SLOT = re.compile("\0(title|description|summary|url|image|edit|content)\0")


class Frame:
    def __init__(self, config: MkDocsConfig, language: str, values: Mapping[str, object]) -> None:
        """The templates get `values` as `chronicle`."""
        self._config, self._language, self._values = config, language, values
        self._empty: dict[tuple[object, ...], list[bytes | str]] = {}

    @cached_property
    def environment(self) -> Environment:
        return self.equip(self._config.theme.get_env())

    def equip(self, environment: Environment) -> Environment:
        """Gives an environment what the frame's templates use."""
        environment.globals["chronicle"] = self._values
        environment.globals |= {name: partial(self._spoken, function) for name, function in TEMPLATE_GLOBALS.items()}
        return environment

    def fill(self, page: Page) -> bytes:
        """Returns the whole file of one of Chronicle's pages."""
        values = {
            "title": escape(page.title),
            "description": html.escape(page.description),
            "summary": escape(page.description),
            "url": escape(absolute_url(self._config, page.address)),
            "image": escape(absolute_url(self._config, page.image)) if page.image else "",
            "edit": escape(edit_url(page.source, self._config)),
            "content": page.html,
        }
        return b"".join([_encoded(values[part]) if isinstance(part, str) else part for part in self._parts(page)])

    def render(self, page: MkDocsPage) -> bytes:
        """Returns the whole file of a page that MkDocs has rendered."""
        return _encoded(self._render(page.meta.get("template", "main.html"), page, ""))

    def static(self, name: str) -> bytes:
        """Returns a file that is a template of the theme, such as `404.html`, or the sitemap's archive."""
        if name.endswith(".gz"):
            archive = io.BytesIO()
            with gzip.GzipFile(name, "wb", fileobj=archive, mtime=NO_TIMESTAMP) as file:
                file.write(self.static(name.removesuffix(".gz")))
            return archive.getvalue()
        base_url = urlsplit(self._config.site_url or "/").path if name == "404.html" else "."
        return _encoded(self._render(name, None, base_url))

    def _parts(self, page: Page) -> list[bytes | str]:
        """The frame for pages like this one: its bytes and the names of its slots, in turn."""
        depth, has_own_title = page.address.count("/"), page.title != self._config.site_name
        sort = (depth, page.address == HOME, has_own_title, bool(page.description), bool(page.image), bool(page.source))
        key = (*sort, page.tab, page.wide, *page.scripts)
        if key not in self._empty:
            empty = replace(
                page,
                address=HOME if page.address == HOME else "-/" * depth + "-.html",
                title="\0title\0" if has_own_title else page.title,
                description="\0summary\0" if page.description else "",
                html="\0content\0",
            )
            stand_in = finished_page(empty, "-.md", self._config)
            stand_in.edit_url = "\0edit\0" if stand_in.edit_url else ""
            stand_in.content = empty.html
            stand_in.meta["description"] = "\0description\0" if page.description else ""
            if self._config.site_url:
                stand_in.canonical_url = "\0url\0"
                stand_in.meta["image"] = "\0image\0" if page.image else ""
            parts = _SLOT.split(self._render(PAGE_TEMPLATE, stand_in, ""))
            self._empty[key] = [part if index % 2 else _encoded(part) for index, part in enumerate(parts)]
        return self._empty[key]

    def _render(self, template: str, page: MkDocsPage | None, base_url: str) -> str:
        context = get_context(Navigation([], []), Files([]), self._config, page, base_url)
        return self.environment.get_template(template).render(context)

    def _spoken(self, function: Callable[..., str], /, *arguments: Any, **named: Any) -> str:
        with speaking(self._language):
            return function(*arguments, **named)


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "xmlcharrefreplace")
