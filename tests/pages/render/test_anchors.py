import re

from tests.support import pages_of


def test_the_line_that_first_names_someone_under_a_heading_has_an_anchor():
    files = {"Orla Vane.md": "", "Tam.md": ""}
    files["session 1.md"] = "## Dawn\nOrla woke.\n\nWe saw Tam.\n\nWe paid Orla Vane, and Tam."
    anchors = re.findall(r'id="(dawn--[^"]*)"', pages_of(files)["session 1/index.html"])
    assert anchors == ["dawn--orla-vane", "dawn--tam"]
