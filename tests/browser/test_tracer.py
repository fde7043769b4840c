"""The tracer, from a photo to cards that Chronicle reads."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support import export, run, write


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (1000, 800), "#222").save(tmp_path / "sheet.jpg")
    return tmp_path / "sheet.jpg"


@pytest.fixture
def trace(visit, sample_url, photo):
    """Opens the photo. Gives the page, and a function that taps places on a sheet of 50 by 40."""

    def start(*, phone=False):
        page = visit(sample_url + "tracer/", phone=phone, permissions=["clipboard-read", "clipboard-write"])
        page.get_by_label("Open a photo").set_input_files(photo)
        expect(page.locator(".tracer-view.map")).to_be_visible()

        def tap(*places):
            page.locator(".tracer-view").evaluate("view => view.scrollIntoView({block: 'center'})")
            box = page.locator(".tracer-view img").bounding_box()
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
def test_copied_cards_come_back_as_the_figures_that_were_traced(trace, tmp_path, phone):
    page, tap = trace(phone=phone)
    requests = []
    page.on("request", lambda request: request.resource_type == "font" or requests.append(request.url))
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
    assert requests == []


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


def test_a_file_that_is_no_picture_is_refused_and_the_work_is_kept(trace):
    page, tap = trace(phone=True)
    tap((5, 5))
    page.get_by_label("Open a photo").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"no"})
    expect(page.get_by_role("alert")).to_contain_text("cannot show that file")
    assert traced(page) == {"Figure 1": ([(5, 5)], [])}
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = Axe().run(page, context=".tracer").response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []
