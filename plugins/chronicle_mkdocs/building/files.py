"""Chronicle's pages and files, in the classes that MkDocs wants."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from urllib.parse import quote

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from chronicle.myth.addresses import HOME
from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.logs import Log
from chronicle.pages import page as ours
from chronicle.pages.site import Plan, Site
from chronicle_mkdocs.edit_links import edit_url
from chronicle_mkdocs.theming import PAGE_TEMPLATE

# MkDocs would stamp today's date into the sitemap's archive.
NO_DATE, NO_TIMESTAMP = "2000-01-01", 946_684_800

_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/favicon.png")


class _Published(File):
    """A file whose address is ours to give, and whose name does not decide whether it is a page."""

    def __init__(self, config: MkDocsConfig, source: str, address: str, content: ours.Content, *, is_page: bool):
        super().__init__(
            "", None, config.site_dir, config.use_directory_urls, dest_uri=address, inclusion=InclusionLevel.NOT_IN_NAV
        )
        self.src_uri, self.generated_by, self._is_page = source, "chronicle", is_page
        if isinstance(content, Path):
            self.abs_src_path = str(content)
        else:
            self.content_bytes = content if isinstance(content, bytes) else content.encode()

    def is_documentation_page(self) -> bool:
        return self._is_page


class _Finished(Page):
    """Python-Markdown never sees our HTML: it would change users' text, and its extensions could pull in a secret."""

    def __init__(self, page: ours.Page, file: File, config: MkDocsConfig) -> None:
        super().__init__(escape(page.title), file, config)
        self._html, self.update_date = page.html, NO_DATE
        self.edit_url = edit_url(page.source, config)
        self.meta = {
            "template": PAGE_TEMPLATE,
            "title": page.title,
            "description": escape(page.description),  # Material puts it into an attribute as it is
            "image": absolute_url(config, page.image) if page.image else "",
            "chronicle": page,
        }

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content, self.toc = self._html, TableOfContents([])


def absolute_url(config: MkDocsConfig, address: str) -> str:
    """Where an address is on the web, or nothing if the site's own place is not known."""
    if not config.site_url:
        return ""
    if config.use_directory_urls and address.rpartition("/")[2] == HOME:
        address = address.removesuffix(HOME)
    return f"{config.site_url.rstrip('/')}/{quote(address)}"


def finished_page(page: ours.Page, source: str, config: MkDocsConfig) -> Page:
    return _Finished(page, _Published(config, source, page.address, "", is_page=True), config)


def plain_page(log: Log, address: str, config: MkDocsConfig) -> Page:
    """A page that Python-Markdown renders. It has front matter, or MkDocs would take `Label: text` lines for that."""
    meta = {found.name: list(found.values) if found.listed else found.values[0] for found in log.document.properties}
    meta = {"template": PAGE_TEMPLATE, "title": log.header.title} | meta
    source = f"---\n{yaml.safe_dump(meta, allow_unicode=True)}---\n{log.document.source}"
    page = Page(None, _Published(config, log.path, address, source, is_page=True), config)
    page.update_date, page.meta = NO_DATE, {"title": log.header.title}
    return page


def plain_logs(campaign: Campaign) -> dict[str, Log]:
    """The logs of the setting `plain_pages`, by address."""
    return {campaign.log_addresses[path]: log for path, log in campaign.logs.items() if log.header.sort == "plain"}


def link_targets(plan: Plan, config: MkDocsConfig) -> Files:
    """An empty file for all that a plain page or the setting `nav` may name."""
    campaign, attachments = plan.context.campaign, plan.context.attachments
    paths = {address: path for path, address in campaign.log_addresses.items()}
    pages = {paths.get(address) or _made_up_source(address, campaign): address for address in (*plan.pages, *paths)}
    others = {address: address for address in plan.files}
    others |= {attachment.path: attachments.address(attachment) for attachment in plan.attachments}
    return Files(
        _Published(config, source, address, "", is_page=source in pages) for source, address in (others | pages).items()
    )


def used_of_others(found: Iterable[File], config: MkDocsConfig) -> Iterator[File]:
    """The files of the theme and of other plugins. Nothing that MkDocs found in the campaign is kept."""
    for file in found:
        if file.src_dir != config.docs_dir and not file.src_uri.startswith(_UNUSED) and file.src_uri[-4:] != ".map":
            yield file


def published_files(site: Site, campaign: Campaign, found: Files, config: MkDocsConfig) -> Files:
    """All that MkDocs is to write, when the pages go through its own loop."""
    own = {file.src_uri: file for file in _own_files(site, campaign, config)}
    addresses = {file.dest_uri for file in own.values()}
    kept = {file.src_uri: file for file in used_of_others(found, config) if file.dest_uri not in addresses}
    return Files((kept | own).values())


def _own_files(site: Site, campaign: Campaign, config: MkDocsConfig) -> Iterator[File]:
    for page in site.pages:
        yield finished_page(page, page.source or _made_up_source(page.address, campaign), config).file
    for address, log in plain_logs(campaign).items():
        yield plain_page(log, address, config).file
    paths = {address: path for path, address in site.attachments.items()}
    for address, content in site.files.items():
        yield _Published(config, paths.get(address, address), address, content, is_page=False)


def _made_up_source(address: str, campaign: Campaign) -> str:
    """The name by which MkDocs knows a page that has no file."""
    source = address.removesuffix(".html").removesuffix("/index") + ".md"
    return f"chronicle/{source}" if source in campaign.logs else source
