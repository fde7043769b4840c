"""The games' lines as a tired writer types them: each is read rightly, or named."""

import pytest

from tests.games.polaris import table
from tests.games.star_god.party import fight, log, play
from tests.support import codes, export, pages_of, text_of


@pytest.mark.parametrize(
    "typed",
    [
        "Ice 2, Light 3, Zeal 2",
        "ice 2 / light 3 / zeal 2",
        "**Ice** 2 | **Light** 3 | **Zeal** 2",
        "2 Ice, 3 Light and 2 Zeal.",
        "- Ice 2\n- Light 3\n- Zeal 2",
        "Ice 2, Light: 3, Zeal=2",
        "Values Ice 2 Light 3 Zeal 2",
    ],
)
def test_values_need_no_label(typed):
    played = table.play("She waits.", typed)
    assert (played.values(), played.codes) == ((2, 3, 2, 0), [])


@pytest.mark.parametrize("typed", ["Light 3 candles for her.", "Ice covers 2 towers", "Age 19"])
def test_prose_on_a_knights_card_is_no_value(typed):
    assert table.play("She waits.", typed).values() == (1, 1, 4, 0)


@pytest.mark.parametrize(
    ("scene", "card"),
    [
        ("She waits.", "Ice 2, Ligth 3"),
        ("She waits.", "Values: Ice 2, Wearyness 1"),
        ("Cleo: She falls.\nAda (Ofices): And furthermore she rises.\nCleo: And that was how it happened.", ""),
        ("Cleo: She falls.\nAda: It shall not come to pass.\nRoll (Ligth): 1", ""),
    ],
)
def test_a_slip_in_polaris_is_named(scene, card):
    assert table.play(scene, card).codes == ["unknown-word"]


def test_experience_may_name_its_knight_without_brackets():
    played = table.play("Experience Vega: 1, Ice", "\n## Knight: Vega Starborn")
    assert (played.values("Vega Starborn"), played.values()) == ((2, 1, 3, 0), (1, 1, 4, 0))


def test_a_first_name_in_a_heading_is_the_scenes_knight():
    played = table.Played(f"{table.MIRA}\n## Knight: Vega Starborn\n\n## Vega at the well\nMira left.\n\nXP: 1, Ice")
    assert (played.values("Vega Starborn"), played.values()) == ((2, 1, 3, 0), (1, 1, 4, 0))


def test_a_pasted_chat_gets_its_ladder():
    chat = "[1/10/2026 8:01 PM] Ada\nMira wins.\n\n[1/10/2026 8:02 PM] Cleo\nBut only if she weeps."
    page = pages_of(table.log(chat))["session 1/index.html"]
    assert 'class="rung heart"' in page
    assert 'class="rung mistaken"' in page


def test_a_bargain_with_no_speakers_gets_one_hint():
    bargain = "Mira wins.\n\nBut only if she weeps.\n\nAnd that was how it happened.\n\n"
    hints = [hint for hint in table.play(bargain * 2).export["hints"] if hint["code"] == "bargain-no-speakers"]
    assert len(hints) == 1
    assert "Mistaken: But only if" in hints[0]["message"]
    assert table.play(bargain.replace("But", "Cleo: But")).export["hints"] == []


def test_a_roll_with_no_knight_is_not_called_missing():
    files = "Game: Polaris\n\n## The gate\nHeart: It falls.\nMistaken: It shall not come to pass.\nRoll: 3"
    page = text_of(pages_of(files)["loose-ends/index.html"])
    assert "a 3 was rolled for “It falls.”, but who won is not known" in page


@pytest.mark.parametrize("heading", ["The Heron (7 of hearts)", "The Heron (Ada, 7♥)"])
def test_a_playing_card_may_stand_in_the_heading(heading):
    files = f"Game: Told by Starlight\nPlayers: Ada, Ben\n\n## Constellation: {heading}\nShe waits."
    heron = export(files)["entries"]["The Heron"]["constellation"]
    assert (heron["turns"][0]["card"], len(heron["figure"]["stars"])) == ("7H", 7)
    assert pages_of(files)["session 1/index.html"].count("playing-card") == 1


@pytest.mark.parametrize(
    "typed",
    [
        *("Damage Kess: 5", "damage kess: 5", "Damage to Kess: 5", "Damage Ada: 5", "Damage [[Kess]]: 5"),
        *("Damage Kess 5", "Damage (Kess) 5", "- **Damage Kess:** 5", "Defend Kess: 6 vs 10, 5 damage"),
        "Enemies: Bandits\nAttack Bandits (Kess): 12 vs 9, 5 damage",
    ],
)
def test_an_event_needs_no_brackets(typed):
    assert fight(typed)["Kess"]["hp"] == 15


def test_the_name_may_be_from_an_earlier_session():
    files = {"session 1.md": log(), "session 2.md": "Damage Kess and Oro: 5"}
    entries = export(files)["entries"]
    assert (entries["Kess"]["chosen"]["hp"], entries["Oro"]["chosen"]["hp"]) == (15, 25)


@pytest.mark.parametrize(
    "typed", ["Damage Taken: 5", "Roll call: Ada, Ben", "Quest for Atlantis: we set out", "Attack the gate 3 times."]
)
def test_other_words_after_a_label_are_prose(typed):
    played = fight(typed)
    assert (list(played.entries), played["Kess"]["hp"]) == (["The Ember", "Kess", "Oro"], 20)


@pytest.mark.parametrize("typed", ["Rank 3\nHP 12/20", "Rank 3, HP 12/20", "Rank: 3, HP: 12", "HP = 12 | Rank 3"])
def test_a_sheets_numbers_need_no_colon(typed):
    vael = play("## Chosen: Vael", typed)["Vael"]
    assert (vael["rank"], vael["hp"]) == (3, 12)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Defend (Kess): 6 vs 10, 7 damge", "damage"),
        ("Defend (Kess): 6 bsae vs 10", "base"),
        ("Defend (Kess): 6 vs 10, 7 base damage, snak eyes", "Snake"),
        ("Attack (Kess, Bandits): 12 vs 9, 7 base damage, Midnite", "Midnight"),
        ("Attack (Kess, Bandits, chpo): 12 base vs 9", "chop"),
        ("Roll (Kess, serious advantege): 9 base vs 9", "advantage"),
        ("Position (Kess): covr", "cover"),
        ("DS: Chalenging", "Challenging"),
        ("Quest (Kess, complted): Go home", "completed"),
    ],
)
def test_a_slip_in_the_star_god_game_is_named(typed, meant):
    [problem] = fight(typed, problems=["unknown-word"]).export["problems"]
    assert problem["message"].endswith(f"Did you mean {meant}?")


def test_english_words_and_names_are_no_slips():
    played = fight("Enemies: Chob", "Attack (Kess, Chob): 12 vs 9, 7 damage, by the shop, Chob drips water")
    assert played.totals == [12]


@pytest.mark.parametrize("typed", ["cover, pron", "pron, cover", "cover, no longer hiden"])
def test_a_misspelt_position_leaves_the_others_on_its_line(typed):
    assert fight(f"Position (Kess): {typed}", "Defend (Kess): 9 base vs 10", problems=["unknown-word"]).totals == [10]


def test_a_misspelt_position_changes_nothing():
    lines = ("Position (Kess): cover", "Position (Kess): covr", "Defend (Kess): 9 base vs 10")
    assert fight(*lines, problems=["unknown-word"]).totals == [10]


@pytest.mark.parametrize(
    ("typed", "code"),
    [("Kess damage: 5", "unknown-label"), ("Defend (Kess): 6 vs 10, 7", "number-unclear")],
)
def test_damage_that_is_not_counted_is_named(typed, code):
    assert fight(typed, problems=[code])["Kess"]["hp"] == 20


def test_two_who_defend_together_each_get_a_row():
    page = text_of(pages_of(log("## Fight", "Defend (Kess and Oro): 6 vs 10, 4 damage"))["session 1/index.html"])
    assert "Someone" not in page
    assert "Kess and Oro took a blow." in page
    assert page.count("fails to defend; takes 4") == 2


@pytest.mark.parametrize("death", ["Dies: Kess", "Dies (Kess):", "Dies: Ada", "Dies (Kess): at the well"])
@pytest.mark.parametrize("revival", ["Revive (Kess): MediJolt", "Revive: Kess", "Heal (Kess): 5"])
def test_reviving_the_dead_warns(death, revival):
    exported = export(log("## Fight", "Damage (Kess): 22", death, revival))
    assert "revive-rule" in codes(exported)
    assert exported["entries"]["Kess"]["chosen"]["state"] == "dead"
