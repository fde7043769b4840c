import pytest

from tests.support import campaign_of, export, pages_of, text_of

CAST = {"Oru.md": "", "Tam.md": "", "Vael.md": ""}


def told(text, **settings):
    exported = export({**CAST, "session 1.md": text}, **settings)
    ties = [f"{tie['from']} {tie['type']} {tie['to']}" for tie in exported["relationships"] if tie["found"]]
    return ties, [hint["names"] for hint in exported["hints"] if hint["code"] == "maybe-tie"]


@pytest.mark.parametrize(
    ("text", "ties"),
    [
        ("We met Oru and her pretty twin sister Tam.", ["Tam twin sister of Oru"]),
        ("Tam, Oru's half-brother, let us in.", ["Tam half-brother of Oru"]),
        ("Tam turns out to be a cousin of the old smith Oru.", ["Tam cousin of Oru"]),
        ("Oru had two sons, Tam and Vael.", ["Tam son of Oru", "Vael son of Oru"]),
        ("Oru met her son Tam and Vael.", ["Tam son of Oru"]),
        ("Oru and Tam were rivals at school.", ["Oru rivals Tam"]),
        ("Oru and Tam hate each other.", ["Oru hate each other Tam"]),
        ("Tam has worked for Oru since the flood.", ["Tam worked for Oru"]),
        ("Oru took Tam on as an apprentice.", ["Tam apprentice of Oru"]),
        ("Oru came home. She did not see her father Tam.", ["Tam father of Oru"]),
        ("Oru the baker slept. The baker's wife Tam did not.", ["Tam wife of Oru"]),
        (
            "Oru lives there with his wife Tam and their son Vael.",
            ["Tam wife of Oru", "Vael son of Tam", "Vael son of Oru"],
        ),
        ("Oru's sister Tam came. Tam's brother Oru left.", ["Tam sister of Oru"]),
        ("## Person: Oru\nSister of Tam. Her friend Vael rows.", ["Oru sister of Tam", "Vael friend of Oru"]),
        ("Oru and Tam are brother and sister.", ["Oru brother and sister Tam"]),
        ("Oru came in with her best mate Tam.", ["Tam best friend of Oru"]),
        ("Tam, meanwhile, is in love with Oru.", ["Tam in love with Oru"]),
        ("Rain.\n\nOru, a smith. Very tall. Tam's daughter.", ["Oru daughter of Tam"]),
        ("Rain.\n\nOru - a smith. has a twin, Tam, who rows", ["Tam twin of Oru"]),
        ("| Who | Note |\n|-|-|\n| Oru | Tam's grandson |", ["Oru grandson of Tam"]),
        ("Wir trafen Oru und ihren Bruder Tam.", ["Tam Bruder von Oru"]),
        ("Wir wissen, dass Tam Orus Vater ist und die Stadt kennt.", ["Tam Vater von Oru"]),
        ("Nous avons vu Tam, la sœur aînée d'Oru, dans le jardin.", ["Tam sœur aînée de Oru"]),
        ("En el puerto, Tam es la hija de Oru.", ["Tam hija de Oru"]),
        ("Oru è sposata con Tam, che non è il re.", ["Oru sposata con Tam"]),
    ],
)
def test_a_tie_in_passing(text, ties):
    assert told(text) == (ties, [])


@pytest.mark.parametrize(
    "text",
    [
        "Is Tam Oru's brother?",
        "Tam is not Oru's brother.",
        "Oru and Tam will never be friends.",
        "Oru fears that Tam is her father.",
        "Oru wishes Tam were her brother.",
        "Oru pretends Tam is her son.",
        "Oru says Tam is her son, but she is lying.",
        "If Tam is Oru's son, we are lost.",
        "We met Oru and her supposed brother Tam.",
        "~~Tam is Oru's son.~~",
        "Tam is Oru's ||son||.",
        "||Oru came.|| Her brother Tam came too.",
        "||[[Oru]] the baker came.|| The baker's wife Tam came too.",
        "%% Tam is Oru's son. %% We left.",
        "Tam killed Oru's father.",
        "Tam is the brother of Oru's wife.",
        "The father of Vael is a friend of Oru.",
        "Oru and Tam are parents.",
        "Oru served Tam a drink.",
        "Oru is an enemy of the Tam family.",
    ],
)
def test_no_tie(text):
    assert told(text) == ([], [])


def test_a_pronoun_that_may_be_anothers_makes_no_tie():
    assert told("Oru saw Vael with her brother Tam.")[0] == []
    assert told("Oru is Vael's cat. Her mother Tam is mad.")[0] == ["Oru cat of Vael"]
    lore = {**CAST, "Lore.md": "It rains. It is cold. The town is poor.\n\nHer son Tam drinks."}
    assert export(lore)["relationships"] == []


def test_hearsay_is_a_hint_whose_answer_makes_the_tie():
    rumour = "Rumour has it that Tam is Oru's son."
    (hint,) = (each for each in campaign_of({**CAST, "session 1.md": rumour}).hints if each.code == "maybe-tie")
    assert (hint.names, hint.quote) == (("Tam", "Oru"), rumour)
    answered = export({**CAST, "session 1.md": f"{rumour}\n\n{hint.answer}"})
    assert [(tie["from"], tie["type"], tie["to"], tie["found"]) for tie in answered["relationships"]] == [
        ("Tam", "son of", "Oru", False)
    ]
    assert "maybe-tie" not in [each["code"] for each in answered["hints"]]


def test_a_statement_beats_what_is_found_and_the_switch_finds_none():
    assert told("Tam is Oru's son.\n\nRelationship: Tam is the nephew of Oru") == ([], [])
    assert told("Tam is Oru's son. Maybe Vael is Oru's son.", find_ties=False) == ([], [])


def test_a_tie_can_end_in_passing():
    logs = {"session 1.md": "Oru and Tam are friends.", "session 2.md": "Oru and Tam are no longer friends."}
    (tie,) = export(CAST | logs)["relationships"]
    assert (tie["since"], tie["until"]) == tuple(logs)


def test_a_place_is_nobodys_sister_and_the_page_shows_the_sentence():
    assert told("## Place: Vael\n\n# Later\nVael is the sister of Oru.") == ([], [])
    page = pages_of({**CAST, "session 1.md": "It rained. Oru met her son Tam. We left."})["Tam/index.html"]
    assert "met her son Tam." in text_of(page.partition('id="the--ties"')[2].partition('id="the--story"')[0])
