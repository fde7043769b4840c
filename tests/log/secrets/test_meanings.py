"""Marks that are put together from stems, by the cause for which they are held back, and story that is like them."""

import random

import pytest

from chronicle.log.audience import GAME_MASTER, Audience
from chronicle.log.parse import parse, parse_file
from chronicle.log.secrets.marks import lines, phrases
from chronicle.log.secrets.marks.cues import Place
from chronicle.log.secrets.marks.words import MEANINGS
from chronicle.log.secrets.policy import Policy
from tests.support import campaign_of

HELD_BACK = {
    "nobody knows": ["Zz is the heir (nobody knows this yet)", "Zz is the heir (not yet known)"],
    "the players do not know": [
        "## What they missed\nZz",
        "## Things the party got wrong\nZz",
        "Zz (none of the players know)",
        "Zz is the heir (the players haven't twigged)",
        "Zz (party is in the dark)",
        "Zz (not player knowledge)",
        "What they don't know is that Zz",
        "Little do they know, Zz",
        "## Was die Gruppe noch nicht weiß\nZz",
        "## Lo que el grupo ignora\nZz",
        "## Quello che il gruppo non sa\nZz",
        "Zz (les joueurs ne sont pas au courant)",
    ],
    "an order not to tell": [
        "Zz is the heir (do not reveal until level 5)",
        "Zz is the heir (don't tell Ben)",
        "Zz (don't reveal it)",
        "Zz (don't put on the wiki)",
        "Zz (omit from recap)",
        "Zz (remove before publishing)",
        "Zz (ne rien dire)",
        "Zz (no se lo digas a los jugadores)",
    ],
    "what is really so": [
        "## What actually happened\nZz",
        "## Who Harl really is\nZz",
        "## The truth about Harl\nZz",
        "## Was wirklich geschah\nZz",
        "## Ce qui s'est vraiment passé\nZz",
        "## Lo que realmente pasó\nZz",
        "## Cosa è successo davvero\nZz",
        "| NPC | What they really want |\n|-|-|\n| Kept | Zz |",
        "Actually: Zz",
        "True name: Zz",
        "Off-screen: Zz",
    ],
    "plans for later": [
        "## Notes for next session\nZz",
        "## Session 8 plan\nZz",
        "## Things to prepare\nZz",
        "## Possible twists\nZz",
        "## If the party returns\nZz",
        "## Für später\nZz",
        "TODO for next game: Zz",
        "Zz is the heir (reveal in session 12)",
        "Zz is the heir (to be revealed in act 3)",
        "Zz #future",
    ],
    "the game master's asides": [
        "[DM he is Zz]",
        "(DM, he is Zz)",
        "(GM knows: Zz)",
        "<DM: Zz>",
        "// DM: Zz",
        "Mental note: Zz",
        "Zz (only I know this)",
        "Behind the DM screen: Zz",
    ],
    "one player alone": [
        "Zz (only Ben knows this)",
        "Zz is the heir (only Ada)",
        "Zz (told only to Ada)",
        "Zz (solo lo sabe Ada)",
        "Ada (privately): Zz",
        "Aside to Ada: Zz",
        "For Ada alone: Zz",
        "Ada alone knows: Zz",
        "Note passed to Ben: Zz",
        "Private message for Ben: Zz",
    ],
    "one player is kept from it": [
        "Not for Ben: Zz",
        "Don't tell Ada: Zz",
        "What Ada doesn't know: Zz",
        "Zz is the heir (Ben doesn't know)",
        "Zz ist der Erbe (Ben weiß das nicht)",
        "Zz est le roi (Ada ne le sait pas)",
    ],
    "a word to one player": ["DM to Ada: Zz", "GM -> Ada: Zz", "[DM to Ben] Zz", "ada only: Zz", "/w Ada Zz"],
    "a module's own parts": [
        "## Solution\nZz",
        "## Running the encounter\nZz",
        "[ST: he is Zz]",
        "[Ref: he is Zz]",
        "| Name | GM |\n|-|-|\n| Kept | he is Zz |",
        "Zz <GM only>",
    ],
    "a sign": ["🔒 Zz", "Zz 🤫", "## Zz 🔒\nZz"],
    "another tool's places": [
        "Zz #[[GM Only]]",
        "- [[GM notes]]\n\t- Zz\n- Kept",
        '=== "GM view"\n    Zz\n\n=== "Town"\n    Kept',
        '<div id="gm-notes">Zz</div>Kept',
        "[Zz]{.secret}\n\nKept",
        "Kept {{/* Zz */}}",
        "Kept {>> Zz <<}",
        "```mermaid\ngraph TD\n%% Zz\nA --> Kept\n```",
    ],
    "several marks on one line": ["DM only, do not share\nZz\n\nZz"],
    "a mark among other words": [
        "## Upcoming plot, do not share\nZz",
        "Zz -- GM info, don't share",
        "Streng geheim! Zz",
        "Passed a note to Ben: Zz",
        "Passed a note to Ben, nobody else saw it: Zz",
        "Zz <- keep this from the group",
        "Zz -- do NOT let the table see this",
        "Things I'm hiding from the other players:\n- Zz",
        "(cut this before posting: Zz)",
        "Between Ben and the GM: Zz",
        "**For Ada and no one else**\nZz",
    ],
}
HEADERS = [
    "# Harl\nIf you are one of my players, stop reading now.",
    "# Harl\n> DM only, players keep out",
    "# Harl\n**Warning: GM material**",
    "# Harl\n*My own notes, please don't read if you're playing in this game.*",
    "# Harl\n**Private: do not share with the players**",
    "If you are Ada or Ben, stop reading now!\n\n# Harl",
    "---\nplayer_safe: false\n---",
    "---\nknown_by: gm\n---",
]
STORIES = [
    "## A Private Audience\nKept",
    "## What we really want\nKept",
    "## How it actually works\nKept",
    "## Home Alone\nKept",
    "**The true name:** Kept",
    "## If we fail\nKept",
    "## If only the party had listened\nKept",
    "## Dead Men Tell No Tales\nKept",
    "## Zone of Truth\nKept",
    "## Lo que no sabemos\nKept",
    "For next time: Kept",
    "Only the Brave: Kept",
    "Letter to Ada: Kept",
    "GM to everyone: Kept",
    "Not for long: Kept",
    "## Harl Never Learns\nKept",
    "Oru, god of crafts, knowledge, and secrets: Kept",
    "Harl Nosee: Kept",
    "Kept is the way (ref: page 12)",
    "Kept is the heir (Ben doesn't know the rules yet)",
    "| Session | GM |\n|-|-|\n| Kept | Cleo and Ben |",
    "Possible suspects: Kept",
    "Kept is the heir (nobody knows why)",
    "Kept is the heir (we never told him)",
    "Kept is the heir (revealed in session 3)",
    "Kept is the way (not shown on the map)",
    "Kept is the heir (DM rolled a 1)",
    "The door was locked 🔒 and Kept",
    "Players: Kept / DM: Cleo",
    "- [[Secret door]]\n\t- Kept",
]
PLACES = ["## {}\nZz", "{}: Zz", "Zz is the heir ({})", "Zz. {}.", "Zz, {}, Zz", "> [!note] {}\n> Zz", "{}\n\nZz"]


def read(text, policy=None):
    content = f"Open.\n\n{text}\n\n# After\nEnd.\n".encode()
    return parse_file("Note.md", content, policy or Policy(), "").document


@pytest.mark.parametrize("text", [text for texts in HELD_BACK.values() for text in texts])
def test_it_is_held_back_and_the_game_master_sees_it(text):
    source = read(text).source
    assert (source.count("Zz"), source.count("Kept")) == (0, text.count("Kept"))
    assert "Open." in source
    assert "End." in source
    assert read(text, Policy(GAME_MASTER)).source.count("Zz") == text.count("Zz")


@pytest.mark.parametrize("header", HEADERS)
def test_a_notice_at_the_top_holds_back_the_file(header):
    assert parse("Harl.md", f"{header}\n\nTall.\n\n## Looks\nZz".encode()).hidden


@pytest.mark.parametrize("path", ["Story ideas.md", "Harl (true identity).md", "Ideas para la campaña.md"])
def test_a_name_that_may_say_private(path):
    campaign = campaign_of({path: "Zz"})
    assert (campaign.logs, [problem.code for problem in campaign.problems]) == ({}, ["maybe-secret"])


@pytest.mark.parametrize("text", STORIES)
def test_story_stays_with_no_warning(text):
    document = read(text)
    assert ("Kept" in document.source, list(document.problems)) == (True, [])


@pytest.mark.parametrize("text", ["🔒 Kept (public)", "Kept 🔒 (public)", "## Kept 🔒 (public)"])
def test_public_lifts_a_padlock(text):
    document = read(text)
    assert "Kept" in document.source
    assert not [line for line in document.lines if "public" in line.text.plain]


@pytest.mark.parametrize(
    "text", ["For Ada alone: Zz", "Private message for Ada: Zz", "Zz (only Ada knows this)", "DM to Ada: Zz"]
)
def test_a_secret_for_one_player_reaches_her_alone(text):
    assert "Zz" in read(text, Policy(Audience(player="Ada"), players=("Ada", "Ben"))).source
    assert "Zz" not in read(text, Policy(Audience(player="Ben"), players=("Ada", "Ben"))).source


def test_the_quick_look_drops_nothing_that_the_judge_would_hold_back(monkeypatch):
    chance = random.Random(20)
    entries = [words.split(", ") for table in MEANINGS.values() for words in table.values()] + [["Ada", "well"]] * 20
    made = [" ".join(map(chance.choice, chance.sample(entries, chance.randint(1, 3)))) for _ in range(1500)]
    texts = [chance.choice(PLACES).format(words[0].upper() + words[1:]) for words in made]

    def sources():
        phrases.judge.cache_clear()
        lines.line_mark.cache_clear()
        return [read(text).source for text in texts]

    filtered = sources()
    for module in ("marks.lexicon", "marks.phrases", "marks.lines"):
        monkeypatch.setattr(f"chronicle.log.secrets.{module}.places_for", lambda _: Place.ANY)
    assert sources() == filtered
    assert 100 < sum("Zz" not in source for source in filtered) < 1000


@pytest.mark.parametrize("text", [">!Zz!< Kept", "Kept >! Zz !<", "- Kept `>!x!<` >!Zz!<"])
def test_reddits_spoiler_is_covered(text):
    (line,) = [line for line in read(text).lines if "Zz" in line.text.plain]
    assert ("Zz" in line.text.quotable, "Kept" in line.text.quotable) == (False, True)
