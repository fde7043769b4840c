import os

import pytest

from chronicle.load import load
from chronicle.myth.settings import Settings
from tests.support import codes, export, pages_of, write


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ("Fine.\nZoë".encode("cp1252"), "not-utf8", 2),
        ("Zoe".encode("utf-16"), "not-utf8", 1),
        ("Zoe".encode("utf-16-le"), "not-utf8", 1),
        (b"a" * (5 * 2**20 + 1), "too-large", 1),
        (b"Fine.\n\n" + b">" * 51 + b" deep", "too-deep", 3),
        (b"- " * 5000 + b"deep", "too-deep", 1),
    ],
    ids=range(6),
)
def test_a_bad_file_is_left_out_and_the_rest_is_read(content, code, line):
    found = export({"session 1.md": content, "session 2.md": "[[session 1]] and [[Oru]]"}, ignore=[code])
    assert [(p["level"], p["code"], p["path"], p["line"]) for p in found["problems"]] == [
        ("error", code, "session 1.md", line)
    ]
    assert list(found["entries"]) == ["Oru"]


@pytest.mark.parametrize("marker", ["> ", "- "])
def test_fifty_deep_is_shown(marker):
    assert "bottom" in pages_of(marker * 50 + "bottom")["session 1/index.html"]


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_any_line_end_and_a_byte_order_mark(end):
    text = "---\ngame: Polaris\n---\n## Person: Sadr\nAge: 31\nRelationship: ?\n"
    assert export({"a.md": ("\ufeff" + text.replace("\n", end)).encode()}) == export({"a.md": text})


def test_yaml_cannot_grow_without_end():
    laughs = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20))
    for front in ("a0: &a0 [x]\n" + laughs, "a: " + "[" * 50_000 + "\n", "a: " + "x" * 200_000 + "\n"):
        assert codes(export({"Note.md": f"---\n{front}---\nText."})) == ["bad-front-matter"]


def test_a_name_that_is_too_long_stays_text():
    log = f"## Person: {'A' * 201}\n\nDies: {'B' * 201}"
    assert (codes(export(log)), export(log)["entries"]) == (["too-large"] * 2, {})
    assert "A" * 201 in pages_of(log)["session 1/index.html"]


def test_links_out_of_the_campaign_are_not_followed(tmp_path):
    write(tmp_path, {"outside/Zz.md": "Zz", "campaign/people/Oru.md": "Oru", "campaign/.gm/Plot.md": "Zz"})
    for name, target in {
        "out": "../outside",
        "Zz.md": "../outside/Zz.md",
        "loop": ".",
        "Plot.md": ".gm/Plot.md",
    }.items():
        (tmp_path / "campaign" / name).symlink_to(target)
    assert list(load(tmp_path / "campaign", Settings()).entries) == ["Oru"]


def test_a_file_name_that_is_not_utf8(tmp_path):
    (tmp_path / os.fsdecode(b"Zo\xeb.md")).write_text("Text.")
    assert [(problem.at.path, problem.code) for problem in load(tmp_path, Settings()).problems] == [
        ("Zo?.md", "not-utf8")
    ]


def test_control_characters_and_a_terminals_colours_change_nothing():
    assert export("\x1b[1;31m## Person: O\u200bru\x1b[0m\x07") == export("## Person: Oru")
