"""How reading grows when every note has queries: `python -m bench.queries`. CPU time, as ratios in one run."""

import os
import tempfile
import time
from pathlib import Path

from chronicle.cli import prepare_process
from chronicle.load import load
from chronicle.myth.settings import Settings

QUERIES = """
```dataview
TABLE age, parent WHERE contains(parent, this.file.link) SORT file.name
```
```dataview
LIST FROM #npc AND [[]]
```
```dataview
TASK WHERE contains(outlinks, this.file.link)
```
"""


def seconds_to_read(notes: int, queries: str) -> float:
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as cache:
        os.environ["CHRONICLE_CACHE"] = cache
        for number in range(notes):
            head = f'---\ntags: [npc]\nage: {number % 90}\nparent: "[[Note {number // 4}]]"\n---\n'
            task = f"- [ ] Ask [[Note {number * 7 % notes}]]\n"
            Path(name, f"Note {number}.md").write_text(head + task + queries, "utf-8")
        start = time.process_time()
        campaign = load(Path(name), Settings(sessions=[]))
        seconds = time.process_time() - start
        if len(campaign.drawings) != notes * queries.count("dataview"):
            raise SystemExit(f"Not every query was run: {campaign.problems[:1]}")
        return seconds


def main() -> None:
    prepare_process()
    seconds_to_read(100, QUERIES)  # loads the modules
    plain = seconds_to_read(1500, "")
    small, large = (seconds_to_read(notes, QUERIES) for notes in (1500, 6000))
    print(f"Three queries on each of 1,500 notes take {small / plain:.1f} times as long as none.")
    print(f"Four times the notes take {large / small:.1f} times as long. The square would be 16.")


if __name__ == "__main__":
    main()
