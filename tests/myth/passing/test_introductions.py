import pytest

from tests.support import export


def summary(*sessions):
    return export({f"session {number}.md": text for number, text in enumerate(sessions, 1)})["entries"]["Oru"][
        "summary"
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "Oru, a smith from the hills, shod the mule.",
        "Oru is the harbourmaster.",
        "We hired a drunken old pilot named Oru.",
        "We met Oru (medic, owes everyone money).",
        "Am Steg trafen wir Oru, eine alte Fährfrau, und die Kinder.",
        "Oru est une passeuse qui connaît les chemins de la côte.",
    ],
)
def test_the_first_sentence_that_describes_beats_a_gesture_and_a_later_one(sentence):
    assert summary("Then [[Oru]] gave us a nod.", f"Hm. {sentence} Ha.", "Oru is a ghost now.") == sentence


@pytest.mark.parametrize(
    "sentence",
    [
        "Is Oru a spy?",
        "With Oru, a short walk took us all day.",
        "We met a friend of Oru, a smith.",
        "Oru is a bit late.",
        "Oru: a silver ring (25 gp)",
        "It seems ||Oru is a spy||.",
    ],
)
def test_what_only_looks_like_a_description(sentence):
    assert summary("Then [[Oru]] gave us a nod.", sentence) == "Then Oru gave us a nod."


def test_a_long_wrapped_sentence_is_whole():
    lead = "After " + "a very long and tiring walk through the fen,\n" * 5
    assert (
        summary(f"It rained. {lead}we came upon [[Oru]], a smith.")
        == lead.replace("\n", " ") + "we came upon Oru, a smith."
    )


def test_a_summary_leaves_out_the_tags_that_open_its_sentence():
    files = {"Oru.md": "", "session 1.md": "#SaltRoad Oru is a smith of Eelgate."}
    assert export(files)["entries"]["Oru"]["summary"] == "Oru is a smith of Eelgate."
