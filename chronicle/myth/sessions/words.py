"""The words by which people name their files, folders and headings.

Each table has a string for English, German, French, Spanish and Italian, in that order.
"""

from chronicle.myth.reading.words import word_set

# With a number or a date, one of these names a session.
SESSION = word_set(
    "session, sess, sesh, episode, ep, recap",
    "sitzung, spielsitzung, spielabend, spielbericht",
    "séance, épisode",
    "sesión, episodio",
    "sessione",
)
SESSIONS = word_set(
    "sessions, episodes, recaps, sessionnotes, sessionlogs",
    "sitzungen, spielsitzungen, spielabende, spielberichte, episoden, sitzungsnotizen, sitzungsprotokolle",
    "séances, épisodes",
    "sesiones, episodios",
    "sessioni, episodi",
)
# These name the record of play, but other things too, such as a diary in the story or a rulebook's chapters.
RECORD = word_set(
    """journal, journals, log, logs, logbook, diary, diaries, chapter, chapters, ch, story, chronicle, chronicles,
    report, reports, writeup, writeups, summaries, evening, evenings, playthrough""",
    "tagebuch, logbuch, kapitel, chronik, protokoll, protokolle, bericht, berichte, abend, abende, folge, folgen",
    "journaux, chapitre, chapitres, chronique, chroniques, récit, récits, rendu, rendus, cr, partie, parties, soirée",
    "diario, diarios, capítulo, capítulos, crónica, crónicas, bitácora, partida, partidas, resúmenes",
    "diari, capitolo, capitoli, cronaca, cronache, resoconto, resoconti, serata, serate, partita, partite, riassunti",
)
# These say nothing of their own beside a word for a session: `Our Session Notes`.
FILLER = word_set(
    """note, notes, summary, our, my, the, a, of, all, game, games, play, played, campaign, adventure, adventures, past,
    previous, main, actual, player, dnd, d, rpg, ttrpg, no, nr, part, night, entry, entries, s, write, up, ups,
    post, posts, blog""",
    "notizen, zusammenfassung, zusammenfassungen, unsere, unser, die, der, das, kampagne, abenteuer, teil, runde",
    "résumé, résumés, compte, comptes, de, des, du, le, la, les, nos, notre, campagne, aventure, jeu, n",
    "notas, resumen, el, los, las, nuestras, campaña, aventura, juego, parte",
    "appunti, riassunto, di, delle, della, il, nostre, campagna, avventura, gioco",
)
ARTICLES = word_set(
    "the, a, an", "der, die, das, ein, eine", "le, la, les, l, un, une", "el, los, las, una", "il, lo, gli"
)
ARC = word_set(
    "arc, act, season, book, chapter, part, campaign, shot, shots, oneshot, oneshots, interludes, side",
    "akt, staffel, buch, kapitel, teil, kampagne",
    "acte, saison, livre, chapitre, campagne",
    "arco, acto, temporada, libro, capítulo, campaña",
    "atto, stagione, capitolo, campagna",
)
CAMPAIGN = word_set(
    "campaign, campaigns", "kampagne, kampagnen", "campagne, campagnes", "campaña, campañas", "campagna"
)
# Folders that sort campaigns by whether they are still played.
PRESENT = word_set("current, active, ongoing", "aktuell, laufend", "en cours", "actual, actuales", "in corso")
PAST = word_set("previous, past, finished, completed", "beendet, frühere", "terminées", "anteriores", "concluse")
# An evening that has no number.
OPENING = word_set("prologue, prelude", "prolog, vorspiel", "", "prólogo, preludio", "prologo")
CLOSING = word_set("epilogue, finale", "epilog", "épilogue", "epílogo", "epilogo")
BETWEEN = word_set("interlude, intermission, oneshot, shot", "zwischenspiel", "intermède", "interludio", "intermezzo")
UNNUMBERED = OPENING | BETWEEN | CLOSING

# A file or folder with such a name tells of no evening, even beside a session's number: `Session 5 prep`.
UNPLAYED = word_set(
    "template, templates, prep, preps, scratch, scratchpad, draft, drafts, todo",
    "vorlage, vorlagen, entwurf, entwürfe",
    "modèle, modèles, gabarit, brouillon, brouillons, prépa",
    "plantilla, plantillas, borrador, borradores",
    "modello, modelli, bozza, bozze",
)
INDEX = word_set(
    "index, readme, toc, moc, contents, overview, hub, dashboard, home, list, folder",
    "inhalt, inhaltsverzeichnis, übersicht, liste",
    "sommaire, accueil",
    "índice, lista",
    "indice, elenco, sommario",
)
UNTITLED = word_set("untitled", "unbenannt")  # as an editor names a new file
# What a group keeps beside its sessions. The words for kinds, such as `NPCs`, count too.
TOPIC = UNTITLED | word_set(
    """ideas, plan, plans, planning, preparation, outline, misc, miscellaneous, loot, treasure, inventory,
    combat, combats, fight, fights, battle, battles, encounter, encounters, handout, handouts, letter, letters, message,
    messages, transcript, transcripts, recordings, audio, images, assets, attachments, resources, quests, tasks, hooks,
    questions, rules, rulebook, mechanics, reference, references, srd, compendium, spells, skills, feats, classes,
    conditions, monsters, creatures, bestiary, lore, world, worldbuilding, setting, atlas, history, timeline, events,
    races, books, gods, deities, religions, species, players, party, room, rooms, level, levels, floor, floors,
    area, areas, dungeons, tables, glossary, encyclopedia, wiki, stats, schedule, attendance, xp, changelog,
    general, other, house""",
    """ideen, planung, vorbereitung, sonstiges, beute, kampf, kämpfe, begegnungen, brief, briefe, aufgaben,
    regeln, zauber, monster, welt, zeitleiste, ereignisse, bücher, götter, spieler, raum, räume, glossar""",
    """idées, préparation, divers, butin, rencontres, lettre, lettres, quêtes, règles, sorts, monstres, bestiaire,
    monde, chronologie, événements, livres, dieux, joueurs, salle, salles, glossaire""",
    """preparación, varios, botín, combate, combates, encuentros, carta, cartas, misiones, reglas, hechizos, monstruos,
    bestiario, mundo, cronología, eventos, libros, dioses, jugadores, sala, salas, glosario""",
    """idee, spunti, preparazione, varie, bottino, combattimenti, scontri, incontri, lettera, lettere, missioni, regole,
    incantesimi, mostri, mondo, eventi, libri, giocatori, stanza, stanze, glossario""",
)
# What was said at the table. Where nothing else tells of the evenings, these are the sessions.
VERBATIM = word_set("transcript, transcripts, recordings")
# A second file of one session.
COPY = word_set("old, copy, backup, raw", "alt, kopie", "ancien, copie", "viejo, copia", "vecchio")
# The heading of a part of any session, which is no title.
SECTION = word_set(
    """summary, recap, notes, log, story, intro, introduction, previously, synopsis, description, details, attendees,
    present, highlights, what, happened, last, time, background, appearance, about, key, info""",
    "zusammenfassung, rückblick, notizen, handlung, einleitung, anwesende, beschreibung",
    "résumé, récapitulatif, histoire, présents, précédemment",
    "resumen, notas, historia, introducción, asistentes, descripción",
    "riassunto, appunti, storia, introduzione, presenti, descrizione",
)

# From zero upwards.
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
    "null eins zwei drei vier funf sechs sieben acht neun zehn",
    "zero un deux trois quatre cinq six sept huit neuf dix",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
    "zero uno due tre quattro cinque sei sette otto nove dieci",
    "zero i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
)
NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split())}
