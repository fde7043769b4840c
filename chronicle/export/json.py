"""The campaign as JSON. People script against these keys, so they only ever grow."""

import json

from chronicle.log.problems import Problem
from chronicle.myth.campaign import Campaign
from chronicle.myth.maps.index import MapIndex
from chronicle.myth.passing.summaries import summary
from chronicle.myth.reading.logs import Log, When
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.events import STATED
from chronicle.myth.replay.ties import Bond
from chronicle.myth.rules.effects import Json

FORMAT = 1


def to_json(campaign: Campaign) -> str:
    maps = MapIndex(campaign)
    return dump(
        {
            "format": FORMAT,
            "sessions": [_session(campaign, log) for log in campaign.sessions],
            "entries": {
                name: {**_entry(campaign, entry), **maps.exported(name)} for name, entry in campaign.entries.items()
            },
            "relationships": [_relationship(bond) for bond in campaign.bonds if bond.tie.sort == STATED],
            "problems": [problem_json(problem) for problem in campaign.problems],
            "hints": [_hint(hint) for hint in campaign.hints],
        }
    )


def dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2)


def problem_json(problem: Problem) -> Json:
    path, line = problem.at
    return {"level": problem.level, "code": problem.code, "path": path, "line": line, "message": problem.message}


def _hint(hint: Problem) -> Json:
    path, line = hint.at
    return {"code": hint.code, "path": path, "line": line, "message": hint.message, "names": hint.names}


def _session(campaign: Campaign, log: Log) -> Json:
    header = log.header
    scene_times = {card.at: card.when for card in log.cards}
    return {
        "path": log.path,
        "url": campaign.log_url(log.path),
        "title": header.title,
        "game": header.game,
        "number": header.number,
        "date": header.date,
        "when": _when(header.when),
        "arc": header.arc or None,
        "campaign": header.campaign or None,
        "players": [player.name for player in header.table.players],
        "scenes": [
            {
                "title": scene.title,
                "line": scene.at.line,
                "kind": scene.kind,
                "when": _when(scene_times.get(scene.at)),
                **scene.data,
            }
            for scene in campaign.scenes[log.path]
        ],
    }


def _entry(campaign: Campaign, entry: Entry) -> Json:
    return {
        "url": campaign.entry_url(entry.name),
        "kinds": entry.kinds,
        "aliases": entry.aliases,
        "summary": summary(entry),
        "facts": {fact.label: fact.value.plain for fact in entry.facts.values()},
        "history": [
            {"label": fact.label, "value": fact.value.plain, "path": fact.at.path, "line": fact.at.line}
            for fact in entry.history
        ],
        "appears": entry.appears,
        "dead": entry.died is not None,
        "found": entry.found,
        "reference": entry.reference,
        "when": _when(entry.note.cards[0].when) if entry.note else None,
        **{key: sheet.data for key, sheet in entry.sheets.items()},
    }


def _when(when: When | None) -> Json | None:
    return when.data if when else None


def _relationship(bond: Bond) -> Json:
    tie = bond.tie
    return {
        "from": tie.source,
        "to": tie.target,
        "type": tie.type,
        "mutual": tie.mutual,
        "since": tie.at.path,
        "until": bond.until.path if bond.until else None,
        "found": tie.basis == "found",
        "quote": tie.quote or None,
    }
