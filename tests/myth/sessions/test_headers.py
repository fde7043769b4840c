import sys
from urllib.parse import quote

import pytest

from tests.support import codes, export, site_of

ID = "2a2b3c4d5e6f708192a3b4c5d6e7f8c6"


def of_sessions(key, files, **settings):
    return [session[key] for session in export(files, **settings)["sessions"]]


@pytest.mark.parametrize(
    "header",
    [
        "Spieler: Ada\nDatum: Samstag, 1. März 2025",
        "Joueurs : Ada\nDate : 1er mars 2025",
        "Jugadores: Ada\nFecha: 1 de marzo de 2025",
        "Giocatori: Ada\nData: 1° marzo 2025",
        "---\nplayers: [Ada]\ndate: 2026-06-06\nsession_date: 2025-03-01\n---",
    ],
)
def test_a_header_in_other_words(header):
    [session] = export(header)["sessions"]
    assert (session["players"], session["date"]) == (["Ada"], "2025-03-01")


@pytest.mark.parametrize(("proof", "day"), [("30.12.2021", "2022-01-12"), ("12/30/2021", "2022-12-01")])
def test_one_date_settles_the_others(proof, day):
    exported = export({"session 1.md": f"Date: {proof}", "session 2 (12.01.2022).md": ""})
    assert (exported["sessions"][1]["date"], exported["problems"]) == (day, [])


def test_dates_that_disagree_settle_nothing():
    files = {"session 1.md": "Date: 30/12/2021", "session 2.md": "Date: 12/31/2021", "session 3.md": "Date: 1/2/2022"}
    assert codes(export(files)) == ["date-ambiguous"]


def test_the_language_settles_a_date():
    assert of_sessions("date", "Date: 03.04.2026", language="de") == ["2026-04-03"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Characters\nHarl.\n# Story\nWe met.", "Session 1"),
        ("# At the ford\nWe met.\n# At the gate\nWe left.", "Session 1"),
        ("> [!infobox]\n> # Harl\n\nWe met.", "Session 1"),
        ("# The Ford\nWe met.\n# Loot\nAn oar.", "The Ford"),
        ("# The Ford\nDate: 2026-01-10\n# At the gate\nWe left.", "The Ford"),
        ("## Session 1: The Ford\nWe met.", "Session 1: The Ford"),
        ('---\ntitle: "To [[Tallstar|the star]]"\n---', "To the star"),
    ],
)
def test_a_sessions_title(text, title):
    assert of_sessions("title", {"session_1.md": text}) == [title]


def test_a_heading_that_opens_every_session_is_no_title():
    files = {f"Session {number}.md": "# Who came\nAll." for number in (1, 2, 3)}
    assert of_sessions("title", files) == ["Session 1", "Session 2", "Session 3"]


@pytest.mark.parametrize(
    ("path", "text", "name"),
    [
        ("mires-end.md", "# Mire's End\nA town.", "Mire's End"),
        ("harl.md", "# Harl Dunmore\nA ferryman.", "Harl Dunmore"),
        ("Harl.md", "# Early life\nA ferryman.", "Harl"),
        (f"Mira {ID}.md", "A knight.", "Mira"),
        ("Zoe\u0308.md", "A scout.", "Zoë"),
        ("Bo Reed/Bo Reed.md", "A pilot.", "Bo Reed"),
        ("people/orla/index.md", "---\ntitle: Orla\n---\nA smith.", "Orla"),
    ],
)
def test_a_notes_name(path, text, name):
    assert list(export({path: text})["entries"]) == [name]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("NPCs/NPCs.md", "All whom we met."),
        ("Orte/Orte.md", "Wo wir waren."),
        ("Ships/Ships.md", "- [[session 1]]"),
        ("Tides/Tides.md", "---\ntags: [moc]\n---\nAll of them."),
        ("Reeds/Reeds.md", "Our second campaign."),
        ("Marsh/_index.md", "All of it."),
    ],
)
def test_a_folders_index_is_no_entry(path, text):
    assert export({path: text, "Reeds/session 1.md": "We met."})["entries"] == {}


@pytest.mark.parametrize(
    ("title", "before", "game"),
    [
        ("Told by Starlight one-shot", "Polaris", "told-by-starlight"),
        ("Polaris: The Dance", "Dread", "polaris"),
        ("Session 2 (Star God playtest)", "Dread", "star-god"),
        ("The road to Polaris", "Dread", "Dread"),
        ("Session 2: Polaris", "Dread", "Dread"),
        ("The Star God Wakes", "Dread", "Dread"),
    ],
)
def test_a_game_named_in_a_title(title, before, game):
    assert of_sessions("game", {"session 1.md": f"Game: {before}", "session 2.md": f"# {title}"})[1] == game


@pytest.mark.parametrize(
    ("path", "address", "other"),
    [
        (f"People {ID}/Mira {ID}.md", "People/Mira/", f"People {ID}/Mira {ID}/"),
        ("npcs/_index.md", "npcs/", "npcs/_index/"),
        ("_index.md", "", "_index/"),
        pytest.param(
            "Zoe\u0308.md", "Zoë/", "Zoe\u0308/", marks=pytest.mark.skipif(sys.platform == "darwin", reason="one file")
        ),
    ],
)
def test_a_files_other_address_leads_to_its_page(path, address, other):
    site = site_of({path: "Words."})
    assert f"{address}index.html" in [page.address for page in site.pages if page.source == path]
    assert f'url={"../" * other.count("/")}{quote(address)}"' in site.files[f"{other}index.html"]


def test_a_plain_name_keeps_its_address_from_a_tidied_one():
    entries = export({f"Mira {ID}.md": "One.", "Mira.md": "Two."})["entries"]
    assert {entry["url"] for entry in entries.values()} == {"Mira/", "Mira-2/"}
    assert entries["Mira"]["url"] == "Mira/"
