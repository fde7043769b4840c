"""What the table of names writes, and what it refuses."""

from tests.support import campaign_of, contents

LOG = "We met Krub Hale at the gate. Krub said no, and we left Krub. Then [[Kleb]] came, with [[Oru]]."


def test_a_merged_name_takes_its_short_form_along(client_of, folder):
    client_of(LOG).post("/names/merge", data={"entry": ["Krub Hale", "Kleb"], "into": "Kleb"})
    entries = campaign_of(contents(folder)).entries
    assert (sorted(entries), sorted(entries["Kleb"].aliases)) == (["Kleb", "Oru"], ["Krub", "Krub Hale"])


def test_a_renamed_entry_keeps_its_short_form_and_its_kind_however_often_it_is_renamed(client_of, folder):
    client = client_of(LOG)
    for old, new in [("Krub Hale", "Tam"), ("Tam", "Old Tam")]:
        client.post("/names/rename", data={"entry": old, f"title {old}": new})
        entries = campaign_of(contents(folder)).entries
        assert (sorted(entries), entries[new].kinds) == (sorted(["Kleb", "Oru", new]), ["person"])


def test_an_entry_with_a_new_name_can_be_corrected_like_any_other(client_of, folder):
    client = client_of(f"{LOG} We met Pell, and Pell said so.")

    def after(action, **form):
        assert client.post(f"/names/{action}", data=form).status_code == 200
        campaign = campaign_of(contents(folder))
        assert [hint for hint in campaign.hints if hint.code == "answer-idle"] == []
        return {name: entry.kinds for name, entry in campaign.entries.items() if name not in ("Kleb", "Oru")}

    after("rename", entry="Krub Hale", **{"title Krub Hale": "Tam"})
    assert after("kind", entry="Tam", kind="place")["Tam"] == ["place"]
    assert after("kind", entry="Tam", kind="demon")["Tam"] == ["demon"]
    assert after("merge", entry="Pell", into="Tam") == {"Tam": ["demon"]}
    assert after("rename", entry="Tam", **{"title Tam": "Krub"}) == {"Krub": ["demon"]}
    assert after("strike", entry="Krub") == {}


def test_a_name_that_was_given_a_kind_can_still_be_struck(client_of, folder):
    client = client_of(LOG)
    client.post("/names/kind", data={"entry": "Krub Hale", "kind": "place"})
    assert client.post("/names/strike", data={"entry": "Krub Hale"}).status_code == 200
    assert "Krub Hale" not in campaign_of(contents(folder)).entries


def test_what_a_log_states_is_changed_there(client_of, folder):
    client = client_of({"session 1.md": LOG, "Oru.md": "A smith."})
    for action, form in [
        ("strike", {"entry": "Kleb"}),
        ("merge", {"entry": "Oru", "into": "Kleb"}),
        ("rename", {"entry": "Oru", "title Oru": "Tam"}),
    ]:
        assert "Change it there" in client.post(f"/names/{action}", data=form).json["refusal"]
    assert "Look again" in client.post("/names/kind", data={"entry": "Nobody", "kind": "place"}).json["refusal"]
    assert sorted(contents(folder)) == ["Oru.md", "session 1.md"]


def test_a_typed_name_cannot_add_an_answer(client_of, folder):
    typed = "Tam\n\nDies: Oru\n## Demon: <b>"
    client_of(LOG).post("/names/rename", data={"entry": "Krub Hale", "title Krub Hale": typed})
    entries = campaign_of(contents(folder)).entries
    assert (sorted(entries), entries["Oru"].died) == (["Kleb", "Oru", "Tam Dies: Oru ## Demon: <b>"], None)
