"""The things that a GM may try next. Each changes a copy of the model, and words the command."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.disputes.machine.model import BELTS, CARDS, PRICES, SPARES, Model
from tests.disputes.machine.reckoning import Reckoning
from tests.disputes.machine.settling import Dependents

NEW = "the id that League gives it"
STEPS = {}
"""Each step, with how often it is tried."""


class Inapplicable(Exception):
    """There is nothing to try this step on."""


@dataclass
class Command:
    """`refused` says that it breaks a rule, and `at_risk` what it will be asked about."""

    name: str
    parameters: dict
    later: str | None = None
    refused: bool = False
    at_risk: Dependents = field(default_factory=Dependents)
    settled_as: str | None = None
    """The choice that was given ahead of time, at a rewind."""
    label: str = ""
    """What sets it apart from others of its step, for the tally."""


class Draft(NamedTuple):
    """A command that is yet to be tried, with what the model expects of it."""

    kind: str
    asked: Command
    model: Model
    used_days: set
    found: Dependents
    stopped: bool

    @property
    def outcome(self):
        return "refused" if self.asked.refused else "asked" if self.stopped else "accepted"


def step(weight):
    def register(function):
        STEPS[function] = weight
        return function

    return register


def on(day):
    return date(2027, 1, 1) + timedelta(days=day)


@dataclass
class Chooser:
    """Seeded choices, which lean towards what is likely to depend on something."""

    dice: Random
    model: Model
    folder: Path
    preview: object
    used_days: set

    def __post_init__(self):
        self.now = Reckoning(deepcopy(self.model))

    def one(self, things):
        if not (things := list(things)):
            raise Inapplicable
        return self.dice.choice(things)

    def often(self, chance=0.75):
        return self.dice.random() < chance

    def later(self):
        return self.one([None, None, "keep", "recount", "recount", "void"])

    def people(self, count, besides=()):
        wanted = (n for n in self.model.people if n not in SPARES or self.often(0.2))
        if len(free := [name for name in wanted if name not in besides]) < count:
            raise Inapplicable
        return self.dice.sample(free, count)

    def belt(self):
        return self.one(["World", *BELTS])

    def card(self):
        return self.one(CARDS)

    def day(self):
        """A day on which nothing else happens. Cards are on multiples of ten."""
        day = self.one(d for d in range(2, 240) if d % 10 > 1 and d not in self.used_days)
        self.used_days.add(day)
        return day

    def bout(self, wanted):
        """A match's id. One in which a merge has left too few people is passed over."""
        whole = (
            match
            for match, bout in self.model.bouts.items()
            if len(set(bout.people)) == 2 * len(max(bout.sides, key=len)) and wanted(bout)
        )
        rows = {(d.holders, d.day) for d in self.model.decrees}

        def weight(match):
            sides, day = self.model.bouts[match].sides, self.model.day_of(match)
            return 6 if any((side, day) in rows for side in sides) else 1

        return self.one(match for match in whole for _ in range(weight(match)))

    def file(self, name, *lines):
        (path := self.folder / name).write_text("\n".join(lines), encoding="utf-8")
        return path

    def buyer(self, what):
        able = [name for name in self.model.people if self.model.balance(name) >= PRICES[what]]
        return self.one(able if able and self.often(0.9) else self.model.people)
