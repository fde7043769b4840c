"""Events as sentences, for the reader who hides the mechanics."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from chronicle.games.star_god.model.sentences import SENTENCES
from chronicle.games.star_god.replay.context import Deed, StarGodContext
from chronicle.messages import _, listed


def retell(context: StarGodContext, deeds: Iterable[Deed]) -> str:
    """Tells deeds as a story: `Kess took cover and struck the Bandits. Oro and Vael took a hurt.`"""
    turns = []
    for who, run in groupby((deed for deed in deeds if deed.story), lambda deed: deed.who):
        without_repeats = [did for did, _again in groupby((deed.story, deed.other) for deed in run)]
        turns.append((context.title(who), without_repeats))
    alike = groupby(turns, lambda turn: turn[1])
    return " ".join(_sentence([turn[0] for turn in same], did) for did, same in alike)


def _sentence(names: Sequence[str], did: Sequence[tuple[str, str]]) -> str:
    """Joins what the same people did, and names them only once."""
    subject, clauses = listed(names), []
    for story, other in did:
        if len(names) == 1:
            clause = _(SENTENCES[story].of_one, name=subject, other=other)
        else:
            clause = _(SENTENCES[story].of_several, names=subject, other=other)
        clauses.append(clause.strip())
        subject = ""
    sentence = listed(clauses)
    return f"{sentence[0].upper()}{sentence[1:]}."
