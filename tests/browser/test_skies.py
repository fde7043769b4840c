"""The sky page as a returning reader finds it: earlier evenings, several sheets, what is new, and the tour's keys."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, build, write

SPRING = {
    "session 1.md": "# Spring\nGame: Told by Starlight\n\n## Constellation: The Fox\nIcons: Oru\n\nIt ran.",
    "session 2.md": "# Summer\n\n## Constellation: The Kiln\nIt baked.\n\n## Constellation: The Oar\nIt broke.",
}
AUTUMN = {
    "session 3.md": "# Fall\nSky: Autumn\nSheet: sheet.png\n\n## Constellation: The Fox\nIcons: Vael\n\nIt married.",
    "sheet.png": (ROOT / "chronicle/pages/assets/preview.png").read_bytes(),
}
SHOWN = ".sky-map:not(.sky-behind)"


def built(folder, files):
    assert build(write(folder / "logs", files), folder / "site", "--strict").returncode == 0
    return folder / "site"


@pytest.fixture(scope="module")
def spring(tmp_path_factory):
    return built(tmp_path_factory.mktemp("spring"), SPRING)


@pytest.fixture(scope="module")
def url(host, spring):
    return host(spring)


@pytest.fixture(scope="module")
def two_skies(host, tmp_path_factory):
    return host(built(tmp_path_factory.mktemp("autumn"), SPRING | AUTUMN))


def test_the_heading_counts_what_had_been_told(visit, url):
    page = visit(url + "sky/#session=1")
    expect(page.locator(".byline")).to_have_text("1 constellation", use_inner_text=True)
    expect(page.get_by_role("link", name="for night")).to_be_hidden()
    page.get_by_role("slider").fill("2")
    expect(page.locator(".byline")).to_have_text("3 constellations", use_inner_text=True)


@pytest.mark.parametrize("phone", [False, True])
def test_a_tour_from_a_link_has_its_keys_and_is_there_again_after_back(visit, url, phone):
    page = visit(url + "sky/#tour=1", phone=phone, reduced_motion="reduce")
    title = page.locator(".sky-tale h2")
    expect(title).to_have_text("The Fox")
    page.keyboard.press("ArrowRight")
    expect(title).to_have_text("The Kiln")
    page.locator(".sky-onward").click()
    page.wait_for_url(url + "wiki/the-kiln/")
    page.go_back()
    expect(title).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    expect(title).to_have_text("The Oar")
    page.keyboard.press("Escape")
    expect(title).to_be_hidden()
    page.mouse.wheel(0, 2000)
    page.go_back()
    expect(page.locator(".sky-tour")).to_be_focused()
    expect(title).to_be_in_viewport()
    page.keyboard.press("ArrowLeft")
    expect(title).to_have_text("The Kiln")


def test_the_zoom_buttons_lie_beside_the_plate_at_any_width(visit, url):
    page = visit(url + "sky/")
    for width in (360, 600, 700, 900, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        plate, frame = (page.locator(part).bounding_box() for part in (f"{SHOWN} > .map", ".sky-view"))
        boxes = [button.bounding_box() for button in page.locator(".map-buttons button").all()]
        assert len(boxes) == 3
        for box in boxes:
            assert box["x"] + box["width"] <= plate["x"] or box["y"] + box["height"] <= plate["y"]
            assert min(box["x"] - frame["x"], box["y"] - frame["y"]) >= 0


def test_what_is_new_since_the_last_visit_is_lit(visit, host, spring, tmp_path):
    site = built(tmp_path, {"session 1.md": SPRING["session 1.md"]})
    page = visit(host(site) + "sky/")
    expect(page.locator(".map-ready")).to_be_visible()
    expect(page.locator(".sky-news")).to_be_hidden()
    shutil.copytree(spring, site, dirs_exist_ok=True, copy_function=shutil.copy)
    page.reload()
    expect(page.locator(".sky-news")).to_contain_text("2 constellations are new since your last visit.")
    expect(page.locator(f"{SHOWN} .map-art .map-lit")).to_have_count(2)
    page.get_by_role("button", name="Hear what is new").click()
    expect(page.locator(".sky-tale h2")).to_have_text("The Kiln")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Show the whole sky").click()
    expect(page.locator(f"{SHOWN} .map-art .map-lit")).to_have_count(0)


def test_each_sky_has_its_own_list_icons_tour_and_photo(visit, two_skies):
    page = visit(two_skies + "sky/")
    expect(page.locator(".sky-list li:visible span")).to_have_text(["It married."])
    expect(page.locator("[name=icon] option")).to_have_text(["Every Icon", "Vael"])
    page.get_by_role("button", name="Our sheet").click()
    photo, chart = (page.locator(part).bounding_box() for part in (".sky-sheet img", ".sky-view"))
    assert photo["x"] >= chart["x"] + chart["width"]
    page.get_by_role("button", name="The first sky").click()
    expect(page.locator(".sky-sheet")).to_be_hidden()
    expect(page.locator("[name=icon] option")).to_have_text(["Every Icon", "Oru"])
    page.get_by_role("button", name="Tell the sky").click()
    expect(page.locator(".sky-count")).to_have_text("1 of 3")


def test_an_earlier_evening_knows_of_no_later_sky(visit, two_skies):
    page = visit(two_skies + "sky/#session=1")
    expect(page.locator(".sky-list li:visible span")).to_have_text(["It ran."])
    expect(page.get_by_role("button", name="Autumn")).to_be_hidden()
