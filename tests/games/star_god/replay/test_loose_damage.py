"""Damage as people type it. A number that changes nothing warns."""

import pytest

from tests.games.star_god.party import fight


@pytest.mark.parametrize(
    ("typed", "hp"),
    [
        ("Defend (Kess): 6 vs 10, 7 fire damage", 13),
        ("Defend (Kess): 6 vs 10 and takes 7 points of searing cold damage", 13),
        ("Defend (Kess): 6 vs 10, loses 7 hp", 13),
        ("Defend (Kess): 6 vs 10, -7 HP", 13),
        ("Defence (Kess): 6 vs 10, 7 damage, down to 13", 13),
        ("Defend (Kess): 6 vs 10 fire damage", 20),
        ("Dmg (Kess): 3", 17),
        ("HP (Kess): -3", 17),
        ("HP (Kess): -5\nHP (Kess): +2", 17),
        ("HP (Kess): 9\nHeal (Kess): 30", 20),
        ("Hit points (Kess): 9/25", 9),
        ("Damage (Kess): 5 (15 left)", 15),
        ("Dmg (Kess): 5\nHealing (Kess): 3", 18),
        ("GM: Kess takes 7 damage.\nDamage (Kess): 7", 13),
    ],
)
def test_damage_in_other_words(typed, hp):
    assert fight(typed)["Kess"]["hp"] == hp


@pytest.mark.parametrize(
    ("typed", "hp", "code"),
    [
        ("Defend (Kess): 6 vs 10, 7 from the flames", 20, "number-unclear"),
        ("Defend (Kess): 6 vs 10, 7 damage and 2 poison", 13, "number-unclear"),
        ("Damage (Kess): 5 fire and 3 poison", 15, "number-unclear"),
        ("Roll (Kess): 4 vs 9, 3 damage", 20, "number-unclear"),
        ("Kess loses 7 hp", 20, "number-unclear"),
        ("Kess: 7 damage", 20, "number-unclear"),
        ("Wound (Kess): 3", 20, "unknown-label"),
        ("Dodge (Kess): 6 vs 10", 20, "unknown-label"),
        ("HP: 12", 20, "unknown-label"),
    ],
)
def test_a_number_that_is_not_understood_warns(typed, hp, code):
    assert fight(typed, problems=[code])["Kess"]["hp"] == hp
