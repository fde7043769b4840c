"""HTML to a book's blocks."""

import random

import pytest

from chronicle.pages.book.from_html import MOST_DEPTH, blocks_of
from chronicle.pages.book.model import Run, runs_in

LONG = "The ferry went out over the black water with nobody at the oars and"


def shape(blocks):
    return [(block.kind, shape(block.blocks) or "".join(run.text for run in block.runs)) for block in blocks]


def depth(blocks):
    return max((1 + depth(block.blocks) for block in blocks), default=0)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p> One  <em> two </em>\n</p><p></p>", [("paragraph", "One two")]),
        (f"<p>{LONG}<br>\ncame back.</p>", [("paragraph", f"{LONG} came back.")]),
        (f"<p>{LONG} sank.<br>\nIt rose.</p>", [("paragraph", f"{LONG} sank.\nIt rose.")]),
        ("<p>Low water,<br>\nlow moon</p>", [("verse", "Low water,\nlow moon")]),
        ('<div class="speech"><span class="speaker">Ada</span> <div>Go.</div></div>', [("speech", "Ada\u2002Go.")]),
        ("<b>a<div>b</div>c</b>", [("paragraph", "a"), ("paragraph", "b"), ("paragraph", "c")]),
        ("<hr><p>a</p><hr><hr><p>b</p><hr>", [("paragraph", "a"), ("rule", ""), ("paragraph", "b")]),
        ('<p>a<span class="gloss mechanics">+1</span><svg><text>b</text></svg></p>', [("paragraph", "a")]),
        (
            '<ul><li class="task done"><span class="box"></span><p>Pay</p></li><li></li></ul>',
            [("bullets", [("item", [("paragraph", "[×] Pay")])])],
        ),
        (
            "<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>",
            [
                (
                    "table",
                    [
                        ("row", [("cell", [("paragraph", "a")]), ("cell", [("paragraph", "b")])]),
                        ("row", [("cell", [("paragraph", "c")]), ("cell", "")]),
                    ],
                )
            ],
        ),
        (f"<table><tr>{'<td>a</td>' * 9}</tr></table>", [("speech", " · ".join("a" * 9))]),
        (
            "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mrow><mi>b</mi></mrow></mfrac></math>",
            [("paragraph", "(a+1)/b")],
        ),
    ],
)
def test_html_gives_blocks(html, expected):
    assert shape(blocks_of(html)) == expected


def test_runs_keep_their_marks_names_and_web_links():
    html = '<p><a data-name="n1"><em>Mira</em></a><a href="https://example.org/a b">x</a><a href="../y/">y</a></p>'
    assert blocks_of(html)[0].runs == [
        Run("Mira", ("em",), name="n1"),
        Run("x", url="https://example.org/a%20b"),
        Run("y"),
    ]


def test_only_a_paragraph_in_hebrew_runs_right_to_left():
    assert [block.right_to_left for block in blocks_of("<p>שלום Mira</p><p>Mira שלום</p>")] == [True, False]


@pytest.mark.parametrize("seed", range(30))
def test_any_tags_keep_every_word_and_a_bounded_depth(seed):
    dice = random.Random(seed)
    tags = ["p", "ul", "ol", "li", "table", "tr", "td", "blockquote", "h3", "b", "details", "div", "pre", "sup"]
    words = [f"w{number}." for number in range(200)]
    html = "".join(f"<{dice.choice(['', '', '', '/'])}{dice.choice(tags)}>{word}" for word in words)
    blocks = blocks_of(html)
    text = "".join(run.text for run in runs_in(blocks))
    assert [word for word in words if text.count(word) != 1] == []
    assert depth(blocks) <= MOST_DEPTH + 4
