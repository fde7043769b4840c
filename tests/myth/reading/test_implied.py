import random

import pytest

from chronicle.games import GAMES
from chronicle.myth.answers.cards import no_to, yes_to
from chronicle.myth.reading.implied import Implied, literal, read_implied
from tests.support import campaign_of, export, pages_of, text_of

LOG = """
# Session 1

Game: Told by Starlight
Players: Ada, Ben

## Dusk

We saw a goose. It flew
south for ever. Then came the tea.

- one
- two

| a | b |
| - | - |
| c | d |
"""


@pytest.fixture
def finding(monkeypatch):
    """Has the game find whatever a function makes of the first log."""
    rules = next(game for game in GAMES if game.id == "told-by-starlight").rules
    return lambda find: monkeypatch.setattr(type(rules), "find", lambda _, logs: find(logs[0]))


def line_with(log, words):
    return next(line for line in log.lines if words in line.text.plain)


def goose(log, basis="found"):
    first, second = line_with(log, "goose"), line_with(log, "south")
    told = [first.text[16:], second.text[:15]]
    return [Implied(first, "## Constellation: The Goose\nTeller: Ben\nIcons: Oru", basis, "We saw a goose.", told)]


def test_an_implied_card_acts_like_a_typed_one_and_has_the_writers_words_for_its_text(finding):
    finding(goose)
    entries = export(LOG)["entries"]
    assert (entries["The Goose"]["kinds"], entries["The Goose"]["found"]) == (["constellation"], True)
    assert entries["Oru"]["kinds"] == ["icon"]
    page = text_of(pages_of(LOG)["wiki/the-goose/index.html"])
    assert "It flew south for ever." in page
    assert "tea" not in page


def test_a_doubtful_card_is_only_a_hint(finding):
    finding(lambda log: goose(log, "doubtful"))
    campaign = campaign_of(LOG)
    hint = next(hint for hint in campaign.hints if hint.code == "maybe-kind")
    assert (hint.names, hint.quote, hint.at.line) == (("The Goose",), "We saw a goose.", 8)
    assert "The Goose" not in campaign.entries


@pytest.mark.parametrize(("answer", "tale"), [(yes_to, ["It flew", "south for ever."]), (no_to, None)])
def test_a_yes_makes_a_doubtful_card_and_neither_answer_is_asked_again(finding, answer, tale):
    finding(lambda log: goose(log, "doubtful"))
    hint = next(hint for hint in campaign_of(LOG).hints if hint.code == "maybe-kind")
    campaign = campaign_of({"session 1.md": LOG, "chronicle-answers.md": answer(hint)})
    assert not [hint for hint in campaign.hints if "The Goose" in hint.names]
    told = [[text.plain for text in log.told(card)] for log in campaign.sessions for card in log.cards if card.implied]
    assert told == ([tale] if tale else [])


def test_a_card_of_the_groups_own_beats_a_found_one(finding):
    finding(goose)
    assert export(f"{LOG}\n## Place: Goose\n")["entries"]["Goose"]["kinds"] == ["place"]


@pytest.mark.parametrize("seed", range(10))
def test_the_session_reads_as_it_was_typed_wherever_cards_are_put(finding, seed):
    finding(lambda log: [])
    story = text_of(pages_of(LOG)["session 1/index.html"])
    typed = story[story.index("We saw") : story.index("abcd") + 4]
    rng = random.Random(seed)
    finding(lambda log: [Implied(rng.choice(log.lines), f"## Person: Oru{'u' * n}\nAge: 7") for n in range(4)])
    assert typed in text_of(pages_of(LOG)["session 1/index.html"])


@pytest.mark.parametrize("name", ["A *b* <i>c</i>", "[[x]] #y", "a::b `c` $d$", "||x|| %%y%% ==z=="])
def test_a_literal_name_stays_text(name):
    log = campaign_of(LOG).sessions[0]
    assert read_implied(log, Implied(log.lines[0], f"## Person: {literal(name)}")).cards[0].name.plain == name
