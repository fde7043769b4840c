"""The manual's examples are run, and what it lists is checked against the product."""

import ast
import json
import os
import pkgutil
import re
import shlex
import shutil
import subprocess

import click
import pytest

from chronicle.cli import main
from chronicle.log.spelling import slug
from chronicle_mkdocs.config import ChronicleConfig
from tests.support import ROOT, build, export, run, write

FILES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES = {path: path.read_text("utf-8") for path in FILES}
FENCE = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
PICTURE = ROOT / "chronicle/pages/assets/preview.png"
REPORTS = re.compile(r"(?:Problem|Fault|UnreadableError|Hint|_hint|warn|complain|_left_out)$")
CODE = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+|interruptions")


def blocks(language):
    found = [(path, block[3]) for path, text in PAGES.items() for block in FENCE.finditer(text) if block[2] == language]
    return [pytest.param(text, id=f"{path.stem}-{number}") for number, (path, text) in enumerate(found)]


@pytest.mark.parametrize("log", blocks("markdown"))
def test_a_log_gives_no_problem(log):
    pictures = dict.fromkeys(re.findall(r"(?m)^Drawing: (.+)", log), PICTURE.read_bytes())
    assert export({"session 1.md": log.encode()} | pictures)["problems"] == []


@pytest.mark.parametrize("settings", blocks("yaml"))
def test_settings_build(settings, tmp_path):
    """A block with `docs_dir` is a mkdocs.yml, and any other a chronicle.yml."""
    named = re.search("docs_dir: (.*)", settings)
    folder = tmp_path / (named[1] if named else "myth")
    notes = dict.fromkeys(("rules.md", "Villains/a.md", "Kochab.md"), "Text.")
    write(folder, notes | {"ours.css": ""})
    shutil.copy(PICTURE, folder / "logo.png")
    project = write(tmp_path, {"mkdocs.yml": settings}) if named else write(folder, {"chronicle.yml": settings})
    done = build(project, tmp_path / "site", "--strict")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "path", [path for path, text in PAGES.items() if "\nchronicle " in text], ids=lambda path: path.stem
)
def test_a_pages_commands_work_in_their_order(path, tmp_path):
    """GitHub stands for a folder here. `serve` is tried in tests/browser, and `run.py` is what runs these tests."""
    culture = {
        "id": "norse",
        "constellations": [{"id": "CON norse 1", "lines": [[11767, 85822]], "common_name": {"english": "A"}}],
    }
    files = {
        "path/to/vault/session 1.md": "## Constellation: Lamp",
        "path/to/skycultures/norse/index.json": json.dumps(culture),
    }
    here = write(tmp_path / "here", files | {"path/to/skycultures/norse/description.md": "# Norse"})
    subprocess.run(["git", "init", "--quiet", "--bare", tmp_path / "our-myth.git"], check=True)
    write(tmp_path, {"gitconfig": f'[url "{tmp_path}/"]\ninsteadOf = https://github.com/YOU/'})
    environment = os.environ | {"GIT_CONFIG_GLOBAL": str(tmp_path / "gitconfig"), "GIT_ALLOW_PROTOCOL": "file"}
    lines = [line for block in FENCE.finditer(PAGES[path]) if block[2] == "sh" for line in block[3].splitlines()]
    for program, *arguments in (shlex.split(line, comments=True) for line in lines):
        if program == "cd":
            here = here / arguments[0]
        elif program == "chronicle":
            if arguments[0] == "serve":
                arguments = [
                    "build",
                    *(each for each in arguments[1:] if each != "--open"),
                    "--out",
                    tmp_path / "served",
                ]
            done = run(*arguments, cwd=here, env=environment)
            assert done.returncode == 0, done.stderr
            if arguments[0] == "publish":
                assert "https://you.github.io/our-myth/" in done.stdout


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', re.sub("`.*?`", "", FENCE.sub("", PAGES[path]))):
        file, _, anchor = link.partition("#")
        target = (path.parent / file).resolve() if file else path
        assert target.exists(), link
        assert not anchor or anchor in map(slug, re.findall(r"(?m)^#+ (.*)", PAGES[target])), link


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\(([\w/-]+\.md)\)", PAGES[ROOT / "README.md"])
    assert set(PAGES) - {ROOT / link for link in linked} == {ROOT / "README.md"}


@pytest.mark.parametrize(
    ("what", "constant", "unit"),
    [
        ("A Markdown file", "chronicle.log.parse:MOST_BYTES", 2**20),
        ("`chronicle-answers.md`", "chronicle.myth.answers.file:MOST_BYTES", 2**20),
        ("A header that marks a secret", "chronicle.log.secrets.headers:LONGEST_HEADER", 1),
        ("A campaign's name", "chronicle.myth.sessions.campaigns:LONGEST_CAMPAIGN_NAME", 1),
        ("A game's signs", "chronicle.myth.sessions.signs:READ", 1),
        ("Names in prose", "chronicle.myth.finding.discovery:MOST_PHRASES", 1),
        ("A sentence", "chronicle.myth.telling.sentences:LONGEST_SENTENCE", 1),
        ("A paragraph about the stars", "chronicle.games.shared.stargazing.remarks:LONGEST_PARAGRAPH", 1),
        ("A change to a fact", "chronicle.myth.replay.sheets.facts:LONGEST_CHANGE", 1),
        ("A mark of secrecy", "chronicle.log.secrets.marks.lexicon:LONGEST_READ", 1),
        ("A Liquid tag or value", "chronicle.log.markdown.liquid:LONGEST_VALUE", 1),
        ("A vault's ignore file", "chronicle.myth.vault_rules:MOST_RULE_BYTES", 1),
        ("A figure", "chronicle.sky.notation.written:MOST_STARS", 1),
        ("A recap for the chat", "chronicle.pages.news:LONGEST_RECAP", 1),
        ("A picture dropped on the desk", "chronicle_mkdocs.desk.application:MOST_UPLOAD", 2**20),
        ("Questions shown at once", "chronicle_mkdocs.desk.questions:MOST_SHOWN", 1),
        ("The cache", "chronicle.cache:MOST_BYTES", 2**30),
        ("A name", "chronicle.myth.names.index:LONGEST_NAME", 1),
        ("Players in a header", "chronicle.myth.reading.header:MOST_PLAYERS", 1),
        ("A `Relationship:` line", "chronicle.myth.linking.relationships:MOST_WORDS", 1),
        ("A line under a heading such as Relationships", "chronicle.myth.replay.relations:MOST_CHARACTERS", 1),
        ("Front matter", "chronicle.log.front_matter:MOST_CHARACTERS", 1),
        ("A picture", "chronicle.log.pictures:MOST_PIXELS", 10**6),
        ("An animation", "chronicle.log.pictures:MOST_FRAMES", 1),
        ("Pins on a map", "chronicle.myth.maps.model:MOST_PINS", 1),
        ("Embeds", "chronicle.pages.render.embeds:MOST_EMBED_DEPTH", 1),
        ("A plugin's block", "chronicle.formats.drawing:MOST_CHARACTERS", 1),
        ("Maths", "chronicle.formats.maths:MOST_CHARACTERS", 1),
        ("A query", "chronicle.queries.parse:MOST_CHARACTERS", 1),
        ("Its work", "chronicle.queries.run:MOST_ROWS", 1),
        ("Rows shown", "chronicle.formats.dataview:MOST_SHOWN", 1),
        ("Passphrases of a locked site", "chronicle_mkdocs.locking.passwords:MOST_READERS", 1),
        ("One file of a locked site", "chronicle_mkdocs.locking.sealing:MOST_BYTES", 2**20),
    ],
)
def test_a_limit_is_the_products(what, constant, unit):
    stated = re.search(rf"\| {re.escape(what)} \| ([\d,]+)", PAGES[ROOT / "docs/limits.md"])[1]
    assert int(stated.replace(",", "")) * unit == pkgutil.resolve_name(constant)


def codes_in_source():
    """The codes of problems and those of hints: each is a plain argument of one of the calls that report them."""
    problems, hints = set(), set()
    for path in [*(ROOT / "chronicle").rglob("*.py"), *(ROOT / "plugins").rglob("*.py")]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and REPORTS.search(name := ast.unparse(call.func)):
                arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
                words = [each.value for each in arguments if isinstance(each, ast.Constant)]
                found = {word for word in words if CODE.fullmatch(str(word))}
                (hints if "hint" in words or name.lower().endswith("hint") else problems).update(found)
    return problems, hints


def test_every_problem_and_hint_has_its_cure():
    listed = {"problems": set(), "hints": set()}
    for section in PAGES[ROOT / "docs/problems.md"].split("\n## "):
        rows = re.findall(r"(?m)^\| `([a-z0-9-]+)` \| .+ \|$", section)
        listed["hints" if section.startswith("Hints\n") else "problems"].update(rows)
    assert codes_in_source() == (listed["problems"], listed["hints"])


def test_every_command_option_and_setting_is_listed():
    text = PAGES[ROOT / "docs/commands.md"]

    def check(command, typed):
        if isinstance(command, click.Group):
            for name in command.list_commands(None):
                check(command.get_command(None, name), f"{typed} {name}")
            return
        usage = re.search(f"`{typed} [^`]*`", text)[0]
        assert set(re.findall(r"--\w+", usage)) == {
            name for option in command.params for name in option.opts if "--" in name
        }

    check(main, "chronicle")
    assert [name for name in ChronicleConfig() if f"| `{name}` |" not in text] == []
