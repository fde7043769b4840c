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
    ASK, IF    open a question or a condition; WE are those who write up the story
    IT         means nothing after a verb of knowing or telling, and is otherwise a CLAUSE
    DONE       tells "not shown" from the order "do not show"
    GUARDED    a weak word of secrecy; UNTOLD is what has not come out yet
    BELOW      says that a mark holds for the rest of the file
    FILLER     a word that changes nothing
"""

MEANINGS = {
    "en": {
        "GM": "gm, gms, dm, dms, game master, game masters, gamemaster, games master, dungeon master, dungeon masters, "
        "dungeonmaster",
        "HOST": "keeper, referee, storyteller, narrator, judge, warden, handler, director, facilitator, loremaster, "
        "mc, master, author, st, ref",
        "SELF": "myself, me, future me, my eyes, to self, for self, personal, my own",
        "PLAYERS": "players, player, pcs, pc, readers, at the table, rest of the table, other players",
        "PARTY": "party, group, heroes, characters, adventurers, investigators, crew, they, them, others, table",
        "SECRET": "secret, secrets, top secret, secrets and clues, keep secret, keep it secret, keep this secret, "
        "kept secret",
        "PRIVATE": "private, confidential, nonpublic, keep private, keep this private",
        "HIDDEN": "hidden, withheld, keep hidden, keep from, keep this from, keep it from, kept from, hide from, "
        "hiding from, hide this from",
        "SECRETLY": "secretly, privately, in secret, in private, in confidence",
        "WHISPER": "whisper, whispers, whispered, pm, private message, passed, slipped, texted",
        "OFFSTAGE": "behind the screen, behind the scenes, behind the curtain, off stage, offstage, off the record, "
        "unrevealed, undisclosed, to be revealed, shh, shhh, no peeking, between us, under wraps, keep under wraps, "
        "classified, "
        "undiscovered, not yet discovered, to be discovered, not common knowledge, hush hush, between you and me, "
        "keep this quiet, keep quiet about this, keep this to yourself, keep to myself, it a secret, it is a secret, "
        "meta knowledge, will find out, ll find out, will discover, will learn, will be revealed, reveal in, "
        "psst, side of the screen, hold back until, spring this on, spring on them, i'm saving, pays off later, "
        "reveal at, reveal when, reveal after, reveal once, reveal if, reveal only",
        "SPOILER": "spoiler, spoilers",
        "TRUE": "true, real, actual, ulterior",
        "TWIST": "twist, twists, truth, in reality, foreshadowing, big reveal, really happened, really happening, "
        "really going on, solution, puzzle solution, answer key, endgame",
        "PREP": "prep, prepped, unplayed, save for later, saved for later, not played, not yet played, to prepare, "
        "to develop, session plan, session plans, session outline, campaign plan, campaign plans, campaign outline, "
        "campaign arc, campaign ideas, story ideas, strong start, where this is going, where this is heading, "
        "bbeg plan, bbeg plans, villain plan, villain plans, save for session, save for the finale, "
        "running this, running the encounter, running the scene, running the adventure, notes for running",
        "PLAN": "plan, plans, planning, idea, ideas, brainstorm, brainstorming, outline, preparation",
        "LATER": "next arc, later, future, upcoming, long term",
        "DRAFT": "draft, drafts, unpublished, wip, unused",
        "NOT": "not, no, never, without, don't, doesn't, haven't, hasn't, mustn't, shouldn't, can't, cannot, isn't, "
        "aren't, won't, none, nothing",
        "KNOW": "know, knows, known, aware, learn, learned, learnt, discovered, found out, found this out, find out, "
        "figured out, "
        "realise, realised, realize, realized, suspect, noticed, see, sees, seen, hear, hears, visible, facing, "
        "allowed, found, met, worked, figured, guessed, uncovered, spotted, notice, notices, discover, understand, "
        "understood, learns, realises, realizes, recognises, recognizes, remembers, senses, saw, heard",
        "REVEAL": "reveal, reveals, revealed, tell, tells, show, share, shared, sharing, read, mention, disclose, "
        "spoil, spill",
        "PUBLISH": "publish, published, publication, publishing, posting, sending, wiki, site, website, upload",
        "UNKNOWN": "unknown, unaware, no idea, no clue, unbeknownst, unbeknown, missed, overlooked, oblivious, "
        "clueless, is in the dark, are in the dark, still in the dark, got wrong, misunderstood",
        "KEEPOUT": "keep out, stay out, stop reading, stop here, look away, off limits, go away, not for, "
        "not meant for, not intended for, omit, leave out, leave this out, keep this out, remove before, "
        "keep off, exclude from, delete before, cut this before, cut from, read no further, do not open, close it",
        "NOTES": "note, notes, info, infos, information, section, stuff, content",
        "ASIDE": "aside, asides, comment, comments, commentary, reminder, reminders, memo, thoughts, tip, tips, todo, "
        "to do, annotation, thought, nb, reference, observation, observations, remark, remarks, remember, side note, "
        "side notes, quick note, fyi, remind",
        "TRAIT": "motive, motives, motivation, motivations, agenda, goal, goals, objective, objectives, identity, "
        "name, nature, allegiance, loyalty, backstory, background, history, past, lore, detail, details, facts, "
        "truths, intent, intention, intentions, purpose, role, weakness, stats, story, culprit, villain, connection, "
        "connections, clue, clues, form, alignment, race, target, employer, parentage",
        "PLOT": "plot, plots, hook, hooks, encounter, encounters, scene, scenes, arc, arcs, events, developments, "
        "beats, adventure, adventures, storyline, complications",
        "THING": "door, doors, doorway, trapdoor, passage, passages, passageway, tunnel, tunnels, entrance, exit, "
        "room, rooms, chamber, compartment, drawer, stair, stairs, staircase, path, way, cave, garden, library, lab, "
        "laboratory, base, lair, hideout, vault, chest, stash, treasure, temple, shrine, society, societies, order, "
        "cult, organization, organisation, police, service, agent, meeting, council, handshake, knock, language, code, "
        "letter, message, recipe, ingredient, weapon, admirer, members, staff, adults, invitation, secret keeper, "
        "alcove, attic, cellar, panel, gate, conversation, true names, restricted section, a true name, the true name",
        "SPEECH": "says, said, asks, ruling, rulings, rules, narration, narrates, describes, description, call, move, "
        "moves, roll, rolls, intrusion, fiat, question, answer",
        "CLAUSE": "you, your, he, she, him, was, were, had, did, didn't, when, but, so, at, as, what to do, how, "
        "if they, what does, what do, what did, who are you, what really matters",
        "ONLY": "only, exclusively, and no one else, and nobody else",
        "PUBLIC": "public",
        "BELOW": "below, below this line, below here, from here, from here on, beyond this point, past this point, "
        "after this line, after this point",
        "FOR": "for",
        "AND": "and",
        "OF": "of, on, about, from, in, by, with",
        "THE": "the, a, an, his, her, their",
        "FILLER": "to, my, this, these, that is, do, does, have, has, is, are, be, been, must, should, let, please, "
        "ooc, still, yet, now, all, any, very, strictly, here, everything, following, contains, ahead, alert, warning, "
        "session, sessions, campaign, npc, npcs, major, minor, important, this file, this page, this document, aloud, "
        "out loud, this part, this bit, put, include, out, will, ll, stays, remains, until, till, before, publicly",
        "PAPER": "material, file, files, page, document, knowledge, things, version, edition, copy",
        "EYES": "eyes, use",
        "KEEPOUT PLAYERS": "no players, no players allowed",
        "ONLY FOR": "just for",
        "LATER PLAN": "planned, future sessions, upcoming sessions",
        "SELF NOTES": "dear future me, self note, nts, mental note, mental notes, my reference",
        "NOT PUBLISH": "nopublish, nowiki",
        "NOT NOBODY": "nobody, no one, noone, nobody else, no one else",
        "NOBODY": "anyone, anybody",
        "IT": "it, that",
        "ASK": "what",
        "ASK CLAUSE": "who, where, why",
        "WE": "we, us, our",
        "IF": "if, in case, should the",
        "IF YOU": "if you",
        "REALLY": "really, actually, truly",
        "ASK REALLY": "truth about, truth behind",
        "ASK PARTY NOT KNOW": "little do they know, little does the party know",
        "PLAYERS UNKNOWN": "little do the players know",
        "LATER NEXT": "next session, next sessions, next time, next week, next game",
        "MAYBE": "possible, potential",
        "UNTOLD": "not yet known, not known yet",
        "GUARDED": "internal, restricted, redacted, true name, off screen, offscreen, off camera, backstage",
        "LOG": "recap, log, write up, summary",
        "WHISPER FOR": "aside to",
        "GM ASIDE": "dm screen, gm screen",
        "ONLY SELF": "only i",
        "REVEAL DONE": "told, shown",
        "ALONE": "alone",
        "BETWEEN": "between",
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
        "OFFSTAGE": "hinter dem schirm, hinter den kulissen, unenthüllt, unter uns gesagt",
        "TRUE": "wahre, wahrer, wahres, echte, echter, eigentliches",
        "TWIST": "wendung, wahrheit, in wirklichkeit, wendungen, auflösung",
        "PREP": "vorzubereiten",
        "PLAN": "planung, vorbereitung, idee, ideen",
        "LATER": "später, zukünftige, kommende, geplant, geplante",
        "DRAFT": "entwurf, entwürfe",
        "NOT": "nicht, nichts, kein, keine, nie, ohne",
        "KNOW": "weiß, wissen, kennen, kennt, bekannt, ahnen, ahnt, erfahren, sichtbar, entdeckt, bemerkt, "
        "herausgefunden, sieht, sehen, hört",
        "REVEAL": "verraten, enthüllt, enthüllen, zeigen, sagen, erzählen, lesen, vorlesen, teilen, weitergeben, "
        "aufgedeckt, aufdecken, erwähnen, preisgeben, weitersagen, weiterlesen",
        "PUBLISH": "veröffentlichen",
        "UNKNOWN": "unbekannt, übersehen, verpasst, keine ahnung, ahnungslos",
        "KEEPOUT": "verboten, nicht für",
        "NOTES": "notiz, notizen, anmerkung, anmerkungen, informationen, bereich, teil, abschnitt",
        "ASIDE": "hinweis, hinweise, tipp, erinnerung, kommentar, gedanken",
        "TRAIT": "motiv, motive, ziel, ziele, identität, absicht, absichten, hintergrund, schwäche, gestalt",
        "PLOT": "handlung, begegnungen, szenen, pläne",
        "THING": "tür, gang, tunnel, raum, kammer, eingang, bund, gesellschaft, orden, treffen",
        "CLAUSE": "er, sie, ihm, war, hat, hatte, dass, mit, wie",
        "ONLY": "nur",
        "PUBLIC": "öffentlich",
        "BELOW": "ab hier",
        "FOR": "für",
        "AND": "und",
        "OF": "von, vom, vor, zum, zur, über",
        "THE": "der, die, das, den, dem, ein, eine, sein, seine, ihr, ihre",
        "FILLER": "sitzung, sitzungs, meine, noch, ist, sind, dies, diese, davon, streng, bitte, halten, dürfen, "
        "achtung, es, darf, sollen, soll, haben, bis, kampagne",
        "PAPER": "datei, seite",
        "EYES": "augen",
        "NOT NOBODY": "niemand, niemandem, keiner",
        "WE": "wir, uns, unser, unsere",
        "ASK": "was die, was der",
        "ASK CLAUSE": "wer, wo, warum",
        "ASK REALLY": "was wirklich, was tatsächlich, was eigentlich, wahrheit über",
        "ASK PARTY": "was sie",
        "REALLY": "wirklich, tatsächlich, eigentlich",
        "IF": "falls, wenn",
        "IF YOU": "wenn du, wenn ihr, falls du, falls ihr",
        "LATER NEXT": "nächste sitzung, nächsten sitzung, nächste runde, nächstes mal, nächste mal, nächsten abend, "
        "nächste session",
        "MAYBE": "mögliche",
        "UNTOLD": "noch nicht bekannt",
        "GUARDED": "intern, interne, internes",
        "ONLY SELF": "nur ich",
        "ALONE": "allein",
        "BETWEEN": "zwischen",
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
        "TWIST": "rebondissement, vérité, en réalité, rebondissements",
        "PREP": "prépa, à préparer, plan de séance, plan de la séance",
        "PLAN": "préparation, idée, idées",
        "LATER": "plus tard, à venir, futur, futures, prévu, la suite",
        "DRAFT": "brouillon, brouillons",
        "NOT": "ne, pas, non, jamais, sans, rien, n",
        "KNOW": "sait, le sait, savent, savoir, connu, connaissent, découvert, au courant, sachent, voit, voir, "
        "remarqué",
        "REVEAL": "révéler, révélé, dire, montrer, lire, partager, dévoiler, divulguer, dites, montrez, lisez, "
        "révélez, dévoilé",
        "PUBLISH": "publier",
        "UNKNOWN": "inconnu, inconnue, ignorent, ignore, insu, raté, manqué",
        "KEEPOUT": "interdit, pas pour, s'abstenir",
        "BETWEEN": "entre",
        "NOTES": "informations, remarque, remarques, côté, coin",
        "ASIDE": "rappel, commentaire, pense bête",
        "TRAIT": "identité, objectif, objectifs, nom, faiblesse, passé",
        "PLOT": "intrigue, intrigues, scénario, rencontres, pistes",
        "THING": "porte, salle, pièce, entrée, escalier, société, sociétés, réunion",
        "CLAUSE": "elle, ils, était, avec",
        "ONLY": "seul, seule, seulement, uniquement, réservé, réservée, réservés, réservées",
        "PUBLIC": "publique",
        "BELOW": "ci-dessous, à partir d'ici",
        "FOR": "pour",
        "AND": "et",
        "OF": "de, du, des, d, sur",
        "THE": "le, la, les, l, un, une, son, sa",
        "FILLER": "au, aux, séance, séances, mes, ce, ceci, cette, que, est, encore, garder, sont, ont, doivent, "
        "campagne",
        "PAPER": "fichier",
        "EYES": "yeux",
        "NOT NOBODY": "personne",
        "WE": "nous, notre",
        "ASK": "ce que, ce qui, ce qu",
        "ASK CLAUSE": "qui, où, pourquoi",
        "ASK REALLY": "vérité sur",
        "REALLY": "vraiment, réellement",
        "IF": "si",
        "IF YOU": "si vous, si tu",
        "LATER NEXT": "prochaine séance, prochaine session, prochaine partie, prochaine fois",
        "MAYBE": "possibles",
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
        "TWIST": "giro, verdad, en realidad, giros",
        "PREP": "por preparar, plan de sesión, plan de la sesión",
        "PLAN": "preparación, planificación",
        "LATER": "más adelante, futuro, futuros, futuras, planeado, más tarde",
        "DRAFT": "borrador, borradores",
        "NOT": "nunca, sin",
        "KNOW": "sabe, lo sabe, saben, saber, conocen, descubierto, sepan, conoce",
        "REVEAL": "revelar, revelado, decir, contar, mostrar, leer, compartir, compartir con, digas, decirlo, "
        "decírselo, cuentes, contarlo, contárselo, reveles, muestres, leas, leáis, lean",
        "PUBLISH": "publicar",
        "UNKNOWN": "desconocido, desconocen, ignoran, ignora, desconoce",
        "KEEPOUT": "prohibido, no para, no apto para, no es para",
        "NOTES": "nota, notas, apuntes, información",
        "ASIDE": "recordatorio, comentario",
        "TRAIT": "identidad, objetivo, objetivos, motivo, nombre, debilidad, pasado, intenciones",
        "PLOT": "planes, trama, tramas, encuentros",
        "THING": "puerta, pasadizo, pasaje, sala, cámara, entrada, sociedad, sociedades",
        "CLAUSE": "ella, era, con",
        "ONLY": "solo, solamente, reservado",
        "PUBLIC": "público, pública",
        "BELOW": "a partir de aquí",
        "FOR": "para",
        "AND": "y",
        "OF": "del, sobre",
        "THE": "el, los, las, una, su",
        "FILLER": "al, sesión, sesiones, mis, esto, este, es, aún, todavía, mantener, se, han, deben, hasta, campaña",
        "PAPER": "archivo",
        "EYES": "ojos",
        "NOT NOBODY": "nadie",
        "WE": "nos, nuestro, nuestra",
        "ASK": "lo que",
        "ASK CLAUSE": "quién, dónde, por qué",
        "ASK REALLY": "verdad sobre",
        "REALLY": "realmente",
        "IF YOU": "si eres, si sois",
        "LATER NEXT": "próxima sesión, próximas sesiones, siguiente sesión, próxima partida",
        "MAYBE": "posibles",
        "SELF NOTES": "nota mental",
        "GUARDED": "interno, internas",
        "ONLY SELF": "solo yo",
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
        "OFFSTAGE": "dietro lo schermo, dietro le quinte, da rivelare, retroscena",
        "TRUE": "vero, vera, vere, reale",
        "TWIST": "colpo di scena, verità, in realtà, colpi di scena",
        "PREP": "da preparare, piano della sessione",
        "PLAN": "preparazione, pianificazione, piano, piani",
        "LATER": "più avanti, futuri, pianificato, più tardi",
        "DRAFT": "bozza, bozze",
        "NOT": "mai, senza",
        "KNOW": "sanno, sapere, conoscono, noto, scoperto, lo sa, sappiano, conosce",
        "REVEAL": "rivelare, rivelato, dirlo, mostrare, leggere, condividere, svelare, dirglielo, raccontare, "
        "rivelarlo",
        "PUBLISH": "pubblicare",
        "UNKNOWN": "sconosciuto, ignoto, ignorano, insaputa",
        "KEEPOUT": "vietato, non per",
        "NOTES": "appunti, informazioni",
        "ASIDE": "promemoria, commento",
        "TRAIT": "identità, obiettivo, obiettivi, movente, nome, debolezza, passato, intenzioni",
        "PLOT": "trame, incontri, sviluppi",
        "THING": "porta, passaggio, stanza, ingresso, società",
        "CLAUSE": "ci, lui, lei, ha",
        "ONLY": "soltanto, riservato, riservata, riservate",
        "PUBLIC": "pubblico, pubblica",
        "BELOW": "da qui in poi",
        "FOR": "per",
        "AND": "e",
        "OF": "di, della, dei, dello",
        "THE": "il, lo, i, gli, suo, sua",
        "FILLER": "ai, sessione, sessioni, questo, ciò, che, quello, ancora, da, tenere, hanno, devono, campagna",
        "EYES": "occhi",
        "NOT NOBODY": "nessuno",
        "WE": "noi, nostro, nostra",
        "ASK": "cosa, quello che, ciò che",
        "ASK CLAUSE": "chi, dove, perché",
        "ASK REALLY": "verità su",
        "REALLY": "davvero, veramente",
        "IF YOU": "se sei, se siete",
        "LATER NEXT": "prossima sessione, prossime sessioni, prossima volta",
        "MAYBE": "possibili",
        "ONLY SELF": "solo io",
        "NOT KNOW": "non sa, non lo sa",
    },
}

# These are often joined to the next word, as in "gmnotes" and "Spielleiterwissen".
FIRST_HALVES = "gm, dm, session, spielleiter, meister, spieler, geheim, sitzungs"

# A mark with one slip in one of these words is held back, with a warning. The others only look like slips.
OFTEN_MISSPELT = "secret, secrets, private, geheim, geheimnis, geheimnisse, secreto, segreto, spoiler, spoilers"
NOT_MISSPELT = "secreted, primate, privates, spoiled, spoiler, spoils, soiler, spooler, spoolers, sereto, decreto"

# The keys of flags in a header, by what they do, and their values.
FLAGS = {
    "en": {
        "hides if yes": "draft, secret, private, hidden, confidential, gm only, dm only, gmonly, dmonly, gm secret, "
        "dm secret, unpublished, nopublish",
        "hides if no": "publish, published, dg publish, public, share, shared, visible, player visible, "
        "visible to players, show to players, player facing, for players, known to players, player safe, spoiler free",
        "doubtful if yes": "unlisted, spoiler, spoilers, prep, hide, dg hide, exclude, encrypt, encrypted",
        "doubtful if no": "revealed, listed, known, discovered, played, introduced",
        "audience": "visibility, audience, privacy, permission, permissions",
        "state": "status, state, stage, access, type, kind, category, categories, known by, known to, intended for",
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
