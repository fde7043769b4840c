import io
import os
import re

import pytest
from PIL import Image

from tests.fuzz import SECRET, SECRETS, WAYS, planted
from tests.links import broken_in
from tests.support import ROOT, build, contents, run, write


def test_the_sample_has_no_broken_address(sample_site):
    assert broken_in(sample_site) == []


def test_mkdocs_gives_the_same_bytes_whatever_the_seed_locale_zone_day_and_listing(sample_site, tmp_path):
    sources = sorted((path for path in (ROOT / "content").rglob("*") if path.is_file()), reverse=True)
    write(tmp_path, {path.relative_to(ROOT): path.read_bytes() for path in [*sources, ROOT / "mkdocs.yml"]})
    odd = {"PYTHONHASHSEED": "77", "LC_ALL": "C", "TZ": "Pacific/Kiritimati", "SOURCE_DATE_EPOCH": "86400"}
    done = run("build", "--strict", program="mkdocs", cwd=tmp_path, env=os.environ | odd)
    assert done.returncode == 0, done.stderr
    assert contents(tmp_path / "site") == contents(sample_site)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("way", WAYS)
def test_a_secret_is_in_no_byte_of_a_real_build(way, seed, tmp_path):
    secrets = "\n\n".join(form.replace("{}", SECRET) + "\n\nOpen words." for form in SECRETS)
    files = {
        "mkdocs.yml": f"""
            site_name: Test
            site_url: https://example.org/myth/
            plugins: [chronicle: {{plain_pages: [plain.md]}}]
            exclude_docs: gm/
            draft_docs: '*.wip.md'
            nav: [index.md, {SECRET}: gm/{SECRET}.md]
        """,
        **{f"docs/{name}.md": f"Open [[Mira]].\n\n{secrets}" for name in ("index", "session 1", "Mira", "plain")},
        **{
            f"docs/{name}": SECRET
            for name in (f"gm/{SECRET}.md", "a.wip.md", "a.md.bak", f"{SECRET}.svg", ".hidden/a.md")
        },
    }
    files |= {f"docs/random/{path}": text for path, text in planted(way, seed, noisy=False)[0].items()}
    files |= {f"docs/{SECRET} {flag[0]}.md": f"---\n{flag}\n---\n{SECRET}" for flag in ("draft: true", "publish: No")}
    done = build(write(tmp_path, files), tmp_path / "site")
    found = contents(tmp_path / "site", unpack=True)
    assert re.search(r"\d+ secrets held back", done.stdout)
    assert any(b"Open words" in content for name, content in found.items() if "pagefind" in name)
    assert [
        name for name, content in found.items() if SECRET.lower().encode() in (name.encode() + content).lower()
    ] == []


def test_the_game_masters_edition(tmp_path):
    write(tmp_path, {"session 1.md": "Open %% Zz %%", "Plot.md": "Draft: yes"})
    assert run("build", tmp_path, "--secrets").returncode == run("build", tmp_path).returncode == 0
    pages = [content for name, content in contents(tmp_path / "site-secrets").items() if b"<article" in content]
    assert len(pages) > 4
    assert all(b'class="edition"' in page and b"noindex" in page for page in pages)
    assert "Zz" in (tmp_path / "site-secrets/session 1/index.html").read_text()
    assert not (tmp_path / "site/Plot").exists()


@pytest.mark.parametrize("program", ["chronicle", "mkdocs"])
def test_an_error_builds_the_rest_and_a_strict_warning_builds_nothing(program, tmp_path):
    write(tmp_path, {"mkdocs.yml": "site_name: A\nplugins: [chronicle]", "docs/Oru.md": "![[lost.png]]"})
    done = run("build", "--strict", program=program, cwd=tmp_path)
    assert (done.returncode, "Oru.md:1: warning" in done.stderr, (tmp_path / "site").exists()) == (1, True, False)
    done = run("build", program=program, cwd=write(tmp_path, {"docs/bad.md": b"\xff"}))
    assert (done.returncode, "[not-utf8]" in done.stderr, (tmp_path / "site/Oru/index.html").exists()) == (
        1,
        True,
        True,
    )


def test_dirty_is_refused(tmp_path):
    write(tmp_path, {"mkdocs.yml": "site_name: A\nplugins: [chronicle]", "docs/a.md": ""})
    done = run("build", "--dirty", program="mkdocs", cwd=tmp_path)
    assert (done.returncode, "become secret" in done.stdout + done.stderr) == (1, True)


def test_the_groups_own_site(tmp_path):
    logo = io.BytesIO()
    Image.new("RGB", (8, 8)).save(logo, "PNG")
    settings = """
        site_name: Ours <&>
        site_url: https://example.org/myth/
        use_directory_urls: false
        theme: {name: material, logo: art/logo.png, palette: {scheme: default, primary: teal}}
        extra_css: [art/ours.css]
        markdown_extensions: [admonition]
        nav:
          - House rules: about/rules.md
          - Lore: [Oru.md, Elsewhere: 'https://example.org/']
        plugins:
          - chronicle: {plain_pages: [about/], noindex: true, ignore: [file-missing], autolink: false}
    """
    files = {
        "mkdocs.yml": settings,
        "docs/art/logo.png": logo.getvalue(),
        "docs/art/ours.css": "body { background: url('../paper.png') }",
        "docs/paper.png": logo.getvalue(),
        "docs/dice.png": logo.getvalue(),
        "docs/about/rules.md": "Rule: be kind\n\n!!! note\n    Ask [Oru](../Oru.md). ![dice](../dice.png)",
        "docs/Oru.md": 'She said "<hm>". ![[lost.png]] [[rules]] #a',
        "docs/session 1.md": "[[Oru]] met [[Tam]].\n## Constellation: Lamp\nRelationship: Oru loves Tam",
    }
    done = build(write(tmp_path, files), tmp_path / "site", "--strict")
    assert done.returncode == 0, done.stderr
    assert broken_in(tmp_path / "site") == []
    page = (tmp_path / "site/Oru.html").read_text()
    for html in (
        "<title>Oru · Ours &lt;&amp;&gt;</title>",
        '<img src="art/logo.png"',
        'data-md-color-scheme="default" data-md-color-primary="teal"',
        'href="art/ours.css"',
        '<a href="./about/rules.html">House rules</a>',
        '<a href="https://example.org/">Elsewhere</a>',
        'content="noindex, nofollow"',
        '<meta name="description" content="She said &quot;&lt;hm&gt;&quot;.',
        '<meta property="og:url" content="https://example.org/myth/Oru.html">',
        'type="application/atom+xml"',
    ):
        assert html in page
    plain = (tmp_path / "site/about/rules.html").read_text()
    assert ("Rule: be kind" in plain, 'class="admonition note"' in plain) == (True, True)
    assert (tmp_path / "site/paper.png").exists()
