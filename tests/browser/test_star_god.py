import pytest
from axe_playwright_python.sync_playwright import Axe

SESSION = "sessions/10-the-wick-chooses/"


def test_with_mechanics_hidden_a_fight_and_a_scene_read_as_story(visit, sample_url):
    page = visit(sample_url + SESSION, java_script_enabled=False)
    numbers = ("Round 3", "11 against 9 (Moderate): success", "Hit points, round by round")
    retold, outcome = "Dunlin stood guard, took a blow, fell senseless", "They talked the price down."

    def shown():
        text = page.locator(".story").inner_text().casefold()
        return [words for words in (*numbers, retold, outcome) if words.casefold() in text]

    assert shown() == [*numbers, outcome]
    page.get_by_role("switch", name="Mechanics").uncheck()
    assert shown() == [retold, outcome]


@pytest.mark.parametrize("address", [SESSION, "wiki/dunlin/", "wiki/the-wick/", "table/"])
def test_its_panels_fit_a_phone_and_pass_axe(visit, sample_url, address):
    page = visit(sample_url + address, phone=True)
    page.evaluate("document.querySelectorAll('.sg-aid details').forEach(part => part.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = Axe().run(page, context="[class^='sg-']").response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []


def test_the_aid_prints_unfolded(visit, sample_url):
    page = visit(sample_url + "table/")
    assert "pierces 6 armor" not in page.locator(".sg-aid").inner_text()
    page.emulate_media(media="print")
    assert "pierces 6 armor" in page.locator(".sg-aid").inner_text()
