"""A real `chronicle serve`, and its desk in a browser."""

import re
import resource
import signal
import socket
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import expect

from tests.support import launch


@dataclass
class Served:
    folder: Path
    flags: tuple = ()
    port: int = 0

    def start(self):
        if not self.port:
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]
        self.site = f"http://127.0.0.1:{self.port}/"
        self.said = self.folder.with_name(f"{self.folder.name}-said")
        with self.said.open("w") as said:
            arguments = ("serve", self.folder, "--port", self.port, *self.flags)
            self.process = launch(*arguments, stdout=subprocess.PIPE, stderr=said, encoding="utf-8")
        self.address = next(found[0] for line in self.process.stdout if (found := re.search(r"http\S+#key=\S+", line)))
        self.origin, self.key = self.address.split("/#key=")
        return self

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=30)
        assert (self.process.returncode, "Traceback" in self.said.read_text()) == (0, False), self.said.read_text()

    @contextmanager
    def unable_to_write(self):
        """As on a full disk, a file can be made and then takes only its first few bytes."""
        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (10, before[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)

    def text(self, path):
        return (self.folder / path).read_bytes().decode()


def site_in(page):
    return page.frame_locator("iframe")


def go(page, tab):
    page.get_by_role("navigation").get_by_role("link", name=tab).click()


def edit(page, title):
    """Opens a file from the list, and gives the text area."""
    go(page, "Write")
    page.locator("#view").get_by_role("link", name=title).click()
    expect(page.locator("#text")).to_be_focused()
    return page.locator("#text")


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved.")
