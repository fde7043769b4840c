"""What someone did in a fight, as the story tells it: in the past tense, and with no numbers."""

from typing import NamedTuple

from chronicle.messages import later


class SentenceForms(NamedTuple):
    """Two messages that start with their subject, and have no full stop, so that they can be joined."""

    of_one: str
    of_several: str


SENTENCES = {
    # Rolls
    "succeeded": SentenceForms(later("{name} succeeded"), later("{names} succeeded")),
    "failed": SentenceForms(later("{name} failed"), later("{names} failed")),
    "struck": SentenceForms(later("{name} struck"), later("{names} struck")),
    "missed": SentenceForms(later("{name} missed"), later("{names} missed")),
    "attacked": SentenceForms(later("{name} attacked"), later("{names} attacked")),
    "struck someone": SentenceForms(later("{name} struck {other}"), later("{names} struck {other}")),
    "missed someone": SentenceForms(later("{name} missed {other}"), later("{names} missed {other}")),
    "attacked someone": SentenceForms(later("{name} attacked {other}"), later("{names} attacked {other}")),
    "defended": SentenceForms(later("{name} turned a blow aside"), later("{names} turned a blow aside")),
    "was struck": SentenceForms(later("{name} took a blow"), later("{names} took a blow")),
    "made the call": SentenceForms(later("{name} made the Curtain Call"), later("{names} made the Curtain Call")),
    "failed the call": SentenceForms(later("{name} failed the Curtain Call"), later("{names} failed the Curtain Call")),
    # Hit points
    "was hurt": SentenceForms(later("{name} took a hurt"), later("{names} took a hurt")),
    "fell": SentenceForms(later("{name} fell senseless"), later("{names} fell senseless")),
    "healed": SentenceForms(later("{name} found new strength"), later("{names} found new strength")),
    "woke": SentenceForms(later("{name} woke"), later("{names} woke")),
    # Actions
    "Quick attack": SentenceForms(later("{name} made a quick attack"), later("{names} made a quick attack")),
    "Heavy attack": SentenceForms(later("{name} made a heavy attack"), later("{names} made a heavy attack")),
    "Focus": SentenceForms(later("{name} focused"), later("{names} focused")),
    "Special attack": SentenceForms(later("{name} made a special attack"), later("{names} made a special attack")),
    "Sprint": SentenceForms(later("{name} sprinted"), later("{names} sprinted")),
    "Offer a prayer": SentenceForms(later("{name} offered a prayer"), later("{names} offered a prayer")),
    "Hunker down": SentenceForms(later("{name} hunkered down"), later("{names} hunkered down")),
    "Guard someone": SentenceForms(later("{name} stood guard"), later("{names} stood guard")),
    "Knife point": SentenceForms(later("{name} held a foe at knife point"), later("{names} held a foe at knife point")),
    "Delay initiative": SentenceForms(later("{name} waited"), later("{names} waited")),
    "acted": SentenceForms(later("{name} acted ({other})"), later("{names} acted ({other})")),
    # Positions
    "cover": SentenceForms(later("{name} took cover"), later("{names} took cover")),
    "hidden": SentenceForms(later("{name} hid"), later("{names} hid")),
    "prone": SentenceForms(later("{name} lay flat"), later("{names} lay flat")),
    "climbing": SentenceForms(later("{name} climbed"), later("{names} climbed")),
    "riding": SentenceForms(later("{name} rode"), later("{names} rode")),
    "swimming": SentenceForms(later("{name} swam"), later("{names} swam")),
    "diving": SentenceForms(later("{name} dived"), later("{names} dived")),
    "flying": SentenceForms(later("{name} flew"), later("{names} flew")),
}
