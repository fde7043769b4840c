"""The table of names, and the same corrections beside one entry's page: its kind, its name, its ties, its opening."""

import hashlib
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from flask import Blueprint, render_template, request
from werkzeug import Response

from chronicle.log.spelling import key, natural
from chronicle.messages import _, listed, word
from chronicle.myth.answers import cards
from chronicle.myth.campaign import Campaign
from chronicle.myth.passing.introductions import candidates, introduction
from chronicle.myth.reading.vocabulary import COMMON
from chronicle.myth.replay.entries import Entry
from chronicle.myth.rules.effects import Tie
from chronicle_mkdocs.desk.answering import given_answers, record
from chronicle_mkdocs.desk.corrections import Correction, Corrector
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import latest, site_path
from chronicle_mkdocs.preview.state import Version

LONGEST_NAME = 120  # characters
MOST_OPENINGS = 8
_ALWAYS_OFFERED = ("person", "place", "faction", "thing", "demon", "constellation")  # other kinds once they are in use
_WORDS_AROUND = 7  # a name, on each side, in its row of the table

routes = Blueprint("names", __name__)


class NameRow(NamedTuple):
    entry: Entry
    mentions: int
    around: tuple[str, str, str]  # the words before one of its uses, that use, and the words after
    path: str  # of its page

    @property
    def name(self) -> str:
        return hashlib.sha256(self.entry.name.encode()).hexdigest()[:16]


@routes.get("/views/names")
def table() -> str:
    version = latest()
    rows = [_row(entry, version) for entry in version.campaign.entries.values() if not entry.reference]
    rows.sort(key=lambda row: -row.mentions)
    return render_template("names.html", rows=rows, kinds=_kinds(version.campaign), longest=LONGEST_NAME)


@routes.get("/views/entry")
def beside_its_page() -> str:
    campaign = latest().campaign
    entry = campaign.entries.get(request.args["name"])
    if entry is None:
        return ""
    others = [other for other in campaign.entries.values() if other is not entry and not other.reference]
    chosen = introduction(entry)
    return render_template(
        "entry.html",
        entry=entry,
        kinds=_kinds(campaign),
        others=sorted(others, key=lambda other: natural(other.title)),
        can_be_struck=_is_found(entry),
        ties=list(_found_ties(entry, campaign)),
        openings=list(_openings(entry)) if entry.note is None else [],
        chosen=chosen.sentence.plain if chosen else "",
        longest=LONGEST_NAME,
    )


@routes.post("/names/kind")
def set_kind() -> Response:
    campaign, kind = latest().campaign, request.form["kind"]
    entries, kinds = _ticked(campaign), _kinds(campaign)
    if kind not in kinds:
        raise _changed()
    return record(f"{kinds[kind]}: {_titles(entries)}", *_corrector().set_kind(entries, kind))


@routes.post("/names/merge")
def merge() -> Response:
    campaign = latest().campaign
    into = campaign.entries.get(request.form["into"])
    entries = [entry for entry in _ticked(campaign) if entry is not into]
    if into is None or not entries:
        raise _changed()
    _refuse_stated([entry for entry in entries if entry.note])
    said = _("{names}: now one with {name}.", names=_titles(entries), name=into.title)
    return _record(said, _corrector().merge(entries, into), entries[0], into.title)


@routes.post("/names/rename")
def rename() -> Response:
    entries = _ticked(latest().campaign)
    typed = [(entry, " ".join(request.form.get(f"title {entry.name}", "").split())[:LONGEST_NAME]) for entry in entries]
    renamed = [(entry, title) for entry, title in typed if key(title) and title != entry.title]
    if not renamed:
        raise DenialError(_("Type the new name first."))
    _refuse_stated([entry for entry, _title in renamed if entry.note])
    said = _("Renamed: {names}", names=listed(title for _entry, title in renamed))
    return _record(said, _corrector().rename(renamed), *renamed[0])


@routes.post("/names/strike")
def strike() -> Response:
    entries = _ticked(latest().campaign)
    _refuse_stated([entry for entry in entries if not _is_found(entry)])
    said = _("Not a name: {names}", names=_titles(entries))
    return _record(said, _corrector().strike(entries), entries[0], entries[0].title)


@routes.post("/names/opening")
def choose_opening() -> Response:
    entry, card = _ticked(latest().campaign)[0], "\n".join(request.form["card"].splitlines())
    return record(_("{name} has a new opening sentence.", name=entry.title), *_corrector().choose_opening(card))


def _corrector() -> Corrector:
    return Corrector(given_answers())


def _record(said: str, correction: Correction, entry: Entry, title: str) -> Response:
    """Beside an entry's page, the frame follows it to its new one."""
    if "beside" in request.form:
        return record(said, *correction, shows=title, showed=entry.title)
    return record(said, *correction)


def _ticked(campaign: Campaign) -> list[Entry]:
    names = request.form.getlist("entry")
    if not names or not all(name in campaign.entries for name in names):
        raise _changed()
    return [campaign.entries[name] for name in names]


def _refuse_stated(entries: Sequence[Entry]) -> None:
    if entries:
        raise DenialError(_("A log has a link, card or note for {names}. Change it there.", names=_titles(entries)))


def _changed() -> DenialError:
    return DenialError(_("The logs have changed since this was shown. Look again."))


def _titles(entries: Sequence[Entry]) -> str:
    return shorten(listed(entry.title for entry in entries), LONGEST_NAME * 2, placeholder="…")


def _is_found(entry: Entry) -> bool:
    """Whether it rests only on prose, or on cards that prose or an answer implied."""
    return entry.found or (entry.note is None and bool(entry.cards) and all(card.implied for _log, card in entry.cards))


def _kinds(campaign: Campaign) -> dict[str, str]:
    """The kinds that can be given, with their names in the group's language. The games' own come first."""
    used = {kind for entry in campaign.entries.values() for kind in entry.kinds}
    kinds = [kind for game in campaign.games.values() for kind in game.vocabulary.cards]
    kinds += [kind for kind in COMMON.cards if kind.key in _ALWAYS_OFFERED or kind.key in used]
    return {kind.key: word(kind.label) for kind in kinds if kind.entry}


def _row(entry: Entry, version: Version) -> NameRow:
    mentions = sum(map(len, entry.mentions.values()))
    path = site_path(version, version.campaign.entry_addresses[entry.name])
    first = next(candidates(entry), None)
    before, use, after = first.parts if first else ("", "", "")
    lead, trail = before.split(" "), after.split(" ")
    before = "…" * (len(lead) > _WORDS_AROUND) + " ".join(lead[-_WORDS_AROUND:])
    after = " ".join(trail[:_WORDS_AROUND]) + "…" * (len(trail) > _WORDS_AROUND)
    return NameRow(entry, mentions, (before, use, after), path)


def _found_ties(entry: Entry, campaign: Campaign) -> Iterator[tuple[Tie, str, str, str]]:
    """Yields each of its ties that was found in prose, the titles at its ends, and the answer that strikes it."""
    corrector = _corrector()
    for tie in (bond.tie for bond in campaign.bonds):
        if tie.basis == "found" and entry.name in (tie.source, tie.target):
            source, target = campaign.entries[tie.source], campaign.entries[tie.target]
            yield tie, source.title, target.title, cards.strike_tie(*map(corrector.name_in_logs, (source, target)))


def _openings(entry: Entry) -> Iterator[tuple[str, str]]:
    """Yields the sentences that say most of an entry, each with the answer that chooses it."""
    found = sorted((each for each in candidates(entry) if each.sentence.is_open), key=lambda each: -each.worth)
    name = _corrector().name_in_logs(entry)
    for sentence in (each.sentence for each in found[:MOST_OPENINGS]):
        yield sentence.plain, cards.choose_opening(name, sentence.at.path, sentence.plain)
