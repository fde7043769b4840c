"""The sky page's controls, by mouse, key and touch; and a board's replay."""

from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.maps import swipe
from tests.support import build, write

ODD = "<i>%{x} & y"
FIFTY = ("heron", "wife", "ox", "lantern", "bell", "ferryman", "otter", "crown", "spindle", "gate")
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
        Players: Ada

        ## Constellation: The Wolf
        Icons: Vael
        Lines: C14-H12-M15

        ## Constellation: {ODD}
        Lines: R8-V10

        ## Constellation: The Ladle

        She has been putting it back ever since.

        Ada: Slowly.
    """,
    "session 3.md": """
        # Third Night
        ## Constellation: The Belt
        Icons: Vael
        Lines: Alnitak-Alnilam-Mintaka

        ## Constellation: The Wolf
        Icons: Vael, Tam
        Lines: C14-H12-M15-M18
    """,
}


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sky")
    assert build(write(folder / "logs", LOGS), folder / "site", "--strict").returncode == 0
    return host(folder / "site")


SHOWN = ".sky-map:not(.sky-behind)"


def rested(page):
    page.wait_for_selector(f"{SHOWN} .map-live[aria-busy=false]")
    return page


def places(page):
    """The middle of each name that is drawn."""
    script = """texts => Object.fromEntries(texts.map(text => {
        const box = text.getBoundingClientRect();
        return [text.textContent, [box.x + box.width / 2, box.y + box.height / 2]];
    }))"""
    return rested(page).locator(f"{SHOWN} .map-plot text").evaluate_all(script)


def spread(page):
    return rested(page).locator(f"{SHOWN} [data-item=the-wolf]:not(.map-absent) .sky-lines").bounding_box()["width"]


def listed(page):
    return page.locator(".sky-list b:visible")


def middle(page):
    box = page.locator(".sky-view").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_plotly_takes_over_and_shows_names_as_text(visit, url):
    page = visit(url + "sky/")
    assert set(places(page)) == {"The Ladle", "The Wolf", ODD}
    expect(page.locator(f"{SHOWN} .map-names")).to_have_count(0)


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
    page = visit(url + "sky/", phone=True, reduced_motion="reduce")
    whole = spread(page)
    page.touchscreen.tap(*places(page)["The Ladle"])
    expect(page.locator(".sky-card")).to_contain_text("Oru stole the sea")
    assert page.url == url + "sky/#at=the-ladle"
    assert spread(page) > 1.2 * whole
    page.locator(".sky-card").tap() if second == "card" else page.touchscreen.tap(*places(page)["The Ladle"])
    page.wait_for_url(url + "wiki/the-ladle/")


def test_the_wheel_zooms_the_art_with_the_stars_and_the_address_keeps_the_view(visit, url):
    page = visit(url + "sky/")
    whole = spread(page)
    page.mouse.move(*middle(page))
    page.mouse.wheel(0, -150)
    page.wait_for_url("**view=*")
    closer = spread(page)
    assert closer > 1.05 * whole
    page.reload()
    assert spread(page) == pytest.approx(closer, rel=0.02)


def test_fingers_pinch(visit, url):
    page = visit(url + "sky/", phone=True)
    whole, (x, y) = spread(page), middle(page)
    swipe(page, *[[(x - gap, y), (x + gap, y)] for gap in range(50, 86, 7)])
    assert spread(page) > 1.3 * whole
    expect(page.locator(".sky-card")).to_be_hidden()


def test_the_slider_hides_what_came_later_and_moves_nothing(visit, url):
    page = visit(url + "sky/")
    slider = page.get_by_role("slider")
    slider.scroll_into_view_if_needed()
    before = places(page)
    slider.fill("1")
    expect(page.locator(".sky-session")).to_have_text("First Night")
    assert places(page) == {"The Ladle": before["The Ladle"]}
    expect(listed(page)).to_have_text(["The Ladle", "Rigel"])
    expect(page.get_by_role("option")).to_have_text(["Every Icon", "Oru"])
    page.wait_for_url("**session=1")
    page.reload()
    assert list(places(page)) == ["The Ladle"]


def test_a_figure_that_is_redrawn_later_is_in_the_earlier_sky_as_it_was(visit, url):
    page = visit(url + "sky/#session=2&icon=vael")
    assert "The Wolf" in places(page)
    lines = page.locator("[data-item=the-wolf]:not(.map-absent) .sky-lines")
    assert lines.get_attribute("d").count("M") == 2
    expect(page.locator(".sky-list li:visible i")).to_have_text(["Vael"])
    page.get_by_role("slider").fill("3")
    rested(page)
    assert lines.get_attribute("d").count("M") == 3
    expect(page.locator(".sky-list li:visible i")).to_have_text(["Vael and Tam", "Vael"])


def test_the_sample_lists_no_figure_early_for_borrowing_a_star(visit, sample_url):
    page = visit(sample_url + "sky/#session=7")
    expect(page.locator(".sky-figures b:visible")).to_have_count(7)
    assert "The Horn" not in places(page)


def test_an_icons_links_light_their_figures_on_the_map_that_they_stand_under(visit, url):
    page = visit(url + "wiki/vael/")
    script = 'texts => texts.filter(t => t.closest(".trace").style.opacity === "1").map(t => t.textContent)'
    for number, name in enumerate(["The Wolf", "The Belt"]):
        page.get_by_role("link", name="See it in the sky").nth(number).click()
        assert rested(page).locator(f"{SHOWN} .map-plot text").evaluate_all(script) == [name]
        expect(page.locator(".sky-notice")).to_contain_text("Vael also has stars on another map.")
        page.go_back()


def test_find_keeps_the_session_and_the_icon_and_back_undoes_each_step(visit, url):
    page = visit(url + "sky/#session=2", reduced_motion="reduce")
    page.get_by_role("combobox").select_option(label="Vael")
    expect(listed(page)).to_have_text(["The Wolf"])
    page.get_by_role("link", name="Find The Wolf on the map").click()
    expect(page.locator(".sky-card strong")).to_have_text("The Wolf")
    assert page.url == url + "sky/#session=2&icon=vael&at=the-wolf"
    assert dist(places(page)["The Wolf"], middle(page)) < 200
    page.get_by_role("button", name="The real sky").first.click()
    assert list(places(page)) == ["Rigel"]
    page.go_back()
    expect(page.locator(".sky-card strong")).to_have_text("The Wolf")
    page.go_back()
    page.go_back()
    expect(listed(page)).to_have_count(4)


def test_an_empty_sky_says_why(visit, url, host, tmp_path):
    page = visit(url + "sky/", phone=True)
    notice = page.locator(".sky-notice")
    for fragment, words in (
        ("at=nobody&session=x", "Nothing in the sky is called “nobody”."),
        ("icon=%3Cb%3E", "No Icon in the sky is called “<b>”."),
        ("at=the-wolf&session=1", "The Wolf had not been told as of First Night. Go on to Second Night"),
        ("icon=tam&session=1", "Tam had no constellation as of First Night. Go on to Third Night"),
        ("icon=oru&map=real", "The stars of Oru are on another map. The chart"),
    ):
        page.goto(f"{url}sky/#{fragment}")
        expect(notice).to_have_text(words)
    notice.get_by_role("button").tap()
    expect(notice).to_be_empty()

    logs = {
        "session 1.md": "# Dull",
        "session 2.md": "# Knightly\n## Knight: Vega",
        "session 3.md": "## Constellation: Ox",
    }
    assert build(write(tmp_path / "logs", logs), tmp_path / "site").returncode == 0
    page.goto(host(tmp_path / "site") + "sky/#session=1")
    expect(notice).to_contain_text("Nothing had been told of the sky as of Dull.")
    notice.get_by_role("button").tap()
    expect(notice).to_have_text("As of Knightly, all that was told is on another map. The real sky")


@pytest.mark.parametrize("phone", [False, True])
def test_the_tour_goes_in_the_order_of_telling_from_map_to_map(visit, url, phone):
    page = visit(url + "sky/", phone=phone, reduced_motion="reduce")
    page.get_by_role("button", name="Tell the sky").click()
    tale = page.locator(".sky-tale")
    expect(tale.locator("p")).to_have_text(
        ["Oru stole the sea, one spoonful each night.", "She has been putting it back ever since.", "Ada Slowly."]
    )
    expect(tale.locator("p").first).to_be_in_viewport()
    for number, name in enumerate(["The Ladle", "The Wolf", ODD, "The Belt"], 1):
        expect(page.locator(".sky-count")).to_have_text(f"{number} of 4")
        expect(tale.locator("h2")).to_have_text(name)
        assert name in places(page)
        assert page.evaluate("document.querySelector('.sky').getAnimations({subtree: true}).length") == 0
        if number < 4:
            page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Back").click()
    expect(tale.locator("h2")).to_have_text(ODD)
    page.keyboard.press("Escape")
    expect(tale).to_be_hidden()


def test_an_icons_tour_draws_its_lines_in_turn_and_tells_only_what_had_been_told(visit, url):
    page = visit(url + "sky/#icon=oru&session=1&tour=1")
    expect(page.locator(".sky-tale p")).to_have_text(["Oru stole the sea, one spoonful each night."])
    script = "all => all.map(getComputedStyle).map(style => [style.animationName, parseFloat(style.animationDelay)])"
    names, delays = zip(*page.locator(".sky-stroke").evaluate_all(script), strict=True)
    assert (names, sorted(set(delays))) == (("sky-line",) * 3, list(delays))
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".sky-stroke")).to_have_count(0)
    assert "tour" not in page.url


def test_fifty_figures_are_named_on_a_desktop_and_an_icons_on_a_phone(visit, host, tmp_path):
    names = [f"{one}{other}" for one in ("Grey", "Mill", "Night", "Salt", "Wander") for other in FIFTY]
    log = "".join(f"## Constellation: {name}\nIcons: God {number % 9}\n\n" for number, name in enumerate(names))
    assert build(write(tmp_path / "logs", log), tmp_path / "site").returncode == 0
    url = host(tmp_path / "site") + "sky/"
    assert set(places(visit(url))) == set(names)
    assert set(places(visit(url + "#icon=god-0", phone=True))) >= set(names[::9])


def test_the_posters_download(visit, url):
    page = visit(url + "sky/")
    for words in ("for night", "in ink on white"):
        with page.expect_download() as download:
            page.get_by_role("link", name=words).first.click()
        assert ODD in ElementTree.parse(download.value.path()).getroot().itertext()


def test_without_scripts_the_still_picture_leads_to_the_pages(visit, url):
    page = visit(url + "sky/", java_script_enabled=False)
    expect(page.locator(".map:visible")).to_have_count(2)
    expect(page.get_by_role("slider")).to_be_hidden()
    expect(listed(page)).to_have_count(5)
    page.locator(".map-names text:visible", has_text="The Wolf").click()
    page.wait_for_url(url + "wiki/the-wolf/")


def test_the_first_tap_is_answered_before_plotly_has_come(visit, url):
    page = visit(url, phone=True)
    page.route("**/plotly*.js", lambda route: None)
    page.goto(url + "sky/", wait_until="domcontentloaded")
    page.locator(".map-ready .map-names text:visible", has_text="The Ladle").tap()
    expect(page.locator(".sky-card")).to_contain_text("Oru stole the sea")
    expect(page.locator(".map-live")).to_have_count(0)


def test_other_pages_fetch_no_plotly(visit, url):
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
    ("address", "light"), [("sky/#at=the-otter", False), ("sky/#tour=1", True), ("wiki/the-otter/", True)]
)
def test_it_fits_a_phone_and_passes_axe(visit, sample_url, address, light):
    page = visit(sample_url + address, phone=True, light=light)
    if address.startswith("sky"):
        rested(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = Axe().run(page, context=".sky, .sky-figure").response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []
