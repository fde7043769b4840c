"""A Campaign to the site's routes: every address, with the function that renders what is there."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.problems import Problem
from chronicle.messages import _, later, speaking
from chronicle.myth.addresses import HOME
from chronicle.myth.campaign import Campaign
from chronicle.myth.maps.model import PictureMap
from chronicle.myth.reading.logs import Log
from chronicle.pages.book.downloads import download_routes
from chronicle.pages.catching_up import problem_routes, table_routes
from chronicle.pages.drawn import drawn_routes
from chronicle.pages.entry import entry_page
from chronicle.pages.feed import FEED, feed_routes
from chronicle.pages.folders import folder_routes, subfolders, trail
from chronicle.pages.home import home_page, index_page
from chronicle.pages.kinds import kind_routes, tag_routes, tile
from chronicle.pages.lookup import lookup_routes
from chronicle.pages.loose_ends import loose_end_routes
from chronicle.pages.maps.pictures import picture_map
from chronicle.pages.myth import myth_routes
from chronicle.pages.page import ASSETS, Attachment, Content, DataFile, Omit, Options, Page, Tab
from chronicle.pages.redirects import redirect_routes
from chronicle.pages.render.attachments import Attachments, PictureStore, files_linked
from chronicle.pages.render.base_view import Figures
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import PageRoute, Route, SpareRoute
from chronicle.pages.render.view import View
from chronicle.pages.sessions import session_page, timeline_routes
from chronicle.pages.sky.pages import pieces_of, sky_routes, tracer_routes
from chronicle.pages.static import asset_routes
from chronicle.pages.web import web_routes


class Generated(NamedTuple):
    """A function that lists routes. If it lists a page with this `key`, that page gets a tab."""

    routes: Callable[[SiteContext], Iterable[Route]]
    key: str = ""
    tab: str = ""
    main: bool = False  # otherwise the tab is under "More"


# All that is generated, in the order of the tabs. An earlier row keeps an address that a later one wants too.
GENERATED = (
    Generated(timeline_routes, "timeline", later("Sessions"), main=True),
    Generated(kind_routes, "cast", later("Cast"), main=True),
    Generated(sky_routes, "sky", later("Sky"), main=True),
    Generated(web_routes, "web", later("Web"), main=True),
    Generated(loose_end_routes, "loose-ends", later("Loose ends")),
    Generated(myth_routes, "myth", later("The Myth")),
    Generated(table_routes, "table", later("At the table")),
    Generated(tracer_routes, "tracer", later("The tracer")),
    Generated(folder_routes, "folders", later("Folders")),
    Generated(tag_routes, "tags", later("Tags")),
    Generated(problem_routes, "problems", later("Problems"), main=True),
    Generated(drawn_routes),
    Generated(lookup_routes),
    Generated(feed_routes),
    Generated(redirect_routes),
    Generated(asset_routes),
    Generated(download_routes),
)


class SiteView(View):
    """A view that can also show the pieces that are made above `render/`."""

    @cached_property
    def sky(self) -> Figures | None:
        return pieces_of(self)

    def tile(self, name: str) -> Markup:
        """Shows an entry as a card in an index."""
        return tile(self, name)

    def picture_map(self, drawn: PictureMap) -> Markup:
        """Shows one of the group's own maps."""
        return picture_map(self, drawn)

    def trail(self) -> Markup:
        """Shows the folders above the page's own note."""
        return trail(self)

    def subfolders(self, path: str) -> Markup:
        """Shows the folders that lie directly in one."""
        return subfolders(self, path)


@dataclass(frozen=True)
class Plan:
    """A site before anything is rendered. Its routes may be called in any order, or only some of them."""

    context: SiteContext
    pages: Mapping[str, Callable[[], Page]]  # by address
    files: Mapping[str, Callable[[], DataFile]]  # by address
    attachments: Sequence[Attachment]  # those that the settings and the plain pages use
    tabs: Sequence[Tab]

    @property
    def routes(self) -> dict[str, Callable[[], Page | DataFile]]:
        return {**self.pages, **self.files}


@dataclass(frozen=True)
class Site:
    """A site with everything rendered."""

    pages: Sequence[Page]
    files: Mapping[str, Content]  # by address
    attachments: Mapping[str, str]  # the address of each of the group's own files that is used, by its path
    tabs: Sequence[Tab]
    problems: Sequence[Problem]


def plan_site(
    campaign: Campaign,
    folder: Path,
    options: Options,
    *,
    pictures: PictureStore | None = None,
) -> Plan:
    """Gives every page and file its address. The group's own come first, and what they do not use comes last."""
    attachments = Attachments(folder, pictures or PictureStore())
    site = SiteContext(campaign, options, attachments)
    attachments.assign(options.files, site.addresses, as_they_are=True)
    of_tabs = {row.key: site.addresses.page(row.key) for row in GENERATED if row.key}
    if campaign.files:
        attachments.assign((path for log in campaign.logs.values() for path in files_linked(log)), site.addresses)
    pages = {address: partial(_page, site, address, own, Omit(), render) for address, own, render in _own_pages(site)}
    files = {}
    with speaking(campaign.settings.language):
        for route in (route for row in GENERATED for route in row.routes(site)):
            address = of_tabs.get(route.key) or _claim(site, route)
            if address is None:
                continue
            site.generated[route.key] = address
            if isinstance(route, PageRoute):
                pages[address] = partial(_page, site, address, None, route.omit, route.render)
            else:
                files[address] = partial(_file, site, address, route.render)
        tabs = [
            Tab(row.key, _(row.tab), site.addresses.url(of_tabs[row.key]), row.main)
            for row in GENERATED
            if row.key in site.generated
        ]
    attachments.assign(campaign.files, site.addresses)
    plain = [path for log in campaign.logs.values() if log.header.sort == "plain" for path in files_linked(log)]
    always = [Attachment(path) for path in dict.fromkeys([*options.files, *plain])]
    return Plan(site, pages, files, list(filter(attachments.is_readable, always)), tabs)


def gather(plan: Plan, rendered: Iterable[Page | DataFile]) -> Site:
    """Puts together what all the routes returned, in whatever order, with the group's files that they use."""
    by_address = {each.address: each for each in rendered}
    ordered = [by_address[address] for address in plan.routes]
    used = dict.fromkeys([*plan.attachments, *(attachment for each in ordered for attachment in each.attachments)])
    attachments = plan.context.attachments
    files = {each.address: each.content for each in ordered if isinstance(each, DataFile)}
    files |= {attachments.address(attachment): attachments.content(attachment) for attachment in used}
    originals = [attachment for attachment in used if attachment == Attachment(attachment.path)]
    return Site(
        pages=[each for each in ordered if isinstance(each, Page)],
        files=files,
        attachments={attachment.path: attachments.address(attachment) for attachment in originals},
        tabs=plan.tabs,
        problems=plan.context.problems,
    )


def make_site(campaign: Campaign, folder: Path, options: Options) -> Site:
    """Plans a site and renders all of it."""
    plan = plan_site(campaign, folder, options)
    return gather(plan, [render() for render in plan.routes.values()])


def _own_pages(site: SiteContext) -> Iterator[tuple[str, Log | None, Callable[[View], Page]]]:
    """The home page, and one for each file and each entry: its address, its own log, and how it is rendered."""
    campaign = site.campaign
    front = campaign.home
    if front is None or front.header.sort != "plain":
        yield HOME, front, home_page
    for log in campaign.logs.values():
        if log.is_session:
            yield campaign.log_addresses[log.path], log, partial(session_page, log=log)
        elif log.header.sort == "index" and log is not front:
            yield campaign.log_addresses[log.path], log, partial(index_page, log=log)
    for name, entry in campaign.entries.items():
        yield campaign.entry_addresses[name], entry.note, partial(entry_page, entry=entry)


def _claim(site: SiteContext, route: Route) -> str | None:
    """Takes an address for a route, unless it is a spare one that is not free."""
    if isinstance(route, PageRoute):
        return site.addresses.page(route.key)
    if isinstance(route, SpareRoute):
        return site.addresses.spare(route.key)
    if route.key == FEED or route.key.startswith(f"{ASSETS}/"):
        return route.key
    return site.addresses.file(route.key)


def _page(site: SiteContext, address: str, own: Log | None, omit: Omit, render: Callable[[View], Page]) -> Page:
    with speaking(site.campaign.settings.language):
        return render(SiteView(site, address, own, omit))


def _file(site: SiteContext, address: str, render: Callable[[View], Content]) -> DataFile:
    view = SiteView(site, address, None, Omit())
    with speaking(site.campaign.settings.language):
        return DataFile(address, render(view), tuple(view.attachments))
