import random

import pytest

from chronicle.myth.telling.sentences import LONGEST_SENTENCE, sentences_of
from tests.support import campaign_of


def cut(text):
    return sentences_of(campaign_of(text).sessions[0])


def test_a_sentence_runs_over_wrapped_lines_and_knows_where_it_starts():
    first, second = cut(
        "We came to the ford at dusk, and found that Dr. Oru had gone. He had left\nwith [[Tam]], in a *boat*."
    )
    assert first.plain == "We came to the ford at dusk, and found that Dr. Oru had gone."
    assert (second.plain, second.text.plain, second.at.line) == ("He had left with Tam, in a boat.",) * 2 + (1,)
    (tam,) = second.names
    part = second.part(tam.start, tam.stop)
    assert (tam.name, part.plain, part.line, part.start) == ("Tam", "Tam", 1, 5)


def test_notes_with_no_stops_are_a_sentence_a_line_and_a_speech_has_no_label():
    told = cut('Players: Ada\n\nMet the smith\nBought rope\n\nAda: "Run!" she said. we ran')
    assert [each.plain for each in told if each.is_prose] == [
        "Met the smith",
        "Bought rope",
        '"Run!" she said.',
        "we ran",
    ]


def test_a_number_ends_no_sentence():
    assert [each.plain for each in cut("We owe no. 1 a boat. He said no. We left.")][:2] == [
        "We owe no. 1 a boat.",
        "He said no.",
    ]


def test_every_mention_is_marked():
    told = cut("## Person: Harl\n\n# Later\nWe paid Harl. So Harl rowed, and Harl sang.")
    assert [[each.plain[start:stop] for start, stop, _ in each.names] for each in told[-2:]] == [["Harl"], ["Harl"] * 2]


def test_no_word_is_lost_and_each_text_is_its_plain():
    chance = random.Random(1)
    words = ["Oru", "[[Tam]]", "ran.", "*far*", "\n", "\n\n", "Dr.", "why?", '"No!"', "||hid||", "…", "and,", "x" * 700]
    for _ in range(30):
        log = campaign_of("So " + " ".join(chance.choices(words, k=40))).sessions[0]
        told = sentences_of(log)
        assert all(each.text.plain == each.plain and len(each.plain) <= LONGEST_SENTENCE for each in told)
        said = "".join(line.text.plain[line.starts :] for line in log.lines)
        assert "".join(each.plain for each in told).replace(" ", "") == said.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("<Vael is her father>.", ""),
        ("We did not ask, but <Vael is her father>.", ""),
        ("<His sister Irina> did not come.", ""),
        ("<The Ladder lies beside the Teapot>.", ""),
        ("[[No One]] knows that <Vael is her father>.", ""),
        ("So <Vael is her father>?", "question"),
        ('"So <Vael is her father>?" she asked.', "question"),
        ("<Vael isn’t her father>.", "denial"),
        ("Irina is afraid that <Vael is her father>.", "fear"),
        ("Sindra wished that <she were dead>.", "wish"),
        ("Oru pretends that <Tam is his son>.", "lie"),
        ("<Tam is my son>, he lied.", "lie"),
        ("<Tam is his son>, or so he says.", "hearsay"),
        ("<Tam is dead> if the rope broke.", "condition"),
        ("~~<Tam is dead>~~ for now.", "struck"),
        ("And ||<Tam is dead>||.", "spoiler"),
        ("Irina fürchtet, dass <Vael ihr Vater ist> und die Stadt kennt.", "fear"),
        ("<Vael n'est pas le père> de la reine.", "denial"),
        ("Ojalá <Vael sea el padre> de la reina y del rey.", "wish"),
        ("Forse <Vael è il padre> della regina.", "hearsay"),
    ],
)
def test_what_is_told_as_true(text, doubt):
    (sentence,) = cut(text.replace("<", "").replace(">", ""))
    stretch = text.partition("<")[2].partition(">")[0]
    start = sentence.plain.index(stretch)
    assert sentence.doubt(start, start + len(stretch)) == doubt
