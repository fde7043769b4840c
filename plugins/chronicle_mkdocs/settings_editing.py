"""Changes one setting in the file where it counts, and leaves the rest of that file as it was typed."""

import codecs
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from chronicle_mkdocs.places import SETTINGS_FILE, files_named, project_file
from chronicle_mkdocs.saving import edited_content, write_whole
from chronicle_mkdocs.settings_file import items_of, setting_name
from chronicle_mkdocs.yaml_file import SettingsError, is_empty, read_fields, read_text

Value = str | bool | list[str] | None


class _Typed(NamedTuple):
    """A file of settings, and the `name: value` in it that is wanted, if it has that."""

    path: Path
    text: str
    pair: tuple[yaml.Node, yaml.Node] | None


def change_setting(root: Path, folder: Path, name: str, value: Value) -> Path:
    """Writes a setting of the project at `root`, whose campaign is in `folder`. Returns the file that has it."""
    path, content = with_setting(root, folder, name, value)
    write_whole(path, content)
    return path


def with_setting(root: Path, folder: Path, name: str, value: Value) -> tuple[Path, bytes]:
    """The file in which a setting belongs, and what it would hold with this value."""
    typed = _find(root, folder, name)
    return _encoded(typed, _with_value(typed, name, value))


def with_item(root: Path, folder: Path, name: str, item: str) -> tuple[Path, bytes]:
    """Adds an item to a setting that is a list, and returns the file with its new bytes, as `with_setting` does."""
    typed = _find(root, folder, name)
    node = typed.pair[1] if typed.pair else None
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        end = f"{typed.text}\n".index("\n", _end_of(node, typed.text))
        line = f"\n{' ' * node.start_mark.column}- {_written(item)}"
        return _encoded(typed, typed.text[:end] + line + typed.text[end:])
    items = [] if node is None or is_empty(node) else items_of(name, node)
    return _encoded(typed, _with_value(typed, name, [*items, item]))


def _find(root: Path, folder: Path, name: str) -> _Typed:
    """Finds the file that holds a setting, or should.

    `mkdocs.yml` wins where it speaks, and always names the site. Anything else goes into `chronicle.yml`.
    """
    if project := project_file(root):
        text = read_text(project)
        pair = next(_in_project(yaml.compose(text, yaml.SafeLoader), name), None)
        if pair or name == "site_name":
            return _Typed(project, text, pair)
    paths = files_named(SETTINGS_FILE, folder) + files_named(SETTINGS_FILE, root)
    for path in paths:
        text = read_text(path)
        spaced = text.replace("\t", " ").replace("\xa0", " ")  # as long as the text, so that its marks fit that
        for document in yaml.compose_all(spaced, yaml.SafeLoader):
            for pair in _pairs(document, name):
                return _Typed(path, text, pair)
    return _Typed(paths[0], read_text(paths[0]), None) if paths else _Typed(folder / SETTINGS_FILE, "", None)


def _in_project(top: yaml.Node | None, name: str) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    if name == "site_name":
        yield from _pairs(top, name)
    elif name == "language":
        for _name, theme in _pairs(top, "theme"):
            yield from _pairs(theme, name)
    else:
        for _name, plugins in _pairs(top, "plugins"):
            for plugin in plugins.value if isinstance(plugins, yaml.SequenceNode) else [plugins]:
                for _name, options in _pairs(plugin, "chronicle"):
                    yield from _pairs(options, name)


def _pairs(node: yaml.Node | None, name: str) -> list[tuple[yaml.Node, yaml.Node]]:
    if not isinstance(node, yaml.MappingNode):
        return []
    return [(key, value) for key, value in node.value if setting_name(str(key.value).strip()) == name]


def _with_value(typed: _Typed, name: str, value: Value) -> str:
    text = typed.text
    if typed.pair:
        key, old = typed.pair
        return f"{text[: key.end_mark.index]}: {_written(value)}{text[_end_of(old, text) :]}"
    if text and not text.endswith("\n"):
        text += "\n"
    line = f"{name}: {_written(value)}\n"
    try:
        read_fields(text + line, typed.path.name)
    except SettingsError:  # after an indented or one-line mapping, it needs a document of its own
        return f"{text}---\n{line}"
    return text + line


def _end_of(node: yaml.Node, text: str) -> int:
    """Where a value's last character is. YAML's own mark lies after the comments and blank lines below a block."""
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        return _end_of(node.value[-1], text)
    return len(text[: node.end_mark.index].rstrip())


def _written(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)


def _encoded(typed: _Typed, text: str) -> tuple[Path, bytes]:
    read_fields(text, typed.path.name)  # so that no file is written which could not be read
    content = typed.path.read_bytes() if typed.path.exists() else b""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16").encode()
    return typed.path, edited_content(content, text)
