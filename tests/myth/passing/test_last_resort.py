import pytest

from tests.support import campaign_of, export

CAST = {"Oru.md": "", "Tam.md": "", "Vael.md": ""}


def hints(*sessions, **settings):
    logs = {f"session {number}.md": text for number, text in enumerate(sessions, 1)}
    found = campaign_of(CAST | logs, **settings).hints
    return [hint for hint in found if hint.code in ("maybe-tie", "maybe-dead")]


def answers(*sessions):
    return [hint.answer.replace("[[", "").replace("]]", "") for hint in hints(*sessions)]


@pytest.mark.parametrize(
    ("text", "tie"),
    [
        ("Tam, for all his faults, had been a good husband to Oru.", "Tam husband of Oru"),
        ("Tam is a thief, a liar and Oru's only brother.", "Tam brother of Oru"),
        ("Tam rode in. He is the nephew that Oru never speaks of.", "Tam nephew of Oru"),
        ("Vael hit old Tam in his cloak, who had served Oru for years.", "Tam served Oru"),
        ("Oru has never forgiven Tam. The grudge is older than the town.", "Oru and Tam are enemies"),
        ("Oru and Tam walked home. They had been friends for years.", "Oru and Tam are friends"),
        ("Die Hochzeit von Oru und Tam war in der Mühle, und wir tanzten.", "Oru and Tam are verheiratet"),
        ("Le mariage de Oru et de Tam est dans la grange et le village.", "Oru and Tam are mariés"),
    ],
)
def test_a_word_of_a_tie_gives_a_hint_and_only_its_answer_makes_the_tie(text, tie):
    assert answers(text) == [f"Relationship: {tie}"]
    (hint,) = hints(text)
    assert set(hint.names) == {"Oru", "Tam"}
    assert hint.quote in text
    assert export({**CAST, "session 1.md": text})["relationships"] == []
    answered = f"{text}\n\n{hint.answer}"
    assert [(each["from"], each["to"]) for each in export({**CAST, "session 1.md": answered})["relationships"]] == [
        hint.names
    ]
    assert hints(answered) == []


@pytest.mark.parametrize(
    "text",
    [
        "Tam fell from the wall. We held the funeral at dawn.",
        "Tam, bleeding badly and far from any help, died that night.",
        "Oru carried Tam home. She dug his grave herself.",
        "Oru stabbed Tam twice. He died on the stairs.",
        "Oru pulled the spear out of Tam. We dug the grave by the road.",
        "Oru stood over the body of Tam.",
        "Oru struck the killing blow at Tam.",
        "Tam lay lifeless on the stones.",
        "Tam went under the ice. Oru mourned all winter.",
        "Tam stürzte von der Mauer. Die Beerdigung war am Morgen, und wir gingen.",
    ],
)
def test_the_cues_agree_on_who_died(text):
    assert answers(text) == ["Dies: Tam"]


@pytest.mark.parametrize(
    "text",
    [
        "Oru found a corpse in the ditch.",
        "Tam swung. The goblin died.",
        "Tam looked around. Everyone was dead.",
        "Tam rode in. We paid the coffin maker.",
        "Tam fell. Was the funeral at dawn?",
        "Tam fell. We held the funeral ||at dawn||.",
        "||Tam fell.|| We held the funeral at dawn.",
        "Oru and Tam fell. We held the funeral at dawn.",
        "Oru told Tam about her sister.",
        "Tam came in. Oru's wife was cooking.",
        "Oru and Tam went to a wedding.",
        "Oru, Tam and Vael rode home. The feud went on.",
        "Oru and Tam hoped that the wedding was soon.",
        "We went to the mill, and it was the end of the day.\n\nDann trug Tam die Kiste, und das ist gut.",
    ],
)
def test_nothing_is_asked_about_a_stranger_a_draw_or_what_is_not_told_as_true(text):
    assert answers(text) == []


def test_a_faint_word_is_enough_when_it_recurs():
    once = "The wave took Tam over the side. His body washed up."
    assert answers(once) == []
    assert answers(f"{once}\n\nWe thought of Tam. His body was cold.") == ["Dies: Tam"]


def test_one_who_acts_again_or_is_played_is_not_taken_for_dead():
    fall = "Tam fell from the wall. We held the funeral at dawn."
    assert answers(fall, "Tam rowed us out.") == []
    assert answers(f"Players: Ada (Tam)\n\n{fall}") == []


def test_a_pair_is_asked_about_once_and_not_with_the_switch_off():
    text = "Oru glared at Tam. The feud was old.\n\nWe left.\n\nIt rained.\n\nOru and Tam met. The rivalry was fierce."
    assert len(hints(text)) == 1
    assert hints(text, find_ties=False) == []
