"""A build with the cache equals a build without it, byte for byte, whatever was edited or made secret in between."""

import io
import random

import pytest
from PIL import Image, ImageDraw

from chronicle.cache import cache_folder
from chronicle.cli.mkdocs import build_site, configure
from chronicle.cli.project_files import ProjectFiles
from chronicle.pages.search import pagefind
from tests.support import contents, write

NAMES = ("Oru", "Tam Vane", "Pell", "Izar")
PICTURES = ("photo.png", "goose.png")
FIRST_SESSION = """
Players: Ada, Ben

[[Oru]] met [[Pell]] at the ford.

![[photo.png]]

Relationship: Oru loves Pell

## Constellation: The Goose
Drawing: goose.png

It rose late.
"""
PASSAGES = (
    "Then [[{a}]] came, and [[{b}]] left.",
    "Relationship: {a} is the rival of {b}",
    "## Person: {a}\nImage: photo.png",
    "## Constellation: {a}'s Lamp\nDrawing: goose.png",
    "![[goose.png]]",
)
SECRET = "quorvath"


def sketch(rng):
    picture, file = Image.new("RGB", (90, 60), "white"), io.BytesIO()
    ImageDraw.Draw(picture).line([rng.randrange(5, 55) for _ in range(8)], "black", 3)
    picture.save(file, "PNG")
    return file.getvalue()


def passage(rng):
    a, b = rng.sample(NAMES, 2)
    return rng.choice(PASSAGES).format(a=a, b=b)


def a_log(folder, rng):
    return rng.choice(sorted(folder.glob("*.md")))


def append(path, text):
    path.write_text(f"{path.read_text('utf-8')}\n\n{text}\n", "utf-8")


def add_passage(folder, rng):
    append(a_log(folder, rng), passage(rng))


def add_session(folder, rng):
    write(folder, {f"session {rng.randrange(2, 9)}.md": passage(rng)})


def redraw(folder, rng):
    write(folder, {rng.choice(PICTURES): sketch(rng)})


def change_settings(folder, rng):
    write(folder, {"chronicle.yml": f"downloads: [epub]\n{rng.choice(['language: de', 'autolink: false', ''])}"})


def add_secret(folder, rng):
    write(folder, {f"{SECRET}.png": sketch(rng)})
    append(a_log(folder, rng), f"## Secrets\n[[{rng.choice(NAMES)}]] fled to {SECRET}. ![[{SECRET}.png]]\n\n## Later")


def hide_a_paragraph(folder, rng):
    path = a_log(folder, rng)
    paragraphs = path.read_text("utf-8").split("\n\n")
    number = rng.choice([number for number, text in enumerate(paragraphs) if "## Secrets" not in text])
    paragraphs[number] = f"%% {paragraphs[number].replace('%%', '')} %%"
    path.write_text("\n\n".join(paragraphs), "utf-8")


def damage_the_cache(_folder, rng):
    for file in rng.sample(sorted(kept()), 3):
        file.write_bytes(file.read_bytes()[:-1])


EDITS = (add_passage, add_session, redraw, change_settings, hide_a_paragraph, damage_the_cache)


def kept():
    return {path for path in cache_folder().rglob("*") if path.is_file()}


def site(folder, *, secrets=False):
    with configure(ProjectFiles.at(folder), site_dir=str(folder.with_name("site"))) as (config, plugin):
        plugin.reveal, plugin.has_all_cores = secrets, False
        build_site(config)
    return contents(folder.with_name("site"), unpack=True)


@pytest.mark.parametrize("seed", range(2))
def test_a_build_with_the_cache_equals_one_without(seed, tmp_path, monkeypatch):
    rng, folder = random.Random(seed), tmp_path / "myth"
    write(folder, {"session 1.md": FIRST_SESSION, "chronicle.yml": "downloads: [epub]"})
    write(folder, {name: sketch(rng) for name in PICTURES})
    monkeypatch.setattr(pagefind, "PART", 600)
    monkeypatch.setenv("CHRONICLE_CACHE", str(tmp_path / "weekly"))
    site(folder)
    for week in range(2):
        for edit in (*rng.sample(EDITS, 4), add_secret):
            edit(folder, rng)
        assert any(SECRET.encode() in content for content in site(folder, secrets=True).values())
        before = kept()
        with_cache = site(folder)
        made_again = len(kept() - before)
        with monkeypatch.context() as patch:
            patch.setenv("CHRONICLE_CACHE", str(tmp_path / f"empty{week}"))
            assert with_cache == site(folder)
            assert made_again < len(kept())
        assert not [address for address, content in with_cache.items() if SECRET.encode() in address.encode() + content]


def test_a_new_session_leaves_the_index_of_the_earlier_ones_and_of_the_entries(tmp_path, monkeypatch):
    files = {f"session {number}.md": f"It snowed for {number} days. " * 20 for number in range(1, 7)}
    folder = write(tmp_path / "myth", files | {f"{name}.md": "A friend." for name in NAMES})
    monkeypatch.setattr(pagefind, "PART", 1200)
    site(folder)
    runs, run = [], pagefind.subprocess.run
    monkeypatch.setattr(pagefind.subprocess, "run", lambda *given, **named: runs.append(given) or run(*given, **named))
    write(folder, {"session 7.md": "It thawed."})
    assert int(site(folder)[f"{pagefind.FOLDER}/parts.json"]) > 3
    assert len(runs) == 1
