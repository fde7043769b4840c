"""A folder's files to the documents that one audience may read."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from chronicle.keeping import Keeper
from chronicle.log.document import Document
from chronicle.log.parse import MOST_BYTES, ParsedFile, Standing, parse_file
from chronicle.log.problems import Location, Problem, UnreadableError
from chronicle.log.secrets.policy import Policy, Readers
from chronicle.myth.hidden_links import linked_names, name_of, with_hidden_names_masked
from chronicle.myth.listing import sort_files
from chronicle.myth.settings import Settings
from chronicle.myth.vault_rules import not_opted_in, opt_in_warning

Map = Callable[[Callable[[str], ParsedFile | Document], Sequence[str]], Iterable[ParsedFile | Document]]


class Reader:
    """Reads files for one audience, and notes which secrets are for players and which doubts held a file back."""

    def __init__(self, folder: Path, settings: Settings, keeper: Keeper, players: tuple[str, ...]) -> None:
        self.folder, self.listing, self.keeper = folder, sort_files(folder, settings), keeper
        self.policy = Policy(settings.audience, tuple(settings.secret_headings), players)
        self.addressed: list[tuple[Location, Readers]] = []
        self._doubted: list[str] = []

    def read_all(self, map_over: Map) -> tuple[list[Document], list[Problem]]:
        """Gives the documents, and the problems that belong to none of them."""
        listing = self.listing
        documents = [self._document(result) for result in map_over(self._parse, listing.texts)]
        documents, not_opted = self._with_only_those_opted_in(documents)
        documents += self._linked_documents(documents)
        problems = [*listing.problems, *not_opted, *self._doubts(documents)]
        misnamed = [
            _left_out(path, "not-utf8", "This file's name is not UTF-8. Rename it.") for path in listing.misnamed
        ]
        return [*with_hidden_names_masked(documents, listing.hidden, listing.files), *misnamed], problems

    def read_file(self, path: str) -> bytes:
        """One byte more than the limit shows that a file is too large."""
        with open(f"{self.folder}/{path}", "rb") as file:  # noqa: PTH123 (pathlib would double the time)
            return file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)

    def parse_part(self, path: str, content: bytes) -> Document:
        """Text that is only part of a file, such as a card of a canvas."""
        document = self._noted(parse_file(path, content, self.policy, self.listing.standing(path)))
        if document.hidden:  # it has no page of its own to say so
            return replace(document, lines=tuple(line._replace(secret=True) for line in document.lines))
        return document

    def _parse(self, path: str, standing: Standing = "") -> ParsedFile | Document:
        """Parses a file, or gives the document that says why it cannot be opened. It changes nothing here."""
        try:
            content = self.read_file(path)
        except OSError as error:
            return _left_out(path, "file-unreadable", f"This file cannot be opened: {error.strerror}.")
        standing = standing or self.listing.standing(path)
        if self.policy.audience.player:  # most files tell a player no more than everyone, and are parsed once for all
            for_all = self._parse_for(Policy(headings=self.policy.headings), path, content, standing)
            if not (for_all.addressed or for_all.document.hidden):
                return for_all
        return self._parse_for(self.policy, path, content, standing)

    def _parse_for(self, policy: Policy, path: str, content: bytes, standing: Standing) -> ParsedFile:
        inputs = (path, content, policy, standing, path.startswith(self.listing.sites))
        return self.keeper.keep("parse", (path, policy.audience, standing), inputs, partial(parse_file, *inputs))

    def _document(self, parsed: ParsedFile | Document) -> Document:
        """Takes in what `_parse` gave."""
        if isinstance(parsed, Document):
            return parsed
        if parsed.doubted:
            self._doubted.append(parsed.document.path)
        return self._noted(parsed)

    def _with_only_those_opted_in(self, documents: list[Document]) -> tuple[list[Document], list[Problem]]:
        """Where most notes opt in to publishing, reads the others again as doubtful. Gives the one warning too."""
        again = {}
        for path in not_opted_in(documents):
            parsed = None if self.listing.is_public(path) else self._parse(path, "doubtful")
            if isinstance(parsed, ParsedFile) and parsed.doubted:
                again[path] = parsed.document
        if not again:
            return documents, []
        return [again.get(document.path, document) for document in documents], [opt_in_warning(list(again))]

    def _linked_documents(self, documents: Sequence[Document]) -> list[Document]:
        """The Markdown files with other endings than .md that these link to, and that those link to in turn."""
        found: list[Document] = []
        unread = list(self.listing.if_linked)
        while unread and documents:
            linked = linked_names(documents)
            documents = [self._document(self._parse(path)) for path in unread if name_of(path) in linked]
            unread = [path for path in unread if name_of(path) not in linked]
            found += documents
        return found

    def _doubts(self, documents: Sequence[Document]) -> Iterator[Problem]:
        """A file that is no note is published only if it is linked, so only then is it missed."""
        paths, doubtful = list(self._doubted), self.listing.doubtful
        notes = {document.path for document in documents}
        if others := [path for path in doubtful if path not in notes]:
            linked = linked_names(documents)
            paths += [path for path in others if name_of(path) in linked]
        return iter(dict.fromkeys(doubtful[path] for path in paths))

    def _noted(self, parsed: ParsedFile) -> Document:
        self.addressed += [(Location(parsed.document.path, line), readers) for line, readers in parsed.addressed]
        return parsed.document


def _left_out(path: str, code: str, message: str) -> Document:
    return Document(path, hidden=True, problems=(UnreadableError(Location(path, 1), code, message).problem,))
