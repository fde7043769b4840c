"""What the finding of names starts from: the prose, the kinds that are known, and the words that are no names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from chronicle.keeping import Keeper
from chronicle.log.spelling import key
from chronicle.log.titles import untitled
from chronicle.myth.finding.naming import Naming
from chronicle.myth.finding.prose.evidence import gather_evidence
from chronicle.myth.finding.prose.usage import Usage
from chronicle.myth.names.index import Names
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.vocabulary import Lexicon
from chronicle.myth.reading.words import kind_of
from chronicle.myth.rules.kinds import traits_of
from chronicle.myth.settings import Settings


def start_naming(logs: Sequence[Log], names: Names, settings: Settings, keeper: Keeper) -> Naming:
    story = [log for log in logs if log.header.sort != "plain" and log.entry not in names.reference]
    files = [
        keeper.keep("evidence", log.path, (log.lines, log.is_session), partial(gather_evidence, log)) for log in story
    ]
    refused = {key(form) for word in (*settings.not_names, *_players(story)) for form in (word, untitled(word)[1])}
    of_games = {word for lexicon in {log.lexicon for log in story} for word in _labels(lexicon)}
    usage = Usage(files, settings.language, keeper)
    return Naming(names, _kinds(story), usage, refused, of_games | {*map(key, settings.calendar)})


def _kinds(logs: Iterable[Log]) -> dict[str, str]:
    """`person` or another kind for each entry whose card, type or folder says one."""
    kinds = {}
    for log in logs:
        if log.entry:
            words = [*log.header.kinds, *reversed(log.document.folder.split("/"))]
            if kind := next(filter(None, map(kind_of, words)), None):
                kinds[log.entry] = _roughly(kind)
        for card in log.cards:
            if card.entry and card.level and kinds.get(card.entry) != "person":
                kinds[card.entry] = _roughly(card.kind)
    return kinds


def _roughly(kind: str) -> str:
    return "person" if traits_of([kind]).mortal else kind


def _players(logs: Iterable[Log]) -> Collection[str]:
    """In full, and by their first names."""
    players: set[str] = set()
    for log in logs:
        players.update(player.name for player in (*log.header.table.players, *log.header.table.guests))
        players.update(card.player for card in log.cards if card.player)
    return players | {name.partition(" ")[0] for name in players}


def _labels(lexicon: Lexicon) -> Iterator[str]:
    yield from (*lexicon.header, *lexicon.events, *lexicon.roles, *lexicon.cards)
    for kind in lexicon.cards:
        yield from lexicon.fields(kind)
