import io
import subprocess
import zipfile

import pytest
from PIL import Image

from chronicle.load import load
from chronicle.myth.settings import Settings
from chronicle.pages.page import Options
from chronicle.pages.render.attachments import Attachments, PictureStore
from chronicle.pages.render.context import SiteContext
from tests.support import write


@pytest.fixture
def site(tmp_path_factory):
    """Makes what a book is set from."""

    def make(files, name="The Fen", **settings):
        folder = write(tmp_path_factory.mktemp("campaign"), files)
        attachments = Attachments(folder, PictureStore())
        return SiteContext(load(folder, Settings(**settings)), Options(name), attachments)

    return make


@pytest.fixture
def poppler():
    """Gives what one of poppler's programs prints for a PDF."""

    def read(program, pdf, *options):
        output = ["-"] if program == "pdftotext" else []
        done = subprocess.run([program, *options, "-", *output], input=pdf, capture_output=True, check=True)
        return done.stdout.decode().replace("\u2060", "").replace("\u200b", "")

    return read


@pytest.fixture
def unpacked():
    def unpack(epub):
        with zipfile.ZipFile(io.BytesIO(epub)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    return unpack


@pytest.fixture
def odd_campaign():
    """All that a log can hold, and what would break a book that took it for markup."""

    def picture(kind):
        output = io.BytesIO()
        Image.new("RGB", (300, 200), "teal").save(output, kind)
        return output.getvalue()

    log = r"""
        # Session 1: #panic("title") <c> & d
        Players: Ada, Bo

        #panic("text") ] @label // no comment /* nor this */ = no heading CONTROL end[^1]

        שלום עולם

        Привет, Mira. Γειά σου.

        - [x] done
          3. three
             > quoted

        | Who | What |
        | --- | --- |
        | Mira | ![](map.png) |

        ![The fen](photo.webp) ![[moving.gif]] ![[sign.svg]] ![far](https://example.org/far.png) ![[gone.png]]

        > [!note] Aside
        > $\frac{a+1}{b}^2$, [odd](<https://example.org/a b|c?d=ä%#e#f>) and [worse](https://[oops).

        ```
        #code("x") <b>
        ```

        <table><caption>Cap</caption><tr><td>x<ul><li>y</td></tr>stray</table>
        <b><div>A block in bold</div></b><li>lone</li><h5></h5>

        DEEP

        ## NPC: Mira
        Image: ![[sign.svg]]

        A ferrywoman.

        ## Constellation: The #panic("sky") <&> Ladle
        It stirs the night.

        [^1]: A note.
    """
    deep = "\n        ".join(f"{'  ' * level}- level {level}" for level in range(20))
    return {
        "session 1.md": log.replace("CONTROL", "\x01\ufffe").replace("DEEP", deep),
        "map.png": picture("PNG"),
        "photo.webp": picture("WEBP"),
        "moving.gif": picture("GIF"),
        "sign.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 50"><text y="30">Inn</text></svg>',
    }
