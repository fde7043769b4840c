"""The sky page's controls, by mouse, key and touch; and a board's replay."""

from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import build, write

ODD = "<i>$x$ & y"
LOGS = {
    "session 1.md": """
        # First Night
        ## Constellation: The Ladle
        Icons: Oru
        Lines: B2-F3-J2-L6

        Oru stole the sea, one spoonful each night.

        ## Knight: Rigel
    """,
    "session 2.md": f"""
        # Second Night
        ## Constellation: The Wolf
        Icons: Vael
        Lines: C14-H12-M15

        ## Constellation: {ODD}
        Lines: R8-V10
    """,
}


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sky")
    assert build(write(folder / "logs", LOGS), folder / "site", "--strict").returncode == 0
    return host(folder / "site")


def rested(page):
    page.wait_for_selector(".sky-view.map-live[aria-busy=false]")
    return page


def places(page):
    """The middle of each name that is drawn."""
    return rested(page).evaluate("""() => Object.fromEntries(
        [...document.querySelectorAll(".map-picture text")].map(text => {
        const box = text.getBoundingClientRect();
        return [text.textContent, [box.x + box.width / 2, box.y + box.height / 2]];
    }))""")


def spread(page):
    found = places(page)
    return dist(found["The Ladle"], found["The Wolf"])


def touch(page, *strokes):
    """Each stroke is one finger's start and end."""
    session = page.context.new_cdp_session(page)
    for step in range(6):
        points = [{"x": a + (c - a) * step / 5, "y": b + (d - b) * step / 5} for (a, b), (c, d) in strokes]
        session.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle(page):
    box = page.locator(".sky-view").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_plotly_takes_over_and_shows_names_as_text(visit, url):
    page = visit(url + "sky/")
    assert set(places(page)) == {"The Ladle", "The Wolf", ODD}
    expect(page.locator(".sky-plate").first).to_be_hidden()


def test_hovering_gives_the_tale_and_a_click_leads_to_the_page(visit, url):
    page = visit(url + "sky/")
    page.mouse.move(*places(page)["The Ladle"])
    expect(page.locator(".sky-card")).to_contain_text("The Ladle Oru stole the sea, one spoonful each night.")
    page.mouse.move(0, 0)
    expect(page.locator(".sky-card")).to_be_hidden()
    page.mouse.click(*places(page)["The Ladle"])
    page.wait_for_url(url + "wiki/the-ladle/")


@pytest.mark.parametrize("second", ["card", "figure"])
def test_a_tap_gives_the_tale_and_another_leads_to_the_page(visit, url, second):
    page = visit(url + "sky/", phone=True)
    place = places(page)["The Ladle"]
    page.touchscreen.tap(*place)
    expect(page.locator(".sky-card")).to_contain_text("Oru stole the sea")
    assert page.url == url + "sky/#at=the-ladle"
    page.locator(".sky-card").tap() if second == "card" else page.touchscreen.tap(*place)
    page.wait_for_url(url + "wiki/the-ladle/")


def test_the_mouse_and_keys_pan_and_zoom(visit, url):
    page = visit(url + "sky/")
    (x, y), whole = places(page)["The Ladle"], spread(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 30, steps=3)
    page.mouse.up()
    assert places(page)["The Ladle"] == pytest.approx([x + 60, y + 30], abs=2)
    page.keyboard.press("ArrowRight")
    assert places(page)["The Ladle"] == pytest.approx([x - 20, y + 30], abs=2)
    page.get_by_label("Show everything").click()
    assert places(page)["The Ladle"] == pytest.approx([x, y], abs=2)
    page.mouse.move(*middle(page))
    for zoom_in, zoom_out in (
        (lambda: page.mouse.wheel(0, -150), lambda: page.keyboard.press("0")),
        (lambda: page.keyboard.press("+"), lambda: page.keyboard.press("-")),
        (page.get_by_label("Zoom in").click, page.get_by_label("Zoom out").click),
    ):
        zoom_in()
        page.wait_for_function("document.querySelector('.sky-view').style.touchAction === 'none'")
        assert spread(page) > 1.3 * whole
        zoom_out()
        assert spread(page) == pytest.approx(whole, abs=2)


def test_fingers_pinch_and_pan(visit, url):
    page = visit(url + "sky/", phone=True)
    whole, (x, y) = spread(page), middle(page)
    touch(page, ((x - 50, y), (x - 85, y)), ((x + 50, y), (x + 85, y)))
    assert spread(page) > 1.3 * whole
    before = places(page)["The Wolf"]
    touch(page, ((x, y), (x + 30, y - 50)))
    assert places(page)["The Wolf"] == pytest.approx([before[0] + 30, before[1] - 50], abs=2)
    expect(page.locator(".sky-card")).to_be_hidden()


@pytest.mark.parametrize("phone", [False, True])
def test_the_slider_hides_what_came_later_and_moves_nothing(visit, url, phone):
    page = visit(url + "sky/", phone=phone)
    slider = page.get_by_role("slider")
    slider.scroll_into_view_if_needed()
    before = places(page)
    (slider.tap if phone else slider.click)(position={"x": 8, "y": 20})
    expect(page.locator(".sky-session")).to_have_text("First Night")
    assert places(page) == {"The Ladle": before["The Ladle"]}
    expect(page.locator(".sky-list b:visible")).to_have_text(["The Ladle", "Rigel"])
    page.reload()
    assert list(places(page)) == ["The Ladle"]


def test_an_icon_lights_their_constellations(visit, url):
    page = rested(visit(url + "sky/"))
    page.get_by_role("combobox").select_option(label="Vael")
    lit = """() => [...document.querySelectorAll(".map-picture text")]
        .filter(text => text.closest(".trace").style.opacity === "1").map(text => text.textContent)"""
    assert rested(page).evaluate(lit) == ["The Wolf"]
    expect(page.locator(".sky-list b:visible")).to_have_text(["The Wolf"])
    page.goto(url + "wiki/oru/")
    page.get_by_role("link", name="See it in the sky").click()
    assert rested(page).evaluate(lit) == ["The Ladle"]


def test_a_link_opens_the_sky_on_one_constellation_and_the_list_finds_another(visit, url):
    page = visit(url + "sky/#at=the-wolf")
    expect(page.locator(".sky-card strong")).to_have_text("The Wolf")
    assert dist(places(page)["The Wolf"], middle(page)) < 110
    page.get_by_label("Find Rigel on the map").click()
    expect(page.locator(".sky-card")).to_contain_text("At the star Rigel")
    assert list(places(page)) == ["Rigel"]


def test_the_switch_shows_the_real_sky_and_a_broken_link_shows_everything(visit, url):
    page = visit(url + "sky/#at=nobody&session=x&icon=%&map=y", phone=True)
    assert len(places(page)) == 3
    page.get_by_role("button", name="The real sky").tap()
    expect(page.locator(".map-picture text")).to_have_text(["Rigel"])


def test_the_poster_downloads(visit, url):
    page = visit(url + "sky/")
    with page.expect_download() as download:
        page.get_by_role("link", name="the chart").click()
    assert ODD in ElementTree.parse(download.value.path()).getroot().itertext()


@pytest.mark.parametrize("lacking", ["scripts", "plotly"])
def test_the_still_picture_leads_to_the_pages(visit, url, lacking):
    page = visit(url, java_script_enabled=lacking != "scripts", expect_missing=True)
    page.route("**/plotly.min.js", lambda route: route.abort())
    page.goto(url + "sky/")
    expect(page.locator(".sky-plate:visible")).to_have_count(2)
    expect(page.get_by_role("slider")).to_be_hidden()
    page.locator(".sky-names text:visible", has_text="The Wolf").click()
    page.wait_for_url(url + "wiki/the-wolf/")


def test_only_the_sky_page_fetches_plotly(visit, url):
    for address in ("", "wiki/the-ladle/", "tracer/"):
        fetched = visit(url + address).evaluate("performance.getEntriesByType('resource').map(each => each.name)")
        assert not [name for name in fetched if "plotly" in name]


@pytest.mark.parametrize("phone", [False, True])
def test_the_samples_names_do_not_collide_as_the_browser_sets_them(visit, sample_url, phone):
    names = visit(sample_url, phone=phone).locator(".sky-names > a:visible")
    boxes = [name.bounding_box() for name in names.all()]
    assert len(boxes) > 3
    for a, b in combinations(boxes, 2):
        apart = (max(a[at], b[at]) - min(a[at] + a[to], b[at] + b[to]) for at, to in (("x", "width"), ("y", "height")))
        assert max(apart) > -4  # a box has the letters' halo and leading in it


def test_a_board_replays_its_night(visit, sample_url):
    page = visit(sample_url + "wiki/the-otter/", phone=True)
    page.clock.install()
    page.clock.pause_at("2999-01-01")
    drawn, count = page.locator(".sky-step:not(.sky-later)"), page.locator(".sky-board li").count()
    page.get_by_role("button", name="Replay the night").tap()
    expect(drawn).to_have_count(1)
    page.clock.run_for(1000)
    expect(drawn).to_have_count(2)
    page.clock.run_for(60_000)
    expect(drawn).to_have_count(count)
    page.get_by_role("slider", name="Move").fill("3")
    expect(drawn).to_have_count(3)


@pytest.mark.parametrize(
    ("address", "light"), [("sky/#at=the-otter", False), ("sky/", True), ("wiki/the-otter/", True)]
)
def test_it_fits_a_phone_and_passes_axe(visit, sample_url, address, light):
    page = visit(sample_url + address, phone=True, light=light)
    if address.startswith("sky"):
        rested(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = Axe().run(page, context=".sky, .sky-figure").response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []
