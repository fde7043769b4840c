"""The marks that one line can carry: a label, brackets, a tag, a scrap of a few words, or a callout's head."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from chronicle.log.secrets.marks.cues import SURE, Mark, Place, strongest
from chronicle.log.secrets.marks.lexicon import SIGNS, has_marking_word, places_for, read_phrase
from chronicle.log.secrets.marks.phrases import (
    LONGEST_SCRAP,
    judge,
    judge_bracket,
    judge_label,
    judge_tag,
    judge_title,
    says_public,
    without_public,
)
from chronicle.log.secrets.marks.readers import is_confiding, readers_in_title

LONGEST_LONE_MARK = 120  # characters
FEWEST_WORDS_IN_A_SENTENCE = 3

CALLOUT = re.compile(r"\[ ?!\s*([^\]|]{1,60}+)([^\]]{0,80}+)\][+-]?|!\[(secrets?|[gd]m)\](?![(\[])", re.IGNORECASE)

_CODE = re.compile(r"`[^`]{1,2000}+`")
_HTML_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z1-6]{0,10}(?:\s[^<>=]{0,100}+=[^<>]{0,500}+)?\s?/?>")
_BREAKING_TAG = re.compile(r"</?(?:br|p|li|td|th|div|summary)\b[^<>]{0,500}+>", re.IGNORECASE)
_DRESS = re.compile(
    r"^\[[ xX]\]|^\[\^[^\]]{1,60}\]:|[*~\ue000]|==|(?<!\w)_+|_+(?!\w)|\s\^[\w-]{1,60}$|\{:? ?[#.][^{}]{1,100}\}"
    r"|\{\{[<%] ?(?:/|spoiler\b)[^{}]{0,500}\}\}"  # Hugo's covered spoiler, and any closing shortcode
)
_ADDRESS = re.compile(r"(?<=\])\([^()\s]*+\)|://\S++")
_BRACKET = re.compile(
    r"[(（]([^()（）]{1,300}+)|(?<!\[)\[([^\[\]]{1,300}+)(?!\][\]\0])|\{([^{}]{1,300}+)|【([^【】]{1,300}+)"
    r"|!\[([^\[\]]{1,300}+)|!\[\[[^\[\]|]{1,300}+\|([^\[\]|]{1,300}+)"  # a picture's caption
    r"|(?:<|^//? ?)(\w{2,12} ?[:：][^<>]{1,300}+)|<(\w[\w ]{1,30}+)>$|\s//(\w[\w ]{1,30}+)$"  # as programmers do
)
_TAG = re.compile(r"(?<![^\s(,])#([^\W\d][\w/-]{0,80}|\[\[[^\[\]]{1,80}\]\])")
_LINK = re.compile(r"\[\[([^\[\]|]{1,80})\]\]")
_FIRST_LABEL = re.compile(r"((?:[^:：()]|\([^()]{0,300}+\)){1,120}+)[:：]+")
_DASHED_LABEL = re.compile(r"\W{0,8}(\w(?:[^–—→=()]|\([^()]{0,100}+\)){1,60}?)(?:\s?-+>?\s|\s?[–—→]|\s=>?\s)")
_LATER_LABEL = re.compile(r"(?:[.!?;,:|–—(\[\"“]|\s-\s)((?:[^.!?;,:|–—()\[\"“]|\([^()]{0,100}+\)){1,60}+)(?=[:：])")
_BOLD = re.compile(r"(\*\*|__|==|<b>|<strong>)\W{0,8}?(\w[^*_=<]{1,80}+)(?:\1|</b>|</strong>)(\s*+\S?)")
_CAPITALISED_LABEL = re.compile(r"(?<![\w'’])([\w'’]++)\W{1,3}?((?:[GD]M(?:['’]s)? )?\w++(?<=[a-zA-Z]) ?)[:：]")
_SHOUT = r"[A-ZÀ-Þ]{2,}+(?: [A-ZÀ-Þ]{2,}+){0,5}+"
_SHOUTED = re.compile(rf"^\W{{0,4}}({_SHOUT})(?!\w)|(?<![\w\[])({_SHOUT})[\s.!]*+$")
_BETWEEN_SCRAPS = re.compile(r"[.!?;…]++\s|\s[⚠⛔🚫❗]\ufe0f?\s|\s(?:<?-+>?|//|\|)\s|[–—→←]")
_BETWEEN_CLAUSES = re.compile(r",|\b(?:that|but)\b")
_SIGN = re.compile(rf"\W{{0,4}}?([{SIGNS}])")
_GIVES_AWAY = re.compile("SPOILER|^GUARDED$|^TRUE")  # the meanings of a label such as "True name"
_CHAT_WHISPER = re.compile(r"/(?:w|whisper|gmroll|gmr|blindroll)(?= )")  # as in Roll20 and Foundry
_ALL_SET_APART = re.compile(r"\*[^*]+\*|_[^_]+_|\([^()]+\)")
_COVERED = re.compile(r"\|\||<details|(?:<|\[!)spoiler", re.IGNORECASE)


def unescaped(text: str) -> str:
    """A line as it was before some program's export put backslashes and entities in it."""
    if "&" in text:
        text = html.unescape(text).replace("\n", " ")
    return re.sub(r"\\([^\w\s`]|_)", r"\1", text) if "\\" in text else text


@lru_cache(maxsize=64)
def undressed(text: str) -> str:
    """Without emphasis, HTML tags, addresses and code."""
    text = _ADDRESS.sub("\0", _CODE.sub("code", text.strip()))
    text = _HTML_TAG.sub("", _BREAKING_TAG.sub(" | ", text))
    return _DRESS.sub("", text).strip(" |\t")


def opening_mark(text: str) -> Mark | None:
    """Judges the label that starts a line: "Secret:", "Ada (secret):", "GM note -" or "**Secret.**"."""
    plain = undressed(text)
    if command := _CHAT_WHISPER.match(plain):
        return Mark(sure=False, words=command[0])
    if (label := _FIRST_LABEL.match(plain)) and (mark := judge_label(label[1])):
        return unless_covered(mark, plain[label.end() :])
    if label and label[0].endswith("::") and read_phrase(label[1]).meaning == "GM":
        return Mark(sure=True, words=label[1])
    dashed = _DASHED_LABEL.match(plain)
    if dashed and (mark := judge_label(dashed[1])) and (mark.sure or not read_phrase(dashed[1]).article):
        return unless_covered(mark, plain[dashed.end() :])
    bold = _BOLD.match(text)
    return _bold_label(bold) if bold else None


def unless_covered(mark: Mark | None, below: str) -> Mark | None:
    """Drops a doubt about a spoiler or a true name, if the writer has covered it for readers to open."""
    is_spoiler = mark and not mark.sure and _GIVES_AWAY.search(read_phrase(mark.words).meaning)
    return None if is_spoiler and _COVERED.search(below) else mark


def inner_mark(text: str) -> Mark | None:
    """The marks anywhere in a line, other than the label that starts it."""
    return strongest(_inner_marks(text))


@lru_cache(maxsize=1024)
def line_mark(text: str) -> Mark | None:
    if not has_marking_word(text):
        return None
    opening = opening_mark(text)
    if opening and opening.readers:  # its own brackets are no second mark
        return strongest([opening, inner_mark(re.sub(r"^[^:：]*[:：]", "", text))])
    return strongest([opening, inner_mark(text)])


def is_made_public(text: str, mark: Mark) -> bool:
    """Whether `(public)` lifts a line's mark. A plain mark is lifted only in its own heading or label, and alone."""
    if not mark.sure:  # in "A baker (public). [DM: …]" the word speaks of something else
        return says_public(undressed(text)[max(undressed(text).find(mark.words), 0) :])
    if not says_public(text):
        return False
    head, _, rest = undressed(text).partition(":")
    others = [*_bracket_marks(head), *map(judge_tag, _TAG.findall(head)), line_mark(rest)]
    is_a_head = head.startswith("#") or CALLOUT.match(head) or judge_label(without_public(head))
    return says_public(head) and bool(is_a_head) and not any(other and other.sure for other in others)


def lone_mark(text: str) -> Mark | None:
    """Judges a line that is a mark and no more, and so must mean what follows it: "GM notes:", "**Secrets**"."""
    if len(text) > 5 * LONGEST_LONE_MARK:
        return None
    plain = undressed(text)
    if len(plain) > LONGEST_LONE_MARK or "\0" in plain or not has_marking_word(text):
        return None
    if label := _FIRST_LABEL.match(plain):
        return _lone_label(label[1], plain[label.end() :])
    if "[[" in plain or plain.endswith(('"', "”", ",")):
        return None
    if inside := re.fullmatch(r"\W*[(\[{]([^()\[\]{}]*)[)\]}]\W*", plain):
        plain = inside[1]
        if read_phrase(plain).meaning == "GM":
            return Mark(sure=False, words=plain)
    name = re.sub(r"\([^()]*\)|\s[-–—]\s\D{0,10}\d+$", "", plain)
    if len(name) <= LONGEST_SCRAP and read_phrase(name).meaning == "GM":
        return None  # it says who speaks
    if is_bold(text) or (plain.isupper() and not plain.endswith((".", "!"))):
        return judge_title(plain) if judge_title(name) else None
    if plain.endswith((".", "!", "?", "…")) and plain[:-1].isalpha() and not plain.isupper():
        return None  # "Secrets." is a sentence of the story
    marks = _marks_of_all(_BETWEEN_SCRAPS.split(name))
    if not marks and "," in name:  # "DM only, do not share"
        marks = _marks_of_all(_BETWEEN_SCRAPS.split(name.replace(",", ".")))
    if not marks and _ALL_SET_APART.fullmatch(text.strip()):
        return _notice(name)
    return judge_label(plain) if len(marks) == 1 and name != plain else strongest(marks)


def _notice(words: str) -> Mark | None:
    """Judges a line in italics or brackets, of which one part may be a mark and the rest a plea."""
    scraps = _BETWEEN_SCRAPS.split(words.replace(",", "."))
    mark = strongest(judge(scrap, Place.SCRAP) for scrap in scraps if len(scrap.split()) > 1)
    return mark and Mark(sure=False, words=mark.words)


def linked_title_mark(text: str) -> Mark | None:
    """Judges an item that is one link and heads other items, which is how Logseq gives them a title."""
    link = _LINK.fullmatch(undressed(text))
    return judge_title(link[1]) if link else None


def _marks_of_all(scraps: list[str]) -> list[Mark | None]:
    """Gives the mark of each scrap, or nothing if one of them is story. "Keep out" may stand among marks."""
    marks: list[Mark | None] = []
    for scrap in scraps:
        if mark := judge(scrap, Place.SCRAP):
            marks.append(mark)
        elif re.search(r"\w", scrap) and (len(scrap) > LONGEST_SCRAP or read_phrase(scrap).meaning != "KEEPOUT"):
            return []
    return marks


def _lone_label(label: str, rest: str) -> Mark | None:
    """Judges a label with nothing after it, or one that is part of a notice: "Warning: GM only"."""
    meaning = read_phrase(label).meaning
    if meaning == "PLAYERS":  # "Players: do not read"
        return judge(f"{label}:{rest}", Place.SCRAP)
    if meaning in ("", "NOTES") and re.search("GM|PLAYERS|SPOILER", read_phrase(rest).meaning):
        return judge(rest, Place.SCRAP)
    return None if re.search(r"[\w\[]", rest) and not judge(rest, Place.SCRAP) else judge_label(label)


def is_bold(text: str) -> bool:
    """Whether a whole line is in bold, as a title is."""
    return (
        re.fullmatch(r"[^\w*<]{0,8}(\*\*|__|<b>|<strong>)[^*]{1,120}(?:\1|</b>|</strong>)[\W_]{0,8}", text) is not None
    )


def heading_mark(text: str) -> Mark | None:
    plain = undressed(text).strip("# ")
    if not has_marking_word(plain):
        return None
    mark = judge_title(plain)
    tags = list(map(judge_tag, _TAG.findall(plain)))
    if mark and mark.readers:
        return strongest([mark, *tags])
    inner = line_mark(plain)
    return strongest([mark, *tags, inner if inner and inner.sure else _sign_mark(plain)])


def callout_mark(text: str) -> Mark | None:
    """The head of a callout, by its type or by its title."""
    head = CALLOUT.match(text)
    return titled_mark(f"{head[1]}{head[2]}" if head[1] else head[3], text[head.end() :]) if head else None


def titled_mark(kind: str, title: str) -> Mark | None:
    """Any box that has a type and a title. A spoiler's box is covered, and not held back."""
    title = undressed(title)
    if is_confiding(kind) and (readers := readers_in_title(title)):
        return strongest([Mark(sure=True, readers=readers), *_bracket_marks(title), line_mark(title.partition(":")[2])])
    marks = [heading_mark(title)]
    for word in kind.split("|"):
        phrase = read_phrase(word)
        if re.match(r"(?:SECRET|GM)\b|HIDDEN$", phrase.meaning):
            marks.append(Mark(not phrase.misspelt, words=word))
        elif phrase.meaning == "SPOILER":
            marks[0] = unless_covered(marks[0], "||")
        else:
            marks.append(judge_tag(word))
    return strongest(marks)


def tags_of(text: str) -> list[str]:
    """The tags of a line that has nothing else."""
    tags = _TAG.findall(text)
    return tags if tags and not re.search(r"\w", _TAG.sub("", text)) else []


def _inner_marks(text: str) -> Iterator[Mark | None]:
    plain = undressed(text)
    yield from _bracket_marks(plain)
    yield from map(judge_tag, _TAG.findall(plain))
    if ":" in plain or "：" in plain:
        yield from _later_labels(plain)
    yield from _scraps(plain)
    yield _sign_mark(plain)
    for bold in _BOLD.finditer(_CODE.sub("code", text), 1):
        if bold[2].rstrip().endswith((":", "：")) or bold[3].strip() in (":", "：", "-", "–", "—"):
            yield judge_label(bold[2].rstrip(":： "))


def _sign_mark(plain: str) -> Mark | None:
    """A padlock at either end may hide its line, or only say that a door is locked."""
    sign = _SIGN.match(plain) or _SIGN.match(without_public(plain[-40:])[::-1])
    return Mark(sure=False, words=sign[1]) if sign else None


def _bracket_marks(plain: str) -> Iterator[Mark | None]:
    for bracket in _BRACKET.finditer(plain):
        inside = bracket[bracket.lastindex or 0]
        if (inside.count('"') == 2 or inside.startswith("[[")) and ":" not in inside:  # a quotation or a link
            continue
        before = re.split(r"[,:;.]", plain[max(bracket.start() - 100, 0) : bracket.start()].rstrip(". "))[-1].split()
        after = without_public(plain[bracket.end() + 1 : bracket.end() + 30]).strip()
        ends_sentence = not after.strip(".") and len(before) >= FEWEST_WORDS_IN_A_SENTENCE
        mark = judge_bracket(inside, Place.LAST_BRACKET if ends_sentence else Place.BRACKET)
        if mark is None and _is_the_game_masters(bracket[0], after):
            mark = Mark(sure=False, words=inside.split()[0].rstrip(","))
        if mark and after[:1].islower() and before and _describes(inside, before[-1]):
            mark = replace(mark, sure=False)
        yield mark if mark is None or bracket[1] else replace(mark, readers=())  # only round brackets name readers
        if not bracket[1]:  # as in a caption: ![The lair (secret)](lair.png)
            yield from map(judge_bracket, re.findall(r"\(([^()]*)\)", inside))


def _is_the_game_masters(bracketed: str, after: str) -> bool:
    """Whether it is an aside without its colon: "[DM he is lying]", "(DM, he is lying)". "(DM rolled a 1)" is none."""
    first, *others = bracketed.split()
    is_set_off = first.startswith("[") or first.endswith(",")
    is_a_sentence = len(others) >= FEWEST_WORDS_IN_A_SENTENCE and not after.startswith("\0")
    return is_set_off and is_a_sentence and read_phrase(first).meaning == "GM" and "'s" not in first


def _describes(inside: str, word_before: str) -> bool:
    """Whether brackets in mid-sentence may only describe something, as in "a (private) room"."""
    meaning = read_phrase(inside).meaning
    return meaning == "PRIVATE" or (meaning == "SECRET" and read_phrase(word_before).article)


def _later_labels(plain: str) -> Iterator[Mark | None]:
    """Judges the labels after a stop or a comma, and those with a capital anywhere: "He paid 20 Secret: …"."""
    for label in _LATER_LABEL.finditer(plain):
        if plain[label.start()] not in "([":
            starts_sentence = plain[label.start()] in ".!?|" or label[1].lstrip()[:1].isupper()
            mark = judge_label(label[1], Place.LABEL if starts_sentence else Place.SCRAP)
            yield unless_covered(mark, plain[label.end() :])
    for before, label in _CAPITALISED_LABEL.findall(plain):
        mark = judge(label, Place.SCRAP) if label[0].isupper() else None
        ends_a_name = read_phrase(before).article or before.lower().endswith(("'s", "’s")) or before == "of"
        if mark and (label.isupper() or not ends_a_name):
            is_in_a_title = before.istitle() and label.istitle() and plain.lstrip("-* ").startswith(before)
            yield None if is_in_a_title else unless_covered(mark, plain)


def _scraps(plain: str) -> Iterator[Mark | None]:
    """Judges the few words between stops, dashes or commas, and those in capitals at either end of the line."""
    scraps = [scrap for scrap in _BETWEEN_SCRAPS.split(plain) if re.search(r"\w", scrap)]
    if len(scraps) > 1 and not re.search(r'[\["“”«»:()\0]', scraps[-1]) and (mark := judge(scraps[-1], Place.SCRAP)):
        is_one_word = " " not in read_phrase(scraps[-1]).meaning and not scraps[-1].isupper()  # "Room 3 - Private"
        yield replace(mark, sure=False) if is_one_word else mark
    if len(scraps) > 1 and len(scraps[0].split()) > 1 and not re.search(r'[\["“”«»:()\0]', scraps[0]):
        yield Mark(sure=False, words=scraps[0]) if judge(scraps[0], Place.SCRAP) == SURE else None
    sentences = scraps if Place.SENTENCE in places_for(plain) else []
    for clause in (clause for sentence in sentences for clause in _BETWEEN_CLAUSES.split(sentence)):
        if not re.search(r'[\["“”«»:()\0]', clause) and (mark := judge(clause, Place.SENTENCE)):
            yield replace(mark, sure=False)
    for shout in () if plain.isupper() else _SHOUTED.finditer(plain):
        if mark := judge(shout[1] or shout[2], Place.SCRAP):
            yield unless_covered(replace(mark, sure=False), plain)


def _bold_label(bold: re.Match[str]) -> Mark | None:
    """In "**Secret** doors line the hall" the word is only stressed."""
    words, after = bold[2].strip(), bold[3].strip()
    is_label = not words[-1].isalpha() or (after and not after.islower()) or "GM" in read_phrase(words).meaning
    return unless_covered(judge_label(words), bold.string) if is_label else None
