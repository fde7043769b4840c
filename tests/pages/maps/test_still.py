import json
import re
from xml.etree import ElementTree

from chronicle.pages.maps.layers import Dot, LinkTarget, MapLabel, MapLayers, beside
from chronicle.pages.maps.plotly_script import plotly_script
from chronicle.pages.maps.still import map_html, map_svg, placed
from tests.support import text_of


def layers_of(names, gap, **more):
    dots = [Dot(5 + gap * number, 5, 8, "#fff", name) for number, name in enumerate(names)]
    labels = [MapLabel((dot.item,), dot.x, dot.y, 15, "#fff", dot.item, beside(dot.item, 15, 5)) for dot in dots]
    return MapLayers(
        (0, 0, 10, 10), dots=dots, labels=labels, targets={n: LinkTarget(n, f"{n}/") for n in names}, **more
    )


def named(layers, scale, lit=()):
    return [label.item for label, _ in placed(layers, scale, lit)]


def test_names_that_do_not_fit_wait_for_a_closer_view_unless_they_are_lit():
    layers = layers_of(["Alpha", "Beta", "Gamma", "Delta"], gap=0.1)
    assert named(layers, 30) == ["Alpha", "Beta"]
    assert named(layers, 30, lit={"Delta"})[0] == "Delta"
    assert named(layers, 600) == ["Alpha", "Beta", "Gamma", "Delta"]


def test_a_dot_without_room_has_no_name_and_no_link():
    svg = map_svg(layers_of(["Alpha", "Beta", "Gamma"], gap=0.15, spacing=34), 400, "key")
    assert set(re.findall(r'href="(\w+)/"', svg)) == {"Alpha", "Gamma"}


def test_plotly_sets_up_no_other_charts():
    assert b".register([])" in plotly_script()[-4000:]
    assert b'MIT license\n*/\n"use strict";var Plotly=' in plotly_script()[:4000]


def test_a_name_stays_text_in_the_picture_and_in_its_data():
    name = '</script><b onclick="x">&'
    layers = layers_of([name], gap=1)
    html = map_html(layers, name, "key")
    assert "<b " not in html
    assert name in text_of(html)
    assert json.loads(re.search("<script[^>]*>(.*)</script>", html)[1])["labels"][0][9] == [name]
    assert name in ElementTree.fromstring(f"<svg>{map_svg(layers, 900, 'key')}</svg>").itertext()
