"""Tells whom `her` or `the baker` stands for, by letting cues vote, and how sure that is."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice, pairwise, takewhile
from typing import NamedTuple

from chronicle.myth.passing.patterns import Patterns, shape_of
from chronicle.myth.telling.sentences import NameAt, Sentence
from chronicle.myth.telling.wording import alternatives, any_of, phrases

NEARNESS = (6, 3, 2, 1)  # the worth of a mention in the pronoun's own sentence, and in each one before it
SUBJECT = 2
LATEST_SUBJECT = 1  # of those in the pronoun's own sentence
ANOTHER_PARAGRAPH = -1
STRANGER_BETWEEN = -2  # the pronoun's sentence opens with someone who has no name: "The guard said he…"
AHEAD = 4  # a subject that comes only after the pronoun
OWNER = 6  # of the card or note
MOST_FOR_GENDER = 2  # each vote that the name is of the pronoun's gender adds one, and each against takes one
MOST_VOTES = 3  # with as many against, the name is out
LIKELY = 2  # the least worth of a guess
SURE, SURE_LEAD = 4, 2  # the least worth of an answer, and by how much it beats the next
_MOST_USES = 8  # of a noun in one log, in which its name is looked for
_MOST_READ = 60  # sentences with a noun, in which a name is looked for beside it
_MOST_VOTING = 20  # sentences with a name, from which its gender is told

_PRONOUNS = {"male": ("he", "his", "him"), "female": ("she", "her", "her_object")}
_PATTERNS = Patterns("ties", {})
_LISTED = re.compile(r" \([^()]*\)[,;]")
_OPENS = r"(?:^|[,;:.\"“(–—]|<opener>) (?:<article> (?:<adjective> ){0,2}|(?-i:[A-Z]\w+\.?) )?$"
_ACTS = r"\s(?:(?!as\b)<be>|<have>|\w{2,}(?:ed|ing)\b)"
_JOINED = " (?:<named>|(?:<pause>|<be>)? <article> (?:<adjective> ){0,2}) "
_EPITHETS = (
    r"(?P<name><name>) <article> (?P<noun>\w+)",  # Tobias the baker
    r"(?P<name><name>)(?:,| <be>) <article> (?:<adjective> )?(?P<noun>\w+)<closed>",  # Tobias is a poor baker
    r"(?P<noun>\w+),? (?:<named> )?(?P<name><name>)",  # the baker Tobias; a king named Aldous
)


class Referent(NamedTuple):
    name: str
    is_sure: bool


class Pronouns:
    """The sentences of each log, and those of their names that a pronoun can stand for."""

    def __init__(self, told: Iterable[Sequence[Sentence]], beings: Collection[str]) -> None:
        self._told = list(told)
        self._beings = beings
        self._genders: dict[str, int] = {}
        self._beside: dict[str, Counter[str]] = {}

    def referent(
        self, told: Sequence[Sentence], index: int, span: tuple[int, int], others: Collection[str], owner: str | None
    ) -> Referent | None:
        """Finds whom the words at `span` in a sentence mean, who is none of the `others`."""
        sentence = told[index]
        words, language = sentence.plain[slice(*span)], sentence.language
        if words and not _any_pronoun(language).fullmatch(words):
            return self._called(words, told[: index + 1], others)
        gender = _gender_of(words, language)
        earlier = _pronoun(language, gender, 1).search(sentence.plain, 0, span[0])  # "She … her niece"
        until = earlier.start() if earlier else span[0]
        worth: dict[str, int] = {owner: OWNER} if owner else {}
        for name, each in _mentions(told, index, until, gender):
            worth[name] = max(worth.get(name, each), each)
        fits = {name: self._fit(name, gender) for name in worth if name in self._beings and name not in others}
        ranked = [(worth[name] + min(fit, MOST_FOR_GENDER), name) for name, fit in fits.items() if fit > -MOST_VOTES]
        (best, name), (second, _), *_ = [*sorted(ranked, reverse=True), (0, ""), (0, "")]
        if best < LIKELY:
            return None
        at_hand = {each.name for each in sentence.names if each.stop <= until and each.name in fits}
        at_hand = at_hand or {each.name for near in told[index - 1 : index] for each in near.names if each.name in fits}
        is_borne_out = fits[name] > 0 or name == owner or at_hand <= {name}
        return Referent(name, is_borne_out and best >= SURE and best - second >= SURE_LEAD)

    @staticmethod
    def is_a_pronoun(sentence: Sentence, span: tuple[int, int]) -> bool:
        return _any_pronoun(sentence.language).fullmatch(sentence.plain[slice(*span)]) is not None

    def fits_noun(self, name: str, noun: str, language: str) -> int:
        """Counts the votes that a being has the gender of a noun such as `sister`, less those against."""
        return self._fit(name, next((each for each in _PRONOUNS if noun.lower() in _nouns(language, each)), ""))

    def often_called(self, noun: str, among: Collection[str]) -> str | None:
        """Finds which of some beings is most often named right beside a noun such as `goddess`."""
        if noun not in self._beside:
            uses = islice((each for each in self._order if noun in each.vocabulary and each.is_open), _MOST_READ)
            self._beside[noun] = Counter(name for each in uses for name in _named_beside(each, noun))
        ranked = [each for each in self._beside[noun].most_common() if each[0] in self._beings and each[0] in among]
        (name, best), (_, second), *_ = [*ranked, ("", 0), ("", 0)]
        return name if best > second else None

    def is_new(self, name: str, sentence: Sentence) -> bool:
        """Whether no sentence names a being before this one."""
        return any(told[index] is sentence for told, index in islice(self._places(name), 1))

    def acts_after(self, name: str, sentence: Sentence) -> bool:
        """Whether a being is a subject in any later sentence."""
        order = self._order
        backwards = (told[index] for told, indexes in reversed(self._passages[name]) for index in reversed(indexes))
        later = takewhile(lambda each: order[each] > order[sentence], backwards)
        return any(is_subject(each, named) for each in later for named in each.names if named.name == name)

    def _called(self, noun: str, told: Sequence[Sentence], others: Collection[str]) -> Referent | None:
        """Finds the one being that this log has so far called by a noun, or whose name has it as a title."""
        noun = noun.lower()
        uses = islice((each for each in told if noun in each.vocabulary and each.is_open), _MOST_USES)
        names = {name for each in uses for name in _called_in(each, noun)}
        names = {name for name in names if name in self._beings and name not in others}
        return Referent(names.pop(), True) if len(names) == 1 else None

    def _fit(self, name: str, gender: str) -> int:
        """Counts the votes that a being is of this gender, less those against."""
        if not gender:
            return 0
        if name not in self._genders:
            votes = Counter(
                vote for each in islice(self._places(name), _MOST_VOTING) for vote in self._votes(name, *each)
            )
            lead = votes["male"] - votes["female"]
            is_clear = abs(lead) >= min(votes["male"], votes["female"])
            self._genders[name] = max(-MOST_VOTES, min(lead, MOST_VOTES)) if is_clear else 0
        return self._genders[name] if gender == "male" else -self._genders[name]

    def _votes(self, name: str, told: Sequence[Sentence], index: int) -> list[str]:
        """Lets a title or a role before the name vote, and the next `he` or `her` if no other being comes first."""
        sentence, language = told[index], told[index].language
        beings = [each for each in sentence.names if each.name in self._beings]
        mention = next(each for each in beings if each.name == name)
        words = [*sentence.plain[: mention.start].split()[-1:], *sentence.plain[mention.start : mention.stop].split()]
        votes = [
            gender for gender in _PRONOUNS for word in words if word.strip(",.").lower() in _nouns(language, gender)
        ]
        votes *= MOST_VOTES
        if mention is beings[0] and is_subject(sentence, mention):
            stop = next((each.start for each in beings if each.name != name), None)
            after = sentence.plain[mention.stop : stop]
            if stop is None and told[index + 1 : index + 2] and told[index + 1].passage is sentence.passage:
                after += " " + told[index + 1].plain.partition(" ")[0]
            if pronoun := _pronoun(language, "", 2).search(after):
                votes.append(_gender_of(pronoun[0], language))
        return votes

    @cached_property
    def _order(self) -> dict[Sentence, int]:
        return {sentence: number for number, sentence in enumerate(chain.from_iterable(self._told))}

    def _places(self, name: str) -> Iterator[tuple[Sequence[Sentence], int]]:
        """Gives the sentences that name someone, in order."""
        for told, indexes in self._passages[name]:
            yield from ((told, index) for index in indexes if any(each.name == name for each in told[index].names))

    @cached_property
    def _passages(self) -> dict[str, list[tuple[Sequence[Sentence], range]]]:
        """The passages that name each entry, as indexes of their sentences. Few need to be searched for the name."""
        found = defaultdict(list)
        for told in self._told:
            starts = [
                index for index in range(len(told)) if not index or told[index].passage is not told[index - 1].passage
            ]
            for start, stop in pairwise([*starts, len(told)]):
                place = told, range(start, stop)
                for name in told[start].passage.entries:
                    found[name].append(place)
        return found


def _mentions(told: Sequence[Sentence], index: int, until: int, gender: str) -> Iterator[tuple[str, int]]:
    """Gives each name before a pronoun with its worth. A sentence that opens with the same pronoun is no step back."""
    sentence, language = told[index], told[index].language
    own = [each for each in sentence.names if each.stop <= until and not _is_listed(sentence, each)]
    subjects = [each for each in own if is_subject(sentence, each)]
    for each in own:
        yield each.name, NEARNESS[0] + SUBJECT * (each in subjects) + LATEST_SUBJECT * (each in subjects[-1:])
    if not own and until:  # "Seeing that his brother had come, Adrian…"
        yield from ((each.name, AHEAD) for each in sentence.names if is_subject(sentence, each))
    has_stranger = not subjects and any_of(language, "ties", "article").match(sentence.plain) is not None
    back = 1
    for earlier in reversed(told[max(index - 2 * len(NEARNESS), 0) : index]):
        if back == len(NEARNESS) or not earlier.is_open or earlier.line.card != sentence.line.card:
            return
        worth = NEARNESS[back] + STRANGER_BETWEEN * has_stranger
        for each in earlier.names:
            if is_subject(earlier, each):
                yield each.name, worth + SUBJECT + ANOTHER_PARAGRAPH * (earlier.passage is not sentence.passage)
            elif earlier.passage is sentence.passage:
                yield each.name, worth
        back += not (gender and _pronoun(language, gender, 1).match(earlier.plain))


def _is_listed(sentence: Sentence, name: NameAt) -> bool:
    """Whether a name is one item of a list, as Irina is in "Irina (sister), Vael (his captain)"."""
    return _LISTED.match(sentence.plain, name.stop) is not None


def is_subject(sentence: Sentence, name: NameAt) -> bool:
    """Whether a name opens its clause, perhaps after words that describe it, or stands before a verb."""
    before = sentence.plain[max(name.start - 40, 0) : name.start]
    opens, acts = (_PATTERNS.compiled(pattern, sentence.language) for pattern in (_OPENS, _ACTS))
    return bool(opens.search(before) or acts.match(sentence.plain, name.stop))


def _called_in(sentence: Sentence, noun: str) -> Iterator[str]:
    shape = shape_of(sentence)
    yield from (each.name for each in shape.names if noun in sentence.plain[each.start : each.stop].lower().split())
    for pattern in _EPITHETS:
        for match in _PATTERNS.compiled(pattern, sentence.language).finditer(shape.words):
            if match["noun"].lower() == noun:
                yield from shape.names_in(match, "name")


def _named_beside(sentence: Sentence, noun: str) -> Iterator[str]:
    """Gives each name that has only a comma, an article or a verb of being between itself and a noun."""
    joined = _PATTERNS.compiled(_JOINED, sentence.language)
    for word in re.finditer(rf"\b{re.escape(noun)}\b(?!['’])", sentence.plain, re.IGNORECASE):
        for start, stop, name in sentence.names:
            gap = sentence.plain[word.end() : start] if start >= word.end() else sentence.plain[stop : word.start()]
            is_set_off = gap == ", " and not sentence.plain[stop:].startswith(" ")
            if gap == " " or is_set_off or joined.fullmatch(gap):
                yield name


def _gender_of(pronoun: str, language: str) -> str:
    return next((gender for gender in _PRONOUNS if _pronoun(language, gender, 3).fullmatch(pronoun)), "")


@cache
def _nouns(language: str, gender: str) -> frozenset[str]:
    return frozenset(map(str.lower, phrases(language, "ties", gender)))


@cache
def _pronoun(language: str, gender: str, cases: int) -> re.Pattern[str]:
    """Compiles a pattern for the first few of `he`, `his` and `him`, in one gender or, if that is empty, in both."""
    lists = [name for each, names in _PRONOUNS.items() if gender in ("", each) for name in names[:cases]]
    words = [word for name in lists for word in phrases(language, "ties", name)]
    return re.compile(rf"(?<!\w){alternatives(words)}", re.IGNORECASE)


def _any_pronoun(language: str) -> re.Pattern[str]:
    return _PATTERNS.compiled("<he>|<his>|<him>|<she>|<her>|<her_object>|<either>|<it>", language)
