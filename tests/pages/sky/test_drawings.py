"""`Drawing:` and `Anchors:`, from a card to the place of the picture on a plate."""

from itertools import combinations
from math import dist

import pytest
import shapely

from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.pages.sky.atlas import Atlas
from tests.support import codes, export, site_of, write

BAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><path d="M20 20H180V80" fill="none" stroke="#000" stroke-width="4"/></svg>'  # noqa: E501
SKETCH = "```stars\na       b\n\n        c\n```\nLines: a-b-c"


def files(card):
    return {"session 1.md": f"## Constellation: Hook\n{card}\n\nA tale.", "art/the bar.svg": BAR}


def mark_of(card, folder):
    campaign = load(write(folder, files(card)), Settings())
    assert campaign.problems == []
    atlas = Atlas(campaign, folder)
    return atlas.alone(atlas.figures["Hook"][-1])


@pytest.mark.parametrize(
    ("stars", "anchors"),
    [
        ("Lines: B2-J5-H9", "B2 at (20, 20), J5 at (180, 20)"),
        ("Lines: B2-J5-H9", "b2 = 20,20; (10, 5) = 180,20"),
        ("Lines: B2-J5-H9", "1 (10%, 20%) and 2 (90%, 20%)."),
        ("Lines: B2-J5-H9", "\n- the top star at (20px, 20px)\n- rightmost at (180px, 20px)"),
        ("Lines: B2-J5-H9\nStars: H9, J5, B2", "3 at (20, 20), 2 at (180, 20)"),
        ("Start: B2\nMoves: 4 E, 3 S", "B2 at (20, 20), F2 at (180, 20)"),
        ("Stars: 6", "1 at (20, 20), 2 at (180, 20)"),
        (SKETCH, "a at (20, 20), B at (180, 20)"),
        ("Lines: Mizar-Alioth-Megrez", "Mizar at (20, 20), HIP 62956 at (180, 20)"),
    ],
)
def test_two_anchors_put_the_picture_on_their_stars_unstretched(tmp_path, stars, anchors):
    mark = mark_of(f"{stars}\nDrawing: the bar.svg\nAnchors: {anchors}", tmp_path)
    [(_, matrix)] = mark.overlay.facets
    assert matrix.apply((20, 20)) == pytest.approx(mark.stars[0].point, abs=1e-6)
    assert matrix.apply((180, 20)) == pytest.approx(mark.stars[1].point, abs=1e-6)
    assert (matrix.a, matrix.b) == pytest.approx((matrix.d, -matrix.c), abs=1e-4)


def test_three_anchors_stretch_it_unless_they_are_in_a_row(tmp_path):
    card = "Lines: B2-J5-{}\nDrawing: ![[the bar.svg]]\nAnchors: 1 at (20, 20), 2 at (180, 20), 3 at (180, 80)"
    [(_, matrix)] = mark_of(card.format("H19"), tmp_path).overlay.facets
    assert matrix.apply((180, 80)) == pytest.approx((8, 19))
    [(_, matrix)] = mark_of(card.format("R8"), tmp_path).overlay.facets
    assert (matrix.a, matrix.b) == pytest.approx((matrix.d, -matrix.c))


@pytest.mark.parametrize("stars", ["", "Lines: (500, 500)-(540, 510)", "Lines: Mizar-Alioth-Megrez", "Stars: 1"])
def test_with_no_anchors_the_ink_lies_upright_over_its_figure(tmp_path, stars):
    mark = mark_of(f"{stars}\nDrawing: the bar.svg", tmp_path)
    [(_, matrix)], ink = mark.overlay.facets, mark.overlay.bounds
    assert (matrix.a > 0, matrix.d, matrix.b) == (True, pytest.approx(matrix.a, rel=0.01), pytest.approx(0, abs=1e-4))
    assert dist(ink.centre, mark.bounds.centre) < 0.1 * ink.width
    assert 0.9 < ink.width / max(mark.bounds.width, 4) < 1.6


@pytest.mark.parametrize("game", ["Told by Starlight", "Celestial Stories"])
def test_wide_drawings_keep_clear_of_each_other_and_of_other_figures(tmp_path, game):
    cards = "".join(f"## Constellation: Bar {number}\nDrawing: the bar.svg\n" for number in range(20))
    write(tmp_path, {"session 1.md": f"Game: {game}\n\n{cards}", "the bar.svg": BAR})
    marks = Atlas(load(tmp_path, Settings()), tmp_path).plate("chart").marks
    areas = [shapely.MultiPoint([*mark.overlay.hull, *mark.subject.figure.points]).convex_hull for mark in marks]
    assert [one.intersection(other).area for one, other in combinations(areas, 2) if one.intersects(other)] == []


def test_a_drawing_across_half_the_sky_is_bent_to_it(tmp_path):
    card = "Lines: Procyon-Antares\nDrawing: the bar.svg\nAnchors: Procyon at (20, 20), Antares at (180, 20)"
    assert len(mark_of(card, tmp_path).overlay.facets) > 1


@pytest.mark.parametrize(
    ("anchors", "cause"),
    [
        ("B2 at (20, 20)", "two or three stars"),
        ("by its beak", "is no anchor"),
        ("9 at (1, 1), 1 at (5, 5)", "“9” is no star"),
        ("B2 at (1, 1), ZZ900 at (5, 5)", "“ZZ900” is no star"),
        ("B2 at (1, 1), 1 at (5, 5)", "same star"),
        ("B2 at (1%, 1%), J5 at (5, 5)", "all one way"),
    ],
)
def test_anchors_that_cannot_be_used_say_why(anchors, cause):
    [problem] = export(files(f"Lines: B2-J5\nDrawing: the bar.svg\nAnchors: {anchors}"))["problems"]
    assert (problem["code"], problem["line"], cause in problem["message"]) == ("anchor-unreadable", 4, True)


def test_a_drawing_must_be_a_file_of_the_campaign_and_other_words_stay_a_fact():
    assert codes(export(files("Drawing: https://example.org/a.png"))) == ["drawing-on-web"]
    assert codes(export(files("Drawing: lost.png"))) == ["file-missing"]
    exported = export(files("Drawing: by Ada, in biro"))
    assert (codes(exported), "drawing" in exported["entries"]["Hook"]["constellation"]) == ([], False)


def test_the_ink_is_published_once_and_is_in_the_poster():
    site = site_of(files("Drawing: the bar.svg"))
    [address] = [address for address in site.files if address.startswith("sky/drawings/")]
    showing = {page.address for page in site.pages if address in page.html}
    assert showing >= {"index.html", "sky/index.html", "wiki/hook/index.html", "session 1/index.html"}
    assert site.files[address].startswith(b"\x89PNG")
    assert 'class="sky-drawing"' in site.files["sky/poster-chart-ink.svg"]


def test_a_picture_that_cannot_be_read_is_reported_and_the_figure_is_drawn_without_it():
    site = site_of({"session 1.md": "## Constellation: Hook\nDrawing: a.png", "a.png": b"no"})
    assert [problem.code for problem in site.problems] == ["picture-unreadable"]
    assert not any("sky-drawing" in page.html for page in site.pages)
