"""Adds the names that have no card or note, and that a link, a field or an event mentions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.log.titles import untitled
from chronicle.myth.finding.respelling import may_be_short, shorten
from chronicle.myth.finding.results import Inferred, Naming
from chronicle.myth.finding.stating import slips_of_the_hand, spelled_out
from chronicle.myth.finding.survey import Survey
from chronicle.myth.linking.declare import enter
from chronicle.myth.linking.mentions import Mentions
from chronicle.myth.names.index import LONGEST_NAME, contested
from chronicle.myth.names.targets import Targets, new_name
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.skies import OF_ONE_SKY
from chronicle.myth.reference import names_nobody
from chronicle.myth.sessions.naming import names_a_session


class _Wanted(NamedTuple):
    at: Location
    spelling: str
    kind: str = ""  # that its field gives it


def collect(
    logs: Sequence[Log], mentions: Mentions, targets: Targets, survey: Survey, *, guesses_reference: bool
) -> tuple[Naming, dict[str, Location]]:
    """Gives the names with those that are only mentioned, and the first place of each of those."""
    declared = targets.names
    wanted = _mentioned(logs, mentions, targets)
    typed = Counter(each.spelling for each in wanted)
    slips = slips_of_the_hand(typed, survey)
    mended = spelled_out(typed, survey) | slips
    meant = [each._replace(spelling=mended.get(each.spelling, each.spelling)) for each in wanted]
    rivals = contested(each.spelling for each in meant)
    short = may_be_short({*declared.titles.values(), *(each.spelling for each in meant)}, survey) if meant else set()

    in_full = declared.copy()
    for at, spelling, kind in meant:
        if key(untitled(spelling)[1]) not in short:  # Orla waits until it is known whether there is an Orla Vane
            enter(in_full, spelling, kind, at.path, rivals)
    naming = shorten(in_full, survey)

    names = naming.names.copy()
    of_reference = {names.notes[name] for name in names.reference if name in names.notes}
    firsts: dict[str, Location] = {}
    in_the_story, mistyped = set(), []
    for (at, spelling, kind), (_, as_typed, _) in zip(meant, wanted, strict=True):
        name = enter(names, spelling, kind, at.path, rivals)
        if as_typed != spelling:
            names.answer_to(name, as_typed, alias=True, links=as_typed in slips)
        if as_typed in slips and (use := survey.use_at(at, as_typed)):
            mistyped.append(Inferred(as_typed, (name,), use, 1))
        if name not in declared.titles:
            firsts.setdefault(name, at)
        if at.path not in of_reference:
            in_the_story.add(name)
    names.reference |= firsts.keys() - in_the_story
    if guesses_reference:
        names.reference |= _links_to_nobody(logs, firsts)
    return naming._replace(names=names, slips=mistyped), firsts


def _mentioned(logs: Sequence[Log], mentions: Mentions, targets: Targets) -> list[_Wanted]:
    """Lists the names in links, fields and events that no entry answers to, in the order of play."""
    names = targets.names
    links = [list(_new_links(log, mentions, targets)) for log in logs]
    linked = {key(spelling) for found in links for _, spelling, _ in found}

    def known(typed: str) -> bool:
        return names.knows(typed) or key(typed[:LONGEST_NAME]) in linked

    wanted: list[_Wanted] = []
    for log, found in zip(logs, links, strict=True):
        for text, kind, _ in mentions.names(log, known):
            is_link = any(span.link and span.link.wiki for span in text.spans)
            is_of_another_sky = kind in OF_ONE_SKY and names.is_of_other_skies(text.plain, log.path)
            is_known = names.knows(text.plain) and not is_of_another_sky
            if not (is_link or is_known or log.header.table.find(text.plain)):
                found.append(_Wanted(log.lines[text.line].at, " ".join(text.plain.split()), kind))
        wanted += sorted(found, key=lambda each: each.at)
    return wanted


def _new_links(log: Log, mentions: Mentions, targets: Targets) -> Iterator[_Wanted]:
    if log.header.sort == "plain":
        return
    for position, link, embed in mentions.links(log):
        if targets.resolve(link, log.path, embed=embed).state == "new" and not names_a_session(new_name(link)):
            yield _Wanted(log.lines[position].at, new_name(link))


def _links_to_nobody(logs: Sequence[Log], mentioned: Mapping[str, Location]) -> set[str]:
    """Gives the words of the rules that are only linked. In a field or an event, Perception would be somebody."""
    words = {name: at for name, at in mentioned.items() if names_nobody(name)}
    paths = {at.path for at in words.values()}
    stating = {line.at for log in logs if log.path in paths for line in log.lines if line.term or line.role == "item"}
    return {name for name, at in words.items() if at not in stating}
