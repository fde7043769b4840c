"""Whom a `Dies` line kills, in any game or none."""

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


@pytest.mark.parametrize("start", [NO_GAME, STAR_GOD], ids=["no game", "star god"])
@pytest.mark.parametrize(
    ("typed", "dead"),
    [
        ("Kess dies bravely.", ["Kess"]),
        ("Kess at the well", ["Kess"]),
        ("Kess am Brunnen", ["Kess"]),
        ("Kess falls from the tower and drowns", ["Kess"]),
        ("Kess sacrifices herself", ["Kess"]),
        ("Kess is killed by Oro.", ["Kess"]),
        ("Kess. Oro carries her home.", ["Kess"]),
        ("Kess and Oro drown in the river.", ["Kess", "Oro"]),
        ("Kess at the well; Oro in the fire", ["Kess", "Oro"]),
        ("\n- Kess at the well\n- Oro in the fire", ["Kess", "Oro"]),
        ("[[Kess]] is hanged at dawn.", ["Kess"]),
        ("Ada by an arrow", ["Kess"]),
        ("Vrokk is hanged at dawn.", ["Vrokk"]),
        ("Vrokk at the well", ["Vrokk"]),
        ("Vrokk. Oro carries him home.", ["Vrokk"]),
        ("Kess 💀", ["Kess"]),
        ("Vrokk #dead", ["Vrokk"]),
        ("Vrokk ![](https://example.org/grave.png)", ["Vrokk"]),
        ("Old [Nash](https://example.org)", ["Old Nash"]),
        ("the smith drowns", ["the smith"]),
        ("nobody this time", []),
    ],
)
def test_how_they_die_is_no_part_of_the_name(start, typed, dead):
    exported = export(f"{start}Dies: {typed}")
    assert (dead_of(exported), codes(exported)) == (dead, [])
    assert set(exported["entries"]) <= {"Kess", "Oro", "The Ember", *dead}


@pytest.mark.parametrize(
    "name",
    [
        "Kess's horse",
        "Kess the Younger",
        "Kess of the Marsh",
        "Man in black",
        "Vrokk from the North",
        "the drowned king",
        "The drowned",
        "the man who fell",
        "She Who Waits",
        "Bandit captain",
        "Sally",
        "Nella the smith",
        "the living dead",
        "Mother of the slain",
        "Kess #2",
        "Capt. Vale",
    ],
)
def test_a_long_name_stays_whole(name):
    exported = export(f"{NO_GAME}Dies: {name}")
    assert (dead_of(exported), codes(exported)) == ([name], [])


def test_a_name_with_a_card_is_never_cut():
    assert dead_of(export("## Person: Kess in Exile\n\n## Person: Kess\n\n## Dawn\nDies: Kess in Exile")) == [
        "Kess in Exile"
    ]


@pytest.mark.parametrize(
    ("typed", "dead"),
    [
        ("Oro kills Kess.", []),
        ("Oro stabs Kess at the well", []),
        ("Oro watches as Kess drowns", []),
        ("[[Oro]] shot [[Kess]]", []),
        ("Vrokk kills Kess.", []),
        ("at dawn", []),
        ("bravely", []),
        ("She falls from the tower.", []),
        ("Kess is killed by a troll and Oro", ["Kess"]),
        ("Kess drowns and Oro falls to his knees", ["Kess"]),
        ("Kess. Oro.", ["Kess"]),
    ],
)
def test_words_that_leave_in_doubt_who_dies_kill_no_one_and_get_a_warning(typed, dead):
    exported = export(f"{NO_GAME}Dies: {typed}")
    assert (dead_of(exported), codes(exported)) == (dead, ["death-unclear"])
    assert set(exported["entries"]) == {"Kess", "Oro"}


def test_a_knight_dies_the_same_with_and_without_brackets():
    bare, bracketed = (
        table.play(typed, "Values: Weariness 1") for typed in ("Dies: Mira at the gate", "Dies: Mira (at the gate)")
    )
    assert (bare.knight(), bare.codes) == (bracketed.knight(), [])
    assert bare.knight()["standing"] == "dead"
