"""Guesses whom a word of a tie or a death is about, by letting cues vote. It is the last resort, for hints only."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.myth.passing.leads import DEATH, Lead
from chronicle.myth.passing.patterns import Patterns
from chronicle.myth.passing.pronouns import Pronouns, is_subject
from chronicle.myth.replay.entries import Entry
from chronicle.myth.telling.sentences import NameAt, Sentence
from chronicle.myth.telling.wording import any_of

NEARNESS = {0: 3, -1: 2, -2: 1, 1: 1}  # the worth of a mention, by how many sentences it is from the word
OWNS_THE_CARD = 2
GRAMMAR = 2  # has the part in the clause that the word calls for, or is who "his" or "she" means
BYSTANDER = -1  # is named before "his wife", and so is rather dealing with her
INTRODUCED = 1  # is named after "his wife", and for the first time in the campaign
BESIDE = 3  # stands right before or after it
ANOTHER_PARAGRAPH = -1
FAINT = -3  # the word is "body" or "bones"
NO_KIND = -1  # may be a place or a thing
NO_OWNER = -1  # it is "a wife", and whose is a guess too
ALONE = 1  # nobody else is near
TWO_ALONE = 2  # no third is as near a bond as these two
CALLED = 3  # follows "named" or "her name is"
PLAYED = -2  # a player's character is beside many deaths
DONE_TO = 1  # is only ever an object near "the grave"
LAST_SEEN = 1  # is the subject of no later sentence
MOST_FOR_RECURRING = 2  # each further sentence that points the same way adds one
FAIR, ENOUGH = 3, 4  # the least worth of a guess that counts as recurring, and of one that is asked about
_FEW_SESSIONS = 3
_LATELY = 12  # sentences, in which "the hag" must have been named

_PATTERNS = Patterns("ties", {})
_OWNS = re.compile(r"['’´`]")


class Place(NamedTuple):
    """A lead, and where it stands."""

    told: Sequence[Sentence]
    number: int  # of its sentence
    lead: Lead
    owner: str | None  # of the card or note

    @property
    def sentence(self) -> Sentence:
        return self.told[self.number]


class Guess(NamedTuple):
    names: tuple[str, ...]  # the dead, or the source and the target of a tie
    worth: int
    place: Place


class Votes:
    """Weighs leads against what is known of the beings of a campaign."""

    def __init__(self, beings: Mapping[str, Entry], pronouns: Pronouns) -> None:
        self._beings = beings
        self._pronouns = pronouns
        sessions = len({path for entry in beings.values() for path in entry.appears})
        often = max(sessions / 2, _FEW_SESSIONS)  # where no line says who is played, those who are mostly there are
        self._played = {name for name, entry in beings.items() if entry.player or len(entry.appears) > often}

    def guesses(self, places: Iterable[Place]) -> list[Guess]:
        """Gives the guesses that are worth a question, the likeliest first. One pair or person may have several."""
        alike: dict[tuple[frozenset[str], str], dict[Sentence, Guess]] = defaultdict(dict)
        for place in places:
            guess = self._voter(place.lead)(place)
            if guess and guess.worth >= FAIR:
                same = alike[frozenset(guess.names), place.lead.family]
                same[place.sentence] = max(same.get(place.sentence, guess), guess, key=lambda each: each.worth)
        weighed = [
            guess._replace(worth=guess.worth + min(len(same) - 1, MOST_FOR_RECURRING) + self._for_kinds(guess))
            for same in alike.values()
            for guess in same.values()
        ]
        return sorted((guess for guess in weighed if guess.worth >= ENOUGH), key=lambda guess: -guess.worth)

    def _for_kinds(self, guess: Guess) -> int:
        return NO_KIND * any(self._beings[name].found and not self._beings[name].kinds for name in guess.names)

    def _voter(self, lead: Lead) -> Callable[[Place], Guess | None]:
        if lead.family == DEATH:
            return self._dead
        return self._pair if lead.mutual else self._tie

    def _dead(self, place: Place) -> Guess | None:
        lead = place.lead
        doer = self._subject(place)
        if lead.whose:  # who digs his grave or kills him is someone else
            name = self._whose(place, [doer] if doer and lead.part != "subject" else [])
            votes = Counter({name: NEARNESS[0] + GRAMMAR} if name else {})
        else:
            votes = self._near(place, but=None if lead.part else doer)
            if doer and lead.part:
                votes[doer] += GRAMMAR
            votes.update(dict.fromkeys(votes, ALONE * (len(votes) == 1)))
            if len(votes) > 1 and not lead.part:
                votes.update(dict.fromkeys(self._done_to(place) & set(votes), DONE_TO))
        for name in votes:
            is_last_seen = not self._pronouns.acts_after(name, place.sentence)
            votes[name] += PLAYED * (name in self._played) + (LAST_SEEN if is_last_seen else -LAST_SEEN)
            votes[name] += FAINT * lead.is_faint
        return _winner(votes, place)

    def _pair(self, place: Place) -> Guess | None:
        """Takes the two who are nearest, if no third is as near."""
        votes = self._near(place)
        if isinstance(owner := place.lead.whose, str):  # "Tam's wedding"
            if owner not in self._beings:
                return None
            votes[owner] = NEARNESS[0] + GRAMMAR
        ranked = votes.most_common()
        (one, _), (other, worth), (_, third), *_ = [*ranked, ("", 0), ("", 0), ("", 0)]
        return Guess((one, other), worth + TWO_ALONE, place) if worth > third else None

    def _tie(self, place: Place) -> Guess | None:
        lead, votes = place.lead, self._near(place)
        if len(votes) < (1 if lead.whose else 2):
            return None
        doer = self._subject(place)
        if lead.part and doer:
            votes[doer] += GRAMMAR
        for distance, mention in self._mentions(place):
            if (distance, mention.start) > (0, lead.start) and not lead.part:
                near = place.told[place.number + distance]
                is_called = _is_called(near, mention)
                votes[mention.name] += INTRODUCED * self._pronouns.is_new(mention.name, near) + CALLED * is_called
        if doer and not lead.part:
            votes[doer] += BYSTANDER
        if lead.named in votes:
            votes[lead.named] += BESIDE
        for name in votes:
            votes[name] += min(self._pronouns.fits_noun(name, lead.role, place.sentence.language), 1)
        target = self._whose(place, [lead.named, doer] if doer and lead.part else [lead.named])
        if not lead.whose:
            first = max(votes, key=votes.__getitem__, default=None)
            target = next((name for name, _ in self._near(place).most_common() if name != first), None)
        if target is None:
            return None
        del votes[target]
        if lead.part and len(votes) == 1:
            votes.update(dict.fromkeys(votes, ALONE))
        found = _winner(votes, place)
        return found and Guess((*found.names, target), found.worth + NO_OWNER * (not lead.whose), place)

    def _whose(self, place: Place, others: Sequence[str]) -> str | None:
        whose = place.lead.whose
        if whose is None or isinstance(whose, str):
            return whose if whose in self._beings else None
        found = self._pronouns.referent(place.told, place.number, whose, others, place.owner)
        if found or self._pronouns.is_a_pronoun(place.sentence, whose):
            return found.name if found else None
        lately = place.told[max(place.number - _LATELY, 0) : place.number + 1]
        about = {each.name for sentence in lately if sentence.is_open for each in sentence.names}
        return self._pronouns.often_called(place.sentence.plain[slice(*whose)].lower(), about.difference(others))

    def _subject(self, place: Place) -> str | None:
        """Finds the last being before the word who opens a clause, by name or as `she` or `who`."""
        sentence, start = place.sentence, place.lead.start
        named = [each for distance, each in self._mentions(place) if not distance and each.stop <= start]
        last = next((each for each in reversed(named) if is_subject(sentence, each)), None)
        if named and _PATTERNS.compiled("<who>", sentence.language).search(sentence.plain, named[-1].stop, start):
            last = named[-1]
        pronouns = _PATTERNS.compiled("<he>|<she>", sentence.language)
        pronoun = pronouns.search(sentence.plain, last.stop if last else 0, start)
        if pronoun is None:
            return last.name if last else None
        found = self._pronouns.referent(place.told, place.number, pronoun.span(), (), place.owner)
        return found.name if found else None

    def _done_to(self, place: Place) -> set[str]:
        """Gives the beings near the word who are named, and never as a subject."""
        mentions = [(place.told[place.number + distance], each) for distance, each in self._mentions(place)]
        return {each.name for _, each in mentions} - {each.name for near, each in mentions if is_subject(near, each)}

    def _near(self, place: Place, but: str | None = None) -> Counter[str]:
        """Gives each being the worth of their nearest mention. A sentence with none goes on from the one before."""
        mentions = [(distance, each) for distance, each in self._mentions(place) if each.name != but]
        goes_on = all(distance for distance, _ in mentions)
        votes = Counter({place.owner: OWNS_THE_CARD} if place.owner and place.owner != but else {})
        for distance, mention in mentions:
            is_apart = place.told[place.number + distance].passage is not place.sentence.passage
            worth = NEARNESS[distance] + (goes_on and distance < 0) + ANOTHER_PARAGRAPH * is_apart
            votes[mention.name] = max(votes[mention.name], worth)
        return votes

    def _mentions(self, place: Place) -> Iterator[tuple[int, NameAt]]:
        """Gives the beings named near the word, but not those in "Tam's horse" or "the father of Tam"."""
        needs_a_head = bool(place.lead.role or place.lead.part)  # "of Tam" may well be of a wedding or a grave
        for distance in NEARNESS:
            number = place.number + distance
            if not 0 <= number < len(place.told):
                continue
            near = place.told[number]
            if near.line.card != place.sentence.line.card or not near.names or not near.is_open:
                continue
            after_of = _PATTERNS.compiled("<of> (?:<article> )?$", near.language)
            for each in near.names:
                is_a_modifier = _OWNS.match(near.plain, each.stop) or (
                    needs_a_head and after_of.search(near.plain, max(each.start - 12, 0), each.start)
                )
                if each.name in self._beings and not is_a_modifier:
                    yield distance, each


def _is_called(sentence: Sentence, name: NameAt) -> bool:
    lists = (any_of(sentence.language, "ties", "named"), any_of(sentence.language, "introductions", "naming"))
    return any(found.end() + 1 == name.start for each in lists for found in each.finditer(sentence.plain))


def _winner(votes: Counter[str], place: Place) -> Guess | None:
    """Gives the one with the most votes. A draw is no guess."""
    (name, best), (_, second), *_ = [*votes.most_common(2), ("", 0), ("", 0)]
    return Guess((name,), best, place) if best > second else None
