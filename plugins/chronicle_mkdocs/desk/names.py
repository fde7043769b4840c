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
from chronicle_mkdocs.desk.answering import given_answers, record
from chronicle_mkdocs.desk.context import latest, site_path
from chronicle_mkdocs.desk.refusal import RefusalError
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
    ties = [bond.tie for bond in campaign.bonds if bond.tie.basis == "found"]
    others = [other for other in campaign.entries.values() if other is not entry and not other.reference]
    chosen = introduction(entry)
    return render_template(
        "entry.html",
        entry=entry,
        kinds=_kinds(campaign),
        others=sorted(others, key=lambda other: natural(other.title)),
        can_be_struck=_is_found(entry),
        ties=[
            (tie, *titles, cards.strike_tie(*titles))
            for tie in ties
            if entry.name in (tie.source, tie.target)
            for titles in [(campaign.entries[tie.source].title, campaign.entries[tie.target].title)]
        ],
        openings=list(_openings(entry)) if entry.note is None else [],
        chosen=chosen.sentence.plain if chosen else "",
        longest=LONGEST_NAME,
    )


@routes.post("/names/kind")
def set_kind() -> Response:
    """An earlier answer that gave another kind is taken out."""
    campaign, kind = latest().campaign, request.form["kind"]
    entries, kinds = _ticked(campaign), _kinds(campaign)
    if kind not in kinds:
        raise _changed()
    others = {cards.set_kind(entry.title, other).lower() for entry in entries for other in kinds if other != kind}
    earlier = [answer.text for answer in given_answers() if answer.text.partition("\n")[0].lower() in others]
    added = [cards.set_kind(entry.title, kind) for entry in entries]
    said = f"{kinds[kind]}: {_titles(entries)}"
    return record(said, added, [card for card in earlier if "\nAliases:" not in card])


@routes.post("/names/merge")
def merge() -> Response:
    campaign = latest().campaign
    into = campaign.entries.get(request.form["into"])
    entries = [entry for entry in _ticked(campaign) if entry is not into]
    if into is None or not entries:
        raise _changed()
    _refuse_notes(entries)
    said = _("{names}: now one with {name}.", names=_titles(entries), name=into.title)
    names = [name for entry in entries for name in _old_names(entry, into.title)]
    return _record(said, [cards.merge(name, into.title) for name in names], entries[0], into.title)


@routes.post("/names/rename")
def rename() -> Response:
    entries = _ticked(latest().campaign)
    typed = [(entry, " ".join(request.form.get(f"title {entry.name}", "").split())[:LONGEST_NAME]) for entry in entries]
    renamed = [(entry, title) for entry, title in typed if key(title) and title != entry.title]
    if not renamed:
        raise RefusalError(_("Type the new name first."))
    _refuse_notes([entry for entry, _title in renamed])
    said = _("Renamed: {names}", names=listed(title for _entry, title in renamed))
    added = [cards.rename(name, title) for entry, title in renamed for name in _old_names(entry, title)]
    return _record(said, added, *renamed[0])


@routes.post("/names/strike")
def strike() -> Response:
    entries = _ticked(latest().campaign)
    if stated := [entry for entry in entries if not _is_found(entry)]:
        raise RefusalError(_("A log has a link, card or note for {names}. Change it there.", names=_titles(stated)))
    headings = {cards.set_kind(entry.title, kind).lower() for entry in entries for kind in entry.kinds}
    earlier = [answer.text for answer in given_answers() if answer.text.partition("\n")[0].lower() in headings]
    said = _("Not a name: {names}", names=_titles(entries))
    return _record(said, [cards.strike(entry.title) for entry in entries], entries[0], entries[0].title, earlier)


@routes.post("/names/opening")
def choose_opening() -> Response:
    [entry, *_others], card = _ticked(latest().campaign), "\n".join(request.form["card"].splitlines())
    earlier = [answer.text for answer in given_answers() if answer.text.partition("\n")[0] == card.partition("\n")[0]]
    return record(_("{name} has a new opening sentence.", name=entry.title), [card], earlier)


def _record(said: str, added: list[str], entry: Entry, title: str, removed: Sequence[str] = ()) -> Response:
    """Beside an entry's page, the frame follows it to its new one."""
    if "beside" in request.form:
        return record(said, added, removed, shows=title, showed=entry.title)
    return record(said, added, removed)


def _old_names(entry: Entry, title: str) -> list[str]:
    """Its short forms go along, or each would get a page of its own."""
    return [entry.title, *(alias for alias in entry.aliases if key(alias) != key(title))]


def _ticked(campaign: Campaign) -> list[Entry]:
    names = request.form.getlist("entry")
    if not names or not all(name in campaign.entries for name in names):
        raise _changed()
    return [campaign.entries[name] for name in names]


def _refuse_notes(entries: Sequence[Entry]) -> None:
    """An entry that has a file is named by that file."""
    if noted := [entry for entry in entries if entry.note]:
        raise RefusalError(_("A log has a link, card or note for {names}. Change it there.", names=_titles(noted)))


def _changed() -> RefusalError:
    return RefusalError(_("The logs have changed since this was shown. Look again."))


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


def _openings(entry: Entry) -> Iterator[tuple[str, str]]:
    """Yields the sentences that say most of an entry, each with the answer that chooses it."""
    found = sorted((each for each in candidates(entry) if each.sentence.is_open), key=lambda each: -each.worth)
    for sentence in (each.sentence for each in found[:MOST_OPENINGS]):
        yield sentence.plain, cards.choose_opening(entry.title, sentence.at.path, sentence.plain)
