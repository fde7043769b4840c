"""Plates and their lettering, apart from any page."""

from itertools import combinations
from math import dist, hypot
from pathlib import Path
from random import Random

import numpy as np
import pytest
import shapely

from chronicle.pages.maps.still import placed
from chronicle.pages.sky.art.lettering import WIDTHS, NameSetter, letter
from chronicle.pages.sky.art.milky_way import brightness
from chronicle.pages.sky.art.pen import NIGHT, Pen
from chronicle.pages.sky.art.plate_layers import strokes
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.globe import directions
from chronicle.pages.sky.plate import MOST_NEIGHBOURS
from chronicle.pages.sky.sky_page import live_layers
from chronicle.sky.base import catalogue
from tests.support import campaign_of

ORION = "## Constellation: Orion\nLines: Betelgeuse-Alnitak-Saiph-Rigel-Mintaka-Bellatrix\n"


def atlas_of(files):
    return Atlas(campaign_of(files), Path())


def crowd(seed, count):
    dice = Random(seed)
    words = ["Ox", "Weaving Maiden", "Very Long Drowned Chandelier", "北斗", "WWWWWW", "Журавль"]
    return atlas_of("".join(f"## Constellation: {dice.choice(words)} {number}\n\n" for number in range(count)))


def shown(names, width):
    return [name for places in names.values() for name in places if name.least <= width < (name.until or 10**9)]


def around(atlas, *names):
    [(plate, _)] = atlas.plates_of([atlas.figures[name][-1] for name in names])
    return plate


@pytest.mark.parametrize("seed", range(3))
def test_names_never_overlap_or_leave_the_plate_and_all_come_out_on_zooming(seed):
    plate = crowd(seed, 40).plate("chart")
    names = letter(plate)
    for width in (*WIDTHS, *(Random(seed).randrange(WIDTHS[0], 5000) for _ in range(20))):
        boxes = [name.box(width / plate.frame.width) for name in shown(names, width)]
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert all(plate.sky.left < box[0] and box[2] < plate.sky.right for box in boxes)
    assert len(shown(names, WIDTHS[0])) < len(shown(names, WIDTHS[-1])) == 40


@pytest.mark.parametrize("seed", range(4))
def test_fifty_figures_are_all_named_on_a_laptop_and_on_a_desktop(seed):
    layers = live_layers(crowd(seed, 50).plate("chart"), "chart", str)
    for height in (590, 770):
        assert len(list(placed(layers, min(1080 / layers.width, height / layers.height)))) == 50


def test_a_very_long_name_is_cut_short_on_the_plate():
    for title in ("W" * 190, "word " * 38):
        [[*_, name]] = letter(atlas_of(f"## Constellation: {title}").plate("chart")).values()
        assert name.size[0] < 200
        assert name.rows[-1].endswith("…")


def test_lines_stop_short_of_their_stars():
    [mark] = atlas_of("## Constellation: Bar\nLines: A1-H4").plate("chart").marks
    ends = [tuple(map(float, end.split())) for end in strokes(mark, Pen(NIGHT, 20, ""), 1 / 20)[1:].split("L")]
    for end, star in zip(ends, mark.stars, strict=True):
        assert star.radius + 2 < 20 * dist(end, star.point) < 12


def test_a_small_plate_has_only_a_few_neighbours():
    atlas = crowd(0, 60)
    ends = [next(iter(atlas.figures)), *list(atlas.figures)[-3:]]
    plate = around(atlas, *ends)
    assert [mark.subject.name for mark in plate.marks[:4]] == ends
    assert len(plate.marks) == 4 + MOST_NEIGHBOURS


def test_an_icon_with_a_whole_sky_of_figures_has_no_names_set_among_the_specks():
    atlas = crowd(0, 150)
    assert NameSetter(around(atlas, *atlas.figures), leading=150).names(330) == {}
    assert len(NameSetter(around(atlas, *list(atlas.figures)[:5]), leading=5).names(330)) == 5


def test_orion_stands_upright_unmirrored_and_in_his_own_colours():
    betelgeuse, alnitak, _, rigel, *_ = around(atlas_of(ORION), "Orion").marks[0].stars
    assert betelgeuse.x < rigel.x
    assert betelgeuse.y < rigel.y
    assert rigel.radius > alnitak.radius
    assert betelgeuse.tint[1:3] > betelgeuse.tint[5:]
    assert rigel.tint[1:3] < rigel.tint[5:]


def test_the_real_milky_way_passes_cygnus_and_the_cross_and_not_the_plough():
    globe = atlas_of(ORION).plate("real").globe
    stars = [catalogue.find(name) for name in ("Sadr", "Acrux", "Alkaid", "Fomalhaut")]
    light = brightness(globe, *np.transpose(globe.points(directions([(star.ra, star.dec) for star in stars]))))
    assert min(light[:2]) > 0.15 > 0.01 > max(light[2:])


@pytest.mark.parametrize("lines", ["Markab-Scheat-Alpheratz-Algenib", "Kochab-Polaris-Errai"], ids=["0h", "pole"])
def test_a_figure_holds_together_across_0h_and_at_the_pole(lines):
    plate = atlas_of(f"## Constellation: It\nLines: {lines}").plate("real")
    assert all(10 < dist(a.point, b.point) < 20 for a, b in plate.marks[0].segments)


def test_figures_all_round_the_sky_get_a_plate_for_each_half():
    stars = ("Polaris", "Canopus", "Antares", "Fomalhaut", "Regulus", "Atria", "Aldebaran", "Vega")
    atlas = atlas_of("".join(f"## Constellation: Of {star}\nStars: {star}\n" for star in stars))
    assert list(atlas.maps) == ["north", "south"]
    plates = [atlas.plate(key) for key in atlas.maps]
    assert {mark.subject.name for plate in plates for mark in plate.marks} == {f"Of {star}" for star in stars}
    assert all(hypot(*light.point) < plate.sky.right for plate in plates for light in plate.field)


def test_asterisms_have_a_plate_of_their_own():
    atlas = atlas_of(ORION + "## Constellation: Belt\nSort: Asterism\nLines: Alnitak-Alnilam-Mintaka")
    assert {key: [mark.subject.name for mark in atlas.plate(key).marks] for key in atlas.maps} == {
        "real": ["Orion"],
        "real-asterisms": ["Belt"],
    }


@pytest.mark.parametrize("width", [700, 860, 1050])
def test_no_name_stands_nearer_to_another_figure_where_there_is_room(width):
    plate = crowd(1, 16).plate("chart")
    figures = [shapely.MultiLineString([(a.point, b.point) for a, b in mark.segments]) for mark in plate.marks]
    for number, places in letter(plate).items():
        [name] = shown({number: places}, width)
        middle = shapely.box(*name.box(width / plate.frame.width)).centroid
        assert middle.distance(figures[number]) == pytest.approx(min(map(middle.distance, figures))), name.rows
