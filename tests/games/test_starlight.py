import pytest

from chronicle.games.shared.deck import read_card
from chronicle.myth.rules.effects import Annotation, Inset, LooseEnd
from tests.support import campaign_of, codes, export

THREE = "Game: Told by Starlight\nPlayers: Ada, Ben, Cleo\n\n"
TWO = "Game: Told by Starlight\nPlayers: Ada, Ben\n\n"
OX_AND_ELK = THREE + "## Constellation: Ox\nCard: 6D\n## Constellation: Elk\nCard: 4C\n"


def sheet(exported, name):
    return exported["entries"][name]["constellation"]


def points(exported, name):
    return {(star["x"], star["y"]) for star in sheet(exported, name)["figure"]["stars"]}


def roles(exported, name):
    return [(turn["gazer"], turn["first_listener"], turn["teller"]) for turn in sheet(exported, name)["turns"]]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(typed, "5D") for typed in ("5 of Diamonds", "the FIVE of diamonds.", "5♦", "♦5", "5d", "5 ♦️", "５♢", "🃅")],
        *[(typed, "10H") for typed in ("10h", "ten of hearts", "❤️10", "10-H (love)")],
        *[(typed, "QS") for typed in ("QS", "Q of spades", "a queen of spades", "Spade Queen")],
        *[(typed, "AC") for typed in ("Ace of Clubs", "A♣", "A of Clubs", "a c")],
        *[(typed, None) for typed in ("Joker", "5", "Hearts", "11H", "Ash", "5 of Cups", "Calm", "")],
    ],
)
def test_a_card_as_people_write_it(typed, code):
    card, _ = read_card(typed)
    assert (card and card.code) == code


def test_one_role_gives_all_three_for_the_rest_of_the_session():
    cards = "## Constellation: A\nCard: 3H\n## Constellation: B\nFirst listener: ada\n## Constellation: Aside\n"
    exported = export(
        {
            "session 1.md": THREE
            + cards
            + "## Constellation: C\nCard: 4H\n## Constellation: D\nGazer: Ben\nTeller: Ben",
            "session 2.md": "## Constellation: E\nCard: 5H",
        }
    )
    assert [roles(exported, name) for name in ("A", "B", "Aside", "C", "D", "E")] == [
        [(None, None, None)],
        [("Cleo", "Ada", "Ben")],
        [],
        [("Ada", "Ben", "Cleo")],
        [("Ben", "Cleo", "Ben")],
        [(None, None, None)],
    ]


def test_with_two_players_the_gazer_names_it():
    exported = export(TWO + "## Constellation: A\nTeller: Ada\n## Constellation: B\nCard: 3H")
    assert roles(exported, "A") + roles(exported, "B") == [("Ben", "Ben", "Ada"), ("Ada", "Ada", "Ben")]


def test_the_teller_speaking_names_no_teller():
    exported = export(THREE + "## Constellation: A\nGazer: Ada\n\nBen: Who?\nTeller: Nobody knows")
    assert roles(exported, "A") == [("Ada", "Ben", "Cleo")]


def test_face_cards_do_what_they_say_also_to_a_constellation_of_another_game():
    exported = export(
        {
            "a/session 1.md": "## Constellation: Eel",
            "b/session 2.md": OX_AND_ELK
            + "## Constellation: Horn\nExtends: [[Eel]]\n## Constellation: Yoke\nCard: KS\nConnects: Ox & Elk",
        }
    )
    assert codes(exported) == []
    assert [sheet(exported, name)["figure"]["colour"] for name in ("Ox", "Horn", "Yoke")] == ["silver", "gold", "gold"]
    assert all(points(exported, a) & points(exported, b) for a, b in [("Horn", "Eel"), ("Yoke", "Ox"), ("Yoke", "Elk")])


@pytest.mark.parametrize(
    ("card", "code", "line"),
    [
        ("New\nCard: 5H\nExtends: Ox", "card-rule", 10),
        ("New\nCard: JH\nExtends: Nowhere", "card-rule", 10),
        ("New\nCard: QH\nDistant from: New", "card-rule", 10),
        ("New\nCard: KH\nConnects: Ox, Later\n## Constellation: Later", "card-rule", 10),
        ("Ox\nCard: 2H", "card-rule", 9),
        ("Ox\nCard: 9H", "card-rule", 9),
        ("New\nCard: 5H\nStars: 6", "star-count", 10),
        ("New\nCard: AH\nStars: 11", "star-count", 10),
        ("New\nCard: 3H\nLines: Vega-Deneb", "star-count", 10),
        ("New\nCard: Joker", "card-unreadable", 9),
        ("New\nMuse (theme): 14 of Cups", "card-unreadable", 9),
    ],
)
def test_what_goes_against_a_rule_warns_at_its_line(card, code, line):
    exported = export(f"{OX_AND_ELK}## Constellation: {card}")
    assert [(problem["code"], problem["line"]) for problem in exported["problems"]] == [(code, line)]


def test_what_is_left_out_does_not_warn():
    assert (
        codes(export(THREE + "## Constellation: A\nCard: JH\nMuse (trait): Smug\n## Constellation: B\nCard: KH")) == []
    )


def test_a_two_grows_again_and_again_and_moves_nothing():
    first = {"session 1.md": TWO + "## Constellation: Twins\nCard: 2H\n## Constellation: Ox\nCard: 7C"}
    before = export(first)
    after = export(first | {"session 2.md": "## Constellation: Twins\nCard: 2S\n## Constellation: Twins\nCard: 2D"})
    assert (len(points(after, "Twins")), codes(after)) == (4, [])
    assert points(before, "Twins") < points(after, "Twins")
    assert points(before, "Ox") == points(after, "Ox")
    assert [end.name for end in campaign_of(first).all(LooseEnd)] == ["Twins"]


@pytest.mark.parametrize("rank", [2, 8])
def test_an_icons_constellation_takes_its_count_from_its_first_card(rank):
    exported = export(f"## Icon: Oru\nConstellation: Flute\n## Constellation: Flute\nCard: {rank}H")
    assert (len(points(exported, "Flute")), codes(exported)) == (rank, [])


def test_an_icons_constellations_in_order_with_the_one_of_their_own_name():
    exported = export(
        THREE
        + "## Icon: Oru (Ada, the Trickster)\nConstellation: Flute\n## Constellation: Oru\n"
        + "## Constellation: Ladle\nIcons: Oru (Ada), Tam"
    )
    assert exported["entries"]["Oru"]["icon"] == {"archetype": "Trickster", "constellations": ["Flute", "Oru", "Ladle"]}
    assert (sheet(exported, "Oru")["icons"], exported["entries"]["Tam"]["kinds"]) == (["Oru"], ["icon"])
    assert codes(exported) == []


@pytest.mark.parametrize(("header", "warnings"), [(THREE, 2), (TWO, 1)])
def test_each_listener_has_so_many_interruptions_in_each_tale(header, warnings):
    tale = "Gazer: Ada\n\nAda (interrupts): One?\n"
    more = "Gazer (Interrupts): Two?\nAda: Three? (interrupts)\nAda: And a question?\n"
    log = f"{header}## Constellation: A\n{tale}{more}## Constellation: B\n{tale}"
    assert codes(export(log)) == ["interruptions"] * warnings


@pytest.mark.parametrize("role", ["Gazer: Ada", "Card: 3H"])
def test_the_tale_is_told_apart_from_questions_and_answers(role):
    said = "Cleo: Once.\nAda (interrupts): When?\nCleo: Long\nago.\nCleo: The end.\n\nBen: Why?\nCleo: Because."
    insets = campaign_of(f"{THREE}## Constellation: A\n{role}\n\n{said}").all(Inset)
    found = [inset.panel.data.speeches for inset in insets if inset.panel.template.endswith("exchange.html")]
    assert [[(sort, len(lines)) for sort, lines in speeches] for speeches in found] == [
        [("interruption", 1), ("answer", 2)],
        [("question", 1), ("answer", 1)],
    ]


@pytest.mark.parametrize(
    ("muse", "annotations"),
    [
        ("Muse (relationship): 7♠", ["Friends (fraught)"]),
        ("Muse: Jack of Hearts (Relationship)", ["Lovers (warm)"]),
        ("Muse (traits): 4♥", ["Short-tempered or Smug"]),
        ("Muse (theme): AS", ["Rules, Departure, Hypocrisy or Persecution"]),
        ("Muse (relationship): 7♠, Old flames", []),
    ],
)
def test_the_muse_is_looked_up_unless_the_table_read_it(muse, annotations):
    assert [
        annotation.text for annotation in campaign_of(f"{THREE}## Constellation: A\n{muse}").all(Annotation)
    ] == annotations
