"""Ties and deaths that a note states in its own way."""

import pytest

from tests.support import export

CAST = {f"{name}.md": "Someone." for name in ("Oru", "Tam", "Vael", "Salt Guild")}


def ties(note):
    found = export(CAST | {"Wren.md": note})
    assert found["problems"] == []
    return [f"{tie['from']} {tie['type']} {tie['to']}" for tie in found["relationships"] if not tie["found"]]


@pytest.mark.parametrize(
    ("item", "found"),
    [
        ("[[Oru]]: rival", ["Oru rival of Wren"]),
        ("Oru: Rival", ["Oru rival of Wren"]),
        ("**Vael** (her half-sister)", ["Vael half-sister of Wren"]),
        ("Tam — old friend, from the docks", ["Tam old friend of Wren"]),
        ("Oru and Tam, cousins", ["Oru cousin of Wren", "Tam cousin of Wren"]),
        ("Brothers: [[Oru]], Tam", ["Oru brother of Wren", "Tam brother of Wren"]),
        ("Worked for the [[Salt Guild]] for a year", ["Wren worked for Salt Guild"]),
        ("She is a friend of Oru and Tam", ["Wren friend of Oru", "Wren friend of Tam"]),
        ("Oru, who sold her a boat", ["Wren connected Oru"]),
        ("Oru, Tam's father", ["Wren connected Oru"]),
        ("Oru, an enemy of her father", ["Wren connected Oru"]),
        ("Has a cat", []),
        ("Oru or Tam", []),
        ("The thief who robbed Oru", []),
        ("Killed Oru's cat", []),
        ("~~Oru: rival~~", []),
        ("Oru: ||father||", []),
    ],
)
def test_an_item_under_relationships(item, found):
    assert ties(f"## Relationships\n- {item}\n\n## Looks\n- Vael: taller") == found


def test_a_heading_may_say_what_the_tie_is():
    note = "# Connections\n### Allies\n- Oru\n- Tam (her aunt)\n### Enemies\n- Vael (since the flood)"
    assert ties(note) == ["Oru ally of Wren", "Tam aunt of Wren", "Vael enemy of Wren"]
    assert ties("## Beziehungen\n- Oru: ihre Schwester") == ["Oru Schwester von Wren"]


def test_a_table_is_read_either_way_round():
    table = "## Family\n\n| Who | What |\n|-|-|\n| [[Oru]] | mother |\n| Father | Tam |\n| Nobody | cousin |"
    assert ties(table) == ["Oru mother of Wren", "Tam father of Wren"]


def test_a_property_is_a_tie_and_stays_a_fact():
    note = '---\nfather: "[[Tam]]"\nenemies: [Oru, Vael]\nfaction: Salt Guild\n'
    note += "mother: unknown, says Oru\nparent: Oru\n---\n"
    assert ties(note) == ["Tam father of Wren", "Oru enemy of Wren", "Vael enemy of Wren", "Wren member of Salt Guild"]
    assert export(CAST | {"Wren.md": note})["entries"]["Wren"]["facts"]["father"] == "Tam"


@pytest.mark.parametrize(
    ("line", "dead"),
    [
        ("status: dead", True),
        ("Status: Deceased (drowned)", True),
        ("status: killed by eels", True),
        ("alive: false", True),
        ("Zustand: tot", True),
        ("status: dead?", False),
        ("status: dead tired", False),
        ("status: not dead", False),
        ("dead: false", False),
    ],
)
def test_a_status(line, dead):
    assert export({"Wren.md": f"---\n{line}\n---\n"})["entries"]["Wren"]["dead"] is dead


def test_a_notes_status_does_not_reach_back_into_the_sessions():
    log = "Game: Polaris\n\n## Knight: Mira\n\n## Mira alone\nExperience: 1, Ice"
    found = export({"Mira.md": "---\nstatus: dead\n---\n", "session 1.md": log})
    assert (found["problems"], found["entries"]["Mira"]["dead"]) == ([], True)


def test_a_line_in_bold_may_stand_for_a_heading():
    assert ties("**Relationships**\nEnemy of Oru.\n\n**History**\nWorked for Tam") == ["Wren enemy of Oru"]
    assert ties("## Allies\n**Oru**\n\nTam") == ["Oru ally of Wren", "Tam ally of Wren"]
