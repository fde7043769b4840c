"""Puts the campaign's hints as questions, each of which one tap answers."""

import hashlib
import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

from chronicle.log.problems import Problem
from chronicle.messages import _, later, word
from chronicle.myth.answers.cards import no_to, yes_to
from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.implied import alias_card

MOST_CHOICES = 5  # of entries that an unclear name may be

# What an answer changes, counted as so many mentions. To these come the mentions of the name that it is about.
_NEW_PAGE, _DEATH, _TIE = 30, 15, 5

_IS_A = {
    "person": later("Is {name} a person?"),
    "place": later("Is {name} a place?"),
    "faction": later("Is {name} a faction?"),
    "thing": later("Is {name} a thing?"),
    "demon": later("Is {name} a demon?"),
    "knight": later("Is {name} a knight?"),
    "icon": later("Is {name} an Icon?"),
    "constellation": later("Is {name} a constellation?"),
}
_PLAIN_KINDS = ("person", "place", "faction", "thing", "demon")  # whose card adds only a word to a page


class Reply(NamedTuple):
    title: str
    card: str
    key: str = ""


class Question(NamedTuple):
    hint: Problem
    title: str
    replies: list[Reply]
    worth: int

    @property
    def name(self) -> str:
        """It stays the same while the question does."""
        return hashlib.sha256(repr((self.hint.at.path, no_to(self.hint))).encode()).hexdigest()[:16]


def questions_of(campaign: Campaign) -> list[Question]:
    """Those that would change most come first."""
    found: dict[str, Question] = {}
    for question in (question for hint in campaign.hints for question in _asked(hint, campaign)):
        found.setdefault(question.name, question)
    return sorted(found.values(), key=lambda question: -question.worth)


def _asked(hint: Problem, campaign: Campaign) -> Iterator[Question]:
    """Yields the question for a hint, if a tap can answer it."""
    if not hint.names:
        return
    entries = campaign.entries
    name, *others = [entries[each].title if each in entries else each for each in hint.names]
    mentions = min(_mentions(each, campaign) for each in hint.names)
    replies = [Reply(_("Yes"), yes_to(hint), "Y"), Reply(_("No"), no_to(hint), "N")]
    if hint.code == "name-ambiguous":
        replies = [
            Reply(other, alias_card(name, other), str(key)) for key, other in enumerate(others[:MOST_CHOICES], 1)
        ]
        replies.append(Reply(_("It depends"), no_to(hint), "N"))
        yield Question(hint, _("Who is {name}?", name=name), replies, mentions)
    elif not hint.answer:
        return
    elif hint.code == "same-name":
        yield Question(hint, _("Is {name} the same as {other}?", name=name, other=others[0]), replies, mentions + _TIE)
    elif hint.code == "maybe-dead":
        yield Question(hint, _("Did {name} die here?", name=name), replies, mentions + _DEATH)
    elif hint.answer.startswith("#"):
        label = hint.answer.partition(":")[0].lstrip("# ")
        title = _(_IS_A[label.lower()], name=name) if label.lower() in _IS_A else f"{name}: {word(label)}?"
        yield Question(hint, title, replies, mentions + (0 if label.lower() in _PLAIN_KINDS else _NEW_PAGE))
    else:
        claim = unescape(re.sub(r"^Relationship: |\[\[|\]\]", "", hint.answer))
        yield Question(hint, _("Is this so: {claim}?", claim=claim), replies, mentions + _TIE)


def _mentions(name: str, campaign: Campaign) -> int:
    return sum(map(len, campaign.entries[name].mentions.values())) if name in campaign.entries else 0
