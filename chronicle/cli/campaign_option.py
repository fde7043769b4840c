"""Chooses one of the campaigns that share a world, for the commands that have `--campaign`."""

from chronicle.cli.project import Project
from chronicle.cli.refusal import RefusalError
from chronicle.log.problems import quoted
from chronicle.log.spelling import key
from chronicle.pages.page import Options
from chronicle.pages.render.attachments import Attachments, PictureStore
from chronicle.pages.render.context import SiteContext
from chronicle.pages.threads import Thread, threads


def site_context(project: Project) -> SiteContext:
    """Reads a project as its pages would, with no build."""
    return SiteContext(project.campaign(), Options(project.name()), Attachments(project.settings()[0], PictureStore()))


def thread_named(site: SiteContext, name: str) -> Thread:
    named = {thread.name or thread.latest.header.campaign: thread for thread in threads(site)}
    for title, thread in named.items():
        if key(title) == key(name):
            return thread
    known = ", ".join(map(quoted, filter(None, named)))
    advice = f"Choose one of {known}." if known else "This folder has only one, so leave out --campaign."
    raise RefusalError(f"There is no campaign {quoted(name)}. {advice}", "no-campaign")
