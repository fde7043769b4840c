"""Of two names that share words in a text, the longer is linked."""

import pytest

from tests.support import export

CARDS = ["Red Oru", "Oru", "Oru Salt Tower", "Salt", "Tower Gate"]


@pytest.mark.parametrize(
    ("line", "linked"),
    [
        ("We met Red Oru and Salt.", {"Red Oru", "Salt"}),
        ("We saw Oru Salt Tower.", {"Oru Salt Tower"}),
        ("We saw Red Oru Salt Tower.", {"Oru Salt Tower"}),
        ("We saw Red Oru Salt Tower Gate with Oru.", {"Oru Salt Tower", "Oru"}),
    ],
)
def test_the_longer_name_wins(line, linked):
    notes = {f"{name}.md": "A note." for name in CARDS}
    entries = export(notes | {"session 1.md": line})["entries"]
    assert {name for name, entry in entries.items() if entry["appears"]} == linked
