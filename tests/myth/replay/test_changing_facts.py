import pytest

from tests.support import codes, export, pages_of, text_of


def played(card, *lines):
    """Arlyn's card in one session, and these lines in the next."""
    return {"Session 1.md": f"## PC: Arlyn\n{card}\n", "Session 2.md": "We ran.\n\n" + "\n".join(lines)}


@pytest.mark.parametrize(
    ("card", "line", "value"),
    [
        ("Coin: 2", "Coin (Arlyn): +4", "6"),
        ("Coin: 2", "- **coin (arlyn):** + 4 (the job)", "6"),
        ("Coin: 2", "Coin (Arlyn): −3 for the bribe", "-1"),
        ("Coin: 2", "Coin (Arlyn): = -1", "-1"),
        ("Coin: 2", "Gains (Arlyn): 3 coin", "5"),
        ("Coin: 1,200 gp", "Coin (Arlyn): +950 gp", "2,150 gp"),
        ("Coin: 1.200 gp", "Loses (Arlyn): 300 gp", "900 gp"),
        ("Coin: 2.5", "Coin (Arlyn): +0.1", "2.6"),
        ("Luck: 31/40", "Luck (Arlyn): -12", "19/40"),
        ("Edge: +2", "Edge (Arlyn): +1", "+3"),
        ("Stress: 1/9", "Stress (Arlyn): +3", "4/9"),
        ("Stress: 1 of 9", "Stress (Arlyn): = 0", "0 of 9"),
        ("Stress: 1/9", "Stress (Arlyn): 5/9", "5/9"),
        ("Mood: calm", "Mood (Arlyn): furious", "furious"),
        ("Inventory: Rope, Cloak", "Inventory (Arlyn): + Key, Map, - the cloak", "Rope, Key, Map"),
        ("Inventory: Rope", "Gains (Arlyn): Key", "Rope, Key"),
        ("Inventory: Rope", "Loses (Arlyn): rope", "—"),
        ("Inventory: 3 torches, Rope", "Loses (Arlyn): a torch", "2 torches, Rope"),
        ("Inventory: 3 torches", "Gains (Arlyn): 2 torches", "5 torches"),
        ("Friends:\n- Oru\n- Tam", "Loses (Arlyn): Tam", "Oru"),
        ("Inventar: Seil", "Erhält (Arlyn): Schlüssel", "Seil, Schlüssel"),
    ],
)
def test_a_line_changes_a_fact(card, line, value):
    data = export(played(card, line))
    assert (list(data["entries"]["Arlyn"]["facts"].values()), codes(data)) == ([value], [])


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("Coin: 2", "Coin (Arlyn): +1d6"),
        ("Coin: 2", "Coin (Arlin): +1"),
        ("Coin: 2", "Coin (Arlyn, Bazo): +1"),
        ("Coin: 2", "Coin (Arlyn): 4"),
        ("Coin: 2", "Heat (Arlyn): +1"),
        ("Coin: 2", "Coin (Arlyn): +1-2"),
        ("Coin: 2", "Gains (Arlyn): a key"),
        ("Coin: 2", "## PC: Arlyn\nCoin: +4"),
        ("Coin: 2 gp", "Coin (Arlyn): +5 sp"),
        ("Coin: lots", "Coin (Arlyn): +5"),
        ("Stress: 8/9", "Stress (Arlyn): +3"),
        ("Inventory: Rope", "Loses (Arlyn): Cloak"),
        ("Inventory: Rope", "Inventory (Arlyn): Key"),
        ("Inventory: Rope", "## PC: Arlyn\nInventory: + Key"),
        ("Inventory: 2 torches", "Loses (Arlyn): 3 torches"),
    ],
)
def test_a_change_that_cannot_be_made_warns_and_changes_nothing(card, line):
    data = export(played(card, line))
    assert (data["entries"]["Arlyn"]["facts"], codes(data)) == (dict([card.split(": ")]), ["change-unclear"])


@pytest.mark.parametrize("line", ["Perception (Wis): +3", "Ada (Arlyn): I jump.", "Coin (Arlyn): ||+4||"])
def test_other_lines_are_no_changes(line):
    data = export(played("Coin: 2", line))
    assert (data["entries"]["Arlyn"]["facts"], codes(data)) == ({"Coin": "2"}, [])


def test_a_later_card_sets_a_signed_value():
    data = export(played("Edge: +2", "## PC: Arlyn", "Edge: +3"))
    assert (data["entries"]["Arlyn"]["facts"], codes(data)) == ({"Edge": "+3"}, [])


def test_the_history_says_where_each_value_was_given():
    files = played("Coin: 2", "Coin (Arlyn): +1", "Coin (Arlyn): +1", "Coin (Arlyn): -4")
    history = export(files)["entries"]["Arlyn"]["history"]
    assert [tuple(each.values()) for each in history[:2]] == [
        ("Coin", "2", "Session 1.md", 2),
        ("Coin", "3", "Session 2.md", 3),
    ]
    pages = pages_of(files)
    assert "<polyline" in pages["wiki/arlyn/index.html"]
    assert "Arlyn: Coin 4 → 0" in text_of(pages["Session 2/index.html"])
    assert "Coin" not in text_of(pages["myth/index.html"])
    assert "Coin 0" in text_of(pages["table/index.html"])


@pytest.mark.parametrize(("line", "is_open"), [("+3", True), ("+4", False), ("+9", False)])
def test_a_clock_is_a_loose_end_until_it_is_full(line, is_open):
    pages = pages_of(f"## Clock: The flood\nProgress: 2/6\n\n## Later\nRain.\n\nProgress (The flood): {line}\n")
    assert 'id="clock-the-flood"' in pages["session 1/index.html"]
    assert "track-clock" in pages["wiki/the-flood/index.html"]
    assert ("The flood" in pages.get("loose-ends/index.html", "")) == is_open


def test_no_row_of_the_story_so_far_is_empty():
    page = pages_of(played("Coin: 2", "We saw Arlyn fall."))["wiki/arlyn/index.html"]
    assert page.count('class="chapter"') == page.count('class="excerpt') == 2


def test_next_weeks_empty_file_is_no_evening_for_the_loose_ends():
    pages = pages_of({"Session 1.md": "We ran.\n\nNext time: the bell", "Session 2.md": "# Session 2\n"})
    assert "the bell" in pages["loose-ends/index.html"]


def test_a_kind_of_the_groups_own():
    entry = export("## Ship: The Kestrel\nHull: 4\n\nShe leaks.", kinds=["Ship"])["entries"]["The Kestrel"]
    assert (entry["kinds"], entry["facts"]) == (["ship"], {"Hull": "4"})


def test_a_player_stands_for_their_character_and_a_notes_fact_can_change():
    files = {
        "Arlyn.md": "---\ncoin: 2\n---\nA thief.",
        "Session 1.md": "Players: Ada (Arlyn)\n\nRain.\n\nCoin (Ada): +1",
    }
    assert export(files)["entries"]["Arlyn"]["facts"] == {"coin": "3"}
