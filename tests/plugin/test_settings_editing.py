"""A setting is changed where it counts, and the rest of its file stays as it was typed."""

import pytest

from chronicle_mkdocs.settings_editing import change_setting, with_item
from chronicle_mkdocs.settings_file import read_settings
from tests.support import contents, write

PROJECT = "site_name: Old # ours\ndocs_dir: content\nsite_url: !ENV URL\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"locked: true\n"),
        (b"# Ours\r\nlanguage: de", b"# Ours\r\nlanguage: de\r\nlocked: true\r\n"),
        (b"\xef\xbb\xbfLocked:\tno # for now\nlanguage: de\n", b"\xef\xbb\xbfLocked: true # for now\nlanguage: de\n"),
        (b"locked:\n\nlanguage: de\n", b"locked: true\n\nlanguage: de\n"),
        (b"locked: |\n  no\nlanguage: de\n", b"locked: true\nlanguage: de\n"),
        (b"{locked: no, language: de}", b"{locked: true, language: de}"),
        (b"  language: de\n", b"  language: de\n---\nlocked: true\n"),
        ("locked: no\r\n".encode("utf-16"), b"locked: true\r\n"),
    ],
)
def test_only_the_value_changes(before, after, tmp_path):
    path = write(tmp_path, {"chronicle.yml": before}) / "chronicle.yml"
    assert change_setting(tmp_path, tmp_path, "locked", True) == path
    assert (path.read_bytes(), read_settings(path)["locked"]) == (after, True)


@pytest.mark.parametrize("name", ['A "B": #c', "*x\nlocked: false", "Ünïcode ✦", "007"])
def test_a_name_stays_text(name, tmp_path):
    assert read_settings(change_setting(tmp_path, tmp_path, "site_name", name)) == {"site_name": name}


def test_a_project_is_changed_where_it_speaks(tmp_path):
    more = "theme: {name: material, language: de}\nplugins:\n  - chronicle:\n      locked: no\n"
    write(tmp_path, {"mkdocs.yml": PROJECT + more, "content/a.md": ""})
    for name, value in {"site_name": "New", "language": "fr", "locked": True, "noindex": True}.items():
        change_setting(tmp_path, tmp_path / "content", name, value)
    changed = (PROJECT + more).replace("Old", '"New"').replace(": de", ': "fr"').replace(": no", ": true")
    assert contents(tmp_path) == {
        "mkdocs.yml": changed.encode(),
        "content/chronicle.yml": b"noindex: true\n",
        "content/a.md": b"",
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", 'public: ["/b"]\n'),
        ("public: a, c\n", 'public: ["a", "c", "/b"]\n'),
        ("public:\n  - a # why\n\n# next\nlocked: no\n", 'public:\n  - a # why\n  - "/b"\n\n# next\nlocked: no\n'),
    ],
)
def test_a_list_gains_an_item(before, after, tmp_path):
    write(tmp_path, {"chronicle.yml": before})
    assert with_item(tmp_path, tmp_path, "public", "/b")[1] == after.encode()
