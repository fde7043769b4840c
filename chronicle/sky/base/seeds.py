"""Chance that comes out the same on every build."""

from hashlib import sha256
from random import Random


def seeded(*words: object) -> Random:
    """Gives a random generator that always rolls the same for the same words, such as a name and a purpose."""
    return Random(sha256("\0".join(map(str, words)).encode("utf-8", "replace")).digest())
