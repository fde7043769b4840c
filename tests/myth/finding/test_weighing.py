"""The cues, the kinds that they give, and the hints and explanations that follow from them."""

import re

import pytest

from chronicle.export.explanation import explanation
from chronicle.myth.finding.signs import SIGNS
from chronicle.myth.finding.spelling_cues import SHAPES
from chronicle.myth.finding.weighing import KINDS, weights
from tests.support import campaign_of, export, pages_of


def kinds(files):
    return {name: "".join(entry["kinds"]) for name, entry in export(files)["entries"].items()}


def test_every_cue_has_words_and_a_weight():
    assert {cue.__name__ for cue in (*SIGNS, *SHAPES)} <= weights().keys()
    for cue, row in weights().items():
        assert {"says"} < row.keys() <= {"says", "name", *KINDS}, cue


@pytest.mark.parametrize(
    "log",
    [
        "We rode to Orvath, where Tessaly, a smith, showed us the Ember Blade. Tessaly said the Grey Order rules in"
        " Orvath. She is no member of the Grey Order, and she wields the Ember Blade.",
        "Wir reiten nach Orvath, dort zeigt uns die Schmiedin Tessaly das Ember Schwert. Tessaly sagt, dass"
        " der Grey Orden in Orvath ist. Sie ist kein Mitglied im Grey Orden, aber sie trägt das Ember Schwert.",
        "Nous allons à Orvath, où Tessaly, une guérisseuse, nous montre l'Épée de Braise. Tessaly dit que"
        " l'Ordre du Gris règne dans Orvath. Elle est membre de l'Ordre du Gris, et elle porte l'Épée de Braise.",
        "Llegamos a Orvath, donde Tessaly, una herrera, nos muestra la Espada de Brasa. Tessaly dice que"
        " la Orden del Gris manda en Orvath. Ella es miembro de la Orden del Gris, y lleva la Espada de Brasa.",
        "Arriviamo a Orvath, dove Tessaly, una maga, ci mostra la Spada di Brace. Tessaly dice che"
        " la Gilda dei Grigi comanda in Orvath. Lei è membro della Gilda dei Grigi, e impugna la Spada di Brace.",
    ],
    ids=["en", "de", "fr", "es", "it"],
)
def test_the_four_kinds_in_each_language(log):
    found = kinds(log)
    assert (found["Orvath"], found["Tessaly"]) == ("place", "person")
    assert sorted(found.values()) == ["faction", "person", "place", "thing"]


@pytest.mark.parametrize(
    ("log", "found"),
    [
        ("Agnes prayed at the shrine.\nAgnes found tracks.\nRain fell.\nRain fell.", {"Agnes": "person"}),
        ("Charity prayed at the shrine.\nCharity found tracks.", {"Charity": "person"}),
        ("Bandits attacked us.\nBandits ran off.", {}),
        ("The Red Hand burned the mill.\nThe Red Hand are back, so we joined the Red Hand.", {"Red Hand": "faction"}),
        ("Players: Cleo (Dusk)\n\nDusk slept.", {"Dusk": "person"}),
        ("The miller came with his wife, Marta.", {"Marta": "person"}),
        ("She had a partner, Caethis, who left.", {"Caethis": "person"}),
        ("She came with her sons Caethis and Leto.", {"Caethis": "person", "Leto": "person"}),
        ("She came with her mule, Senator.", {"Senator": "person"}),
        ("We passed Tochigi once.", {}),
        ("We started playing Zunmar. So Ada is playing Wren.", {"Wren": "person"}),
        ("Then Brask killed two, and Odo was killed.", {"Odo": "person"}),
        (
            "We rode through the rain and the mud, and so we came to the Glass\nTower. We slept in the Glass Tower.",
            {"Glass Tower": "place"},
        ),
        ("We rode to Tochigi.\n## Back at Tochigi\nRain.", {"Tochigi": "place"}),
        ("Rain.\n## Places\n- Zunmar\n\n## Later\nSo much for Zunmar.", {"Zunmar": "place"}),
        ("Imogen drew the 6 of Clubs. Then Imogen drew the 2 of Clubs.", {}),
        ("- **Damage:** 1d8 Frostbite Venom\n- **Damage:** 2d8 Frostbite Venom", {}),
    ],
)
def test_what_the_cues_decide(log, found):
    assert kinds(log) == found


DOUBTFUL = "So much for Zunmar. It’s about Zunmar, and only Zunmar."


def test_a_kind_in_doubt_is_a_hint_whose_answer_gives_it():
    [hint] = campaign_of(DOUBTFUL).hints
    assert (hint.code, hint.names, hint.quote) == ("maybe-kind", ("Zunmar",), "So much for Zunmar.")
    assert kinds(DOUBTFUL) == {"Zunmar": ""}
    answered = campaign_of({"session 1.md": DOUBTFUL, "session 2.md": hint.answer})
    assert (answered.entries["Zunmar"].kinds, answered.hints) == (["person"], [])


def test_the_answer_to_a_nickname_makes_one_page():
    log = "We asked Alcyone, and Alcyone said no.\n\nIt’s late. Then Alcy fell, and Alcy’s horse got up."
    [hint] = campaign_of(log).hints
    assert (hint.names, hint.quote) == (("Alcy", "Alcyone"), "Then Alcy fell, and Alcy’s horse got up.")
    assert kinds({"session 1.md": log, "chronicle-answers.md": hint.answer}) == {"Alcyone": "person"}


def test_a_quote_holds_no_spoiler():
    [hint] = campaign_of("So much for Zunmar ||the traitor|| now. It is about Zunmar, and only Zunmar.").hints
    assert hint.quote == "So much for Zunmar"


def test_explain_gives_the_cues_also_for_a_refused_word():
    log = (
        "Players: Ada\n\nHarl said so to Ada, and we asked Harl, Ada and Zed.\nShe cast Misty Step and cast Misty Step."
    )
    told = "\n".join(explanation(campaign_of(log)))
    assert re.search(r"line 3: the name Harl, because it stands 2 times; .*it does what people do \(\+\d\.\d\)", told)
    assert re.search(r"line 3: Harl is a person, because .*it is met or spoken to", told)
    assert re.search(r"line 4: no page for “Misty Step”, because .*it is cast, rolled or used \(-\d\.\d\)", told)
    assert "no page for “Ada”, because it is a player's name" in told
    assert "no page for “Zed”, because the sessions use it too seldom" in told


@pytest.mark.parametrize("hero", [{"PCs/Wren.md": "A rower."}, {"Rowers/Wren.md": "Player: Ada"}])
def test_the_cast_opens_with_the_players_characters(hero):
    often = {f"session {number}.md": "We asked Harl in Eelgate, and Harl said no to Oru." for number in (1, 2, 3)}
    cast = pages_of({**often, **hero})["cast/index.html"].partition('class="tiles"')[2]
    assert cast.index("Wren") < cast.index("Harl")


def test_explain_gives_the_cues_for_a_games_own_cards():
    polaris = "\n".join(explanation(campaign_of("Game: Polaris\n\nBen plays Sir Mirfak.")))
    assert "line 3: Sir Mirfak is one of the knights, because it is said to be played (+8)" in polaris
    stars = "Game: Told by Starlight\n\nAda drew the 6 of Clubs and named it the Oar."
    assert re.search(
        r"The Oar is one of the constellations, because .*is what a shape is named \(\+2\)",
        "\n".join(explanation(campaign_of(stars))),
    )
