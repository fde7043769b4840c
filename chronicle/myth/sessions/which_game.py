"""Which game a file plays: the one that its header or one of its cards names, or that its words give away."""

import re
from collections.abc import Iterator, Sequence

from chronicle.log.problems import Problem, quoted
from chronicle.log.spelling import key, slips
from chronicle.myth.reading.header import Top
from chronicle.myth.reading.logs import Header
from chronicle.myth.rules.game import Game
from chronicle.myth.sessions import signs

_FIRST_FEW = 3  # sessions. In many more, any story would have some of a game's phrases by chance.


def game_of(top: Top, header: Header, games: Sequence[Game], carried: str | None) -> str | None:
    """`carried` is the game of the session before, which stands unless this file names another."""
    if stated := top.get("game", "system"):
        return game_id(stated.text, games)
    labels = [line.label.key for line in top.document.lines if line.shape == "heading" and line.label]
    told = _told(top, games, carried) if header.sort in ("session", "index") else None
    expected = told or carried
    its_cards = next((game.lexicon.cards for game in games if game.id == expected), {})
    for label in (*header.kinds, *labels):
        if label in its_cards:
            continue
        for game in games:
            if (kind := game.lexicon.cards.get(label)) and kind.names_game:
                return game.id
    return expected


def opening_game(sessions: Sequence[tuple[Top, Header]], games: Sequence[Game]) -> str | None:
    """Finds the game that a series' first few sessions give away together, though the first alone may not.

    Where they have no number or date, their order is a guess, so a game that any of them names counts too.
    """
    tops = [top for top, _ in sessions[:_FIRST_FEW]]
    is_in_order = any(header.number is not None or header.day for _, header in sessions)
    for game in games if len(tops) > 1 else ():
        is_named = not is_in_order and any(signs.name_weight(top, game) >= signs.NAMED for top in tops)
        is_shared = all(signs.sign_weight(top, game) for top in tops)
        if is_named or (is_shared and signs.sign_weight(tops[0], game, *tops[1:]) > signs.ENOUGH):
            return game.id
    return None


def game_id(typed: str, games: Sequence[Game]) -> str:
    """Gives a game's id for its name. Any other game is kept as typed."""
    return next((game.id for game in games if _id(typed) in (_id(game.id), _id(game.title))), typed)


def game_slips(top: Top, games: Sequence[Game]) -> Iterator[Problem]:
    """Warns of a game whose name is one slip away from one that Chronicle knows."""
    stated = top.get("game", "system")
    if stated is None:
        return
    ids = {_id(game.id): game.id for game in games}
    if game_id(stated.text, games) not in ids.values():
        for meant in slips(_id(stated.text), list(ids)):
            message = f"Chronicle knows no game {quoted(stated.text)}. Did you mean {ids[meant]}?"
            yield Problem(stated.at, "unknown-game", message)


def _told(top: Top, games: Sequence[Game], carried: str | None) -> str | None:
    """Finds the game that a session's own words speak for most. An unknown game gives way only to a name."""
    weights = signs.weights(top, games)
    if carried and carried not in weights:
        weights = {game.id: signs.name_weight(top, game) for game in games}
    best = max(weights, key=weights.__getitem__, default="")
    least = signs.ENOUGH + (weights.get(carried, 0) + 1 if carried else 0)
    return best if weights.get(best, 0) >= least else None


def _id(name: str) -> str:
    """Gives one spelling for `The star-god game` and `Star God`."""
    return re.sub(r"^the |\([^()]*\)| game$|[\W_]", "", key(name[:100]))
