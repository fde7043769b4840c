"""Adds up the cues at each spot, and decides which names are players, Icons and constellations."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.archetypes import archetypes_of
from chronicle.games.shared.stargazing.cues import OF_THE_NAMES, OF_THE_TURNS, OF_THE_WORDS, ON_A_CARD, SkyCue
from chronicle.games.shared.stargazing.headings import is_title
from chronicle.games.shared.stargazing.known import Known, form_of
from chronicle.games.shared.stargazing.phrasing import acts
from chronicle.games.shared.stargazing.remarks import Remark
from chronicle.games.shared.stargazing.spots import Spot, joined, spots_in
from chronicle.log.dictionary import dictionary
from chronicle.log.spelling import key
from chronicle.log.titles import BYNAMES, TITLES, untitled
from chronicle.myth.reading.logs import Log

FOUND, DOUBTFUL = 4, 3  # the weights from which a name gets a card, or a hint
_BEYOND_DOUBT = 7  # the weight at which an Icon's name is a constellation's too
_MOST_LOOKS = 5  # each leans on the one before: first the players are known, and then the Icons and figures

_AFTER_A_NAME = re.compile(rf",| the| ?[(=]|'s| (?:{english.TALKS}|{english.PLACES}|{english.NAMES}|is|was|\w+ed)\b")

Sort = Literal["constellation", "icon"]


class Weights(NamedTuple):
    constellation: int
    icon: int


@dataclass(eq=False)
class SkyCandidate:
    """One name, with every spot at which it stands, in the order of play."""

    key: str
    spots: list[Spot] = field(default_factory=list)
    weights: dict[Spot, Weights] = field(default_factory=dict)
    fixed: dict[Spot, list[SkyCue]] = field(default_factory=dict)  # the cues that no later look can change
    cues: dict[Spot, list[SkyCue]] = field(default_factory=dict)  # that hold at each
    stated: str = ""  # the kind of a card that the group typed for it
    title: str = ""  # as that card has it

    @property
    def all_cues(self) -> set[SkyCue]:
        return set[SkyCue]().union(*self.cues.values())

    def weight(self, sort: Sort) -> int:
        """Gives the weight of its best spot."""
        return max((getattr(weights, sort) for weights in self.weights.values()), default=0)

    def is_prominent(self, sort: Sort) -> bool:
        """Whether it is worth a question: it is nearly heavy enough, or has a cue that is worth one alone."""
        return self.weight(sort) >= DOUBTFUL or any(cue.asks and getattr(cue, sort) > 0 for cue in self.all_cues)

    @property
    def as_a_player(self) -> int:
        """Adds up the cues of all its spots, since a player shows in many small ways."""
        if any(spot.article for spot in self.spots):
            return 0
        return sum(cue.player for cue in self.all_cues)

    def telling(self, sort: Sort) -> list[Spot]:
        """Gives the spots that would be enough by themselves, or else the best."""
        enough = min(self.weight(sort), FOUND)
        return [spot for spot, weights in self.weights.items() if getattr(weights, sort) >= enough]


@dataclass
class SkyVerdict:
    """What the names of a write-up are taken for."""

    known: Known
    candidates: Mapping[str, SkyCandidate]  # by the key of each of their spellings
    icons: list[SkyCandidate]
    constellations: list[SkyCandidate]

    @property
    def outcome(self) -> tuple[object, ...]:
        return self.known.players, self.icons, self.known.constellations

    def doubtful(self, sort: Sort) -> list[SkyCandidate]:
        decided = self.known.players | self.known.icons | self.known.constellations.keys()
        each_once = dict.fromkeys(self.candidates.values())
        return [each for each in each_once if each.key not in decided and each.is_prominent(sort)]


def weigh(logs: Sequence[Log], remarks: Sequence[Remark], *, has_icons: bool) -> SkyVerdict:
    """Decides on every name of a game's logs."""
    spots = _names_in(remarks)
    candidates = _candidates([spot for found in spots.values() for spot in found], list(_stated(logs)))
    each_once = list(dict.fromkeys(candidates.values()))
    known = Known(has_icons, spots, set(_seated(logs, remarks)))
    known.first_spots = {each.spots[0] for each in each_once if each.spots}
    known.namesakes = {spot: each.spots for each in each_once for spot in each.spots}
    for spot in (spot for found in spots.values() for spot in found):
        known.by_key.setdefault(spot.key, []).append(spot)
    known.actors = {spot.key for each in each_once if any(map(acts, each.spots)) for spot in each.spots}
    verdict = _look(each_once, SkyVerdict(known, candidates, [], []))
    for _ in range(_MOST_LOOKS):
        verdict.known.archetypes = archetypes_of(spots, verdict.known.players)
        before, verdict = verdict, _look(each_once, verdict)
        if verdict.outcome == before.outcome:
            break
    return verdict


def _look(candidates: Sequence[SkyCandidate], before: SkyVerdict) -> SkyVerdict:
    """Weighs every spot by what is known so far."""
    known = before.known
    known.answers = {}
    known.figures_by_log = defaultdict(list)
    for first in known.constellations.values():
        known.figures_by_log[first.remark.log.path].append(first)
    known.titles = defaultdict(list)
    for spot in (spot for found in known.spots.values() for spot in found if is_title(spot, known)):
        known.titles[form_of(spot)].append(spot)
    undecided = [each for each in candidates if each.key not in known.players]
    holding: dict[Spot, list[SkyCue]] = {}
    for each in undecided:
        each.fixed = each.fixed or {spot: _holding(OF_THE_WORDS, spot, known) for spot in each.spots}
        holding |= {spot: cues + _holding(OF_THE_NAMES, spot, known) for spot, cues in each.fixed.items()}
    known.so_far = {spot: _weights(cues).constellation for spot, cues in holding.items()}
    for spot, cues in holding.items():
        cues += _holding(OF_THE_TURNS, spot, known)
    for each in undecided:
        each.weights = {spot: _weights(holding[spot]) for spot in each.spots}
        each.cues = {spot: holding[spot] for spot in each.spots}
    return _decide(candidates, before)


def _names_in(remarks: Sequence[Remark]) -> dict[Remark, list[Spot]]:
    """Finds each remark's spots, but for an everyday word that has a capital only where it opens a sentence."""
    spots = {remark: [spot for spot in spots_in(remark) if _is_prose(spot)] for remark in remarks}
    every = [spot for found in spots.values() for spot in found]
    sure = {spot.key for spot in every if spot.before or spot.is_whole or spot.is_set_apart or spot.article}
    sure |= {word for name in sure for word in name.split()}
    sure |= {spot.key for spot in every if _AFTER_A_NAME.match(spot.after)}
    lone = {name for name, count in Counter(spot.key for spot in every).items() if count == 1}
    return {
        remark: joined([spot for spot in found if spot.key in sure or not dictionary("en").is_in_use(spot.key)], lone)
        for remark, found in spots.items()
    }


def _holding(cues: Sequence[SkyCue], spot: Spot, known: Known) -> list[SkyCue]:
    if spot.remark.is_on_a_card:  # it is no new constellation, so most cues need not be asked
        cues = [cue for cue in cues if cue.icon or cue.player or cue is ON_A_CARD]
    return [cue for cue in cues if cue.test(spot, known)]


def _weights(cues: Sequence[SkyCue]) -> Weights:
    return Weights(sum(cue.constellation for cue in cues), sum(cue.icon for cue in cues))


def _decide(candidates: Sequence[SkyCandidate], before: SkyVerdict) -> SkyVerdict:
    known = replace(before.known, players=set(before.known.players), icons=set(), constellations={}, first_of_icons=[])
    icons, constellations = [], []
    for each in candidates:
        as_icon, as_figure = each.weight("icon"), each.weight("constellation")
        if each.key in known.players or (each.as_a_player >= max(FOUND, as_icon, as_figure) and not each.stated):
            known.players.add(each.key)
            continue
        is_icon = each.stated == "icon" or (not each.stated and as_icon >= max(FOUND, as_figure - 1))
        if is_icon:
            icons.append(each)
            known.first_of_icons += [] if each.stated else each.telling("icon")[:1]
            known.icons |= {each.key, *(spot.key for spot in each.spots)}
        if as_figure >= (_BEYOND_DOUBT if is_icon else FOUND) and not each.stated:
            constellations.append(each)
            known.constellations[each.key] = each.telling("constellation")[0]
    return SkyVerdict(known, before.candidates, icons, constellations)


def _candidates(spots: Sequence[Spot], stated: Sequence[tuple[str, str]]) -> dict[str, SkyCandidate]:
    """Gathers the spots of each name. `Gorm` goes with `Gorm Underhand`, if he is the only Gorm."""
    longer: dict[str, set[str]] = defaultdict(set)
    by_their_heads: dict[str, Spot] = {}  # `the Smith of Dunn`, who is `the Smith` from then on
    for spot in spots:
        if spot.article and " of " in spot.key:
            by_their_heads.setdefault(spot.key.partition(" of ")[0], spot)
        elif _is_a_full_name(spot):
            for short in _short_forms(spot.key):
                longer[short].add(spot.key)
    candidates: dict[str, SkyCandidate] = {}
    for kind, title in stated:
        name = key(title).removeprefix("the ")
        candidates.setdefault(name, SkyCandidate(name, stated=kind, title=title))
        for short in _short_forms(name) if kind != "constellation" and name == key(title) else ():
            longer[short].add(name)
    with_articles = {spot.key for spot in spots if spot.article}
    for spot in spots:
        fits = longer.get(spot.key, set())
        is_its_own = spot.key in with_articles or (spot.key in candidates and candidates[spot.key].key == spot.key)
        name = max(fits, key=len) if _are_one_name(fits) and not is_its_own else spot.key
        if not (spot.key in candidates and candidates[spot.key].key == spot.key) and spot.key in by_their_heads:
            name = by_their_heads[spot.key].key if by_their_heads[spot.key].key in candidates else name
        candidates[spot.key] = candidates.setdefault(name, SkyCandidate(name))
        candidates[name].spots.append(spot)
    return candidates


def _is_a_full_name(spot: Spot) -> bool:
    """Whether it is surely all one person's name. `Taught Kesh` at the start of a sentence is not."""
    first = spot.key.split()[0]
    is_sure = spot.before or spot.is_whole or first in TITLES | BYNAMES or not dictionary("en").is_in_use(first)
    is_in_a_title = spot.remark.is_heading and not spot.is_whole
    return bool(is_sure) and not (is_in_a_title or spot.article or re.search("'s | of | the ", spot.key))


def _short_forms(name: str) -> set[str]:
    plain = untitled(name, TITLES | BYNAMES)[1]
    return {plain, plain.split()[0], plain.split()[-1], re.split("-(?:of|in|the)-", plain)[0]} - {name}


def _are_one_name(names: set[str]) -> bool:
    return bool(names) and all(name in max(names, key=len) for name in names)


def _is_prose(spot: Spot) -> bool:
    """Whether it is open text, and no spoiler, code, tag or heading of a typed card."""
    text = spot.remark.sentence.part(spot.start, spot.stop)
    is_other = text.has_spoiler or any(span.kind in ("code", "tag") for span in text.spans)
    return not (is_other or (spot.remark.is_heading and spot.remark.is_on_a_card))


def _seated(logs: Sequence[Log], remarks: Sequence[Remark]) -> Iterator[str]:
    """Gives the players whom a header names, and those who speak."""
    names = {player.name for log in logs for player in (*log.header.table.players, *log.header.table.guests)}
    for name in names | {remark.speaker for remark in remarks if remark.speaker}:
        yield from (key(name), key(name).partition(" ")[0])


def _stated(logs: Sequence[Log]) -> Iterator[tuple[str, str]]:
    """Gives the kind and the title of each name that the group has put on a card or in a field."""
    for log in logs:
        for card in log.cards:
            if card.kind and not card.is_scene:
                yield card.kind, card.name.plain
        for line in log.lines:
            if line.role == "field" and line.term and line.term.kind:
                names = (item.plain.partition("(")[0].strip() for item in log.items(line))
                yield from ((line.term.kind, name) for name in names if key(name))
