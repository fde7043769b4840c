import pytest

from tests.support import campaign_of, export, pages_of, text_of

LOG = """
    # Our log
    Game: Polaris
    Players: Ada, Ben

    We play on Fridays.

    ## Session 1: The Ferry
    Date: 2026-01-10

    We met [[Harl]].[^toll]

    ### At the gate
    - It was shut.
      > Very shut.

    ## Person: Wren
    Age: 9

    ## Session 2 - 17 January 2026
    Harl rowed, as in [[Session 1]].

    Relationshp: none

    ## Loot
    One oar.

    [^toll]: He took a ring.
"""


def paths(files, **settings):
    return [log.path for log in campaign_of(files, **settings).sessions]


def test_each_heading_is_a_session():
    exported = export({"log.md": LOG})
    first, second = exported["sessions"]
    assert (first["path"], first["url"], first["title"]) == (
        "log.md#session-1",
        "log/session-1/",
        "Session 1: The Ferry",
    )
    assert [(each["number"], each["date"]) for each in (first, second)] == [(1, "2026-01-10"), (2, "2026-01-17")]
    assert (second["game"], second["players"]) == ("polaris", ["Ada", "Ben"])
    assert [(scene["title"], scene["line"]) for scene in first["scenes"]] == [("At the gate", 12)]
    assert exported["entries"]["Harl"]["appears"] == ["log.md#session-1", "log.md#session-2"]
    assert [problem["line"] for problem in exported["problems"] if problem["code"] == "unknown-label"] == [22]
    assert "log" not in exported["entries"]


def test_every_line_reaches_one_page_and_the_file_keeps_its_own():
    pages = pages_of({"log.md": LOG})
    first, own = pages["log/session-1/index.html"], pages["log/index.html"]
    assert all(words in text_of(first) for words in ("Very shut.", "Age 9", "He took a ring."))
    assert all(words in text_of(own) for words in ("We play on Fridays.", "One oar."))
    assert 'id="at-the-gate"' in own
    assert 'href="../log/session-1/"' in own
    assert 'href="../../log/session-1/">Session 1</a>' in pages["log/session-2/index.html"]


@pytest.mark.parametrize(
    ("headings", "anchors"),
    [
        (["## Session 3", "## Session 2", "## Session 1"], ["session-1", "session-2", "session-3"]),
        (["# Sitzung 2", "# Interlude", "# Sitzung 1"], ["session-1", "interlude", "session-2"]),
        (["## 2026-01-17", "## 2026-01-10: The Ferry"], ["2026-01-10", "2026-01-17"]),
        (["## Session 1"], ["session-1"]),
        (["## Chapter 1", "## Chapter 1.5"], ["session-1", "session-1-5"]),
        (["## Frost", "## Thaw (2026-01-10)", "## Noon (2026-01-17)"], ["frost", "2026-01-10", "2026-01-17"]),
        (["## Session 1", "## At the gate", "## Session 2"], ["session-1", "session-2"]),
        (["# A", "## Session 1", "## Session 2", "# B", "## Session 1"], ["session-1", "session-2", "session-1--2"]),
    ],
)
def test_headings_as_people_write_them(headings, anchors):
    text = "".join(f"{heading}\nWe met.\n\n" for heading in headings)
    assert paths({"log.md": text}) == [f"log.md#{anchor}" for anchor in anchors]


def test_a_heading_above_sessions_is_their_arc():
    text = "# Frost\n## Session 1\na\n## Session 2\nb\n# Thaw\n## Session 3\nc"
    assert [log.header.arc for log in campaign_of({"log.md": text}).sessions] == ["Frost", "Frost", "Thaw"]


TWO = "## Session 1\nWe met.\n## Session 2\nWe left."


def test_a_file_that_only_refers_to_sessions_is_not_cut():
    assert paths({"session 1.md": "", "session 2.md": "", "Summary.md": TWO}) == ["session 1.md", "session 2.md"]
    assert paths({"log.md": TWO, "Harl.md": TWO}) == ["log.md#session-1", "log.md#session-2"]
    assert paths({"NPCs/Harl.md": TWO}) == []
    assert paths({"session 2.md": TWO}) == ["session 2.md"]
    assert paths({"thaw.md": "Game: Dread\n## Chapter 1\na\n## Chapter 2\nb"}) == ["thaw.md"]


def test_files_may_go_on_from_a_long_one():
    assert paths({"a/session 3.md": "", "old log.md": TWO})[1:] == ["old log.md#session-2", "a/session 3.md"]


def test_the_setting_cuts_what_it_fits():
    assert paths({"Wren.md": TWO}, sessions=["Wren.md"]) == ["Wren.md#session-1", "Wren.md#session-2"]


def test_a_readme_stays_the_home_page():
    pages = pages_of({"README.md": f"Welcome, friends.\n{TWO}"})
    assert "Welcome, friends." in text_of(pages["index.html"])
    assert "We left." in text_of(pages["session-2/index.html"])


@pytest.mark.parametrize("ending", ["md", "markdown", "mdown", "mkdn", "mkd", "mdx"])
def test_a_long_file_may_have_any_ending_of_markdown(ending):
    log = "## Session 1\nWe row.\n\n## Session 2\nWe meet [[Harl at the ford."
    campaign = campaign_of({"index.md": f"See [the log](log.{ending}).", f"log.{ending}": log})
    assert [session.file for session in campaign.sessions] == [f"log.{ending}"] * 2
    assert [str(problem).partition(": ")[0] for problem in campaign.problems] == [f"log.{ending}:5"]


def test_two_notes_of_one_name_are_told_apart_by_their_paths_whatever_the_ending():
    notes = {"a/Harl.markdown": "A ferryman.", "b/Harl.markdown": "A smith."}
    campaign = campaign_of({"index.md": "[one](a/Harl.markdown) and [other](b/Harl.markdown)", **notes})
    assert sorted(campaign.entries) == ["a/Harl", "b/Harl"]
