import pytest

from chronicle.myth.maps.cards import card_maps
from tests.support import campaign_of, codes, export

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300"/>'


def exported(lines, **settings):
    return export({"session 1.md": f"## Map: The Marsh\nImage: marsh.svg\n{lines}", "marsh.svg": SVG}, **settings)


def pins(found):
    return [(pin["name"], pin["x"], pin["y"]) for pin in found["entries"]["The Marsh"]["map"]["pins"]]


@pytest.mark.parametrize(
    "line",
    [
        "Pin: Eelgate (20.5%, 35%)",
        "pin: [[Eelgate]] (20.5 %,35 %)",
        "- **Pin:** Eelgate (20,5%; 35%)",
        "Pin: Eelgate (x: 20.5%, y: 35%)",
        "Pin: Eelgate (20.5, 35)",
        "Pin: Eelgate - 20.5% 35%",
        "Pin: Eelgate, 20.5%, 35%",
        "Pins:\n- Eelgate (20.5%, 35%)",
    ],
)
def test_a_pin_as_people_type_it(line):
    found = exported(line)
    assert (pins(found), codes(found)) == ([("Eelgate", 0.205, 0.35)], [])


@pytest.mark.parametrize("place", ["", "(20%)", "(120%, 35%)", "(-3%, 35%)", "(0.2, 0.35)", "(by the river)"])
def test_a_pin_without_a_place_says_so_at_its_line(place):
    found = exported(f"Pin: Eelgate {place}")
    assert pins(found) == []
    assert [(problem["code"], problem["line"]) for problem in found["problems"]] == [("map-unclear", 3)]


def test_a_secret_pin_is_only_the_game_masters():
    lines = "Pin: Eelgate (20%, 35%)\nPin: Lair (80%, 80%) (secret)"
    assert "Lair" not in str(exported(lines))
    assert pins(exported(lines, reveal=True)) == [("Eelgate", 0.2, 0.35), ("Lair", 0.8, 0.8)]


def test_a_later_card_adds_pins_and_moves_them():
    found = exported("Pin: Camp (1%, 2%)\nPin: Tarn (5%, 5%)\n\n## Map: The Marsh\nPin: Camp (3%, 4%)")
    assert pins(found) == [("Tarn", 0.05, 0.05), ("Camp", 0.03, 0.04)]


def test_pins_need_a_picture_but_a_map_in_the_story_does_not():
    assert codes(export("## Map: The Marsh\nPin: Eelgate (20%, 35%)")) == ["map-unclear"]
    assert codes(export("## Map: The Marsh\nImage: lost.png\nPin: Eelgate (20%, 35%)")) == ["file-missing"]
    assert codes(export("## Map: The Stolen Chart\nIt smells of eels.")) == []


@pytest.mark.parametrize("spoiler", ["> [!spoiler]\n> ![](end.svg)", "||![](end.svg)||", "Image: ||![](end.svg)||"])
def test_a_picture_in_a_spoiler_is_not_the_map(spoiler):
    log = f"## Map: The Marsh\n{spoiler}\n\n![](open.svg)\n\nPin: Eelgate (20%, 35%)"
    campaign = campaign_of({"session 1.md": log, "end.svg": SVG, "open.svg": SVG})
    maps, _problems = card_maps(campaign.logs.values())
    assert [each.picture for each in maps] == ["open.svg"]
