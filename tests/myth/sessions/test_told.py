"""Write-ups with no header: which are sessions, and of what game."""

import pytest

from tests.support import campaign_of

TALE = (
    "We went down to the ferry at dusk, and Harl told us that the river was shut. Then we met his daughter, who said "
    "that there was another way. Later we found the ford, and crossed it with the mule complaining all the while."
)
NOTE = (
    "Eelgate is a town on the river. Its first mayor came from the hills, and then went mad. Later the people found "
    "eels under the church, and said that it was a blessing, which the bishop has never been willing to confirm."
)


def sessions(files, **settings):
    logs = campaign_of(files, **settings).logs.values()
    return {log.document.path: log.header.game for log in logs if log.is_session}


def test_a_story_is_a_session_when_nothing_else_is():
    assert list(sessions({"the ferry.md": TALE, "Eelgate.md": NOTE, "Harl.md": "A ferryman."})) == ["the ferry.md"]


def test_a_story_beside_sessions_is_a_note():
    assert list(sessions({"the ferry.md": TALE, "Session 1.md": "We met."})) == ["Session 1.md"]


def test_notes_alone_stay_notes():
    assert sessions({"Eelgate.md": NOTE, "Harl.md": "A ferryman of [[Eelgate]]."}) == {}


def test_roman_numerals_count():
    names = ["IV - Frost.md", "V - Thaw.md", "IX - Flood.md"]
    assert list(sessions(dict.fromkeys(names, TALE))) == names


@pytest.mark.parametrize(
    ("name", "text", "game"),
    [
        ("a", f"[AP] Polaris, at last\n\n{TALE}", "polaris"),
        ("a", f"On Friday we played a bit of Polaris. {TALE}", "polaris"),
        ("polaris_friday", f"Zeal and weariness, but only if you like. {TALE}", "polaris"),
        ("a", f"{TALE}\n\nBut only if he drowns. You ask far too much! And that was how it happened.", "polaris"),
        ("a", f"Dear Jo,\n\nWe had a thing called Celestial Stories. {TALE}", "celestial-stories"),
        ("a", f"More of the star-god game tonight. {TALE}", "star-god"),
        ("a", f"Here is Sunday's Polaris. {TALE}", "polaris"),
        ("a", f"# Polaris debrief\n\n{TALE}", "polaris"),
        ("a", f"Polaris hung low that night. {TALE}", None),
        ("a", f"# The road to Polaris\n\n{TALE}", None),
        ("a", f"We steered by Polaris under a full moon. {TALE}", None),
        ("a", f"{TALE} He was mistaken, and his heart was full of zeal under the new moon.", None),
    ],
)
def test_a_game_is_named_or_given_away(name, text, game):
    assert sessions({f"{name}.md": text}) == {f"{name}.md": game}


def test_a_game_that_was_stated_outlasts_a_few_phrases():
    phrases = "But only if he drowns. You ask far too much! And that was how it happened."
    files = {"Session 1.md": "Game: Ironsworn", "Session 2.md": phrases}
    assert set(sessions(files).values()) == {"Ironsworn"}


def test_the_setting_gives_the_game_until_a_session_names_another():
    files = {"Session 1.md": TALE, "Session 2.md": "# Told by Starlight\nWe drew."}
    assert list(sessions(files, game="Polaris").values()) == ["polaris", "told-by-starlight"]


def test_a_file_that_continues_a_storys_numbers_is_a_session():
    assert list(sessions({"fen1.md": TALE, "fen2.md": "- rain", "Harl.md": "A ferryman."})) == ["fen1.md", "fen2.md"]


def test_a_list_of_players_ends_with_its_sentence():
    log = campaign_of("Players: Ada, Dr. Ben, Sue. Three rounds, as usual.").logs["session 1.md"]
    assert [player.name for player in log.header.table.players] == ["Ada", "Dr. Ben", "Sue"]


def test_a_file_that_was_never_given_a_name_may_be_the_story():
    assert sessions({"Untitled 4.md": f"# Polaris one-shot\n\n{TALE}"}) == {"Untitled 4.md": "polaris"}


def test_files_that_are_named_alike_are_all_sessions_in_the_order_of_their_names():
    names = ["1-feb-3.md", "2-feb-17.md", "3-mar-2.md"]
    assert list(sessions(dict.fromkeys(names, "Rain."))) == names


def test_the_first_few_sessions_may_give_the_game_away_together():
    phrases = ["But only if he drowns.", "It shall not come to pass.", "You ask far too much."]
    files = {f"Session {number}.md": f"{TALE} {phrase}" for number, phrase in enumerate(phrases, 1)}
    assert set(sessions(files).values()) == {"polaris"}
    assert set(sessions({**files, "Session 2.md": TALE}).values()) == {None}


def test_a_game_that_is_named_later_is_the_earlier_sessions_only_if_the_order_is_a_guess():
    played = f"We played Celestial Stories. {TALE}"
    assert set(sessions({"coming back.md": TALE, "going out.md": played}).values()) == {"celestial-stories"}
    assert list(sessions({"Session 1.md": TALE, "Session 2.md": played}).values()) == [None, "celestial-stories"]


def test_a_story_that_is_called_a_draft_is_a_session_only_where_none_else_is():
    draft = {"forum post draft.md": f"We played Celestial Stories. {TALE}"}
    assert list(sessions(draft)) == ["forum post draft.md"]
    assert list(sessions({**draft, "Session 1.md": "We met."})) == ["Session 1.md"]
