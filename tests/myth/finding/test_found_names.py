import random

import pytest

from chronicle.export.json import to_json
from chronicle.keeping import Memory
from chronicle.load import load
from chronicle.myth.settings import Settings
from tests.support import campaign_of, export, pages_of, site_of, text_of, write

EVENINGS = {
    "session 1.md": """
        ok so we started in Gullet Cross. Ada plays Wren, and Priya has a priest called Brother Ash.
        Wren owes money to the Grey Lanterns. Their boss Madame Corvo wants the Moon Key by Friday.
        went to the Drowned Bell, talked to the barman (Pike). Pike says Jory had it last. Jory is dead. great.
        Old Tam rolled Insight, got a 3. Ash cast Speak with Dead on Jory but Jory just screamed about Hollow Hill
        Rose followed us out. Nobody trusts Rose. Hope we level soon""",
    "session 2.md": """
        Short one. Next time Ada plays Wren again, promise.
        - Road to Hollow Hill, ambushed by Bandits. Tam killed two
        - Bandits work for Corvo?? or for Captain Reed
        - Wren used Sneak Attack, then Sneak Attack again, then Insight
        - met Will, a shepherd. Will showed us the way in
        - Rose turned up AGAIN. she is Pike's daughter
        - Inside: statue of the Weeping King. Ash prayed to Sol
        - Loot: 30 GP, Potion of Healing""",
    "session 3.md": """
        Finally found the Moon Key under the Weeping King. Captain Reed was waiting with the Grey Lanterns. Will died :(
        Brother Ash cast Speak with Dead AGAIN, and swore by Sol he'd get Reed. Finally Wren nicked the key anyway.
        Back to Gullet Cross, drinks at the Drowned Bell. Madame Corvo not happy. Next Friday is off.
        Loot: 9 GP, another Potion of Healing""",
}
ABENDE = {
    "Sitzung 1.md": """
        Wir kommen am Abend in Aalfurt an. Der Fährmann heißt Harl Dunmoor und will zehn Gold. Mira bezahlt Harl.
        In der Taverne treffen wir Gräfin Isolde. Isolde sucht ihren Bruder Konrad. Die Wache hat Angst vor dem Nebel.
        Wolf würfelt Wahrnehmung und sieht einen Schatten am Schilfturm. Die Stadtwache schläft.""",
    "Sitzung 2.md": """
        Harls Boot sinkt, also schwimmt Mira zum Schilfturm. Dort liegt Konrad in Ketten. Wolf holt Wasser und Brot.
        Die Kinder des Nebels greifen an. Miras Schwert bricht. Wir fliehen nach Aalfurt. Die Stadtwache hat Angst.""",
    "Sitzung 3.md": """
        Gräfin Isolde zahlt uns Gold. Konrad erzählt, dass die Kinder des Nebels im Schilfturm wohnen.
        Wolf kauft Brot in der Taverne. Wir gehen nach Hause.""",
}


def found(files, **settings):
    """Each found name, with its kind."""
    entries = export(files, **settings)["entries"]
    return {name: "".join(entry["kinds"]) for name, entry in entries.items() if entry["found"]}


def test_three_tired_evenings():
    people = ["Brother Ash", "Captain Reed", "Madame Corvo", "Pike", "Rose", "Old Tam", "Weeping King"]
    people += ["Jory", "Sol", "Will", "Wren"]
    assert found(EVENINGS) == {
        **dict.fromkeys(people, "person"),
        **dict.fromkeys(["Drowned Bell", "Gullet Cross", "Hollow Hill"], "place"),
        "Grey Lanterns": "faction",
        "Moon Key": "thing",
    }


def test_german_nouns_are_no_names_and_a_genitive_links():
    names = {"Aalfurt", "Gräfin Isolde", "Harl Dunmoor", "Kinder des Nebels", "Konrad", "Mira", "Schilfturm", "Wolf"}
    assert set(found(ABENDE)) == names
    assert export(ABENDE)["entries"]["Harl Dunmoor"]["appears"] == ["Sitzung 1.md", "Sitzung 2.md"]


@pytest.mark.parametrize(
    ("log", "names"),
    [
        (
            "Nous arrivons à Valbrume. Mira paie Harl. Soudain il pleut sur la Tour des Roseaux. Le bac d'Harl coule."
            " Soudain Mira nage vers la Tour des Roseaux, et nous rentrons à Valbrume.",
            {"Harl", "Mira", "Tour des Roseaux", "Valbrume"},
        ),
        (
            "Inés paga a Harl con su anillo. Entonces vemos la Torre de los Juncos. El barco de Harl se hunde."
            " Entonces Inés nada hasta la Torre de los Juncos.",
            {"Harl", "Inés", "Torre de los Juncos"},
        ),
        (
            "Arriviamo a Valnebbia con Harl. Poi Harl dice che la notte è lunga. Poi torniamo a Valnebbia.",
            {"Harl", "Valnebbia"},
        ),
    ],
)
def test_other_languages(log, names):
    assert set(found(log)) == names


@pytest.mark.parametrize(
    ("log", "names"),
    [
        ("We met Harl Dunmore. We took Harl's boat, and thanked Count Harl, and then Dunmore left.", ["Harl Dunmore"]),
        ("We met Oru the Salt Mother. We asked Oru, and the Salt Mother wept.", ["Oru the Salt Mother"]),
        ("We met Ilse van Oort. We asked van Oort, and then Van Oort left with Ilse.", ["Ilse van Oort"]),
        ("We met Tolliver, paid Tolliver and left Tolliver.\nThen Toliver left, and we missed Toliver.", ["Tolliver"]),
        ("We met Elladin and Elladan.\nThen Elladin left with Elladan.", ["Elladan", "Elladin"]),
        ("We met Mr. Orn and Mrs. Orn. Then Mr. Orn left with Mrs. Orn.", ["Mr. Orn", "Mrs. Orn"]),
        ("We showed Mira Harl's boat. Then Mira left, and so did Harl, with Mira and Harl's dog.", ["Harl", "Mira"]),
        ("We told Mira of Eelgate. Then Mira rode to Eelgate.", ["Eelgate", "Mira"]),
        ("We reached Ornia and left Ornia. We ate Ornian bread with the Ornians, and drank Ornian ale.", ["Ornia"]),
        (
            "We met Baron Orn, and Baron Orn bowed. We paid the Baron, left the Baron and cursed the Baron.",
            ["Baron Orn"],
        ),
        ("We met Harl once.", []),
        ("We met Harl Dunmore. Harl would not look at us.", ["Harl Dunmore"]),
        (
            "We joined the Eel Fishers Guild, and left the Eel Fishers Guild. So long to EFG, EFG, EFG.",
            ["Eel Fishers Guild"],
        ),
        ("We saw Harl Perc and Harl Perc, then Harl Surv and Harl Surv. " + "We paid Harl. " * 30, ["Harl"]),
        ("Rainmoot 3\n\nRainmoot 4", []),
        ("We saw ||Zzmoth|| and then ||Zzmoth|| again. %% So is Zzfly, says Zzfly. %%", []),
        ("Players: Ada Lind, Ben\n\nWe think Ada was late, and so was Ben. Then Ada asked Ben.", []),
        ("She cast Misty Step, and later cast Misty Step again, and made an Arcana check and an Arcana roll.", []),
        ("Realtionship: one\n\nRealtionship: two", []),
    ],
)
def test_one_page_for_each_name(log, names):
    assert sorted(found(log)) == names


def test_a_writer_who_capitalises_any_noun_gets_no_pages_for_them():
    nouns = "rope door table chair wall floor boat fish bread knife lamp cart horse dog stone tree box bag cup bed"
    habit = " ".join(f"We saw a {noun.title()}, and took the {noun}." for noun in f"{nouns} hat coat key map".split())
    story = "Then Wren fed the Snail. We asked the Snail about the Wooden Box. Wren hid the Wooden Box from the Snail."
    assert set(found(story)) == {"Wren", "Snail", "Wooden Box"}
    assert set(found(f"{habit}\n\n{story}")) == {"Wren"}


def test_german_nouns_among_english_notes_are_no_names():
    english = "We went down to the river with Wren, and then we all asked Wren what it was that she had seen. " * 12
    german = """Ich habe mit dem Wirt im Raum gesprochen, und er ist nicht auf das Zimmer oder aus der Stadt gekommen,
    weil wir uns bei einem Tisch nach einer Stunde noch vor den anderen für sie und ihn über ihre Sachen unter seinem
    Dach zum Essen zur Tür vom Haus ohne dich gegen mich durch diese Nacht bis zu dieser Zeit, aber auch wenn dann doch
    schon sehr viele alle keine meine unsere eines einen sich dass ob wie wo nur hier dort jetzt immer wieder kein mein
    seine ihr ihm ihnen es du mir dir euch dieses jeder jede des ins beim zwischen hinter neben seit, im Raum."""
    assert set(found(f"{english}\n\n{german}")) == {"Wren"}


def test_the_sessions_say_what_language_it_is():
    manual = {
        f"docs/{number}.md": "This is how the site is built, and it is not about the game. " * 40
        for number in range(25)
    }
    long_evenings = {path: text * 3 for path, text in ABENDE.items()}
    assert found(long_evenings | manual).keys() == found(long_evenings).keys()


def test_a_german_campaign_is_told_how_to_get_a_german_site():
    files = {path: text * 5 for path, text in ABENDE.items()}
    [hint] = [hint for hint in export(files)["hints"] if hint["code"] != "maybe-kind"]
    assert (hint["code"], "“language: de”" in hint["message"]) == ("other-language", True)
    for quiet in (export(files, language="de"), export(ABENDE)):
        assert "other-language" not in [hint["code"] for hint in quiet["hints"]]


def test_the_switches():
    log = "In Eelgate we met Harl, and asked Harl Dunmore about Eelgate."
    assert set(found(log)) == {"Eelgate", "Harl Dunmore"}
    assert set(found(log, not_names=["eelgate"])) == {"Harl Dunmore"}
    assert set(found(f"{log} We left Harl.", not_names=["Harl Dunmore"])) == {"Eelgate"}
    assert found(log, find_names=False) == found(log, autolink=False) == {}


def test_its_page_opens_with_the_sentence_that_introduces_it():
    log = "Mira, Harl\n\nIt rained. We found a ferryman called Harl by the reeds. He spat.\n\nLater Harl rowed us over."
    page = text_of(pages_of(log)["wiki/harl/index.html"])
    assert page.startswith("Person Harl We found a ferryman called Harl by the reeds. from")


@pytest.mark.parametrize(
    ("more", "name", "url"),
    [
        ({"session 2.md": "## Person: Harl Dunmore"}, "Harl Dunmore", "wiki/harl-dunmore/"),
        ({"session 2.md": "## Person: Harl"}, "Harl", "wiki/harl/"),
        ({"Harl Dunmore.md": "A ferryman."}, "Harl Dunmore", "Harl%20Dunmore/"),
    ],
)
def test_a_card_or_note_takes_over_and_the_address_holds(more, name, url):
    files = {"session 1.md": "We met Harl Dunmore, and paid Harl.", **more}
    entries = export(files)["entries"]
    assert [(each, entry["found"], entry["url"]) for each, entry in entries.items()] == [(name, False, url)]
    site = site_of(files)
    addresses = {*site.files, *(page.address for page in site.pages)}
    assert {"wiki/harl/index.html", "wiki/harl-dunmore/index.html"} <= addresses


def test_a_death_by_the_first_name_keeps_the_full_name():
    log = "We met Harl Dunmore, the old bell-ringer.\n\nDies: Harl"
    [entry] = campaign_of(log).entries.values()
    assert (entry.name, entry.title, entry.kinds, bool(entry.died)) == ("Harl", "Harl Dunmore", ["person"], True)
    assert "wiki/harl-dunmore/index.html" in site_of(log).files


def test_a_found_name_can_be_tied():
    ties = export("We met Harl and Mira, and Mira paid Harl.\n\nRelationship: Harl loves Mira")["relationships"]
    assert [(tie["from"], tie["to"]) for tie in ties] == [("Harl", "Mira")]


SENTENCES = [
    *("We met Harl.", "We met Harl Dunmore.", "Then Harls boat sank.", "We saw [[Harl Oakes]].", "Then Orla sang."),
    *("## Person: Orla Finch", "Dies: Orla", "Relationship: Orla loves Harl", "We rode to Eelgate.", "[[Eelgate]]"),
    *("Gloves, one pair.", "## Thing: The Gloves", "He lost his gloves.", "Aliases: Orla", "We met bobby and 織女星."),
    *("[[bobby]]", "[[織女星]]", "Der Fährmann und die Wache sind nicht hier, aber wir sind da.", "Autolink: no"),
]


def test_what_a_preview_keeps_changes_nothing(tmp_path):
    def seen(campaign):
        links = [[span.ref for span in line.text.spans] for log in campaign.logs.values() for line in log.lines]
        return to_json(campaign), links

    chance, memory = random.Random(12), Memory()
    for _ in range(150):
        path = chance.choice(["session 1.md", "session 2.md", "session 3.md", "Orla Vane.md"])
        write(tmp_path, {path: "\n\n".join(chance.choices(SENTENCES, k=chance.randrange(4)))})
        memory.begin_round()
        assert seen(load(tmp_path, Settings(), keeper=memory)) == seen(load(tmp_path, Settings()))


def test_any_run_of_capitals_gives_pages_that_something_links_to():
    words = ["Harl", "Dunmore", "of", "the", "The", "Mr.", "van", "d'Arc", "Harl's", "I", "A", "Lake", "Orn-Tam", "'s"]
    words += [",", ".", "de", "la", "Zoë", "Count", "II", "Inn", "(", ")", "O'Bri"]
    chance = random.Random(3)
    for _ in range(150):
        phrases = [" ".join(chance.choices(words, k=chance.randint(1, 5))) for _ in range(4)]
        campaign = campaign_of("\n".join(f"and we met {phrase} there" for phrase in chance.choices(phrases, k=9)))
        assert [name for name, entry in campaign.entries.items() if not entry.mentions] == [], phrases
