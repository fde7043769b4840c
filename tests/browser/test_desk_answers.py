"""Questions, the table of names, and corrections beside an entry's page."""

from playwright.sync_api import expect

from tests.browser.desk import go, site_in
from tests.support import contents, export

ANSWERS = "chronicle-answers.md"
LOG = """\
# The Ferry

We met Alcyone at the gate. Alcyone said that the ford was shut, and we thanked Alcyone.

We found Beezer in the reeds. Beezer said nothing, and we carried Beezer home.

Then Alcy laughed. We asked Alcy why, and Alcy said that it was the wine.

Alcyone and her brother Tarn came along. Tarn is a smith from the hills. We paid Tarn well.

Beezer is dead.

## Spoilers
The ford is open.
"""


def exported(served):
    return export(contents(served.folder))


def question(page, words):
    return page.locator(".question", has_text=words)


def test_a_tap_or_a_key_answers_a_no_is_not_asked_again_and_each_can_be_undone(desk_of):
    served, page = desk_of(LOG)
    go(page, "Questions")
    expect(page.locator(".question h2")).to_have_text(
        ["Is this for the players’ eyes?", "Did Beezer die here?", "Is Alcy the same as Alcyone?"]
    )
    expect(page.locator("#count")).to_have_text("3")
    expect(question(page, "Did Beezer").locator("blockquote")).to_have_text("Beezer is dead.")
    place = question(page, "Is Alcy").bounding_box()
    question(page, "Did Beezer").get_by_role("button", name="No").dblclick()
    expect(page.locator("#count")).to_have_text("2")
    assert question(page, "Is Alcy").bounding_box() == place
    page.keyboard.press("y")
    expect(page.locator("#count")).to_have_text("1")
    assert "Not: Dies: [[Beezer]]\nFrom: session 1.md, “Beezer is dead.”" in served.text(ANSWERS)
    assert (exported(served)["entries"]["Alcyone"]["aliases"], served.text("session 1.md")) == (["Alcy"], LOG)
    page.keyboard.press("u")
    expect(question(page, "Is Alcy").get_by_role("button", name="Yes")).to_be_enabled()

    page.reload()
    expect(page.locator(".question")).to_have_count(2)
    page.get_by_text("1 answer so far").click()
    page.locator("#answers").get_by_role("button", name="Undo").click()
    expect(question(page, "Did Beezer")).to_be_visible()
    assert list(contents(served.folder)) == ["session 1.md"]


def test_an_answer_about_a_secret_marks_the_log_or_the_settings(desk_of):
    files = {"session 1.md": LOG.replace("\n", "\r\n").encode(), "Session Prep [old]/a.md": b"The ford floods."}
    served, page = desk_of(files, phone=True)
    go(page, "Questions")
    question(page, "The ford is open.").get_by_role("button", name="Yes, show it").click()
    question(page, "Session Prep").get_by_role("button", name="No, it is secret").click()
    expect(page.get_by_text("2 answers so far")).to_be_visible()
    assert contents(served.folder)["session 1.md"] == files["session 1.md"].replace(b"Spoilers", b"Spoilers (public)")
    assert served.text("chronicle.yml") == 'exclude_docs: ["/Session Prep \\\\[old\\\\]/"]\n'
    expect(page.locator("#count")).to_have_text("2")
    for words in ("The ford is open.", "Session Prep"):
        question(page, words).get_by_role("button", name="Undo").click()
    expect(page.locator("#count")).to_have_text("4")
    assert contents(served.folder) == files


def test_the_table_sets_kinds_merges_renames_and_strikes(desk_of):
    served, page = desk_of(LOG)
    go(page, "Names")

    def row(name):
        return page.locator("#names li").filter(has=page.locator(f"[name=entry][value='{name}']"))

    def act(button, *names, within=page):
        for name in names:
            row(name).get_by_role("checkbox").check()
        within.get_by_role("button", name=button, exact=True).click()
        expect(page.locator("#names :checked")).to_have_count(0)

    act("Place", "Tarn", "Beezer")
    expect(row("Tarn").locator(".kicker")).to_have_text("Place")
    act("Demon", "Tarn")
    expect(row("Tarn").locator(".kicker")).to_have_text("Demon")
    act("Merge into this", "Alcy", "Alcyone", within=row("Alcyone"))
    expect(row("Alcyone")).to_contain_text("also Alcy")
    act("Not a name", "Beezer")
    expect(row("Beezer")).to_have_class("settled")
    row("Tarn").get_by_role("checkbox").check()
    page.get_by_label("A new name for Tarn").fill("Tarn <b>*the* Red")
    page.keyboard.press("Enter")
    expect(page.locator("#names b").last).to_have_text("Tarn <b>*the* Red")
    kinds = {name: entry["kinds"] for name, entry in exported(served)["entries"].items()}
    assert kinds == {"Alcyone": ["person"], "Tarn <b>*the* Red": ["demon"]}
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(row("Tarn").get_by_role("checkbox")).to_be_enabled()


def test_an_entry_is_corrected_beside_its_page(desk_of):
    served, page = desk_of(LOG, path="wiki/tarn/")
    page.get_by_role("link", name="Correct").click()
    beside, article = page.locator("#beside"), site_in(page).locator("article")
    beside.get_by_role("button", name="We paid Tarn well.").click()
    expect(article.locator(".introduction")).to_contain_text("We paid Tarn well.")
    beside.get_by_role("button", name="Not so").click()
    expect(beside.get_by_text("Ties found in the story")).to_have_count(0)
    assert exported(served)["relationships"] == []
    beside.get_by_role("button", name="Demon").click()
    expect(article.locator(".head .kicker")).to_contain_text("Demon")
    beside.get_by_label("The same as").select_option("Beezer")
    beside.get_by_role("button", name="Merge").click()
    expect(article.locator("h1")).to_have_text("Beezer")
    expect(beside.locator("h1")).to_have_text("Beezer")
    beside.get_by_label("Name", exact=True).fill("Old Beezer")
    beside.get_by_role("button", name="Rename").click()
    expect(article.locator("h1")).to_have_text("Old Beezer")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(article.locator("h1")).to_have_text("Beezer")
