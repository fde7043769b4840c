"""Icons and constellations from ordinary prose, and the skies that they are in."""

import re
from random import Random

import pytest

from tests.support import campaign_of, export, pages_of, text_of

STARLIGHT, CELESTIAL = "Game: Told by Starlight\n\n", "Game: Celestial Stories\n\n"
EVENING = (
    STARLIGHT
    + """Ada made Oru, the Trickster, whose constellation is the Flute. Ben's Icon is Vael Longhand (Oracle).

Ada drew the 6 of Clubs, Ben named it the Broken Oar, and Cleo told it. Oru beat back the sea until her oar snapped.
Ben asked if Vael helped. He did not.

## Snacks

Ben brought cake.

## Turn 2

Ben drew the jack of hearts and added to the Broken Oar. Cleo called it the Splint. Vael bound it with his hair.
"""
)


def of_kind(text, kind):
    return [name for name, entry in export(text)["entries"].items() if kind in entry["kinds"]]


def test_an_evening_in_prose_gives_icons_turns_and_tales():
    exported = export(EVENING)
    entries = exported["entries"]
    assert entries["Oru"]["icon"] == {"archetype": "Trickster", "constellations": ["The Flute", "The Broken Oar"]}
    assert entries["Vael Longhand"]["icon"] == {"archetype": "Oracle", "constellations": ["The Splint"]}
    assert [campaign_of(EVENING).entries[name].player for name in ("Oru", "Vael Longhand")] == ["Ada", "Ben"]
    oar, splint = entries["The Broken Oar"]["constellation"], entries["The Splint"]["constellation"]
    assert oar["turns"] == [{"card": "6C", "gazer": "Ada", "first_listener": "Ben", "teller": "Cleo"}]
    assert (len(oar["figure"]["stars"]), splint["extends"], splint["figure"]["colour"]) == (6, "The Broken Oar", "gold")
    assert (exported["problems"], {"Snacks", "Clubs"} & entries.keys()) == ([], set())


def test_the_tale_is_the_myth_and_the_session_stays_as_it_was_typed():
    tale = campaign_of(EVENING).constellations["The Broken Oar"].tale
    assert [part.words for part in tale] == ["Oru beat back the sea until her oar snapped."]
    session = text_of(pages_of(EVENING)["session 1/index.html"])
    assert "Ada drew the 6 of Clubs, Ben named it the Broken Oar" in session
    assert "Gazer" not in session


@pytest.mark.parametrize(
    "text",
    [
        "## The Kite (4 of Spades)\nIt got away.",
        "## The Kite\nCard: 4 of Spades\n\nIt got away.",
        "**The Kite** (4♠, told by Ben). It got away.",
        "- 4S - the Kite\n  - It got away.",
        "| Card | Name | Tale |\n| - | - | - |\n| 4♠ | The Kite | It got away one day. |",
        "Ada turned up the four of spades. Ben said it had to be the Kite. It got away.",
        "[20:10] ada: drew 4♠\n[20:11] ben: calling it the kite\n[20:12] ada: It got away.",
    ],
)
def test_a_constellation_is_found_in_any_form_with_its_card(text):
    [(name, kite)] = campaign_of(STARLIGHT + text).constellations.items()
    assert (name, len(kite.figure.stars), kite.opening[:11]) == ("The Kite", 4, "It got away")


@pytest.mark.parametrize(
    "text",
    [
        "Ada wants a constellation called the Kite.",
        "Ben asked, is it the Kite?",
        "Ada drew the 4 of Spades and named it ||the Kite||.",
        "Ada drew the 4 of Spades. %%She named it the Kite.%%",
        "Oru went to the Salt Marsh and met the Hill Folk.",
    ],
)
def test_a_wish_a_question_a_secret_or_a_place_is_no_constellation(text):
    assert of_kind(STARLIGHT + text, "constellation") == []


@pytest.mark.parametrize(
    ("text", "icons"),
    [
        ("- Oru / trickster / Ada\n- Vael / oracle / Ben", ["Oru", "Vael"]),
        ("Our Icons were Oru, Vael and Little Tam.", ["Oru", "Vael", "Little Tam"]),
        ("## Icons\n### Oru\n*The Fool*, made by Ada", ["Oru"]),
        ("Oru was a fool to trust her lover Vael.", []),
        ("We did not make Oru an Icon. Vael might become an Icon next time.", []),
    ],
)
def test_who_is_an_icon(text, icons):
    assert of_kind(STARLIGHT + text, "icon") == icons


def test_boards_are_laid_by_their_players_beside_each_other():
    text = "Ada laid the Teapot. A giant brews the rain in it. Ben placed the Ladder above the Teapot. It is too short."
    campaign = campaign_of(CELESTIAL + text)
    teapot, ladder = campaign.constellations.values()
    assert (teapot.opening, ladder.opening) == ("A giant brews the rain in it.", "It is too short.")
    assert ladder.figure.bounds.bottom < teapot.figure.bounds.top
    assert [campaign.entries[name].player for name in campaign.constellations] == ["Ada", "Ben"]


def test_one_who_acts_in_two_tales_is_a_hint_with_its_answer():
    tales = "## The Net (3H)\nThen Tam wove it for Oru.\n\n## The Crab (4H)\nThen Tam was pinched."
    [hint] = [
        hint for hint in campaign_of(f"{STARLIGHT}Oru is the Fool.\n\n{tales}").hints if hint.code == "maybe-kind"
    ]
    assert (hint.names, hint.answer) == (("Tam",), "## Icon: Tam")
    assert "Tam" in hint.quote


def test_a_session_with_no_figure_gets_a_hint():
    hints = campaign_of(STARLIGHT + "We met. We ate. We talked. We drew. We went home.").hints
    assert "no-figures" in [hint.code for hint in hints]


def test_an_icon_belongs_to_a_typed_card_whose_tale_she_is_in_unless_it_lists_its_icons():
    cards = "## Icon: Oru\n## Icon: Tam\n## Constellation: A\nOru slept. ||Tam too.||\n"
    cards += "## Constellation: B\nIcons: Tam\n\nOru watched."
    assert [each.icons for each in campaign_of(STARLIGHT + cards).constellations.values()] == [("Oru",), ("Tam",)]


def test_a_number_of_stars_in_brackets_counts():
    cards = "## Icon: Halla\nConstellation: The Lamp (four stars)\n\n## Constellation: The Fox (7 stars)"
    assert [len(each.figure.stars) for each in campaign_of(STARLIGHT + cards).constellations.values()] == [4, 7]


def test_an_icons_page_tells_her_tales_in_the_order_of_telling():
    cards = (
        "## Icon: Oru\nConstellation: B\n## Constellation: A\nOru rose.\n\nShe ate.\n## Constellation: B\nOru slept."
    )
    page = text_of(pages_of(STARLIGHT + cards)["wiki/oru/index.html"])
    assert "In the stars A Oru rose. She ate. B Oru slept." in page


def test_only_a_night_that_was_written_down_is_replayed():
    pages = pages_of(CELESTIAL + "## Constellation: A\n## Constellation: B\nMoves: 2 E, 3 S")
    assert ["Replay the night" in pages[f"wiki/{name}/index.html"] for name in "ab"] == [False, True]


@pytest.mark.parametrize("seed", range(30))
def test_shuffled_words_never_crash_or_warn(seed):
    dice, words = Random(seed), [*EVENING.split(" "), "\n\n## ", "\n- ", "**", '"', "|", "<b>", "0 stars", "A's", "É"]
    text = dice.choice([STARLIGHT, CELESTIAL]) + " ".join(dice.choices(words[5:], k=150))
    assert [each for each in campaign_of(text).problems if each.code in ("card-rule", "star-count")] == []


def test_a_typed_icon_is_known_in_prose_by_a_short_name():
    text = "## Icon: Izzard the Late\n\n## Later\n\nAda drew the 5H, and named it the Chair. Izzard, our Hero, sat."
    assert of_kind(STARLIGHT + text, "icon") == ["Izzard the Late"]
    assert campaign_of(STARLIGHT + text).constellations["The Chair"].icons == ("Izzard the Late",)


def test_two_figures_that_differ_only_in_brackets_stay_two():
    cards = [f"## Constellation: {name}\n" for name in ("Hound (greater)", "Hound (lesser)", "Ox (2H)", "Ox (2S)")]
    assert list(campaign_of(STARLIGHT + "".join(cards)).constellations) == ["Hound (greater)", "Hound (lesser)", "Ox"]


def test_a_new_sky_has_its_own_figures_icons_and_posters():
    fox = "## Icon: Oru\n## Constellation: The Fox ({} of Clubs)\nOru chased it.\n"
    logs = {"session 1.md": STARLIGHT + fox.format(7), "session 2.md": f"Sky: Autumn\n\n{fox.format(4)}"}
    logs["session 3.md"] = "## Constellation: The Tail (JH)\nExtends: The Fox\n"
    campaign = campaign_of(logs)
    first, second, tail = campaign.constellations.values()
    assert [(each.sky, len(each.figure.stars)) for each in (first, second)] == [("", 7), ("Autumn", 4)]
    assert (tail.sky, bool({*tail.figure.points} & {*second.figure.points})) == ("Autumn", True)
    assert (first.icons != second.icons, campaign.problems) == (True, [])
    assert re.findall(r"poster-([\w-]+)-ink", pages_of(logs)["sky/index.html"]) == ["chart-2", "chart"]
