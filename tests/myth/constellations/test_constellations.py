from chronicle.log.problems import Location
from chronicle.myth.constellations.namesakes import namesakes, unknown_stars
from chronicle.myth.rules.effects import AtStar
from tests.support import campaign_of, codes, export


def sheet(exported, name):
    return exported["entries"][name]["constellation"]


def test_a_constellation_needs_no_game_and_no_stars():
    campaign = campaign_of(
        {
            "session 1.md": "Nothing yet.",
            "session 2.md": """
                ## Constellation: The Ladle
                Icons: Oru and Tam (the Fool)

                Oru stole the sea, one spoonful
                each night. Nobody noticed.
                """,
        }
    )
    ladle = campaign.constellations["The Ladle"]
    assert (ladle.session, ladle.icons) == (2, ("Oru", "Tam"))
    assert ladle.opening == "Oru stole the sea, one spoonful each night."
    assert campaign.sky.figures == (ladle.figure,)
    assert campaign.entries["Tam"].sheets["icon"].data == {"archetype": "Fool", "constellations": ["The Ladle"]}
    assert [(bond.tie.source, bond.tie.target) for bond in campaign.bonds] == [
        ("Oru", "The Ladle"),
        ("Tam", "The Ladle"),
    ]


def test_a_fault_is_reported_at_its_own_item():
    exported = export("## Constellation: Ox\n**Lines:**\n- B2-D3\n- D3-??\n")
    assert [(problem["code"], problem["line"]) for problem in exported["problems"]] == [("star-unreadable", 4)]
    assert sheet(exported, "Ox")["figure"]["stars"] == [{"x": 2, "y": 2}, {"x": 4, "y": 3}]


def test_only_a_stars_block_is_a_sketch():
    exported = export("## Constellation: Ox\n```\n* * * *\n```\n> ```Stars\n> a  b\n>   c\n> ```\nLines: a-c-b")
    figure = sheet(exported, "Ox")["figure"]
    assert (figure["drawn"], figure["lines"]) == ("sketch", [[0, 2], [2, 1]])


def test_a_note_can_be_a_constellation():
    exported = export({"The Tent.md": "---\ntype: constellation\nlines: [Vega-Altair, Altair-Deneb]\n---\nPitched."})
    assert [star["name"] for star in sheet(exported, "The Tent")["figure"]["stars"]] == ["Vega", "Altair", "Deneb"]


def test_a_later_card_with_only_a_tale_or_field_stars_moves_nothing():
    first = {"session 1.md": "## Constellation: Ox\n## Constellation: Elk\n## Constellation: Eel"}
    later = campaign_of(first | {"session 2.md": "## Constellation: Ox\nField stars: Z40\n\nIt is told again."})
    assert later.sky.figures == campaign_of(first).sky.figures
    assert [star.point for star in later.sky.field_stars] == [(26, 40)]


def test_a_later_card_that_says_the_same_again_moves_nothing():
    ox = "## Constellation: Ox\nStars: 7\n"
    first = {"session 1.md": ox + "".join(f"## Constellation: Elk {n}\n" for n in range(6))}
    assert campaign_of(first | {"session 2.md": ox}).sky == campaign_of(first).sky


def test_a_later_card_replaces_only_what_it_restates():
    first = "## Constellation: Ox\nIcons: Oru\nStars: A1 C1 C4\nLines: 1-2\n"
    exported = export(first + "## Constellation: Ox\nIcons: Tam\nLines: 1-3-2")
    assert (sheet(exported, "Ox")["icons"], sheet(exported, "Ox")["figure"]["lines"]) == (["Tam"], [[0, 2], [2, 1]])
    exported = export(first + "## Constellation: Ox\n```stars\n*  *\n```")
    assert (sheet(exported, "Ox")["figure"]["drawn"], codes(exported)) == ("sketch", [])


def test_an_archetype_of_the_tables_own_is_kept():
    exported = export("## Constellation: Ox\nIcons: Oru (Trikster)\n## Constellation: Elk\nIcons: Oru (asleep)")
    assert exported["entries"]["Oru"]["icon"]["archetype"] == "Trikster"
    assert [(p["code"], "Trickster?" in p["message"]) for p in exported["problems"]] == [("archetype-unknown", True)]


def test_a_knight_stands_at_the_star_stated_or_else_at_their_own():
    at = Location("one.md", 3)
    effects = [
        AtStar(at, "Sir Rigel", "Sir Rigel"),
        AtStar(at, "Gerald", "Gerald"),
        AtStar(at, "Mira", "Vega", stated=True),
        AtStar(at, "Mira", "Mira"),
        AtStar(at, "Sir Rigel", "Betelguese", stated=True),
    ]
    found = namesakes(effects, {"one.md": 1})
    assert [(name, star.name, session) for name, star, session in found] == [
        ("Sir Rigel", "Rigel", 1),
        ("Mira", "Vega", 1),
    ]
    assert [(p.code, "Betelgeuse" in p.message) for p in unknown_stars(effects)] == [("star-unknown", True)]
