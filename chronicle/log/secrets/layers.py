"""Layers of an SVG that its maker has hidden, or has named as the game master's."""

import re
from xml.etree.ElementTree import Element, tostring

from chronicle.log.secrets.elements import is_invisible
from chronicle.log.secrets.marks.phrases import judge_name

_NAMES = ("label", "id", "data-name")  # Inkscape's, most programs', and Illustrator's
_REFERENCE = re.compile(r"""(?:url\(['"]?|href=")#([^'")]+)""")
_CLASS_RULE = re.compile(r"([^{}]{1,500}+)\{([^{}]*+)\}")


def drop_hidden_layers(root: Element) -> None:
    """Takes them out of the tree. What the visible part uses, such as a gradient, stays."""
    sheet = " ".join(element.text or "" for element in root.iter() if _local(element.tag) == "style")
    selectors = [
        part.strip()
        for found, style in _CLASS_RULE.findall(sheet)
        if is_invisible("style", style)
        for part in found.split(",")
    ]
    dropped = []
    parents = [root]
    while parents:
        parent = parents.pop()
        hidden = {child for child in parent if _is_hidden(child, selectors)}
        dropped += [child for child in parent if child in hidden]
        parent[:] = [child for child in parent if child not in hidden]
        parents += parent
    if dropped:
        used = set(_REFERENCE.findall(tostring(root, encoding="unicode")))
        needed = [part for layer in dropped for part in layer.iter() if part is not layer and part.get("id") in used]
        if needed:
            definitions = Element(root.tag.removesuffix("svg") + "defs")
            definitions.extend(needed)
            root.append(definitions)


def _is_hidden(element: Element, selectors: list[str]) -> bool:
    attributes = {_local(name): value for name, value in element.attrib.items()}
    if any(is_invisible(name, value.lower()) for name, value in attributes.items()):
        return True
    own = [f"#{attributes.get('id')}", *(f".{name}" for name in attributes.get("class", "").split())]
    if any(selector in own for selector in selectors):
        return True
    marks = (judge_name(attributes[name], is_folder=False) for name in _NAMES if name in attributes)
    return _local(element.tag) == "g" and any(mark and mark.sure for mark in marks)


def _local(name: str) -> str:
    return name.rpartition("}")[2]
