"""What to tell a group whose sessions were not found, or were saved in a form that Chronicle cannot read."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Log
from chronicle.myth.sessions.files import File, surroundings_of
from chronicle.myth.sessions.naming import read_name

_WORD_PROCESSOR = "Open it in Google Docs and choose File, Download, Markdown, or save its text under the name {name}."
_ADVICE = {
    **dict.fromkeys(("docx", "doc", "odt", "rtf", "pages", "gdoc"), _WORD_PROCESSOR),
    **dict.fromkeys(("html", "htm", "pdf", "epub", "one", "enex"), "Copy its text into a Markdown file named {name}."),
    **dict.fromkeys(("txt", "text", "mdown", "mkd", "mdx", "org", "rst"), "Rename it to {name}."),
}


def no_sessions(files: Sequence[File]) -> Iterator[Problem]:
    """Says how to name sessions, to a campaign that has notes and none."""
    notes = [file for file in files if not file.is_folders_own] or files
    if not notes:
        return
    folders = Counter(file.folder for file in notes if file.surroundings.holds == "record")
    likely = max(folders, key=folders.__getitem__, default="Evenings")
    message = (
        "No file was taken for a session. Name them as in “Session 1.md”, or put them in a folder “Sessions”, "
        f'or say where they are in chronicle.yml: sessions: ["{likely}/*.md"]'
    )
    first = next((file for file in notes if file.folder == likely), notes[0])
    yield Problem(Location(first.path, 1), "no-sessions", message, "hint")


def skipped_files(paths: Collection[str], logs: Collection[Log]) -> Iterator[Problem]:
    """Warns of each document among the sessions that is not Markdown, unless a log links to it or stands for it."""
    documents = [path for path in paths if path.rpartition(".")[2].lower() in _ADVICE]
    if not documents:
        return
    sessions = [log for log in logs if log.is_session]
    homes = {log.document.folder for log in sessions}
    numbers = {(log.document.folder, log.header.number) for log in sessions if log.header.number is not None}
    stems = {key(f"{log.document.folder}/{log.document.stem}") for log in logs}
    links = (span.link for log in logs for line in log.lines for span in line.text.spans if span.link)
    linked = {key(link.target.rpartition("/")[2]) for link in links}
    for path in documents:
        folder, _, name = path.rpartition("/")
        stem, _, ending = name.rpartition(".")
        is_known = (
            key(name) in linked or key(f"{folder}/{stem}") in stems or (folder, read_name(stem).number) in numbers
        )
        if not is_known and not name.startswith("~$") and _is_among_sessions(folder, stem, ending, homes):
            advice = _ADVICE[ending.lower()].format(name=quoted(f"{stem}.md"))
            message = f"This file lies among the sessions, but only Markdown is read. {advice}"
            yield Problem(Location(path, 1), "file-skipped", message)


def _is_among_sessions(folder: str, stem: str, ending: str, homes: set[str]) -> bool:
    name, (holds, _, is_parent) = read_name(stem), surroundings_of(folder)
    if holds in ("topic", "unplayed") or name.is_unplayed or name.is_topic:
        return False
    if name.is_session:
        return folder in homes or holds == "sessions" or not homes
    is_home = (holds == "sessions" and is_parent) or (bool(folder) and folder in homes)
    return is_home and (ending.lower() != "pdf" or name.number is not None or name.is_dated)
