"""What a release offers of a project: its pages with their anchors, and its export.

To record a release, put projects that it made in a new folder here, and with that release installed run
`python tests/released/record.py FOLDER`.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def offered(project):
    command = Path(sys.executable).with_name("chronicle")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        subprocess.run([command, "build", project, "--out", site], check=True, capture_output=True)
        pages = {path.relative_to(site).as_posix(): anchors(path) for path in sorted(site.rglob("*.html"))}
    export = subprocess.run([command, "export", "json", project], check=True, capture_output=True)
    return {"pages": pages, "export": json.loads(export.stdout)}


def anchors(page):
    """Those that a reader can link to. The ids inside a drawing, and those of Material's switches, are not."""
    html = re.sub(r"<svg.*?</svg>", "", page.read_text("utf-8"), flags=re.DOTALL)
    return sorted({anchor for anchor in re.findall(r' id="([^"]*)"', html) if not anchor.startswith("__")})


if __name__ == "__main__":
    for project in sorted(path for path in Path(sys.argv[1]).iterdir() if path.is_dir()):
        text = json.dumps(offered(project), ensure_ascii=False, separators=(",", ":"))
        project.with_suffix(".json").write_text(f"{text}\n", "utf-8")
