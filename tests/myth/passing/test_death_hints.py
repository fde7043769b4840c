import pytest

from tests.support import campaign_of, export

CAST = {"Oru.md": "", "Tam.md": ""}


def asked(*sessions):
    logs = {f"session {number}.md": text for number, text in enumerate(sessions, 1)}
    return [name for hint in campaign_of(CAST | logs).hints if hint.code == "maybe-dead" for name in hint.names]


@pytest.mark.parametrize(
    "text",
    [
        "Tam is dead.",
        "Tam, who had been ill, died in the night. Tam's funeral was short.",
        "Tam didn't make it.",
        "Oru killed Tam.",
        "Tam was murdered overnight.",
        "Oru stabs Tam and he dies.",
        "Oru shot an arrow at Tam, killing him.",
        "The troll tore Tam apart.",
        "We found Tam's body.",
        "But only if Tam dies.",
        "Am Morgen war Tam tot, und wir gingen.",
        "Dann tötete Oru Tam mit dem Messer.",
        "Oru a tué Tam dans la grange et le village.",
        "Al amanecer murió Tam en el molino.",
        "Tam è morto nella notte.",
    ],
)
def test_a_death_is_asked_about_once(text):
    assert asked(text) == ["Tam"]


@pytest.mark.parametrize(
    "text",
    [
        "Is Tam dead?",
        "Tam nearly died.",
        "Tam would have died without her.",
        "We set out to kill Tam.",
        "Oru wants Tam dead.",
        "Tam is dead set on going.",
        "Tam killed the goblin.",
        "Oru killed Tam's horse.",
        "Tam's killed two servants.",
        "The father of Tam is dead.",
        "We thought Tam was dead, but he had fainted.",
        "Tam is ||dead||.",
        "Tam is dead.\n\nDies: Tam",
        "Dann tötet Tam den Ork mit dem Messer.",
    ],
)
def test_no_death(text):
    assert asked(text) == []


def test_nobody_asks_about_one_who_has_come_back():
    assert asked("Tam died.", "Tam rowed us out.", "Tam sang.") == []
    assert asked("Tam died.", "Tam rowed us out.", "Tam sang. Then Tam was killed.") == ["Tam"]


def test_prose_marks_nobody_dead_and_the_answer_does():
    (hint,) = (each for each in campaign_of({**CAST, "session 1.md": "We ran. Tam died."}).hints if each.answer)
    assert hint.quote == "Tam died."
    logs = ("We ran. Tam died.", f"Tam died.\n\n{hint.answer}")
    assert [export({**CAST, "session 1.md": log})["entries"]["Tam"]["dead"] for log in logs] == [False, True]
