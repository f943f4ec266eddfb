"""The state of a match. Only outcomes change it."""

from league.games.engine.verdict import Verdict
from league.games.wrestling.fighter import FIRST_FINISHER, Fighter, Status
from league.games.wrestling.lineup import Lineup

FINISHER_TURNS = 3


class Ring:
    """A match as it stands: the wrestlers, the falls, the clock and the referee."""

    __slots__ = (
        "active",
        "cushion",
        "dice",
        "edition",
        "falls",
        "fighters",
        "house",
        "last_entry",
        "officiated",
        "parts",
        "referee",
        "referee_down_until",
        "round",
        "sides",
        "verdict",
        "waived",
    )

    def __init__(self, lineup: Lineup) -> None:
        self.parts, self.house, self.edition = lineup.parts, lineup.house, lineup.edition
        self.dice = {"d4": 4, "d10": 10, "d20": 20, "hold_die": self.house.hold_die}
        self.sides = [
            [Fighter.of(who, n, self.house, lineup.forms[who.id]) for who in side]
            for n, side in enumerate(lineup.sides)
        ]
        self.fighters = {fighter.id: fighter for side in self.sides for fighter in side}
        self.active: list[Fighter] = []
        """The fighters who take turns: the legal wrestlers, and anyone who has run in."""
        self.round = 1
        self.last_entry = 0
        self.falls = [0] * len(self.sides)
        self.cushion = True
        self.referee = True
        self.referee_down_until = 0
        self.officiated = True
        """Whether a fall would be awarded now."""
        self.waived = False
        """Whether the GM has lifted the limits on finishers."""
        self.verdict: Verdict | None = None
        for side in self.sides if self.parts.entry == "together" else self.sides[:2]:
            self.admit(side)
        self.regroup()

    def admit(self, side: list[Fighter]) -> None:
        for fighter in side:
            fighter.teamed = len(side) > 1
            fighter.status = "apron" if self.parts.tags and fighter is not side[0] else "legal"

    def place(self, fighter: Fighter, status: Status) -> None:
        fighter.break_away()
        fighter.status, fighter.guarding, fighter.against = status, None, None
        fighter.outside, fighter.rounds_outside = False, 0

    def regroup(self) -> None:
        """Work out who may attack whom, after anyone has come or gone."""
        everyone = self.fighters.values()
        for guest in everyone:
            if guest.against and guest.against.status != "legal":
                self.place(guest, "out")
        self.active = [f for f in everyone if f.status in ("legal", "guest")]
        for fighter in everyone:
            fighter.foes = tuple(other for other in self.active if _are_foes(fighter, other))
            if fighter.foes and fighter.facing not in fighter.foes:
                fighter.facing = fighter.foes[0]

    def having(self, status: Status, side: int | None = None) -> list[Fighter]:
        among = self.fighters.values() if side is None else self.sides[side]
        return [fighter for fighter in among if fighter.status == status]

    def opponent(self, fighter: Fighter) -> Fighter:
        """The legal wrestler whom this one is most concerned with."""
        nearest = (fighter.held.holder if fighter.held else fighter.facing, *fighter.foes)
        return next(foe for foe in nearest if foe.status == "legal")

    def finisher_ready(self, attacker: Fighter, target: Fighter) -> bool:
        return attacker.owed.get(target.id, FIRST_FINISHER) <= 0 or self.waived

    def recent_finisher(self, attacker: Fighter, target: Fighter) -> int | None:
        """The finisher that would strengthen a pin begun now."""
        if target.id in attacker.finished:
            finisher, when = attacker.finished[target.id]
            if self.round <= when + FINISHER_TURNS:
                return finisher
        return None

    def punishes_weapons(self, attacker: Fighter, target: Fighter) -> bool:
        official = attacker.status == target.status == "legal"
        return official and self.parts.disqualifications and self.referee

    def in_bounds(self, attacker: Fighter, target: Fighter) -> bool:
        """Whether these two are legal, and where falls count."""
        official = attacker.status == target.status == "legal"
        return official and (self.parts.falls_anywhere or not target.outside)

    def fall_counts(self, attacker: Fighter, target: Fighter) -> bool:
        """Whether a pin, a tap-out or a throw between these two would be a fall."""
        return self.officiated and self.in_bounds(attacker, target)

    def reach_up(self, attacker: Fighter) -> int:
        """What they add to a blow at someone on the cage or ladder."""
        return attacker.endurance // 2 if self.edition.climbers_exposed else 0

    def divers_at(self, target: Fighter) -> list[Fighter]:
        """Those who have set up a dive at this wrestler."""
        return [foe for foe in target.foes if foe.perch and foe.facing is target]

    @property
    def sudden_death(self) -> bool:
        """Whether any fall ends the match."""
        return self.parts.decided_by == "falls" and self.parts.falls_to_win == 1

    @property
    def rests(self) -> bool:
        """Whether a fall is followed by a rest."""
        return self.parts.decided_by == "most_falls" and self.edition.iron_man_rests

    @property
    def seconds(self) -> int:
        return min(self.round * self.house.seconds_per_round, self.house.time_limit * 60)


def _are_foes(one: Fighter, other: Fighter) -> bool:
    if one.against or other.against:
        return one.against is other or other.against is one
    return one.side != other.side
