"""A bout as it stands. Only the outcomes in events.py change it."""

from dataclasses import dataclass

from league.games.engine.verdict import Verdict
from league.games.pccs.house import House
from league.games.pccs.moves import PINS, Move, Part
from league.games.pccs.setup import Contestant, Setup

IMPULSES_A_PHASE = 4
IMPULSES_A_SECOND = 2


@dataclass(slots=True)
class Fighter:
    id: str
    name: str
    side: int
    sl: int
    shares: tuple[int, ...]
    """The CA that each impulse of a phase brings."""
    twice_kv: int
    """The Knockout Value, doubled because it can end in a half."""

    pd: int = 0
    shock: int = 0  # this impulse's SP
    choked: int = 0  # the SP that the present hold has built up
    disabled: tuple[Part, ...] = ()
    modifier: int = 0  # the GM's
    knocked_out: bool = False

    move: Move | None = None
    ready: int = 0  # CA of this impulse not yet spent
    owed: int = 0  # CA that the move still needs
    debt: int = 0  # CA for a parry and its recovery, which are paid first
    fresh: bool = False  # has begun nothing since the hold changed

    @property
    def hurt(self) -> int:
        return self.pd + self.shock + self.choked

    @property
    def kv(self) -> str:
        return f"{self.twice_kv / 2:g}"

    @property
    def left(self) -> int:
        return 0 if self.knocked_out else max(self.twice_kv // 2 - self.pd, 0)

    @property
    def due(self) -> bool:
        return not (self.owed or self.debt or self.move is None or self.move is Move.WAIT)

    def pay(self) -> None:
        if self.debt:
            paid = min(self.ready, self.debt)
            self.ready, self.debt = self.ready - paid, self.debt - paid
        if self.owed:
            paid = min(self.ready, self.owed)
            self.ready, self.owed = self.ready - paid, self.owed - paid


@dataclass(slots=True)
class Hold:
    """One fighter's hold on the other, made by the move `kind`. All but a grab count as locked."""

    holder: Fighter
    victim: Fighter
    kind: Move
    part: Part
    since: int
    surprise: bool
    bitten: bool = False
    """Whether it has dealt damage since the holder began their move."""


@dataclass(slots=True)
class Bout:
    setup: Setup
    house: House
    fighters: tuple[Fighter, Fighter]
    locked_strikes: bool
    ambushed: Fighter | None
    """Whoever is ruled surprised, to be grabbed as soon as no move is being rolled."""
    hold: Hold | None = None
    impulse: int = 0
    verdict: Verdict | None = None

    @property
    def phase(self) -> int:
        return -(-self.impulse // IMPULSES_A_PHASE)

    @property
    def seconds(self) -> int:
        return -(-self.impulse // IMPULSES_A_SECOND)

    @property
    def grip(self) -> Hold:
        """The hold, where the rules know that there is one."""
        assert self.hold is not None
        return self.hold

    def fighter(self, id: str) -> Fighter:
        first, second = self.fighters
        return first if first.id == id else second

    def foe(self, fighter: Fighter) -> Fighter:
        return self.fighters[1 - fighter.side]

    def holds(self, fighter: Fighter) -> bool:
        return self.hold is not None and self.hold.holder is fighter

    def is_held(self, fighter: Fighter) -> bool:
        return self.hold is not None and self.hold.victim is fighter

    def is_locked(self, fighter: Fighter) -> bool:
        return self.is_held(fighter) and self.grip.kind is not Move.GRAB

    def is_helpless(self, fighter: Fighter) -> bool:
        """Whether they are surprised, locked or pinned: open to a choke, and unable to parry."""
        return self.is_held(fighter) and (self.grip.surprise or self.grip.kind is not Move.GRAB)

    def impulses_to_win(self, hold: Hold) -> int | None:
        """How much longer a pin or a joint lock has to last."""
        if hold.kind in PINS:
            return hold.since + self.house.pin_impulses - self.impulse
        if hold.kind is Move.JOINT_LOCK:
            return hold.since + self.house.joint_lock_impulses - self.impulse
        return None

    def change_hold(self, hold: Hold | None) -> None:
        """Replace the hold. Moves in progress are cancelled, and the CA put into them are lost."""
        self.hold = hold
        for fighter in self.fighters:
            fighter.move, fighter.owed, fighter.choked, fighter.fresh = None, 0, 0, True


def open_bout(setup: Setup) -> Bout:
    first, second = (_fighter(each, side) for side, each in enumerate(setup.contestants))
    ambushed = second if setup.ambush else None
    return Bout(setup, setup.house, (first, second), setup.house.locked_strikes, ambushed)


def _fighter(who: Contestant, side: int) -> Fighter:
    each, spare = divmod(who.ca, IMPULSES_A_PHASE)
    shares = (each + (spare >= 1), each, each + (spare >= 2), each + (spare >= 3))
    return Fighter(who.id, who.name, side, who.sl, shares, who.will * max(who.sl, 1))
