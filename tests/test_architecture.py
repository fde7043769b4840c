import re

from tests.support import ROOT

TEXT = (ROOT / "docs/developers/architecture.md").read_text("utf-8")
PACKAGES = (ROOT / "chronicle", ROOT / "plugins/chronicle_mkdocs")


def test_every_path_that_it_names_exists():
    paths = [f"/{path.relative_to(ROOT).as_posix()}" for top in (*PACKAGES, ROOT / "tests") for path in top.rglob("*")]
    paths += ["/plugins/chronicle_mkdocs", "/tests/browser"]
    named = re.findall(r"`([\w/]+(?:/|\.py|\.css|\.html|\.toml))`", TEXT)
    assert len(named) > 50
    assert [name for name in named if not any(path.endswith(f"/{name.rstrip('/')}") for path in paths)] == []


def test_its_map_has_every_package_but_the_games():
    layers = (*PACKAGES, ROOT / "chronicle/pages", ROOT / "chronicle/myth")
    folders = [marker.parent.name for layer in layers for marker in layer.glob("*/__init__.py")]
    assert [name for name in folders if f"{name}/`" not in TEXT] == []
