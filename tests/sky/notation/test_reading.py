from random import Random

import pytest

from chronicle.sky.notation.reading import read
from chronicle.sky.notation.star_syntax import board_size, cell, place
from chronicle.sky.notation.written import MOST_STARS, FieldText


def card(board=False, size=None, **fields):
    written = [FieldText(part.replace("_", " "), text, at) for at, (part, text) in enumerate(fields.items(), 1)]
    return read(written, board=board, size=size)


def codes(faults):
    return [(fault.code, fault.at) for fault in faults]


def cells(drawing):
    return [cell(point) for point in drawing.points]


def test_stars_are_numbered_as_first_written():
    drawing, faults = card(lines="B2-D3-f3, F3-AA1", stars="(12.5, -40)")
    assert (drawing.drawn, faults) == ("table", [])
    assert drawing.points == ((2, 2), (4, 3), (6, 3), (27, 1), (12.5, -40))
    assert drawing.lines == ((0, 1), (1, 2), (2, 3))


@pytest.mark.parametrize(
    "lines",
    [
        "B2 – D3 — F3; F3 - G1.",
        "b2->d3→f3 and f3 to g1",
        "B2-D3-F3 F3-G1",
        "Ｂ２－D3-F3，\u00a0F3-G1",
        "`B2-D3-F3`\nF3--G1, D3-B2",
        "(2,2)-( 4 , 3 )-(6 3), [6, 3]-(7.0, 1)",
    ],
)
def test_lines_as_people_type_them(lines):
    assert card(lines=lines) == card(lines="B2-D3-F3, F3-G1")


def test_numbers_are_places_in_the_list_of_stars_wherever_it_stands():
    drawing, _ = card(lines="3-1-2", stars="A1 C1 C4")
    assert (cells(drawing), drawing.lines) == (["C4", "A1", "C1"], ((0, 1), (1, 2)))


@pytest.mark.parametrize("stars", ["A1, Z1, B1, C2", " ".join(f"A{row}" for row in range(1, 30))])
def test_stars_without_lines_are_joined_by_the_shortest_tree(stars):
    drawing, _ = card(stars=stars)
    assert len(drawing.lines) == len(drawing.points) - 1
    assert (0, 1) not in drawing.lines if "Z1" in stars else all(b == a + 1 for a, b in drawing.lines)


@pytest.mark.parametrize("count", ["7", "seven", "7 stars", " 7. ", "about 7"])
def test_a_count(count):
    drawing, faults = card(stars=count)
    assert (drawing.drawn, drawing.count, faults) == ("auto", 7, [])


def test_lines_between_stars_that_are_only_numbered():
    drawing, faults = card(stars="4", lines="2-1-3, 3-4-9")
    assert (drawing.count, drawing.lines, codes(faults)) == (4, ((1, 0), (0, 2), (2, 3)), [("star-unreadable", 2)])


def test_a_sketch_is_read_in_order_and_its_characters_are_twice_as_tall_as_wide():
    drawing, faults = card(sketch="\n   a--*\n /\n 7", lines="A-2, a-7")
    assert (drawing.drawn, faults) == ("sketch", [])
    assert (drawing.points, drawing.lines) == (((2, 0), (5, 0), (0, 4)), ((0, 1), (0, 2)))


def test_a_sketch_without_stars_or_with_a_letter_twice():
    assert codes(card(sketch="...")[1]) == [("star-unreadable", 1)]
    assert codes(card(sketch="o o b", lines="o-b")[1]) == [("star-unreadable", 2)]


def test_real_stars_and_an_unknown_one_that_breaks_its_path():
    drawing, [fault] = card(lines="vega-HIP97649-Betelguese-Apami-Atsa-Cor Caroli")
    assert [star.name for star in drawing.real_stars] == ["Vega", "Altair", "Apami-Atsa", "Cor Caroli"]
    assert (drawing.drawn, drawing.lines) == ("real", ((0, 1), (2, 3)))
    assert (fault.code, "Betelgeuse" in fault.message) == ("star-unknown", True)


@pytest.mark.parametrize(
    ("fields", "drawn", "code"),
    [
        ({"lines": "A1-B2-Vega"}, "table", "star-unreadable"),
        ({"lines": "Vega-Deneb-B2"}, "real", "star-unreadable"),
        ({"stars": "HIP 999999"}, "auto", "star-unknown"),
        ({"stars": "quite a few"}, "auto", "star-unreadable"),
        ({"stars": "0"}, "auto", "star-unreadable"),
        ({"stars": "501"}, "auto", "too-large"),
        ({"stars": "9" * 9000}, "auto", "too-large"),
        ({"lines": "A1-(1, 99999)"}, "auto", "too-large"),
        ({"sketch": "*" * (MOST_STARS + 1)}, "auto", "too-large"),
        ({"moves": "999999 E"}, "auto", "too-large"),
        ({"field_stars": "A1 B2 ?"}, "auto", "star-unreadable"),
    ],
)
def test_what_cannot_be_used(fields, drawn, code):
    drawing, faults = card(**fields)
    assert (drawing.drawn, codes(faults)) == (drawn, [(code, 1)])


def test_moves_grow_either_end_of_the_line():
    drawing, faults = card(start="D6", moves="3 NE, 2 E, back 4 S, 1 SE", lines="D6-3")
    assert (cells(drawing), faults) == (["D6", "G3", "I3", "D10", "J4"], [])
    assert drawing.lines == ((0, 1), (1, 2), (0, 3), (2, 4), (0, 2))
    assert [(move.start, move.end, move.back) for move in drawing.moves][2] == (0, 3, True)


@pytest.mark.parametrize(
    "moves",
    [
        "3 north-east; Back 2 left",
        "three up right, 2 W (back)",
        "3↗️ back 2⬅️",
        "NE 3\nback: west 2",
        "⚂ right-up, back 2w.",
    ],
)
def test_moves_as_people_type_them(moves):
    assert card(moves=moves) == card(moves="3 NE, back 2 W")


def test_without_a_start_the_top_left_is_a1():
    assert cells(card(moves="2 up, 3 W")[0]) == ["D3", "D1", "A1"]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("7 S", "die-range"),
        ("0 S", "die-range"),
        ("2 E, 2 S, 2 NW", "star-on-star"),
        ("2 W", "off-board"),
        ("6 E, 2 E", "off-board"),
        ("2 up-down", "star-unreadable"),
    ],
)
def test_moves_that_the_board_does_not_allow(moves, code):
    assert codes(card(start="B2", moves=moves, size=(9, 9))[1]) == [(code, 2)]


def test_a_free_line_to_a_cell_without_a_star_stands():
    drawing, faults = card(start="A1", moves="2 E", lines="C1-F6")
    assert (cells(drawing), codes(faults)) == (["A1", "C1", "F6"], [("star-added", 3)])


def test_cells_and_board_sizes():
    assert all(place(cell((column, 3.0))) == (column, 3) for column in range(1, 800))
    assert [board_size(text) for text in ("13x9", "13 × 9", "13", "big", "0x3")] == [
        (13, 9),
        (13, 9),
        (13, 13),
        None,
        None,
    ]


@pytest.mark.parametrize("filler", ["(", "-", "A1-", "1 E,", "* ", "(1,", "a ", "Vega-", "x,", "9"])
def test_very_long_text_gives_few_faults(filler):
    for part in ("stars", "lines", "sketch", "start", "moves", "field stars"):
        drawing, faults = read([FieldText(part, filler * 20_000)])
        assert len(faults) <= 21
        assert len(drawing.points) <= MOST_STARS


def test_any_text_gives_a_sound_drawing():
    dice = Random(1)
    pieces = [*"-,;()*. \n0123aB²٣↗", "A1", "C7", "(1,2)", "Vega", "HIP ", "back", " NE", " and "]
    for _ in range(1500):
        parts = dice.sample(["stars", "lines", "sketch", "start", "moves", "field stars"], dice.randint(1, 3))
        drawing, _ = read([FieldText(part, "".join(dice.choices(pieces, k=dice.randint(0, 9)))) for part in parts])
        assert all(a != b and max(a, b) < drawing.size for a, b in drawing.lines)
        assert len(drawing.lines) == len(drawing.lines_at)
