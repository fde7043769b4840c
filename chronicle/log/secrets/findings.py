"""What is learned of one file while its secrets are taken out. No message here quotes more than a mark."""

from dataclasses import dataclass, field, replace

from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.secrets.marks.cues import Mark
from chronicle.log.secrets.marks.flags import Flag
from chronicle.log.secrets.marks.phrases import fit_to_quote
from chronicle.log.secrets.policy import Policy, Readers

MAYBE_SECRET = (
    "{what} may be meant for the game master, so it is held back. To keep it so, {hide}. To show it, {show}, "
    "or add a pattern for it to the setting `public`."
)


@dataclass
class Findings:
    path: str
    policy: Policy
    public: bool  # what only may be secret is shown
    all_is_comment: bool = False  # a comment opens in the front matter, and is not closed there
    file_marks: dict[int, Mark] = field(default_factory=dict)  # by line
    secrets: list[int] = field(default_factory=list)  # the lines on which they start
    addressed: list[tuple[int, Readers]] = field(default_factory=list)
    lifted: set[int] = field(default_factory=set)  # the lines on which `(public)` answers a doubt
    problems: list[Problem] = field(default_factory=list)

    def flag(self, number: int, flag: Flag, typed: str) -> None:
        """Notes a flag of the file's header."""
        if flag.mark:
            self.file_marks[number] = replace(flag.mark, words="" if flag.sort == "password" else typed)
        if flag.sort == "public":
            self.public = True
        if flag.sort == "password":
            message = (
                "Chronicle puts no password on a single page, so this file is held back. "
                "To put one on the site, or on one player's secrets, run `chronicle lock`."
            )
            self.warn(number, "page-password", message)

    def note(self, number: int, mark: Mark) -> None:
        """Notes a secret inside the file."""
        self.secrets.append(number)
        if mark.readers:
            self.addressed.append((number, mark.readers))
        if not mark.sure:
            show = "add `(public)` to this line or `public: true` to the header"
            self.warn(
                number,
                "maybe-secret",
                MAYBE_SECRET.format(what=f"This{_marked(mark)}", hide="add `(secret)`", show=show),
                mark.words,
            )

    def stray_flag(self, number: int, mark: Mark) -> None:
        self.secrets.append(number)
        message = (
            "This reads like a flag, but it is not in a header, so only its own lines are held back. To hide the file "
            "or the section, move it right under the title. To show it, add `(public)` to this line."
        )
        self.warn(number, "maybe-secret", message, mark.words)

    def doubtful_file(self, number: int) -> None:
        hide, show = "add `secret: true` to its header", "add `public: true`"
        self.warn(
            number,
            "maybe-secret",
            MAYBE_SECRET.format(what=f"This file{_marked(self.file_marks[number])}", hide=hide, show=show),
            self.file_marks[number].words,
        )

    def mark_between_tildes(self, number: int) -> None:
        message = (
            "This mark stands between two lines of ~~~, which make a block of code, so it may be a secret and is held "
            "back. To keep it secret, write the scene breaks as ---. To show it, add `(public)` to the first ~~~ or "
            "`public: true` to the header, or add a pattern for the file to the setting `public`."
        )
        self.warn(number, "maybe-secret", message)

    def unclosed_comment(self, number: int) -> None:
        message = "This comment is never closed, so the rest of the file is held back. Close it with %% or -->."
        self.warn(number, "secret-unclosed", message)

    def unclosed_element(self, number: int) -> None:
        message = "This secret's tag is never closed, so the rest of the file is held back. Add its closing tag."
        self.warn(number, "secret-unclosed", message)

    def warn(self, number: int, code: str, message: str, quote: str = "") -> None:
        self.problems.append(Problem(Location(self.path, number), code, message, quote=quote))


def _marked(mark: Mark) -> str:
    return f", marked {quoted(fit_to_quote(mark.words))}," if mark.words else ""
