"""Makes a new file whole or not at all, so that a full disk leaves no empty or cut one behind."""

from pathlib import Path

from chronicle_mkdocs.saving import write_whole

PLAIN, RUNNABLE, PRIVATE = 0o666, 0o777, 0o600  # a new file's permissions, less the user's umask


def create(path: Path, content: bytes, mode: int = PLAIN) -> None:
    """Makes a new file and its folders. Raises `FileExistsError` if the name is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode, exist_ok=False)
    try:
        path.write_bytes(content)
    except BaseException:
        path.unlink()
        raise


def hide_from_git(path: Path, ignore: Path | None = None) -> None:
    """Names a file in a list that git ignores, by default the `.gitignore` beside it, even with no repository yet."""
    ignore = ignore or path.with_name(".gitignore")
    ignore.parent.mkdir(exist_ok=True)
    before = ignore.read_bytes() if ignore.exists() else b""
    if path.name.encode() not in before.splitlines():
        gap = b"\n" if before and not before.endswith(b"\n") else b""
        write_whole(ignore.resolve(), before + gap + f"{path.name}\n".encode())
