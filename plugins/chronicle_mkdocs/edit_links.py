"""Links a session or note to its source in the group's repository, by MkDocs' settings `repo_url` and `edit_uri`."""

from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from chronicle.log.endings import file_of


def edit_url(path: str, config: MkDocsConfig) -> str:
    """Where a log can be edited. It is empty for a page with no file, and for a site with no such settings."""
    if not path or not (config.edit_uri or config.edit_uri_template):
        return ""
    file = file_of(path) if config.edit_uri_template else quote(file_of(path))  # a template does its own quoting
    return Page(None, File(file, None, "", use_directory_urls=False), config).edit_url or ""
