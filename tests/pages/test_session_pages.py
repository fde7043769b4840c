import re

from tests.support import pages_of, text_of


def test_a_session_with_only_its_header_is_not_yet_previously():
    pages = pages_of({"session 1.md": "We met.\n\nNext time: the far bank", "session 2.md": "# Two\nDate: 2026-01-17"})
    assert "We met. Next time the far bank" in text_of(pages["index.html"])
    assert "Two" in text_of(pages["timeline/index.html"])


def test_a_summary_passes_over_a_template_and_tasks():
    template = "Write here what happened at the table tonight.\n\n- [x] Bring the snacks, the dice and the map.\n\n"
    files = {f"session {number}.md": f"{template}We rowed {number} miles." for number in (1, 2)}
    files["session 3.md"] = f"{template}We argued about the toll for an hour.\n\n## Summary\nWe crossed."
    files["session 4.md"] = template
    pages = pages_of(files)
    assert "session 1 We rowed 1 miles. session 2 We rowed 2 miles." in text_of(pages["timeline/index.html"])
    assert "Previously session 3 We crossed." in text_of(pages["index.html"])


def test_folders_are_arcs():
    names = ["Thaw/Journal/session 3.md", "Zenith/Journal/session 1.md", "Zenith/Journal/session 2.md"]
    timeline = pages_of(dict.fromkeys(names, "We met."))["timeline/index.html"]
    assert re.findall(r"<h2[^>]*>(.*?)<", timeline) == ["Zenith", "Thaw"]


def test_a_title_does_not_repeat_the_date():
    page = pages_of({"Session 2 - 2026-01-17.md": "We met."})["Session 2 - 2026-01-17/index.html"]
    assert text_of(page).startswith("Session 2 17 January 2026 We met.")


def test_a_title_that_is_only_a_date_is_written_out_once():
    page = pages_of({"sessions/2026-01-17.md": "We met."})["sessions/2026-01-17/index.html"]
    assert text_of(page).startswith("17 January 2026 We met.")


def test_a_paragraph_runs_right_to_left_by_itself():
    page = pages_of("Players: Ada\n\nWe met.\n\nשלום לכולם.\n\nAda: مرحبا بكم")["session 1/index.html"]
    assert re.findall(r'<(\w+) dir="rtl">(\w+)', page) == [("p", "שלום"), ("div", "مرحبا")]
