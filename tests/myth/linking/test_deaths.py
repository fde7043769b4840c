"""Whom a `Dies` line kills when it has a tag, in any game or none."""

import pytest

from tests.games.polaris import table
from tests.games.star_god import party
from tests.support import codes, export

NO_GAME = "Players: Ada, Ben\n\n## Person: Kess (Ada)\n\n## Person: Oro\n\n## At the well\n"
STAR_GOD = party.log("## Fight")


def dead_of(exported):
    return [name for name, entry in exported["entries"].items() if entry["dead"]]


@pytest.mark.parametrize("start", [NO_GAME, STAR_GOD], ids=["no game", "star god"])
@pytest.mark.parametrize(
    ("typed", "dead"),
    [
        ("Dies (Kess):", ["Kess"]),
        ("Dies (Kess and Oro):", ["Kess", "Oro"]),
        ("Dies (Kess, Oro): in the fire", ["Kess", "Oro"]),
        ("Dies (Kess, hanged):", ["Kess"]),
        ("Dies (kess): at dawn", ["Kess"]),
        ("Dies ([[Kess]]): At the well", ["Kess"]),
        ("Dies (Kess): bravely", ["Kess"]),
        ("Dies (Kess): Bravely.", ["Kess"]),
        ("Dies (Kess): Oro carries her home.", ["Kess"]),
        ("Dies (Kess): ![](https://example.org/grave.png)", ["Kess"]),
        ("Dies (Kess): `dice: 1d6`", ["Kess"]),
        ("Dies (Kess): .", ["Kess"]),
        ("Dies (Ada): stabbed by Oro", ["Kess"]),
        ("Dies (Ash): at the well", ["Ash"]),
        ("Dies (Vrokk):", ["Vrokk"]),
        ("Dies (hanged): Kess", ["Kess"]),
        ("Dies (Kess): Oro", ["Oro"]),
        ("Dies (Kess): Billy", ["Billy"]),
        ("Dies (Kess): the smith", ["the smith"]),
        ("Dies (Kess): [[smith]]", ["smith"]),
    ],
)
def test_the_dead_are_in_the_tag_unless_the_text_names_them(start, typed, dead):
    exported = export(start + typed)
    assert (dead_of(exported), codes(exported)) == (dead, [])
    assert set(exported["entries"]) <= {"Kess", "Oro", "The Ember", *dead}


@pytest.mark.parametrize(("typed", "code"), [("Dies (Kes):", "unknown-name"), ("Dies (everyone):", "name-missing")])
def test_a_tag_that_fits_no_chosen_gets_a_warning(typed, code):
    assert party.fight(typed, problems=[code])["Kess"]["state"] == "well"


@pytest.mark.parametrize(
    "typed", ["Dies (Mira):", "Dies (Ada):", "Dies (Heart):", "Dies (Hanged):", "Dies (Mira): gladly"]
)
def test_a_knight_dies_by_name_by_player_or_as_the_scenes_own(typed):
    played = table.play(typed, "Values: Weariness 1")
    assert (played.knight()["standing"], played.names, played.codes) == ("dead", ["Mira"], [])


def test_a_player_of_two_knights_means_the_scenes():
    played = table.play("Dies (Ada):", "Values: Weariness 1\n\n## Knight: Sadr\nHeart: Ada")
    assert (dead_of(played.export), played.codes) == (["Mira"], [])
