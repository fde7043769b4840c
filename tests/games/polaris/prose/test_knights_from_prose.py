"""Knights and their sheets, from write-ups that have no cards."""

import random

import pytest

from tests.games.polaris.table import Played, play
from tests.support import campaign_of


def told(text):
    return Played(f"Game: Polaris\n\n{text}")


def hearts(played):
    entries = played.export["entries"].items()
    return {name: entry["knight"]["guides"]["heart"] for name, entry in entries if entry.get("knight")}


def hints(played, code):
    return [hint for hint in played.export["hints"] if hint["code"] == code]


@pytest.mark.parametrize(
    "text",
    [
        "Ada plays Sir Vega, and Ben is playing a sad fellow called Rigel.",
        "Sir Vega is played by Ada. Ben's knight is Rigel.",
        "Ada and Ben played Sir Vega and Rigel.",
        "We made characters. Ada invented Sir Vega; Ben settled on Rigel.",
        "- ada = sir vega\n- ben = rigel",
        "- Sir Vega (Ada)\n- Ben (Rigel)",
        "I (Ada) play Sir Vega. Ben plays Rigel.",
        "Players: Ada (Sir Vega), Ben (Rigel)",
        "| Knight | Player |\n|-|-|\n| Sir Vega | Ada |\n| Rigel | Ben |",
        "| | Sir Vega | Rigel |\n|-|-|-|\n| Heart | Ada | Ben |\n| Ice | 1 | 2 |",
        "Heart (Ada): Sir Vega\nIce 1, Light 2\n\nHeart (Ben): Rigel\nIce 1, Light 1",
    ],
)
def test_who_plays_whom(text):
    assert hearts(told(text)) == {"Sir Vega": "Ada", "Rigel": "Ben"}


@pytest.mark.parametrize(
    "text",
    [
        "Sir Orm barred the way, and Vega struck Sir Orm down.",
        "As Mistaken, Ben played Sir Orm.",
        "Ben wants to play Sir Orm one day.",
        "Did Ben play Sir Orm?",
        "||Ben plays Sir Orm.||",
        "%% Ben plays Sir Orm. %%",
        "- wife: Maia\n- brother: Alcor",
        "Ada also played a tune.",
    ],
)
def test_a_titled_stranger_is_no_players_knight(text):
    assert hearts(told(f"Ada plays Sir Vega. Ben plays Rigel.\n\nThey rode north.\n\n{text}")).keys() == {
        "Sir Vega",
        "Rigel",
    }


def test_a_players_second_part_is_no_knight():
    played = told("Ada plays Sir Vega. Ben plays Rigel.\n\nAt the gate Ben played Sir Wasat.")
    assert list(hearts(played)) == ["Sir Vega", "Rigel"]


def test_a_knight_who_is_only_possible_is_a_hint_with_its_answer():
    words = "Two knights swore that winter, Vega and Rigel."
    found = [
        (hint.names, hint.quote, hint.answer) for hint in campaign_of(f"Game: Polaris\n\n{words}").hints if hint.answer
    ]
    assert (("Rigel",), words, "## Knight: Rigel") in found


def test_a_session_with_no_knight_is_a_hint():
    story = "We rode north until the horses gave out, and then we walked. " * 4
    assert len(hints(told(story), "no-figures")) == 1
    assert hints(told(f"Ada plays Sir Vega. {story}"), "no-figures") == []


def test_a_loose_sheet():
    played = told(
        "Sir Vega (Ada)\n  Ice 2 / Light 1 / Zeal 3\n  Office - falconer\n  Mistaken (Ben):\n    Envy\n"
        "    Orm, the King of Salt\n  Moon - his daughter Pia, a bad conscience\n\nVega rode out."
    )
    knight = played.knight("Sir Vega")
    assert played.values("Sir Vega") == (2, 1, 3, 0)
    assert (knight["cosmos"]["mistaken"], knight["cosmos"]["moon"]) == (["Envy", "Orm"], ["Pia"])
    assert (knight["guides"]["mistaken"], knight["themes"]["offices"][-1]) == ("Ben", "falconer")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Vega is down to Zeal 3, and the others are still on 4.", (1, 1, 3, 0)),
        ("By midnight Ada was at Ice 3 and Weariness 1.", (3, 1, 0, 1)),
        ("Rigel is at Zeal 2, and Vega's Zeal dropped to 3.", (1, 1, 3, 0)),
        ("Vega lost 1 Zeal.", (1, 1, 4, 0)),
        ("If Vega goes to Zeal 1 we stop.", (1, 1, 4, 0)),
        ("Vega walked out over the ice 3 miles from home to see the light.", (1, 1, 4, 0)),
    ],
)
def test_values_in_a_sentence(text, values):
    assert told(f"Ada plays Vega. Ben plays Rigel.\n\nThey rode.\n\n{text}").values("Vega") == values


def test_a_cosmos_in_a_sentence():
    played = told("Ada plays Sir Vega. In her New Moon are her twin Heze and Ull, and her Mistaken holds Envy.")
    cosmos = played.knight("Sir Vega")["cosmos"]
    assert (cosmos["new_moon"], cosmos["mistaken"]) == (["Heze", "Ull"], ["Envy"])


def test_a_line_of_values_counts_in_a_scene_and_a_step_warns():
    assert play("Zeal: 3").values() == (1, 1, 3, 0)
    assert (play("Zeal: -1").values(), play("Zeal: -1").codes) == ((1, 1, 4, 0), ["number-unclear"])


def test_a_card_beats_prose():
    assert play("Ben plays Mira. Mira's Zeal is 2.\n\nExperience: 6").knight()["guides"]["heart"] == "Ada"


def test_no_jumble_of_a_write_ups_words_crashes():
    pieces = [
        *"Ada plays Sir Vega I me my Rigel Heart Mistaken Moon Ice Zeal 3 said knight her the and".split(),  # noqa: SIM905
        *("but only if", "And so it was.", "You ask far too much", "that was how it happened", "'s", "**", "||"),
        *("\n", "\n\n", "\n- ", "\n## ", "\n| a | b |\n|-|-|\n| ", "|", ":", "(", ")", '"', ",", ".", "-", "="),
    ]
    dice = random.Random(19)
    for _ in range(60):
        assert told(" ".join(dice.choices(pieces, k=80))).export["sessions"][0]["game"] == "polaris"


TURNS = """Mintaka walks the wall and meets the Lodger, who asks Mintaka for a bed. Senator Kochab orders Mintaka home.

Denebola is called to his aunt Mebsuta. The Lodger is there. Denebola draws, but only if Mebsuta goes blind.

Shaula gives evidence in Evenfall. Senator Kochab feeds Shaula her lines, and Sir Orm carries the book.

Mintaka opens her door to the Lodger, and Kochab has Mintaka watched.

Denebola goes to Kochab, who offers Denebola a post far from Evenfall.

Shaula lights the lamps of Evenfall, and the Lodger thanks Shaula.
"""


@pytest.mark.parametrize("text", [TURNS, TURNS.replace("Shaula", "shaula")])
def test_those_who_have_the_scenes_in_turn_are_the_knights(text):
    played = told(text)
    assert hearts(played).keys() == {"Mintaka", "Denebola", "Shaula"}
    assert [hint for hint in hints(played, "maybe-kind") if "Knight" in hint["message"]] == []


def test_a_table_that_is_full_takes_no_more_knights():
    assert hearts(told(f"There were two of us. Ada plays Mintaka. Ben plays Denebola.\n\n{TURNS}")).keys() == {
        "Mintaka",
        "Denebola",
    }


def test_a_knight_whom_the_roster_misses_is_still_found():
    played = told(f"There were three of us. Ada plays Mintaka. Ben plays Denebola.\n\n{TURNS}")
    assert hearts(played) == {"Mintaka": "Ada", "Denebola": "Ben", "Shaula": None}


def test_someone_prominent_beside_a_whole_roster_is_a_hint():
    played = told(f"Ada plays Mintaka. Ben plays Denebola. Cleo plays Vega.\n\n{TURNS}")
    assert "Shaula" not in hearts(played)
    assert ["Shaula"] in [hint["names"] for hint in hints(played, "maybe-kind") if "Knight" in hint["message"]]


def test_a_knight_who_is_said_to_be_played_may_have_a_rank():
    assert hearts(told("Ada plays Captain Vega.")) == {"Captain Vega": "Ada"}


def test_a_card_for_one_knight_takes_no_other_away():
    assert hearts(told(f"{TURNS}\n## Knight: Shaula\nHeart: Ada\n")).keys() == {"Mintaka", "Denebola", "Shaula"}


def test_a_part_that_a_player_takes_in_a_later_scene_is_not_her_knight():
    scenes = "Vega rode out, and Rigel stayed behind to mind the gate.\n\n" * 6
    text = f"- me (Ada) - Sir Vega\n- Ben - Sir Rigel\n\n{scenes}Rigel told the widow. I was playing Bunda. Bunda wept."
    assert hearts(told(text)) == {"Sir Vega": "Ada", "Sir Rigel": "Ben"}
