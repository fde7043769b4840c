"""What Stellarium's own loader accepts and refuses, and illustrations both ways."""

import io
import json

import numpy as np
import pytest
from PIL import Image, ImageDraw

from chronicle.export.stellarium import to_stellarium, write_culture
from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.sky.base import catalogue
from tests.support import run, write

VEGA, ALTAIR, DENEB, RIGEL, SIRIUS = 91262, 97649, 102098, 24436, 32349
GAIA = 2087257163932427008


def exported(folder, out):
    write_culture(to_stellarium(load(folder, Settings()), out.name, "Ours", folder), out)
    return json.loads((out / "index.json").read_text("utf-8"))


def spots(size, points, ground, ink):
    """A picture with a spot at each point."""
    picture, output = Image.new("RGB", size, ground), io.BytesIO()
    for x, y in points:
        ImageDraw.Draw(picture).ellipse((x - 5, y - 5, x + 5, y + 5), ink)
    picture.save(output, "PNG")
    return output.getvalue()


def direction(ra, dec):
    ra, dec = np.radians([ra, dec])
    return np.array([np.cos(dec) * np.cos(ra), np.cos(dec) * np.sin(ra), np.sin(dec)])


def shade_at(image, out, ra, dec):
    """As the loader hangs a picture: flat between its three stars, and then pressed onto the sphere."""
    stars = [catalogue.stars()[anchor["hip"]] for anchor in image["anchors"]]
    weights = np.linalg.solve(np.array([direction(s.ra, s.dec) for s in stars]).T, direction(ra, dec))
    x, y = weights / weights.sum() @ np.array([anchor["pos"] for anchor in image["anchors"]])
    with Image.open(out / image["file"]) as picture:
        assert list(picture.size) == image["size"]
        return picture.convert("L").getpixel((round(x), round(y)))


def test_points_that_only_stellarium_knows_are_skipped_with_a_warning(tmp_path):
    lines = {
        "Tent": [[VEGA, ALTAIR, str(GAIA), DENEB, RIGEL], [SIRIUS, "DSO:M31"]],
        "Smudge": [["DSO:NGC292", GAIA]],
        "Mote": [[2, 3]],
    }
    figures = [{"id": f"CON a {name}", "lines": each, "common_name": {"english": name}} for name, each in lines.items()]
    write(tmp_path, {"a/index.json": json.dumps({"constellations": figures})})
    done = run("import", "stellarium", tmp_path / "a", "--out", tmp_path / "b")
    assert done.returncode == 0
    assert f"“CON a Tent”: 2 points, such as “{GAIA}”" in done.stderr
    campaign = load(tmp_path / "b", Settings())
    assert (list(campaign.constellations), campaign.problems) == (["Tent"], [])
    figure = campaign.constellations["Tent"].figure
    assert [(figure.stars[a].hip, figure.stars[b].hip) for a, b in figure.lines] == [(VEGA, ALTAIR), (DENEB, RIGEL)]


def test_ids_have_three_words_and_only_constellations_go_by_coordinates(tmp_path):
    log = """
        ## Constellation: Hook
        Sort: asterism
        Lines: A1-E1-E3
        ## Constellation: Pointer
        Sort: guide line
        Lines: Vega-(18.5h, 30)
        ## Constellation: Tent
        Sort: asterism
        Lines: Vega-Altair
    """
    index = exported(write(tmp_path / "in", log), tmp_path / "our  night sky")
    assert [(item["id"], item["common_name"]["english"]) for item in index["constellations"]] == [
        ("CON our_night_sky 001", "Hook"),
        ("CON our_night_sky 002", "Pointer"),
    ]
    assert [(item["id"], item["lines"]) for item in index["asterisms"]] == [("AST our_night_sky 003", [[VEGA, ALTAIR]])]


def test_an_illustration_comes_in_and_goes_out_on_its_anchors(tmp_path):
    places = {VEGA: (200, 60), ALTAIR: (110, 230), DENEB: (40, 30)}
    anchors = [{"hip": hip, "pos": [2 * x, 2 * y]} for hip, (x, y) in places.items()]
    image = {"file": "art/tent.png", "size": [512, 512], "anchors": anchors}
    figures = [
        {"id": "CON a 1", "lines": [[VEGA, ALTAIR]], "image": image},
        {"id": "CON a 2", "lines": [[RIGEL, SIRIUS]], "image": image | {"file": "../outside.png"}},
    ]
    picture = spots((256, 256), places.values(), "black", "grey")
    files = {"a/index.json": json.dumps({"constellations": figures}), "a/art/tent.png": picture, "outside.png": picture}
    assert run("import", "stellarium", write(tmp_path, files) / "a", "--out", tmp_path / "b").returncode == 0
    tent, other = exported(tmp_path / "b", tmp_path / "c")["constellations"]
    assert [anchor["hip"] for anchor in tent["image"]["anchors"]] == list(places)
    for star in map(catalogue.stars().get, places):
        assert shade_at(tent["image"], tmp_path / "c", star.ra, star.dec) > 150
    assert "image" not in other


@pytest.mark.parametrize("anchors", ["A1 at (40, 40), I1 at (200, 40)", "1 (40, 40); 2 (200, 40); 3 (200, 160)"])
def test_an_invented_figures_drawing_hangs_on_real_stars_and_stays_under_its_own(tmp_path, anchors):
    log = f"## Constellation: Hook\nLines: A1-I1-I7\nDrawing: hook.png\nAnchors: {anchors}"
    picture = spots((240, 200), [(40, 40), (200, 40), (200, 160)], "white", "black")
    folder, out = write(tmp_path / "in", {"session 1.md": log, "hook.png": picture}), tmp_path / "out"
    [hook] = exported(folder, out)["constellations"]
    [(first, second, third)] = hook["lines"]
    assert min(shade_at(hook["image"], out, hours * 15, dec) for hours, dec in (first, second, third)) > 150
    assert shade_at(hook["image"], out, 0, 90) == 0

    exported(write(folder, "## Constellation: Hook"), out)
    assert list(out.rglob("*.png")) == []
