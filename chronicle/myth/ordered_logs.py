"""Documents to logs: which of them are sessions, their order, and what each line is."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.document import Document
from chronicle.log.problems import Problem, quoted
from chronicle.myth.order import Headed, in_order_of_play
from chronicle.myth.reading.calendar import unknown_months
from chronicle.myth.reading.classify import read_log
from chronicle.myth.reading.header import Top
from chronicle.myth.reading.logs import Header, Log, Sort
from chronicle.myth.reading.properties import Conventions, constant_properties
from chronicle.myth.reading.vocabulary import Lexicon, Vocabulary, lexicon_of
from chronicle.myth.rules.game import Game
from chronicle.myth.sessions.advice import no_sessions, skipped_files
from chronicle.myth.sessions.days import unordered_days
from chronicle.myth.sessions.deciding import FoundSessions, find_sessions, sessions_by_setting
from chronicle.myth.sessions.diaries import Diary, kept_beside, possible_diaries, session_before
from chronicle.myth.sessions.files import File, files_of
from chronicle.myth.sessions.folder_notes import FolderNotes
from chronicle.myth.sessions.headers import SessionHeaders, common_header
from chronicle.myth.sessions.long_files import Part, cut, with_named_title
from chronicle.myth.sessions.titles import opens_with_a_section, recurring_headings
from chronicle.myth.settings import Settings, matcher

_Cuts = dict[str, tuple[Top, list[Top]]]  # by a long file's path: what is left of it, and its sessions


def read_logs(
    documents: Sequence[Document],
    files: Sequence[str],
    games: Sequence[Game],
    settings: Settings,
    keeper: Keeper = KEEP_NOTHING,
) -> tuple[list[Log], list[Problem]]:
    """Gives the notes, and then the sessions in the order of play. `files` are those that are not Markdown."""
    own_kinds = tuple(settings.kinds)
    no_game = lexicon_of(Vocabulary(), own_kinds)
    lexicons: dict[str | None, Lexicon] = {game.id: lexicon_of(game.vocabulary, own_kinds) for game in games}
    kinds = frozenset(kind for lexicon in (no_game, *lexicons.values()) for kind in lexicon.cards)
    tops = [keeper.keep("top", each.path, each, partial(Top, each, kinds)) for each in documents]
    is_plain = matcher(settings.plain_pages)
    plain = files_of([top for top in tops if is_plain(top.document.path)])
    own = files_of([top for top in tops if not is_plain(top.document.path)])
    found, diaries = _sessions_and_diaries(own, games, settings)
    own = [file for file in own if file.path not in diaries]
    cuts = {file.path: _cut(file, parts, kinds, keeper) for file in own if (parts := found.long_files.get(file.path))}

    sessions, problems = _sessions(own, found, cuts, kinds, settings, keeper)
    others = [*_others(own, found, cuts), *(Headed(f.top, common_header(f, "plain")) for f in plain)]
    others += [Headed(each.file.top, _diary_header(each)) for each in diaries.values()]
    ranks = {document.path: rank for rank, document in enumerate(documents)}
    others.sort(key=lambda file: ranks[file.top.document.path])
    ordered, slips = in_order_of_play(others, sessions, games, settings)
    ordered = list(_with_diaries_placed(ordered, diaries))

    conventions = {
        sort: Conventions(
            tuple(settings.calendar),
            constant_properties([file.top.document for file in ordered if file.header.sort == sort]),
        )
        for sort in get_args(Sort)
    }
    logs = []
    for top, header, _ in ordered:
        inputs = (top, header, lexicons.get(header.game, no_game), conventions[header.sort])
        logs.append(keeper.keep("read", top.document.path, inputs, partial(read_log, *inputs)))
    problems += [*slips, *skipped_files(files, logs), *unknown_months(logs, settings.calendar)]
    problems += unordered_days(logs, settings.calendar)
    if not sessions:
        problems += no_sessions(own)
    return logs, problems


def _sessions_and_diaries(
    files: Sequence[File], games: Sequence[Game], settings: Settings
) -> tuple[FoundSessions, dict[str, Diary]]:
    """Finds the sessions, and the diaries by their paths. Diaries that are the only record may be the sessions."""

    def sessions_without(diaries: Iterable[Diary]) -> FoundSessions:
        paths = {diary.file.path for diary in diaries}
        rest = [file for file in files if file.path not in paths]
        return find_sessions(rest, games) if settings.sessions is None else sessions_by_setting(rest, is_chosen)

    is_chosen = matcher(settings.sessions or ())
    possible = [diary for diary in possible_diaries(files) if not is_chosen(diary.file.path)]
    found = sessions_without(possible)
    sessions = [file for file in files if file.path in found.sessions or file.path in found.long_files]
    kept = kept_beside(possible, sessions, found.count, files)
    return found if len(kept) == len(possible) else sessions_without(kept), {each.file.path: each for each in kept}


def _diary_header(diary: Diary) -> Header:
    return replace(common_header(diary.file, "index", f"it is a diary of {quoted(diary.writer)}"), by=diary.writer)


def _with_diaries_placed(ordered: Sequence[Headed], diaries: Mapping[str, Diary]) -> Iterator[Headed]:
    sessions = [(file.top.document, file.header) for file in ordered if file.header.sort == "session"]
    for file in ordered:
        diary = diaries.get(file.top.document.path)
        yield file._replace(header=replace(file.header, after=session_before(diary, sessions))) if diary else file


def _sessions(
    files: Sequence[File], found: FoundSessions, cuts: _Cuts, kinds: Container[str], settings: Settings, keeper: Keeper
) -> tuple[list[Headed], list[Problem]]:
    """Gives each session its header, whether it is a file or part of one."""
    whole = [file for file in files if file.path in found.sessions]
    recurring = recurring_headings(whole)
    sessions: list[tuple[File, str, str]] = []  # each with its reason, and its arc in a long file
    for file in whole:
        inputs = (file.top, kinds, opens_with_a_section(file, recurring))
        top = keeper.keep("title", file.path, inputs, partial(_retitled, *inputs))
        sessions.append((replace(file, top=top), found.sessions[file.path], ""))
    for file in files:
        if parts := found.long_files.get(file.path):
            for part, top in zip(parts, cuts[file.path][1], strict=True):
                sessions.append((File(top, top.heading, file.folder), "its file has a heading for each", part.arc))
    headers = SessionHeaders([file for file, _, _ in sessions], settings.language)
    headed = []
    for file, reason, arc in sessions:
        header = headers.read(file, reason)
        headed.append(Headed(file.top, replace(header, arc=arc or header.arc), file.folder))
    return headed, headers.problems


def _others(files: Sequence[File], found: FoundSessions, cuts: _Cuts) -> Iterator[Headed]:
    """Gives each note and index its header. An index is any page that is no entry, as the rest of a long file is."""
    folder_notes = FolderNotes(files, [*found.sessions, *found.long_files])
    for file in files:
        reason = found.passed_over.get(file.path, "")
        if file.path in cuts:
            rest = replace(file, top=cuts[file.path][0])
            yield Headed(rest.top, common_header(rest, "index", "it has a heading for each session"))
        elif file.path not in found.sessions:
            is_about_play = file.is_about_play and (bool(reason) or (file.is_index and file.name.is_about_sessions))
            is_index = (
                not folder_notes.is_entry(file) if file.is_folders_own else is_about_play or file.is_a_days_record
            )
            yield Headed(file.top, common_header(file, "index" if is_index else "note", reason))


def _cut(file: File, parts: list[Part], kinds: Container[str], keeper: Keeper) -> tuple[Top, list[Top]]:
    def tops() -> tuple[Top, list[Top]]:
        rest, sessions = cut(file.top.document, parts)
        return Top(rest, kinds), [Top(session, kinds) for session in sessions]

    return keeper.keep("cut", file.path, (file.top, parts), tops)


def _retitled(top: Top, kinds: Container[str], opens_with_section: bool) -> Top:
    if opens_with_section:
        return Top(top.document, kinds, titled=False)
    document = with_named_title(top.document)
    return top if document is top.document else Top(document, kinds)
