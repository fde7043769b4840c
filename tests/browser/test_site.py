"""Every kind of page, and the comforts that are on all of them."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.phone import assert_fit_for_a_phone
from tests.support import build, write

SESSION = "sessions/01-the-lighting-of-the-lamps/"
PAGES = [
    "",
    "timeline/",
    SESSION,
    "wiki/alcor/",
    "cast/",
    "kinds/knights/",
    "web/",
    "sky/",
    "loose-ends/",
    "myth/",
    "table/",
]
PAGES += ["sessions/08-what-lies-between/", "sessions/10-the-wick-chooses/", "tracer/"]
VAULT = {
    "Zoë Ånström.md": """
        ---
        aliases: [The Quiet Smith]
        tags: npc
        ---
        > [!warning]- Mind
        > the anvil

        - [x] oil ==bought==[^1] #forge

        | A wide | table of | many things | that do not | fit a phone | at all |
        |-|-|-|-|-|-|
        | Unbreakablewordofgreatlength | 2 | 3 | 4 | 5 | 6 |

        ```
        a line of code that is far too long for the screen of any phone at all
        ```
        ![[session 1]] https://example.org/an/address/that/is/far/too/long/for/any/phone/to/show/whole

        [^1]: On credit.
    """,
    "session 1.md": "We met the smith, and a smith's smith.\n## Later\n"
    "The marmalade <img src=x onerror=alert(1)>`<b>` was cursed.",
}


@pytest.fixture(scope="module")
def vault_url(host, tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("vault"), {f"docs/{path}": text for path, text in VAULT.items()})
    write(folder, {"mkdocs.yml": "site_name: Vault\nsite_url: https://example.org/sub/path/\nplugins: [chronicle]"})
    assert build(folder, folder / "site").returncode == 0
    return host(folder / "site")


@pytest.mark.parametrize("path", PAGES)
def test_a_page_fits_a_phone_in_both_themes_and_reads_without_scripts(visit, sample_url, path):
    assert_fit_for_a_phone(visit(sample_url + path, phone=True))
    assert len(visit(sample_url + path, phone=True, java_script_enabled=False).inner_text("article")) > 150


@pytest.mark.parametrize("path", ["Zoë Ånström/", "tags/", "tags/forge/", "404.html"])
def test_a_vaults_page_fits_a_phone(visit, vault_url, path):
    assert_fit_for_a_phone(visit(vault_url + path, phone=True))


def test_a_session_loads_little(visit, sample_url, sample_site):
    for folder in (sample_site / "sessions").iterdir():
        page = visit(f"{sample_url}sessions/{folder.name}/", phone=True)
        page.wait_for_load_state("networkidle")
        urls = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        ours = {url for url in urls if "/sky/drawings/" not in url}  # the group's pictures weigh what they weigh
        files = [folder / "index.html", *(sample_site / url.removeprefix(sample_url) for url in ours)]
        assert 100_000 < sum(len(gzip.compress(file.read_bytes())) for file in files) <= 250_000


def test_dark_by_default_and_the_choice_is_kept(visit, sample_url):
    page = visit(sample_url, light=True)
    page.goto(sample_url + "timeline/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(248, 244, 234)")


def test_the_switch_leaves_the_story_and_is_remembered(visit, sample_url):
    page = visit(sample_url + SESSION)
    expect(page.locator(".fields").first).to_be_visible()
    page.get_by_role("switch").uncheck()
    page.reload()
    expect(page.locator(".fields").first).to_be_hidden()
    expect(page.get_by_text("They did it beautifully")).to_be_visible()


def test_a_first_tap_shows_the_card_and_a_second_follows(visit, sample_url):
    page = visit(sample_url + SESSION, phone=True)
    name, card = page.locator(".chips a", has_text="Nashira"), page.locator(".preview")
    name.tap()
    for words in ("Nashira", "Knight", "Dead", "Last seen in"):
        expect(card).to_contain_text(words)
    box = card.bounding_box()
    assert 0 <= box["x"] <= 360 - box["width"]
    page.locator(".colophon").tap()
    expect(card).to_be_hidden()
    name.tap()
    expect(card).to_be_visible()
    name.tap()
    page.wait_for_url("**/wiki/nashira/")


def test_the_card_by_mouse_and_by_keyboard(visit, sample_url):
    page = visit(sample_url + SESSION)
    name, card = page.locator(".chips a", has_text="Mizar"), page.locator(".preview")
    name.hover()
    expect(card).to_contain_text("elder brother")
    page.mouse.move(5, 5)
    expect(card).to_be_hidden()
    name.focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    expect(card).to_contain_text("Mizar")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    page.keyboard.press("Enter")
    page.wait_for_url("**/Mizar/")


def test_an_index_is_filtered(visit, sample_url):
    page = visit(sample_url + "kinds/knights/")
    page.get_by_label("Filter").fill("sáb")
    expect(page.locator(".tile:visible .tile-name")).to_have_text(["Sabik"])


def test_an_old_address_and_a_wrong_one_lead_on(visit, vault_url):
    visit(vault_url + "wiki/the-quiet-smith/#top").wait_for_url("**/Zo%C3%AB%20%C3%85nstr%C3%B6m/#top")
    expect(visit(vault_url + "people/zoe/", expect_missing=True).locator("[data-lost] a")).to_contain_text("Zoë")
