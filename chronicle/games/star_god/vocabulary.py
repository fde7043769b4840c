"""The labels of the star-god game."""

from chronicle.myth.reading.vocabulary import CardKind, Term, Vocabulary

SHEET_NUMBER = r"(?:hp|hit points|rank|favou?r|frames)[ :=]{1,3}\d{1,9}(?: ?/ ?\d{1,9})?"


def _number_after(labels: str) -> str:
    """The pattern of a field with no colon: `HP 20`, and also `Rank 4, HP 12/20`."""
    return rf"(?P<label>{labels})[ =]{{1,3}}\d{{1,9}}(?: ?/ ?\d{{1,9}})?(?:[ ,;|·]{{1,3}}{SHEET_NUMBER}){{0,3}}\.?"


_DS = Term("DS", ("Difficulty", "Difficulty score"), bare=_number_after("ds|difficulty"))
_OF_A_SCENE = (_DS, Term("Outcome"), Term("Cost", ("Costs",), "list"))
_DRAMATIC = (*_OF_A_SCENE, Term("Successes", bare=_number_after("successes")))
_FAVOR = Term("Favor", ("Favour",), tagged=True, bare=_number_after("favou?r"))
_FRAMES = Term("Frames", tagged=True, bare=_number_after("frames"))
_RANK = Term("Rank", tagged=True, bare=_number_after("rank"))
_QUEST = Term("Quest", tagged=True)


def _scene(label: str, *fields: Term, also: tuple[str, ...] = ()) -> CardKind:
    return CardKind(label, fields, entry=False, nameless=True, also=also)


VOCABULARY = Vocabulary(
    header=(Term("GM", ("Game master",), "speakers"),),
    roles=("GM", "Game master"),
    cards=(
        CardKind("Star god", (Term("Aspects", ("Aspect",), "list"), Term("Tenets", holds="list")), names_game=True),
        CardKind(
            "Chosen",
            (
                Term("Star god", holds="name", kind="star god"),
                Term("HP", ("Hit points",), bare=_number_after("hp|hit points")),
                _RANK,
                _FAVOR,
                _FRAMES,
                _QUEST,
            ),
            names_game=True,
            index_title="Chosen",
        ),
        CardKind("Scene", (_DS,), entry=False),
        _scene("Negotiation", *_DRAMATIC, Term("Demand", ("Demands",))),
        _scene("Favor", *_DRAMATIC, Term("Attitude"), also=("Favour",)),
        _scene("Chase", *_DRAMATIC),
        _scene("Stealth", *_DRAMATIC),
        _scene("Investigation", *_DRAMATIC),
        _scene("Burglary", *_DRAMATIC),
        _scene("Heist", *_OF_A_SCENE),
        _scene(
            "Battle", *_OF_A_SCENE, Term("Side"), Term("Enemies", ("Enemy",), "list"), Term("Allies", ("Ally",), "list")
        ),
        _scene(
            "Travel",
            *_OF_A_SCENE,
            Term("From", holds="name", kind="place"),
            Term("To", holds="name", kind="place"),
            Term("Days", bare=_number_after("days")),
            Term("Terrain"),
        ),
        _scene("Downtime", _DS),
        _scene(
            "Fight",
            *_OF_A_SCENE,
            Term("Enemies", ("Enemy",), "names"),
            Term("Allies", ("Ally",), "names"),
            Term("Bystanders", ("Bystander",), "names"),
            Term("Initiative", holds="list"),
        ),
        CardKind(
            "End of session",
            (Term("Danger"), Term("First to act"), Term("Emotional moment"), Term("Tenet mentioned")),
            entry=False,
            nameless=True,
        ),
    ),
    events=(
        Term("Roll", tagged=True),
        Term("Attack", ("Attacks", "Atk"), tagged=True),
        Term("Defend", ("Defends", "Defence", "Defense"), tagged=True),
        Term("Curtain Call", tagged=True),
        Term("Round"),
        Term("Action", tagged=True),
        Term("Position", ("Positions",), tagged=True),
        Term("Damage", ("Dmg",), tagged=True),
        Term("Heal", ("Heals", "Healed", "Healing"), tagged=True),
        Term("HP", ("Hit points",), tagged=True),
        Term("Revive", tagged=True),
        _FAVOR,
        _FRAMES,
        _RANK,
        _QUEST,
        Term("Tenet"),
    ),
)
