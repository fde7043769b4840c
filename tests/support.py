"""Small campaigns from strings."""

import json
import tempfile
from pathlib import Path
from textwrap import dedent

from chronicle.export.json import to_json
from chronicle.load import load
from chronicle.myth.settings import Settings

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
