"""The words from which marks are made, by language and meaning. All languages are read in every campaign.

`cues.py` says which meanings together speak of privacy. Most meanings are plain from their English words. The others:

    HOST       a title of the game master that may also be somebody in the story
    PLAYERS    the people at the table; PARTY is their characters, of whom the story tells too
    OFFSTAGE   what happens out of the players' sight
    NOTES      a piece of writing; ASIDE is a small one for the writer's own use
    PAPER      a piece of writing that may also be found in the story
    TRAIT      what a character may keep secret, as in "secret motive"
    THING      what the story may call secret, as in "secret door"
    SPEECH     what a game master does aloud, as in "GM ruling"
    CLAUSE     a word that is found in sentences, and not in labels
    IT         means nothing after a verb of knowing or telling, and is otherwise a CLAUSE
    BELOW      says that a mark holds for the rest of the file
    FILLER     a word that changes nothing
"""

MEANINGS = {
    "en": {
        "GM": "gm, gms, dm, dms, game master, game masters, gamemaster, games master, dungeon master, dungeon masters, "
        "dungeonmaster",
        "HOST": "keeper, referee, storyteller, narrator, judge, warden, handler, director, facilitator, loremaster, "
        "mc, master, author",
        "SELF": "myself, me, future me, my eyes, to self, for self, personal, my own",
        "PLAYERS": "players, player, pcs, pc, readers, at the table",
        "PARTY": "party, group, heroes, characters, adventurers, investigators, crew, they, them",
        "SECRET": "secret, secrets, top secret, secrets and clues, keep secret, keep it secret, keep this secret, "
        "kept secret",
        "PRIVATE": "private, confidential, keep private, keep this private",
        "HIDDEN": "hidden, withheld, keep hidden, keep from, keep this from, kept from, hide from, hide this from",
        "SECRETLY": "secretly, privately, in secret, in private, in confidence",
        "WHISPER": "whisper, whispers, whispered, pm, private message, passed, slipped",
        "OFFSTAGE": "behind the screen, behind the scenes, behind the curtain, off stage, offstage, off the record, "
        "unrevealed, undisclosed, to be revealed, shh, shhh, no peeking, between us, under wraps, classified, "
        "undiscovered, not yet discovered, to be discovered, not common knowledge, hush hush, off screen, offscreen, "
        "off camera, backstage",
        "SPOILER": "spoiler, spoilers",
        "TRUE": "true, real, actual, ulterior",
        "TWIST": "twist, twists, truth, in reality, really happened, really happening, really going on, foreshadowing, "
        "big reveal",
        "PREP": "prep, prepped, unplayed, save for later, saved for later, not played, not yet played",
        "PLAN": "plan, plans, planning, idea, ideas, brainstorm, brainstorming, outline, preparation",
        "LATER": "next session, next sessions, next time, next week, next game, next arc, later, future, upcoming, "
        "long term",
        "DRAFT": "draft, drafts, unpublished, wip, unused",
        "NOT": "not, no, never, without, don't, doesn't, haven't, hasn't, mustn't, shouldn't, can't, cannot, isn't, "
        "aren't, won't",
        "KNOW": "know, knows, known, aware, learn, learned, learnt, discovered, found out, find out, figured out, "
        "realise, realised, realize, realized, suspect, noticed, see, sees, seen, hear, hears, visible, facing, "
        "allowed, found, met",
        "REVEAL": "reveal, reveals, revealed, tell, tells, told, show, shown, share, shared, read, mention, disclose, "
        "spoil",
        "PUBLISH": "publish, published, publication, publishing, wiki, site, website",
        "UNKNOWN": "unknown, unaware, no idea, no clue, unbeknownst, unbeknown, missed, overlooked",
        "KEEPOUT": "keep out, stay out, stop reading, stop here, look away, off limits, go away, not for, "
        "not meant for, not intended for",
        "NOTES": "note, notes, info, infos, information, section, stuff, content",
        "ASIDE": "aside, asides, comment, comments, commentary, reminder, reminders, memo, thoughts, tip, tips, todo, "
        "to do, annotation, thought, nb, reference, observation, observations, remark, remarks",
        "TRAIT": "motive, motives, motivation, motivations, agenda, goal, goals, objective, objectives, identity, "
        "name, nature, allegiance, loyalty, backstory, background, history, past, lore, detail, details, facts, "
        "truths, intent, intention, intentions, purpose, role, weakness, stats, story, culprit, villain, connection, "
        "connections, clue, clues",
        "PLOT": "plot, plots, hook, hooks, encounter, encounters, scene, scenes, arc, arcs, events, developments, "
        "beats, adventure, adventures, storyline, complications",
        "THING": "door, doors, doorway, trapdoor, passage, passages, passageway, tunnel, tunnels, entrance, exit, "
        "room, rooms, chamber, compartment, drawer, stair, stairs, staircase, path, way, cave, garden, library, lab, "
        "laboratory, base, lair, hideout, vault, chest, stash, treasure, temple, shrine, society, societies, order, "
        "cult, organization, organisation, police, service, agent, meeting, council, handshake, knock, language, code, "
        "letter, message, recipe, ingredient, weapon, admirer, members, staff, adults, invitation, secret keeper, "
        "alcove, attic, cellar, panel, gate, conversation, true name, true names",
        "SPEECH": "says, said, asks, ruling, rulings, rules, narration, narrates, describes, description, call, move, "
        "moves, roll, rolls, intrusion, fiat, question, answer",
        "CLAUSE": "we, us, our, you, your, he, she, him, was, were, had, did, didn't, who, where, how, why, when, if, "
        "but, so, at, as, what to do",
        "ONLY": "only, exclusively",
        "PUBLIC": "public",
        "BELOW": "below, below this line, below here, from here, from here on, beyond this point, past this point, "
        "after this line, after this point",
        "FOR": "for",
        "AND": "and",
        "OF": "of, on, about, from, in, by, with",
        "THE": "the, a, an, his, her, their",
        "FILLER": "to, my, this, these, that is, what, do, does, have, has, is, are, be, been, must, should, let, "
        "please, still, yet, now, all, any, very, strictly, here, everything, following, contains, ahead, alert, "
        "warning, session, sessions, campaign, npc, npcs, major, minor, important, this file, this page, "
        "this document, aloud, out loud, this part, this bit, put, include",
        "PAPER": "material, file, files, page, document, knowledge, things, version, edition, copy",
        "EYES": "eyes, use",
        "KEEPOUT PLAYERS": "no players",
        "ONLY FOR": "just for",
        "LATER PLAN": "planned, future sessions, upcoming sessions",
        "SELF NOTES": "self note, nts",
        "NOT NOBODY": "nobody, no one, noone",
        "NOBODY": "anyone, anybody",
        "IT": "it, that",
    },
    "de": {
        "GM": "sl, spielleiter, spielleiters, spielleiterin, spielleitung, spielmeister",
        "GM NOTES": "spielleiterwissen, meisterwissen, sl wissen",
        "HOST": "meister, meisters, meisterin, erzähler",
        "SELF": "mich, mich selbst, meine augen",
        "PLAYERS": "spieler, spielern, spielerinnen, spielende, spielenden, sc, scs",
        "PARTY": "gruppe, helden",
        "SECRET": "geheim, geheime, geheimer, geheimes, geheimnis, geheimnisse, geheimhalten",
        "PRIVATE": "privat, private, privates, vertraulich, vertrauliche",
        "HIDDEN": "versteckt, versteckte, verstecktes, verborgen, verborgene, verborgenes",
        "SECRETLY": "heimlich, insgeheim",
        "WHISPER": "flüstern, geflüstert",
        "OFFSTAGE": "hinter dem schirm, hinter den kulissen, unenthüllt",
        "TRUE": "wahre, wahrer, wahres, echte, echter, eigentliches",
        "TWIST": "wendung, wahrheit, in wirklichkeit",
        "PREP": "vorzubereiten",
        "PLAN": "planung, vorbereitung, idee, ideen",
        "LATER": "nächste sitzung, nächste runde, nächstes mal, nächste mal, später, zukünftige, kommende, geplant, "
        "geplante",
        "DRAFT": "entwurf, entwürfe",
        "NOT": "nicht, nichts, kein, keine, nie, ohne",
        "KNOW": "weiß, wissen, kennen, kennt, bekannt, ahnen, ahnt, erfahren, sichtbar",
        "REVEAL": "verraten, enthüllt, enthüllen, zeigen, sagen, erzählen, lesen, vorlesen, teilen, weitergeben",
        "PUBLISH": "veröffentlichen",
        "UNKNOWN": "unbekannt, übersehen, verpasst",
        "KEEPOUT": "verboten, nicht für",
        "NOTES": "notiz, notizen, anmerkung, anmerkungen, informationen, bereich",
        "ASIDE": "hinweis, hinweise, tipp, erinnerung, kommentar, gedanken",
        "TRAIT": "motiv, motive, ziel, ziele, identität, absicht, absichten, hintergrund, schwäche",
        "PLOT": "handlung, begegnungen, szenen, pläne",
        "THING": "tür, gang, tunnel, raum, kammer, eingang, bund, gesellschaft, orden, treffen",
        "CLAUSE": "wir, uns, unser, unsere, er, sie, ihm, war, hat, hatte, dass, wo, wie, mit",
        "ONLY": "nur",
        "PUBLIC": "öffentlich",
        "BELOW": "ab hier",
        "FOR": "für",
        "AND": "und",
        "OF": "von, vom, vor, zum, zur, über",
        "THE": "der, die, das, den, dem, ein, eine, sein, seine, ihr, ihre",
        "FILLER": "sitzung, sitzungs, meine, noch, ist, sind, dies, diese, davon, streng, bitte, halten, dürfen, "
        "achtung",
        "PAPER": "datei, seite",
        "EYES": "augen",
        "NOT NOBODY": "niemand, niemandem, keiner",
    },
    "fr": {
        "GM": "mj, maître du jeu, maître de jeu, maîtresse du jeu, meneur de jeu, meneuse de jeu, maître du donjon",
        "HOST": "meneur, gardien, conteur",
        "SELF": "moi, moi même, mes yeux, perso",
        "PLAYERS": "joueurs, joueuses, joueur, pj, pjs",
        "PARTY": "groupe, personnages",
        "SECRET": "secrète, secrètes",
        "PRIVATE": "privé, privée, privés, privées, confidentiel, confidentielle",
        "HIDDEN": "caché, cachée, cachés, cachées, cacher",
        "SECRETLY": "secrètement, en secret, en privé",
        "WHISPER": "chuchoté, murmure, aparté",
        "OFFSTAGE": "derrière l'écran, derrière le paravent, en coulisses, en coulisse, à révéler",
        "SPOILER": "divulgâcheur, divulgâcheurs",
        "TRUE": "vrai, vraie, véritable, réelle",
        "TWIST": "rebondissement, vérité, en réalité",
        "PREP": "prépa, à préparer",
        "PLAN": "préparation, idée, idées",
        "LATER": "prochaine séance, prochaine session, prochaine partie, prochaine fois, plus tard, à venir, futur, "
        "futures, prévu, la suite",
        "DRAFT": "brouillon, brouillons",
        "NOT": "ne, pas, non, jamais, sans",
        "KNOW": "sait, savent, savoir, connu, connaissent, découvert",
        "REVEAL": "révéler, révélé, dire, montrer, lire, partager, dévoiler, divulguer",
        "PUBLISH": "publier",
        "UNKNOWN": "inconnu, inconnue, ignorent, ignore, insu, raté, manqué",
        "KEEPOUT": "interdit, pas pour",
        "NOTES": "informations, remarque, remarques",
        "ASIDE": "rappel, commentaire, pense bête",
        "TRAIT": "identité, objectif, objectifs, nom, faiblesse, passé",
        "PLOT": "intrigue, intrigues, scénario, rencontres, pistes",
        "THING": "porte, salle, pièce, entrée, escalier, société, sociétés, réunion",
        "CLAUSE": "nous, notre, elle, ils, était, avec, où",
        "ONLY": "seul, seule, seulement, uniquement, réservé, réservée, réservés, réservées",
        "PUBLIC": "publique",
        "BELOW": "ci-dessous, à partir d'ici",
        "FOR": "pour",
        "AND": "et",
        "OF": "de, du, des, d, sur",
        "THE": "le, la, les, l, un, une, son, sa",
        "FILLER": "au, aux, séance, séances, mes, ce, ceci, cette, que, est, encore, garder",
        "PAPER": "fichier",
        "EYES": "yeux",
        "NOT NOBODY": "personne",
    },
    "es": {
        "GM": "director de juego, directora de juego, director del juego, amo del calabozo",
        "HOST": "dj, máster, narrador, narradora, guardián",
        "SELF": "mí, mí mismo, mí misma, mis ojos",
        "PLAYERS": "jugadores, jugadoras, jugador",
        "PARTY": "grupo, personajes",
        "SECRET": "secreto, secretos, secreta, secretas, alto secreto",
        "PRIVATE": "privado, privada, privados, privadas, confidencial",
        "HIDDEN": "oculto, oculta, ocultos, ocultas, ocultar",
        "SECRETLY": "en secreto, en privado",
        "WHISPER": "susurro",
        "OFFSTAGE": "tras la pantalla, detrás de la pantalla, entre bastidores, por revelar",
        "SPOILER": "destripe, destripes",
        "TRUE": "verdadero, verdadera, verdaderas",
        "TWIST": "giro, verdad, en realidad",
        "PREP": "por preparar",
        "PLAN": "preparación, planificación",
        "LATER": "próxima sesión, próximas sesiones, siguiente sesión, próxima partida, más adelante, futuro, futuros, "
        "futuras, planeado",
        "DRAFT": "borrador, borradores",
        "NOT": "nunca, sin",
        "KNOW": "sabe, saben, saber, conocen, descubierto",
        "REVEAL": "revelar, revelado, decir, contar, mostrar, leer, compartir",
        "PUBLISH": "publicar",
        "UNKNOWN": "desconocido, desconocen, ignoran",
        "KEEPOUT": "prohibido, no para, no apto para, no es para",
        "NOTES": "nota, notas, apuntes, información",
        "ASIDE": "recordatorio, comentario",
        "TRAIT": "identidad, objetivo, objetivos, motivo, nombre, debilidad, pasado, intenciones",
        "PLOT": "planes, trama, tramas, encuentros",
        "THING": "puerta, pasadizo, pasaje, sala, cámara, entrada, sociedad, sociedades",
        "CLAUSE": "nos, nuestro, nuestra, ella, era, con, dónde",
        "ONLY": "solo, solamente, reservado",
        "PUBLIC": "público, pública",
        "BELOW": "a partir de aquí",
        "FOR": "para",
        "AND": "y",
        "OF": "del, sobre",
        "THE": "el, los, las, una, su",
        "FILLER": "al, sesión, sesiones, mis, esto, este, es, aún, todavía, mantener",
        "PAPER": "archivo",
        "EYES": "ojos",
        "NOT NOBODY": "nadie",
    },
    "it": {
        "GM": "maestro di gioco, direttore di gioco",
        "HOST": "narratore, custode",
        "SELF": "me stesso, me stessa, miei occhi",
        "PLAYERS": "giocatori, giocatrici, giocatore, pg",
        "PARTY": "gruppo, personaggi",
        "SECRET": "segreto, segreti, segreta, segrete",
        "PRIVATE": "privato, privata, privati, confidenziale",
        "HIDDEN": "nascosto, nascosta, nascosti, nascoste, nascondere",
        "SECRETLY": "in segreto, in privato",
        "WHISPER": "sussurro",
        "OFFSTAGE": "dietro lo schermo, dietro le quinte, da rivelare",
        "TRUE": "vero, vera, vere, reale",
        "TWIST": "colpo di scena, verità, in realtà",
        "PREP": "da preparare",
        "PLAN": "preparazione, pianificazione, piano, piani",
        "LATER": "prossima sessione, prossime sessioni, prossima volta, più avanti, futuri, pianificato",
        "DRAFT": "bozza, bozze",
        "NOT": "mai, senza",
        "KNOW": "sanno, sapere, conoscono, noto, scoperto",
        "REVEAL": "rivelare, rivelato, dirlo, mostrare, leggere, condividere, svelare",
        "PUBLISH": "pubblicare",
        "UNKNOWN": "sconosciuto, ignoto, ignorano, insaputa",
        "KEEPOUT": "vietato, non per",
        "NOTES": "appunti, informazioni",
        "ASIDE": "promemoria, commento",
        "TRAIT": "identità, obiettivo, obiettivi, movente, nome, debolezza, passato, intenzioni",
        "PLOT": "trame, incontri, sviluppi",
        "THING": "porta, passaggio, stanza, ingresso, società",
        "CLAUSE": "ci, noi, nostro, nostra, lui, lei, ha, dove",
        "ONLY": "soltanto, riservato, riservata, riservate",
        "PUBLIC": "pubblico, pubblica",
        "BELOW": "da qui in poi",
        "FOR": "per",
        "AND": "e",
        "OF": "di, della, dei, dello",
        "THE": "il, lo, i, gli, suo, sua",
        "FILLER": "ai, sessione, sessioni, questo, ciò, che, cosa, quello, ancora, da, tenere",
        "EYES": "occhi",
        "NOT NOBODY": "nessuno",
    },
}

# These are often joined to the next word, as in "gmnotes" and "Spielleiterwissen".
FIRST_HALVES = "gm, dm, no, session, spielleiter, meister, spieler, geheim, sitzungs"

# A mark with one slip in one of these words is held back, with a warning. The others only look like slips.
OFTEN_MISSPELT = "secret, secrets, private, geheim, geheimnis, geheimnisse, secreto, segreto, spoiler, spoilers"
NOT_MISSPELT = "secreted, primate, privates, spoiled, spoiler, spoils, soiler, spooler, spoolers, sereto, decreto"

# The keys of flags in a header, by what they do, and their values.
FLAGS = {
    "en": {
        "hides if yes": "draft, secret, private, hidden, confidential, gm only, dm only, gmonly, dmonly, gm secret, "
        "dm secret, unpublished, nopublish",
        "hides if no": "publish, published, dg publish, public, share, shared, visible, player visible, "
        "visible to players, show to players, player facing, for players, known to players",
        "doubtful if yes": "unlisted, spoiler, spoilers, prep, hide, dg hide, exclude, encrypt, encrypted",
        "doubtful if no": "revealed, listed, known, discovered, played, introduced",
        "audience": "visibility, audience, privacy, permission, permissions",
        "state": "status, state, stage, access, type, kind, category, categories",
        "readers": "visible to, visible for",
        "tags": "tags, tag, cssclass, cssclasses",
        "password": "password, passphrase",
        "yes": "true, yes, yep, yeah, y, on, 1, x, ✓, ✔, ✅",
        "no": "false, no, nope, not yet, never, n, off, 0",
    },
    "de": {
        "hides if yes": "entwurf, geheim, geheimnis, privat, versteckt, nur sl",
        "hides if no": "öffentlich, veröffentlichen, veröffentlicht, sichtbar",
        "audience": "sichtbarkeit",
        "readers": "sichtbar für",
        "password": "passwort, kennwort",
        "yes": "ja, wahr",
        "no": "nein, falsch",
    },
    "fr": {
        "hides if yes": "brouillon, privé, caché",
        "hides if no": "publier, publié, publique",
        "audience": "visibilité",
        "readers": "visible par, visible pour",
        "password": "mot de passe",
        "yes": "oui, vrai",
        "no": "non, faux",
    },
    "es": {
        "hides if yes": "borrador, secreto, privado, oculto",
        "hides if no": "publicar, publicado, público",
        "audience": "visibilidad",
        "readers": "visible para",
        "password": "contraseña",
        "yes": "sí, verdadero",
        "no": "falso",
    },
    "it": {
        "hides if yes": "bozza, segreto, privato, nascosto",
        "hides if no": "pubblica, pubblicato, pubblico, visibile",
        "audience": "visibilità",
        "readers": "visibile a, visibile per",
        "yes": "sì, vero",
    },
}
