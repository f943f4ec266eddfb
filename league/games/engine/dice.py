"""Dice that anyone can recompute from a seed. docs/dice.md gives the method."""

from hashlib import sha256
from itertools import count
from typing import Protocol

_SPAN = 1 << 256


def _digest(*parts: object) -> bytes:
    return sha256(":".join(map(str, parts)).encode()).digest()


def seeded_face(seed: str, number: int, sides: int) -> int:
    """The face of a take's `number`th die."""
    fair = _SPAN - _SPAN % sides  # past this the low faces would come up once too often
    attempt = 0
    while (draw := int.from_bytes(_digest(f"{seed}:die:{number}:{attempt}"))) >= fair:
        attempt += 1
    return draw % sides + 1


def derive_seed(seed: str, *labels: str) -> str:
    """A seed for one purpose, which gives nothing away about the seed it came from."""
    return _digest(seed, *labels).hex()


def commitment_to(seed: str, salt: str) -> str:
    return _digest(salt, seed).hex()


class Rng(Protocol):
    """The random numbers that the automatic player draws on. `random.Random` is one."""

    def random(self) -> float: ...


class SeededRng:
    """Random numbers for one choice. They are apart from the dice, so no choice shifts a roll."""

    def __init__(self, seed: str, choice: int) -> None:
        # The label "whim" is part of the published method: another would give other choices.
        self._draws = (_digest(seed, "whim", choice, draw) for draw in count())

    def random(self) -> float:
        return int.from_bytes(next(self._draws)[:6]) / (1 << 48)
