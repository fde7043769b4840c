"""`repo_url` and `edit_uri` give sessions and notes an edit link."""

import re

import pytest

from tests.support import build, contents, write

LOGS = {
    "log #1.md": "# Session 1\nWe met [[Oru]] and [[Tam]].\n# Session 2\nWe left.",
    "people/Oru.md": "A smith.",
}
REPOSITORY = "repo_url: https://example.org/our/logs\nedit_uri: edit/main/content\n"
PROJECT = f"site_name: Test\nplugins: [chronicle]\n{REPOSITORY}"


@pytest.mark.parametrize(
    "settings",
    [
        {"docs/chronicle.yml": REPOSITORY},
        {"mkdocs.yml": PROJECT},
        {"mkdocs.yml": f"{PROJECT}hooks: [hook.py]", "hook.py": "def on_post_page(html, **_):\n    return html"},
    ],
    ids=["folder", "project", "hook"],
)
def test_only_pages_with_a_file_link_to_it(settings, tmp_path):
    project = write(tmp_path / "myth", {f"docs/{path}": text for path, text in LOGS.items()} | settings)
    assert build(project if "mkdocs.yml" in settings else project / "docs", tmp_path / "site").returncode == 0
    link = re.compile(rb'href="https://example.org/our/logs/edit/main/content/([^"]*)" rel="nofollow">Edit this page')
    links = {address: found[1] for address, page in contents(tmp_path / "site").items() if (found := link.search(page))}
    assert links.pop("people/Oru/index.html") == b"people/Oru.md"
    assert (set(links.values()), len(links) >= 2, "wiki/tam/index.html" in links) == ({b"log%20%231.md"}, True, False)
