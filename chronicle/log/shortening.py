"""Cuts plain text where a reader would pause."""

import re

# But not "Dr.", "J." or "no. 1".
SENTENCE_END = re.compile(r"[.!?。…](?!(?<=\b[Nn]o\.) \d)(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z]\.)[\"”’)]{0,3}(?: +|$)")
_SHORTEST_SENTENCE = 30  # characters; a shorter one takes the next with it


def shortened(text: str, length: int) -> str:
    """Cuts at the end of a sentence, or else of a word."""
    if len(text) <= length:
        return text
    shortest = length // 3  # an earlier full stop would leave too little
    ends = [match.end() for match in SENTENCE_END.finditer(text, 0, length + 1) if match.end() > shortest]
    if ends:
        return text[: ends[-1]].rstrip()
    whole_words = text[:length].rpartition(" ")[0] or text[:length]
    return whole_words.rstrip(",;: ·") + "…"


def first_sentence(text: str, length: int) -> str:
    """The opening of a text, in at most this many characters."""
    end = SENTENCE_END.search(text, _SHORTEST_SENTENCE)
    return shortened(text[: end.end()].rstrip() if end else text, length)
