"""Reads `chronicle.yml`, and fills in from it what a project's `mkdocs.yml` leaves unsaid."""

import difflib
import os
import re
from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml
from mkdocs.config import config_options as options
from mkdocs.config.base import BaseConfigOption, ValidationError, get_schema
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import yaml_load

from chronicle.log.problems import Location, quoted
from chronicle.myth.settings import matcher
from chronicle_mkdocs.config import ChronicleConfig, exclusions_of
from chronicle_mkdocs.places import SETTINGS_FILE, files_named, hiding_settings_below
from chronicle_mkdocs.yaml_file import (
    Field,
    SettingsError,
    fields_of,
    is_empty,
    lines_of,
    read_fields,
    read_text,
    text_of,
    unquoted,
)

Schema = Mapping[str, BaseConfigOption[Any]]

_OWN: Schema = dict(get_schema(ChronicleConfig))
_OF_THE_SITE: Schema = {
    "site_name": options.Type(str),
    "site_url": options.URL(is_dir=True),
    "repo_url": options.URL(),
    "edit_uri": options.Type(str),
    "exclude_docs": options.ListOfItems(options.Type(str)),
    "language": options.Type(str),
}
_PATTERNS = ("exclude_docs", "sessions", "plain_pages", "public", "reference")
_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def apply_settings_files(own: ChronicleConfig, site: MkDocsConfig, folder: Path) -> None:
    """Changes both configurations. `mkdocs.yml` wins, but what either file hides or locks stays so."""
    paths = files_named(SETTINGS_FILE, folder)
    if site.config_file_path:
        paths += files_named(SETTINGS_FILE, Path(site.config_file_path).parent)
    refuse_settings_below(folder)
    for path in reversed(paths):
        found = read_settings(path)
        locked = own.locked or found.get("locked", False)
        for name in found.keys() & _OWN.keys() - own.given:
            own[name] = found[name]
        own.locked = locked
        _apply_to_site(found, site)
    texts = {path: read_text(path) for path in paths}
    if site.config_file_path:
        texts[Path(site.config_file_path)] = Path(site.config_file_path).read_text("utf-8", "replace")
    patterns = [pattern.strip() for patterns in exclusions_of(site) for pattern in patterns]
    own.pattern_locations = _locate(patterns, texts, folder)


def refuse_settings_below(folder: Path) -> None:
    """A campaign inside the folder would be published without the settings that lock it or hide its files."""
    if path := hiding_settings_below(folder):
        inner = path.relative_to(folder)
        message = (
            f"These settings lock or hide files, and do not hold for the folder above. "
            f"Name the folder {inner.parent} in your command, or move the settings up to {folder}."
        )
        raise SettingsError(inner.as_posix(), 1, message)


def read_settings(path: Path) -> dict[str, Any]:
    """The settings of one file, each of the type that its option wants."""
    return _values(read_fields(read_text(path), path.name), {**_OF_THE_SITE, **_OWN}, path.name)


def setting_name(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.lower())


def _apply_to_site(found: Mapping[str, Any], site: MkDocsConfig) -> None:
    if "site_name" in found and not site.config_file_path:
        site.site_name = found["site_name"]
    if "site_url" in found and not site.site_url:
        site.site_url = found["site_url"]
    if "repo_url" in found and not site.repo_url:
        site.repo_url, site.repo_name = found["repo_url"], urlsplit(found["repo_url"]).hostname
    if "edit_uri" in found and not site.edit_uri:
        site.edit_uri = found["edit_uri"].removesuffix("/") + "/"
    if "language" in found and not _names_a_language(site):
        site.theme["language"] = found["language"]
    if "exclude_docs" in found:
        spec = options.PathSpec().validate("\n".join(found["exclude_docs"]))
        if site.exclude_docs is None:
            site.exclude_docs = spec
        elif any(pattern not in site.exclude_docs.patterns for pattern in spec.patterns):
            site.exclude_docs = spec + site.exclude_docs


def _locate(patterns: list[str], texts: Mapping[Path, str], folder: Path) -> dict[str, Location]:
    """The line on which each pattern is typed, with its file's path from the campaign's folder."""
    found: dict[str, Location] = {}
    for path, text in texts.items():
        start = re.search(r"(?im)^[^#\n]*(exclude|draft).docs", text)
        for pattern in patterns:
            if start and (at := text.find(pattern, start.end())) >= 0:
                file = Path(os.path.relpath(path, folder)).as_posix()
                found.setdefault(pattern, Location(file, text.count("\n", 0, at) + 1))
    return found


def _names_a_language(site: MkDocsConfig) -> bool:
    """Material's own default is English, so only the file can tell whether the group chose it."""
    if not site.config_file_path:
        return False
    with Path(site.config_file_path).open("rb") as file:
        theme = yaml_load(file).get("theme")
    return isinstance(theme, dict) and bool(theme.get("language"))


def _values(fields: Iterable[Field], schema: Schema, file: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for field in fields:
        name = setting_name(field.name)
        if name not in schema:
            raise SettingsError(file, field.line, _unknown(name, schema))
        if name in lines:
            raise SettingsError(file, field.line, f"`{name}` is set on line {lines[name]} too. Keep one of the two.")
        lines[name] = field.line
        if is_empty(field.value):
            continue
        try:
            values[name] = schema[name].validate(_value(name, field.value, schema[name], file))
        except ValidationError as error:
            raise SettingsError(file, field.line, f"`{name}` cannot be used. {error}") from None
    return values


def _unknown(name: str, schema: Schema) -> str:
    said = f"{quoted(name)} is not a setting of this file."
    if name in dict(get_schema(MkDocsConfig)):
        return f"{said} It belongs in a project's mkdocs.yml."
    if near := difflib.get_close_matches(name, schema, 1):
        return f"{said} Did you mean `{near[0]}`?"
    return f"{said} These are: {', '.join(schema)}."


def _value(name: str, node: yaml.Node, option: BaseConfigOption[Any], file: str) -> object:
    if isinstance(option, options.Optional):
        option = option.option
    if isinstance(option, options.SubConfig):
        return _values(fields_of(node, file), dict(option.config_class._schema), file)
    if isinstance(option, options.ListOfItems):
        return items_of(name, node)
    text = text_of(node)
    if not text:
        raise ValidationError("Write one plain value after the colon.")
    if isinstance(option.default, bool):
        if text.lower() not in _ANSWERS:
            raise ValidationError("Write true or false.")
        return _ANSWERS[text.lower()]
    if name == "language":
        return _language(text)
    return text


def items_of(name: str, node: yaml.Node) -> list[str]:
    """A list, or an item on each line, or items between commas on one line."""
    if isinstance(node, yaml.SequenceNode):
        typed = [text_of(item) for item in node.value]
    elif isinstance(node, yaml.ScalarNode) and text_of(node) is not None:
        typed = list(lines_of(node))
        if node.style is None and len(typed) == 1:
            typed = list(node.value.split(","))
    else:
        typed = [None]
    if not all(typed):
        raise ValidationError(f'Write a list, such as `{name}: ["one", "another"]`.')
    items = [unquoted(item) for item in typed if item]
    if name in _PATTERNS:
        try:
            matcher(items)
        except (ValueError, re.error) as error:
            raise ValidationError(f"One of its patterns cannot be read: {error}") from None
    return items


def _language(typed: str) -> str:
    """Material's code for a language, from a code such as `de_AT` or a name such as German or Deutsch."""
    translations = files("material") / "templates" / "partials" / "languages"
    codes = sorted(file.name.removesuffix(".html") for file in translations.iterdir())
    known = {code.lower(): code for code in codes}
    wanted = typed.lower().replace("_", "-")
    if found := known.get(wanted) or known.get(wanted.partition("-")[0]):
        return found
    from babel import Locale, localedata

    for code in filter(localedata.exists, codes):
        if wanted in (str(Locale(code).get_language_name(spoken)).lower() for spoken in (code, "en")):
            return code
    raise ValidationError(f"{quoted(typed)} is not a language that the site can have. Write en, de, fr, es or it.")
