import json

from tests.support import site_of


def web_files(files, **settings):
    found = site_of(files, **settings).files
    return {address: content for address, content in found.items() if "/web/" in address and address.endswith(".json")}


def titles(files):
    return {node["cards"][-1][1] for node in json.loads(files["assets/chronicle/web/names.json"])["nodes"]}


def test_no_passage_holds_a_spoiler_or_a_secret():
    files = web_files("[[Oru]] met [[Vael]], ||who is the zzking||. %%zzplot%%\nRelationship: Oru loves Vael ||zzwhy||")
    everything = "".join(files.values())
    assert "Oru met Vael" in everything
    assert "zz" not in everything


def test_a_name_in_a_spoiler_is_connected_to_nobody_by_it():
    assert titles(web_files("[[Oru]] met [[Vael]] and ||[[Tam]]||.")) == {"Oru", "Vael"}


def test_reference_pages_stay_out():
    files = {
        "rules/Fireball.md": "[[Oru]] and [[Tam]] know it.",
        "session 1.md": "[[Oru]] cast [[Fireball]] at [[Vael]].",
    }
    assert titles(web_files(files, reference=("rules/*",))) == {"Oru", "Vael"}


def test_one_name_makes_no_web():
    assert web_files("[[Oru]] was alone.") == {}
