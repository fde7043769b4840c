"""A locked site, as its readers meet it."""

import io
import os
import random
import wave
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from chronicle_mkdocs.locking.sealing import PART_BYTES
from tests.support import build, write

PASSWORDS = """
everyone: words for the whole table
Ada: amber-lamp-of-Zoë
Ben: the words that ben knows
gm: behind the painted screen
"""
SESSION = """
# The Ford
Players: Ada, Ben

[[Oru]] and [[Tam]] crossed the ford. ![[horn.mp3]] [The film](film.mp4)

Relationship: Oru is the sister of Tam

Secret (Ada): Zzamber is in the well. ![[well.png]]

Secret (Ben): Zzbronze is in the mill.

Secret: Zzmaster is behind it all.

{filler}
## The far bank
They landed.

## Constellation: The Ladle
It pours the night.
""".format(filler="The river ran on.\n\n" * 80)
FILM = random.Random(1).randbytes(3 * PART_BYTES + 5)
STORY = "sessions/session-1/"


def picture():
    file = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(file, "PNG")
    return file.getvalue()


def publish(folder, passwords):
    done = build(folder / "myth", folder / "site", env=os.environ | {"CHRONICLE_PASSWORDS": passwords})
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locked")
    files = {"sessions/session-1.md": SESSION, "well.png": picture(), "horn.mp3": b"0123456789", "film.mp4": FILM}
    write(folder / "myth", files | {"chronicle.yml": "locked: true"})
    publish(folder, PASSWORDS)
    return folder / "site"


@pytest.fixture(scope="module")
def url(host, locked):
    return host(locked)


@pytest.fixture
def sign_in(visit):
    def open_with(address, passphrase, *, stay=True, **options):
        page = visit(address, expect_missing=True, **options)
        page.get_by_label("Stay signed in").set_checked(stay)
        type_in(page, passphrase)
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        page.wait_for_load_state()  # the buttons show before their scripts have run
        return page

    return open_with


def type_in(page, passphrase):
    page.locator("input[type=password]").fill(passphrase)
    page.keyboard.press("Enter")


def is_shut(page):
    expect(page.locator("input[type=password]")).to_be_visible()
    return "crossed the ford" not in page.content()


@pytest.mark.parametrize(
    ("passphrase", "secrets"),
    [
        ("words for the whole table", []),
        (" Amber lamp of Zoe\u0308 ", ["Zzamber"]),
        ("the-words-that-ben-knows", ["Zzbronze"]),
        ("behind the painted screen", ["Zzamber", "Zzbronze", "Zzmaster"]),
    ],
    ids=["everyone", "Ada", "Ben", "gm"],
)
def test_a_link_opens_with_the_readers_own_secrets_and_no_others(passphrase, secrets, url, sign_in):
    page = sign_in(f"{url}{STORY}#the--page", passphrase, phone=True)
    assert page.url == f"{url}{STORY}#the--page"
    assert "crossed the ford" in page.inner_text("article")
    assert [word for word in ("Zzamber", "Zzbronze", "Zzmaster") if word in page.content()] == secrets
    assert all(word in " ".join(page.locator(".secret").all_inner_texts()) for word in secrets)
    assert page.evaluate("async (url) => (await fetch(url)).ok", f"{url}well.png") == ("Zzamber" in secrets)


def test_the_whole_wiki_works(url, sign_in):
    page = sign_in(url, "amber-lamp-of-Zoë")
    expect(page.get_by_text("Signed in as Ada")).to_be_visible()
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("Zzamber")
    page.locator("dialog .results a", has_text="in the well").click()
    expect(page.locator("article img").first).to_have_js_property("naturalWidth", 40)
    ask_for_part = "async (url) => (await fetch(url, { headers: { Range: 'bytes=2-4' } })).text()"
    assert page.evaluate(ask_for_part, f"{url}horn.mp3") == "234"
    for tab in ("Web", "Sky"):
        page.get_by_role("navigation", name="Site").get_by_role("link", name=tab).click()
        expect(page.locator(".js-plotly-plot").first).to_be_attached()
    with page.expect_download() as download:
        page.locator("a[download]").first.click()
    assert "The Ladle" in Path(download.value.path()).read_text().title()
    page.goto(f"{url}{STORY.rstrip('/')}")
    assert page.url == url + STORY
    page.goto(f"{url}no/such/page/")
    expect(page.get_by_role("heading", name="No such star")).to_be_visible()


def test_a_wrong_passphrase_says_so_on_a_page_that_fits_a_phone(url, visit):
    page = visit(url, phone=True)
    type_in(page, "words for half the table")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    assert is_shut(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert Axe().run(page).violations_count == 0


def test_signing_out_shuts_every_tab_and_the_way_back(url, sign_in):
    page = sign_in(url + STORY, "amber-lamp-of-Zoë")
    other = page.context.new_page()
    other.goto(url + STORY)
    page.goto(url)
    page.get_by_role("button", name="Sign out").click()
    assert is_shut(page)
    assert is_shut(other)
    page.go_back()
    assert is_shut(page)
    type_in(page, "the words that ben knows")
    expect(page.locator("article")).to_contain_text("Zzbronze")
    assert "Zzamber" not in page.content()


@pytest.mark.parametrize("stay", [True, False])
def test_a_reader_stays_signed_in_only_if_they_ask(stay, url, sign_in):
    page = sign_in(url, "words for the whole table", stay=stay)
    browser = page.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")
    page.goto(url + STORY)
    assert "crossed the ford" in page.content()
    page.goto("about:blank")
    page.goto(url + STORY)
    assert ("crossed the ford" in page.content()) == stay


def test_a_forced_reload_keeps_the_reader_in(url, sign_in):
    page = sign_in(url + STORY, "words for the whole table")
    with page.expect_response(lambda response: response.status == 404 and response.url == url + STORY):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    expect(page.locator("article")).to_contain_text("crossed the ford")


def test_new_builds_reach_a_returning_reader(tmp_path, host, sign_in):
    myth = write(tmp_path / "myth", {"chronicle.yml": "locked: true", "index.md": "First words."})
    publish(tmp_path, "everyone: the first passphrase")
    page = sign_in(host(tmp_path / "site"), "the first passphrase")
    write(myth, {"index.md": "Second words."})
    publish(tmp_path, "everyone: the first passphrase")
    assert page.evaluate("async () => (await fetch('assets/chronicle/preview.png')).ok")  # from the page that is open
    page.reload()
    assert "Second words." in page.content()
    publish(tmp_path, "everyone: the second passphrase")
    page.reload()
    type_in(page, "the first passphrase")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    type_in(page, "the second passphrase")
    expect(page.locator("article")).to_contain_text("Second words.")
    write(myth, {"chronicle.yml": "locked: false", "index.md": "Open words."})
    publish(tmp_path, "")
    page.reload()
    assert ("Open words." in page.content(), "Sign out" in page.content()) == (True, False)


def test_the_page_says_what_it_needs(locked, url, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((locked / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("cannot be opened from disk")
        page.route("**/*", lambda route: route.fulfill(path=locked / "index.html"))
        page.goto("http://myth.invalid/")
        expect(page.get_by_role("alert")).to_contain_text("needs HTTPS")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(url)
        assert "needs JavaScript" in page.inner_text("body")


@pytest.fixture
def asked(monkeypatch):
    """The paths that the host is asked for. It drops each request for a name in `asked.drop`, once."""

    class Asked(list):
        drop: list

    seen, answer = Asked(), SimpleHTTPRequestHandler.do_GET
    seen.drop = []

    def do_get(handler):
        seen.append(handler.path)
        name = handler.path.rpartition("/")[2]
        return seen.drop.remove(name) if name in seen.drop else answer(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "do_GET", do_get)
    return seen


def test_a_deep_link_lands_on_its_anchor(url, sign_in):
    page = sign_in(f"{url}{STORY}#the-far-bank", "words for the whole table", phone=True)
    expect(page.get_by_role("heading", name="The far bank")).to_be_in_viewport()


def test_a_lock_that_cannot_be_fetched_shuts_no_reader_out(url, sign_in, asked):
    page = sign_in(url, "words for the whole table")
    browser = page.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")
    asked.drop += ["chronicle-lock.json"] * 20
    page.goto(url + STORY)
    assert "crossed the ford" in page.content()
    assert len(asked.drop) < 20
    page.get_by_role("button", name="Sign out").click()
    assert is_shut(page)


def test_a_seek_fetches_only_the_parts_that_it_needs(url, sign_in, asked):
    page = sign_in(url, "words for the whole table")
    page.wait_for_load_state("networkidle")
    fetched = """async ([url, range]) => {
        const response = await fetch(url, { headers: range ? { Range: range } : {} });
        const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
        return [response.status, [...digest]];
    }"""
    asked.clear()
    for wanted, first, end in (
        ("{0}-{1}", 2 * PART_BYTES - 3, 2 * PART_BYTES + 3),
        ("{0}-", 3 * PART_BYTES, len(FILM)),
    ):
        found = page.evaluate(fetched, [f"{url}film.mp4", "bytes=" + wanted.format(first, end - 1)])
        assert found == [206, list(sha256(FILM[first:end]).digest())]
    assert len([path for path in asked if "/locked/" in path]) == 3
    assert page.evaluate(fetched, [f"{url}film.mp4", ""]) == [200, list(sha256(FILM).digest())]
    assert len([path for path in asked if "/locked/" in path]) == 4


def test_signing_out_waits_for_no_other_script(url, sign_in):
    page = sign_in(url, "words for the whole table")
    before_any_module = """document.addEventListener(
        "readystatechange", () => document.querySelector("[data-edition] button")?.click(), { once: true })"""
    page.add_init_script(before_any_module)
    page.goto(url + STORY, wait_until="commit")
    assert is_shut(page)


def test_a_browser_can_remember_the_passphrase_for_this_site(url, visit):
    page = visit(url)
    expect(page.locator("form[method=post] [autocomplete=username]")).to_have_value(url.removeprefix("http://"))
    page.get_by_label("Passphrase", exact=True).fill("words for the whole table")
    page.get_by_label("Show what I type").click()
    page.evaluate("""addEventListener("beforeunload", () => {
        const field = document.querySelector("[autocomplete=current-password]");
        sessionStorage.left = [field.type, field.matches(":enabled")];
    })""")
    page.get_by_role("button", name="Open").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    assert page.evaluate("sessionStorage.left") == "password,true"


def test_printing_the_myth_uncovers_no_spoiler(tmp_path, host, visit):
    story = "We met ||Zzinline||.\n\n> [!spoiler] The end\n> Zzcallout\n\n> [!note]- Aside\n> A folded note.\n\n"
    myth = write(tmp_path / "myth", story + "<details><summary>The curse</summary>\n\nZzdetails\n\n</details>")
    build(myth, tmp_path / "site")
    page = visit(host(tmp_path / "site") + "myth/")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    printed = page.inner_text("article")
    assert ("A folded note." in printed, "The curse" in printed, "Zz" in printed) == (True, True, False)


def test_a_player_can_seek_in_a_long_recording(tmp_path, host, sign_in):
    myth = write(tmp_path / "myth", {"chronicle.yml": "locked: true", "index.md": "![[evening.wav]]"})
    with wave.open(str(myth / "evening.wav"), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(random.Random(2).randbytes(2 * 16_000 * 300))
    publish(tmp_path, "everyone: the first passphrase")
    page = sign_in(host(tmp_path / "site"), "the first passphrase")
    page.evaluate("() => Object.assign(document.querySelector('audio'), { muted: true, currentTime: 280 }).play()")
    page.wait_for_function("document.querySelector('audio').currentTime > 280.2")
    assert page.evaluate("document.querySelector('audio').duration") == 300
