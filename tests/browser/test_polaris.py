import pytest
from axe_playwright_python.sync_playwright import Axe


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("address", ["wiki/izar/", "sessions/04-the-long-noon/", "table/"])
def test_its_panels_fit_a_phone_and_pass_axe(visit, sample_url, address, light):
    page = visit(sample_url + address, phone=True, light=light)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page, context="[class^='polaris-']").response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_with_the_mechanics_hidden_a_ladder_reads_as_a_story(visit, sample_url):
    page = visit(sample_url + "sessions/04-the-long-noon/")
    ladder = page.locator(".polaris-ladder").first
    assert "The Heart needed 3 or less" in ladder.inner_text()
    page.get_by_role("switch").click()
    told = ladder.inner_text().lower()
    assert "all that he can see is gold" in told
    assert not any(word in told for word in ("roll", "heart", "mistaken"))
