"""Scores what Chronicle makes of plain write-ups against their keys: `python -m tools.score [KEY...] [--misses]`.

`tools/reading/README.md` describes the keys.
"""

import argparse
import json
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from chronicle.export.json import to_json
from chronicle.load import load
from chronicle.log.spelling import key
from chronicle.myth.settings import Settings

KEYS = Path(__file__).resolve().parent / "reading"
ROLES = {"knights": "knight", "icons": "icon", "constellations": "constellation"}
KINDS = {
    "people": {"person", "demon", "knight", "icon"},
    "places": {"place"},
    "factions": {"faction"},
    "things": {"thing"},
}


class Trial(NamedTuple):
    """One thing that a measure counts."""

    measure: str
    passed: bool
    about: str


class Score(NamedTuple):
    measure: str
    floor: float
    trials: list[Trial]

    @property
    def misses(self) -> list[str]:
        return [trial.about for trial in self.trials if not trial.passed]

    @property
    def holds(self) -> bool:
        """Whether it reaches its floor. A measure that counts nothing does not."""
        return bool(self.trials) and 1 - len(self.misses) / len(self.trials) >= self.floor


class Marking:
    """One campaign's export beside its answers."""

    def __init__(self, answers: dict[str, Any], folder: Path) -> None:
        self.answers: dict[str, Any] = defaultdict(list, answers)
        self.export = json.loads(to_json(load(folder, Settings())))
        self.entries = self.export["entries"]

    def trials(self) -> Iterator[Trial]:
        for trials in (self._names(), self._roles(), self._ties(), self._deaths()):
            yield from trials

    def _listed(self, *groups: str) -> list[str]:
        return [name for group in groups for name in self.answers[group]]

    def _pages(self, *names: str) -> set[str]:
        """Finds the entries of names. One spelling of a name in the key stands for all of its spellings."""
        wanted = _spellings(names)
        wanted |= _spellings(name for name in self._listed(*ROLES, *KINDS) if _spellings([name]) & wanted)
        return {name for name, entry in self.entries.items() if _spellings([name, *entry["aliases"]]) & wanted}

    def _kinds(self, pages: Iterable[str]) -> set[str]:
        return {key(kind) for page in pages for kind in self.entries[page]["kinds"]}

    def _hinted(self, code: str) -> list[set[str]]:
        return [set(hint.get("names", ())) for hint in self.export["hints"] if hint["code"] == code]

    def _names(self) -> Iterator[Trial]:
        listed = self._listed(*ROLES, *KINDS)
        known = self._pages(*listed)
        yield from (Trial("names with a page", bool(self._pages(name)), name) for name in listed)
        yield from (Trial("pages that are in the key", page in known, page) for page in self.entries)
        for group, right in KINDS.items():
            for name in filter(self._pages, self.answers[group]):
                kinds = self._kinds(self._pages(name))
                yield Trial("with only one", len(self._pages(name)) == 1, name)
                yield Trial("names with the right kind", bool(kinds & right), name)
                if kinds:
                    yield Trial("kinds given that are right", bool(kinds & right), name)
        for name, words in self.answers["summaries"]:
            told = [self.entries[page].get("summary") or "" for page in self._pages(name)]
            yield Trial("pages that open with who they are", any(words in each for each in told), f"{name}: {told}")

    def _roles(self) -> Iterator[Trial]:
        hinted = _spellings(name for names in self._hinted("maybe-kind") for name in names)
        for group, kind in ROLES.items():
            made = {page for page in self.entries if kind in self._kinds([page])}
            for name in self.answers[group]:
                is_made = bool(made & self._pages(name))
                yield Trial(f"{group} made", is_made, name)
                yield Trial("those three, made or hinted", is_made or bool(hinted & _spellings([name])), name)
            right = self._pages(*self.answers[group])
            yield from (Trial("those made that are right", page in right, page) for page in sorted(made))
        for icon, figure in self.answers["belongs"]:
            sheets = [self.entries[page].get("icon") or {} for page in self._pages(icon)]
            theirs = {name for sheet in sheets for name in sheet.get("constellations", ())}
            yield Trial("Icons in their constellations", bool(theirs & self._pages(figure)), f"{icon}, {figure}")

    def _ties(self) -> Iterator[Trial]:
        true = [(self._pages(one), words, self._pages(other)) for one, words, other in self.answers["ties"]]
        made = [{tie["from"], tie["to"]} for tie in self.export["relationships"]]
        hinted = self._hinted("maybe-tie")
        for tie, (one, _, other) in zip(self.answers["ties"], true, strict=True):
            yield Trial("ties made", any(pair & one and pair & other for pair in made), " ".join(tie))
            is_met = any(pair & one and pair & other for pair in made + hinted)
            yield Trial("ties made or hinted", is_met, " ".join(tie))
        for tie, pair in zip(self.export["relationships"], made, strict=True):
            if not tie.get("found"):
                continue
            about = f"{tie['from']} {tie['type']} {tie['to']}"
            between = [(one, words) for one, words, other in true if pair & one and pair & other]
            yield Trial("ties found that are in the key", bool(between), about)
            if between:
                forwards = [words for one, words in between if tie["mutual"] or tie["from"] in one]
                is_right = any(words.split()[0] in tie["type"] for words in forwards)
                yield Trial("ties found with the right word and direction", is_right, about)
        for pair in hinted:
            is_true = any(pair & one and pair & other for one, _, other in true)
            yield Trial("hints of ties and deaths that are in the key", is_true, " and ".join(sorted(pair)))

    def _deaths(self) -> Iterator[Trial]:
        marked = {name for name, entry in self.entries.items() if entry["dead"]}
        hinted = {name for names in self._hinted("maybe-dead") for name in names}
        dead = self._pages(*self.answers["dead"])
        for name in self.answers["dead"]:
            yield Trial("deaths marked or hinted", bool(self._pages(name) & (marked | hinted)), name)
        yield from (Trial("deaths marked that are in the key", page in dead, page) for page in sorted(marked))
        for page in sorted(hinted):
            yield Trial("hints of ties and deaths that are in the key", page in dead, f"{page} dead")


def key_names() -> list[str]:
    return sorted(path.stem for path in KEYS.glob("*.toml"))


def score(name: str) -> list[Score]:
    """Takes each measure for which a key has a floor, over all of its campaigns."""
    table = tomllib.loads((KEYS / f"{name}.toml").read_text("utf-8"))
    trials = [trial for each in table["campaign"] for trial in Marking(each, KEYS / name / each["folder"]).trials()]
    return [
        Score(measure, floor, [trial for trial in trials if trial.measure == measure])
        for measure, floor in table["floor"].items()
    ]


def _spellings(names: Iterable[str]) -> set[str]:
    return {key(spelling).removeprefix("the ") for name in names for spelling in name.split("|")}


def main() -> int:
    parser = argparse.ArgumentParser(description="Scores what Chronicle makes of plain write-ups against their keys.")
    parser.add_argument("keys", nargs="*", metavar="KEY", help=f"of {', '.join(key_names())}; all if none is given")
    parser.add_argument("--misses", action="store_true", help="list what each measure counts against it")
    options = parser.parse_args()
    if unknown := set(options.keys) - set(key_names()):
        parser.error(f"there is no key {min(unknown)}")
    all_hold = True
    for name in options.keys or key_names():
        print(name)
        for each in score(name):
            all_hold = all_hold and each.holds
            total = len(each.trials)
            print(f"{total - len(each.misses):5} of {total:3}  floor {each.floor:4.0%}  {each.measure}")
            if options.misses and each.misses:
                print("        " + "; ".join(each.misses))
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
