"""The sessions, their dated scenes and the dated notes, in the order of the fiction."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chronicle.myth.reading.logs import Card, Log, When


class StoryMoment(NamedTuple):
    """A session, or one of its scenes, or a card or note."""

    log: Log
    card: Card | None
    when: When | None  # its own date, which may be one that cannot be placed
    order: tuple[int, int, int]  # year, month and day; an unknown month or day is 0


def has_chronology(logs: Iterable[Log]) -> bool:
    """Whether anything has a date of the fiction that can be placed."""
    return any(_order(log.header.when) or any(_order(card.when) for card in log.cards) for log in logs)


def chronology(logs: Iterable[Log]) -> list[StoryMoment]:
    """Sorts sessions, dated scenes and dated notes into the order of the fiction.

    `logs` are in the order of play. A session with no date that can be placed follows the one before it.
    """
    logs = list(logs)
    moments = list(_sessions([log for log in logs if log.is_session]))
    for log in logs:
        for card in log.cards:
            order = _order(card.when)
            if order and not (card.is_scene and log.is_session and order == _order(_opening(log))):
                moments.append(StoryMoment(log, card, card.when, order))
    return sorted(moments, key=lambda moment: moment.order)


def _sessions(sessions: list[Log]) -> Iterator[StoryMoment]:
    whens = [_opening(log) for log in sessions]
    order = next(filter(None, map(_order, whens)), None)
    if order is None:
        return
    for log, when in zip(sessions, whens, strict=True):
        order = _order(when) or order
        yield StoryMoment(log, None, when, order)


def _opening(session: Log) -> When | None:
    """A session's own date, or else that of its first scene."""
    first = next((card for card in session.cards if card.is_scene), None)
    return session.header.when or (first.when if first else None)


def _order(when: When | None) -> tuple[int, int, int] | None:
    if when is None or when.year is None:
        return None
    return when.year, when.month or 0, when.day or 0
