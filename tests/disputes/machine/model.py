"""What a GM has told a league, in plain Python that shares nothing with League.

A day is a number. A side is a sorted tuple of names. A result is the winning side's place, or None
for a draw, with a finish. Every change goes through `do`, so that an operation can be left out.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace

WRESTLERS = ("Ace", "Bull", "Crow", "Duke", "Eel", "Fox")
SPARES = ("Gnu", "Hawk")
"""Seldom booked, so that there is someone to merge."""
BELTS = {"World": 1, "TV": 1, "Tag": 2}
"""Each with the size of a side."""
CARDS = {f"Night{n}": 40 * n for n in range(1, 6)}
TEAM, FOUNDERS = "Pack", ("Ace", "Bull")
PRICES = {"endurance": 2, "agility": 10}
ROOM_FOR_AGILITY = 2


@dataclass(frozen=True)
class Bout:
    """A match. `counted` is the result that belts and brackets go by."""

    card: str
    sides: tuple
    belts: tuple = ()
    own_type: bool = False
    cup: str | None = None
    played: bool = False
    rolled: bool = False
    result: tuple | None = None
    counted: tuple | None = None
    past_results: tuple = ()
    replaying: tuple = ()
    """While a new take is in play, the GM's word on dependents."""

    @property
    def people(self):
        return [name for side in self.sides for name in side]

    def winners(self, result):
        return self.sides[result[0]] if result and result[0] is not None else ()


@dataclass(frozen=True)
class Decree:
    """An `award`, a table's `row`, or a belt's `vacate`, `retire` or `unify`."""

    belt: str
    act: str
    day: int
    holders: tuple = ()
    into: str | None = None


@dataclass(frozen=True)
class Cup:
    """A knockout of four or a round robin of three. Its cards are named after it."""

    entrants: tuple
    prize: str | None
    rulings: tuple = ()
    withdrawals: tuple = ()


@dataclass(frozen=True)
class Entry:
    """XP that was earned, perhaps in a match, or spent on a purchase."""

    name: str
    points: int
    match: str | None = None
    bought: str | None = None
    stands: bool = True


@dataclass
class Model:
    cards: dict = field(default_factory=CARDS.copy)
    bouts: dict = field(default_factory=dict)
    decrees: list = field(default_factory=list)
    ties: dict = field(default_factory=dict)
    """By a table's belt and day, the match that its row now stands or falls with."""
    cups: dict = field(default_factory=dict)
    xp: dict = field(default_factory=dict)
    absences: list = field(default_factory=list)
    team: list = field(default_factory=lambda: [(0, name, True) for name in FOUNDERS])
    merged: dict = field(default_factory=dict)
    types_loaded: bool = False
    gate_money: dict = field(default_factory=dict)
    hired: set = field(default_factory=set)
    effects: list = field(default_factory=list)

    def do(self, effect, *arguments):
        """Make a change. Its first argument is what it is about. A KeyError says that is gone."""
        getattr(self, f"_{effect}")(*arguments)
        self.effects.append((effect, *arguments))

    @property
    def people(self):
        return [name for name in (*WRESTLERS, *SPARES) if name not in self.merged]

    def person(self, name):
        return self.person(self.merged[name]) if name in self.merged else name

    def side(self, names):
        return tuple(sorted(set(map(self.person, names))))

    def day_of(self, match):
        return self.cards[self.bouts[match].card]

    def members(self, day):
        latest = {name: joins for when, name, joins in sorted(self.team) if when <= day}
        return self.side(name for name, joins in latest.items() if joins)

    def away(self, name, day):
        """The kinds of absence that cover a day. They overlap, and a return ends them all."""
        own = [(start, kind, until) for who, start, kind, until in self.absences if who == name]
        back = max(
            (start for start, kind, _ in own if kind == "return" and start <= day), default=0
        )
        return {kind for start, kind, until in own if back < start <= day < until}

    def balance(self, name):
        return sum(e.points for e in self.xp.values() if e.name == name and e.stands)

    def bought(self, name, what):
        return sum(e.stands and (e.name, e.bought) == (name, what) for e in self.xp.values())

    def record(self, name, size):
        tally = defaultdict(int)
        for bout in self.bouts.values():
            if bout.result and name in bout.people and len(bout.sides[0]) == size:
                winners = bout.winners(bout.result)
                drawn = "no_contests" if bout.result[1] == "no_contest" else "draws"
                tally["wins" if name in winners else "losses" if winners else drawn] += 1
        return tally

    def _change(self, match, **fields):
        self.bouts[match] = replace(self.bouts[match], **fields)

    def _book(self, match, bout):
        self.cards[bout.card]
        self.bouts[match] = replace(bout, sides=tuple(map(self.side, bout.sides)))

    def _unbook(self, match):
        del self.bouts[match]

    def _decide(self, match, result):
        bout = self.bouts[match]
        counted = bout.counted if result == bout.result else result
        past = (*bout.past_results, result)
        self._change(
            match, played=True, result=result, counted=counted, past_results=past, replaying=()
        )

    def _count(self, match, result):
        self._change(match, counted=result)

    def _rewind(self, match, later):
        self._change(match, replaying=(later,), rolled=True)

    def _roll(self, match):
        self._change(match, rolled=True)

    def _unrecord(self, match):
        self._change(match, played=False, result=None, counted=None, past_results=())

    def _stake(self, match, belts):
        self._change(match, belts=belts)

    def _date(self, card, day):
        self.cards[card] = day

    def _decree(self, belt, act, day, holders=(), into=None):
        self.decrees.append(Decree(belt, act, day, self.side(holders), into))

    def _tie(self, match, belt, day):
        self.ties[belt, day] = match

    def _cup(self, cup, entrants, prize):
        self.cups[cup] = Cup(tuple(map(self.person, entrants)), prize)

    def _rule(self, cup, stage, name, day):
        rulings = (*self.cups[cup].rulings, (stage, self.person(name), day))
        self.cups[cup] = replace(self.cups[cup], rulings=rulings)

    def _withdraw(self, cup, name, day):
        withdrawals = (*self.cups[cup].withdrawals, (self.person(name), day))
        self.cups[cup] = replace(self.cups[cup], withdrawals=withdrawals)

    def _xp(self, entry, name, points, match=None, bought=None):
        self.xp[entry] = Entry(self.person(name), points, match, bought)

    def _reverse(self, entry):
        self.xp[entry] = replace(self.xp[entry], stands=False)

    def _absent(self, name, day, kind, until):
        self.absences.append((self.person(name), day, kind, until))

    def _member(self, _team, day, name, joins):
        self.team.append((day, self.person(name), joins))

    def _load(self, _file):
        self.types_loaded = True

    def _edit(self, _name):
        """A correction to a sheet, which leaves all that is modelled here as it was."""

    def _earn(self, source, amount):
        self.gate_money[source] = amount

    def _hire(self, character):
        self.hired.add(character)

    def _nickname(self, character):
        self.hired.remove(character)

    def _merge(self, gone, kept):
        self.merged[gone], one = kept, self.person
        for match, bout in self.bouts.items():
            self._change(match, sides=tuple(map(self.side, bout.sides)))
        self.decrees = [replace(d, holders=self.side(d.holders)) for d in self.decrees]
        self.xp = {i: replace(entry, name=one(entry.name)) for i, entry in self.xp.items()}
        self.absences = [(one(name), *rest) for name, *rest in self.absences]
        self.team = [(day, one(name), joins) for day, name, joins in self.team]
        for name, cup in self.cups.items():
            self.cups[name] = Cup(
                tuple(map(one, cup.entrants)),
                cup.prize,
                tuple((stage, one(who), day) for stage, who, day in cup.rulings),
                tuple((one(who), day) for who, day in cup.withdrawals),
            )


def replayed(operations):
    """The model after these lists of effects."""
    model = Model()
    for effects in operations:
        for effect in effects:
            model.do(*effect)
    model.effects = []
    return model
