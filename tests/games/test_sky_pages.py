"""The pages of Told by Starlight and Celestial Stories."""

from random import Random

import pytest

from tests.support import pages_of, text_of

STARLIGHT = """
    Game: Told by Starlight
    Players: Ada, Ben, <b>Cleo</b>

    ## Icon: Oru (Ada)
    Archetype: Trickster
    Relationship: rival of Tam

    ## Constellation: The Ladle
    - Card: 5d (the last in the deck)
    - Gazer: Ada
    - Muse (relationship): 10♠
    - Icons: Oru, Tam

    Oru stole the sea.

    Ben: Where does she keep it?
    Teller: In her cheeks.
    """
CELESTIAL = """
    Game: Celestial Stories

    Round: 1

    ## Constellation: The Kettle
    Icons: Sela (the Healer)

    It was put on first.

    Round: 2 (after tea)

    ## Constellation: The Heron
    Player: Ben
    Connects: The Kettle
    """


@pytest.fixture(scope="module")
def pages():
    return pages_of({"session 1.md": STARLIGHT, "session 2.md": CELESTIAL})


def text(pages, part):
    [address] = [address for address in pages if part in address]
    return text_of(pages[address])


@pytest.mark.parametrize("page", ["session 1", "the-ladle"])
def test_a_turn_shows_its_card_roles_muse_and_questions(pages, page):
    shown = text(pages, page)
    for words in ("5 of Diamonds luck", "First Listener Ben", "Master and student (fraught)", "The listeners ask Ben"):
        assert words in shown


def test_words_beside_a_card_are_kept_and_names_stay_text(pages):
    assert "the last in the deck" in text(pages, "session 1")
    assert not any("<b>Cleo" in html for html in pages.values())


def test_the_myth_has_the_tale_and_no_mechanics(pages):
    assert "In her cheeks" in text(pages, "myth/")
    assert not any(words in text(pages, "myth/") for words in ("Diamonds", "Muse", "Gazer"))


def test_icons_of_either_game_have_index_cards_and_their_constellations(pages):
    assert "The Ladle rival of Tam made by Ada" in text(pages, "cast-of-characters")
    assert "The Healer The Kettle" in text(pages, "cast-of-characters")
    assert "In the stars The Kettle It was put on first." in text(pages, "wiki/sela")


def test_a_board_knows_its_round_and_its_place_in_the_story(pages):
    assert "Round 2 (after tea)" in text(pages, "session 2")
    assert "by Ben, in round 2. Its story is threaded to The Kettle. Told before" in text(pages, "the-heron")
    assert "after tea" not in text(pages, "the-kettle")


def test_the_aid_says_whose_turn_is_next(pages):
    assert "The next turn Gazer Ben" in text(pages, "table/")


@pytest.mark.parametrize("game", ["Told by Starlight", "Celestial Stories"])
def test_no_line_is_lost_or_shown_twice_in_any_order(game):
    dice = Random(4)
    lines = ["Card: 5D {}", "Gazer: Ada ({})", "Muse (theme): 4H, {}", "Ada (interrupts): {}?", "Ben: {}?", "Cleo: {}."]
    lines += ["{}.", "Round: 2 {}", "Stars: {}", "## Constellation: {}", "Teller: {}.", "Icons:\n- {}", "### {}"]
    for _ in range(25):
        words = [f"w{n}x" for n in range(14)]
        body = "".join(dice.choice(["", "", "\n", "- ", "> "]) + dice.choice(lines).format(w) + "\n" for w in words)
        pages = pages_of(f"Game: {game}\nPlayers: Ada, Ben, Cleo\n\n## Constellation: Ox\n{body}")
        story = text_of(pages["session 1/index.html"].partition('class="story"')[2].partition("<footer")[0])
        assert [word for word in words if story.count(word) != 1] == [], body
