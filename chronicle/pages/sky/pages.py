"""The sky page and the tracer, for a campaign that has a use for them. Their geometry is imported lazily."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from chronicle.pages.page import Page
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.routes import PageRoute, Route
from chronicle.pages.render.view import View

if TYPE_CHECKING:
    from chronicle.pages.sky.atlas import Atlas
    from chronicle.pages.sky.pieces import Pieces


@once_per_site
def atlas_of(site: SiteContext) -> Atlas | None:
    """The star maps, unless the sky is empty."""
    if not (site.campaign.constellations or site.campaign.namesakes):
        return None
    from chronicle.pages.sky.atlas import Atlas

    return Atlas(site.campaign, site.attachments.folder)


def pieces_of(view: View) -> Pieces | None:
    """The star maps that a page may show, unless the sky is empty."""
    atlas = atlas_of(view.site)
    if atlas is None:
        return None
    from chronicle.pages.sky.pieces import Pieces

    return Pieces(view, atlas)


def sky_routes(site: SiteContext) -> Iterator[Route]:
    if atlas := atlas_of(site):
        from chronicle.pages.sky.sky_page import atlas_routes

        yield from atlas_routes(atlas)


def tracer_routes(site: SiteContext) -> Iterator[PageRoute]:
    """Offers the tracer's page.

    Its work is done in the browser. A game that draws constellations has it before the first is written down.
    """
    cards = (card for game in site.campaign.games.values() for card in game.vocabulary.cards)
    if atlas_of(site) or any(card.key == "constellation" for card in cards):
        yield PageRoute("tracer", _tracer_page)


def _tracer_page(view: View) -> Page:
    from chronicle.pages.sky.tracer import tracer_page

    return tracer_page(view)
