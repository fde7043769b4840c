"""Writes the cards that a write-up means: one for each Icon, and one for each telling of a constellation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from chronicle.games.shared.deck import ACE, JACK, KING, QUEEN, PlayingCard
from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.headings import is_title
from chronicle.games.shared.stargazing.phrasing import acts
from chronicle.games.shared.stargazing.remarks import Remark, remarks_of
from chronicle.games.shared.stargazing.spots import Spot
from chronicle.games.shared.stargazing.tales import TaleTelling, is_a_question, myth_of, story_in, tellings_in
from chronicle.games.shared.stargazing.weighing import SkyCandidate, SkyVerdict, weigh
from chronicle.log.problems import Basis, Location, Problem
from chronicle.log.text import Text
from chronicle.myth.reading.implied import AtTheTable, Implied, literal
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.skies import skies_of

_FEWEST_SENTENCES = 5  # of a session that has been played, and not only planned
_TALES_OF_AN_ICON = 2
_FEWEST_WORDS = 6  # that say more of an Icon than its card does

_ROLES = {  # a field's label, the words before a player's name, and those after it
    "Gazer": (r"gazer|drawn by", r"gazer|gazed|drew\b|draws\b|turned (?:up|over)|flipped|pulled"),
    "First Listener": (r"first listener|named by", r"first listener|name[ds]\b|call(?:ed|s)\b|christened|dubbed"),
    "Teller": (r"teller|told by", r"teller|told\b|tells\b|to tell\b|had to explain"),
}
_POINTERS = {JACK: ("Extends", 1), QUEEN: ("Distant from", 1), KING: ("Connects", 2)}
_SIDES = {"beneath": "below", "underneath": "below", "on top": "above", "across the top": "above", "over": "above"}


def read_stars(logs: Sequence[Log], *, has_icons: bool) -> Iterator[Implied | AtTheTable | Problem]:
    """Finds the Icons and constellations in the prose of a game's sessions. `has_icons` if the game's rules do."""
    skies = skies_of(logs)
    for title in dict.fromkeys(skies.values()):
        yield from _read_one_sky([log for log in logs if skies.get(log.path, title) == title], has_icons)


def _read_one_sky(logs: Sequence[Log], has_icons: bool) -> Iterator[Implied | AtTheTable | Problem]:
    sessions = {log.path: remarks_of(log) for log in logs if log.is_session}
    verdict = weigh(logs, [remark for remarks in sessions.values() for remark in remarks], has_icons=has_icons)
    tellings = [telling for remarks in sessions.values() for telling in tellings_in(remarks, verdict)]
    actors = _actors(tellings, verdict) if has_icons else []
    if not verdict.icons:  # every tale of the game is about Icons, so a write-up that names none as such still has some
        verdict, actors = replace(verdict, icons=actors), []
    writer = _CardWriter(verdict, tellings)
    found = [*map(writer.icon, (icon for icon in verdict.icons if not icon.stated)), *writer.constellations()]
    maybe_icons = [each for each in dict.fromkeys([*verdict.doubtful("icon"), *actors]) if each not in verdict.icons]
    found += [writer.icon(each, "doubtful") for each in maybe_icons]
    found += [writer.maybe_constellation(each) for each in verdict.doubtful("constellation") if each not in maybe_icons]
    yield from found
    yield from map(AtTheTable, _spellings_of_players(verdict))
    fruitful = {each.line.at.path for each in found}
    for log in logs:
        is_played = len(sessions.get(log.path, ())) >= _FEWEST_SENTENCES
        if is_played and log.path not in fruitful and not any(card.kind == "constellation" for card in log.cards):
            message = "No constellation was found in this session. Give each a heading: “## Constellation: The Ladle”."
            yield Problem(Location(log.path, log.lines[0].at.line), "no-figures", message, "hint")


def _spellings_of_players(verdict: SkyVerdict) -> set[str]:
    return {spelling for spelling, each in verdict.candidates.items() if each.key in verdict.known.players}


def _actors(tellings: Sequence[TaleTelling], verdict: SkyVerdict) -> list[SkyCandidate]:
    """Finds who may be Icons though nothing says so: those who act in several tales, or are new in an ace's."""
    known = verdict.known
    tales: dict[SkyCandidate, set[TaleTelling]] = defaultdict(set)
    for telling in tellings:
        for spot in (spot for remark in telling.remarks for spot in known.spots[remark] if acts(spot)):
            tales[verdict.candidates[spot.key]].add(telling)
    actors, taken = [], set[TaleTelling]()
    for each, its_tales in tales.items():
        if each.stated or each.key in known.players or each.key in known.constellations:
            continue
        aces = {tale for tale in its_tales if (card := _card(tale)) and card.rank == ACE}
        aces = {tale for tale in aces - taken if each.spots[0].remark in tale.remarks}
        taken |= aces
        if each not in verdict.icons and (aces or len(its_tales) >= _TALES_OF_AN_ICON):
            actors.append(each)
    return actors


class _CardWriter:
    """Writes the cards in the order of play, since a constellation can only point at an earlier one."""

    def __init__(self, verdict: SkyVerdict, tellings: Sequence[TaleTelling]) -> None:
        self.verdict, self.known, self.tellings = verdict, verdict.known, tellings
        self.icons = {icon: _title(icon) for icon in verdict.icons if icon.spots}
        self.in_the_sky = {
            each: _title(each) for each in verdict.candidates.values() if each.stated == "constellation" and each.spots
        }
        self.its_icons: dict[SkyCandidate, dict[str, None]] = defaultdict(dict)
        self.drawn: set[SkyCandidate] = set()  # those whose playing card is known

    def icon(self, candidate: SkyCandidate, basis: Basis = "found") -> Implied:
        spots = candidate.telling("icon")
        about = self._about(spots[0])
        said = [self.known.archetypes[spot] for spot in candidate.spots if spot in self.known.archetypes]
        fields = {
            "Archetype": max(said, key=lambda each: each.is_sure).word if said else "",
            "Player": self._maker(spots[0]),
        }
        is_in_a_tale = any(spots[0].remark in each.remarks and _card(each) for each in self.tellings)
        told = [] if is_in_a_tale else story_in(self._until_its_figure(about), spots[0], self.known)
        words = " ".join(text.plain for text in told)
        if words.startswith(spots[0].typed) and len(words.split()) < _FEWEST_WORDS:
            told = []
        return _implied("Icon", candidate, spots[0], fields, told, basis)

    def constellations(self) -> Iterator[Implied]:
        for telling in self.tellings:
            candidate, told = telling.candidate, myth_of(telling, self.known)
            if owner := self._owner(telling):  # what leads up to it is about its Icon, and so is a row of the cast
                own = telling.spot.remark
                later = [each for each in telling.remarks if each.number > own.number and not own.section.is_row]
                others = {
                    icon.telling("icon")[0].remark for icon in self.icons if icon is not owner and not icon.stated
                }
                if not others.isdisjoint(own.paragraph):  # in a paragraph of the cast, what speaks of another is theirs
                    later = [each for each in later if not self._names_another_icon(each, owner)]
                told = story_in([own, *later] if ":" in telling.spot.after else later, telling.spot, self.known)
            icons = [name for name in self._icons_in(telling) if name not in self.its_icons[candidate]]
            if candidate in self.in_the_sky and not (told or icons):
                continue
            self.its_icons[candidate] |= dict.fromkeys(icons)
            fields = self._turn(telling) if self.known.has_icons else self._board(telling)
            fields["Icons"] = "; ".join(self.its_icons[candidate])
            self.in_the_sky[candidate] = _title(candidate)
            yield _implied("Constellation", candidate, telling.spot, fields, told, "found")

    def maybe_constellation(self, candidate: SkyCandidate) -> Implied:
        spot = candidate.telling("constellation")[0]
        told = story_in(self._about(spot), spot, self.known)
        return _implied("Constellation", candidate, spot, {}, told, "doubtful")

    def _spots(self, remarks: Iterable[Remark]) -> Iterator[tuple[Spot, SkyCandidate]]:
        return ((spot, self.verdict.candidates[spot.key]) for remark in remarks for spot in self.known.spots[remark])

    def _about(self, spot: Spot) -> list[Remark]:
        """Gives the remark that brings a name in, and those after it until another Icon is brought in."""
        remark = spot.remark
        whole = remark.section.remarks if remark.is_heading or remark.section.is_row else remark.paragraph
        others = {icon.telling("icon")[0].remark for icon in self.icons if not icon.stated} - {remark}
        return list(takewhile(lambda each: each not in others, whole[whole.index(remark) :]))

    def _names_another_icon(self, remark: Remark, icon: SkyCandidate) -> bool:
        return any(who in self.icons and who is not icon for _, who in self._spots([remark]))

    def _until_its_figure(self, remarks: list[Remark]) -> list[Remark]:
        """Cuts what is said of an Icon where the tale of their constellation begins."""
        naming = [each.spot.remark for each in self.tellings if each.spot.remark in remarks]
        return remarks[: remarks.index(naming[0]) + 1] if naming and not naming[0].section.is_row else remarks

    def _maker(self, spot: Spot) -> str:
        """Finds whose a name is: the player in brackets after it, the last before it, or the one in its row."""
        remark = spot.remark
        if spot.list_head is None and re.search(r"\b(?:I|[Mm]ine|[Mm]y|[Mm]e)\b[^,.;]*$", spot.before):
            return remark.speaker
        near = remark.section.remarks if remark.section.is_row else [remark]
        players = [other for other, _ in self._spots(near) if self._is_player(other)]
        tagged = (
            other
            for other in players
            if other.remark is remark
            and re.fullmatch(r"[^()]{0,24}\([^()]*|[\w ,]*[/–—|-][\w /–—|-]*", remark.words[spot.stop : other.start])
        )
        before = [other for other in players if other.remark is not remark or other.stop <= spot.start]
        if found := next(tagged, None) or next(reversed(before), None):
            return found.bare
        return remark.speaker

    def _is_player(self, spot: Spot) -> bool:
        return spot.key in self.known.players and not spot.article

    def _icons_in(self, telling: TaleTelling) -> list[str]:
        """Gives the Icon whose own constellation it is, or else those who are in its tale."""
        spot = telling.spot
        sharing = [each for each in self.tellings if each.spot.remark is spot.remark]
        named = [(other, who) for other, who in self._spots(telling.remarks) if who in self.icons]
        if len(sharing) > 1:
            after = [who for other, who in named if other.remark is spot.remark and other.start > spot.stop]
            before = [who for other, who in named if other.remark is spot.remark and other.stop < spot.start]
            owners = after[:1] if re.match(r" (?:for|\()", spot.after) else before[-1:]
            return [self.icons[who] for who in owners]
        acting = (
            who
            for other, who in named
            if not is_a_question(other.remark, self.known) and other.doubt not in ("struck", "question")
        )
        owner = self._owner(telling)
        return list(dict.fromkeys(self.icons[who] for who in ([owner] if owner else acting)))

    def _owner(self, telling: TaleTelling) -> SkyCandidate | None:
        """Finds the Icon who is brought in together with a constellation that no card was drawn for."""
        spot = telling.spot
        if _card(telling) or is_title(spot, self.known):
            return None
        firsts = {icon: icon.telling("icon")[0] for icon in self.icons if not icon.stated}
        owners = [icon for icon, first in firsts.items() if spot.remark in self._about(first)]
        return owners[-1] if owners else None

    def _turn(self, telling: TaleTelling) -> dict[str, str]:
        """Gives the fields of a turn of Told by Starlight."""
        fields = {label: self._in_role(telling, *words) for label, words in _ROLES.items()}
        card = _card(telling)
        if card is None or telling.candidate in self.drawn:
            return fields | {"Stars": _star_count(telling)}
        self.drawn.add(telling.candidate)
        fields["Card"] = card.code
        if card.rank in _POINTERS:
            label, most = _POINTERS[card.rank]
            fields[label] = "; ".join([name for _, name in self._earlier(telling)][:most])
        if len(card.rank.stars) > 1 and (count := _star_count(telling)) and int(count) in card.rank.stars:
            fields["Stars"] = count
        return fields

    def _in_role(self, telling: TaleTelling, before: str, after: str) -> str:
        for spot, _ in self._spots(telling.remarks):
            if self._is_player(spot) and (
                re.search(rf"(?i)(?:{before})(?: was| is|:| ?=)?$", spot.before)
                or re.match(rf"(?i),? \(?(?:(?:was|is|as|the|then) )*(?:{after})", spot.after)
                or re.fullmatch(before, spot.remark.column)
            ):
                return spot.bare
        return ""

    def _board(self, telling: TaleTelling) -> dict[str, str]:
        """Gives the fields of a board of Celestial Stories."""
        fields = {"Player": self._maker(telling.spot), "Stars": _star_count(telling)}
        if not fields["Player"] and not english.FIRST_PERSON.search(telling.spot.remark.words):
            before = [each for each in telling.remarks if each.number < telling.spot.remark.number]
            fields["Player"] = next((spot.bare for spot, _ in self._spots(before) if self._is_player(spot)), "")
        for spot, name in self._earlier(telling):
            if found := re.search(rf"(?i)\b(?:({english.SIDE})(?: of)?|{english.BESIDE})$", spot.before):
                side = (found[1] or "").lower()
                label = f"Beside ({_SIDES.get(side, side)})" if side else "Beside"
                if not any(other.startswith("Beside") for other in fields):
                    fields[label] = name
            elif re.search(rf"(?i)\b{english.JOINS}\b[^.;]*$", spot.before):
                fields["Connects"] = "; ".join(filter(None, [fields.get("Connects"), name]))
        return fields

    def _earlier(self, telling: TaleTelling) -> list[tuple[Spot, str]]:
        """Gives each constellation already in the sky that a turn names, at its first spot."""
        firsts: dict[SkyCandidate, Spot] = {}
        for spot, who in self._spots(telling.remarks):
            if who in self.in_the_sky and who is not telling.candidate:
                firsts.setdefault(who, spot)
        return [(spot, self.in_the_sky[who]) for who, spot in firsts.items()]


def _title(candidate: SkyCandidate) -> str:
    """Chooses a name's spelling: its fullest, and with its article if it mostly has one."""
    if candidate.title:
        return candidate.title
    whole = [spot for spot in candidate.spots if spot.key == candidate.key] or candidate.spots
    with_article = [spot for spot in whole if spot.article]
    return (with_article if 2 * len(with_article) >= len(whole) else [s for s in whole if not s.article])[0].title


def _card(telling: TaleTelling) -> PlayingCard | None:
    """Finds the playing card of a turn: the nearest to its name."""
    own = telling.spot.remark.number
    drawn = [remark for remark in telling.remarks if remark.cards]
    return min(drawn, key=lambda remark: abs(remark.number - own)).cards[0].card if drawn else None


def _star_count(telling: TaleTelling) -> str:
    """Finds how many stars a figure is said to have, in the words round its name."""
    own = telling.spot.remark
    near = (remark for remark in telling.remarks if abs(remark.number - own.number) <= 1 or own.section.is_row)
    for remark in near:
        if remark.column == "stars" and remark.words.isdecimal():
            return remark.words if len(remark.words) <= 2 and int(remark.words) else ""
        found = re.search(english.STAR_COUNT, remark.words, re.IGNORECASE)
        if found and (count := found["count"].lower()).strip("0"):
            return count if count.isdecimal() else str(english.NUMBERS.index(count) + 2)
    return ""


def _implied(
    kind: str, candidate: SkyCandidate, spot: Spot, fields: dict[str, str], told: list[Text], basis: Basis
) -> Implied:
    lines = [f"## {kind}: {literal(_title(candidate))}"]
    lines += [f"{label}: {literal(value)}" for label, value in fields.items() if value]
    cues = {cue.name: weight for cue in candidate.cues.get(spot, ()) if (weight := getattr(cue, kind.lower()))}
    sentence = spot.remark.sentence
    return Implied(sentence.line, "\n".join(lines), basis, sentence.text.quotable, told, cues)
