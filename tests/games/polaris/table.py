"""A table of four with one knight, and short ways to read what came of a log."""

from textwrap import dedent

from tests.support import codes, export

HEADER = "Game: Polaris\nPlayers: Ada, Ben, Cleo, Dev\n\n"
MIRA = HEADER + "## Knight: Mira\nHeart: Ada\n"


def log(scene, card=""):
    """Ada is Mira's Heart, Cleo her Mistaken, Ben her New Moon and Dev her Full Moon."""
    return f"{MIRA}{card}\n\n## Mira at the gate\n{dedent(scene).strip()}\n"


class Played:
    def __init__(self, files):
        self.export = export(files)
        self.codes = codes(self.export)
        self.names = list(self.export["entries"])
        self.scenes = [scene for session in self.export["sessions"] for scene in session["scenes"]]
        self.conflicts = [conflict for scene in self.scenes for conflict in scene["conflicts"]]
        self.outcomes = [(each["ending"], each["stands"], each["struck"]) for each in self.conflicts]

    def knight(self, name="Mira"):
        return self.export["entries"][name]["knight"]

    def values(self, name="Mira"):
        return tuple(self.knight(name)[value] for value in ("ice", "light", "zeal", "weariness"))


def play(scene, card=""):
    return Played(log(scene, card))
