"""The notes that `FROM` names, as a set with one bit for each note."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from chronicle.log.endings import file_of, without_ending
from chronicle.log.spelling import key
from chronicle.queries.notes import Note, Notes
from chronicle.queries.syntax import Source


class Sources:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._bits = {path: 1 << index for index, path in enumerate(notes.by_path)}
        self._all = (1 << len(self._bits)) - 1

    def select(self, source: Source, origin: str) -> int:
        """For a query that stands in the file at `origin`."""
        parts = [self.select(part, origin) for part in source.parts]
        match source.sort:
            case "and":
                return parts[0] & parts[1]
            case "or":
                return parts[0] | parts[1]
            case "not":
                return self._all & ~parts[0]
            case "tag":
                return self._by_tag.get(key(source.word), 0)
            case "folder":
                return self._in_folder(key(source.word).strip("/"))
            case "linking to":
                return self._set(self._notes.linking_to.get(self._notes.link(source.word, origin).note, ()))
            case "linked from":
                note = self._notes.at(self._notes.link(source.word, origin))
                return self._set(map(self._notes.at, note.outlinks)) if note else 0

    def _set(self, notes: Iterable[Note | None]) -> int:
        found = 0
        for note in notes:
            if note is not None:
                found |= self._bits[note.log.path]
        return found

    def _in_folder(self, path: str) -> int:
        """The campaign may be one folder of the vault, so a path may start with the folders that it lies in."""
        above = self._notes.above
        starts = ("/".join(above[at:]) for at in range(len(above)))
        inner = (path[len(start) + 1 :] for start in map(key, starts) if f"{path}/".startswith(f"{start}/"))
        for candidate in (path, *inner):
            if not candidate or candidate in self._by_folder:
                return self._by_folder[candidate] if candidate else self._all
        return 0

    @cached_property
    def _by_folder(self) -> dict[str, int]:
        """Also each file by itself, with and without its ending. A folder wins over a file of its name."""
        folders: dict[str, int] = defaultdict(int)
        files: dict[str, int] = defaultdict(int)
        for path, bit in self._bits.items():
            file = without_ending(key(file_of(path)))
            files[file] |= bit
            files[f"{file}.md"] |= bit
            while folder := (file := file.rpartition("/")[0]):
                folders[folder] |= bit
        return files | folders

    @cached_property
    def _by_tag(self) -> dict[str, int]:
        found: dict[str, int] = defaultdict(int)
        for path, note in self._notes.by_path.items():
            for tag in note.tags:
                found[key(tag)] |= self._bits[path]
        return found
