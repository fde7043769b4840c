"""A party of two, and what comes of a few more lines."""

from textwrap import dedent

from tests.support import codes, export

PARTY = """\
Game: Star god
Players: Ada, Ben

## Star god: The Ember
Aspects: Fire, Memory
Tenets: Leave no one in the dark; Pay every debt

## Chosen: Kess
Player: Ada
Star god: The Ember
Rank: 4
HP: 20
Quest: Find her sister

## Chosen: Oro (Ben)
Rank: 2
HP: 30

"""


def log(*lines):
    return PARTY + "\n".join(dedent(line).strip("\n") for line in lines) + "\n"


class Played:
    def __init__(self, files, problems=()):
        self.export = export(files)
        self.entries = self.export["entries"]
        self.scenes = [scene for session in self.export["sessions"] for scene in session["scenes"]]
        assert codes(self.export) == list(problems), self.export["problems"]

    def __getitem__(self, name):
        return self.entries[name]["chosen"]

    @property
    def scene(self):
        return self.scenes[-1]

    @property
    def totals(self):
        return [roll["total"] for scene in self.scenes for roll in scene["rolls"]]

    @property
    def tenets(self):
        return self.entries["The Ember"]["star_god"]["tenets"]


def play(*lines, problems=()):
    """It fails on any problem but those expected."""
    return Played(log(*lines), problems)


def fight(*lines, problems=()):
    return play("## Fight: At the well", *lines, problems=problems)


def rolls(successes, who="Kess"):
    """Three, of which so many succeed."""
    return "\n".join(f"Roll ({who}): {12 if number < successes else 3} vs 9" for number in range(3))
