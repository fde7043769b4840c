"""The English in which people write up a game of stars, as pieces of regular expressions."""

import re

from chronicle.myth.constellations.icons import ARCHETYPES


def any_of(words: str) -> str:
    """Makes a pattern that matches any of some phrases, which are parted by commas."""
    return "(?:" + "|".join(" ".join(phrase.split()) for phrase in words.split(",")) + ")"


def words_in(text: str) -> frozenset[str]:
    return frozenset(text.split())


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


ARCHETYPE = any_of(",".join(ARCHETYPES))
ROLE = any_of("gazer, first listener, listener, teller, storyteller")
NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
STAR_COUNT = (
    rf"\b(?P<count>\d\d?|{any_of(','.join(NUMBERS))})[ -](?:(?:more|new|\w+en|gold|silver|bright|faint) )?stars?\b"
)
DASH = r"[-–—:=→>/|·,;]{1,3}"

SHAPE = any_of(
    """it, them, this, that, these, those, one, hers, his, mine, ours, theirs, shape, stars, figure, drawing, result,
    scribble, squiggle, doodle, thing, dots, board, pattern, constellation, which, line, lines, cluster"""
)
NAMES = any_of(
    "nam(?:e|es|ed|ing), call(?:s|ed|ing)?, dub(?:s|bed)?, christen(?:s|ed)?, bapti[sz]ed, titled, labell?ed, "
    "declar(?:es|ed), pronounc(?:es|ed), know, known, identified, read, recogni[sz]ed"
)
IS = any_of("is, was, are, were, be, became, becomes, become, (?:turned|turns) (?:into|out as), came out as, makes")
SEES = any_of(
    "saw, sees, see, find, said, says, (?:decided|settled) on, went (?:with|for), got, gets, gave us, gives us"
)
PLACES = any_of(
    """plac(?:ed|es), lai?d, lays?, puts?, sets?, add(?:ed|s)?, drew, draws?, ma[dk]es?, did, does, rolled, rolls, hung,
    tuck(?:ed|s), slid, slott?(?:ed|s), squeez(?:ed|es), connect(?:ed|s), join(?:ed|s), contribut(?:ed|es),
    offer(?:ed|s), produc(?:ed|es), present(?:ed|s), play(?:ed|s), creat(?:ed|es), had, has, brought,
    introduc(?:ed|es), with"""
)
MAKES_UP = any_of(
    """made, makes, plays?, played, playing, creat(?:ed|es), invent(?:ed|s), came up with, went (?:for|with), gave us,
    brought, chose, picked, took, wrote, introduc(?:ed|es), doing, has, had"""
)
TALKS = any_of(
    """said, says, asked, asks, decid(?:ed|es), insist(?:ed|s), explain(?:ed|s), suggest(?:ed|s), drew, draws,
    want(?:ed|s), reckon(?:ed|s), thought, told, tells, went for, came up with, made"""
)
SIDE = any_of(
    "north, south, east, west, left, right, above, below, under(?:neath)?, beneath, on top, across the top, over"
)
BESIDE = rf"(?:beside|next to|alongside|against|touching|between|by|near|adjacent to|{SIDE}(?: of)?)"
JOINS = any_of(r"connect\w*, join\w*, link\w*, bridg\w*, between, ties?, tied, tying")

OF_THE_SKY = compiled(r"\b(?:stars?|sky|skies|heavens?|dots|look up|overhead|horizon|shape|figure|the pole|zenith)\b")
OF_THE_TABLE = compiled(
    rf"\b(?:{ROLE}|icons?|archetypes?|constellations?|"
    r"index cards?|(?:a|the|her|his|their|own|first|next|last) card|interrupt\w*|"
    r"(?:round|turn) (?:\d+|one|two|three|four|five)|(?:first|second|third|last|final|next) (?:round|turn)|"
    r"timer|an ace|next (?:time|session|week)|the muse|told by starlight|celestial stories|"
    r"(?:gold|silver) (?:pen|marker))\b"
)
FIRST_PERSON = re.compile(r"\b(?:I|i|[Ii]'?m|[Ww]e|[Mm]y|[Mm]ine|[Mm]e|[Oo]ur|us)\b")
LABELS = compiled(
    rf"(?:{ROLE}|cards?|drawn?|drew|named?|shape|stars|figure|icons?|archetype|constellations?|tale|story|myth|theme|"
    r"suit|players?|owner|notes?|questions?|answers?|q|a|interruptions?|muse|position|placed|links?|board|round|turn)"
)
"""What a write-up's own form may have before a colon."""

NO_NAME = compiled(
    rf"^{LABELS.pattern}(?=:)|"
    rf"\b(?:told by starlight|celestial stories|cast of characters|{ROLE}s?|icons?|archetypes?|the muse|"
    r"constellations?|(?:night|day) phase|(?:round|turn|session) \d+|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|"
    r"january|february|april|july|september|october|november|december|spades|clubs)\b"
)
"""Words of the game and the calendar, which may have a capital and name nobody."""

GRAMMAR = words_in(
    """a an the i i'm i'd i'll i've me we us you he him she it they them who whom whose what which when where why how
    and or but nor so yet if then than as at by for from in into of off on onto out over to under up down with without
    about above across after against along among around before behind below beneath beside between beyond during near
    since through until upon is are was were be been has have had do does did not no yes could would should can there
    here now once while because although though also too just only even still again later meanwhile finally however
    next both all none well maybe perhaps ok okay oh his her hers their theirs our ours my mine your its this that these
    those each every some any another nobody everybody everyone someone somebody nothing first second third last anyway
    look see new p.s ps fourth fifth sixth seventh eighth ninth tenth"""
)
MAY_OPEN_A_NAME = words_in("a an first second third fourth fifth sixth seventh eighth ninth tenth last new")
SMALL_WORDS = words_in("a an the of and in on at to with without no for from who that under over by &")
"""These may stand inside a name with no capital."""

SECTIONS = words_in(
    """cast characters icons icon players people setup set-up setting rules verdict review game end ending beginning
    start opening intro introduction prologue epilogue afterword foreword preface sky skies night evening round rounds
    turn turns session snacks snack food break dinner notes note thoughts aftermath tales tale stories story myths myth
    legends constellations stars deck cards card questions question summary recap highlights quotes scores score todo
    time wrap-up conclusion background premise basics pitch group play result results phase day gist up rest others
    good bad pantheon map chart order draw draws housekeeping scheduling schedule admin
    edit pros cons context observation observations present absent apologies
    moment moments components details one two three four five six"""
)
"""The last words of headings that part a write-up, and name no figure."""

PEOPLES_AND_LANDS = words_in(
    """folk people men women ladies wives tribe clan sea ocean isles islands mountains hills valley forest woods marsh
    kingdom country lands land city village town war age north south east west world god gods sun moon earth"""
)
"""The last words of names that a tale has more often than a sky."""

RANKS = words_in("jack queen king ace joker")
