"""Who holds what in a model, worked out from nothing each time, in one pass over its calendar."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from tests.disputes.machine.model import BELTS

KEEPS_THE_BELT = ("disqualification", "count_out")
LAST = 10**6


@dataclass
class Reign:
    """A reign or, with no holders, a vacancy or a retirement."""

    holders: tuple
    day: int
    defenses: int = 0
    retired: bool = False


@dataclass
class Fixture:
    """`stage` is the card that it belongs on."""

    stage: str
    pair: set
    day: int = 0
    played: int = 0
    settled: str | None = None
    winner: str | None = None
    last: str | None = None


class Reckoning:
    def __init__(self, model):
        self.model = model
        self.lines = {belt: [] for belt in BELTS}
        self.stranded = set()
        """Each belt or cup, with a match that it can't count."""
        self.lapsed = Counter()
        """The unifications and the cups' prizes that don't hold."""
        self.links = {}
        """For each untied row of a table, its match, and what the rules have against that."""
        self.fixtures, self.winners = {}, {}
        turns = [turn for cup in model.cups for turn in self._cup(cup)]
        turns += [((d.day, 0), self._decree, d) for d in model.decrees]
        turns += [(self._moment(m), self._bout, m) for m, b in model.bouts.items() if b.counted]
        for _, take, what in sorted(turns, key=lambda turn: turn[0]):
            take(what)
        for name, cup in model.cups.items():
            final = self.fixtures[name][-1]
            if self.winners[name]:
                self.lapsed[name] |= (cup.prize, final.last) in self.stranded
            elif cup.prize and not self.is_abandoned(name):
                last = self.reign(cup.prize)
                self.lapsed[name] = int(bool(last.holders or last.retired))

    def reign(self, belt, day=LAST):
        return next((r for r in reversed(self.lines[belt]) if r.day <= day), Reign((), 0))

    def is_abandoned(self, cup):
        return self.fixtures[cup][-1].settled == "abandoned"

    def _moment(self, match):
        return self.model.day_of(match), int(match[1:])

    def _cup(self, name):
        """Play a cup out, and give the turn at which its winner is handed any prize."""
        entrants, prize = self.model.cups[name].entrants, self.model.cups[name].prize
        unused = {m: b for m, b in self.model.bouts.items() if b.cup == name and b.counted}
        self.fixtures[name] = []
        if len(entrants) == 4:
            pairs = entrants[::3], entrants[1:3]
            semis = [self._fixture(name, "Heats", set(pair), 0, unused) for pair in pairs]
            final = Fixture("Final", set())
            if all(semi.settled for semi in semis):
                through, day = {s.winner for s in semis} - {None}, max(s.day for s in semis)
                final = self._fixture(name, "Final", through, day, unused)
            else:
                self.fixtures[name].append(final)
            winner, day = final.winner, final.day
            in_the_ring = final.settled == "match" and prize in self.model.bouts[final.last].belts
        else:
            pairs = combinations(entrants, 2)
            table = [self._fixture(name, "Heats", set(pair), 0, unused) for pair in pairs]
            winner, day, in_the_ring = _leader(table), max(f.day for f in table), False
        self.winners[name] = winner
        self.stranded |= {(name, match) for match in unused}
        if winner and prize and not in_the_ring:
            yield (day, LAST), self._prize, (name, prize, (winner,), day)

    def _fixture(self, name, stage, pair, day, unused):
        cup, fixture = self.model.cups[name], Fixture(stage, pair, day)
        self.fixtures[name].append(fixture)
        for match, bout in sorted(unused.items(), key=lambda item: int(item[0][1:])):
            if (bout.card, set(bout.people)) == (name + stage, pair) and not fixture.settled:
                del unused[match]
                fixture.day = max(fixture.day, self.model.day_of(match))
                fixture.played, fixture.last = fixture.played + 1, match
                fixture.winner = next(iter(bout.winners(bout.counted)), None)
                if fixture.winner or len(cup.entrants) == 3:
                    fixture.settled = "no contest" if bout.counted[1] == "no_contest" else "match"
        rulings = [(who, when) for at, who, when in cup.rulings if at == stage and who in pair]
        gone = {who: when for who, when in cup.withdrawals if who in pair}
        if fixture.played and rulings and not fixture.settled:
            fixture.settled, (fixture.winner, when) = "ruling", rulings[-1]
            fixture.day = max(fixture.day, when)
        elif len(left := pair - set(gone)) < 2 and not fixture.settled:
            if not left and stage == "Heats":  # the second to go may have wrestled the final
                finals = (b for b in unused.values() if b.card == name + "Final")
                left = {[*gone][-1]} & {who for bout in finals for who in bout.people}
                gone = dict([*gone.items()][: 2 - len(left)])
            fixture.settled = "forfeit" if left else "abandoned"
            fixture.winner, fixture.day = (
                next(iter(left), None),
                max(fixture.day, 0, *gone.values()),
            )
        return fixture

    def _prize(self, award):
        cup, belt, winner, day = award
        if not (holders := self.reign(belt).holders):
            self.lines[belt].append(Reign(winner, day))
        self.lapsed[cup] = int(holders not in ((), winner))

    def _decree(self, decree):
        line, holders = self.lines[decree.belt], self.reign(decree.belt).holders
        if decree.act == "unify" and not (holders and holders == self.reign(decree.into).holders):
            self.lapsed[decree.belt, decree.into] += 1
        elif decree.act in ("unify", "retire"):
            line.append(Reign((), decree.day, retired=True))
        elif decree.act == "vacate":
            line += [Reign((), decree.day)] if holders else []
        elif decree.act == "award":
            line += [Reign(decree.holders, decree.day)] if holders != decree.holders else []
        elif (decree.belt, decree.day) not in self.model.ties and not self._origin(decree):
            self._row(decree)

    def _origin(self, row):
        """The first match for its belt that a row's champions won on its day."""
        wins = (
            match
            for match, bout in self.model.bouts.items()
            if self.model.day_of(match) == row.day
            and row.belt in bout.belts
            and bout.winners(bout.counted) == row.holders
        )
        return min(wins, key=self._moment, default=None)

    def _row(self, row):
        """Begin a table's reign. Returns False if it only goes on from one already running."""
        earlier = [d for d in self.model.decrees if d.belt == row.belt and d.day < row.day]
        listed_twice = earlier and max(earlier, key=lambda d: d.day).holders == row.holders
        reign = self.reign(row.belt)
        if reign.holders == row.holders and (reign.day == row.day or not listed_twice):
            return False
        self.lines[row.belt].append(Reign(row.holders, row.day))
        return True

    def _bout(self, match):
        bout, day = self.model.bouts[match], self.model.day_of(match)
        winners, finish = bout.winners(bout.counted), bout.counted[1]
        for belt in bout.belts:
            if (bout.cup, match) in self.stranded and belt == self.model.cups[bout.cup].prize:
                continue
            reign = self.reign(belt)
            absent = bool(reign.holders) and reign.holders not in bout.sides
            indecisive = bool(reign.holders) and finish in KEEPS_THE_BELT
            rows = (d for d in self.model.decrees if (d.belt, d.act, d.day) == (belt, "row", day))
            row = None if (belt, day) in self.model.ties else next(rows, None)
            if row and self._origin(row) == match:
                self.links[belt, day] = match, absent or reign.retired, indecisive
                reign.defenses += not self._row(row)
            elif absent or reign.retired:
                self.stranded.add((belt, match))
            elif winners and winners != reign.holders and not indecisive:
                self.lines[belt].append(Reign(winners, day))
            elif reign.holders and finish != "no_contest":
                reign.defenses += 1


def _leader(fixtures):
    """Who tops a finished round robin: by points, then among those tied, then by wins."""

    def points(name, among):
        own = (f for f in fixtures if name in f.pair <= among and f.settled == "match")
        return sum(2 if f.winner == name else f.winner is None for f in own)

    if not all(fixture.settled for fixture in fixtures):
        return None
    level = set().union(*(fixture.pair for fixture in fixtures))
    for _ in range(2):
        best = max(points(name, level) for name in level)
        level = {name for name in level if points(name, level) == best}
    wins = Counter(fixture.winner for fixture in fixtures)
    level = [name for name in level if wins[name] == max(map(wins.__getitem__, level))]
    return level[0] if len(level) == 1 else None
