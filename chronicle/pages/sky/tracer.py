"""The tracer's page. Its work is done in the browser, which is told what the sky has already."""

from collections.abc import Iterator
from math import floor

from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.pages.page import Page
from chronicle.pages.render.view import View
from chronicle.sky.base.figures import Bounds, Figure

PHOTO = 50  # cells of the chart along a photo's longer side
SHEET = PHOTO + 6  # from one sheet to the next
SHEETS_IN_A_ROW = 3
MOST_SHEETS = 500

_CLEARANCE = 1.0  # cells that a figure must keep from a sheet, so that none that is traced can move it


def tracer_page(view: View) -> Page:
    campaign = view.campaign
    setup = {
        "photo": PHOTO,
        "stride": SHEET,
        "inARow": SHEETS_IN_A_ROW,
        "mostSheets": MOST_SHEETS,
        "takenSheets": taken_sheets(campaign),
        "inTheSky": list(_charted(campaign)),
        "takenNames": sorted({name for entry in campaign.entries.values() for name in (entry.title, *entry.spellings)}),
    }
    description = _("Trace a photo of your sheet, and copy its constellations into your log.")
    html = view.render("sky/tracer.html", setup=setup, is_preview=view.site.options.writer)
    return view.page(_("The tracer"), html, description=description, tab="tracer", wide=True)


def taken_sheets(campaign: Campaign) -> list[int]:
    """The numbers of the sheets on which the chart has a figure or a dot. Sheet 1 has its corner at (0, 0)."""
    areas = [figure.bounds for _session, figure in campaign.sky.versions if isinstance(figure, Figure)]
    areas += [Bounds.around([star.point]) for star in campaign.sky.field_stars]
    taken = set()
    for area in areas:
        left, top, right, bottom = area.padded(_CLEARANCE)
        for row in _overlapped(top, bottom, MOST_SHEETS // SHEETS_IN_A_ROW + 1):
            taken |= {row * SHEETS_IN_A_ROW + column + 1 for column in _overlapped(left, right, SHEETS_IN_A_ROW)}
    return sorted(taken)


def _charted(campaign: Campaign) -> Iterator[dict[str, object]]:
    """Yields enough of each figure whose stars were given for the tracer to know one of its own that is published."""
    for constellation in campaign.constellations.values():
        figure = constellation.figure
        if isinstance(figure, Figure) and figure.drawn != "auto" and constellation.sky == campaign.sky.title:
            stars = [(round(x, 2), round(y, 2)) for x, y in figure.points]
            yield {"stars": stars, "lines": len(figure.lines), "drawn": constellation.illustration is not None}


def _overlapped(start: float, end: float, count: int) -> range:
    """The rows or columns of sheets that a stretch of the chart reaches into."""
    return range(max(floor((start - PHOTO) / SHEET) + 1, 0), min(floor(end / SHEET) + 1, count))
