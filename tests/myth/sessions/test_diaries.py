import pytest

from tests.support import campaign_of, export, pages_of

PLAYED = {
    "sessions/session-1.md": "Date: 2026-03-01\nPlayers: Ada\n\nAlcyone lost Deneb. We saw Alcyone weep for Deneb.",
    "sessions/session-2.md": "Date: 2026-03-08\n\nAt last Alcyone found Deneb.",
}
FIRST, SECOND = PLAYED


@pytest.mark.parametrize(
    ("path", "header", "after"),
    [
        ("Alcyone's diary.md", "", ""),
        ("Alcyone 1.md", "", FIRST),
        ("diaries/Alcyone, after session 2.md", "", SECOND),
        ("diaries/Alcyone/Session 1.md", "", FIRST),
        ("Alcyone’s journal/2026-03-04.md", "", FIRST),
        ("Das Tagebuch von Alcyone 2.md", "", SECOND),
        ("sessions/A sleepless night.md", "By: Alcyone\nAfter: Session 2\n\n", SECOND),
    ],
)
def test_a_diary_is_on_its_writers_page_and_beside_its_session(path, header, after):
    files = PLAYED | {path: f"{header}I cannot sleep."}
    campaign = campaign_of(files)
    assert ([log.path for log in campaign.sessions], sorted(campaign.entries)) == ([*PLAYED], ["Alcyone", "Deneb"])
    assert (campaign.logs[path].header.by, campaign.logs[path].header.after) == ("Alcyone", after)
    pages = pages_of(files)
    assert "I cannot sleep" in pages["wiki/alcyone/index.html"]
    assert [each for each in PLAYED if "I cannot sleep" in pages[each.replace(".md", "/index.html")]] == [after] * bool(
        after
    )


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Items/Deneb's journal.md", "I am a book."),
        ("Handouts/Deneb's journal.md", "I am a letter."),
        ("Deneb 2.md", "The second ship of that name."),
        ("Ada's journal.md", "I forgot the snacks."),
        ("sessions/03 The ford.md", "By: Alcyone\n\nI crossed."),
    ],
)
def test_what_is_no_diary(path, text):
    assert campaign_of(PLAYED | {path: text}).logs[path].header.by == ""


def test_journals_that_are_the_only_record_are_the_sessions():
    files = {f"Alcyone's journal/Alcyone {number}.md": "I walked." for number in (1, 2, 3)}
    assert len(export(files)["sessions"]) == 3


def test_a_diary_follows_a_session_of_its_writers_own_campaign():
    files = {
        "Campaign Fen/Session 1.md": "We saw Oru.",
        "Campaign Watch/Session 1.md": "We saw Tam.",
        "diaries/Tam 1.md": "I was seen.",
    }
    assert campaign_of(files).logs["diaries/Tam 1.md"].header.after == "Campaign Watch/Session 1.md"
