import pytest
from playwright.sync_api import expect

from tests.support import build, write

LOGS = {
    "session 1.md": "# One\n## Person: Oru\nRelationship: mother of Vael\n"
    "## Person: Vael\nRelationship: rival of <b>Tam</b>",
    "session 2.md": "# Two\n## Demon: Envy\nRelationship: haunts Vael\n---\n"
    "Relationship: Oru is no longer the mother of Vael",
}


@pytest.fixture(scope="module")
def web_url(host, tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("web"), LOGS)
    assert build(folder, folder / "site").returncode == 0
    return host(folder / "site") + "web/"


def drawn(page):
    page.wait_for_selector(".map-live:not([aria-busy=true])", timeout=60_000)
    return page


def labels(page):
    found = drawn(page).locator(".map-picture .textpoint text")
    return {label.text_content(): label.bounding_box() for label in found.all()}


def node_by(page, name):
    """The middle of the dot nearest to a name."""
    label = labels(page)[name]
    dots = [dot.bounding_box() for dot in page.locator(".map-picture .point").all()]
    middles = [(dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2) for dot in dots]
    return min(middles, key=lambda dot: abs(dot[0] - label["x"] - label["width"] / 2) / 3 + abs(dot[1] - label["y"]))


@pytest.mark.parametrize("phone", [True, False])
def test_a_tap_shows_the_neighbours_and_a_second_leads_to_the_page(visit, web_url, phone):
    page = visit(web_url, phone=phone)
    tap, spot = page.touchscreen.tap if phone else page.mouse.click, node_by(page, "Envy")
    tap(*spot)
    expect(page.locator(".web-card li")).to_have_text(["Envy haunts Vael"])
    assert set(labels(page)) - {"haunts"} == {"Envy", "Vael"}
    tap(*spot)
    page.wait_for_url("**/wiki/envy/")


def test_the_samples_web_draws_and_opens_on_a_name(visit, sample_url):
    page = drawn(visit(sample_url + "web/#at=wiki/alcor/", phone=True))
    page.locator(".web-card > a").tap()
    page.wait_for_url("**/wiki/alcor/")


def test_the_slider_and_filters_only_hide(visit, web_url):
    page = visit(web_url)
    assert set(labels(page)) >= {"Oru", "Vael", "<b>Tam</b>", "Envy"}
    place = node_by(page, "Oru")
    page.get_by_label("As of which session").fill("1")
    assert ("Envy" in labels(page), node_by(page, "Oru")) == (False, place)
    page.locator("[name=group]").select_option("mother of")
    assert set(labels(page)) - {"mother of"} == {"Oru", "Vael"}
    page.get_by_label("As of which session").fill("2")
    assert labels(page) == {}
    page.locator("[name=group]").select_option("")
    page.locator("[name=kind]").select_option(label="Demons")
    assert set(labels(page)) == {"Envy"}


def test_the_way_between_two_names(visit, web_url):
    page = drawn(visit(web_url, phone=True))
    page.locator("[name=from]").fill("env")
    page.locator("[name=to]").fill("tam")
    expect(page.locator(".web-card li")).to_have_text(["Envy haunts Vael", "Vael rival of <b>Tam</b>"])
    page.locator("[name=to]").fill("Oru")
    expect(page.locator(".web-card")).to_contain_text("Nothing that is shown connects them.")


def test_without_scripts_it_is_a_picture_with_links_and_a_list(visit, web_url):
    page = visit(web_url, java_script_enabled=False)
    expect(page.locator(".circles a")).to_have_count(4)
    page.locator("svg a[aria-label=Oru] circle").click()
    page.wait_for_url("**/wiki/oru/")
