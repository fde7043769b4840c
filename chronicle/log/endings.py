"""The endings of the files that are read as logs."""

OTHER_MARKDOWN = (".markdown", ".mdown", ".mkdn", ".mkd", ".mdx")


def file_of(path: str) -> str:
    """Gives `log.md` for `log.md#session-1`, and any other path as it is."""
    file, _, anchor = path.rpartition("#")
    is_anchor = "." not in anchor and "/" not in anchor
    return file if is_anchor and file.lower().endswith((".md", ".txt", *OTHER_MARKDOWN)) else path
