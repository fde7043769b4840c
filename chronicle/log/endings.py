"""The endings of the files that are read as logs."""

MARKDOWN = (".md", ".markdown")
OTHER_MARKDOWN = (".mdown", ".mkdn", ".mkd", ".mdx")  # read only if a note links to the file


def is_markdown(path: str) -> bool:
    """Whether a file has an ending that is always read."""
    return path.lower().endswith(MARKDOWN)


def without_ending(path: str) -> str:
    """Gives `places/Tarn` for `places/Tarn.md` or `places/Tarn.markdown`, and any other path as it is."""
    return path.rpartition(".")[0] if is_markdown(path) else path


def file_of(path: str) -> str:
    """Gives `log.md` for `log.md#session-1`, and any other path as it is."""
    file, _, anchor = path.rpartition("#")
    is_anchor = "." not in anchor and "/" not in anchor
    return file if is_anchor and file.lower().endswith((*MARKDOWN, ".txt", *OTHER_MARKDOWN)) else path
