"""Writes the files of `chronicle export pdf`, `epub` and `poster`."""

from pathlib import Path
from typing import NamedTuple

from chronicle.cli.campaign_option import site_context, thread_named
from chronicle.cli.project import EMPTY_SKY, Project
from chronicle.cli.refusal import RefusalError
from chronicle.messages import speaking
from chronicle.myth.campaign import Campaign
from chronicle.pages.book import NO_TYPST, POSTER_PAPERS, has_typst
from chronicle.pages.book.epub import book_epub
from chronicle.pages.book.pdf import book_pdf, poster_pdf
from chronicle.pages.book.pictures import drawn
from chronicle.pages.book.volumes import in_one, in_volumes
from chronicle.pages.render.context import SiteContext
from chronicle.pages.sky.pages import atlas_of
from chronicle.pages.sky.poster import poster
from chronicle.pages.threads import Thread, threads
from chronicle_mkdocs.report import progress

_PICTURES = (".png", ".svg")
_PIXELS_A_MILLIMETRE = 300 / 25.4
_WIDEST_PICTURE = 5000  # pixels; a wider poster needs more memory than it is worth
_MISSING_SHOWN = 12  # characters


class Written(NamedTuple):
    campaign: Campaign
    notes: dict[str, str]  # plain words for whoever asked, by a short code


def write_pdf(
    project: Project, out: Path, *, campaign: str = "", paper: str = "a5", bleed: bool = False, spoilers: bool = False
) -> Written:
    """Writes the book. Further volumes, and those of a world's other campaigns, stand beside it as `myth-2.pdf`."""
    _require_typst()
    site, missing = _site_with_sessions(project), ""
    with speaking(site.campaign.settings.language):
        for number, binding in enumerate(progress("Setting", list(in_volumes(_chosen(site, campaign)))), 1):
            pdf = book_pdf(site, binding, paper=paper, bleed=bleed, spoilers=spoilers)
            (out if number == 1 else out.with_stem(f"{out.stem}-{number}")).write_bytes(pdf.content)
            missing += pdf.missing
    return Written(site.campaign, _font_notes("".join(dict.fromkeys(missing))))


def write_epub(project: Project, out: Path, *, campaign: str = "", spoilers: bool = False) -> Written:
    site = _site_with_sessions(project)
    with speaking(site.campaign.settings.language):
        out.write_bytes(book_epub(site, in_one(_chosen(site, campaign)), spoilers=spoilers))
    return Written(site.campaign, {})


def write_poster(project: Project, out: Path, *, paper: str = "a3", ink: bool = False) -> Written:
    """Writes a PDF, or by the ending a PNG or SVG. A picture holds one map, so a second map gets a file beside it."""
    ending = out.suffix.lower()
    if ending not in _PICTURES:
        _require_typst()
    site = site_context(project)
    atlas = atlas_of(site)
    if atlas is None or not any(atlas.maps.values()):
        raise RefusalError(EMPTY_SKY, "empty-sky")
    with speaking(site.campaign.settings.language):
        if ending not in _PICTURES:
            pdf = poster_pdf(atlas, site.options.name, paper=paper, ink=ink)
            out.write_bytes(pdf.content)
            return Written(site.campaign, _font_notes(pdf.missing))
        width = min(round(POSTER_PAPERS[paper][0] * _PIXELS_A_MILLIMETRE), _WIDEST_PICTURE)
        for number, key in enumerate(key for key, is_in_use in atlas.maps.items() if is_in_use):
            svg = poster(atlas, key, site.options.name, on_paper=ink, millimetres=POSTER_PAPERS[paper][0])
            file = out.with_stem(f"{out.stem}-{key}") if number else out
            file.write_bytes(svg.encode() if ending == ".svg" else drawn(svg, width))
    return Written(site.campaign, {})


def _require_typst() -> None:
    if not has_typst():
        raise RefusalError(NO_TYPST, "no-typst")


def _chosen(site: SiteContext, campaign: str) -> list[Thread]:
    return [thread_named(site, campaign)] if campaign else threads(site)


def _site_with_sessions(project: Project) -> SiteContext:
    site = site_context(project)
    if not site.campaign.sessions:
        raise RefusalError(
            f"A book is made of sessions, and {project.root} has none that is not secret. "
            "`chronicle check --explain` says what each file was taken for.",
            "empty",
        )
    return site


def _font_notes(missing: str) -> dict[str, str]:
    if not missing:
        return {}
    shown = " ".join(missing[:_MISSING_SHOWN]) + (" …" if len(missing) > _MISSING_SHOWN else "")
    return {"fonts": f"No font on this computer has {shown}, so the PDF shows boxes there. Install one, such as Noto."}
