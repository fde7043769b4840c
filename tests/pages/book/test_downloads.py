"""The books that The Myth's page offers, and the commands that write them."""

import sys

import pytest
from click.testing import CliRunner

from chronicle.cli import main
from chronicle.export.seal import sealed
from chronicle.pages.page import Options
from chronicle.pages.site import plan_site
from tests.support import build, pages_of, write

WITH_SECRETS = {
    "session 1.md": """
        Players: Ada, Bo

        The ferry reached [[Eelgate]].

        Secret (Ada): [[Zanzibar]] is your father.

        ## Constellation: Zanzibar's Eye (secret)
    """,
    "session 2.md": "---\nprivate: true\n---\nZanzibar returns.",
    "Eelgate.md": "%% Zanzibar owns it. %%\n\nA port.",
}


def chronicle(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize("audience", [{}, {"reveal": True}, {"player": "Ada"}])
def test_no_editions_book_has_a_secret(site, poppler, unpacked, audience):
    made = site(WITH_SECRETS, downloads=["epub", "pdf"], **audience)
    assert ("Zanzibar" in made.campaign.entries) == bool(audience)
    plan = plan_site(made.campaign, made.attachments.folder, Options("The Fen"))
    epub = b"".join(unpacked(plan.files["myth.epub"]().content).values()).decode(errors="replace")
    for text in (epub, poppler("pdftotext", plan.files["myth.pdf"]().content)):
        assert "A port." in text
        assert "zanzibar" not in text.lower()


def test_the_myth_offers_only_what_the_setting_names(site):
    made = site("A tale.", downloads=["epub"])
    plan = plan_site(made.campaign, made.attachments.folder, Options("The Fen"))
    assert 'href="../myth.epub" download="the-fen.epub"' in plan.pages["myth/index.html"]().html
    assert "myth.pdf" not in plan.files
    assert "download" not in pages_of("A tale.")["myth/index.html"]


def test_a_build_has_the_books_that_the_commands_write(tmp_path):
    folder = write(tmp_path / "fen", {"session 1.md": "A tale.", "chronicle.yml": "downloads: [epub, pdf]"})
    done = build(folder, tmp_path / "site", "--strict")
    assert done.returncode == 0, done.stderr
    for kind in ("epub", "pdf"):
        assert chronicle("export", kind, folder, "--out", tmp_path / f"book.{kind}").exit_code == 0
        assert (tmp_path / f"book.{kind}").read_bytes() == sealed((tmp_path / "site" / f"myth.{kind}").read_bytes())


def test_without_typst_a_pdf_says_what_to_install_and_the_rest_is_made(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    folder = write(tmp_path / "fen", {"session 1.md": "A tale.", "chronicle.yml": "downloads: [epub, pdf]"})
    for kind in ("pdf", "poster"):
        done = chronicle("export", kind, folder, "--out", tmp_path / "book.pdf")
        assert (done.exit_code, '".[book]"' in done.output) == (1, True)
    assert not (tmp_path / "book.pdf").exists()
    done = chronicle("build", folder, "--out", tmp_path / "site")
    assert (done.exit_code, '".[book]"' in done.output) == (0, True)
    assert (tmp_path / "site/myth.epub").exists()
    assert "myth.pdf" not in (tmp_path / "site/myth/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("kind", "files", "cause"),
    [
        ("pdf", {"Mira.md": "A ferrywoman."}, "made of sessions"),
        ("epub", {"Mira.md": "A ferrywoman."}, "made of sessions"),
        ("poster", "A tale.", "nothing in the sky"),
    ],
)
def test_a_command_with_nothing_to_set_says_so(tmp_path, kind, files, cause):
    done = chronicle("export", kind, write(tmp_path / "fen", files), "--out", tmp_path / "out")
    assert (done.exit_code, cause in done.output) == (1, True)
    assert not (tmp_path / "out").exists()


def test_sessions_with_no_story_yet_give_a_book_with_no_chapter(site, poppler):
    made = site("Players: Ada", downloads=["pdf"])
    plan = plan_site(made.campaign, made.attachments.folder, Options("The Fen"))
    assert "as told by Ada" in poppler("pdftotext", plan.files["myth.pdf"]().content)
