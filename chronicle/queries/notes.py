"""A campaign's files as Dataview sees them: each with its fields, its `file`, its links and its tasks."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property

from chronicle.log.endings import without_ending
from chronicle.log.front_matter import Property
from chronicle.log.spelling import key, natural
from chronicle.log.text import Link, Ref, Text
from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.logs import Line, Log
from chronicle.queries.times import read_date
from chronicle.queries.values import Formatted, NoteLink, Value, read_inline, read_scalar

Resolve = Callable[[Link, str], Ref | None]

FILE_TIMES = ("ctime", "cday", "mtime", "mday")
ITSELF = " item"  # the field of a list's item that is the item, which no query can spell

_ONE_LINK = re.compile(r"(!?)\[\[([^\[\]]*)\]\]")


class Fields(Mapping[str, Value]):
    """Values by name, each worked out when it is first asked for. As a row it is equal only to itself."""

    def __init__(self, makers: Mapping[str, Callable[[], Value]]) -> None:
        self._makers = makers
        self._values: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        if name not in self._values:
            self._values[name] = self._makers[name]()
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class Note(Mapping[str, Value]):
    """One file as a row. A field answers to its name as typed, and in lower case with hyphens for spaces."""

    def __init__(self, notes: "Notes", log: Log) -> None:
        self.notes, self.log = notes, log

    def __getitem__(self, name: str) -> Value:
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    @cached_property
    def _fields(self) -> dict[str, Value]:
        stated: dict[str, list[Value]] = defaultdict(list)
        for found in self.log.document.properties:
            stated[found.name].append(self._nested(found.data) if _is_nested(found) else self._flat(found))
        for line in self.log.lines[: len(self.log.document.lines)]:
            for field in line.source.fields:
                stated[field.name].append(self._inline(line, field.value))
        fields = {name: values[0] if len(values) == 1 else values for name, values in stated.items()}
        return {_simple(name): value for name, value in fields.items()} | fields | {"file": self._file()}

    def _flat(self, found: Property) -> Value:
        values = [self._property(value, is_text=found.is_quoted) for value in found.values]
        return values if found.listed else values[0]

    def _nested(self, data: object) -> Value:
        if isinstance(data, dict):
            return {name: self._nested(item) for name, item in data.items()}
        if isinstance(data, list):
            return [self._nested(item) for item in data]
        return None if data in ("null", "~") else self._property(str(data))

    def _property(self, typed: str, *, is_text: bool = False) -> Value:
        if match := _ONE_LINK.fullmatch(typed):
            return self.notes.link(match[2], self.log.path, embed=bool(match[1]))
        return read_scalar(typed, is_text=is_text)

    def _inline(self, line: Line, value: Text) -> Value:
        """Reads an inline field's value from the linked line. Links with only commas between them are a list."""
        text = line.text[value.start : value.start + len(value.plain)].without_spoilers()
        links = list(_links(text))
        if links and not "".join(span.text for span in text.spans if not span.link).strip(", "):
            return links[0] if len(links) == 1 else links
        read = read_inline(text.plain.strip())
        return Formatted(text) if read == text.plain.strip() else read

    def fields_of(self, line: Line) -> dict[str, Value]:
        """Gives the fields of one line, by both of their names."""
        fields = {field.name: self._inline(line, field.value) for field in line.source.fields}
        return {_simple(name): value for name, value in fields.items()} | fields

    @cached_property
    def link(self) -> NoteLink:
        ref = Ref("entry", self.log.entry) if self.log.entry else Ref("page", self.log.path)
        return NoteLink(without_ending(self.log.path), ref)

    @cached_property
    def outlinks(self) -> list[NoteLink]:
        """The links that were typed, once each. A name that links by itself is none, as in Obsidian."""
        links = [link for line in self.log.in_order() for link in _links(line.text) if not link.is_on_the_web]
        return list({link.note: link for link in links}.values())

    @cached_property
    def own_tags(self) -> list[str]:
        inline = [tag for line in self.log.lines for tag in _tags(line.text)]
        return list(dict.fromkeys([*(f"#{tag.lstrip('#')}" for tag in self.log.header.tags), *inline]))

    @cached_property
    def tags(self) -> list[str]:
        """Its tags, and those above them: `#place/inn` is also `#place`."""
        parts = [tag.split("/") for tag in self.own_tags]
        return list(dict.fromkeys("/".join(each[: end + 1]) for each in parts for end in range(len(each))))

    def _file(self) -> Fields:
        log, notes = self.log, self.notes
        makers: dict[str, Callable[[], Value]] = {
            "name": lambda: log.document.stem,
            "folder": lambda: log.document.folder,
            "path": lambda: log.path,
            "ext": lambda: "md",
            "size": lambda: float(log.document.size),
            "link": lambda: self.link,
            "tags": lambda: self.tags,
            "etags": lambda: self.own_tags,
            "aliases": self._aliases,
            "outlinks": lambda: self.outlinks,
            "inlinks": lambda: [note.link for note in notes.linking_to.get(self.link.note, ())],
            "tasks": lambda: self.tasks,
            "lists": lambda: self.items_of_lists,
            "starred": lambda: False,
            "frontmatter": lambda: self,
            "day": self._day,
        }
        return Fields(makers | dict.fromkeys(FILE_TIMES, lambda: notes.day_of(log)))

    def _aliases(self) -> list[Value]:
        aliases = self.get("aliases") or self.get("alias") or []
        return aliases if isinstance(aliases, list) else [aliases]

    def _day(self) -> date | None:
        in_name = re.search(r"\d{4}-\d\d-\d\d", self.log.document.stem)
        stated = self.get("date")
        if in_name:
            return read_date(in_name[0])
        return stated if isinstance(stated, date) else self.log.header.day

    @cached_property
    def tasks(self) -> list["ItemRow"]:
        return [item for item in self.items_of_lists if item.line.source.task]

    @cached_property
    def items_of_lists(self) -> list["ItemRow"]:
        found: list[ItemRow] = []
        above: list[ItemRow] = []
        section = ""
        for line in self.log.lines[: len(self.log.document.lines)]:
            source = line.source
            if source.shape == "heading":
                section = line.text.plain
            if source.bullet or not source.level or source.shape == "heading":
                level = source.level if source.bullet else 0
                above = [item for item in above if item.line.source.level < level]
            if source.bullet and not line.implied and source.shape == "text" and line.text.without_spoilers():
                found.append(ItemRow(self, line, section, above[-1] if above else None))
                if above:
                    above[-1].children.append(found[-1])
                above.append(found[-1])
        return found


class ItemRow(Mapping[str, Value]):
    """An item of a list, as a row. It is a task if it has a box. It has its note's fields too."""

    def __init__(self, note: Note, line: Line, section: str, parent: "ItemRow | None") -> None:
        self.note, self.line, self._section, self._parent = note, line, section, parent
        self.children: list[ItemRow] = []

    def __getitem__(self, name: str) -> Value:
        return self._own[name] if name in self._own else self.note[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._own)

    def __len__(self) -> int:
        return len(self._own)

    @property
    def subtasks(self) -> list["ItemRow"]:
        """Gives the nearest tasks under it."""
        return [task for child in self.children for task in ([child] if child.line.source.task else child.subtasks)]

    def descendants(self) -> Iterator["ItemRow"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    @cached_property
    def _own(self) -> dict[str, Value]:
        text, box, log = self.line.text.without_spoilers(), self.line.source.task, self.note.log
        section = self.note.notes.link(f"{self.note.link.target}#{self._section}", log.path)
        fields, is_done = self.note.fields_of(self.line), box in ("x", "X")
        return fields | {
            "text": Formatted(text),
            "status": box or None,
            "checked": box not in ("", " "),
            "completed": is_done,
            "fullyCompleted": is_done and all(task["fullyCompleted"] for task in self.subtasks),
            "annotated": bool(fields),
            "parent": float(self._parent.line.at.line - 1) if self._parent is not None else None,
            "line": float(self.line.at.line - 1),
            "path": log.path,
            "section": section,
            "header": section,
            "link": section,
            "tags": list(_tags(text)),
            "outlinks": list(_links(text)),
            "children": self.children,
            "task": bool(box),
            ITSELF: self,
        }


class Notes:
    """All files that the audience may see, in the order of their paths."""

    def __init__(self, campaign: Campaign, resolve: Resolve, above: tuple[str, ...]) -> None:
        """`above` are the names of the campaign's folder and of those that it lies in, the outermost first."""
        self.campaign, self._resolve, self.above = campaign, resolve, above
        self.by_path = {path: Note(self, campaign.logs[path]) for path in sorted(campaign.logs, key=natural)}

    def link(self, typed: str, origin: str, *, embed: bool = False) -> NoteLink:
        """Makes a link from what stands between the brackets of a link in the file at `origin`."""
        address, _, words = typed.replace("\\|", "|").partition("|")
        target, _, fragment = address.partition("#")
        ref = self._resolve(Link(target.strip(), fragment, wiki=True), origin)
        return NoteLink(target.strip() or without_ending(origin), ref, words, embed, fragment)

    def at(self, link: NoteLink) -> Note | None:
        sort, target = link.note
        if sort == "entry":
            note = self.campaign.entries[target].note
            return self.by_path[note.path] if note else None
        return self.by_path.get(target) if sort == "page" else None

    @cached_property
    def linking_to(self) -> dict[tuple[str, str], list[Note]]:
        found: dict[tuple[str, str], list[Note]] = defaultdict(list)
        for note in self.by_path.values():
            for link in note.outlinks:
                found[link.note].append(note)
        return found

    def played_at(self, log: Log) -> int:
        """A session's place in the order of play, or that of the one in which a note first appears; else 0."""
        appears = self.campaign.entries[log.entry].appears if log.entry else ()
        return self.campaign.ordinals.get(appears[0] if appears else log.path, 0)

    def day_of(self, log: Log) -> date | None:
        """Dates a file by its evening of play or of first appearance, since a checkout has no file times."""
        return self._days[self.played_at(log)] or log.header.day

    @property
    def today(self) -> date | None:
        return self._days[-1]

    @cached_property
    def _days(self) -> list[date | None]:
        """Each session's date, in the order of play. A session with no date has that of the one before it."""
        days: list[date | None] = [None]
        for log in self.campaign.sessions:
            days.append(log.header.day or days[-1])
        return days


def _is_nested(found: Property) -> bool:
    """Whether a property is a mapping, or a list with more than plain values in it."""
    parts = found.data if isinstance(found.data, list) else []
    return isinstance(found.data, dict) or any(isinstance(part, list | dict) for part in parts)


def _simple(name: str) -> str:
    return re.sub(r"[^\w-]", "", key(name).replace(" ", "-"))


def _links(text: Text) -> Iterable[NoteLink]:
    last = None
    for span in text.spans:
        if span.link and span.link is not last:
            words = "" if span.kind == "embed" else span.text
            yield NoteLink(span.link.target, span.ref, words, span.kind == "embed")
        last = span.link


def _tags(text: Text) -> Iterable[str]:
    return (span.text for span in text.spans if span.kind == "tag")
