"""No command destroys a file that Chronicle did not make, or leaves a cut one."""

import io
import resource
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image

from chronicle.cli import exporting
from chronicle.cli.exporting import export_file
from chronicle.cli.project import Project
from chronicle.cli.refusal import RefusalError
from chronicle.cli.session_command import start_session
from chronicle.export.seal import is_sealed
from tests.support import contents, run, write

SKY = "We looked up.\n\n## Constellation: The Ladle\nLines: A1-B2-C2\n\nIt pours."


def png(colour):
    output = io.BytesIO()
    image = Image.new("RGB", (60, 60), "white")
    image.paste(colour, (10, 10, 50, 50))
    image.save(output, "PNG")
    return output.getvalue()


@pytest.mark.parametrize(
    ("kind", "name"),
    [("pdf", "Rules.pdf"), ("epub", "a.epub"), ("zip", "backup.zip"), *(("poster", f"a.{e}") for e in ("png", "svg"))],
)
def test_only_an_untouched_export_is_replaced(kind, name, tmp_path):
    project, out = Project.at(write(tmp_path / "myth", SKY)), write(tmp_path, {name: b"mine"}) / name
    options = {"paper": "a4"} if kind == "poster" else {}
    with pytest.raises(RefusalError, match="--force"):
        export_file(kind, project, out, **options)
    assert out.read_bytes() == b"mine"
    assert export_file(kind, project, out, force=True, **options).files == [out]
    assert export_file(kind, project, out, **options).files == [out]
    made = out.read_bytes()
    if name.endswith(".png"):
        Image.open(out).verify()
    elif name.endswith(".svg"):
        assert ElementTree.fromstring(made).tag.endswith("svg")
    elif kind != "pdf":
        assert zipfile.ZipFile(out).testzip() is None
    for changed in (made[:40] + b"mine" + made[44:], made + b"a reader's note, as a PDF viewer appends it" * 3):
        out.write_bytes(changed)
        assert not is_sealed(out)


def test_the_command_has_force_and_heeds_the_ending(tmp_path):
    write(
        tmp_path, {"session 1.md": f"{SKY}\n\n## Constellation: The Plough\nStars: Dubhe-Merak", "sky-real.svg": "mine"}
    )
    assert run("export", "poster", "--out", "sky.svg", cwd=tmp_path).returncode == 1
    assert ((tmp_path / "sky.svg").exists(), (tmp_path / "sky-real.svg").read_text()) == (False, "mine")
    assert run("export", "poster", "--out", "sky.svg", "--force", cwd=tmp_path).returncode == 0
    assert "The Plough" in (tmp_path / "sky-real.svg").read_text()
    assert "another sort of file" in run("export", "poster", "--out", "sky.jpg", cwd=tmp_path).stderr


def test_a_zip_that_cloudflare_would_refuse_is_named(tmp_path, monkeypatch):
    project = Project.at(write(tmp_path / "myth", "We met."))
    assert "many-files" not in export_file("zip", project, tmp_path / "a.zip").notes
    monkeypatch.setattr(exporting, "MOST_ZIPPED_FILES", len(zipfile.ZipFile(tmp_path / "a.zip").namelist()) - 1)
    assert "Cloudflare" in export_file("zip", project, tmp_path / "a.zip").notes["many-files"]


def test_a_second_stellarium_export_keeps_the_users_drawings(tmp_path):
    myth = write(
        tmp_path / "myth", {"session 1.md": SKY.replace("C2", "C2\nDrawing: ladle.png"), "ladle.png": png("black")}
    )
    out = tmp_path / "sky"

    def export(*flags):
        return run("export", "stellarium", myth, "--out", out, *flags)

    export()
    assert (out / "illustrations/001.png").exists()
    mine = {"illustrations/002.png": b"mine", "illustrations/001-second.png": b"mine"}
    before = contents(write(out, mine | {"illustrations/001.png": b"painted over"}))
    assert ("001.png" in export().stderr, contents(out)) == (True, before)
    assert export("--force").returncode == 0
    write(myth, SKY)
    assert export().returncode == 0
    assert {name: data for name, data in contents(out).items() if name.endswith(".png")} == mine


@pytest.mark.parametrize("command", [["new", "other"], ["session"], ["lock"]])
def test_a_full_disk_leaves_no_empty_or_cut_file(command, tmp_path):
    before = contents(write(tmp_path, {"session 1.md": "We met.", "chronicle.yml": "site_name: Ours"}))
    done = run(*command, cwd=tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)))
    assert (done.returncode, "Traceback" in done.stderr, contents(tmp_path)) == (1, False, before)


@pytest.mark.parametrize(
    ("path", "text", "is_a_draft"),
    [
        ("sessions/Session 2 - The Ambush.md", "Draft: yes\n\nWe fought.", True),
        ("sessions/ambush.md", "---\nsession: 2\ndraft: true\n---\nWe fought.", True),
        ("sessions/Session 3.md", "Draft: yes\n\nLater.", False),
        ("GM/Session 2.md", "A plan.", False),
    ],
)
def test_session_sees_a_draft_of_the_same_number(path, text, is_a_draft, tmp_path):
    started = start_session(Project.at(write(tmp_path, {"sessions/Session 1.md": "We met.", path: text})))
    assert (started.path, started.is_new) == ((path, False) if is_a_draft else ("sessions/Session 2.md", True))
