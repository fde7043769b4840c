"""One audience's whole site, with its frame. It renders each address when that is asked for."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from chronicle.messages import speaking
from chronicle.pages.feed import FEED
from chronicle.pages.page import ASSETS, Attachment, Page
from chronicle.pages.site import Plan
from chronicle.pages.static import spare_style_sheet
from chronicle_mkdocs.building.files import absolute_url, link_targets, plain_logs, plain_page, used_of_others
from chronicle_mkdocs.building.frame import Frame
from chronicle_mkdocs.theming import NavItem, nav_items, translate_palette

NOT_FOUND = "404.html"


class Edition:
    """Renders any file of a site by its address, apart from those of the search index."""

    def __init__(self, plan: Plan, config: MkDocsConfig, *, noindex: bool) -> None:
        self.plan, self.campaign, self._config = plan, plan.context.campaign, config
        self._routes = plan.routes
        self._plain = plain_logs(self.campaign)
        self._attachments = plan.context.attachments
        self._used = {self._attachments.address(attachment): attachment for attachment in plan.attachments}
        self._unrendered = dict(self._routes)
        settings = self.campaign.settings
        with speaking(settings.language):
            translate_palette(config)
        values = {
            "assets": ASSETS,
            "tabs": plan.tabs,
            "nav": list(nav_items(config.nav, self._nav_target)),
            "feed": FEED if FEED in plan.files else "",
            "noindex": noindex or settings.reveal or settings.player is not None,
            "reveal": settings.reveal,
            "player": settings.player,
            "problems": len(plan.context.problems),
            "page_urls": self._page_urls,
            "spare_style_sheet": spare_style_sheet,
        }
        self.frame = Frame(config, settings.language, values)

    @property
    def page_count(self) -> int:
        return len(self.plan.pages) + len(self._plain)

    def has_page(self, address: str) -> bool:
        return address in self._routes or address in self._plain

    def content(self, address: str) -> bytes | Path | None:
        """Renders what a build would write at an address, if anything."""
        if address in self._routes:
            return self._route(address)
        if address not in self._used and address in self._others:
            return self._others[address]()
        if self._attachments.may_have(address):
            for route in self._unrendered.copy():  # it is published only if some page uses it
                if address in self._used:
                    break
                if route in self._unrendered:  # another request may have rendered it since
                    self._route(route)
        if address in self._used:
            return self._attachments.content(self._used[address])
        return None

    def render(self, address: str) -> tuple[bytes | Path, Sequence[Attachment]]:
        """Returns the whole file of a page or a generated file, and the group's files that it uses."""
        rendered = self._routes[address]()
        if isinstance(rendered, Page):
            return self.frame.fill(rendered), rendered.attachments
        content = rendered.content.encode() if isinstance(rendered.content, str) else rendered.content
        return content, rendered.attachments

    def other_files(self) -> dict[str, bytes | Path]:
        """Returns the theme's files and the plain pages, which are no routes, by address."""
        return {address: render() for address, render in self._others.items() if address not in self._routes}

    def _route(self, address: str) -> bytes | Path:
        content, used = self.render(address)
        self._used.update({self._attachments.address(attachment): attachment for attachment in used})
        self._unrendered.pop(address, None)
        return content

    @cached_property
    def _others(self) -> Mapping[str, Callable[[], bytes | Path]]:
        of_theme = Files([])
        of_theme.add_files_from_theme(self.frame.environment, self._config)
        found: dict[str, Callable[[], bytes | Path]] = {
            file.dest_uri: partial(Path, str(file.abs_src_path)) for file in used_of_others(of_theme, self._config)
        }
        found |= {name: partial(self.frame.static, name) for name in (NOT_FOUND, "sitemap.xml", "sitemap.xml.gz")}
        return found | {address: partial(self._plain_page, address) for address in self._plain}

    @cached_property
    def _targets(self) -> Files:
        return link_targets(self.plan, self._config)

    def _plain_page(self, address: str) -> bytes:
        page = plain_page(self._plain[address], address, self._config)
        page.read_source(self._config)
        page.render(self._config, self._targets)
        return self.frame.render(page)

    def _nav_target(self, path: str) -> NavItem | None:
        file = self._targets.get_file_from_path(path)
        if file is None:
            return None
        title = file.name
        if log := self.campaign.logs.get(path):
            title = self.campaign.entries[log.entry].title if log.entry else log.header.title
        elif file.dest_uri in self.plan.pages:
            title = self.plan.pages[file.dest_uri]().title
        return NavItem(title or self._config.site_name, file.url.removeprefix("./"))

    def _page_urls(self) -> list[str]:
        """For the sitemap."""
        if not self._config.site_url:
            return []
        return [absolute_url(self._config, address) for address in (*self.plan.pages, *self._plain)]
