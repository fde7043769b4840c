"""A sky culture's `description.md`, as Chronicle would have it written."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from chronicle.log.spelling import key
from chronicle.myth.names.targets import is_picture

_PICTURE = re.compile(r"!\[([^\[\]]*)\]\(([^()\s]*)[^()]*\)|<img\b[^<>]*?src=\"([^\"<>]*)\"[^<>]*>")
_CAPTION_MARK = re.compile(r"\{:[^{}]*\}")
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_LONGEST_PATH = 200  # characters, of a picture


@dataclass
class Description:
    title: str = ""
    text: str = ""  # without the title and the tales
    tales: dict[str, str] = field(default_factory=dict)  # by the `key` of a constellation's name
    pictures: dict[str, Path] = field(default_factory=dict)  # by their paths in the text


def read_description(source: str, folder: Path, names: set[str]) -> Description:
    """A heading of the fifth level opens a tale, if it is one of `names`, which are keys."""
    found = Description()
    kept: list[str] = []
    tales: dict[str, list[str]] = {}
    lines = kept
    for line in tidied(source, folder, found.pictures).split("\n"):
        heading = _HEADING.fullmatch(line)
        level, words = (len(heading[1]), _plain(heading[2])) if heading else (0, "")
        if level == 1 and not found.title:
            found.title = words
        elif level == 5 and key(words) in names:
            lines = tales.setdefault(key(words), [])
        else:
            lines = kept if 0 < level <= 5 else lines
            lines.append(line)
    found.text = re.sub(r"(?m)^## Constellations\s*(?=^## |\Z)", "", "\n".join(kept)).strip()
    found.tales = {name: "\n".join(tale).strip() for name, tale in tales.items()}
    return found


def tidied(source: str, folder: Path, pictures: dict[str, Path]) -> str:
    """Tidies a description, and drops the pictures that the folder lacks. Those that it has are added to `pictures`."""

    def picture(match: re.Match[str]) -> str:
        written = match[2] or match[3] or ""
        if "://" in written:
            return f"[{match[1] or 'Picture'}]({written})"
        name = take_picture(unquote(written), folder, pictures)
        return f"![[{name}]]" if name else match[1] or ""

    return _PICTURE.sub(picture, _unwrapped(_CAPTION_MARK.sub("", source.replace("\0", ""))))


def take_picture(path: str, folder: Path, pictures: dict[str, Path]) -> str:
    """Adds a picture that lies inside the folder to `pictures`, and returns its path in the campaign, or nothing."""
    if len(path) > _LONGEST_PATH or not path.isprintable() or not is_picture(path):
        return ""
    root = folder.resolve()
    file = (root / path).resolve()
    if not (file.is_relative_to(root) and file.is_file()):
        return ""
    name = re.sub(r"[#|^%\[\]]", "-", f"pictures/{file.relative_to(root).as_posix()}")  # these would end a link
    pictures[name] = file
    return name


def _unwrapped(source: str) -> str:
    """Puts each paragraph on one line, since in a log a single line break is a line break."""
    lines = re.split(r"\r\n?|\n", source)
    for token in MarkdownIt().enable("table").parse(source):
        if token.type == "paragraph_open" and token.map:
            for number in range(token.map[0], token.map[1] - 1):
                if not lines[number].endswith(("  ", "\\")):
                    lines[number] += "\0"
    return re.sub(r"\x00\n[ \t>]*", " ", "\n".join(lines))


def _plain(heading: str) -> str:
    [inline] = MarkdownIt().parseInline(heading.rstrip("# ") if heading.endswith(" #") else heading)
    return "".join(token.content for token in inline.children or ()).strip()
