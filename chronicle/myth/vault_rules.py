"""What a vault's owner has told other programs not to publish."""

from collections.abc import Iterable
from pathlib import Path

from chronicle.log.document import Document
from chronicle.log.endings import file_of
from chronicle.log.problems import counted

_SIGNS_OF_A_TOP = (".obsidian", "logseq", ".git")


def vault_top(folder: Path) -> Path:
    """Finds the vault or repository that a folder lies in. A folder that lies in none is its own top."""
    folder = folder.resolve()
    tops = (above for above in (folder, *folder.parents) if any((above / sign).exists() for sign in _SIGNS_OF_A_TOP))
    return next(tops, folder)


def path_from_top(folder: Path) -> str:
    """Gives `GM/Plots/` for that folder of a vault, and nothing for the top."""
    return "".join(f"{name}/" for name in folder.resolve().relative_to(vault_top(folder)).parts)


def partial_opt_in(documents: Iterable[Document]) -> str | None:
    """Gives a sentence for whoever publishes, if some of these notes opt in to publishing and others do not."""
    shown = [document for document in documents if not document.hidden]
    opted = {file_of(document.path) for document in shown if document.opts_in}
    others = {file_of(document.path) for document in shown} - opted
    if not opted or not others:
        return None
    return (
        f"A line such as `publish: true` is in only {counted(len(opted), 'note')}. "
        f"Chronicle also publishes the {counted(len(others), 'note')} without one."
    )
