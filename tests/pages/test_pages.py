import json
import re
from xml.etree import ElementTree

import pytest

from tests.links import broken_addresses
from tests.support import pages_of, site_of, text_of

CAMPAIGN = {
    "index.md": "Welcome.\n\n## Rules\nNo phones.",
    "session 1.md": """
        # The Gate
        Date: 2026-01-10, at Dev's
        Players: Ada, Ben
        ## Person: Sadr
        Home: [[Tallstar]]

        He keeps the gate.
        ## At dawn
        It snowed all night on the wall. Then Sadr saw [[Oru]] on the
        ice. Nobody else did.
        Ada: Halt!
        Relationship: Sadr fears Oru
        Next time: we find the key
    """,
    "session 2.md": "# The Key\nOru took it from Sadr, and ran.\nDies: Sadr\n"
    "Relationship: Sadr no longer fears Oru\nNext time: the tower",
}


def test_an_excerpt_is_its_sentence_and_links_to_its_line():
    pages = pages_of(CAMPAIGN | {"wiki/oru.md": "# Oru\nA skater."})
    link = '<a class="excerpt" href="../../session%201/#at-dawn--sadr">'
    link += "Then Sadr saw <b>Oru</b> on the ice. Nobody else did.</a>"
    assert link in pages["wiki/oru/index.html"]
    assert '<span id="at-dawn--sadr">It snowed' in pages["session 1/index.html"]


def test_an_entry_has_its_facts_prose_and_ties_past_and_present():
    pages = pages_of(CAMPAIGN)
    text = text_of(pages["wiki/sadr/index.html"])
    for words in (
        "Person · Dead",
        "Home Tallstar",
        "Died The Key",
        "He keeps the gate.",
        "No longer fears Oru until The Key",
    ):
        assert words in text
    assert "Sadr Home: Tallstar" in text_of(pages["wiki/tallstar/index.html"])


def test_a_session_ends_with_what_changed():
    pages = pages_of(CAMPAIGN)
    assert "What changed Sadr dies Sadr no longer fears Oru Who appeared" in text_of(pages["session 2/index.html"])
    assert "at Dev’s" in text_of(pages["session 1/index.html"])


def test_the_home_page_catches_you_up():
    text = text_of(pages_of(CAMPAIGN)["index.html"])
    assert re.search("Welcome.*Previously.*The Key Oru took it.*Sadr dies.*the tower.*The cast.*No phones", text)
    assert "find the key" not in text


def test_the_myth_is_the_story_without_mechanics():
    text = text_of(pages_of(CAMPAIGN)["myth/index.html"])
    assert re.search("He keeps the gate.*Ada Halt!.*Oru took it", text)
    assert "fears" not in text


def test_a_long_myth_comes_in_volumes():
    pages = pages_of({f"session {number}.md": f"Night{number} " + "word " * 60_000 for number in (1, 2, 3)})
    assert ["Night3" in pages[address] for address in ("myth/index.html", "myth/2/index.html")] == [False, True]


def test_so_does_a_long_myth_that_is_kept_in_one_file():
    log = "".join(f"# Session {number}\nNight{number} {'word ' * 60_000}\n\n" for number in (1, 2, 3))
    pages = pages_of({"log.md": log})
    assert ["Night3" in pages[address] for address in ("myth/index.html", "myth/2/index.html")] == [False, True]


def test_loose_ends():
    text = text_of(pages_of(CAMPAIGN | {"session 3.md": "Rain.", "session 4.md": "Rain."})["loose-ends/index.html"])
    assert text == "Loose ends Gone the longest Oru 2 sessions since The Key Names with no story yet Oru Tallstar"


def test_a_hub_folds_all_but_its_latest_sessions():
    files = {f"session {number}.md": f"## A\nOru woke {number}.\n## B\nOru slept." for number in range(1, 61)}
    html = pages_of(files | {"Oru.md": ""})["Oru/index.html"]
    assert html.count('class="excerpt"') == 60
    assert re.findall(r"woke (\d+)", html.rpartition("</details>")[2]) == ["56", "57", "58", "59", "60"]


def test_each_kind_has_an_index():
    files = {
        "a.md": "---\ntype: deity\n---",
        "b.md": "---\ntype: npc\n---",
        "lore/c.md": "",
        "places/d.md": "",
        "session 1.md": "## Place: E\n[[F]]",
    }
    pages = pages_of(files)
    found = {
        address.split("/")[1]: re.findall(r'tile-name"[^>]*>(\w+)', html)
        for address, html in pages.items()
        if address.startswith("kinds/")
    }
    assert found == {"deities": ["a"], "npcs": ["b"], "lore": ["c"], "places": ["d", "E"], "only-mentioned": ["F"]}


def test_a_page_with_nothing_to_show_is_not_made():
    assert list(pages_of({})) == ["index.html"]
    assert [tab.title for tab in site_of("Only prose.").tabs] == ["Sessions", "The Myth"]


def test_the_web_is_no_hairball():
    everyone = " ".join(f"[[Name {number}]]" for number in range(20))
    site = site_of({f"session {number}.md": everyone for number in range(1, 9)})
    web = json.loads(site.files["assets/chronicle/web/names.json"])
    assert len(web["nodes"]) == 20
    assert 0 < sum(until is None for *_, until in web["company"]) <= 40  # of the 190 pairs that always meet
    assert len({(node["x"], node["y"]) for node in web["nodes"]}) == 20


def test_the_feed():
    assert "feed.xml" not in site_of(CAMPAIGN).files
    feed = ElementTree.fromstring(
        site_of(CAMPAIGN | {"session 3.md": "# A <&> B"}, url="https://example.org/myth/").files["feed.xml"]
    )
    assert [entry.findtext("{*}title") for entry in feed.findall("{*}entry")] == ["A <&> B", "The Key", "The Gate"]
    assert feed.find("{*}entry/{*}link").get("href") == "https://example.org/myth/session%203/"
    assert feed.findtext("{*}updated") == "2026-01-10T00:00:00Z"


def test_only_the_writer_sees_problems_and_at_their_lines():
    log = "Date: 03/04/2026\n\nFirst.\n\nRelationship: what?\n\nLast."
    assert "relationship-unclear" not in repr(pages_of(log))
    site = site_of(log, writer=True)
    pages = {page.address: page.html for page in site.pages}
    assert re.search(
        "date-ambiguous First.*what.*Line 5 Two names.*Last", text_of(pages["session 1/index.html"].replace("<p>", " "))
    )
    assert "Line 5" in pages["problems/index.html"]
    assert broken_addresses(pages, site.files) == []


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("Oru.md", "Players: Ada and Kept"),
        ("Oru.md", "Player: Ada (Kept it brief)"),
        ("Oru.md", "Aliases: The Thief (Kept quiet)"),
        ("Oru.md", "---\nrules: Kept\n---"),
        ("lore/index.md", "Rules:\n- Kept"),
        ("session 1.md", "Game: Polaris (Kept short)"),
        ("session 1.md", "Date: 2026-01-10 Kept"),
        ("session 1.md", "Published: 0.5 Kept"),
    ],
)
def test_a_header_or_field_that_says_more_than_the_head_is_shown_once(path, line):
    [page] = [page for page in site_of({path: line}).pages if page.source == path]
    assert text_of(page.html).count("Kept") == 1
