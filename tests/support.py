"""Small campaigns from strings."""

import gzip
import json
import re
import signal
import subprocess
import sys
import tempfile
from html import unescape
from pathlib import Path
from textwrap import dedent

from chronicle.export.json import to_json
from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.pages.page import Options
from chronicle.pages.site import make_site

ROOT = Path(__file__).parent.parent


def write(folder, files):
    """`files` is one session's text, or a dictionary of paths to text or bytes."""
    for path, content in ({"session 1.md": files} if isinstance(files, str) else files).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def campaign_of(files, **settings):
    with tempfile.TemporaryDirectory() as folder:
        return load(write(Path(folder), files), Settings(**settings))


def export(files, **settings):
    """What `chronicle export json` would print."""
    return json.loads(to_json(campaign_of(files, **settings)))


def codes(exported):
    return [problem["code"] for problem in exported["problems"]]


def run(*arguments, program="chronicle", **options):
    """The installed command, in a process of its own."""
    command = [Path(sys.executable).with_name(program), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def launch(*arguments, program="chronicle", **options):
    """As `run`, without waiting. It heeds Ctrl+C even under a shell that ignores it for background jobs."""
    command = [Path(sys.executable).with_name(program), *map(str, arguments)]
    return subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options)


def build(folder, out, *flags, **options):
    return run("build", folder, "--out", out, *flags, **options)


def site_of(files, *, url=None, writer=False, **settings):
    """The articles and files of a site, without MkDocs' frame round them. Much quicker than a build."""
    with tempfile.TemporaryDirectory() as name:
        folder = write(Path(name), files)
        return make_site(load(folder, Settings(**settings)), folder, Options("Test", url, writer))


def pages_of(files, **settings):
    """HTML by address, such as `wiki/mira/index.html`."""
    return {page.address: page.html for page in site_of(files, **settings).pages}


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def contents(folder, *, unpack=False):
    """Every file's bytes, by its path. With `unpack`, what is compressed is opened."""
    found = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return {name: gzip.decompress(data) if unpack and data[:2] == b"\x1f\x8b" else data for name, data in found.items()}
