"""Two pages to work with: At the table, and the writer's list of problems."""

from collections.abc import Iterator, Sequence
from functools import partial

from chronicle.messages import _
from chronicle.myth.rules.effects import Aid
from chronicle.pages.page import Page
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.view import View
from chronicle.pages.sheets import Standing, standing


def table_routes(site: SiteContext) -> Iterator[PageRoute]:
    aids, now = site.campaign.all(Aid), standing(site.campaign)
    if aids or now:
        yield PageRoute("table", partial(_table_page, aids, now))


def problem_routes(site: SiteContext) -> Iterator[PageRoute]:
    if site.remarks:
        yield PageRoute("problems", _problems_page)


def _table_page(aids: Sequence[Aid], now: Standing | None, view: View) -> Page:
    credits = [_(game.credit) for game in view.campaign.games.values()]
    html = view.render("table.html", aids=aids, standing=now, credits=credits)
    return view.page(_("At the table"), html, tab="table", wide=bool(aids))


def _problems_page(view: View) -> Page:
    html = view.render("problems.html", problems=view.site.remarks, published=set(view.campaign.logs))
    return view.page(_("Problems"), html, tab="problems")
