"""Lines of text to HTML: prose as prose, speech as in a play, fields as a list and events set apart."""

from collections.abc import Container, Sequence
from html import escape

from chronicle.log.spelling import label_key
from chronicle.log.text import Text
from chronicle.myth.maps.model import PIN_FIELDS
from chronicle.myth.reading.logs import Line
from chronicle.pages.render.lines import LineWriter
from chronicle.pages.render.spans import direction, spans_html
from chronicle.pages.render.summaries import says_no_more

_IN_THE_HEAD = ("aliases", "player", "image", "autolink")
_LISTED = ("field", "fact", "header")
_MOSTLY_RITUAL = 0.6  # the share of a paragraph in ritual phrases, above which all of it is set apart


def is_structured(line: Line) -> bool:
    return line.role in (*_LISTED, "item")


def is_told(body: LineWriter, line: Line) -> bool:
    """Whether a line is still there for the reader who hides the mechanics."""
    if line.role not in ("prose", "speech"):
        return _is_story_event(line) or (line.key == "next time" and _is_shown(body, line))
    return line.source.shape not in ("heading", "rule") and bool(line.text.spans)


def lines_html(body: LineWriter, lines: Sequence[Line], loose: Container[int]) -> str:
    """Writes lines. `loose` are the starts of paragraphs whose list was taken apart, which draw their own bullet."""
    parts = []
    for run in _runs(body, lines):
        first = run[0]
        if first.role == "prose":
            parts.append(_prose(body, run, loose))
        elif _dates_a_scene(first):
            parts.append(f'<p class="when">{_value(body, first)}</p>\n')
        elif first.role in _LISTED:
            if body.view.show_mechanics():
                parts.append(f'<dl class="fields mechanics">{"".join(_field(body, line) for line in run)}</dl>')
        elif first.role == "event":
            parts.append(_event(body, first))
        elif first.speaker and first.starts:
            parts.append(_speech(body, run))
        else:
            parts.append(_prose(body, run, loose))
    return "".join(parts)


def _is_shown(body: LineWriter, line: Line) -> bool:
    if line.role in ("prose", "speech"):
        return bool(line.text.spans)
    if line.role == "item":
        return False  # it is written with its label's line
    if line.role == "field" and line.key in PIN_FIELDS:
        return False  # the map shows it
    if line.role == "field" and (line.key == "anchors" or (line.key == "drawing" and _is_only_a_picture(body, line))):
        return False  # the figure shows it
    if body.mode in ("own", "story"):
        return _is_story_event(line) or _dates_a_scene(line)
    if line.role == "header":
        return body.is_home and not body.log.is_session and not _is_in_the_head(body, line)
    on_own_page = body.is_home and line.card is not None and body.log.cards[line.card].entry == body.log.entry
    return not (on_own_page and body.log.entry and _is_in_the_head(body, line))


def _is_only_a_picture(body: LineWriter, line: Line) -> bool:
    return all(span.kind == "embed" or not span.text.strip(" .") for span in body.log.value(line).spans)


def _is_in_the_head(body: LineWriter, line: Line) -> bool:
    """Whether the page's head or infobox says all that this line says."""
    log, header = body.log, body.log.header
    shown = [header.title, *header.tags]
    if log.entry:
        entry = body.view.campaign.entries[log.entry]
        if line.role == "fact":
            return not log.cards[line.card or 0].level and bool(log.value(line))
        if line.role != "header" and line.key not in _IN_THE_HEAD:
            return False
        shown += [*entry.aliases, *entry.kinds, entry.player or ""]
        if line.key == "autolink":
            shown.append("no yes false true")
        shown += [fact.value.plain for fact in entry.facts.values() if fact.line is line]
    return says_no_more(log.value(line).plain, shown)


def _runs(body: LineWriter, lines: Sequence[Line]) -> list[list[Line]]:
    """Groups the lines that are shown into paragraphs, speeches and lists of fields."""
    runs: list[list[Line]] = []
    for line in lines:
        if not _is_shown(body, line):
            continue
        if runs and _continues(runs[-1][-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs


def _is_story_event(line: Line) -> bool:
    return line.term is not None and line.term.is_story


def _dates_a_scene(line: Line) -> bool:
    return line.role == "field" and line.key == "when"


def _continues(above: Line, line: Line) -> bool:
    if line.role in _LISTED:
        return above.role in _LISTED and not _dates_a_scene(above) and not _dates_a_scene(line)
    return not line.source.opens and not line.starts and line.role != "event" and line.role == above.role


def _value(body: LineWriter, line: Line) -> str:
    items = "".join(f"<li>{body.line(body.log.lines[part])}</li>" for part in line.parts)
    return body.line(line, body.outline.text(line)[line.starts :]) + (f"<ul>{items}</ul>" if items else "")


def _label(line: Line) -> str:
    tags = f" <small>({escape(', '.join(line.tags))})</small>" if line.tags else ""
    return escape(line.label) + tags


def _field(body: LineWriter, line: Line) -> str:
    value = _value(body, line)
    if line.value and not value.strip():  # a plugin's code that is left out
        return ""
    return f"<div><dt>{_label(line)}</dt> <dd{direction(line.value)}>{value}</dd></div>\n"


def _event(body: LineWriter, line: Line) -> str:
    if is_told(body, line):
        classes = f"event {line.key.replace(' ', '-')}"
    elif body.view.show_mechanics():
        classes = "event mechanics"
    else:
        return ""
    label = f'<span class="kicker">{_label(line)}</span>'
    return f'<div class="{classes}"{direction(line.value)}>{label} {_value(body, line)}</div>\n'


def _speech(body: LineWriter, run: list[Line]) -> str:
    first = run[0]
    classes = "speech"
    if all(_is_aside(body, line.value) for line in run):
        if not body.view.show_mechanics():
            return ""
        classes += " mechanics"
    speaker = first.text[: len(first.label) + first.text.plain.index(first.label)].strip(" •·‣◦–—")
    who = spans_html(body.view, speaker.spans)
    words = "<br>\n".join([body.line(first, body.outline.text(first)[first.starts :]), *map(body.line, run[1:])])
    said = f"<div{direction(first.value)}>{words}</div>"
    return f'<div class="{classes}"><span class="speaker">{who}{_speakers_tags(body, first)}</span> {said}</div>\n'


def _speakers_tags(body: LineWriter, line: Line) -> str:
    """Writes the tags after a speaker's name. A role or a Theme is mechanics, and `as the Moth Queen` is not."""
    told: list[str] = []
    mechanics: list[str] = []
    for tag in line.tag_texts:
        is_mechanics = label_key(tag.plain) in body.log.lexicon.roles or _is_aside(body, tag)
        (mechanics if is_mechanics else told).append(spans_html(body.view, tag.spans))
    html = ", ".join(told)
    if mechanics and body.view.show_mechanics():
        if not told:
            return f' <small class="mechanics">{", ".join(mechanics)}</small>'
        html += f'<span class="mechanics">, {", ".join(mechanics)}</span>'
    return f" <small>{html}</small>" if html else ""


def _is_aside(body: LineWriter, text: Text) -> bool:
    """Whether a game has marked all of this slice of a line as mechanics."""
    asides = body.outline.asides.get(text.line, ())
    return any(
        words.start <= text.start and text.start + len(text.plain) <= words.start + len(words.plain) for words in asides
    )


def _prose(body: LineWriter, run: list[Line], loose: Container[int]) -> str:
    first = run[0]
    html = body.line(first) if len(run) == 1 else "<br>\n".join(map(body.line, run))
    way = direction(first.text)
    if not html.replace("<br>", "").strip():  # a plugin's code that is left out
        return ""
    if "<div" in html:  # which cannot stand inside a paragraph
        return f'<div class="paragraph"{way}>{html}</div>\n'
    phrases = body.outline.phrases
    ritual = sum(len(words.plain) for line in run for words in phrases.get(line.position, ())) if phrases else 0
    if ritual and ritual > _MOSTLY_RITUAL * sum(len(line.text.plain) for line in run):
        return f'<p class="ritual"{way}>{html}</p>\n'
    if first.source.bullet and first.position in loose:
        return f'<p class="bullet"{way}>{html}</p>\n'
    return f"<p{way}>{html}</p>\n"
