"""The words that may stand before a name without being part of it."""

from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("the der die das le la les el los las il")
RANKS = _words(
    """sir ser dame lady lord captain capt senator king queen prince princess duke duchess baron baroness count
    countess earl emperor empress general commander colonel major lieutenant sergeant admiral marshal master mistress
    doctor dr mr mrs ms miss madam madame professor saint st father mother brother sister elder chief mayor governor
    chancellor judge bishop abbot abbess archon warden squire
    herr frau graf gräfin könig königin prinz prinzessin herzog herzogin fürst fürstin kaiser kaiserin kapitän käpt'n
    hauptmann leutnant meister meisterin doktor bruder schwester pater sankt
    monsieur mademoiselle mme sire seigneur roi reine princesse comte comtesse duc duchesse capitaine maître docteur
    frère sœur père mère
    señor señora doña rey reina príncipe princesa conde condesa duque duquesa capitán capitana fray hermano hermana
    signor signore signora regina principe principessa conte contessa duca duchessa capitano dottor"""
)
TITLES = ARTICLES | RANKS
BYNAMES = _words(
    """old young little big knight uncle aunt auntie granny grandma grandpa cousin mister burgomaster sheriff constable
    officer agent detective inspector commodore corporal reverend priest priestess sultan jarl chieftain guildmaster
    archmage councilor councillor ambassador magistrate baronet viscount marquis friar deacon acolyte
    steward cpt lt sgt stewardess scholar overseer
    orateur oratrice
    alte alter onkel tante oma opa ritter bürgermeister priester priesterin kommandant oncle chevalier don tío tía"""
)
"""These stand before a name in prose too. But Old Town is not Town, so a stated name never loses one."""

_BINDING = _words("of in and von des de du di del und et")


@lru_cache(maxsize=65536)
def untitled(name: str, titles: frozenset[str] = TITLES) -> tuple[tuple[str, ...], str]:
    """Parts a name from the titles before it.

    `The Captain Sadr` gives its titles and `Sadr`. In `King of Winter`, King is part of the name.
    """
    words = name.split()
    count = 0
    while count + 1 < len(words) and words[count].casefold().rstrip(".") in titles:
        if words[count + 1].casefold() in _BINDING or not words[count + 1][0].isalpha():
            break
        count += 1
    return tuple(word.casefold().rstrip(".") for word in words[:count]), " ".join(words[count:])
