"""Says in the group's language why a chore stopped, and what the writer should know after it."""

from chronicle.messages import _, later
from chronicle_mkdocs.desk.chores import ChoreError, Notes

_REASONS = {
    "disk-full": later("The disk is full, so nothing was changed. Make some room, and try again."),
    "no-git": later(
        "Publishing needs the program git, which is not installed. Get it from git-scm.com, or share the zip."
    ),
    "sign-in": later("This computer is not signed in to the repository’s host. Sign in once with git, and try again."),
    "offline": later("The repository cannot be reached. Check your connection, and its address."),
    "not-found": later("There is no such repository, or it is not yours to see. Check its address."),
    "refused": later("The host refused the site. Check that you may write to that repository."),
    "too-large": later("The site is too large for its host. Make its largest files smaller."),
    "changed": later("Someone else has published since you looked. Look again."),
    "would-unlock": later("The site online is locked, and this one is not. Lock it under Settings."),
    "pattern-unused": later("A pattern that should hide files fits none, so they may be in the site. Mend it first."),
    "empty": later("There is nothing to share yet: write a session that is not secret."),
    "empty-sky": later("There is no constellation in the sky yet."),
}
_NOTES = {
    "first": later("The first time, open Settings > Pages on GitHub, and choose Deploy from a branch: gh-pages."),
    "public-sources": later("If this repository is public and holds your logs, anyone can read their secrets there."),
    "was-open": later("The site was open before, and its host may keep that old copy where anyone can read it."),
    "set": later("The site is locked from the next time that you publish it."),
}


def reason_of(error: ChoreError) -> str:
    """A rare reason stays English, as on the terminal."""
    return _(_REASONS[error.reason]) if error.reason in _REASONS else error.message


def said_notes(notes: Notes) -> list[str]:
    return [_(_NOTES[code]) if code in _NOTES else note for code, note in notes.items()]
