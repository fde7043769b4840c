"""The order of play, and what carries over from one session to the next."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain, pairwise
from typing import NamedTuple

from chronicle.log.endings import file_of
from chronicle.log.problems import Problem
from chronicle.log.spelling import key, natural
from chronicle.myth.reading.header import Top
from chronicle.myth.reading.logs import Header, Player, Seating
from chronicle.myth.rules.game import Game
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.campaigns import campaigns_by_folder, is_past, stated_campaign
from chronicle.myth.sessions.days import order_of_days
from chronicle.myth.sessions.naming import read_name
from chronicle.myth.sessions.signs import ENOUGH, sign_weight
from chronicle.myth.sessions.which_game import game_id, game_of, game_slips, opening_game
from chronicle.myth.settings import Settings

_MOSTLY_NUMBERED = 0.8  # the share of files that need a number, for several series to be one count
_FEW_GAPS = 1.3  # how many numbers such a count may span for each that it uses


class Headed(NamedTuple):
    top: Top
    header: Header
    folder: str = ""  # of a session: the one that holds its series


def in_order_of_play(
    others: Sequence[Headed], sessions: Sequence[Headed], games: Sequence[Game], settings: Settings
) -> tuple[list[Headed], list[Problem]]:
    """Gives the notes and indexes, and then the sessions in order, each with its game and players.

    The setting `game` is that with which each series starts.
    """
    usual = game_id(settings.game, games) if settings.game else None
    problems = [problem for file in (*others, *sessions) for problem in game_slips(file.top, games)]
    notes = {
        file.top.document.path: file._replace(
            header=replace(file.header, game=game_of(file.top, file.header, games, None))
        )
        for file in others
    }
    series: dict[str, list[Headed]] = defaultdict(list)  # a folder's files, or the parts of a long file
    for file in sessions:
        long_file = file_of(file.top.document.path)
        series[long_file if long_file in notes else file.folder].append(file)
    runs = []
    ordered = {
        name: _as_written(series[name]) if name in notes else _sorted(series[name], settings.calendar)
        for name in sorted(series, key=lambda name: (not is_past(name), natural(name)))
    }
    for name, run in _by_campaign(ordered, notes):
        usual_here = usual or opening_game([(file.top, file.header) for file in run], games)
        start = Header("session", "", usual_here)
        if name in notes:
            start = replace(notes[name].header, game=notes[name].header.game or usual_here)
        runs.append(list(_carried(run, start, games)))
    played = [game for game in games if any(file.header.game == game.id for run in runs for file in run)]
    return [*(_with_sheets_game(note, played) for note in notes.values()), *_merged(runs)], problems


def _by_campaign(ordered: Mapping[str, list[Headed]], notes: Mapping[str, Headed]) -> list[tuple[str, list[Headed]]]:
    """Parts each series by campaign. A session that names none is of the one before it."""
    stated = {name: [stated_campaign(file.top) for file in files] for name, files in ordered.items()}
    of_files = {name: stated_campaign(notes[name].top) for name in ordered if name in notes}
    named = {key(each): each for each in chain(*stated.values(), of_files.values()) if each}
    headers = {
        name: [file.header for file in (*files, *([notes[name]] if name in notes else []))]
        for name, files in ordered.items()
    }
    by_folder = campaigns_by_folder(headers)
    only_one = next(iter(named.values())) if len(named) == 1 else ""
    runs: dict[tuple[str, str], list[Headed]] = defaultdict(list)
    for name, files in ordered.items():
        campaign = of_files.get(name) or next(filter(None, stated[name]), "") or by_folder.get(name, only_one)
        for file, own in zip(files, stated[name], strict=True):
            campaign = own or campaign
            runs[name, key(campaign)].append(file._replace(header=replace(file.header, campaign=campaign)))
    return [(name, run) for (name, _), run in runs.items()]


def _with_sheets_game(note: Headed, played: Sequence[Game]) -> Headed:
    """Gives a note the game whose words it is full of, as a page of loose sheets is."""
    if note.header.game or note.header.sort != "note":
        return note
    game = next((game.id for game in played if sign_weight(note.top, game) >= ENOUGH), None)
    return note._replace(header=replace(note.header, game=game))


def _merged(runs: list[list[Headed]]) -> list[Headed]:
    """Merges the series by number if they are numbered as one, and otherwise by date."""
    everything = [file for run in runs for file in run]
    numbers = [file.header.number for file in everything if file.header.number is not None]
    is_one_count = (
        len(numbers) > _MOSTLY_NUMBERED * len(everything)
        and len(set(numbers)) == len(numbers)
        and max(numbers) - min(numbers) < _FEW_GAPS * len(numbers)
    )
    if len(runs) > 1 and is_one_count and all(any(file.header.number is not None for file in run) for run in runs):
        counted = [list(zip(_numbers_so_far(run), run, strict=True)) for run in runs]
        return [file for _, file in heapq.merge(*counted, key=lambda pair: pair[0])]
    dated, latest = [], date.min
    for run in runs:
        day = next((file.header.day for file in run if file.header.day), latest)
        pairs = []
        for file in run:
            day = file.header.day or day
            pairs.append((day, file))
        dated.append(pairs)
        latest = max(latest, day)
    return [file for _, file in heapq.merge(*dated, key=lambda pair: pair[0])]


def _numbers_so_far(run: list[Headed]) -> Iterator[float]:
    """Gives each session's number, or that of the one before it."""
    number = next(file.header.number for file in run if file.header.number is not None)
    for file in run:
        if file.header.number is not None:
            number = file.header.number
        yield number


def _sorted(sessions: list[Headed], months: Sequence[str]) -> list[Headed]:
    """Orders a folder by number, else by date, else by name. A session without one goes where it fits."""
    sessions = sorted(sessions, key=lambda file: natural(file.top.document.path.rpartition(".")[0]))
    numbered = [file for file in sessions if file.header.number is not None]
    if len(numbered) == len(sessions):
        return sorted(sessions, key=lambda file: file.header.number or 0)
    if all(file.header.day for file in sessions):
        return sorted(sessions, key=lambda file: file.header.day or date.min)
    if order := order_of_days([file.top.document.stem for file in sessions], months):
        return [sessions[index] for index in order]
    ordered = sorted(numbered, key=lambda file: file.header.number or 0)
    if numbered and ordered == numbered and not any(file.header.day for file in numbered):
        return sorted(sessions, key=_opens_or_closes)  # only its name says where a file with a date goes
    rest = [file for file in sessions if file.header.number is None]
    for file in sorted((file for file in rest if file.header.day), key=lambda file: file.header.day or date.min):
        ordered.insert(_place_by_date(ordered, file.header.day or date.min), file)
    first = sessions.index(numbered[0]) if numbered else 0
    early = {file.top.document.path for file in sessions[:first]}
    undated = [file for file in rest if not file.header.day]
    before = [file for file in undated if file.top.document.path in early]
    after = [file for file in undated if file.top.document.path not in early]
    return sorted([*before, *ordered, *after], key=_opens_or_closes)


def _place_by_date(ordered: list[Headed], day: date) -> int:
    later = (index for index, file in enumerate(ordered) if file.header.day and file.header.day > day)
    return next(later, len(ordered))


def _opens_or_closes(file: Headed) -> int:
    """Gives -1 for a prologue with no number, 1 for such an epilogue, and otherwise 0."""
    words = set(read_name(file.header.title).words) if file.header.number is None else set()
    if words & tables.OPENING:
        return -1
    return 1 if words & tables.CLOSING else 0


def _as_written(parts: list[Headed]) -> list[Headed]:
    """Orders the parts of a long file, which may have its newest at the top."""
    numbers = [part.header.number for part in parts if part.header.number is not None]
    if len(set(numbers)) == len(parts):
        return sorted(parts, key=lambda part: part.header.number or 0)
    days = [part.header.day.toordinal() for part in parts if part.header.day]
    marks = numbers if len(numbers) >= len(days) else days
    steps = [later - earlier for earlier, later in pairwise(marks)]
    return parts[::-1] if sum(step < 0 for step in steps) > sum(step > 0 for step in steps) else parts


def _carried(sessions: list[Headed], before: Header, games: Sequence[Game]) -> Iterator[Headed]:
    """Gives each session the game, players and rules of the one before, unless it states its own."""
    everyone = dict.fromkeys(player.name for player in before.table.players)
    for top, header, folder in sessions:
        known = Seating(tuple(map(Player, everyone)))
        players = tuple(
            player._replace(name=_in_full(player.name, header.table, known)) for player in header.table.players
        )
        before = replace(
            header,
            game=game_of(top, header, games, before.game),
            table=Seating(players) if players else before.table,
            rules=header.rules if top.get("rules") else before.rules,
        )
        everyone |= dict.fromkeys(player.name for player in players)
        yield Headed(top, before, folder)


def _in_full(name: str, table: Seating, known: Seating) -> str:
    """Gives the full name for a first name, unless the one with that full name is at the table too."""
    full = known.find(name)
    return full if full and all(player.name != full for player in table.players) else name
