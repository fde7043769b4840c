"""The reasons for taking one file as a session, and for doubting that it is one."""

from collections import Counter
from collections.abc import Sequence

from chronicle.log.problems import quoted
from chronicle.myth.reading.properties import FEWEST_FOR_A_CONSTANT
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import read_name
from chronicle.myth.sessions.series import (
    numbers_of,
)


class Reasons:
    """What one file says, seen beside the others."""

    def __init__(self, files: Sequence[File]) -> None:
        plain = [file for file in files if file.surroundings.holds not in ("topic", "unplayed", "sister")]
        plain = [file for file in plain if file.name.is_session or file.surroundings.holds == "sessions"]
        self.taken = numbers_of(
            file for file in plain if not (file.name.is_topic or _has_prefix(file) or _is_a_copy(file))
        )
        self.series = Counter(file.name.series for file in files if file.name.is_session)
        self.numbered_folders = {file.folder for file in plain if file.is_in_a_series or file.has_date}
        systems = sum(map(_names_only_its_game, files))
        self.all_name_the_game = systems >= FEWEST_FOR_A_CONSTANT and systems * 2 > len(files) - len(plain)

    def reason(self, file: File) -> str:
        """Why it would be a session, if there were no doubt."""
        if stated := stated_reason(file):
            return stated
        if file.name.is_session:
            return "its name says so"
        if file.surroundings.holds in ("sessions", "sister") or read_name(file.surroundings.name).is_about_sessions:
            return f"it lies in the folder {quoted(file.surroundings.name)}"
        if file.title.is_session and file.title.words[0] in tables.SESSION:
            return "its title says so"
        return ""

    def doubt(self, file: File) -> str:
        """Why it is no session, though something says that it is."""
        holds, folder, _ = file.surroundings
        if file.name.is_unplayed or holds == "unplayed":
            return "it is named as a template or a draft is"
        if file.is_index:
            return "it is named as an index is"
        if file.denies_being_a_session:
            return "its header says that it is something else"
        is_a_subject = holds == "topic" and not (file.top.kinds or file.is_in_a_series or file.has_date)
        if _is_marked(file) and not is_a_subject:  # in a folder of events, the tag may mean "seen in play"
            return ""
        is_new = (file.name.is_session or bool(stated_reason(file))) and file.name.number not in self.taken
        if holds == "topic" or (holds == "sister" and not is_new):
            return f"the folder {quoted(folder)} seems to hold something else"
        if self.all_name_the_game and _names_only_its_game(file) and not (file.name.is_session or holds == "sessions"):
            return "most notes name the game as it does"
        return "" if stated_reason(file) else self._doubt_of_name(file)

    def may_be_one(self, file: File) -> bool:
        """Whether nothing speaks against a file's being a session."""
        is_elsewhere = file.surroundings.holds in ("topic", "unplayed")
        is_elsewhere = is_elsewhere or file.denies_being_a_session
        return not (is_elsewhere or file.is_typed or file.is_index or file.name.is_unplayed or file.is_attachment)

    def _doubt_of_name(self, file: File) -> str:
        name = file.name
        if file.is_attachment:
            return "another file in its folder tells of that session"
        if file.is_typed and not (name.is_session and not _has_prefix(file)):
            return "its type is another"
        is_alone = name.is_session and _has_prefix(file) and self.series[name.series] == 1
        if (name.is_topic or is_alone or _is_a_copy(file)) and name.number in self.taken:
            return "another file has its number"
        if not name.is_session and file.title.number in self.taken and file.surroundings.holds != "sessions":
            return "another file has its number"
        if file.is_in_a_series or file.has_date or file.title.is_session or file.top.get("players"):
            return ""
        if name.is_topic and name.words[0] not in tables.ARTICLES:
            return "its name is a topic's, and it has no number or date"
        return "it lies apart from the numbered sessions" if self._lies_apart(file) else ""

    def _lies_apart(self, file: File) -> bool:
        """Whether it is in a subfolder that has no numbered or dated session, where other folders have."""
        own = read_name(file.folder.rpartition("/")[2])
        is_an_arc = own.number is not None or any(word in tables.ARC for word in own.words)
        return bool(self.numbered_folders) and not (
            file.surroundings.is_parent or is_an_arc or file.folder in self.numbered_folders
        )


def stated_reason(file: File) -> str:
    """Why a file's own header makes it a session, or nothing."""
    if _is_marked(file):
        return "its type or one of its tags says so"
    if not file.top.kinds and file.top.get("session"):
        return "its header has a session's number"
    if not file.top.kinds and file.top.get("game", "system"):
        return "its header names a game"
    return ""


def _is_marked(file: File) -> bool:
    """Whether a type or a tag is `session`, `session-notes` or the like."""
    names = (read_name(word) for word in (*file.top.kinds, *file.top.tags))
    return any(
        name.words and name.words[0] in tables.SESSION and not name.own_words and name.number is None for name in names
    )


def is_a_last_resort(file: File) -> bool:
    """Whether a doubtful file counts in a campaign that has no other session."""
    is_sister = file.surroundings.holds == "sister" and not (file.name.is_topic or file.is_index)
    is_unplayed = file.name.is_unplayed or file.surroundings.holds == "unplayed"
    return not is_unplayed and bool(file.name.is_session or stated_reason(file) or is_sister)


def _names_only_its_game(file: File) -> bool:
    top = file.top
    return ("game" in top.properties or "system" in top.properties) and not top.get("session", "date", "players")


def _has_prefix(file: File) -> bool:
    """Whether words of its own stand before its number, as in `Loot from session 3`."""
    return any(word in file.name.series for word in file.name.own_words)


def _is_a_copy(file: File) -> bool:
    return bool(file.name.own_words) and set(file.name.own_words) <= tables.COPY
