"""The desk's editor, pictures and settings, as a writer uses them."""

import base64
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.desk import edit, go, save, site_in
from tests.support import contents, export, write

FERRY = """\
# The Ferry
Players: Ada, Ben

We met [[Harl Dunmore]] on the landing. %% He is the heir. %%

And so it was.

That *night* [[Harl Dunmore|the ferryman]] told us why.

And so it was.
"""


def png():
    picture = io.BytesIO()
    Image.new("RGB", (40, 30), "navy").save(picture, "PNG")
    return picture.getvalue()


def caret_line(area):
    return area.evaluate("area => area.value.slice(0, area.selectionStart).split('\\n').length")


@pytest.mark.parametrize("phone", [False, True])
def test_edit_opens_at_the_tapped_paragraph_and_a_save_changes_only_that(desk_of, phone):
    content = b"\xef\xbb\xbf" + FERRY.replace("\n", "\r\n").encode()
    served, page = desk_of({"session 1.md": content}, path="session 1/", phone=phone)
    expect(page.locator("#edit")).to_be_visible()
    site_in(page).get_by_text("That night").click(position={"x": 5, "y": 5})
    site_in(page).get_by_role("button", name="Edit").click()
    area = page.locator("#text")
    expect(area).to_be_focused()
    assert (area.input_value(), caret_line(area)) == (FERRY, 8)
    page.keyboard.type("Rain fell. ")
    page.get_by_role("button", name="Save").click() if phone else save(page)
    if phone:
        page.get_by_label("Show the page").click()
    expect(site_in(page).get_by_text("Rain fell. That night")).to_be_visible()
    assert (served.folder / "session 1.md").read_bytes() == content.replace(b"That", b"Rain fell. That")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if not phone:
        page.wait_for_timeout(500)  # for the desk to greet the page that has been reloaded
        site_in(page).get_by_text("And so it was.").last.click()
        expect(area).to_be_focused()
        assert caret_line(area) == 10


def test_names_complete_secrets_are_tinted_and_problems_stand_at_their_lines(desk_of):
    _, page = desk_of(FERRY + "\nRelationship: what?\n")
    area = edit(page, "The Ferry")
    expect(page.locator("#mirror mark")).to_contain_text(["%% He is the heir. %%"])
    page.keyboard.type("Then Ha")
    expect(page.get_by_role("option")).to_have_text(["Harl Dunmore"])
    page.keyboard.press("Tab")
    page.keyboard.type(" saw [[har")
    page.get_by_role("option").click()
    page.keyboard.type(" and Ha\n\nSecret: 🌟 he lied.\n\n")
    assert area.input_value().startswith("Then Harl Dunmore saw [[Harl Dunmore]] and Ha\n\nSecret")
    expect(page.locator("#mirror mark").first).to_have_text("Secret: 🌟 he lied.")
    expect(page.locator("#mirror [data-problem]")).to_have_text("Relationship: what?")
    page.locator("#problems button").click()
    expect(page.locator("#remark")).to_contain_text("Two names cannot be found")
    assert caret_line(area) == 16


def test_a_new_session_and_the_buttons_that_write_its_lines(desk_of):
    served, page = desk_of("Game: Polaris\nPlayers: Ada, Ben\n\nWe met.")
    go(page, "Write")
    page.get_by_role("button", name="New session").click()
    expect(page.locator("#text")).to_be_focused()
    for menu, button, typed in [
        ("Card", "Knight", "Spica"),
        ("Line", "Heart", "Ada"),
        ("Line", "Experience", "3"),
        ("Secret", "Only for Ben", "she is yours."),
        ("Secret", "From all players", "she is not."),
    ]:
        page.locator("#tools").get_by_text(menu, exact=True).click()
        page.locator("#tools").get_by_role("button", name=button).click()
        page.keyboard.type(typed)
    page.keyboard.type("\n\nFirst aside.\n\nSecond aside.")
    for _ in range(20):
        page.keyboard.press("Shift+ArrowLeft")
    page.locator("#tools").get_by_text("Secret", exact=True).click()
    page.get_by_role("button", name="Only for Ada").click()
    save(page)
    files = contents(served.folder)
    assert "## Knight: Spica\nHeart: Ada\nExperience: 3, Light\n\nSecret (Ben): she" in served.text("session 2.md")
    exported = export(files)
    assert (exported["problems"], exported["entries"]["Spica"]["kinds"]) == ([], ["knight"])
    expect(page.locator("#mirror mark")).to_have_count(6)
    expect(site_in(page).locator("article")).to_contain_text("Spica")
    expect(site_in(page).locator("article")).not_to_contain_text("aside")


def test_a_picture_that_is_pasted_dropped_or_chosen_is_saved_and_linked(desk_of):
    served, page = desk_of({"sessions/1.md": "# The Ferry\n\n", "art/Old Map.png": png(), "art/image.png": png()})
    area = edit(page, "The Ferry")
    page.keyboard.press("Control+End")
    script = """(area, [bytes, name, sort]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (char) => char.charCodeAt(0))], name));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      area.dispatchEvent(sort === "paste" ? new ClipboardEvent(sort, options) : new DragEvent(sort, options));
    }"""
    typed = "# The Ferry\n\n![](../art/image-2.png)"
    area.evaluate(script, [base64.b64encode(png()).decode(), "image.png", "paste"])
    expect(area).to_have_value(typed)
    area.evaluate(script, [base64.b64encode(png()).decode(), "../Harl (at sea).PNG", "drop"])
    expect(area).to_have_value(f"{typed} ![](../art/harl-at-sea.png)")
    page.get_by_label("Picture").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"<script>"})
    expect(page.locator("#toast")).to_contain_text("not a picture")
    save(page)
    expect(site_in(page).locator("article img")).to_have_count(2)
    assert len(contents(served.folder / "art")) == 4


def test_a_change_made_elsewhere_is_taken_in_or_shown_beside_the_writers(desk_of):
    served, page = desk_of(FERRY)
    area = edit(page, "The Ferry")
    write(served.folder, FERRY + "\nFrom Obsidian.\n")
    expect(area).to_have_value(FERRY + "\nFrom Obsidian.\n")
    page.keyboard.type("Mine.\n")
    theirs = FERRY + "\nFrom Obsidian, again.\n"
    write(served.folder, theirs)
    page.keyboard.press("Control+s")
    expect(page.get_by_label("Only in your text")).to_contain_text("Mine.")
    expect(page.get_by_label("Only in the file")).to_contain_text("From Obsidian, again.")
    assert served.text("session 1.md") == theirs
    page.get_by_role("button", name="Keep both").click()
    expect(area).to_have_value(f"Mine.\n{theirs}")
    save(page)
    assert served.text("session 1.md") == f"Mine.\n{theirs}"


def test_unsaved_text_outlives_a_reload_a_full_disk_and_a_stopped_server(desk_of):
    served, page = desk_of(FERRY)
    area = edit(page, "The Ferry")
    page.keyboard.type("Kept.\n")
    page.reload()
    expect(area).to_have_value(f"Kept.\n{FERRY}")

    with served.unable_to_write():
        page.keyboard.press("Control+s")
        expect(page.locator("#toast")).to_contain_text("nothing was changed")
    assert contents(served.folder) == {"session 1.md": FERRY.encode()}

    served.stop()
    page.keyboard.type("More.\n")
    page.keyboard.press("Control+s")
    expect(page.locator("#toast")).to_contain_text("Chronicle is not running")
    context, old_key = page.context, served.key
    page.close()
    page = context.new_page()
    page.goto(served.start().address)
    go(page, "Write")
    expect(page.locator("#view").get_by_text("Not saved")).to_be_visible()
    expect(edit(page, "The Ferry")).to_have_value(f"More.\nKept.\n{FERRY}")
    save(page)
    assert (served.text("session 1.md"), served.key != old_key) == (f"More.\nKept.\n{FERRY}", True)


def test_a_file_that_is_held_back_can_be_edited_and_is_all_tinted(desk_of):
    _, page = desk_of({"session 1.md": FERRY, "GM/Plot.md": "He is the heir.\n"})
    expect(edit(page, "GM/Plot.md")).to_have_value("He is the heir.\n")
    expect(page.locator("#mirror mark")).to_have_text("He is the heir.")
    expect(page.get_by_text("This file has no page")).to_be_visible()


def test_the_form_sets_the_name_game_and_language_and_locks_the_site(desk_of):
    served, page = desk_of({"session 1.md": FERRY, "chronicle.yml": "# Ours\nsite_name: Old\n"})
    go(page, "Settings")
    page.get_by_role("button", name="Lock the site").click()
    expect(page.locator(".passphrases th")).to_have_text(["Everyone", "Ada", "Ben", "The game master"])
    assert page.locator(".passphrases code").first.inner_text() in served.text("passwords.yml")
    page.get_by_label("The site’s name").fill("Ferry: <b>#1")
    page.get_by_label("Game").fill("Polaris")
    page.get_by_label("Language").select_option("Deutsch")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expected = '# Ours\nsite_name: "Ferry: <b>#1"\nlocked: true\nlanguage: "de"\ngame: "Polaris"\n'
    assert served.text("chronicle.yml") == expected
    page.locator("[data-tab=site]").click()
    expect(site_in(page).locator(".brand")).to_have_text("Ferry: <b>#1")


def test_each_view_fits_a_phone_and_passes_axe(desk_of):
    _, page = desk_of(FERRY + "\n## Spoilers\nHe swims.\n", phone=True, bypass_csp=True)
    for view in ("write", "questions", "names", "publish", "settings", "edit&file=session 1.md"):
        page.evaluate("view => { location.hash = `view=${view}` }", view)
        expect(page.locator(":is(#view, #editor):not([hidden]) h1")).to_be_visible()
        page.wait_for_timeout(300)
        assert page.evaluate("[...document.querySelectorAll('html, #view')].every(it => it.scrollWidth <= 360)"), view
        found = Axe().run(page, options={"iframes": False}).response["violations"]
        assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == [], view
