"""Search, as a player who half remembers uses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import assert_fit_for_a_phone
from tests.support import build, write

FILLER = "The keeper of the gate of the town thought of the end of the road and of the rest of the day.\n\n"
VAULT = {
    "Zoë Ånström.md": "---\naliases: [The Quiet Smith]\n---\nShe makes nails.",
    "Søren.md": "A ferryman.",
    "Sale.md": "A town.",
    "session 1.md": f"""## Early
{FILLER * 3}The salt was wet. A bell of bronze hung there, and nothing was lost.

## Later
{FILLER * 30}The marmalade \\<b> was cursed, and it was the last of the bell that they heard.

## In the east
彼らは古い灯台の下で手紙を読んだ。他们在河边找到了一把钥匙。

We ate smørbrød. The killer was ||the lamplighter's heron||.
""",
    "The Thaw Bell.md": "It is cracked.",
    "session 2.md": f"""Players: Ada, Ben

## Person: Harl
He sells eels.

---

A gannet flew over.

## At the ford
> [!spoiler]
> The quince is a key.

{FILLER * 20}Ada (as Harl): I have a quince for you.

{FILLER * 20}Relationship: Harl owes Søren a harpoon

{FILLER * 20}> [!note]- Rumours
> The weir hides a turnip.

### Place: The Weir
It roars.

---

An otter watched the Fähre, the Muehle, the lamp oil, the sea-wall and the nightwatchman.
""",
} | {f"session {number}.md": f"We saw a puffin on day {number}." for number in range(3, 28)}


@pytest.fixture(scope="module")
def vault_url(host, tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("vault"), VAULT)
    assert build(folder, folder / "site").returncode == 0
    return host(folder / "site")


def search(page, words):
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox", name="Search").fill(words)
    return page.locator("dialog .results a")


def test_search_finds_an_alias(visit, sample_url):
    page = visit(sample_url, phone=True)
    expect(search(page, "lampl").first).to_contain_text("Also the Lamplighter")
    page.keyboard.press("Enter")
    page.wait_for_url("**/wiki/alcor/")


@pytest.mark.parametrize("words", ["zoe ans", "ANSTR", "smith"])
def test_search_puts_names_first_without_accents_and_from_the_first_letters(visit, vault_url, words):
    expect(search(visit(vault_url), words).first).to_contain_text("Zoë Ånström")


def test_search_shows_an_excerpt_as_text_and_loads_nothing_before_it_is_asked(visit, vault_url):
    page = visit(vault_url, phone=True)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(entry => /pagefind|names.json/.test(entry.name))"
    )
    results = search(page, "marmal")
    expect(results.locator("mark")).to_have_text("marmalade")
    expect(results).to_contain_text("<b> was cursed")
    assert_fit_for_a_phone(page)
    results.click()
    page.wait_for_url("**/session%201/#later")


def test_search_reaches_every_part_of_a_long_myth(visit, host, tmp_path):
    filler = ("-" * 70 + " snow\n\n") * 24_000
    write(tmp_path, {"session 1.md": "Walrus\n\n" + filler, "session 2.md": filler, "session 3.md": "A walrus."})
    assert build(tmp_path, tmp_path / "site").returncode == 0
    assert (tmp_path / "site/assets/chronicle/pagefind/1").exists()
    expect(search(visit(host(tmp_path / "site") + "timeline/"), "walrus")).to_have_count(2)


def test_a_name_is_found_with_a_slip(visit, sample_url):
    page = visit(sample_url)
    for typed, name in [("Alkor", "Alcor"), ("Tuban", "Senator Thuban"), ("lcor", "Alcor"), ("nahsira", "Nashira")]:
        results = search(page, typed)
        expect(results.first.locator("b")).to_have_text(name)
        expect(results.locator("mark").first).to_contain_text(name.split()[-1])
        assert all(name.split()[-1] in word for word in results.locator("mark").all_inner_texts())
        page.keyboard.press("Escape")


def test_letters_that_a_keyboard_lacks_are_forgiven(visit, vault_url):
    expect(search(visit(vault_url), "soren").first).to_contain_text("Søren")
    expect(search(visit(vault_url), "smorbrod").locator("mark")).to_contain_text("smørbrød")


def test_a_word_of_the_story_is_not_taken_for_a_misspelt_name(visit, vault_url):
    results = search(visit(vault_url), "salt")
    expect(results.locator("mark")).to_have_text("salt")
    expect(results).to_have_count(1)


@pytest.mark.parametrize("phrase", ["the last of the bell", "the final of the bell that they heard"])
def test_a_phrase_leads_to_its_own_paragraph_even_with_a_wrong_word(visit, vault_url, phrase):
    page = visit(vault_url, phone=True)
    result = search(page, phrase).first
    expect(result).to_contain_text("it was the last of the bell that they heard")
    result.click()
    page.wait_for_url("**/session%201/#later")
    expect(page.locator(".sought")).to_contain_text("marmalade")
    expect(page.locator(".sought")).to_be_in_viewport()


def test_phrases_of_the_sample_lead_to_their_scenes(visit, sample_url):
    page = visit(sample_url)
    for phrase, scene in [
        ("the faces of last year's dead", "03-the-spring-assault/#nashira-at-the-bridge-of-rime"),
        ("the patience of someone who has an appointment", "03-the-spring-assault/#izar-meets-his-match"),
        ("the names of the dead", "wiki/sabik/|01-the-lighting-of-the-lamps/#.*sabik"),
    ]:
        expect(search(page, phrase).first).to_have_attribute("href", re.compile(f"({scene})$"))
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("words", "sentence"), [("灯台", "古い灯台の下で"), ("钥匙", "找到了一把钥匙。")])
def test_chinese_and_japanese_are_found_within_a_sentence(visit, vault_url, words, sentence):
    results = search(visit(vault_url), words)
    expect(results).to_contain_text(sentence)
    assert "".join(results.locator("mark").all_inner_texts()) == words


@pytest.mark.parametrize("words", ["heron", "aqqqz"])
def test_a_spoiler_and_a_word_that_is_nowhere_find_nothing(visit, vault_url, words):
    page = visit(vault_url)
    results = search(page, words)
    expect(page.get_by_role("dialog")).to_contain_text("Nothing in the myth says that.")
    expect(results).to_have_count(0)


@pytest.mark.parametrize("file", ["names.json", "pagefind.js", "pagefind-entry.json*", "*.pf_fragment"])
def test_search_recovers_after_a_failed_download(browser, vault_url, file):
    page = browser.new_page()  # Pagefind throws, which `visit` would count as a fault
    page.goto(vault_url)
    page.context.route(f"**/{file}", lambda route: route.abort())
    results = search(page, "marmalade")
    expect(page.get_by_role("dialog")).to_contain_text("could not be loaded")
    page.context.unroute(f"**/{file}")
    page.get_by_role("button", name="Try again").click()
    expect(results).to_contain_text("was cursed")
    page.close()


@pytest.mark.parametrize("start", ["", "session%201/"])
def test_back_returns_to_the_results(visit, vault_url, start):
    page = visit(vault_url + start)
    search(page, "marmalade").click()
    page.wait_for_url("**/#later")
    page.go_back()
    expect(page.get_by_role("searchbox", name="Search")).to_have_value("marmalade")
    expect(page.locator("dialog .results a")).to_contain_text("was cursed")


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("quince", "I have a quince for you."),
        ("Ada as Harl I have", "I have a quince for you."),
        ("harpoon", "owes Søren a harpoon"),
        ("relationship harl owes", "owes Søren a harpoon"),
        ("turnip", "The weir hides a turnip."),
    ],
)
def test_search_lands_on_speech_events_and_folded_callouts_but_opens_no_spoiler(visit, vault_url, words, line):
    page = visit(vault_url, phone=True)
    search(page, words).filter(has_text="At the ford").click()
    expect(page.locator(".sought")).to_contain_text(line)
    expect(page.locator(".sought")).to_be_in_viewport()
    expect(page.get_by_text("The quince is a key.")).to_be_hidden()


def test_search_lands_in_a_conflict_of_the_sample(visit, sample_url):
    page = visit(sample_url, phone=True)
    search(page, "loses both his eyes").first.click()
    expect(page.locator(".rung .sought")).to_be_in_viewport()


def test_a_second_result_in_the_same_scene_is_reached_too(visit, vault_url):
    page = visit(vault_url, phone=True)
    for word in ("turnip", "quince"):
        search(page, word).filter(has_text=word).click()
        expect(page.locator(".sought")).to_contain_text(word)
        expect(page.locator(".sought")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("word", "label", "ending"),
    [("eels", ["Person: Harl"], "#person-harl"), ("gannet", [], "/"), ("otter", ["At the ford"], "#at-the-ford")],
)
def test_a_result_after_a_card_is_not_labelled_with_that_card(visit, vault_url, word, label, ending):
    result = search(visit(vault_url), word).filter(has_text="session 2")
    expect(result).to_have_attribute("href", re.compile(f"{ending}$"))
    assert result.locator(".kicker").all_text_contents() == label


def test_back_keeps_the_results_that_more_has_added(visit, vault_url):
    page = visit(vault_url, phone=True)
    results = search(page, "puffin")
    expect(results).to_have_count(10)
    page.get_by_role("dialog").get_by_role("button", name="More").click()
    expect(results).to_have_count(20)
    address = results.nth(17).get_attribute("href")
    results.nth(17).click()
    page.wait_for_url(address)
    page.go_back()
    expect(results).to_have_count(20)
    expect(results.nth(17)).to_have_attribute("href", address)
    expect(results.nth(17)).to_be_in_viewport()
    page.get_by_role("dialog").get_by_role("button", name="More").click()
    expect(results).to_have_count(25)


@pytest.mark.parametrize("earlier", ["", "smith"])
def test_enter_before_the_results_goes_to_the_first_when_it_comes(visit, vault_url, earlier):
    page = visit(vault_url)
    expect(search(page, earlier)).to_have_count(1 if earlier else 0)
    page.get_by_role("searchbox", name="Search").evaluate(
        "box => { box.value = 'marmalade'; box.dispatchEvent(new Event('input')); box.form.requestSubmit(); }"
    )
    page.wait_for_url("**/session%201/#later")


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("Faehre", "Fähre,"),
        ("Mühle", "Muehle,"),
        ("lampoil", "lamp oil,"),
        ("seawall", "sea-wall"),
        ("night watchman", "nightwatchman."),
    ],
)
def test_words_are_found_with_or_without_a_space_or_an_umlaut(visit, vault_url, typed, marked):
    results = search(visit(vault_url), typed)
    expect(results.first.locator("mark")).to_have_text(marked.split())


@pytest.mark.parametrize(("typed", "name"), [("Thawbell", "The Thaw Bell"), ("Aanstroem", "Zoë Ånström")])
def test_a_name_is_found_without_its_space_or_with_two_letters_for_one(visit, vault_url, typed, name):
    expect(search(visit(vault_url), typed).first.locator("b")).to_have_text(name)
