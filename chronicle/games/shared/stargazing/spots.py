"""The places in a remark at which a name may stand."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.remarks import Remark
from chronicle.log.dictionary import dictionary
from chronicle.log.spelling import key
from chronicle.log.titles import BYNAMES, RANKS

_REACH = 120  # characters on each side of a name that a cue looks at
_LONGEST_ARTICLE = 16  # characters, with an adjective: `a very Long Dog`
_LONGEST_NUMBERING = 32  # characters before a title, as in `Constellation 12: `
_MOST_WORDS = 7  # in a name
_MOST_SMALL_LETTERED_WORDS = 4  # in a name that is typed with no capitals

_WORD = r"[^\W\d_a-zß-ÿ](?:\w|['-](?=\w))*+"
_CAPITALS = re.compile(rf"(?<![\w'-]){_WORD}(?:(?: of| of the| with no| in the| who)? (?!The\b|I\b){_WORD})*")
_INITIALS = re.compile(r"\w|[A-Z]{2,3}|[IVX]+")
_ARTICLE = re.compile(r"\b(the|an?(?: [a-z]+(?<!ed))?) [\"“'‘]?$", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“]([^\"“”]{2,60}?)[.,!]?[\"”]|(?<!\w)'(\w[^\"“”]{1,60}?)[.,!]?'(?!\w)")
_PIECE = re.compile(r"(?:[^\W\d_]|['&-](?=\w)| (?=[^\W\d_]|& )|(?<= )& )+")
_NUMBERING = english.compiled(
    rf"\W*(?:(?:(?:turn|round|tale|story|card|part|board|constellation|no\.?) ?#?\w{{0,7}}|\d+|[ivx]+)"
    rf" ?(?:[.)]|{english.DASH}) ?)?\W*"
)
_SMALL_LETTERED = english.compiled(
    rf"(?:\b(?:nam|call|dubb?|christen)(?:e|e?s|ed|ing)? (?:it|them|this one|that one)|\0 ?{english.DASH}) "
    rf"(?P<name>the(?: [a-z'-]+){{1,{_MOST_SMALL_LETTERED_WORDS}}}?)(?= ?(?:[.,!:;()–—]|- |and |because |$))"
)
_LIST_GAP = english.compiled(
    r"(?: (?:the|for) [\w' ]{1,30}?|, the \w+)?(?: ?\([^()]*\))?(?:[,;]| and|[,;] and| [+&]) (?:(?:my|our) \w+ )?"
)
_ENDS_AN_ITEM = english.compiled(r" ?(?:[,;.(+&]|$)| (?:and|for|the) ")


@dataclass(eq=False)
class Spot:
    """A stretch of a remark that may be a name. It starts at its article, if it has one."""

    remark: Remark
    start: int
    stop: int
    is_set_apart: bool = False  # by bold, italics or quotation marks
    is_whole: bool = False  # it is all that stands between two marks of punctuation
    is_possessive: bool = False
    list_head: "Spot | None" = None  # the first name of a list that it goes on

    @cached_property
    def typed(self) -> str:
        return self.remark.words[self.start : self.stop]

    @cached_property
    def article(self) -> str:
        first, _, rest = self.typed.partition(" ")
        return first if rest and first.lower() in ("the", "a", "an") else ""

    @cached_property
    def bare(self) -> str:
        """The name without its article."""
        rest = self.typed[len(self.article) :].strip(" \"“'")
        return rest if rest.islower() else re.sub("^[a-z]+ ", "", rest)

    @cached_property
    def style(self) -> str:
        """How it is set apart, if it is: its marks, capitals throughout, or a capital on its article."""
        marks = {mark for span in self.remark.sentence.part(self.start, self.stop).spans for mark in span.marks}
        if marks or self.is_set_apart:
            return " ".join(sorted(marks)) or "quoted"
        if self.bare.isupper():
            return "capitals"
        return "The" if self.article == "The" and self.before else ""

    @cached_property
    def key(self) -> str:
        return key(self.bare)

    @cached_property
    def is_everyday(self) -> bool:
        """Whether it is all everyday words, as the name of a shape is and that of a person seldom."""
        return all(dictionary("en").is_in_use(word.removesuffix("'s")) for word in self.key.split())

    @property
    def title(self) -> str:
        """The name as a page has it: `the tangled sheets` is The Tangled Sheets."""
        words = self.bare.split()
        if self.bare.isupper() or self.bare.islower():
            words = [word if word in english.SMALL_WORDS else word.capitalize() for word in self.bare.lower().split()]
        return " ".join(["The", *words] if self.article else words)

    @cached_property
    def before(self) -> str:
        """The words before it, or before the first name of its list."""
        start = (self.list_head or self).start
        return self.remark.words[max(start - _REACH, 0) : start].rstrip("\"“' ")

    @cached_property
    def after(self) -> str:
        rest = self.remark.words[self.stop : self.stop + _REACH]
        return rest.lstrip("\"”'") if self.is_set_apart else rest

    @cached_property
    def doubt(self) -> str:
        """Why its sentence does not tell it as true, if there is a reason."""
        return self.remark.sentence.doubt(self.start, self.stop)

    @cached_property
    def leads(self) -> bool:
        """Whether only a number stands before it in its paragraph, heading or cell."""
        is_early = self.remark.opens and self.start <= _LONGEST_NUMBERING
        return is_early and bool(_NUMBERING.fullmatch(self.remark.words, 0, self.start))


def spots_in(remark: Remark) -> list[Spot]:
    """Finds what may be names, in order. Those that are marked off as wholes come before plain runs of capitals."""
    words = english.NO_NAME.sub(lambda found: "\1" * len(found[0]), remark.words)
    for start, stop, _ in remark.cards:
        words = words[:start] + "\0" * (stop - start) + words[stop:]
    spots: list[Spot] = []
    for spot in (*_set_apart(remark, words), *_wholes(remark, words), *_runs(remark, words)):
        is_taken = any(spot.start < other.stop and other.start < spot.stop for other in spots)
        is_word = (
            spot.key not in english.GRAMMAR or (spot.article and spot.bare.istitle())
        ) and not _INITIALS.fullmatch(spot.typed)
        if is_word and (not is_taken or spot.is_possessive):
            spots.append(spot)
    spots.sort(key=lambda spot: spot.start)
    _join_lists([spot for spot in spots if not spot.is_possessive])
    return spots


def _set_apart(remark: Remark, words: str) -> Iterator[Spot]:
    spans = remark.sentence.text.spans
    edges = [0, *accumulate(len(span.text) for span in spans)]
    stretches = [edge for span, *edge in zip(spans, edges, edges[1:], strict=False) if span.marks or span.link]
    stretches += [[*found.span(found.lastindex or 0)] for found in _QUOTED.finditer(words)]
    for start, stop in stretches:
        for spot in _pieces(remark, words, start, stop):
            yield _with_article(replace(spot, is_set_apart=True))


def _wholes(remark: Remark, words: str) -> Iterator[Spot]:
    """Finds the names that are a whole heading or cell, or that open a line: `The Owl and the Oven:`."""
    if remark.is_heading or remark.section.is_row:
        yield from _pieces(remark, words, 0, len(words))
    elif remark.opens:
        for spot in _pieces(remark, words, 0, len(words)):
            if spot.leads and (spot.article or spot.after.startswith((" (", ":", " -", " –", " —"))):
                yield spot
    for found in _SMALL_LETTERED.finditer(words):
        if found["name"].islower():
            yield Spot(remark, *found.span("name"))


def _pieces(remark: Remark, words: str, start: int, stop: int) -> Iterator[Spot]:
    """Cuts a stretch at its punctuation, and gives the pieces that look like names."""
    for found in _PIECE.finditer(words, start, stop):
        piece = found[0].strip()
        if _looks_like_a_name(piece.split(), is_heading=remark.is_heading):
            begin = found.start() + found[0].index(piece)
            yield Spot(remark, begin, begin + len(piece), is_whole=True)


def _looks_like_a_name(words: list[str], *, is_heading: bool) -> bool:
    if not words or len(words) > _MOST_WORDS or words[-1].lower() in english.GRAMMAR:
        return False
    if words[0].lower() != "the":  # `Oru the Fool` and `Oru and Tam` are more than a name
        is_plain = all(word[0].isupper() or word == "of" for word in words)
        return is_plain and words[0].lower() not in english.GRAMMAR - english.MAY_OPEN_A_NAME and "The" not in words
    is_short_heading = is_heading and len(words) <= _MOST_SMALL_LETTERED_WORDS
    return is_short_heading or all(word[0].isupper() or word in english.SMALL_WORDS for word in words)


def _runs(remark: Remark, words: str) -> Iterator[Spot]:
    """Finds each run of words with capitals, and the owner in `Orrin's Ladle`."""
    for found in _CAPITALS.finditer(words):
        start, stop = found.span()
        parts = found[0].split(" ")
        has_article = _ARTICLE.search(words, max(start - _LONGEST_ARTICLE, 0), start) and parts[0] != "I"
        while parts and not has_article and _is_no_part_of_a_name(parts, opens=not words[:start].strip("\"“'( ")):
            start += len(parts.pop(0)) + 1
        if not parts:
            continue
        spot = _with_article(Spot(remark, start, stop))
        if parts[-1].endswith("'s"):
            yield replace(spot, stop=stop - 2, is_possessive=True)
            continue
        yield spot
        if not spot.article and (owner := spot.typed.find("'s ")) > 0:
            yield replace(spot, stop=start + owner, is_possessive=True)


def _is_no_part_of_a_name(parts: list[str], *, opens: bool) -> bool:
    """Whether the first word of a run has its capital only from standing first: `Then Oru`, `Poor Oru`."""
    word = parts[0].lower()
    if word in english.MAY_OPEN_A_NAME - english.SMALL_WORDS and len(parts) > 1:
        return not dictionary("en").is_in_use(parts[1].lower())
    if word.removesuffix("'s") in english.GRAMMAR or parts[0].islower():
        return True
    is_title = word in RANKS or word in BYNAMES
    is_a_verb_or_adverb = word.endswith(("ly", "ed", "ing")) and dictionary("en").is_in_use(word)
    return opens and len(parts) > 1 and is_a_verb_or_adverb and not is_title


def _with_article(spot: Spot) -> Spot:
    """Takes in the article before a name."""
    found = _ARTICLE.search(spot.remark.words, max(spot.start - _LONGEST_ARTICLE, 0), spot.start)
    return replace(spot, start=found.start()) if found and not spot.article else spot


def joined(spots: list[Spot], lone: Set[str]) -> list[Spot]:
    """Makes one name of `the Dog at the Gate`, if its halves are among the `lone` names, which stand nowhere else."""
    whole: list[Spot] = []
    for spot in spots:
        if whole and {whole[-1].key, spot.key} <= lone and _are_halves(whole[-1], spot):
            whole[-1] = replace(whole[-1], stop=spot.stop)
        else:
            whole.append(spot)
    return whole


def _are_halves(first: Spot, second: Spot) -> bool:
    gap = first.remark.words[first.stop : second.start]
    if first.list_head or first.is_possessive or second.is_possessive or not (first.is_everyday and second.is_everyday):
        return False
    if gap == " and ":
        return not second.article and bool(first.article or first.before.endswith(("/", "-", "–", "—", "|")))
    return gap == " at " and bool(first.article and second.article)


def _join_lists(spots: list[Spot]) -> None:
    """Tells each name in `the Fox, the Kiln and the Ladle` which stands first, so that one verb counts for all."""
    for place, spot in enumerate(spots):
        for earlier in spots[max(place - 3, 0) : place]:
            gap = spot.remark.words[earlier.stop : spot.start]
            is_alike = bool(earlier.article) == bool(spot.article)
            if is_alike and _LIST_GAP.fullmatch(gap) and _ENDS_AN_ITEM.match(spot.after):
                spot.list_head = earlier.list_head or earlier
                break
