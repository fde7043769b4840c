"""Scenes and bargains as prose tells them."""

import pytest

from tests.games.polaris.table import Played, log, play
from tests.support import pages_of, text_of

TWO = "Game: Polaris\n\nAda plays Sir Vega. Ben plays Rigel.\n\n"


@pytest.mark.parametrize(
    "text",
    [
        'It was late. Mira goes in. Cleo said "But only if he falls." Ada said "And that was how it happened."',
        '"Mira goes in," said Ada.\n\n"But only if he falls," said Cleo.\n\n"And that was how it happened," Ada said.',
        "It was late. I said Mira goes in. Cleo came back with but only if he falls. And that was how it happened.",
        "It was late. Mira goes in, but only if he falls. And that was how it happened. We had tea.",
        "- ada: Mira goes in\n- cleo wanted but only if he falls. that was how it happened",
    ],
)
def test_a_reported_bargain(text):
    played = play(text)
    [(ending, stands, struck)] = played.outcomes
    assert (ending, [each.rstrip(".") for each in stands], struck) == ("accepted", ["Mira goes in", "he falls"], [])
    assert played.codes == []


def test_who_said_it_gives_the_sides():
    html = pages_of(log('"But only if he falls," said Ada.\n\n"It was not meant to be," said Cleo.'))
    page = html["session 1/index.html"]
    assert page.index('class="rung heart') < page.index('class="rung mistaken')


def test_a_report_that_leaves_out_turns_is_held_to_no_rule():
    played = play("Mira goes in. Cleo said you ask far too much, and later Ben said it was not meant to be.")
    assert played.codes == []


def test_a_report_with_no_ending_is_no_loose_end():
    pages = pages_of(log("Mira goes in. Cleo said but only if he falls, and Ada took it."))
    assert not any("Left open" in page or "nobody has answered" in page for page in map(text_of, pages.values()))


@pytest.mark.parametrize("title", ["The tower\n", "**The tower**", "the tower\n"])
def test_a_line_as_a_title(title):
    played = Played(f"{TWO}{title}\n- rigel climbs\n\nfor next time\n\n- ask about Vega")
    assert [(scene["title"].lower(), scene["knight"]) for scene in played.scenes] == [("the tower", "Rigel")]


def test_a_scene_ends_inside_a_line():
    played = Played(
        f"{TWO}**The tower**\nVega climbed. She fell. And so it was.\nAnd so it was that Rigel wept.\nHe slept."
    )
    assert [scene["knight"] for scene in played.scenes] == ["Sir Vega", "Rigel"]


@pytest.mark.parametrize("heading", ["Vega in the Senate", "Captain Orm at sea"])
def test_a_scene_under_anothers_name_is_not_the_only_knights(heading):
    played = play(f"Snow.\n\n## {heading}\nThey speak of Mira.\nExperience: 1, Ice")
    assert played.values() == (1, 1, 4, 0)
    assert played.codes == ["knight-unknown"]


@pytest.mark.parametrize(
    "scene",
    ["## Tarazed weeps\nMira laughs.", "## Winter comes\nIt snows.", "## Place: Tallstar\n## Tallstar burns\nAsh."],
)
def test_a_scene_under_another_word_is_still_hers(scene):
    assert play(f"Snow.\n\n{scene}\nExperience: 1, Ice", "New Moon: Tarazed").values() == (2, 1, 3, 0)


def test_an_untitled_bargain_belongs_to_the_knight_whom_it_answers():
    played = Played(f"{TWO}Vega weeps. Rigel goes in. But only if he falls. And that was how it happened.")
    assert [(scene["title"], scene["knight"]) for scene in played.scenes] == [("Rigel's scene", "Rigel")]


def test_a_page_shows_no_numbers_that_nobody_wrote():
    pages = pages_of(f"{TWO}Rigel is down to Zeal 3.")
    assert ["Zeal" in text_of(pages[f"wiki/{name}/index.html"]) for name in ("sir-vega", "rigel")] == [False, True]
    assert "Novice" not in text_of(pages["wiki/sir-vega/index.html"])


def test_the_myth_leaves_out_a_loose_sheet():
    myth = text_of(
        pages_of("Game: Polaris\n\nSir Vega (Ada)\nIce 2, Light 1\nOffice: falconer\n\nVega rode.")["myth/index.html"]
    )
    assert ("Vega rode" in myth, "falconer" in myth) == (True, False)


def test_a_knights_name_in_capitals_is_the_title_of_their_scene():
    played = Played(f"{TWO}RIGEL\ngoes looking for Vega, and finds only a glove on the ice by the north gate.")
    assert [(each["title"], each["knight"]) for each in played.export["sessions"][0]["scenes"]] == [("RIGEL", "Rigel")]


def test_an_aside_between_a_teller_and_their_words_is_no_statement():
    played = play("Mira goes in. Cleo, sitting opposite, said but only if he falls. And that was how it happened.")
    assert [each.rstrip(".") for each in played.outcomes[0][1]] == ["Mira goes in", "he falls"]
