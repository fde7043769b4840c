"""Other words for Chronicle's labels, in English, German, French, Spanish and Italian, in that order."""

from functools import lru_cache

from chronicle.log.spelling import label_key, unaccented


def word_set(*languages: str) -> frozenset[str]:
    """Makes a table of words from one string for each language, with commas between the words."""
    return frozenset(plain_key(word) for words in languages for word in words.split(",") if word.strip())


@lru_cache(maxsize=16384)
def plain_key(word: str) -> str:
    """Spells a word as the tables do: in lower case, with no accents, and with spaces for hyphens and underscores."""
    return unaccented(label_key(word))


def _meanings(table: dict[str, frozenset[str]]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words}


_ONE_OF_A_KIND = _meanings(
    {
        "person": word_set(
            "person, npc, pc, character, player character, non player character, villain",
            "figur, charakter, nsc, spielercharakter, nichtspielercharakter",
            "personne, personnage, pnj, pj",
            "persona, personaje",
            "personaggio, png, pg",
        ),
        "place": word_set(
            "place, location, settlement, city, town, village, region, landmark",
            "ort, stadt, dorf, siedlung",
            "lieu, ville",
            "lugar, ciudad, localización, ubicación",
            "luogo, città, località, villaggio, regione",
        ),
        "faction": word_set(
            "faction, organization, organisation, guild, clan, cult",
            "fraktion, gilde, kult",
            "guilde, culte",
            "facción, organización, gremio",
            "fazione, organizzazione, gilda",
        ),
        "thing": word_set(
            "thing, item, object, artifact, artefact, magic item, relic",
            "ding, gegenstand, objekt, artefakt",
            "objet, relique",
            "objeto, artefacto, reliquia",
            "oggetto, artefatto",
        ),
        "demon": word_set("demon", "dämon", "démon", "demonio", "demone"),
        "constellation": word_set("constellation", "sternbild", "", "constelación", "costellazione"),
        "map": word_set("map", "landkarte", "", "mapa", "mappa"),
        "clock": word_set("clock", "uhr", "horloge", "reloj", "orologio"),
        "vow": word_set("vow", "schwur", "serment", "juramento", "giuramento"),
        "quest": word_set("quest, side quest", "", "quête", "misión", "missione"),
        "scene": word_set("scene", "szene", "scène", "escena", "scena"),
    }
)
_MANY_OF_A_KIND = _meanings(
    {
        "person": word_set(
            "people, persons, npcs, npc's, pcs, characters, player characters, non player characters, villains, cast",
            "personen, figuren, charaktere, nscs, spielercharaktere",
            "personnes, personnages, pnjs, pjs",
            "personas, personajes",
            "persone, personaggi",
        ),
        "place": word_set(
            "places, locations, settlements, cities, towns, villages, regions, landmarks, atlas",
            "orte, städte, dörfer, siedlungen, regionen",
            "lieux, villes",
            "lugares, ciudades, localizaciones, ubicaciones, regiones",
            "luoghi, villaggi, regioni",
        ),
        "faction": word_set(
            "factions, organizations, organisations, guilds, clans, cults, groups",
            "fraktionen, organisationen, gilden, gruppen",
            "guildes, groupes",
            "facciones, organizaciones, gremios, grupos",
            "fazioni, organizzazioni, gilde, gruppi",
        ),
        "thing": word_set(
            "things, items, objects, artifacts, artefacts, magic items, relics",
            "dinge, gegenstände, objekte, artefakte",
            "objets, reliques",
            "objetos, artefactos, reliquias",
            "oggetti, artefatti",
        ),
        "demon": word_set("demons", "dämonen", "démons", "demonios", "demoni"),
        "constellation": word_set("constellations", "sternbilder", "", "constelaciones", "costellazioni"),
        "map": word_set("maps", "karten, landkarten", "cartes", "mapas", "mappe"),
    }
)

# The header's keys. A file's `date` may be the day on which it was made, so a key that says more comes before it.
_HEADER_KEYS = _meanings(
    {
        "title": word_set("", "titel", "titre", "título", "titolo"),
        "game": word_set("", "spiel, regelwerk", "jeu, système", "juego, sistema", "gioco"),
        "session": word_set(
            "session number, session no, session num, sessionnumber, sessionnum, episode",
            "sitzung, spielabend",
            "séance",
            "sesión, episodio",
            "sessione",
        ),
        "campaign": word_set("", "kampagne", "campagne", "campaña", "campagna"),
        "date": word_set("", "datum", "", "fecha", "data"),
        "session date": word_set(
            "session date, sessiondate, real date, realdate, irl date, date played, played on, play date",
            "gespielt am, spieldatum",
            "joué le, date de jeu",
            "jugado el, fecha de juego",
            "giocato il",
        ),
        "players": word_set("", "spieler, spielerinnen, spielende", "joueurs, joueuses", "jugadores", "giocatori"),
        "rules": word_set("", "regeln", "règles", "reglas", "regole"),
        "type": word_set("", "typ", "", "tipo", ""),
        "tags": word_set("", "schlagwörter", "étiquettes", "etiquetas", "etichette"),
    }
)
_FIELDS_AND_EVENTS = _meanings(
    {
        "when": word_set(
            "in game date, ingame date, game date, in world date, world date", "wann", "quand", "cuándo", "quando"
        ),
        "aliases": word_set("", "auch bekannt als", "surnom", "apodo", "soprannome"),
        "player": word_set("", "spieler, spielerin", "joueur, joueuse", "jugador, jugadora", "giocatore, giocatrice"),
        "image": word_set("", "bild", "", "imagen", "immagine"),
        "dies": word_set("", "stirbt", "meurt", "muere", "muore"),
        "next time": word_set(
            "",
            "nächstes mal, beim nächsten mal",
            "la prochaine fois, prochaine fois",
            "la próxima vez, próxima vez",
            "la prossima volta, prossima volta",
        ),
    }
)


def kind_of(word: str) -> str | None:
    """Gives the kind that a word stands for, in either number: `NPC` is a person, and `Orte` are places."""
    wanted = plain_key(word)
    return _ONE_OF_A_KIND.get(wanted) or _MANY_OF_A_KIND.get(wanted)


def card_key(label: str) -> str:
    """Gives the kind that a heading's label stands for, or else the label."""
    return _ONE_OF_A_KIND.get(plain_key(label), label)


def header_key(label: str) -> str:
    """Gives the key of the header that a label stands for, or else the label."""
    return _HEADER_KEYS.get(plain_key(label)) or line_key(label)


def line_key(label: str) -> str:
    """Gives the field or event that a label stands for, or else the label."""
    return _FIELDS_AND_EVENTS.get(plain_key(label), label)
