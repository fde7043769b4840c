"""The tracer, from a photo to cards that Chronicle reads."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.pages.sky.atlas import Atlas
from tests.support import ROOT, build, campaign_of, export, run, write


@pytest.fixture
def photo(tmp_path):
    sheet = Image.new("RGB", (1000, 800), "#cfc6b0")
    ImageDraw.Draw(sheet).ellipse((200, 200, 500, 400), outline="#666", width=4)
    ImageDraw.Draw(sheet).line((480, 170, 540, 230), "#666", width=4)
    sheet.save(tmp_path / "sheet.jpg")
    return tmp_path / "sheet.jpg"


@pytest.fixture
def trace(visit, sample_url, photo):
    """Opens the photo. Gives the page, and a function that taps places on a sheet of 50 by 40."""

    def start(*, phone=False, sheet="1"):
        page = visit(sample_url + "tracer/", phone=phone, permissions=["clipboard-read", "clipboard-write"])
        page.get_by_label("Open a photo").set_input_files(photo)
        expect(page.locator(".tracer-view.map")).to_be_visible()
        if sheet:
            page.get_by_label("Sheet").fill(sheet)

        def tap(*places):
            page.locator(".tracer-view").evaluate("view => view.scrollIntoView({block: 'center'})")
            box = page.locator(".tracer-view[aria-busy=false] image").bounding_box()
            for x, y in places:
                press = page.touchscreen.tap if phone else page.mouse.click
                press(box["x"] + box["width"] * x / 50, box["y"] + box["height"] * y / 40)

        return page, tap

    return start


def figures(exported):
    assert exported["problems"] == []
    found = {name: entry["constellation"]["figure"] for name, entry in exported["entries"].items()}
    return {name: ([(round(s["x"]), round(s["y"])) for s in f["stars"]], f["lines"]) for name, f in found.items()}


def traced(page):
    return figures(export(page.get_by_label("Cards").input_value()))


@pytest.mark.parametrize("phone", [False, True])
def test_copied_cards_come_back_as_the_figures_that_were_traced(trace, sample_url, tmp_path, phone):
    page, tap = trace(phone=phone)
    requests = []
    page.on("request", lambda request: request.resource_type in ("font", "script") or requests.append(request.url))
    tap((5, 5), (15, 8), (25, 20), (25, 20), (15, 8), (8, 25), (40, 35))
    page.get_by_role("button", name="Undo").click()
    page.get_by_label("Name").fill("The Ladle")
    page.get_by_role("button", name="Next figure").click()
    tap((25.3, 20.2), (35, 30))
    page.get_by_label("Name").fill("*Drip* <b> %% & co")
    page.get_by_role("button", name="Copy the cards").click()
    expect(page.locator(".tracer [role=status]")).to_contain_text("Copied")

    cards = page.evaluate("navigator.clipboard.readText()")
    exported = json.loads(run("export", "json", write(tmp_path / "logs", cards)).stdout)
    assert figures(exported) == {
        "The Ladle": ([(5, 5), (15, 8), (25, 20), (8, 25)], [[0, 1], [1, 2], [1, 3]]),
        "*Drip* <b> %% & co": ([(25, 20), (35, 30)], [[0, 1]]),
    }
    ladle, drip = (entry["constellation"]["figure"]["stars"] for entry in exported["entries"].values())
    assert ladle[2] == drip[0]
    assert set(requests) <= {sample_url + "assets/chronicle/star.svg"}  # the browser asks for the icon when it likes


def test_stars_can_be_marked_first_and_joined_afterwards(trace):
    page, tap = trace()
    page.get_by_label("Join each new star").uncheck()
    tap((5, 5), (15, 8), (25, 20), (5, 5), (25, 20))
    assert traced(page) == {"Figure 1": ([(5, 5), (25, 20), (15, 8)], [[0, 1]])}


def test_a_tap_is_true_after_a_zoom_and_a_key_marks_the_middle(trace):
    page, tap = trace()
    page.get_by_label("Zoom in").click()
    tap((20, 15))
    page.keyboard.press("Enter")
    assert traced(page) == {"Figure 1": ([(20, 15), (25, 20)], [[0, 1]])}


def test_a_second_photo_is_a_second_sheet_and_a_name_used_twice_gets_a_number(trace, photo):
    page, tap = trace()
    tap((5, 5), (15, 8))
    page.get_by_label("Name").fill("Eel")
    page.get_by_label("Open a photo").set_input_files(photo.rename(photo.with_name("other.jpg")))
    expect(page.get_by_label("Sheet")).to_have_value("2")
    tap((5, 5), (15, 8))
    page.get_by_label("Name").fill("Eel")
    assert traced(page) == {"Eel": ([(5, 5), (15, 8)], [[0, 1]]), "Eel 2": ([(61, 5), (71, 8)], [[0, 1]])}
    page.get_by_role("button", name="Eel · 2").first.click()
    page.get_by_label("Name").fill("Elver")
    assert list(traced(page)) == ["Elver", "Eel"]


def test_the_defaults_move_no_figure_and_replace_none(trace, visit, host, photo, tmp_path):
    page, tap = trace(sheet="")
    tap((1, 1), (49, 39), (49, 1), (1, 39))
    logs = {f"sessions/{path.name}": path.read_text("utf-8") for path in (ROOT / "content/sessions").glob("0[789]*")}
    before, after = (
        campaign_of(logs | more).sky.figures
        for more in ({}, {"sessions/10.md": page.get_by_label("Cards").input_value()})
    )
    assert (after[:-1], after[-1].name) == (before, "Figure 1")

    log = "## Constellation: Figure 1\nLines: A1-(60, 2)\n## Constellation: figure 2\nLines: (3, 60)-(4, 61)"
    assert build(write(tmp_path / "logs", log), tmp_path / "site").returncode == 0
    page = visit(host(tmp_path / "site") + "tracer/")
    page.get_by_label("Open a photo").set_input_files(photo)
    expect(page.get_by_label("Name")).to_have_attribute("placeholder", "Figure 3")
    expect(page.get_by_label("Sheet")).to_have_value("5")
    page.get_by_label("Name").fill("Figure 2")
    expect(page.locator(".tracer-note")).to_contain_text("has “Figure 2” already")


def test_the_work_and_its_photo_outlast_a_reload_until_they_are_cleared(trace):
    page, tap = trace()
    tap((5, 5), (15, 8))
    page.get_by_label("Name").fill("Eel")
    page.reload()
    tap((25, 20))
    assert traced(page) == {"Eel": ([(5, 5), (15, 8), (25, 20)], [[0, 1], [1, 2]])}
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_event("load"):
        page.get_by_role("button", name="Start afresh").click()
    expect(page.locator(".tracer-work")).to_be_hidden()
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('tracer'))") == []


def test_a_drawing_that_is_cut_out_lies_where_it_was_on_the_sheet(trace, tmp_path):
    page, tap = trace()
    tap((12, 15), (22, 14))
    page.get_by_label("Name").fill("The Egg")
    page.get_by_role("button", name="Cut out its drawing").click()
    tap((8, 8), (21, 8), (27, 14), (27, 22), (8, 22))  # which leaves out the stroke beside it
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the drawing").click()
    folder = tmp_path / "logs"
    download.value.save_as(folder / download.value.suggested_filename)
    expect(page.locator(".tracer-cutting")).to_contain_text("the-egg-drawing.jpg")
    campaign = load(write(folder, page.get_by_label("Cards").input_value()), Settings())
    assert campaign.problems == []
    [mark] = Atlas(campaign, folder).plate("chart").marks
    assert mark.overlay.bounds == pytest.approx((10, 10, 25, 20), abs=0.4)


def test_a_file_that_is_no_picture_is_refused_and_the_work_is_kept(trace):
    page, tap = trace(phone=True)
    tap((5, 5))
    page.get_by_label("Open a photo").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"no"})
    expect(page.get_by_role("alert")).to_contain_text("cannot show that file")
    assert traced(page) == {"Figure 1": ([(5, 5)], [])}
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = Axe().run(page, context=".tracer").response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []


def test_a_star_and_a_figure_can_be_deleted_and_brought_back(trace):
    page, tap = trace()
    tap((5, 5), (15, 8), (25, 20), (30, 30), (30, 30), (15, 8))
    page.get_by_label("Name").fill("Eel")
    page.get_by_role("button", name="Delete the ringed star").click()
    eel = ([(25, 20), (30, 30), (5, 5)], [[0, 1]])
    assert traced(page) == {"Eel": eel}
    page.get_by_role("button", name="Next figure").click()
    tap((40, 5), (45, 8))
    page.get_by_label("Name").fill("Oar")
    page.get_by_role("button", name="Eel · 3").click()
    page.get_by_role("button", name="Delete the figure").click()
    assert list(traced(page)) == ["Oar"]
    page.get_by_role("button", name="Undo").click()
    assert traced(page) == {"Eel": eel, "Oar": ([(40, 5), (45, 8)], [[0, 1]])}


def test_a_button_that_is_pressed_twice_drops_no_drawing(trace):
    page, tap = trace()
    tap((12, 15), (22, 14))
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.get_by_role("button", name="Cut out its drawing").click()
    with page.expect_download():
        page.get_by_role("button", name="Save the drawing").evaluate("button => { button.click(); button.click(); }")
    page.get_by_role("button", name="Cut out its drawing").dblclick()
    assert ("Drawing: figure-1-drawing.jpg" in page.get_by_label("Cards").input_value(), len(downloads)) == (True, 1)
