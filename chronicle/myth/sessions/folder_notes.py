"""Whether a folder's own file is a note on someone or something, or only the folder's index."""

from collections import Counter
from collections.abc import Iterable, Sequence

from chronicle.log.document import SourceLine
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import read_name


class FolderNotes:
    def __init__(self, files: Sequence[File], sessions: Iterable[str]) -> None:
        self.sizes = Counter(file.top.document.folder for file in files)
        self.above_sessions = {path[:end] for path in sessions for end, char in enumerate(path) if char == "/"}

    def is_entry(self, file: File) -> bool:
        """Whether a folder's own file is a note on someone or something.

        `Bo Reed/Bo Reed.md` is one if it tells of Bo Reed. `NPCs/NPCs.md` and a campaign's folder are none.
        """
        top = file.top
        name = read_name(file.folder.rpartition("/")[2])
        if not file.folder or file.folder in self.above_sessions or file.stem.lower() in ("readme", "_index"):
            return False
        if any(read_name(word).is_index for word in (*top.kinds, *top.tags)):
            return False
        if name.is_topic or name.is_index or name.is_about_sessions or not name.own_words:
            return False
        if file.stem.lower() == "index":
            return file.is_typed or (self.sizes[file.folder] == 1 and _has_prose(top.document.lines))
        if top.kinds:
            return True
        is_a_shelf = file.stem[:1].isdecimal() or name.words[-1] in tables.TOPIC  # as in `10 - Deities`, `Old Lore`
        has_facts = any(found.key not in ("title", "tags", "cssclasses") for found in top.document.properties)
        return not is_a_shelf and (has_facts or _has_prose(top.document.lines))


def _has_prose(lines: Iterable[SourceLine]) -> bool:
    """Whether any line has words outside its links."""
    spans = (span for line in lines if line.shape == "text" for span in line.text.spans)
    return any(span.kind == "text" and not span.link and any(map(str.isalpha, span.text)) for span in spans)
