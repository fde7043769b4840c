import pytest

from chronicle.log.labels import read_label
from chronicle.log.lists import split_list, split_names
from chronicle.log.markdown import inline
from chronicle.log.text import Text


def text(source):
    return Text(inline.parse_lines([source], {})[0])


@pytest.mark.parametrize(
    "line", ["Heart: Ada", "**Heart:** Ada", "**Heart**: Ada", "_HEART_::Ada", "heart：Ada", "• Heart : Ada"]
)
def test_a_label_however_it_is_typed(line):
    label = read_label(text(line))
    assert (label.key, text(line)[label.end :].plain) == ("heart", "Ada")


@pytest.mark.parametrize(
    "line", ["We met at 10:30 sharp", "See https://example.org", "`Dies: Oru`", "[Ada]: hello", ": x"]
)
def test_what_is_no_label(line):
    assert read_label(text(line)) is None


def test_tags_at_both_ends():
    label = read_label(text("Ben (New Moon, Fate: Tarazed): I go. (original)"))
    assert (label.name, label.tags, label.tail) == ("Ben", ("New Moon", "Fate: Tarazed"), ("original",))


def test_a_list_splits_at_semicolons_before_commas_and_never_in_brackets():
    assert [item.plain for item in split_list(text("a, b; c (d; e)"))] == ["a, b", "c (d; e)"]
    assert [item.plain for item in split_list(text("a (b, c), [[d, e]], f :)"))] == ["a (b, c)", "d, e", "f :)"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Oru, Vael, and Tam.", [("Oru", ""), ("Vael", ""), ("Tam", "")]),
        ("Tarazed, her brother and friend, Sadr", [("Tarazed", "her brother and friend"), ("Sadr", "")]),
        ("Envy; Kochab, Senator and liar", [("Envy", ""), ("Kochab", "Senator and liar")]),
        ("Oru (the Fool) and Vael – a rival", [("Oru", "the Fool"), ("Vael", "a rival")]),
        ("Oru, Salt and Iron, the Frost Maiden", [("Oru", ""), ("Salt and Iron", ""), ("the Frost Maiden", "")]),
        ("envy, greed", [("envy", ""), ("greed", "")]),
    ],
)
def test_lists_of_names(line, names):
    found = split_names(text(line), lambda name: name.strip() == "Salt and Iron")
    assert [(name.plain, note.plain) for name, note in found] == names


def test_a_slice_keeps_its_links_and_pictures():
    value = text("Seen: ![[a.png]] with **[[Oru|him]]** ")[5:].strip()
    assert [(span.text, span.marks, span.link and span.link.target) for span in value.spans] == [
        ("", (), "a.png"),
        (" with ", (), None),
        ("him", ("strong",), "Oru"),
    ]
