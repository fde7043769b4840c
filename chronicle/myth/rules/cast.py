"""Who is who at one point of the story: the frozen names, who plays whom, and who has died."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.names.autolink import Finder, explicit_names
from chronicle.myth.names.index import Names
from chronicle.myth.reading.logs import Log, Seating
from chronicle.myth.rules.kinds import traits_of


@dataclass(frozen=True)
class Cast:
    names: Names
    finder: Finder
    deaths: Mapping[str, Location] = field(default_factory=dict)  # by `Dies:` in earlier logs, of any game
    parts: Mapping[str, tuple[str, str | None]] = field(default_factory=dict)  # entry: its player, and the game
    path: str = ""
    game: str | None = None
    table: Seating = field(default_factory=Seating)

    def entering(self, log: Log) -> "Cast":
        """Gives the cast as it is at the start of a log, with that log's table and its cards' players."""
        header = log.header
        parts = {
            name: (player.name, header.game)
            for player in (header.table.players if log.header_line("players") else ())  # a later card may hand over
            for typed in player.plays
            if (name := self.names.find(typed, log.path))
        }
        for card in log.cards:
            if card.entry and card.player and traits_of([card.kind]).playable:
                parts[card.entry] = (card.player, header.game)
        played = {**self.parts, **parts} if parts else self.parts
        return Cast(self.names, self.finder, self.deaths, played, log.path, header.game, header.table)

    def find(self, typed: str | Text) -> str | None:
        """The entry that a name means. A player's name means the one character that they play."""
        if isinstance(typed, Text):
            refs = {span.ref for span in typed.spans if span.text.strip()}
            if len(refs) == 1 and (ref := refs.pop()) and ref.sort == "entry":
                return ref.target
        player = self.table.find(str(typed))
        return (self.character_of(player) if player else None) or self.names.find(str(typed), self.path)

    def character_of(self, player: str) -> str | None:
        played = [name for name, (who, _) in self.parts.items() if key(self.table.find(who) or who) == key(player)]
        played = [name for name in played if self.parts[name][1] == self.game] or played
        played = [name for name in played if name not in self.deaths] or played
        return played[0] if len(played) == 1 else None

    def named_in(self, text: Text) -> list[str]:
        """The entries that a text names, in order; also in a heading, and whatever `autolink` says."""
        found = sorted([*self.finder.find(text, self.path), *explicit_names(text)])
        return list(dict.fromkeys(name for _, _, name in found))

    def title(self, name: str) -> str:
        """The spelling to show. It differs from the name only for two notes that share one."""
        return self.names.titles.get(name, name)
