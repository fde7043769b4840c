import pytest

from tests.games.star_god.party import Played, log, play


def test_a_chosen_starts_with_no_favor_and_serves_the_only_god():
    assert play()["Oro"] == {
        "star_god": "The Ember",
        "rank": 2,
        "favor": 0,
        "frames": 0,
        "hp": 30,
        "state": "well",
        "quest": None,
        "completed": [],
    }


def test_of_two_gods_none_is_guessed():
    assert play("## Star god: The Tide")["Oro"]["star_god"] is None


def test_a_later_card_replaces_what_it_restates():
    later = "## Chosen: Kess\nHP: 25\nFrames: 12 in a sock\nStar god: The Tide\n\nDamage (Kess): 1\nHeal (Kess): 9"
    kess = Played({"session 1.md": log("Damage (Kess): 22"), "session 2.md": later})["Kess"]
    assert (kess["hp"], kess["state"], kess["frames"], kess["rank"], kess["star_god"]) == (
        25,
        "well",
        12,
        4,
        "The Tide",
    )


def test_a_card_may_say_the_present_and_the_most():
    assert [play("## Chosen: Kess", "HP: 12/22", heal)["Kess"]["hp"] for heal in ("", "Heal (Kess): 50")] == [12, 22]


def test_notes_may_be_the_cards():
    played = Played(
        {
            "Kess.md": '---\ntype: chosen\nstar_god: "[[Ember]]"\nrank: 4\nhp: 20\nquest: Go\n---\nShe rides.',
            "Ember.md": "---\ntype: star god\ntenets:\n  - Burn, and be glad\n---",
            "session 1.md": "Game: star-god\n\nDamage (Kess): 3\n\n## End of session",
        }
    )
    assert [played["Kess"][name] for name in ("star_god", "hp", "favor", "quest")] == ["Ember", 17, 1, "Go"]
    assert played.entries["Ember"]["star_god"] == {"aspects": [], "tenets": ["Burn, and be glad"]}


def test_an_event_under_anothers_card_is_about_its_tag():
    played = play("Favor (Kess): +2", "Frames: 7", "Quest (main): Sleep")
    assert [(played[name]["favor"], played[name]["frames"]) for name in ("Kess", "Oro")] == [(2, 0), (0, 7)]
    assert (played["Oro"]["quest"], len(played.entries)) == ("Sleep", 3)


def test_the_games_labels_are_facts_on_other_cards():
    facts = play("## Person: Vael", "Rank: Captain", "Position: Harbour master").entries["Vael"]["facts"]
    assert facts == {"Rank": "Captain", "Position": "Harbour master"}


def test_the_end_of_a_session_gives_favor_to_the_living_of_rank_four():
    played = play(
        *("## Chosen: Vael\nRank: 5\nHP: 1", "## Chosen: Sorn\nRank: 9", "## Chosen: Ila"),
        *("## The fall", "Damage (Vael): 5", "Dies: Sorn", "Rank (Oro): 3"),
        *("## End of session", "Danger: yes", "First to act: Ada", "Emotional moment: It", "Tenet mentioned: no"),
        "Rank (Oro): 4",
    )
    assert [played[name]["favor"] for name in ("Kess", "Oro", "Vael", "Sorn", "Ila")] == [1, 0, 1, 0, 0]
    assert (played["Oro"]["rank"], len(played.tenets)) == (4, 2)


def test_favor_comes_only_with_the_card_and_adds_up():
    files = {"session 1.md": log("## End of session"), "session 2.md": "Rain.", "session 3.md": "## End of Session:"}
    assert Played(files)["Kess"]["favor"] == 2


@pytest.mark.parametrize("label", ["Favor", "Favour", "Frames"])
@pytest.mark.parametrize(
    ("typed", "after"),
    [
        *[("+1", 41), ("+ 1", 41), ("-10", 30), ("−10", 30), ("–10 for 2 horses", 30), ("paid -10", 30)],
        *[("7", 7), ("7.", 7), ("0", 0), ("1,200", 1200), ("10+5", 15), ("+10-3", 47), ("she owes the miller", 40)],
    ],
)
def test_a_sign_changes_and_a_number_alone_sets(label, typed, after):
    played = play("## Market", f"{label} (Kess): 40", f"{label} (Ada): {typed}")
    assert played["Kess"][label.lower().replace("ou", "o")] == after


@pytest.mark.parametrize("typed", ["30 from the bodies", "gains 30", "30 frames", "30 (the well-digger's)"])
def test_words_with_no_sign_change_nothing(typed):
    assert play("## Market", f"Frames (Kess): {typed}", problems=["sign-missing"])["Kess"]["frames"] == 0


@pytest.mark.parametrize("typed", ["5", "+1", "4 → 5", "5, at last"])
def test_rank(typed):
    assert play("## Rest", f"Rank (Kess): {typed}")["Kess"]["rank"] == 5


@pytest.mark.parametrize(
    ("line", "quest", "completed"),
    [
        ("Quest (Kess): Free the valley", "Free the valley", False),
        ("Quest (Kess): Complete the rite", "Complete the rite", False),
        ("Quest (Kess): find her sister.", "Find her sister", False),
        ("Quest (Kess):", "Find her sister", False),
        ("Quest (Kess, completed): Free the valley", "Free the valley", True),
        ("Quest (Kess): Free the valley (completed)", "Free the valley", True),
        ("Quest (Kess): completed; Free the valley", "Free the valley", True),
        ("Quest (Kess, completed):", None, True),
        ("Quest (Kess): Completed!", None, True),
        ("Quest (Kess): completed, at last", None, True),
        ("Quest (Kess, completed): Find her sister", None, True),
    ],
)
def test_quests(line, quest, completed):
    kess = play("## Rest", line)["Kess"]
    assert (kess["quest"], kess["completed"]) == (quest, ["Find her sister"] * completed)


@pytest.mark.parametrize(
    "line",
    [
        "Tenet: Give, and forget (replaces: Leave no one in the dark)",
        "Tenet (the ember): Give, and forget (Replaces “leave no one in the dark.”).",
        "Tenet (Kess): Give, and forget (replaces: in the dark)",
        "Tenet (replaces: Leave no one in the drak): Give, and forget",
    ],
)
def test_a_tenet_takes_the_place_of_another(line):
    assert play("## Rest", line).tenets == ["Give, and forget", "Pay every debt"]


def test_a_tenet_is_added_once():
    assert play("## Rest", "Tenet: Give", "Tenet: give.").tenets[2:] == ["Give"]


def test_replacing_a_tenet_that_is_not_held_warns_and_adds():
    assert play("## Rest", "Tenet: Give (replaces: Take)", problems=["tenet-unknown"]).tenets[2:] == ["Give"]


def test_of_two_gods_a_tenet_must_name_one():
    played = play("## Star god: Tide", "## Rest", "Tenet (Tide): Ebb", "Tenet: Flow", problems=["name-missing"])
    assert (played.entries["Tide"]["star_god"]["tenets"], len(played.tenets)) == (["Ebb"], 2)


@pytest.mark.parametrize("typed", ["Favor: 0 (none until rank 4)", "Frames: 40, saving for Rank 2"])
def test_a_remark_on_a_sheet_sets_no_other_number(typed):
    assert play("## Chosen: Vael", "Rank: 1", typed)["Vael"]["rank"] == 1


@pytest.mark.parametrize("fields", [("Favor: 2", "Frames: 1,200", "Rank: 3"), ("Rank: 1", "HP: 12 of 20")])
def test_numbers_on_one_line_are_read_as_on_lines_of_their_own(fields):
    together, apart = (play("## Chosen: Vael", gap.join(fields), "## Camp", "Heal (Vael): 5") for gap in (", ", "\n"))
    assert together["Vael"] == apart["Vael"]
