"""How each file was read, for `check --explain`. Of a secret it gives the place, and never the words."""

from collections import defaultdict
from collections.abc import Iterator

from chronicle.log.problems import Location, counted
from chronicle.myth.campaign import Campaign
from chronicle.myth.finding.weighing import FOUND, NameVerdict
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import Annotation, Effect, Phrase, Scene, Tie, Untie

_SORTS = {"index": "a folder's own page", "plain": "a plain MkDocs page"}


def explanation(campaign: Campaign) -> Iterator[str]:
    """Gives a line for each file, and under it one for each thing that was read or inferred there."""
    notes: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for at, words in (found for effect in campaign.effects for found in _did(effect)):
        notes[at.path].append((at.line, words))
    for at in campaign.secrets:
        notes[_log_at(campaign, at)].append((at.line, "a secret, held back"))
    for at, words in _inferences(campaign):
        notes[at.path].append((at.line, words))
    for path, log in campaign.logs.items():
        reasons = [log.header.reason, campaign.findings.reference.get(path, "")]
        yield "; because ".join(filter(None, [f"{path}: {_how_read(campaign, log)}", *reasons]))
        told = {number for number, _ in notes[path]}
        found = [*_shapes(log, told), *notes[path]]
        yield from (
            f"  line {number}: {words}" for number, words in sorted(dict.fromkeys(found), key=lambda pair: pair[0])
        )
    yield from (f"{at.path}: a secret file, held back whole" for at in campaign.secrets if not at.line)


def _log_at(campaign: Campaign, at: Location) -> str:
    """The path of the session that a line of a long file belongs to."""
    parts = [log for log in campaign.sessions if log.file == at.path and log.path != at.path and log.document.lines]
    starts = [(log.document.lines[0].number, log.path) for log in parts]
    return max((start for start in starts if start[0] <= at.line), default=(0, at.path))[1]


def _how_read(campaign: Campaign, log: Log) -> str:
    header = log.header
    if log.entry:
        sort = "a reference page" if log.path in campaign.findings.reference else "a note"
        kinds = f" ({', '.join(header.kinds)})" if header.kinds else ""
        return f"{sort}, on {log.entry}{kinds}"
    if not log.is_session:
        return _SORTS[header.sort]
    players = ", ".join(player.name for player in header.table.players)
    details = {
        "title": header.title,
        "number": header.number,
        "date": header.date,
        "game": header.game,
        "players": players,
    }
    stated = "; ".join(f"{name} {value}" for name, value in details.items() if value not in (None, ""))
    return f"session {campaign.ordinals[log.path]} of {len(campaign.sessions)} in the order of play; {stated}"


def _inferences(campaign: Campaign) -> Iterator[tuple[Location, str]]:
    """Says what was made of each name in the prose, at its first use, with the cues that decided."""
    findings = campaign.findings
    yield from findings.of_games
    for name, found in findings.found.items():
        spellings = f" (also as {', '.join(found.aliases)})" if found.aliases else ""
        stands = f"it stands {counted(found.uses, 'time')}{spellings}"
        yield found.at, f"the name {name}, because {stands}; {_cues(found.verdict)}"
    for name, found in {**findings.found, **findings.stated}.items():
        if kind := found.verdict.leaning:
            yield found.at, f"{name} {'is' if found.kind else 'may be'} a {kind}, because {found.verdict.reasons(kind)}"
    for word, refused in findings.refused.items():
        if refused.refusal and (refused.uses > 1 or refused.verdict.is_name):
            yield refused.at, f"no page for “{word}”, because {refused.refusal}"
        elif refused.uses > 1:
            yield refused.at, f"no page for “{word}”, because {_cues(refused.verdict)}"
    for text, owners, first, _ in findings.inferred:
        if len(owners) == 1:
            yield first.at, f"“{text}” is {owners[0]}, because it fits no other entry"
        else:
            yield first.at, f"“{text}” fits {' and '.join(owners)}"


def _cues(verdict: NameVerdict) -> str:
    sides = (verdict.reasons("name"), verdict.reasons("name", against=True))
    return f"its cues add up to {verdict.score('name'):.1f}, and a name needs {FOUND}: {', '.join(filter(None, sides))}"


def _shapes(log: Log, told: set[int]) -> Iterator[tuple[int, str]]:
    for card in log.cards:
        if card.level and card.entry:
            yield card.at.line, f"the {card.kind} card of {card.entry}"
    for line in log.in_order():
        if line.role in ("field", "fact"):
            yield line.at.line, f"the {line.role} {line.label}"
        elif line.role == "event" and line.at.line not in told:
            yield line.at.line, f"the event {line.label}"


def _did(effect: Effect) -> Iterator[tuple[Location, str]]:
    match effect:
        case Annotation():
            yield effect.line.at, effect.text
        case Phrase():
            yield effect.line.at, f"the key phrase “{effect.words}”"
        case Scene():
            yield effect.at, f"the {effect.kind} “{effect.title}”"
        case Tie():
            yield effect.at, f"a tie: {effect.source} {'↔' if effect.mutual else '→'} {effect.target}, {effect.type}"
        case Untie(tie=tie):
            yield tie.at, f"a tie ends: {tie.source} and {tie.target}, {tie.type}"
