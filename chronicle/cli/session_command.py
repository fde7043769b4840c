"""`chronicle session`"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import click

from chronicle.cli.campaign_option import site_context, thread_named
from chronicle.cli.creating import create
from chronicle.cli.project import Project
from chronicle.cli.project_files import directory
from chronicle.cli.refusal import refusing
from chronicle.load import load
from chronicle.log.dates import find_date
from chronicle.log.spelling import key, slug
from chronicle.messages import speaking
from chronicle.myth.campaign import Campaign
from chronicle.myth.open_items import open_lines, unwritten_names
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import LooseEnd
from chronicle.myth.sessions.naming import names_a_session
from chronicle.myth.settings import matcher
from chronicle.pages.threads import latest_first


class Started(NamedTuple):
    folder: Path  # the campaign's
    path: str  # of the session's file in it
    is_new: bool  # or else it is a draft that was there already
    notes: dict[str, str]  # plain words for the writer, by a short code


@click.command("session", short_help="Start the next session's file.")
@directory
@click.option("--campaign", default="", metavar="NAME", help="Of a world's campaigns.  [default: the one last played]")
def command(directory: Path, campaign: str) -> None:
    """Start the next session's file beside the last one, with its header filled in and the loose ends as a comment."""
    started = start_session(Project.at(directory), campaign)
    if not started.is_new:
        raise click.ClickException(f"{started.path} is there already, and was not changed. Is it still a draft?")
    click.echo(started.folder / started.path)
    for note in started.notes.values():
        click.echo(note, err=True)


def start_session(project: Project, campaign_name: str = "") -> Started:
    """Writes the next session's file, unless a draft of it is there. Raises `RefusalError`."""
    with refusing():
        site = site_context(project)
        campaign, folder = site.campaign, site.attachments.folder
        with speaking(campaign.settings.language):
            chosen = [thread_named(site, campaign_name)] if campaign_name else latest_first(site)
        sessions = chosen[0].sessions if chosen else []
        last = sessions[-1] if sessions else None
        number = _next_number(sessions)
        path = _next_path(last, number)
        if path in campaign.ordinals and campaign.logs[path] not in sessions:  # another campaign has that name
            path = f"{path.removesuffix('.md')}-{slug(chosen[0].name)}.md"
        if draft := path if (folder / path).exists() else _draft(folder, campaign, last, path, number):
            return Started(folder, draft, False, {})
        create(folder / path, _text(campaign, sessions, number).encode())
    notes = {}
    if last and last.path != last.file:
        notes["long-file"] = f"To keep to one file, move this text into {last.file}, under a heading like the others."
    if campaign.settings.sessions is not None and not matcher(campaign.settings.sessions)(path):
        notes["unmatched"] = "Rename it to fit your setting `sessions`, or it will be read as a note."
    return Started(folder, path, True, notes)


def _draft(folder: Path, campaign: Campaign, last: Log | None, path: str, number: int | None) -> str | None:
    """Finds a session that is held back, and that has the number or date which a new one at `path` would get.

    One in a folder of the game master's own is a plan, and no write-up.
    """
    if not campaign.secrets:
        return None
    places = {PurePosixPath(path).parent} if campaign.sessions else {PurePosixPath(path).parent, PurePosixPath()}
    for log in load(folder, replace(campaign.settings, reveal=True)).sessions:
        is_same = log.header.number == number if number else log.header.day == date.today()
        is_ours = not (last and log.header.campaign) or key(log.header.campaign) == key(last.header.campaign)
        if is_same and is_ours and log.path not in campaign.logs and PurePosixPath(log.file).parent in places:
            return log.file
    return None


def _next_number(sessions: Sequence[Log]) -> int | None:
    """One more than the highest in the last session's folder. None where sessions go by their dates."""
    if not sessions:
        return 1
    last = sessions[-1]
    if last.header.number is None:
        return None
    beside = [log for log in sessions if log.document.folder == last.document.folder]
    return int(max(log.header.number or 0 for log in beside)) + 1


def _next_path(last: Log | None, number: int | None) -> str:
    """Names the file as the last one is named, without its title."""
    if last is None:
        return "sessions/session-1.md"
    stem = PurePosixPath(last.file).stem
    numbered = re.match(r"([^0-9]*)([0-9]+)", stem)
    is_dated = bool(find_date(stem).readings)
    if number is None or (is_dated and not names_a_session(stem)):
        name = date.today().isoformat()
    elif numbered and last.path == last.file and int(numbered[2]) == int(last.header.number or 0):
        name = f"{numbered[1]}{number:0{len(numbered[2])}}"
    else:
        name = f"session-{number}"
    return PurePosixPath(last.file).with_name(f"{name}.md").as_posix()


def _text(campaign: Campaign, sessions: Sequence[Log], number: int | None) -> str:
    today = date.today().isoformat()
    header = {"Session": str(number or today), "Date": today}
    if sessions:
        last = sessions[-1]
        if last.header_line("campaign") or any(found.key == "campaign" for found in last.document.properties):
            header["Campaign"] = last.header.campaign
        game = campaign.games.get(last.header.game)
        header["Game"] = game.title if game else last.header.game or ""
        seats = [f"{name} ({', '.join(plays)})" if plays else name for name, plays in last.header.table.players]
        header |= {"Players": ", ".join(seats), "Rules": ", ".join(last.header.rules)}
    lines = [f"# Session {number}" if number else f"# {today}"]
    lines += [f"{label}: {value}" for label, value in header.items() if value]
    ends = [re.sub("%(?=%)", "% ", end) for end in _loose_ends(campaign, sessions)]  # or they would close the comment
    if ends:
        lines += ["", "%% Loose ends. This comment is never published.", *(f"- {end}" for end in ends), "%%"]
    return "\n".join(lines) + "\n\n"


def _loose_ends(campaign: Campaign, sessions: Sequence[Log]) -> Iterator[str]:
    told = [log for log in sessions if any(line.role not in ("header", "title") for line in log.lines)]
    if told:
        for line in told[-1].lines:
            if line.role == "event" and line.key == "next time":
                yield f"Next time: {told[-1].value(line)}"
        yield from (line.text.plain for line in open_lines(told[-1]))
    elsewhere = campaign.ordinals.keys() - {log.path for log in sessions}
    for end in campaign.all(LooseEnd):
        if not (end.at and end.at.path in elsewhere):
            yield ": ".join(filter(None, [end.heading, end.name, end.text]))
    if unwritten := [campaign.entries[name].title for name in unwritten_names(campaign)]:
        yield f"Names with no story yet: {', '.join(unwritten[-12:])}"
