"""The sky page and the tracer, for a campaign that has a use for them."""

from collections.abc import Iterator

from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.routes import PageRoute, Route
from chronicle.pages.render.view import View
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.pieces import Pieces
from chronicle.pages.sky.sky_page import atlas_routes
from chronicle.pages.sky.tracer import tracer_page


@once_per_site
def atlas_of(site: SiteContext) -> Atlas | None:
    """The star maps, unless the sky is empty."""
    if not (site.campaign.constellations or site.campaign.namesakes):
        return None
    return Atlas(site.campaign, site.attachments.folder)


def pieces_of(view: View) -> Pieces | None:
    """The star maps that a page may show, unless the sky is empty."""
    atlas = atlas_of(view.site)
    if atlas is None:
        return None
    return Pieces(view, atlas)


def sky_routes(site: SiteContext) -> Iterator[Route]:
    if atlas := atlas_of(site):
        yield from atlas_routes(atlas)


def tracer_routes(site: SiteContext) -> Iterator[PageRoute]:
    """Offers the tracer's page.

    Its work is done in the browser. A game that draws constellations has it before the first is written down.
    """
    cards = (card for game in site.campaign.games.values() for card in game.vocabulary.cards)
    if atlas_of(site) or any(card.key == "constellation" for card in cards):
        yield PageRoute("tracer", tracer_page)
