"""After any run of edits, the preview gives the bytes of a site that is made from nothing."""

import io
import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from chronicle.cli.mkdocs import configure
from chronicle.cli.project import Project
from chronicle.load import load
from chronicle.pages.page import Options
from chronicle.pages.site import plan_site
from chronicle_mkdocs.building.edition import Edition
from chronicle_mkdocs.building.writing import write_edition
from chronicle_mkdocs.preview.state import Preview
from tests.support import ROOT, contents, write

NAMES = ("Oru", "Tam Vane", "Pell", "Izar", "Teal", "The Lamp")
PASSAGES = (
    "Nothing else was said.",
    "Then [[{a}]] came, and {b} left.",
    "We met {a} at the gate. Later we saw {a} again, and thanked {a}.",
    "Relationship: {a} loves {b}",
    "Relationship: {a} no longer loves {b}",
    "Dies: {a}",
    "## Person: {a}\nAliases: {b}",
    "## Constellation: {a}\nIcons: {b}\n\nIt rose late.",
    "Secret: [[{a}]] is the heir. ![[map.png]]",
    "![[map.png]] #maps",
    "![[{a}]]",
    "Next time: {a} returns.",
)


def logs(folder):
    return sorted(folder.rglob("*.md"))


def add_passage(folder, rng):
    a, b = rng.sample(NAMES, 2)
    with rng.choice(logs(folder)).open("a", encoding="utf-8") as file:
        file.write(f"\n\n{rng.choice(PASSAGES).format(a=a, b=b)}\n")


def add_file(folder, rng):
    path = rng.choice([f"people/{rng.choice(NAMES)}.md", f"sessions/{rng.randrange(20):02}-again.md"])
    write(folder, {path: rng.choice(PASSAGES).format(a=rng.choice(NAMES), b="Pell")})


def change_line(folder, rng):
    path = rng.choice(logs(folder))
    lines = path.read_bytes().split(b"\n")
    at = rng.randrange(len(lines))
    lines[at] = rng.choice([b"", b"%% " + lines[at] + b" %%", b"## Secrets", lines[at].swapcase()])
    path.write_bytes(b"\n".join(lines))


def rename(folder, rng):
    path = rng.choice(logs(folder))
    path.replace(rng.choice([path.with_stem(rng.choice(NAMES)), folder / path.name, path.with_stem(f"0{path.stem}")]))


def delete(folder, rng):
    rng.choice(logs(folder)).unlink()


def hide_or_spoil(folder, rng):
    path = rng.choice(logs(folder))
    path.write_bytes(rng.choice([b"Draft: yes\n", b"\xff"]) + path.read_bytes())


def change_picture(folder, rng):
    picture = io.BytesIO()
    Image.new("RGB", (rng.randrange(5, 50), 9), "navy").save(picture, "PNG")
    write(folder, {"map.png": picture.getvalue()})


def change_settings(folder, rng):
    settings = ["exclude_docs: places/", "autolink: false", "language: de", "find_names: false", "not_names: [Pell]"]
    write(folder, {"chronicle.yml": "\n".join(rng.sample(settings, 2))})


EDITS = (*[add_passage] * 5, add_file, change_line, rename, delete, hide_or_spoil, change_picture, change_settings)


def cold_site(folder, out):
    """Nothing is kept for it. It shows problems at their lines, as the preview does."""
    with configure(Project.at(folder)) as (config, plugin):
        config.plugins.on_config(config)
        plan = plan_site(load(folder, plugin.settings(config)), folder, Options(config.site_name, writer=True))
        write_edition(Edition(plan, config, noindex=False), out, fork=False)
    return contents(out)


def check_edits(seed, scratch, rounds=3):
    rng, folder = random.Random(seed), shutil.copytree(ROOT / "content", scratch / "myth")
    change_picture(folder, rng)

    ever = {"map.png", "chronicle.yml"}
    with closing(Preview(lambda: configure(Project.at(folder)), folder, scratch)) as preview:
        for number in range(rounds):
            for edit in rng.choices(EDITS, k=5):
                edit(folder, rng)
                site = preview.refresh().site
                site.content(rng.choice(list(site.edition.plan.routes)))
            cold = cold_site(folder, scratch / f"cold{number}")
            ever |= set(cold)
            for address in rng.sample(sorted(ever), len(ever)):
                served = site.content(address)
                assert (served.read_bytes() if isinstance(served, Path) else served) == cold.get(address), address


@pytest.mark.parametrize("seed", range(2))
def test_the_preview_equals_a_cold_build(seed, tmp_path):
    check_edits(seed, tmp_path)
