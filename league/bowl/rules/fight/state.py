"""A fight as it stands. Only outcomes change it."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from league.bowl.rules.editions import Edition
from league.bowl.rules.fight.faces import Face
from league.bowl.rules.harm import Aftermath, CardEffect, Casualty, Spell, Used
from league.bowl.rules.lineup import Contestant, Lineup, Reserve, Side
from league.games.engine.answers import LEAVE_IT
from league.games.engine.verdict import Verdict
from league.names import name_key, word_key

END_TURN = "end_turn"


class Footing(StrEnum):
    STANDING = "standing"
    PRONE = "prone"
    STUNNED = "stunned"
    OUT = "out"


@dataclass(frozen=True, slots=True)
class Blame:
    """Whose work some harm is: a side's, and that of the `holder` of a card, if it is a card's."""

    side: int | None = None
    holder: str | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    """A ruling, or the effect of a card that its `holder` has played."""

    effect: CardEffect
    who: str | None
    amount: int
    holder: str | None


@dataclass(slots=True)
class Fighter:
    sheet: Contestant
    side: int
    word: str
    """What a player types to pick them."""
    strength: int
    footing: Footing = Footing.STANDING
    engaged: set[str] = field(default_factory=set)
    hurt: Casualty | None = None
    acted: bool = False
    dazed: bool = False
    """Whether they began this turn stunned, and so recover when it ends."""
    boon: int = 0
    poison_spent: bool = False
    woke: bool | None = None
    blame: Blame = Blame()
    """Who has the credit for what befalls them next or, once they are out, for what did."""

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def standing(self) -> bool:
        return self.footing is Footing.STANDING

    @property
    def fighting(self) -> bool:
        return self.footing is not Footing.OUT

    @property
    def ready(self) -> bool:
        return not self.acted and self.footing in (Footing.STANDING, Footing.PRONE)

    def has(self, skill: str) -> bool:
        return skill in self.sheet.skills


@dataclass(slots=True)
class Bench:
    """What a side has left to call on, and how many foes it has knocked down."""

    side: Side
    rerolls: int
    apothecary: bool
    wizard: bool
    knock_downs: int = 0


@dataclass(slots=True)
class Fight:
    fighters: dict[str, Fighter]
    benches: list[Bench]
    turns: int
    nerve: bool
    edition: Edition
    may_spend: frozenset[Reserve] = frozenset()
    order: tuple[int, ...] = ()
    turn: int = 0
    active: int | None = None
    blitzed: bool = False
    fouled: bool = False
    passed: bool = False
    rerolled: bool = False
    turned_over: bool = False
    slippery: bool = False
    retry: Fraction = Fraction(0)
    """The chance that the last roll would succeed if it were made again."""
    faces: tuple[Face, ...] = ()
    """What the last roll showed, if it was of block dice."""
    rulings: list[Ruling] = field(default_factory=list)
    """The rulings that wait for the action in hand to finish."""
    verdict: Verdict | None = None

    @classmethod
    def of(cls, lineup: Lineup) -> "Fight":
        fighters = {}
        taken = set(map(word_key, (END_TURN, *Spell, *LEAVE_IT)))
        for number, side in enumerate(lineup.sides):
            for sheet in side.fighters:
                word = "_".join(re.findall(r"\w+", name_key(sheet.name)))
                while word_key(word) in taken:
                    word += "_2"
                taken.add(word_key(word))
                fighters[sheet.id] = Fighter(sheet, number, word, sheet.stats.st)
        benches = [Bench(s, s.rerolls, s.apothecary, s.wizard) for s in lineup.sides]
        return cls(fighters, benches, lineup.turns, lineup.nerve, lineup.edition)

    def __getitem__(self, who: str) -> Fighter:
        return self.fighters[who]

    def called(self, word: str) -> Fighter:
        return next(f for f in self.fighters.values() if f.word == word)

    def members(self, side: int) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.side == side]

    def captain(self, side: int) -> str:
        """Who speaks for a side: its first fighter who is still in the fight."""
        members = self.members(side)
        return next((f for f in members if f.fighting), members[0]).id

    def foes(self, side: int) -> list[Fighter]:
        """The fighters of other sides who are on their feet."""
        return [f for f in self.fighters.values() if f.side != side and f.standing]

    def fallen(self, side: int) -> list[Fighter]:
        """The fighters of other sides who are prone or stunned."""
        return [
            f for f in self.fighters.values() if f.side != side and f.fighting and not f.standing
        ]

    def sides_left(self) -> set[int]:
        return {f.side for f in self.fighters.values() if f.fighting}

    def group(self, target: Fighter) -> list[Fighter]:
        """Someone, those engaged with them, and those engaged with any of those."""
        near = {target.id, *target.engaged}.union(*(self[who].engaged for who in target.engaged))
        return [f for f in self.fighters.values() if f.id in near]

    def place(self, who: str, footing: Footing) -> None:
        """Set a fighter's footing, which also ends all their engagements."""
        fighter = self[who]
        for other in fighter.engaged:
            self[other].engaged.discard(who)
        fighter.engaged.clear()
        fighter.footing, fighter.dazed = footing, False

    def fell(self, who: str, footing: Footing) -> None:
        """Put a fighter down or out. If they were standing, it counts for the side that did it."""
        fighter = self[who]
        if fighter.standing and fighter.blame.side is not None:
            self.benches[fighter.blame.side].knock_downs += 1
        self.place(who, footing)

    def strike(self, who: str, side: int | None, holder: str | None = None) -> None:
        """Note whose work the harm that may follow is. Nobody gains by harming themselves."""
        fighter = self[who]
        if fighter.fighting:
            fighter.blame = Blame(
                None if side == fighter.side else side, None if holder == who else holder
            )

    def aftermath(self) -> Aftermath:
        """What the league keeps of a finished fight."""
        winner = self.verdict.winner if self.verdict else None
        hurt = (f.hurt for f in self.fighters.values() if f.hurt and not f.woke)
        used = (
            Used(
                bench.side.team,
                # A re-roll won during the fight is the first to be spent, and doesn't outlast it.
                max(0, bench.side.rerolls - bench.rerolls),
                bench.side.apothecary and not bench.apothecary,
                bench.side.wizard and not bench.wizard,
            )
            for bench in self.benches
            if bench.side.team
        )
        return Aftermath(
            None if winner is None else self.benches[winner].side.name,
            tuple(hurt),
            tuple(u for u in used if u != Used(u.team)),
        )
