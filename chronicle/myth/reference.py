"""Which notes are for reference: rules, stat blocks and a vault's housekeeping, which are no part of the story."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from chronicle.log.markdown.logseq import is_in_a_graph, is_own_property
from chronicle.log.secrets.marks.flags import is_no
from chronicle.myth.finding.prose.language import language
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import kind_of, plain_key, word_set
from chronicle.myth.settings import matcher
from chronicle.myth.telling.wording import LANGUAGES

_RULES = word_set(
    """rules, rule, house rules, homebrew rules, rulebook, rulebooks, reference, references, srd, raw, mechanics,
    spells, spell, cantrips, conditions, condition, feats, feat, skills, skill, classes, subclasses, backgrounds,
    abilities, moves, playbooks, oracles, tables, statblocks, stat blocks, statblock, stat block, equipment""",
    "regeln, regel, hausregeln, regelwerk, zauber, zaubersprüche, zustände, talente, fertigkeiten, klassen, tabellen",
    "règles, règle, sorts, sortilèges, états, dons, compétences",
    "reglas, regla, hechizos, conjuros, condiciones, dotes, habilidades, clases, tablas",
    "regole, regola, incantesimi, condizioni, talenti, abilità, classi, tabelle",
)
_MONSTERS = word_set(
    "bestiary, monsters, monster, creatures",
    "bestiarium, kreaturen",
    "bestiaire, monstres",
    "bestiario, monstruos",
    "mostri",
)
_HOUSEKEEPING = word_set(
    """handouts, encounters, combats, attachments, search, templates, template,
    meta, todo, to do, untitled, changelog, license, licence, contributing, code of conduct,
    scratch,
    scratch notes, scratchpad, dashboard, cheat sheet, cheatsheet""",
    "vorlagen, vorlage, unbenannt",
    "modèles, modèle, sans titre",
    "plantillas, plantilla, sin título",
    "modelli, modello, senza titolo",
)
# A note of this name is housekeeping; a folder is not.
_INDEXES = word_set("quests, sessions, session notes, inbox, party, the party")
_NO_TAGS = word_set("raw, equipment, moves, oracles, tables, backgrounds, reference, references")
_OF_A_SPELL = word_set("casting time", "zeitaufwand", "temps d'incantation", "tiempo de lanzamiento", "tempo di lancio")
_OF_A_MONSTER = word_set(
    "statblock, armor class, armour class, challenge, cr, hit dice, hit points, hp",
    "rüstungsklasse, trefferpunkte",
    "classe d'armure",
    "clase de armadura",
    "classe armatura",
)
_STAT_BLOCK = re.compile(r"\bstat ?block$")
_NUMBERING = re.compile(r"^[\W\d_]+|^z+ |[\W\d_]+$")
_LINES_OF_A_BLOCK = 30


def find_reference(logs: Sequence[Log], patterns: Sequence[str] | None) -> dict[str, str]:
    """Finds the reference pages, each with a reason that can follow "because". A note's property has the last word."""
    notes = [log for log in logs if log.header.sort == "note"]
    matches, rulebooks = matcher(patterns or ()), _rulebooks(notes)
    fields = _field_words(logs)
    reasons = {}
    for log in notes:
        stated = next((found.values for found in log.document.properties if found.key == "reference"), ())
        if len(stated) == 1 and is_no(stated[0]):
            continue
        if len(stated) == 1 and stated[0].lower() in ("true", "yes"):
            reasons[log.path] = "it says so"
        elif patterns is not None:
            if matches(log.path):
                reasons[log.path] = "the setting `reference` names it"
        elif _is_a_graphs_own_page(log, fields):
            reasons[log.path] = "it is Logseq's page for a property or a type"
        elif reason := _guess(log, rulebooks):
            reasons[log.path] = reason
    return reasons


def _field_words(logs: Sequence[Log]) -> set[str]:
    """Gives the names of the properties in a Logseq graph, and the values of `type::`."""
    fields = [field for log in logs if is_in_a_graph(log.path) for field in log.document.fields]
    types = (field.value.plain for field in fields if field.name == "type")
    return set(map(plain_key, (*(field.name for field in fields), *types)))


def _is_a_graphs_own_page(log: Log, fields: set[str]) -> bool:
    """Whether Logseq made a page only because a property has its name. Its sidebar is the page `contents`."""
    stem = log.document.stem
    is_named_so = stem == "contents" or is_own_property(stem) or plain_key(stem) in fields
    return is_in_a_graph(log.path) and is_named_so


def _guess(log: Log, rulebooks: set[str]) -> str:
    folders = log.document.folder.split("/")
    for depth, folder in enumerate(folders, 1):
        if _word(folder) in _RULES or _word(folder) in _HOUSEKEEPING:
            return f"it is in the folder “{folder}”"
        if "/".join(folders[:depth]) in rulebooks:
            return f"it is among the rules in the folder “{folder}”"
    if any(kind_of(kind) for kind in log.header.kinds):
        return ""
    for word in (*log.header.kinds, *log.header.tags):
        if plain_key(word) in _RULES - _NO_TAGS:
            return f"it is marked “{word}”"
    if _has_a_reference_name(log):
        return "of its name"
    labels = _labels(log)
    if labels & _OF_A_SPELL:
        return "it is a spell"
    if any(_word(folder).split(" ")[-1] in _MONSTERS for folder in folders) and labels & _OF_A_MONSTER:
        return "it is a stat block"
    return ""


def _has_a_reference_name(log: Log) -> bool:
    name = _word(log.document.stem)
    if _STAT_BLOCK.search(name):
        return True
    if any(map(kind_of, log.document.folder.split("/"))):  # there Wisdom is somebody
        return False
    return name in _HOUSEKEEPING or names_nobody(name)


def names_nobody(name: str) -> bool:
    """Whether it is a word of the rules, or one for a list of pages: Perception, Nat 20, Characters, Quests."""
    word = _word(name)
    is_a_list = word.endswith("s") and (word in _RULES or kind_of(word) is not None)
    return is_a_list or word in _INDEXES or _is_word_of_the_rules(name)


def _is_word_of_the_rules(name: str) -> bool:
    words = re.findall(r"[^\W\d_]+", name.lower())
    return bool(words) and all(any(word in language(code).rules for code in LANGUAGES) for word in words)


def _rulebooks(notes: Sequence[Log]) -> set[str]:
    """Finds the folders that have several folders of rules in them, and none of people or places."""
    below: dict[str, set[str]] = defaultdict(set)
    for folder in {log.document.folder for log in notes}:
        parts = folder.split("/")
        for depth in range(1, len(parts)):
            below["/".join(parts[:depth])].update(map(_word, parts[depth:]))
    return {
        folder
        for folder, words in below.items()
        if len(words & (_RULES | _MONSTERS)) >= 3 and not any(kind_of(word) in ("person", "place") for word in words)
    }


def _labels(log: Log) -> set[str]:
    lines = log.document.lines[:_LINES_OF_A_BLOCK]
    labels = {found.key for found in log.document.properties} | {line.label.key for line in lines if line.label}
    labels |= {" ".join(line.text.plain.split()[:2]) for line in lines}
    if "```statblock" in log.document.source:
        labels.add("statblock")
    return set(map(plain_key, labels))


@lru_cache(maxsize=4096)
def _word(name: str) -> str:
    """Gives a name without what sorts it: `03 - Rules`, `z_Templates`."""
    return _NUMBERING.sub("", plain_key(name))
