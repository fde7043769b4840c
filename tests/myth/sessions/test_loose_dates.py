import pytest

from tests.support import codes, export


def played(names, folder="Journal", **settings):
    data = export({f"{folder}/{name}.md": "It rained." for name in names}, **settings)
    assert (data["entries"], {session["number"] for session in data["sessions"]}) == ({}, {None})
    return [session["path"][len(folder) + 1 : -3] for session in data["sessions"]], codes(data)


@pytest.mark.parametrize("folder", ["Journal", "Transcripts", "Strahd"])
@pytest.mark.parametrize(
    "names",
    [
        ["10 22 22 trolls", "11 5 22 the ford", "1 14 23 home"],
        ["game-night-28-november", "game-night-12-december", "game-night-9-january"],
        ["1491-12-30 The ford", "1492-2-01 Trolls", "1492-10-01 Home"],
    ],
)
def test_files_that_are_named_by_their_days_are_the_story(folder, names):
    assert played(names, folder) == (names, [])


def test_the_calendar_orders_the_days_of_the_fiction_and_without_it_the_writer_is_told():
    names = ["28 Frost 412 The ford", "3 Thaw 412", "1 Frost 413 Home"]
    assert played(names, calendar=["Frost", "Thaw"]) == (names, [])
    assert played(names)[1] == ["order-unknown"]


def test_transcripts_beside_the_sessions_are_pages_and_nobody():
    files = {f"Sessions/Session {number}.md": "It rained." for number in (1, 2, 3)}
    data = export(files | {f"Transcripts/10 2{day} 22 trolls.md": "Hello?" for day in range(5)})
    assert (len(data["sessions"]), data["entries"]) == (3, {})


@pytest.mark.parametrize("says", ["session: false", "status: reference", "type: handout"])
def test_a_file_among_the_sessions_that_says_it_is_none(says):
    files = {"sessions/session-1.md": "Rain.", "sessions/dreams.md": f"---\n{says}\n---\nYou dream."}
    assert [session["path"] for session in export(files)["sessions"]] == ["sessions/session-1.md"]


def test_posts_are_no_arc_and_a_year_is_no_number():
    files = {f"_posts/2025-03-0{day}-a-session.md": "Rain." for day in (1, 2, 3)} | {"Sessions/2024-fen.md": "Rain."}
    assert [(each["arc"], each["number"]) for each in export(files)["sessions"]] == [(None, None)] * 4


@pytest.mark.parametrize(("typed", "found"), [("31 February 2026", ["date-impossible"]), ("31 February 1492", [])])
def test_a_day_that_its_month_has_not(typed, found):
    assert codes(export(f"Date: {typed}\n\nRain.")) == found
