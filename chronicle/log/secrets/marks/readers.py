"""The players to whom a mark addresses a secret: "Secret (Ada)", "Private to Ada", "For Ada and Ben only"."""

import re
from itertools import takewhile

from chronicle.log.secrets.marks.cues import DOUBTFUL, Mark, Place
from chronicle.log.secrets.marks.lexicon import LONGEST_READ, plain_words, read_phrase
from chronicle.log.secrets.policy import Readers, TitleName

MOST_WORDS_IN_A_NAME = 3

_BETWEEN_NAMES = re.compile(r"[,;&/+]|\s(?:and|und|et|y|e)\s")
_IN_BRACKETS = re.compile(r"([^()]{1,40}?)\(([^()]{1,200})\)\W*")
# Elsewhere these mean something else.
_BESIDE_A_NAME = {"just": "ONLY", "message": "NOTES", "aside": "WHISPER"} | dict.fromkeys(
    ("to", "an", "a", "->", "→", ">"), "FOR"
)
_CONFIDING = frozenset({"SECRET", "PRIVATE", "WHISPER", "SECRETLY"})
_ROUND_NAMES = _CONFIDING | {
    "ONLY",
    "ALONE",
    "FOR",
    "NOTES",
    "KNOW",
    "REVEAL",
    "EYES",
    "ASK",
    "",
}  # the last is a filler
_NOBODY = frozenset(
    {"GM", "HOST", "PLAYERS", "PARTY", "SELF", "REVEAL", "THING", "CLAUSE", "WE", "IF", "NOT", "LATER", "PLOT"}
)
_NOBODY_ELSE = re.compile(r"\band (?:no[ -]?one|nobody) else\b")
_IN_PRIVATE = re.compile(r"\b[iIeE]n (?=priv|se[cg]r)|(?<=\w )a (?=note )")  # or "passed a note to Ada"


def split_readers(text: str) -> Readers:
    """Gives the names in "Ada, Ben and Cleo", "for Ada" or "Ada only". The game master needs no naming."""
    names = []
    for part in _BETWEEN_NAMES.split(text[:LONGEST_READ]):
        words = [word for word in part.strip(" *_[]@.!\"'").split() if _meaning(word) not in ("FOR", "ONLY", "EYES")]
        if words and read_phrase(part).meaning not in ("GM", "GM ONLY", "FOR GM"):
            names.append(re.sub(r"['’]s$", "", " ".join(words).strip("[]@")))
    return tuple(name for name in names if name)


def is_confiding(text: str) -> bool:
    """Whether this is a word such as "Secret" or "Private note", after which brackets or a colon name readers."""
    phrase = read_phrase(text)
    return phrase.meaning.removesuffix(" NOTES") in _CONFIDING and not (phrase.article or phrase.misspelt)


def named_in_brackets(text: str) -> str | None:
    """Gives "Ada, Ben" for `Secret (Ada, Ben)`. In `GM notes (Ada)` the notes are about her, and not for her."""
    named = _IN_BRACKETS.fullmatch(text.strip())
    return named[2] if named and is_confiding(named[1]) else None


def addressed(text: str, place: Place) -> Mark | None:
    """Reads names with "only", or with a word of secrecy and "for", as a mark for those players."""
    words = re.findall(r"[^\s()\[\]]+", _NOBODY_ELSE.sub("only", _IN_PRIVATE.sub("", text[:LONGEST_READ])))
    is_from_the_gm = len(words) > 1 and _meaning(words[0]) == "GM" and _meaning(words[1]) in ("FOR", "WHISPER")
    if is_from_the_gm:  # "GM to Ada, privately"
        del words[0]
    before = list(takewhile(_ROUND_NAMES.__contains__, map(_meaning, words)))
    after = list(takewhile(_ROUND_NAMES.__contains__, map(_meaning, reversed(words[len(before) :]))))
    said = {*before, *after} - {""}
    if "ALONE" in after and said & {"FOR", "KNOW"}:  # unlike "Home Alone"
        said.add("ONLY")
    readers = split_readers(" ".join(words[len(before) : len(words) - len(after)])) if said else ()
    if place == Place.LABEL and text.islower() and (len(readers), after) == (1, ["ONLY"]):  # "ada only", "cash only"
        return DOUBTFUL if _is_a_name(readers[0].title()) else None
    if not readers or not all(map(_is_a_name, readers)) or _has_an_article(words[: len(before)]):
        return None
    if before.count("FOR") > 1 or (place == Place.SCRAP and plain_words(text)[0] == "secrets"):
        return None  # "Secrets for a Ring", "Session 9 - Secrets for Sale"
    if "FOR" in before and (said & _CONFIDING or "ONLY" in said):
        return Mark(sure="REVEAL" not in said, readers=readers)
    if is_from_the_gm and place in Place.LABEL | Place.BRACKETS:  # the others may have heard it
        return Mark(sure=False, readers=readers)
    if "SECRETLY" in after and place in Place.LABEL | Place.SCRAP:  # "Ada (privately)" may be said to her, or by her
        return DOUBTFUL
    if "ONLY" not in said or words[-1].lower() == "solo" or any(" " in reader for reader in readers):
        return None  # "Han Solo", "Wolf Form Only"
    if "REVEAL" not in said and any(after) and place in Place.LABEL | Place.TITLE:
        return Mark(sure=True, readers=readers)
    is_plain = place in Place.LABEL | Place.LAST_BRACKET and words[0].lower() != "just"
    return Mark(sure=False, readers=readers) if is_plain or any(after) or "KNOW" in said else None


def readers_in_title(title: str) -> Readers:
    """Gives those for whom a secret callout is meant, from a title such as "For Ada: a letter" or "Ada"."""
    head = re.split(r"\s-+\s|[–—|:：!(]", title)[0].strip(" *_")
    readers = split_readers(head)
    if _meaning(head.partition(" ")[0]) == "FOR":
        return readers
    is_only_names = head == title.strip(" *_:") and "'" not in head and "’" not in head
    return tuple(map(TitleName, readers)) if is_only_names and all(map(_is_a_name, readers)) else ()


def _meaning(word: str) -> str:
    return _BESIDE_A_NAME.get("".join(plain_words(word)) or word) or read_phrase(word).meaning.removesuffix(" DONE")


def _has_an_article(before: list[str]) -> bool:
    """Whether the words before a name make a thing of it: "A Private Word", "Only the Brave"."""
    opens_with_one = len(before) > 1 and before[0].lower() in ("a", "an")
    return opens_with_one or (bool(before) and _meaning(before[-1]) == "" and read_phrase(before[-1]).article)


def _is_a_name(reader: str) -> bool:
    words, phrase = reader.split(), read_phrase(reader)
    is_other_word = (phrase.article and len(words) > 1) or not _NOBODY.isdisjoint(phrase.meaning.split())
    is_capitalised = all(word[0].isupper() for word in words)
    return len(words) <= MOST_WORDS_IN_A_NAME and is_capitalised and bool(phrase.meaning) and not is_other_word
