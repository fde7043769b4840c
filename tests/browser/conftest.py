"""A real Chromium, and sites served on this machine under a sub-path."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.desk import Served
from tests.support import write

PREFIX = "/sub/path/"

# After a link, Playwright would click on the next page before its scripts have run. This makes it wait for them.
NO_CLICK_BEFORE_THE_SCRIPTS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important }");
  if (document.readyState === "loading") document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
}"""

expect.set_options(timeout=30_000)  # on a busy machine, plotly alone takes longer than the usual five seconds


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(PREFIX) if path.startswith(PREFIX) else "/no such file")

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, "404.html").read_bytes())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host():
    """`host(folder)` serves it, and gives its address."""
    servers = []

    def start(folder):
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}{PREFIX}"

    yield start
    for server in servers:
        server.shutdown()


@pytest.fixture(scope="session")
def sample_url(host, sample_site):
    return host(sample_site)


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        found = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, names)), None))
        yield found
        found.close()


@pytest.fixture
def visit(browser):
    """`visit(url, phone=True)` opens a page. The test fails on any console error or request to another host."""
    contexts, faults = [], []

    def open_page(url, *, phone=False, light=False, expect_missing=False, **options):
        size = {"width": 360, "height": 740} if phone else {"width": 1280, "height": 900}
        contexts.append(browser.new_context(viewport=size, has_touch=phone, is_mobile=phone, **options))
        if options.get("java_script_enabled", True):
            contexts[-1].add_init_script(NO_CLICK_BEFORE_THE_SCRIPTS)
        page = contexts[-1].new_page()
        own = ("http://127.0.0.1:", "data:", "blob:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(str(error)))
        if not expect_missing:
            page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(url)
        if light:
            page.get_by_title("Switch to the light theme").click()
            page.wait_for_selector("body[data-md-color-scheme=default]")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def desk_of(visit, tmp_path):
    """`desk_of(files, path="wiki/oru/")` serves a campaign, and opens its desk. It gives the server and the page."""
    started = []

    def start(files, *flags, path="", **options):
        started.append(Served(write(tmp_path / "myth", files), flags).start())
        options.setdefault("expect_missing", True)  # the desk's long wait for a change is cut off when the server stops
        page = visit(f"{started[-1].address}&path=/{quote(path)}", **options)
        return started[-1], page

    yield start
    for served in started:
        served.stop()
