"""What every page must be on a phone."""

from axe_playwright_python.sync_playwright import Axe


def assert_fit_for_a_phone(page):
    page.add_style_tag(content="* { transition: none !important }")
    for scheme in ("slate", "default"):
        page.evaluate("scheme => document.body.setAttribute('data-md-color-scheme', scheme)", scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        found = Axe().run(page).response["violations"]
        assert [
            (fault["id"], fault["nodes"][0]["html"]) for fault in found if fault["impact"] in ("serious", "critical")
        ] == []
