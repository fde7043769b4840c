"""Times the first drawing and a zoom of a web of 1,500 names and a sky of 500 figures."""

import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.campaign import write_campaign
from bench.timing import timed

FIGURES = 500
AT_REST = ".map-live:not([aria-busy=true])"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def time_maps(scratch: Path, chronicle: Path, runs: int) -> None:
    write_campaign(scratch / "web", 10)
    (scratch / "sky").mkdir()
    cards = (f"## Constellation: Figure {number}\nA tale.\n" for number in range(FIGURES))
    (scratch / "sky/session 1.md").write_text("\n".join(cards), "utf-8")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(scratch)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in ("web", "sky"):
            timed(chronicle, "build", scratch / name)
            url = f"http://127.0.0.1:{server.server_port}/{name}/site/{name}/"
            still, live, zoom = map(median, zip(*(_visit(browser.new_page(), url) for _ in range(runs)), strict=True))
            print(f"{name}  first paint {still:.2f} s, interactive {live:.2f} s, a zoom redrawn {zoom:.2f} s")


def _visit(page: Page, url: str) -> tuple[float, float, float]:
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_selector(AT_REST)
    live = time.perf_counter() - start
    still = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000")
    page.locator(AT_REST).focus()
    start = time.perf_counter()
    page.keyboard.press("+")
    page.wait_for_selector(AT_REST)
    zoom = time.perf_counter() - start
    page.close()
    return still, live, zoom
