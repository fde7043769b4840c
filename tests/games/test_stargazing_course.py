"""What the course of a whole game says of its names, where no one sentence does."""

import pytest

from tests.support import export

CAST = "Game: Told by Starlight\n\nAda made Oru, the Trickster. Ben made Vael, the Oracle.\n\n"
TURNS = """Ada drew the 6 of Clubs and named it the Oar. Oru beat back the sea.

Ben drew the 4 of Hearts and named it the Flute. Vael played until the ice broke.

Ada drew the 5 of Spades and named it the Ladle. Oru drank the lake, and Vael wept it full.

"""


def of_kind(text, kind):
    return [name for name, entry in export(text)["entries"].items() if kind in entry["kinds"]]


def test_one_who_comes_before_the_first_card_and_acts_in_tales_is_an_icon():
    text = CAST + "Then there is Kesh.\n\n" + TURNS.replace("Oru", "Kesh")
    assert of_kind(text, "icon") == ["Oru", "Vael", "Kesh"]


def test_one_who_is_only_in_a_tale_is_no_icon():
    assert of_kind(CAST + TURNS.replace("Oru beat", "Oru and Kesh beat"), "icon") == ["Oru", "Vael"]


@pytest.mark.parametrize(
    ("turn", "name"),
    [
        ("I had the 2 of Clubs so Twin Pennies was forced. Vael paid the ferry twice.", "Twin Pennies"),
        ("Ben drew the 7 of Clubs and named it the Hound at the Door. Oru fed it.", "The Hound at the Door"),
        ("Ben drew the 7 of Clubs and named it the Cup and Ball. Oru never missed.", "The Cup and Ball"),
        ("Ben drew the 7 of Clubs (the Spine? the Rake?) and we ended on the Stair. Oru fell down it.", "The Stair"),
    ],
)
def test_a_turn_has_one_figure(turn, name):
    assert of_kind(CAST + TURNS + turn, "constellation") == ["The Oar", "The Flute", "The Ladle", name]


def test_a_thing_with_no_tale_is_no_figure_where_the_others_have_one():
    text = CAST + TURNS + "Next week at mine. Ben will bring the Camping Stove."
    assert of_kind(text, "constellation") == ["The Oar", "The Flute", "The Ladle"]


def test_a_thing_in_a_tale_that_is_not_made_is_asked_about():
    text = CAST + TURNS.replace("the sea.", "the sea, and hung up the Wet Coat.")
    assert "The Wet Coat" not in of_kind(text, "constellation")
    assert ["The Wet Coat"] in [hint["names"] for hint in export(text)["hints"] if hint["code"] == "maybe-kind"]


def test_a_player_whom_only_the_prose_shows_gets_no_page():
    text = f"{CAST}Playing were Corwin, Ada and me. Corwin said it was late, so we thanked Corwin.\n\n{TURNS}"
    assert "Corwin" not in export(text)["entries"]


def test_a_groups_own_archetype_is_no_constellation():
    text = f"{CAST}Cleo made an Icon called Kesh, she's the Judge, and hers was the Scales.\n\n{TURNS}"
    assert "The Judge" not in of_kind(text, "constellation")
    assert "Kesh" in of_kind(text, "icon")


def test_an_archetype_gets_no_page():
    text = f"{CAST}Then Tace, the Protector, their youngest, came. We all liked the Protector.\n\n{TURNS}"
    assert "Protector" not in export(text)["entries"]
