"""Each sky has its own constellations and Icons."""

from tests.support import export

GAME = "Game: Told by Starlight\n"


def test_two_skies_each_have_their_own_fox_and_their_own_icon():
    files = {
        "session 1.md": f"{GAME}\n## Icon: Oru\n## Constellation: The Fox\nIt ran.",
        "session 2.md": f"{GAME}Sky: Autumn\n\n## Constellation: The Fox\nIcons: Oru",
        "session 3.md": f"{GAME}\nWe looked for [[The Fox]], and for Oru.",
    }
    found = export(files)
    first, second = ["session 1.md"], ["session 2.md", "session 3.md"]
    appears = {"Oru": first, "The Fox": first, "The Fox (Autumn)": second, "Oru (Autumn)": second}
    assert {name: entry["appears"] for name, entry in found["entries"].items()} == appears
    assert found["problems"] == []


def test_brackets_tell_two_figures_apart():
    log = f"{GAME}\n## Constellation: The Hound (greater)\nIt runs.\n## Constellation: The Hound (lesser)\nSo does it."
    assert list(export(log)["entries"]) == ["The Hound (greater)", "The Hound (lesser)"]
