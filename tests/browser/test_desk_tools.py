"""At the desk, the tracer and the pin tool add their lines to a log themselves."""

import io

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.desk import site_in
from tests.support import contents, export


def picture():
    sheet, content = Image.new("RGB", (1000, 800), "#cfc6b0"), io.BytesIO()
    ImageDraw.Draw(sheet).ellipse((200, 200, 500, 400), outline="#666", width=4)
    sheet.save(content, "PNG")
    return content.getvalue()


def tap(page, image, *shares):
    image.evaluate("image => image.closest('.map').scrollIntoView({block: 'center'})")
    box = image.bounding_box()
    for x, y in shares:
        page.mouse.click(box["x"] + box["width"] * x, box["y"] + box["height"] * y)


def test_the_tracer_adds_its_cards_and_drawings_once_and_keeps_two_hounds_apart(desk_of):
    served, page = desk_of("# The Ferry\n\n## Constellation: The Oar\nIt rose.\n", path="tracer/")
    site = site_in(page)
    site.locator("[data-offers] button").wait_for(state="attached")
    site.get_by_label("Open a photo").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": picture()})
    image = site.locator(".tracer-view[aria-busy=false] image")
    tap(page, image, (0.25, 0.35), (0.45, 0.35))
    site.get_by_label("Name").fill("The Hound (greater)")
    site.get_by_role("button", name="Cut out its drawing").click()
    site.get_by_role("button", name="Save the drawing").click()
    site.get_by_role("button", name="Next figure").click()
    tap(page, image, (0.7, 0.7), (0.8, 0.6))
    site.get_by_label("Name").fill("The Hound (lesser)")
    site.get_by_role("button", name="Add to a session").click()
    page.get_by_role("dialog").get_by_role("button", name="Add").click()
    expect(site.locator(".tracer-figures")).to_contain_text("The Hound (lesser) · in the sky")
    expect(site.get_by_label("Cards")).to_have_value("")
    exported = export(contents(served.folder))
    assert exported["problems"] == []
    assert sorted(exported["entries"]) == ["The Hound (greater)", "The Hound (lesser)", "The Oar"]
    assert "pictures/the-hound-greater-drawing.jpg" in contents(served.folder)


@pytest.mark.parametrize(
    ("log", "added"),
    [
        ("## Map: The Marsh\nImage: marsh.png\n", "\n\n## Map: The Marsh\nPin: Eelgate (2"),
        ("## Place: The Marsh\n```leaflet\nimage: [[marsh.png]]\n```\n", "```leaflet\nmarker: default, "),
    ],
    ids=["card", "leaflet"],
)
def test_a_pins_name_box_is_in_sight_with_the_focus_and_enter_offers_the_pin(log, added, desk_of):
    served, page = desk_of({"session 1.md": log, "marsh.png": picture()}, path="wiki/the-marsh/")
    site = site_in(page)
    tap(page, site.locator(".pins .map[aria-busy=false] image").first, (0.25, 0.9))
    name = site.get_by_label("The name of the place")
    expect(name).to_be_focused()
    expect(name).to_be_in_viewport(ratio=1)
    page.keyboard.type("Eelgate\n")
    page.get_by_role("dialog").get_by_role("button", name="Add").click()
    expect(site.locator(".pins-list")).to_contain_text("Eelgate")
    assert added in served.text("session 1.md")
