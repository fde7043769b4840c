"""In a real browser, nobody but the writer can use the desk."""

from playwright.sync_api import expect

from tests.browser.desk import edit, go, site_in
from tests.support import contents

LOG = "# The Ferry\n\nWe met. %% He is the heir. %%\n"
PROJECT = {
    "mkdocs.yml": "site_name: Test\nplugins: [chronicle]\nextra_javascript: [ours.js]",
    "docs/ours.js": "window.ours = true;",
    "docs/session 1.md": LOG,
}


def test_without_the_key_there_is_no_source_and_no_way_to_the_desk(desk_of, visit):
    served, _ = desk_of(LOG)
    page = visit(served.site + "session 1/", expect_missing=True)
    expect(page.locator("article")).to_contain_text("We met.")
    page.get_by_text("We met.").click()
    assert (page.get_by_role("button", name="Edit").count(), page.get_by_text("the desk").count()) == (0, 0)
    assert served.key not in page.content()
    page = visit(served.origin + "/#key=wrong&view=edit&file=session 1.md", expect_missing=True)
    expect(page.get_by_role("alert")).to_contain_text("The desk is locked")
    assert ("heir" in page.content(), page.locator("#text").input_value()) == (False, "")


def test_the_browser_keeps_the_key_out_of_sight_and_a_wrong_one_does_not_replace_it(desk_of):
    served, page = desk_of(LOG)
    edit(page, "The Ferry")
    assert served.key not in page.url
    other = page.context.new_page()
    other.goto(served.origin + "/#key=wrong")
    expect(edit(other, "The Ferry")).to_have_value(LOG)
    go(other, "Site")
    expect(other.locator("#edit")).to_be_visible()
    other.goto(served.site + "session 1/")
    other.get_by_role("button", name="Open the desk").click()
    expect(site_in(other).locator("h1")).to_have_text("The Ferry")
    assert page.context.cookies() == []


def test_the_groups_own_script_can_neither_read_the_key_nor_use_it(desk_of):
    served, page = desk_of(PROJECT, path="session 1/")
    expect(page.locator("#edit")).to_be_visible()
    before, frame = contents(served.folder), page.frames[1]
    assert frame.evaluate("window.ours")
    outcomes = frame.evaluate(
        """async ([desk, key]) => {
          const attempt = async (action) => { try { await action(); return "done"; } catch { return "refused"; } };
          const body = JSON.stringify({ file: "new.md", hash: "", text: "Theirs" });
          const headers = { "Desk-Key": key, "Content-Type": "application/json" };
          parent.postMessage({ offer: { text: "Theirs" }, tapped: { text: "We met" }, edit: true }, "*");
          await attempt(() => fetch(`${desk}/sessions`, { method: "POST", mode: "no-cors" }));
          return [
            await attempt(() => parent.localStorage.length),
            await attempt(() => parent.document.title),
            await attempt(() => { top.location = "/"; }),
            await attempt(() => fetch(`${desk}/file?file=session 1.md`)),
            await attempt(() => fetch(`${desk}/file`, { method: "POST", headers, body })),
            JSON.stringify([localStorage, sessionStorage, document.cookie, document.referrer]).includes(key),
          ];
        }""",
        [served.origin, served.key],
    )
    assert outcomes == [*["refused"] * 5, False]
    expect(page.get_by_role("dialog")).to_contain_text("Add this to your log?")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Cancel").click()
    assert contents(served.folder) == before


def test_the_desk_cannot_be_framed_or_held_by_the_site(desk_of):
    served, page = desk_of(LOG)
    edit(page, "The Ferry")
    page.goto(served.site)
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.evaluate(
            "src => document.body.append(Object.assign(document.createElement('iframe'), { src }))", served.origin
        )
    with page.context.expect_page() as opened:
        page.evaluate("desk => { window.held = open(desk); }", served.origin)
    expect(opened.value.get_by_role("navigation", name="The desk")).to_be_visible()
    page.wait_for_function("held.closed")


def test_names_stay_text_at_the_desk(desk_of):
    name = "<img src=x onerror=alert(1)>"
    files = {"session 1.md": f"---\ntitle: '{name}'\n---\nPlayers: <i>Ada\n\nWe met.", f"GM/{name}.md": name}
    _, page = desk_of(files)
    edit(page, f"GM/{name}.md")
    expect(page.locator("#file-name")).to_have_text(f"{name}.md")
    expect(page.locator("#mirror mark")).to_have_text(name)
    assert page.locator("img").count() == 0
