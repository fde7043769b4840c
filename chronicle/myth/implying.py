"""Puts into the logs what each game finds in their prose, and what the group has answered."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.log.titles import untitled
from chronicle.myth.answers.verdicts import Verdicts
from chronicle.myth.linking.declare import aliases_of
from chronicle.myth.reading.implied import AtTheTable, Implied, literal, read_implied, with_implied
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.game import Game
from chronicle.myth.rules.kinds import traits_of


class _Claim(NamedTuple):
    """Something implied, with the entry's card that it is, if it is one."""

    implied: Implied
    card: Card | None
    aliases: Sequence[str]

    @property
    def identity(self) -> str:
        return _identity(self.card.name.plain) if self.card else ""

    @property
    def kind(self) -> str:
        return self.card.kind if self.card else ""


class ProseReading(NamedTuple):
    logs: list[Log]  # with their implied cards and events
    problems: list[Problem]  # and a hint for each doubtful card
    players: set[str]  # whom only the prose shows at the table
    reasons: list[tuple[Location, str]]  # why each card was found, or is in doubt


def read_prose(
    logs: Sequence[Log], games: Mapping[str | None, Game], verdicts: Verdicts, keeper: Keeper
) -> ProseReading:
    """Adds to the logs what the games find in them.

    A name that has a card of the group's own gets none from prose. An answer confirms, refuses or renames a found card.
    """
    by_path = {log.path: log for log in logs}
    everything = [each for game in games.values() for each in _found_by(game, logs, keeper)]
    problems = [each for each in everything if isinstance(each, Problem)]
    found = [_claim(by_path, each) for each in everything if isinstance(each, Implied)]
    answered = [_claim(by_path, each) for each in verdicts.implied]
    typed = {_identity(card.name.plain) for log in logs for card in log.cards if card.level and not card.is_scene}
    unwanted = typed | set(map(_identity, verdicts.struck))
    kinds = {claim.identity: claim.kind for claim in answered if claim.kind}
    titles = {_identity(alias): claim.card.name.plain for claim in answered if claim.card for alias in claim.aliases}

    implied: dict[str, list[Implied]] = defaultdict(list)
    confirmed = set()
    for claim in found:
        each, log = claim.implied, by_path[claim.implied.line.at.path]
        if claim.identity in unwanted or verdicts.refuses(each.markdown.partition("\n")[0], log.path):
            continue
        if claim.identity in kinds:
            if kinds[claim.identity] != claim.kind:
                continue
            each = each._replace(basis="stated")
            confirmed.add(claim.identity)
        if each.basis != "doubtful":
            implied[log.path].append(_renamed(each, titles[claim.identity]) if claim.identity in titles else each)
        elif claim.card:
            problems.append(_hint(log, claim.card, each))
    given = {each.markdown for own in implied.values() for each in own}
    for claim in answered:
        each, log = claim.implied, by_path[claim.implied.line.at.path]
        if claim.identity not in confirmed:
            is_figure = claim.kind and traits_of([claim.kind]).only_a_figure
            implied[log.path].append(each._replace(told=list(_tale(log, each.line))) if is_figure else each)
        elif each.markdown not in given and "\n" in each.markdown:  # the group has added to the card
            implied[log.path].append(each)
    players = {each.name for each in everything if isinstance(each, AtTheTable)}
    reasons = [(claim.card.at, _reason(claim)) for claim in found if claim.card and claim.implied.cues]
    return ProseReading([with_implied(log, implied[log.path]) for log in logs], problems, players, reasons)


def _reason(claim: _Claim) -> str:
    name, cues = claim.card.name.plain if claim.card else "", claim.implied.cues
    heaviest_first = [f"{cue} ({cues[cue]:+})" for cue in sorted(cues, key=lambda cue: (-cues[cue], cue))]
    verb = "may be" if claim.implied.basis == "doubtful" else "is"
    return f"{name} {verb} one of the {claim.kind}s, because it {', '.join(heaviest_first)}"


def _found_by(game: Game, logs: Sequence[Log], keeper: Keeper) -> list[Implied | AtTheTable | Problem]:
    own = [log for log in logs if log.header.game == game.id]
    return keeper.keep("find", game.id, own, lambda: list(game.rules.find(own)))


def _claim(logs: Mapping[str, Log], implied: Implied) -> _Claim:
    read = read_implied(logs[implied.line.at.path], implied)
    card = next((card for card in read.cards if not card.is_scene), None)
    return _Claim(implied, card, aliases_of(read, card) if card else ())


def _identity(name: str) -> str:
    return untitled(key(name))[1]


def _renamed(implied: Implied, title: str) -> Implied:
    heading, newline, fields = implied.markdown.partition("\n")
    return implied._replace(markdown=f"{heading.partition(':')[0]}: {literal(title)}{newline}{fields}")


def _tale(log: Log, line: Line) -> Iterator[Text]:
    """Yields the story under a heading, or else the paragraph that a line stands in."""
    body = log.lines[: len(log.document.lines)]
    if line.source.shape == "heading":
        lines = list(takewhile(lambda each: each.source.shape not in ("heading", "rule"), body[line.position + 1 :]))
    else:
        start = next((at for at in range(line.position, 0, -1) if not log.runs_on(at)), 0)
        lines = [*body[start : start + 1], *takewhile(lambda each: log.runs_on(each.position), body[start + 1 :])]
    yield from (each.text for each in lines if each.role in ("prose", "speech") and each.source.shape == "text")


def _hint(log: Log, card: Card, found: Implied) -> Problem:
    name, kind = card.name.plain, log.lexicon.cards[card.kind].label
    message = f"{quoted(name)} may be one of the {card.kind}s. If so, give it a card: “## {kind}: {name}”."
    return Problem(card.at, "maybe-kind", message, "hint", (name,), found.quote, found.markdown)
