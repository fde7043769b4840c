"""One being has one page, under its usual spelling, and stating something never makes that page poorer."""

import pytest

from tests.support import campaign_of, export, site_of

HARL = "We met Harl Dunmore, the old ferryman. Harl said no, so we paid Harl Dunmore, and Harl Dunmore said yes."


def titles(files):
    return sorted(entry.title for entry in campaign_of(files).entries.values())


def appearances(files):
    return {entry.title: len(entry.appears) for entry in campaign_of(files).entries.values()}


@pytest.mark.parametrize(
    "statement",
    [
        "Dies: Harl Dunmor",
        "Dies: Harl",
        "Dies: Harl Dunmore",
        "So much for [[Harl]].",
        "So much for [[Harl Dunmor]].",
        "So much for [[harl-dunmore]].",
        "Relationship: Harl hates Harl",
        "## Person: Harl Dunmore",
    ],
)
def test_a_statement_keeps_the_title_the_kind_and_the_appearances(statement):
    files = {"session 1.md": HARL, "session 2.md": "Then Harl left.", "session 3.md": statement}
    [entry] = campaign_of(files).entries.values()
    assert (entry.title, entry.kinds, len(entry.appears)) == ("Harl Dunmore", ["person"], 3)


def test_a_loose_note_keeps_the_kind_and_one_in_a_folder_has_the_folders():
    assert export({"session 1.md": HARL, "Harl Dunmore.md": "Owes us."})["entries"]["Harl Dunmore"]["kinds"] == [
        "person"
    ]
    assert (
        export({"session 1.md": HARL, "Debtors/Harl Dunmore.md": "Owes us."})["entries"]["Harl Dunmore"]["kinds"] == []
    )


def test_a_mistyped_link_is_read_as_the_usual_spelling_and_its_address_leads_there():
    log = "We rode to Eelgate, slept in Eelgate and left Eelgate.\n\nBack to [[Eelgat]] tomorrow."
    found = export(log)
    [hint] = campaign_of(log).hints
    assert list(found["entries"]) == ["Eelgate"]
    assert hint.message.startswith("“Eelgat” is read as Eelgate.")
    assert (hint.at.line, hint.names, hint.quote) == (3, ("Eelgat", "Eelgate"), "Back to Eelgat tomorrow.")
    assert "wiki/eelgate/" in site_of(log).files["wiki/eelgat/index.html"]


@pytest.mark.parametrize(
    ("log", "names"),
    [
        ("Then Beezer fell, so we tried Revivify Beezer, and Beezer woke and thanked us.", ["Beezer"]),
        ("Then Aryn shrank, and Rat Aryn ran off. We waited for Aryn.", ["Aryn"]),
        ("We chose plan Y. Eelgate is far, but we rode to Eelgate and slept in Eelgate.", ["Eelgate"]),
        ("We met Ferryman Harl, and Harl rowed us over.", ["Harl"]),
        ("We joined the Heron Clan. The Heron are proud, and the Heron Clan never forgets.", ["Heron Clan"]),
        ("We joined the Thieves' Guild, and left the Thieves' Guild.", ["Thieves' Guild"]),
        ("We asked Marcus, and took Marcus' Sword.", ["Marcus"]),
        ("We slept in Worm's Den, left Worm's Den, and came back to Worm Den.", ["Worm's Den"]),
        ("We met [[kleb-fumpton|Kleb]].\n\nAt dawn Kleb said no. Then Kleb left.", ["Kleb Fumpton"]),
    ],
)
def test_the_title_is_the_usual_spelling(log, names):
    assert titles(log) == names


@pytest.mark.parametrize(
    ("notes", "log", "expected"),
    [
        (["Exa - Pierre"], "Then Exa said no, and we left Exa there.", {"Exa - Pierre": 1}),
        (["NPC - Harl"], "Then Harl said no, and we left Harl there.", {"NPC - Harl": 1}),
        (["Kuni Yoshiuki"], "We asked Yoshiyuki, and Yoshiyuki said no.", {"Kuni Yoshiuki": 1}),
        (["Tavi"], "We asked Tavie, and Tavie said no.", {"Tavi": 1}),
        (["Heron Clan"], "We asked the Heron, and the Heron are proud.", {"Heron Clan": 1}),
        (["Heron"], "We asked the Heron Clan, and left the Heron Clan.", {"Heron": 1}),
        (
            ["Oru (Ada's character)", "Oru art prompts"],
            "Then Oru said no.",
            {"Oru (Ada's character)": 1, "Oru art prompts": 0},
        ),
        (
            ["PCs/Oru (Ada's character)", "PCs/Oru Art Prompts"],
            "Then Oru said no.",
            {"Oru (Ada's character)": 1, "Oru Art Prompts": 0},
        ),
        (
            ["Eelgate - Docks", "Eelgate - Market"],
            "We rode to Eelgate and slept in Eelgate.",
            {"Eelgate": 1, "Eelgate - Docks": 0, "Eelgate - Market": 0},
        ),
    ],
)
def test_a_note_takes_the_name_in_its_title(notes, log, expected):
    assert appearances({**{f"{note}.md": "Words." for note in notes}, "session 1.md": log}) == expected


def test_a_calling_before_a_name_makes_no_second_page():
    log = """
        ## Person: Jörg Großmann

        ## Am Fluss
        Dort wartet der alte Fährmann Jörg Großmann auf uns, und wir sind froh.
        Am Abend geht der alte Fährmann Jörg Großmann nach Hause, aber wir sind nicht müde."""
    assert titles(log) == ["Jörg Großmann"]


@pytest.mark.parametrize(
    ("front", "title"),
    [("name: Wren Tallow", "Wren Tallow"), ("name: Wren Tallow\ntitle: Wren", "Wren"), ('name: "{{title}}"', "wren")],
)
def test_the_property_name_titles_a_note(front, title):
    assert titles({"wren.md": f"---\n{front}\n---\nA rower.", "session 1.md": "[[wren]] rowed."}) == [title]


@pytest.mark.parametrize("card", ["", "## Person: Vindemiatrix"])
def test_a_nickname_that_the_prose_gives_is_the_same_person(card):
    log = "We asked Vindemiatrix, whom the barracks called Vin. Then Vin said no, and we left Vindemiatrix there."
    assert titles({"session 1.md": log, "session 2.md": card}) == ["Vindemiatrix"]


def test_the_address_of_a_name_with_a_stray_word_leads_to_its_entry():
    assert "wiki/harl/" in site_of("We met Ferryman Harl, and Harl rowed.").files["wiki/ferryman-harl/index.html"]
