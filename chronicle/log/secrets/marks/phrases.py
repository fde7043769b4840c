"""Whether a few words are a mark, by their place and their meaning.

Words of privacy that fill a place are a mark. Beside a few other words they may be one. In a sentence they are story.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from chronicle.log.secrets.marks.cues import DOUBTFUL, SURE, Cue, Mark, Place, cues_in, strongest
from chronicle.log.secrets.marks.lexicon import LONGEST_READ, Phrase, places_for, plain_words, read_phrase
from chronicle.log.secrets.marks.readers import addressed, is_confiding, named_in_brackets, split_readers

MOST_OTHER_WORDS = 3  # beside a word of privacy; more of them make a sentence
LONGEST_SCRAP = 70  # characters

_ONLY_ALONE = Place.SCRAP | Place.SENTENCE
_NAME_NO_READERS = Place.NAME | Place.TAG | Place.SENTENCE
_CHANGE_NOTHING = frozenset({"NOTES", "ONLY", "FOR", "BELOW", "ASK", "NEXT", "DONE"})
_MAKE_A_SENTENCE = frozenset({"CLAUSE", "WE", "IF", "KNOW", "REVEAL", "SPEECH", "NOT", "PARTY"})
# The meanings of a clause of several words that speaks of those at the table, and so is no part of the story.
_SPEAKS_OF_THE_TABLE = re.compile("^(?=.* ).*(?:GM|PLAYERS|PARTY|NOT REVEAL|WHISPER|SELF|^ONLY)")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]{0,200}+)[)\]}]")
_BETWEEN_PARTS = re.compile(r"\s[-/]+\s|[–—|:：!]|--")
_AFTER_A_HEAD = re.compile(r"[:：]+|\s-+\s|[–—]")
_BRACKETED_WORD = re.compile(r" ?\(([^()]{1,20})\)")


@lru_cache(maxsize=4096)
def judge(text: str, place: Place) -> Mark | None:
    """Judges one phrase, with no dash, colon or bracket to part it. One of its clauses may be a mark by itself."""
    if mark := _judge_whole(text, place):
        return mark
    if ", " not in text or place in Place.BRACKETS or len(text) > LONGEST_READ:  # `judge_bracket` parts its own
        return None
    clauses = (clause for clause in text.split(", ") if _SPEAKS_OF_THE_TABLE.search(read_phrase(clause).meaning))
    marks = (_judge_whole(clause, place) for clause in clauses)
    return next((replace(mark, sure=False, readers=()) for mark in marks if mark), None)


def _judge_whole(text: str, place: Place) -> Mark | None:
    if (len(text) > LONGEST_SCRAP and place in _ONLY_ALONE) or place not in places_for(text):
        return None
    phrase = read_phrase(text)
    mark = strongest(_weigh(cue, phrase, place, text) for cue in cues_in(phrase.meaning.split()) if place in cue.places)
    if mark != SURE and place not in _NAME_NO_READERS:
        mark = addressed(text, place) or mark
    return mark and Mark(mark.sure and not phrase.misspelt, mark.readers, text.strip())


def judge_label(text: str, place: Place = Place.LABEL) -> Mark | None:
    """Judges what stands before a colon, with its brackets."""
    if (named := named_in_brackets(text)) is not None:
        inner = judge_bracket(named)
        if inner and not inner.readers:
            return SURE
        readers = split_readers(named)
        is_manner = read_phrase(text).meaning.startswith(("WHISPER", "SECRETLY"))  # "Whisper (cantrip)"
        if not is_manner or all(reader[0].isupper() for reader in readers):
            return Mark(not is_manner, readers, text.strip())
    brackets = _BRACKETED.findall(text)
    if (
        brackets and (whole := judge(text, Place.SCRAP)) and (whole.sure or not any(map(judge_bracket, brackets)))
    ):  # "Notes (GM)", "For Ada (secret)"
        return whole
    inner_place = Place.BRACKET if place == Place.LABEL else place
    return strongest([judge(_BRACKETED.sub(" ", text), place), *(judge_bracket(it, inner_place) for it in brackets)])


def judge_bracket(text: str, place: Place = Place.BRACKET) -> Mark | None:
    """Judges what stands in brackets: "secret", "Heart, secret", "DM: he lies", "secret: Ada, Ben"."""
    head, *rest = _AFTER_A_HEAD.split(text, maxsplit=1)
    if rest and read_phrase(head).meaning == "GM":  # an aside; or Dataview's field, which is no speech
        return Mark("::" in text, words=head.strip())
    if rest and read_phrase(head).meaning == "HOST" and _is_an_aside(head, rest[0]):
        return Mark(sure=False, words=head.strip())
    if rest and is_confiding(head) and "::" not in text and judge(head, place):
        return Mark(sure=True, readers=split_readers(rest[0]))
    if (mark := judge(head, Place.LABEL if rest else place)) and mark.readers:
        return SURE if rest and judge(rest[0], Place.SCRAP) else mark
    parts = re.split("[,;]", head)
    return strongest([mark, *(judge(part, Place.SCRAP) for part in (*parts, *rest) if part != head)])


def judge_title(text: str, place: Place = Place.TITLE) -> Mark | None:
    """Judges a heading, or the title of a callout, a fold or a file. Each part between dashes and colons counts."""
    if (whole := judge_label(text, place)) and whole.sure and not _BETWEEN_PARTS.search(text):
        return whole
    first, *others = _parts(text)
    marks = [judge(first, place), *(judge_bracket(inside, place) for inside in _BRACKETED.findall(text))]
    is_numbered = re.search(r"\d", first) is not None
    marks += [_judge_subtitle(part, place) if is_numbered else judge(part, place) for part in others]
    is_one_thought = whole == DOUBTFUL and not is_numbered and read_phrase(text).meaning.isupper()  # "Next week: ideas"
    return strongest([*marks, whole if is_one_thought or not others else None])


def judge_tag(tag: str) -> Mark | None:
    """Judges a tag without its #, a class of HTML, or the type of a callout. Each step of `npc/secret` counts."""
    return strongest(judge(step, Place.TAG) for step in tag.split("/"))


def judge_name(name: str, *, is_folder: bool) -> Mark | None:
    """Judges the name of a folder, or of a file without its ending."""
    text = re.sub(r"(?<=\w\w)\.(?=[^\W\d])", " - ", name).replace("_", " ")
    meaning = read_phrase(text).meaning
    is_initials = not is_folder and re.fullmatch(r"\W*(?![gd]m)\w\w\W*", text, re.IGNORECASE)  # MJ.md may be somebody
    if (meaning == "GM" and not is_initials) or (meaning == "HIDDEN" and is_folder):
        return SURE
    has_suffix = re.fullmatch(r"[^\W_]+[-_]([^\W_]+)", name)  # as in "kochab_private"
    mark = judge_title(text, Place.NAME) or (DOUBTFUL if has_suffix and judge(has_suffix[1], Place.SCRAP) else None)
    return mark and replace(mark, readers=())


def is_listed_heading(text: str, headings: Sequence[str]) -> bool:
    """Whether it is one of the setting `secret_headings`, whatever stands round it."""
    listed = {_as_listed(heading) for heading in headings}
    parts = [_as_listed(part) for part in (text, *_parts(text), *_BRACKETED.findall(text)) if part.strip()]
    return any(part in listed or part.partition(" and ")[0] in listed for part in parts)


def fit_to_quote(words: str) -> str:
    """Gives a mark for a message. Any words of its own may be the secret, so of a long one only the known are kept."""
    typed = words.split()
    is_known = [not read_phrase(word).meaning.islower() for word in typed]
    if len(typed) <= MOST_OTHER_WORDS and is_known[:1] == [True]:
        return " ".join(typed)
    kept = " ".join(word if known else "…" for word, known in zip(typed, is_known, strict=True))
    return re.sub("…(?: …)+", "…", kept)


def says_public(text: str) -> bool:
    return any(read_phrase(inside).meaning == "PUBLIC" for inside in _BRACKETED.findall(text))


def without_public(text: str) -> str:
    return _BRACKETED_WORD.sub(lambda found: "" if says_public(found[0]) else found[0], text)


def _weigh(cue: Cue, phrase: Phrase, place: Place, text: str) -> Mark | None:
    """Says what a cue amounts to, given the words round it."""
    meanings = phrase.meaning.split()
    if any(meaning in meanings for meaning in cue.unless.split()):
        return None
    if cue.opening:
        return cue.among if phrase.meaning.startswith(cue.opening) else None
    own = _CHANGE_NOTHING.union(*cue.groups, () if cue.is_story_too else ("PAPER", "EYES"))
    others = [meaning for meaning in meanings if meaning not in own]
    if cue.needs_a_name:
        is_a_name = len(others) == 1 and any(it[0].isupper() and plain_words(it) == others for it in text.split())
        return cue.among if is_a_name and not phrase.article else None
    if not others:
        if cue.is_story_too and phrase.article and cue.alone:  # "The plan" is story, and "His secret:" may not be
            is_telling = place == Place.LABEL or (place == Place.TITLE and len(cue.groups) > 1)
            return DOUBTFUL if phrase.meaning == "SECRET" or (is_telling and "NOTES" not in meanings) else None
        return cue.alone
    if cue.among is None or place in _ONLY_ALONE:
        return None
    is_sentence = len(others) > MOST_OTHER_WORDS or not _MAKE_A_SENTENCE.isdisjoint(others)
    if cue.is_story_too:
        return None if is_sentence or _names_a_thing(cue, phrase, place, text) else cue.among
    before, after = meanings[: meanings.index(others[0])], meanings[::-1][: meanings[::-1].index(others[-1])]
    if cue.is_met(before) and (others[0] not in ("CLAUSE", "WE", "IF", "SPEECH") or place in Place.BRACKETS):
        return DOUBTFUL if phrase.article else cue.among
    if is_sentence:  # no story tells of the players
        return DOUBTFUL if "PLAYERS" in cue.groups[0] and place == Place.TITLE else None
    if len(cue.groups) == 1 and phrase.meaning.endswith(" GM") and (phrase.joined or place == Place.TITLE):
        return None  # "Questions for the DM"
    return cue.among if cue.is_met(after) else DOUBTFUL


def _names_a_thing(cue: Cue, phrase: Phrase, place: Place, text: str) -> bool:
    """Whether the words name something in the story: "The secret door", "Wand of Secrets", "Ancient Secrets"."""
    meanings = phrase.meaning.split()
    if phrase.article or "THING" in meanings or "HOST" in meanings:
        return True
    if phrase.joined:  # unlike "Hidden motive of the duke", or the label "Secreto de Harl"
        return not (cue.is_met(meanings[: len(cue.groups)]) and (len(cue.groups) > 1 or place == Place.LABEL))
    if "AND" in meanings:  # "Rumours and secrets" may be a list, and "Hidden Truths and Broken Bonds" is a title
        return sum(map(str.islower, meanings)) > 1
    is_plural = "secrets" in plain_words(text) and not re.search(r"['’]s\b|-|_", text)
    return is_plural and any(meaning.islower() for meaning in meanings)


def _is_an_aside(title: str, words: str) -> bool:
    """Tells "[Keeper: he is lying]" from "(Author: Volo)", "(ref: page 12)" and the joke "(Narrator: it was not)"."""
    is_a_source = plain_words(title) == ["ref"] and re.search(r"[\d\[/]", words)
    return not (words.istitle() or is_a_source) and plain_words(title) != ["narrator"]


def _judge_subtitle(text: str, place: Place) -> Mark | None:
    """In "Session 7: Secrets for Sale" the words are the evening's title, unless they can be nothing but a mark."""
    mark, meanings = judge(text, place), read_phrase(text).meaning.split()
    if mark is None or not {"GM", "HOST", "PLAYERS"}.isdisjoint(meanings):
        return mark
    if mark.readers or read_phrase(text).article or any(map(str.islower, meanings)):
        return mark if "ONLY" in meanings else None
    return replace(mark, sure=mark.sure and len(meanings) > 1)


def _parts(title: str) -> list[str]:
    """What stands between dashes and colons, and outside brackets. There is always at least one."""
    return [part for part in _BETWEEN_PARTS.split(_BRACKETED.sub(" ", title)) if part.strip()] or [""]


def _as_listed(text: str) -> str:
    return " ".join(plain_words(text.replace("&", " and "))) or text.strip().casefold()
