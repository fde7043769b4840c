"""A reader who signed in to a site of the release a3d2320 is still signed in after the group upgrades.

`released/signed-in` has the two files that that release's `chronicle lock` wrote for `released/a3d2320/vault`. Of the
site that it built, it has the gate, the worker, and what Ada needs for one page.
"""

import shutil

import yaml
from playwright.sync_api import expect

from tests.support import ROOT, build

RELEASED = ROOT / "tests/released"


def test_a_reader_stays_signed_in_and_the_old_passphrases_open_the_new_site(tmp_path, host, visit):
    vault = shutil.copytree(RELEASED / "a3d2320/vault", tmp_path / "vault")
    site = shutil.copytree(RELEASED / "signed-in/site", tmp_path / "site")
    for name in ("chronicle.yml", "passwords.yml"):
        shutil.copy(RELEASED / "signed-in" / name, vault)
    passphrases, url = yaml.safe_load((vault / "passwords.yml").read_text("utf-8")), host(site)
    page = visit(f"{url}Evenings/First/", expect_missing=True)

    def sign_in(reader):
        page.locator("input[type=password]").fill(passphrases[reader])
        page.keyboard.press("Enter")
        expect(page.locator("article")).to_contain_text("over the water")
        return [word for word in ("Zzamber", "Zztwist") if word in page.content()]

    assert sign_in("Ada") == ["Zzamber"]
    assert build(vault, site).returncode == 0
    page.goto(f"{url}Evenings/Second/")
    expect(page.locator("article")).to_contain_text("climbed")
    page.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        while (registration.installing || registration.waiting) await new Promise((go) => setTimeout(go, 50));
    }""")
    page.goto(f"{url}Evenings/First/")
    expect(page.locator("article")).to_contain_text("Zzamber")
    for reader, secrets in (("everyone", []), ("gm", ["Zzamber", "Zztwist"])):
        page.locator("[data-edition] button").click()
        assert sign_in(reader) == secrets
