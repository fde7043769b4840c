"""The web's page, and through it what all maps share."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.maps import dots, drawn, labels, swipe, view_box
from tests.support import ROOT, build, write

PAIRS = ["[[Harl]], [[Pell]] and [[Wren]] drank.", "[[Oru]], [[Vael]] and [[Quill]] sang."] * 3
LOGS = {
    "session 1.md": "# One\n## Person: Oru\nRelationship: mother of Vael\n"
    "## Person: Vael\nRelationship: rival of <b>Tam</b>",
    "session 2.md": "# Two\n## Demon: Envy\nRelationship: haunts Vael\n---\n"
    "Relationship: Oru is no longer the mother of Vael\n\n## Demon: Oru",
    "session 3.md": "# Three\n"
    + "".join(f"## Scene\n{pair}\n" for pair in PAIRS)
    + "## The duel\nIt rained. [[Quill]] ran [[Harl]] through, ||for love||. Nobody cheered.\n"
    + "## Far away\n[[Moss]] wrote to [[Fern]].",
    "Stranger & Co+.md": "A friend of [[Oru]].",
}


def host_web(host, folder, files):
    assert build(write(folder, files), folder / "site").returncode == 0
    return host(folder / "site") + "web/"


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    return host_web(host, tmp_path_factory.mktemp("web"), LOGS)


@pytest.fixture(scope="module")
def reveal_url(host, tmp_path_factory):
    logs = {
        "session 1.md": "## Person: Oru\nRelationship: loves [[Vael]]\n\n"
        "## Person: The Grey Stranger\nHe follows [[Oru]].\n\n"
        "## Person: Tam\nHe loves [[Pell]] and fears [[Wren]].\n\n## The inn\n[[Moss]] drank.\n\n[[Fern]] slept.",
        "session 2.md": "## Person: Kochab\nAliases: The Grey Stranger\n\n## Demon: Envy\nRelationship: haunts Vael\n\n"
        "## Later\nRelationship: Oru no longer loves Vael",
    }
    return host_web(host, tmp_path_factory.mktemp("reveal"), logs)


@pytest.fixture(scope="module")
def crowd_url(host, tmp_path_factory):
    """Two heroes, each with 60 followers who come in threes. The first has 20 stated ties too."""
    hero = ("Aldous", "Berenike")
    scenes = [f"## Scene\n[[{hero[n % 2]}]], [[First {n}]], [[Second {n}]], [[Third {n}]].\n" for n in range(40)]
    ties = "".join(f"Relationship: [[Aldous]] is the friend of [[First {n}]]\n" for n in range(20))
    return host_web(host, tmp_path_factory.mktemp("crowd"), "".join(scenes * 2) + f"## Ties\n{ties}")


def test_a_tap_on_a_dot_shows_the_ties_and_a_second_leads_to_the_page(visit, url):
    page = visit(url + "#session=2", phone=True)
    names = labels(page)
    between = [(one + other) / 2 for one, other in zip(names["Oru"], names["Vael"], strict=True)]  # where Envy is
    spot = min(dots(page), key=lambda dot: dist(dot, between))
    page.touchscreen.tap(*spot)
    expect(page.locator(".web-card li")).to_have_text(["Envy haunts Vael", "Named with Oru"])
    assert "haunts" in labels(page)
    page.touchscreen.tap(*spot)
    page.wait_for_url("**/wiki/envy/")


def test_the_first_tap_is_answered_before_plotly_has_come(browser, url):
    with browser.new_context() as context:
        page, held = context.new_page(), []
        page.route("**/plotly.min.js", lambda route: held.append(route))
        page.goto(url, wait_until="domcontentloaded")
        page.locator(".map-ready .map-wide text", has_text="Envy").click()
        expect(page.locator(".web-card > a")).to_have_text("Envy")
        assert page.evaluate("window.Plotly") is None


def test_a_phone_opens_on_the_main_names_and_each_written_name_can_be_tapped(visit, crowd_url):
    page = visit(crowd_url, phone=True)
    opening = {name: spot for name, spot in labels(page).items() if name != "friend of"}
    assert {"Aldous", "Berenike"} <= set(opening)
    assert 8 < len(opening) < 60
    for name in list(opening)[:6]:
        page.touchscreen.tap(*labels(page)[name])
        expect(page.locator(".web-card > a")).to_have_text(name)
        page.locator(".map").press("Escape")
        page.evaluate("scrollTo(0, 0)")
    page.get_by_label("Zoom in").tap()
    assert set(labels(page)) - set(opening) - {"friend of"}


def test_two_taps_on_one_spot_open_the_name_that_was_there(visit, crowd_url):
    page = visit(crowd_url, phone=True)
    opening = {name: spot for name, spot in labels(page).items() if name != "friend of"}
    page.route("**/wiki/**", lambda route: route.fulfill(status=204))  # the page stays, so the next name can be tried
    for name, spot in list(opening.items())[:10]:
        page.touchscreen.tap(*spot)
        expect(page.locator(".web-card > a")).to_have_text(name)
        assert dist(labels(page)[name], spot) < 2
        with page.expect_request("**/wiki/**") as asked:
            page.touchscreen.tap(*spot)
        assert asked.value.url.endswith(f"/wiki/{name.lower().replace(' ', '-')}/")
        page.locator(".map").press("Escape")
        page.evaluate("scrollTo(0, 0)")
        drawn(page)


def test_a_second_tap_on_a_dot_is_not_taken_by_a_label_that_has_moved_there(visit, crowd_url):
    page = visit(crowd_url, phone=True)
    page.route("**/wiki/**", lambda route: route.fulfill(status=204))
    for spot in dots(page)[:10]:
        page.touchscreen.tap(*spot)
        chosen = drawn(page).locator(".web-card > a").get_attribute("href")
        with page.expect_request("**/wiki/**") as asked:
            page.touchscreen.tap(*spot)
        assert asked.value.url == chosen
        page.locator(".map").press("Escape")
        page.evaluate("scrollTo(0, 0)")
        drawn(page)


def test_a_card_shows_all_of_its_ties(visit, crowd_url):
    page = visit(crowd_url + "#at=wiki/aldous/")
    expect(page.locator(".web-card li", has_text="friend of")).to_have_count(20)
    assert page.locator(".web-card ul").evaluate("(list) => list.scrollHeight <= list.clientHeight + 1")


def test_ties_show_their_words_and_the_filters_only_hide(visit, url):
    page = visit(url)
    assert set(labels(page)) >= {"Oru", "Vael", "<b>Tam</b>", "Envy", "haunts", "rival of"}
    page.get_by_label("As of which session").fill("1")
    assert set(labels(page)) - {"mother of", "rival of"} == {"Oru", "Vael", "<b>Tam</b>"}
    page.locator("[name=tie]").select_option("mother of")
    assert set(labels(page)) - {"mother of"} == {"Oru", "Vael"}
    page.get_by_label("As of which session").fill("2")
    assert labels(page) == {}
    expect(page.locator(".web-empty")).to_have_text("Nothing fits this kind and tie.")
    page.locator("[name=tie]").select_option("")
    page.locator("[name=kind]").select_option("Demon")
    assert set(labels(page)) == {"Envy", "Oru"}


def test_an_earlier_session_gives_nothing_away_and_an_empty_result_says_why(visit, url):
    page = visit(url + "#at=wiki/oru/&session=1")
    card = page.locator(".web-card")
    expect(card.locator(".kicker")).to_have_text("Person")
    expect(card.locator("li")).to_have_text(["Oru mother of Vael"])
    page.locator("[name=at]").fill("Envy")
    expect(card).to_have_text("Nothing is told of Envy as of One.")
    page.locator("[name=at]").fill("Nobody")
    expect(card).to_have_text("No name in the web is like “Nobody”.")
    assert "session=1" in page.url


def test_the_whole_page_is_as_of_its_session(visit, reveal_url):
    page = visit(reveal_url + "#session=1")
    assert "The Grey Stranger" in labels(page)
    later = re.compile("Kochab|Envy|Demon|haunts|no longer")
    expect(page.locator(".circles")).to_contain_text("The Grey Stranger")
    for part in (".circles", ".web-every-tie", ".web-controls", ".map-plot"):
        expect(page.locator(part)).not_to_contain_text(later)
    page.locator("[name=at]").fill("Koch")
    expect(page.locator(".web-card")).to_have_text("No name in the web is like “Koch”.")
    page.locator("[name=at]").fill("")
    page.get_by_label("As of which session").fill("2")
    assert "Kochab" in labels(page)
    expect(page.locator(".web-every-tie")).to_contain_text("Oru no longer loves Vael")
    expect(page.locator("[name=kind]")).to_contain_text("Demon")


def test_the_way_says_whose_card_it_quotes_what_has_ended_and_who_only_share_a_scene(visit, reveal_url):
    page = visit(reveal_url + "#at=wiki/oru/&to=wiki/vael/")
    step = page.locator(".web-card li")
    expect(step).to_contain_text("Oru no longer loves Vael")
    expect(step.locator("blockquote")).to_contain_text("Of Oru: Relationship: loves Vael")
    page.goto(reveal_url + "#at=wiki/pell/&to=wiki/wren/")
    expect(step.locator("blockquote")).to_contain_text("Of Tam: He loves Pell and fears Wren.")
    page.goto(reveal_url + "#at=wiki/moss/&to=wiki/fern/")
    expect(step).to_contain_text("They only share a scene.")


def test_names_that_only_notes_have_are_shown_on_request(visit, url):
    page = visit(url)
    assert "Stranger & Co+" not in labels(page)
    page.get_by_label("Also names not yet met in play").check()
    assert "Stranger & Co+" in labels(page)


def test_an_entrys_page_leads_to_its_place_in_the_web(visit, url):
    page = visit(url)
    page.locator(".circles").get_by_text("Stranger & Co+").click()
    page.get_by_text("See it in the web").click()
    expect(page.locator(".web-card > a")).to_have_text("Stranger & Co+")


def test_the_way_uses_all_that_is_known_in_travel_order_with_its_passages(visit, url):
    page = visit(url, phone=True)
    page.locator(".map-ready").wait_for()
    page.locator("[name=at]").fill("harl")
    page.locator("[name=to]").fill("quill")
    expect(page.locator(".web-card blockquote p")).to_have_text([re.compile(r"^Quill ran Harl through, …\.\s*$")])
    expect(page.locator(".web-card cite a")).to_have_attribute("href", re.compile("#the-duel"))
    page.locator("[name=to]").fill("env")
    expect(page.locator(".web-step")).to_have_text(["Harl → Quill", "Quill → Vael", "Vael → Envy"])
    expect(page.locator(".web-card li").last).to_contain_text("Envy haunts Vael")
    page.locator("[name=to]").fill("Moss")
    expect(page.locator(".web-card")).to_have_text("Nothing told so far connects Harl and Moss.")


def test_the_manuals_example(visit, host, tmp_path):
    *_, log = re.findall(r"```markdown\n(.*?)```", (ROOT / "docs/ties.md").read_text("utf-8"), re.DOTALL)
    page = visit(host_web(host, tmp_path, log) + "#at=wiki/oru/&to=wiki/pell/")
    expect(page.locator(".web-step")).to_have_text(["Oru → Vael", "Vael → Pell"])
    expect(page.locator(".web-card li").last).to_contain_text("Vael ran Harl through, and Pell rowed him home.")


def test_the_address_holds_the_whole_view_and_back_returns_to_it(visit, url):
    page = drawn(visit(url + "#at=wiki/envy/&to=wiki/vael/&session=2", reduced_motion="reduce"))
    expect(page.locator(".web-step").first).to_have_text("Envy → Vael")
    drawn(page).get_by_label("Zoom in").click()
    page.wait_for_url(re.compile("view="))
    address, box = page.url, view_box(page)
    page.locator(".web-step a").first.click()
    page.wait_for_url("**/wiki/envy/")
    page.go_back()
    expect(page.locator(".web-step").first).to_have_text("Envy → Vael")
    assert (page.url, view_box(page)) == (address, pytest.approx(box, abs=0.02))
    page.locator(".map").press("Escape")
    expect(page.locator(".web-card")).to_be_hidden()
    page.go_back()
    expect(page.locator("[name=to]")).to_have_value("Vael")


def test_plotlys_wheel_and_drag_move_the_lines_with_the_dots(visit, url):
    page = visit(url)
    page.mouse.move(*labels(page)["Vael"])
    whole = view_box(page)
    for _ in range(6):
        page.mouse.wheel(0, -120)
    page.wait_for_url(re.compile("view="))
    closer = view_box(page)
    assert closer[2] < 0.95 * whole[2]
    page.mouse.move(500, 400)
    page.mouse.down()
    page.mouse.move(440, 400, steps=3)
    page.mouse.up()
    assert view_box(page)[0] > closer[0]
    end = page.locator(".web-tie:not(.map-absent)").first.evaluate(
        "(path) => { const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM()); return [x, y]; }"
    )
    assert min(dist(end, dot) for dot in dots(page)) < 1.5
    expect(page.locator(".web-card")).to_be_hidden()


def test_two_fingers_pinch_and_one_then_drags(visit, url):
    page = visit(url, phone=True)
    whole = view_box(page)
    swipe(page, *[[(160 - gap, 350), (160 + gap, 350)] for gap in (20, 30, 45, 60)])
    closer = view_box(page)
    assert closer[2] < 0.7 * whole[2]
    swipe(page, *[[(x, 350)] for x in (200, 170, 140, 110)])
    assert view_box(page)[0] > closer[0]


def test_without_scripts_it_is_a_picture_with_links_and_a_list(visit, url):
    page = visit(url, java_script_enabled=False)
    expect(page.locator(".circles a")).to_have_count(11)
    page.locator(".map-wide text", has_text="Oru").click()
    page.wait_for_url("**/wiki/oru/")
