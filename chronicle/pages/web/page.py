"""The web's page, and the files that its script reads."""

import json
from collections.abc import Callable, Iterator
from functools import partial

from chronicle.messages import _, word
from chronicle.myth.replay.events import STATED
from chronicle.myth.rules.effects import Tie
from chronicle.pages.maps.still import map_html
from chronicle.pages.page import ASSETS, Page
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute, PageRoute, Route
from chronicle.pages.render.view import View
from chronicle.pages.static import modules_behind
from chronicle.pages.web.descriptions import cards_of
from chronicle.pages.web.nodes import edges_of, nodes_of
from chronicle.pages.web.passages import PASSAGE_FILES, meetings_data, passages_data
from chronicle.pages.web.picture import COLOURS, web_layers


def web_routes(site: SiteContext) -> Iterator[Route]:
    if not edges_of(site).exist:
        return
    yield PageRoute("web", _page)
    yield _data_route("names", web_data)
    yield _data_route("meetings", meetings_data)
    for file in range(PASSAGE_FILES):
        yield _data_route(f"passages-{file}", partial(passages_data, file=file))


def _data_route(name: str, data: Callable[[SiteContext], object]) -> FileRoute:
    def render(view: View) -> str:
        return json.dumps(data(view.site), ensure_ascii=False, check_circular=False, separators=(",", ":"))

    return FileRoute(f"{ASSETS}/web/{name}.json", render)


def web_data(site: SiteContext) -> dict[str, object]:
    """Gives the names and their edges, as web/model.js reads them. An edge's ends are the numbers of nodes."""
    nodes, cards = nodes_of(site), cards_of(site)
    return {
        "sessions": [log.header.title for log in site.campaign.sessions],
        "nodes": [
            {
                "url": site.entry_urls[name],
                "x": node.x,
                "y": node.y,
                "circle": node.circle,
                "since": node.since,
                "met": node.met,
                "cards": cards[name],
            }
            for name, node in nodes.items()
        ],
        "ties": [
            {
                "ends": [nodes[bond.tie.source].number, nodes[bond.tie.target].number],
                "words": bond.tie.words,
                "group": _group(bond.tie),
                "mutual": bond.tie.mutual,
                "since": since,
                "until": until,
            }
            for bond, since, until in edges_of(site).ties
        ],
        "company": [
            [nodes[pair.one].number, nodes[pair.other].number, pair.since, pair.until]
            for pair in edges_of(site).company
        ],
    }


def _page(view: View) -> Page:
    site, nodes = view.site, nodes_of(view.site)
    met = {name for name, node in nodes.items() if node.met is not None}
    opens_with_unmet = 2 * len(met) < len(nodes)  # a vault that is mostly notes would look empty without them
    circles: dict[int, list[str]] = {}
    for name, node in nodes.items():
        circles.setdefault(node.circle, []).append(name)
    ties = [dated.bond.tie for dated in edges_of(site).ties]
    groups = {_group(tie): tie.type if tie.sort == STATED else word(tie.sort) for tie in ties}
    kinds = {kind for cards in cards_of(site).values() for card in cards for kind in card.kinds}
    html = view.render(
        "web.html",
        modules=modules_behind("js/web/web.js"),
        map=map_html(web_layers(view, nodes if opens_with_unmet else met), _("The web of relationships"), "web"),
        kinds=sorted(kinds, key=lambda kind: (kind.casefold(), kind)),
        groups=sorted(groups.items(), key=lambda pair: (pair[1].casefold(), pair)),
        sessions=[log.header.title for log in site.campaign.sessions],
        offers_unmet=any(node.met is None or node.met > max(node.since, 1) for node in nodes.values()) and bool(met),
        opens_with_unmet=opens_with_unmet,
        circles=[(number % COLOURS, names) for number, names in sorted(circles.items())],
        bonds=[tie.bond for tie in edges_of(site).ties],
    )
    return view.page(_("The web"), html, tab="web", wide=True)


def _group(tie: Tie) -> str:
    """Gives what the filter calls a tie."""
    return tie.type if tie.sort == STATED else tie.sort
