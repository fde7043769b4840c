"""The home page, and the group's other pages that are no entry or session."""

from chronicle.log.document import Code, walk
from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import kind_of
from chronicle.myth.replay.entries import Entry
from chronicle.myth.rules.kinds import traits_of
from chronicle.myth.sessions.naming import INDEX_KEYS
from chronicle.pages.kinds import MAIN_INDEXES, indexes
from chronicle.pages.page import Page
from chronicle.pages.render import summaries
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.view import View
from chronicle.pages.sessions import Session
from chronicle.pages.threads import latest_first

CAST = 9
MOST_NEWS = 6  # sessions. A reader who has missed more has the timeline.

_SHELLS = ("sh", "bash", "zsh", "shell", "console", "powershell", "cmd", "bat")


def home_page(view: View) -> Page:
    site, campaign = view.site, view.campaign
    own = _chosen_note(site) or view.own
    campaigns = latest_first(site)
    latest = [Session(site, thread.latest) for thread in campaigns]
    played = sorted(campaign.ordinals[log.path] for thread in campaigns for log in thread.played)
    title = own.header.title if own and not is_generic(own.header.title) else site.options.name
    welcome, rest, chores = _own_texts(view, own)
    main_indexes = [index for index in indexes(site) if not index.reference][:MAIN_INDEXES]
    html = view.render(
        "home.html",
        title=title,
        welcome=welcome,
        rest=rest,
        chores=chores,
        last=latest[0] if latest else None,
        others=latest[1:],
        first=campaigns[0].sessions[0] if campaigns and len(campaigns[0].played) > 1 else None,
        recent=[(ordinal, Session(site, campaign.sessions[ordinal - 1])) for ordinal in played[::-1][:MOST_NEWS]],
        cast=_cast(site),
        parts=_parts(site, view.own) if view.own else [],
        indexes=main_indexes,
        has_more_indexes=len(indexes(site)) > len(main_indexes),
    )
    description = summaries.of_log(own) if own and (welcome or not chores) else ""
    return view.page(title, html, description=description, image=view.first_picture(), wide=True)


def _chosen_note(site: SiteContext) -> Log | None:
    """Finds the note that Digital Garden would open with. It keeps its own page too."""
    for log in site.campaign.logs.values():
        said = [value.lower() for found in log.document.properties if found.key == "dg home" for value in found.values]
        if said in (["true"], ["yes"]) and not log.document.hidden and log.header.sort != "plain":
            return log
    return None


def _own_texts(view: View, own: Log | None) -> list[str]:
    """Writes what opens the home page, what follows the news, and what is folded away at its foot."""
    if own is None:
        return ["", "", ""]
    opening, rest = _halves(own)
    if view.own and view.own is not own:  # it has no other page
        return [*view.parts(own, [opening, rest]), view.body(view.own)]
    if own.document.stem.lower() != "readme" or not _has_chores(own, range(rest.stop)):
        return [*view.parts(own, [opening, rest]), ""]
    cut = 0 if _has_chores(own, opening) else opening.stop
    return list(view.parts(own, [range(cut), range(0), range(cut, rest.stop)]))


def _has_chores(log: Log, positions: range) -> bool:
    """Whether these lines have tasks to tick or commands to run."""
    blocks = (block for block in walk(log.document.blocks) if block.lines.start in positions)
    has_commands = any(isinstance(block, Code) and block.language in _SHELLS for block in blocks)
    return has_commands or any(log.document.lines[position].task for position in positions)


def index_page(view: View, log: Log) -> Page:
    """Renders a folder's own page, with what the folder holds, or a long file's, with its sessions."""
    if parts := _parts(view.site, log):
        return _long_file_page(view, log, parts)
    folder, stem = log.document.folder, log.document.stem
    is_folders_own = key(stem) in (*INDEX_KEYS, key(folder.rpartition("/")[2]))
    logs = view.site.folders[folder] if folder and is_folders_own else []
    html = view.render("folder.html", log=log, logs=[other for other in logs if other is not log])
    return view.page(log.header.title, html, description=summaries.of_log(log), image=view.first_picture())


def _long_file_page(view: View, log: Log, parts: list[Session]) -> Page:
    """What stood above the first session stands above the list, and the rest below it."""
    first = min(part.log.lines[0].at.line for part in parts)
    cut = sum(line.number < first for line in log.document.lines)
    opening, rest = view.parts(log, [range(cut), range(cut, len(log.document.lines))])
    html = view.render("long_file.html", log=log, opening=opening, parts=parts, rest=rest)
    return view.page(log.header.title, html, description=summaries.of_log(log), tab="timeline")


def _parts(site: SiteContext, log: Log) -> list[Session]:
    """Gives the sessions of a long file."""
    return [Session(site, part) for part in site.campaign.sessions if part.file == log.path]


def _cast(site: SiteContext) -> list[str]:
    """Chooses the people who matter most, or anything of the story where there are no people."""
    entries = [entry for entry in site.campaign.entries.values() if not entry.reference]
    people = [entry for entry in entries if _may_be_someone(entry)]
    return site.by_prominence(entry.name for entry in people or entries)[:CAST]


def _may_be_someone(entry: Entry) -> bool:
    """Judges by its kinds, or else by the tags and folders of its note."""
    words = entry.kinds
    if entry.note and not words:
        words = [*entry.note.header.tags, *entry.note.document.folder.split("/")]
    kinds = {kind_of(word) or kind_of(word.partition(" ")[0]) for word in words}  # also `Guilds and Orders`
    is_only_a_figure = traits_of(entry.kinds).only_a_figure
    return "person" in kinds or not (
        is_only_a_figure or kinds & {"place", "thing", "faction", "map", "clock", "vow", "quest"}
    )


def _halves(log: Log) -> list[range]:
    """Cuts the home page's own text at its first subheading. What is new stands between the halves."""
    lines = log.lines[: len(log.document.lines)]
    starts = {block.lines.start for block in log.document.blocks}
    breaks = (line.position for line in lines if line.source.shape in ("heading", "rule") and line.role != "title")
    cut = next((position for position in breaks if position in starts), len(lines))
    return [range(cut), range(cut, len(lines))]


def is_generic(title: str) -> bool:
    """Whether a title could be that of any home page."""
    return title.casefold() in ("", "home", "index", "readme", "welcome", "startseite", "accueil", "inicio")
