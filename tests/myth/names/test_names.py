import re
from itertools import product

import pytest
from rapidfuzz.distance import OSA

from chronicle.log.spelling import Neighbours
from tests.support import codes, export, pages_of, site_of


def names(files):
    return list(export(files)["entries"])


def links(files, **settings):
    story = pages_of(files, **settings)["session 1/index.html"].partition("<footer")[0]
    return re.findall(r"data-card[^>]*>([^<]*)", story)


@pytest.mark.parametrize(
    ("log", "found"),
    [
        ("## Person: Zoë d'Arc\n[[ZOE\u0308  D’ARC]]\n## Person: Zoe d'Arc", ["Zoë d'Arc", "Zoe d'Arc"]),
        ("[[sadr]]\n## Person: Captain Sadr\n## Demon: Sadr", ["Captain Sadr"]),
        ("## Person: Sadr\n[[Lady Sadr]] [[Sir Sadr]]", ["Sadr"]),
        ("## Person: Orn\n## Person: King Orn\n## Person: Queen Orn", ["Orn", "King Orn", "Queen Orn"]),
        ("[[King Orn]] [[Queen Orn]]", ["King Orn", "Queen Orn"]),
        ("## Person: King of Winter\n## Thing: Winter", ["King of Winter", "Winter"]),
        ("## Person: The Stranger\n## Person: Kochab\nAliases: The Stranger", ["Kochab"]),
        ("Players: Ada (Mira)\n\nDies: Ada\n## Person: Mira (a knight)", ["Mira"]),
        ("Dies: nobody", []),
    ],
)
def test_one_name_one_entry(log, found):
    assert names(log) == found


def test_two_notes_stay_two():
    assert names({"Sadr.md": "", "Captain Sadr.md": "", "a/Inn.md": "", "b/Inn.md": ""}) == [
        "a/Inn",
        "b/Inn",
        "Captain Sadr",
        "Sadr",
    ]


def test_a_note_and_its_cards_are_one_entry():
    found = export(
        {
            "old-sadr.md": "---\ntitle: Old Sadr\ntype: NPC\nalias: Frost\n"
            "home: [[Tallstar]]\ncssclass: a\nage: 30\n---\nEyes: grey",
            "session 1.md": "## Person: old sadr\nAge: 31\nAllies:\n- Oru\n- Tam\n\nDies: frost (hanged)",
        }
    )["entries"]["Old Sadr"]
    expected = {
        "url": "old-sadr/",
        "kinds": ["npc", "person"],
        "aliases": ["Frost"],
        "facts": {"home": "Tallstar", "Age": "31", "Eyes": "grey", "Allies": "Oru; Tam"},
        "appears": ["session 1.md"],
        "dead": True,
    }
    assert {name: found[name] for name in expected} == expected


def test_a_players_name_means_their_living_character():
    files = {
        "session 1.md": "Players: Ada\n## Person: Mira (Ada)\nDies: Ada",
        "session 2.md": "## Person: Vega\nPlayer: Ada\nDies: Ada",
    }
    assert {name: entry["dead"] for name, entry in export(files)["entries"].items()} == {"Mira": True, "Vega": True}


def test_names_link_by_themselves_once_a_section_and_the_longest_first():
    files = dict.fromkeys(["Vael.md", "Vael Tower.md", "Captain Sadr.md", "Al.md", "織女星.md", "Hope.md"], "")
    files["session 1.md"] = (
        "Vael Tower, Vael's, Vael, Vaelish, hope, Al, `Hope`, *Sadr*, 看織女星了\n## Hope\nVael [Hope](http://a.b)"
    )
    assert links(files) == ["Vael Tower", "Vael", "Sadr", "織女星", "Vael"]
    assert links(files, autolink=False) == []


def test_a_name_that_should_not_link():
    files = {"Will.md": "Autolink: No", "session 1.md": "Will it hold? Ask [[Will]]."}
    assert links(files) == ["Will"]


def test_the_nearest_note_wins_and_a_tie_warns():
    files = {
        "N/Inn.md": "",
        "S/Inn.md": "",
        "N/x/session 1.md": "[[Inn]]",
        "session 2.md": "[[s\\/inn]]",
        "session 3.md": "[[Inn]]",
    }
    found = export(files)
    assert found["entries"]["S/Inn"]["appears"] == ["session 2.md"]
    assert [(problem["code"], problem["path"]) for problem in found["problems"]] == [("link-ambiguous", "session 3.md")]


@pytest.mark.parametrize(
    ("mention", "problems"), [("Kochba", ["unknown-name"]), ("Guard 2", []), ("Mirak", []), ("Kocher", [])]
)
def test_a_slip_in_a_name(mention, problems):
    assert codes(export(f"## Person: Senator Kochab\n## Person: Guard 1\n## Person: Mira\n[[{mention}]]")) == problems


def test_neighbours_are_all_the_words_that_are_one_slip_away():
    words = ["".join(letters) for length in range(1, 5) for letters in product("abc", repeat=length)]
    known = words[::7]
    neighbours = Neighbours(known)
    for word in words:
        expected = {other for other in known if OSA.distance(word, other) == 1}
        assert set(neighbours.of(word)) == expected


def test_addresses_are_safe_and_distinct_on_any_disk():
    files = dict.fromkeys(
        ["CON.md", "a/Oru.md", "A/oru.md", "Etc..md", "what?.md", "sky.md", "sitemap.xml.md", "a/index.md", "a.md"], ""
    )
    files["session 1.md"] = "".join(
        f"## Person: {name}\n" for name in ("C++", "C#", "???", "../x", "nul", "index", "Zoë", "Zoe")
    )
    files["session 1.md"] += "## Constellation: Lamp"
    site = site_of(files)
    addresses = [*(page.address for page in site.pages), *site.files, "sitemap.xml"]
    folders = {address[: slash.start()] for address in addresses for slash in re.finditer("/", address)}
    assert len({path.lower() for path in (*addresses, *folders)}) == len(addresses) + len(folders)
    parts = {part for address in addresses for part in address.split("/")}
    assert not [part for part in parts if re.search(r'(?i)^(con|nul)(\.|$)|[<>:"|?*]|[. ]$|^\.', part)]
    assert next(page for page in site.pages if page.address == "sky/index.html").source == "sky.md"


def test_old_addresses_lead_to_the_entry():
    site = site_of({"people/Captain Sadr.md": "Aliases: Old Frost"})
    for name in ("captain-sadr", "old-frost", "sadr"):
        assert 'url=../../people/Captain%20Sadr/"' in site.files[f"wiki/{name}/index.html"]
