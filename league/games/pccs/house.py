"""Every figure that is our ruling rather than the author's, and so the GM's to change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from league.events import from_json
from league.games.engine.house import HouseRule, Setting, settings


def _ruling(default: Setting, about: str, low: int = 0, high: int = 100) -> Any:
    return field(default=default, metadata={"rule": (about, low, high)})


@dataclass(frozen=True, slots=True)
class House:
    """The house rules that count in a bout."""

    sl_base: int = _ruling(3, "a derived SL, before Technique is added", 0, 20)
    sl_divisor: int = _ruling(2, "points of Technique for each derived SL", 1, 10)
    ca_base: int = _ruling(2, "a derived CA, before Agility is added", 0, 24)
    ca_divisor: int = _ruling(2, "points of Agility for each derived CA", 1, 10)
    will_base: int = _ruling(6, "a derived Will, before Stamina is added", 0, 18)

    hit_base: int = _ruling(70, "percent to grab or strike an equal who can't parry")
    hit_step: int = _ruling(5, "percent for each point of SL, WC or parry", 0, 25)
    hit_floor: int = _ruling(5, "the worst chance to grab or strike, in percent", 0, 50)
    hit_ceiling: int = _ruling(95, "the best chance to grab or strike, in percent", 50, 100)
    aim_penalty: int = _ruling(2, "WC lost by aiming a grab", 0, 20)
    grab_neck: int = _ruling(10, "faces of the location die that grab the neck", 1)
    grab_shoulder: int = _ruling(15, "faces of the location die that grab a shoulder", 1)
    grab_arm: int = _ruling(30, "faces of the location die that grab an arm", 1)
    grab_body: int = _ruling(20, "faces of the location die that grab the body", 1)
    grab_leg: int = _ruling(18, "faces of the location die that grab a leg", 1)
    grab_ankle: int = _ruling(7, "faces of the location die that grab an ankle", 1)
    strike_cost: int = _ruling(2, "CA that a strike costs", 1, 24)
    strike_die: int = _ruling(6, "sides of the die for a strike's PD", 2)
    locked_strikes: bool = _ruling(False, "whether a locked or pinned fighter may strike")

    least_success: int = _ruling(1, "what a check made exactly counts as, for damage", 0, 10)
    lock_escape: int = _ruling(6, "the difficulty of escaping a plain lock", 0, 18)
    choke_escape: int = _ruling(6, "the difficulty of escaping a choke", 0, 18)
    escape_bonus: int = _ruling(0, "added to escapes from locks, pins and chokes", 0, 10)
    joint_penalty: int = _ruling(2, "SL lost for each disabled joint", 0, 20)
    choke_die: int = _ruling(6, "sides of the die for a choke's SP each phase", 2)
    strangle_die: int = _ruling(10, "sides of the die for a strangle's SP each phase", 2)
    garrotte_die: int = _ruling(20, "sides of the die for a garrotte's SP each phase", 2)

    pin_impulses: int = _ruling(20, "impulses that a pin must last to win", 1, 240)
    joint_lock_impulses: int = _ruling(8, "impulses in a joint lock before submitting", 1, 240)
    bout_minutes: int = _ruling(5, "the time limit of a bout booked without one", 1, 120)


HOUSE_RULES = tuple(
    HouseRule(f.name, getattr(House(), f.name), *f.metadata["rule"]) for f in fields(House)
)


def house_from(chosen: Mapping[str, Setting]) -> House:
    return from_json(House, settings(HOUSE_RULES, chosen))
