import pickle

from chronicle.log.text import SPOILER, Link, Span, Text


def test_a_text_comes_whole_from_another_process():
    sent = Text([Span("Oru", ("em",), link=Link("Oru", wiki=True)), Span(" lied", (SPOILER,))], line=4, start=2)
    got = pickle.loads(pickle.dumps(sent))
    assert (got.spans, got.plain, got.line, got.start, got.has_spoiler) == (sent.spans, "Oru lied", 4, 2, True)
