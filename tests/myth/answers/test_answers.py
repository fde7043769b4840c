import json
import random

import pytest

from chronicle.log.problems import Location, Problem
from chronicle.myth.answers import cards
from chronicle.myth.answers.file import read_answers, with_answers, without_answers
from chronicle.myth.reading.implied import alias_card
from tests.support import campaign_of, codes, export, pages_of

FIRST = "We met Harl at the gate, and paid Harl well. Then Alcyone came, and we bowed to Alcyone.\n"
SECOND = "We saw Alcy weep, and we held Alcy.\n\nThe wall fell, and Harl\nlay dead under it.\n"
DEATH = 'Dies: Harl\nFrom: Session 2.md, "The wall fell, and Harl lay dead under it."'


def campaign(*answers, first=FIRST, second=SECOND):
    return {"Session 1.md": first, "Session 2.md": second, "chronicle-answers.md": with_answers("", answers)}


def test_a_kind_a_merge_and_a_new_name():
    answers = cards.set_kind("Harl", "demon"), alias_card("Alcy", "Alcyone"), cards.rename("Harl", "Harl the Red")
    data = export(campaign(*answers))
    assert (sorted(data["entries"]), codes(data)) == (["Alcyone", "Harl the Red"], [])
    assert data["entries"]["Harl the Red"]["kinds"] == ["demon"]
    assert data["entries"]["Alcyone"]["appears"] == ["Session 1.md", "Session 2.md"]


def test_a_later_answer_can_use_a_new_name():
    data = export(campaign(cards.rename("Harl", "Tam"), cards.set_kind("Tam", "demon")))
    assert (data["entries"]["Tam"]["kinds"], "Harl" in data["entries"]) == (["demon"], False)


def test_a_struck_name_has_no_page():
    assert "Harl" in export(campaign())["entries"]
    assert "Harl" not in export(campaign(cards.strike("Harl")))["entries"]


def test_a_merge_keeps_the_aliases_of_the_groups_own_card():
    files = campaign(alias_card("Alcy", "Alcyone"), first="## Person: Alcyone\nAliases: The Wren\n")
    assert export(files)["entries"]["Alcyone"]["aliases"] == ["The Wren", "Alcy"]


@pytest.mark.parametrize("session", ["Session 2.md", "session 2"])
def test_a_death_dates_from_its_passage(session):
    entry = campaign_of(campaign(DEATH.replace("Session 2.md", session))).entries["Harl"]
    assert (entry.died, entry.as_of(1).died) == (("Session 2.md", 3), None)


@pytest.mark.parametrize("hidden", ["%% {} %%", "Secret: {}", "||{}||", ""])
def test_an_answer_goes_with_its_passage(hidden):
    second = "We left.\n\n" + hidden.format("The wall fell, and Harl lay dead under it.")
    data = export(campaign(DEATH, second=second))
    assert not data["entries"]["Harl"]["dead"]
    assert "answer-idle" in [hint["code"] for hint in data["hints"]]


def test_a_secret_name_is_given_away_by_no_answer():
    answers = alias_card("Harl", "Kochab"), cards.set_kind("Kochab", "demon"), cards.rename("Kochab", "Old Kochab")
    files = campaign(*answers, "## Person: Harl\nSecret: Kochab", second="We left.\n\n%% He is Kochab. %%")
    assert "Kochab" not in json.dumps([export(files), pages_of(files)])
    assert "Old Kochab" in export(files, reveal=True)["entries"]


@pytest.mark.parametrize(("answer", "is_dead"), [(cards.yes_to, True), (cards.no_to, False)])
def test_a_question_is_asked_once(answer, is_dead):
    code, second = "maybe-dead", "At noon Harl died."
    [hint] = [hint for hint in campaign_of(campaign(second=second)).hints if hint.code == code]
    data = export(campaign(answer(hint), second=second))
    assert (data["entries"]["Harl"]["dead"], code in [hint["code"] for hint in data["hints"]]) == (is_dead, False)


def test_a_found_tie_can_be_struck_and_an_opening_chosen():
    second = "Harl is the brother of Alcyone. By then Harl was very tired."
    assert export(campaign(second=second))["relationships"]
    opening = cards.choose_opening("Harl", "Session 2.md", "By then Harl was very tired.")
    data = export(campaign(cards.strike_tie("Alcyone", "Harl"), opening, second=second))
    assert (data["relationships"], data["entries"]["Harl"]["summary"]) == ([], "By then Harl was very tired.")


def test_a_no_to_a_death_holds_for_its_own_session():
    hint = Problem(Location("Session 2.md", 3), "maybe-dead", "", "hint", ("Harl",), "The wall fell", "Dies: Harl")
    assert cards.no_to(hint) == "Not: Dies: Harl\nFrom: Session 2.md, “The wall fell”"


def test_a_constellation_gets_the_tale_of_its_passage():
    files = {
        "session 1.md": "## A bird\nIt flew up, and stayed.\n\n## Tea\nWe had tea.\n",
        "chronicle-answers.md": "## Constellation: The Goose\nFrom: session 1, “A bird”\n",
    }
    page = pages_of(files)["wiki/the-goose/index.html"]
    assert ("It flew up" in page, "We had tea" in page) == (True, False)


@pytest.mark.parametrize("text", ["Dies: Harl", "## Wizard: Harl", "Dies: Harl\nFrom: Session 2"])
def test_an_answer_that_cannot_be_read_is_named(text):
    problems = export(campaign(text))["problems"]
    assert [(each["code"], each["path"], each["line"]) for each in problems] == [
        ("answer-unclear", "chronicle-answers.md", 5)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_each_answer_reads_back_whole_and_can_be_undone(seed):
    rng = random.Random(seed)

    def name():
        return "A" + "".join(rng.choices(["b", " ", "\n", "#", ":", "*", "[[", "“", "From: ", "<i>", "%%"], k=6)) + "z"

    makers = [cards.set_kind, alias_card, cards.rename, cards.strike_tie]
    answers = [rng.choice(makers)(name(), name()) for _ in range(6)] + [cards.choose_opening(name(), "a.md", name())]
    rng.shuffle(answers)
    before = with_answers("", [DEATH]).replace("\n", rng.choice(["\n", "\r\n"]))
    after = with_answers(before, answers)
    assert [answer.text for answer in read_answers(after)] == [DEATH, *answers]
    assert without_answers(after, answers) == before
