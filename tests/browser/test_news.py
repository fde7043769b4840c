from playwright.sync_api import expect

from tests.support import build, write

FIRST = {"Session 1.md": "We set out at dawn."}
SECOND = {"Session 2.md": "We met [[Harl]] at the gate.\n\nNext time: the bell"}


def test_the_home_page_tells_what_is_new_since_the_last_visit(tmp_path, host, visit):
    logs, site = tmp_path / "logs", tmp_path / "site"
    assert build(write(logs, FIRST), site).returncode == 0
    page = visit(host(site), phone=True, permissions=["clipboard-read", "clipboard-write"])
    page.wait_for_function("Object.keys(localStorage).some((key) => key.startsWith('chronicle-visit'))")
    expect(page.locator(".news")).to_be_hidden()

    assert build(write(logs, SECOND), site).returncode == 0
    page.clock.install(time="2100-01-01")
    for _ in range(2):  # a reload is the same visit
        page.goto(f"{page.url}?")
        expect(page.locator(".news")).to_contain_text("New: Harl")
        expect(page.locator(".news a.timeline-title:visible")).to_have_text(["Session 2"])

    page.locator(".news").get_by_role("link", name="Session 2").click()
    page.get_by_role("button", name="Copy a recap for the chat").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"Next time: the bell\n{page.url}")
