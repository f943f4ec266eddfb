"""A league of singles matches, one belt and XP, in plain Python that shares nothing with League."""

from dataclasses import dataclass, field

NAMES = ("Ace", "Bull", "Crow", "Duke")
FIRST_CHAMPION = "Ace"


@dataclass
class Bout:
    """A result is a winner (None in a draw) and a finish. `for_belt` is the one the belt counts."""

    day: int
    sides: tuple[str, str]
    title: bool
    played: bool = False
    result: tuple | None = None
    for_belt: tuple | None = None


@dataclass
class Xp:
    name: str
    points: int
    match: str | None = None
    taken_back: bool = False


@dataclass
class Model:
    bouts: dict[str, Bout] = field(default_factory=dict)
    xp: list[Xp] = field(default_factory=list)

    def belt(self):
        """Each reign's holder and defenses, and the title matches that had no champion."""
        reigns, stranded = [[FIRST_CHAMPION, 0]], set()
        for match, bout in sorted(self.bouts.items(), key=lambda item: item[1].day):
            if bout.title and bout.for_belt:
                (winner, finish), champion = bout.for_belt, reigns[-1][0]
                if champion not in bout.sides:
                    stranded.add(match)
                elif winner in (champion, None) or finish in ("disqualification", "count_out"):
                    reigns[-1][1] += 1
                else:
                    reigns.append([winner, 0])
        return reigns, stranded

    def decide(self, match, result, later):
        """Set a result, or with None void it. Returns the later matches that depend on that."""
        bout, (_, already) = self.bouts[match], self.belt()
        counted, dependents = bout.for_belt, set()
        already |= set() if counted else {match}
        self._set(match, result)
        while fresh := self.belt()[1] - already - dependents:
            dependents |= fresh
            if later == "void":
                for other in fresh:
                    self._set(other, None)
        if later == "keep" and (counted or dependents):
            bout.for_belt = counted
        return dependents

    def _set(self, match, result):
        bout = self.bouts[match]
        if result != bout.result:
            bout.for_belt = result
        bout.played, bout.result = True, result
        for entry in self.xp:
            entry.taken_back |= result is None and entry.match == match

    def balance(self, name):
        return sum(e.points for e in self.xp if e.name == name and not e.taken_back)

    def record(self, name):
        winners = [b.result[0] for b in self.bouts.values() if b.result and name in b.sides]
        wins, draws = winners.count(name), winners.count(None)
        return wins, len(winners) - wins - draws, draws
