"""The same text as a plain MkDocs + Material project, at its best: no navigation, and its links already made."""

import re
from pathlib import Path
from urllib.parse import quote

SETTINGS = "site_name: Peer\ntheme:\n  name: material\n  font: false\nnav:\n  - index.md\n"


def write_peer(campaign: Path, project: Path) -> None:
    paths = [file.relative_to(campaign) for file in campaign.rglob("*.md")]
    notes = {path.stem: quote(path.as_posix()) for path in paths}
    for path in paths:

        def linked(match: re.Match[str], up: str = "../" * (len(path.parts) - 1)) -> str:
            name = match[1] or match[0]
            return f"[{name}]({up}{notes[name]})" if name in notes else match[0]

        text = re.sub(r"\[\[([^\]]+)\]\]|\b[A-Z]\w+(?: [A-Z]\w+)?", linked, (campaign / path).read_text("utf-8"))
        (project / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (project / "docs" / path).write_text(text, "utf-8")
    (project / "mkdocs.yml").write_text(SETTINGS, "utf-8")
