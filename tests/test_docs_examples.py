"""The manual's examples give what it says that they give. `test_docs.py` checks that none has a problem."""

import re

import pytest

from tests.support import ROOT, campaign_of, codes, export, pages_of, run, text_of, write

MONTHS = ["Thaw", "Noon", "Dusk", "Night"]


def section(page, heading=""):
    """The text under one of a page's `##` headings, or above the first. The examples' own headings do not count."""
    text = (ROOT / ("README.md" if page == "README" else f"docs/{page}.md")).read_text("utf-8")
    sections, name = {"": ""}, ""
    for piece in re.split(r"(?ms)(^```.*?^```+$|^## [^\n]*)", text):
        if piece.startswith("## "):
            name = piece.removeprefix("## ")
        sections[name] = sections.get(name, "") + piece
    return sections[heading]


def examples(page, heading=""):
    return re.findall(r"(?s)```markdown\n(.*?)```", section(page, heading))


def rows(page, heading, table=0):
    """The cells of each row of one of a section's tables, without its head."""
    lines = re.findall(r"(?m)(?:^\|.*\n)+", section(page, heading))[table].splitlines()[2:]
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]


def typed(cell):
    return re.findall(r"`([^`]+)`", cell)


def ties(exported):
    return [(tie["from"], tie["type"], tie["to"]) for tie in exported["relationships"]]


def story(log):
    return text_of(pages_of(log)["session 1/index.html"])


def test_the_readme_gives_an_icon_and_her_constellation():
    entries = export(*examples("README"))["entries"]
    assert set(entries) == {"Oru", "The Ladle"}
    assert entries["Oru"]["icon"] == {"archetype": "Trickster", "constellations": ["The Ladle"]}
    assert len(entries["The Ladle"]["constellation"]["figure"]["stars"]) == 5


def test_plain_prose_gives_three_pages():
    assert set(export(*examples("start", "3. Write up your evening"))["entries"]) == {"Wren", "Eelgate", "Harl Dunmore"}


def test_the_starter_has_a_found_name_a_card_and_a_tie(tmp_path):
    assert run("new", tmp_path).returncode == 0
    exported = export((tmp_path / "content/sessions/session-1.md").read_text("utf-8"))
    found = {name: entry["found"] for name, entry in exported["entries"].items()}
    assert found == {"Wren": False, "Eelgate": True, "Harl Dunmore": False}
    assert ties(exported) == [("Wren", "granddaughter of", "Harl Dunmore")]
    assert exported["problems"] + exported["hints"] == []


def test_the_guides_first_session():
    exported = export(*examples("write"))
    assert set(exported["entries"]) == {"Wren", "Eelgate", "Harl Dunmore", "Marta"}
    assert ties(exported) == [("Marta", "sister of", "Harl Dunmore")]
    assert "the bell tower" in text_of(pages_of(*examples("write"))["index.html"])


def test_the_guides_events():
    exported = export(*examples("write", "Say what changed"))
    assert (exported["entries"]["Wren"]["facts"], exported["entries"]["Sadr"]["dead"]) == ({"Coin": "1"}, True)
    assert ties(exported) == [("Wren", "daughter of", "Harl")]


def test_the_guides_constellation():
    heron = export(*examples("write", "Put it in the sky"))["entries"]["The Heron"]
    assert len(heron["constellation"]["figure"]["stars"]) == 7


def test_facts_that_change():
    facts = export(*examples("format", "Facts that change"))["entries"]["Arlyn"]["facts"]
    assert facts == {"Coin": "2", "Stress": "4/9", "Inventory": "Lockpicks"}
    clock = export(*examples("format", "Clocks, vows and quests"))["entries"]["The Sashes' revenge"]
    assert clock["facts"] == {"Progress": "5/6"}


def test_a_card_and_a_later_one():
    [log] = examples("write", "Say more about someone")
    sadr = export(log)["entries"]["Captain Sadr"]
    assert (sadr["aliases"], sadr["facts"]) == (["Old Frost"], {"Age": "61"})
    assert export(f"{log}\n## Person: Captain Sadr\nAge: 62")["entries"]["Captain Sadr"]["facts"] == {"Age": "62"}


def test_the_words_for_kinds():
    for kind, others in rows("format", "Cards"):
        for word in typed(kind + others):
            assert export(f"## {word}: Oru")["entries"]["Oru"]["kinds"] == [typed(kind)[0].lower()], word


def test_a_note():
    [note] = examples("format", "Notes")
    tallstar = export({"Tallstar.md": note})["entries"]["Tallstar"]
    assert ([kind.lower() for kind in tallstar["kinds"]], tallstar["facts"]) == (["lighthouse"], {"height": "90 steps"})


@pytest.mark.parametrize("log", examples("format", "Speech"), ids=["typed", "pasted"])
def test_speech(log):
    [session] = campaign_of(log).sessions
    assert list(dict.fromkeys(line.speaker.label for line in session.lines if line.role == "speech")) == ["Ada", "Ben"]
    assert not re.search(r"\d:\d", story(log))


def test_lists():
    oru = export(*examples("format", "Lists"))["entries"]["Oru"]
    assert (oru["aliases"], oru["facts"]) == (["The Salt Mother", "Oru, Who Waits"], {"Looks": "tall; grey"})
    for name in re.findall(r"`(Tarazed[^`]+)`", section("format", "Lists")):
        assert list(export(f"Dies: {name}")["entries"]) == ["Tarazed"]


def test_other_ways_to_type_a_fact():
    for line in typed(rows("format", "If you type it differently")[0][0]):
        assert export(f"## Person: Oru\n{line}")["entries"]["Oru"]["facts"] == {"Age": "61"}, line


@pytest.mark.parametrize(("line", "result"), rows("ties", "In the story, as it happens"))
def test_a_relationship_line(line, result):
    exported = export(f"[[Oru]], [[Vael]], [[Tam]] and [[Pell]] met.\n\nRelationship: {line.strip('`')}")
    assert ties(exported) == re.findall(r"(\w+) \*(.*?)\* (\w+)", result)
    assert codes(exported) == (["relationship-unclear"] if result.startswith("A warning") else [])
    assert any(tie["mutual"] for tie in exported["relationships"]) == result.endswith("both ways")


@pytest.mark.parametrize(("sentence", "result"), rows("ties", "Said in passing"))
def test_a_tie_said_in_passing(sentence, result):
    exported = export(f"## Person: Oru\n## Person: Tam\n## The ford\n{sentence.strip('`')}")
    assert ties(exported) == re.findall(r"(\w+) \*(.*?)\* (\w+)", result)
    assert [hint["code"] for hint in exported["hints"]] == typed(result)


def test_a_tie_ends():
    [tie] = export(*examples("ties", "In the story, as it happens"))["relationships"]
    assert tie["until"] == "session 1.md"


def test_ties_of_a_card():
    assert set(ties(export(*examples("ties", "On a card or note")))) == {
        ("Harl", "father of", "Oru"),
        ("Oru", "member of", "The Reed Guild"),
        ("Vael", "little brother of", "Oru"),
        ("Tam", "rival of", "Oru"),
        ("Oru", "worked for", "Pell"),
        ("Oru", "connected", "Sela"),
    }


@pytest.mark.parametrize("line", typed(section("ties", "Deaths")))
def test_deaths(line):
    assert export(f"## Person: Vael\n{line}")["entries"]["Vael"]["dead"]


def test_the_header():
    [session] = export(*examples("sessions", "The header"))["sessions"]
    assert (session["title"], session["game"], session["date"]) == ("The Autumn Dance", "polaris", "2026-01-10")
    assert session["players"] == ["Ada", "Ben", "Cleo"]


@pytest.mark.parametrize("table", [0, 1])
def test_the_files_that_are_sessions(table):
    cells = [row[0] for row in rows("sessions", "Which files are sessions", table) if " to " not in row[0]]
    paths = [word for cell in cells for word in typed(cell) if word.endswith((".md", ".txt"))]
    assert len(paths) > 3
    for path in paths:
        series = {path, re.sub(r"(?<=[ 0])1\b", "2", path), re.sub(r"(?<=[ 0])1\b", "3", path)} if table else {path}
        assert {session["path"] for session in export(dict.fromkeys(series, "We met."))["sessions"]} == series


def test_the_files_that_are_not():
    bullets = "".join(re.findall(r"(?m)^- .*", section("sessions", "Which files are sessions")))
    files = {f"Sessions/{name}": "We met." for name in ["Session 1.md", "Session 2.md", *typed(bullets)]}
    assert len(files) > 6
    assert [session["number"] for session in export(files)["sessions"]] == [1, 2]


def test_a_stray_file_with_a_sessions_number():
    [sentence] = re.findall(r"(?m)^If your folder of sessions has .*", section("sessions", "Which files are sessions"))
    last, stray = typed(sentence)
    kept = [*(f"Sessions/Session {number}.md" for number in range(1, 8)), f"Sessions/{last}"]
    assert [session["path"] for session in export(dict.fromkeys([*kept, stray], "We met."))["sessions"]] == kept


def test_one_long_file():
    [log] = examples("sessions", "All sessions in one file")
    found = [(session["url"], session["players"]) for session in export({"log.md": log})["sessions"]]
    assert found == [("log/session-1/", ["Ada", "Ben"]), ("log/session-2/", ["Ada", "Ben"])]


def test_a_campaign_and_a_diary():
    [session] = examples("sessions", "Several campaigns in one world")
    [diary] = examples("sessions", "Diaries")
    files = {"Session 1.md": session, "Wren.md": "A rower.", "Awake.md": diary}
    assert [each["campaign"] for each in export(files)["sessions"]] == ["The Fen"]
    pages = pages_of(files)
    assert ["I cannot sleep" in pages[f"{name}/index.html"] for name in ("Session 1", "Wren")] == [True, True]


def test_polaris_from_prose():
    exported = export(*examples("polaris", "Tell the story"))
    assert {name: entry["knight"]["zeal"] for name, entry in exported["entries"].items()} == {"Sir Rigel": 3, "Mira": 4}
    [scene] = exported["sessions"][0]["scenes"]
    assert (scene["knight"], len(scene["conflicts"])) == ("Sir Rigel", 1)


def test_a_bargain_and_an_advance():
    [scene] = export(*examples("polaris", "Record a bargain"))["sessions"][0]["scenes"]
    assert (scene["conflicts"][0]["roll"]["target"], scene["conflicts"][0]["roll"]["winner"]) == (5, "heart")
    mira = export(*examples("polaris", "Follow a knight to the end"))["entries"]["Mira"]["knight"]
    assert (mira["light"], mira["zeal"]) == (2, 3)


@pytest.mark.parametrize(("heading", "left"), [("Start a party", 9), ("Fight", 5)])
def test_the_hit_points_of_a_chosen(heading, left):
    assert export(*examples("star-god", heading))["entries"]["Kess"]["chosen"]["hp"] == left


def test_celestial_stories():
    assert set(export(*examples("star-games", "From prose"))["entries"]) == {"The Kettle", "The Heron"}
    heron = export(*examples("star-games", "Celestial Stories"))["entries"]["The Heron"]["constellation"]
    assert (len(heron["figure"]["stars"]), heron["connects"]) == (4, ["The Kettle"])


def test_dates_in_the_story():
    [session] = export(*examples("sessions", "Dates in the story"), calendar=MONTHS)["sessions"]
    assert (session["when"]["year"], session["scenes"][0]["when"]["year"]) == (412, 398)
    expected = [(412, 4, 3), (412, 4, 3), (412, 4, None), (412, None, None), None]
    for (cell, _), day in zip(rows("sessions", "Dates in the story"), expected, strict=True):
        for date in typed(cell):
            when = export(f"When: {date}\n\nWe met.", calendar=MONTHS)["sessions"][0]["when"]
            assert (when and tuple(when.values())) == day, date


def test_loose_ends():
    page = text_of(pages_of(*examples("site", "Loose ends"))["loose-ends/index.html"])
    for words in ("the far bank", "Pay the ferryman", "The bell rings by itself", "no story yet Old Harl"):
        assert words in page
    assert "Find the bell" not in page


def test_a_log_in_german():
    [log] = examples("site", "Languages")
    exported = export({"Sitzung 1.md": log})
    assert [(each["date"], each["players"]) for each in exported["sessions"]] == [("2026-01-10", ["Ada", "Ben"])]
    assert exported["entries"]["Aaltor"]["kinds"] == ["place"]
    assert "Fährmann" not in story(log)


def test_the_warning_that_is_quoted(tmp_path):
    done = run("check", write(tmp_path, "# The Ferry\n\nWe met [[Old Harl\n"))
    assert f"```text\n{done.stdout}```" in section("problems")


def test_the_query():
    [town] = re.findall(r"(?s)````markdown\n(.*?)````", section("vaults", "Dataview"))
    harl = '---\ntags: [npc]\nhome: "[[Eelgate]]"\njob: ferryman\nage: 70\n---'
    page = text_of(pages_of({"Eelgate.md": town, "Harl.md": harl})["Eelgate/index.html"])
    assert "ferryman" in page
    assert "We know 1 of its people." in page
