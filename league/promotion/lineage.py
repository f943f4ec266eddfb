"""Who held a title when: a fold over its matches and decrees, in the calendar's order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from league.games.engine.verdict import Finish, Verdict
from league.promotion.calendar import Day, day
from league.promotion.matches import Booking, Match, Moment, Side, start_of
from league.promotion.titles import Act, Decree, Title

KEEPS_THE_BELT = frozenset({Finish.DISQUALIFICATION, Finish.COUNT_OUT})


@dataclass(frozen=True, slots=True)
class Reign:
    """A reign, or with no holders, a vacancy."""

    holders: tuple[str, ...]
    billed: tuple[str, ...]
    won: Day
    team: str | None = None
    match: str | None = None
    note: str = ""
    ended: Day = None
    running: bool = True
    defended: tuple[str, ...] = ()
    imported_defenses: int = 0

    @property
    def defenses(self) -> int:
        return max(len(self.defended), self.imported_defenses)

    def days(self, today: Day) -> int:
        """A reign from before the league had a date has no length to count."""
        end = today if self.running else self.ended
        return max((end - self.won).days, 0) if end and self.won else 0


@dataclass(frozen=True, slots=True)
class Lineage:
    id: str
    reigns: tuple[Reign, ...] = ()
    interim: tuple[Reign, ...] = ()
    retired: bool = False
    stranded: tuple[str, ...] = ()
    """Matches booked for the belt and finished, which it wasn't at stake in: no champion."""
    through: Moment | None = None
    """Where its last match or decree came."""

    @property
    def champion(self) -> Reign | None:
        return _holding(self.reigns)

    @property
    def interim_champion(self) -> Reign | None:
        return _holding(self.interim)

    def part_played_by(self, match: str) -> Literal["won", "defended"] | None:
        for reign in (*self.reigns, *self.interim):
            if match == reign.match or match in reign.defended:
                return "won" if match == reign.match else "defended"
        return None


def trace(title: Title, matches: Sequence[Match]) -> Lineage:
    return _Belt(title, Lineage(title.id)).after(_in_order(title, matches))


def extend(title: Title, lineage: Lineage, results: Sequence[Match]) -> Lineage | None:
    """The lineage with more results, as `trace` would give it, if all come after what it has."""
    turns = _in_order(replace(title, decrees=()), results)
    if turns:
        first = turns[0].moment
        # A decree can take its place from any match of its day.
        decreed = title.decrees and first[0] <= day(title.decrees[-1].date)
        if decreed or (lineage.through and first <= lineage.through):
            return None
    return _Belt(title, lineage).after(turns)


def is_decisive(booking: Booking, verdict: Verdict) -> bool:
    """Whether a champion who lost this way would lose the belt."""
    moves = booking.any_finish or verdict.finish not in KEEPS_THE_BELT
    return moves and verdict.winner is not None


def champions_side(title: Title, reign: Reign | None, sides: Sequence[Side]) -> int | None:
    """Which side is the champion. Half a team is not."""
    if reign is None:
        return None
    for index, side in enumerate(sides):
        present, holders = set(side.wrestlers), set(reign.holders)
        stable = reign.team is not None and side.team == reign.team
        if present == holders or (title.any_members and (stable or present < holders)):
            return index
    return None


def _holding(line: Sequence[Reign]) -> Reign | None:
    return line[-1] if line and line[-1].running and line[-1].holders else None


class _Turn(NamedTuple):
    """A decree or a title match. An imported reign comes with the match that began it."""

    moment: Moment
    decree: Decree | None
    match: Match | None


def _in_order(title: Title, matches: Sequence[Match]) -> list[_Turn]:
    moments = {match.id: match.stakes_moment for match in matches}
    unclaimed = {m.id: m for m in matches if title.id in m.booking.titles and m.stakes_verdict}
    wins: dict[tuple[Day, frozenset[str]], list[Match]] = {}
    last_fought: dict[tuple[Day, frozenset[str]], Moment] = {}
    for match in sorted(unclaimed.values(), key=lambda match: match.stakes_moment):
        for side in match.booking.sides if title.decrees else ():
            last_fought[match.stakes_date, frozenset(side.wrestlers)] = match.stakes_moment
        if match.stakes_verdict and (winner := match.stakes_verdict.winner) is not None:
            winners = frozenset(match.booking.sides[winner].wrestlers)
            wins.setdefault((match.stakes_date, winners), []).append(match)

    turns: list[_Turn] = []
    previous = start_of(None)
    outgoing: frozenset[str] = frozenset()
    closing = {decree.date: rank for rank, decree in enumerate(title.decrees)}
    for rank, decree in enumerate(title.decrees):
        moment, won_in = start_of(decree.date), None
        if decree.act is Act.IMPORT and (
            found := wins.get((decree.date, frozenset(decree.holders)))
        ):
            won_in = unclaimed.pop(found.pop(0).id)
            moment = won_in.stakes_moment
        elif decree.after in moments:
            moment = moments[decree.after]
        elif decree.act is Act.IMPORT and not decree.holders and rank == closing[decree.date]:
            # A published vacancy follows the champion's last match that day, often its cause.
            moment = max(previous, last_fought.get((decree.date, outgoing), moment))
        elif previous[0] == moment[0]:
            moment = previous  # never before the decree that it follows that day
        outgoing = outgoing if decree.interim else frozenset(decree.holders)
        turns.append(_Turn(previous := moment, decree, won_in))
    contests = [_Turn(match.stakes_moment, None, match) for match in unclaimed.values()]
    # A decree shares its moment with the match that it follows.
    return sorted(contests + turns, key=lambda turn: turn.moment)


class _Belt:
    def __init__(self, title: Title, so_far: Lineage) -> None:
        self.title = title
        self.reigns = list(so_far.reigns)
        self.interim = list(so_far.interim)
        self.stranded = list(so_far.stranded)
        self.retired = so_far.retired
        self.through = so_far.through

    def after(self, turns: Sequence[_Turn]) -> Lineage:
        for moment, decree, match in turns:
            self.through = moment
            if decree:
                self.decree(decree, match)
            elif match and (verdict := match.stakes_verdict):
                self.contest(match, verdict)
        lines = tuple(self.reigns), tuple(self.interim)
        return Lineage(self.title.id, *lines, self.retired, tuple(self.stranded), self.through)

    def decree(self, decree: Decree, match: Match | None) -> None:
        line = self.interim if decree.interim else self.reigns
        if decree.act is Act.RETIRE:
            _end(self.reigns, decree.date)
            _end(self.interim, decree.date)
            self.retired = True
        elif not decree.holders:
            if _holding(line):
                _end(line, decree.date)
                if not decree.interim:
                    line.append(Reign((), (), decree.date, note=decree.note))
        elif decree.act is Act.IMPORT and _restates(decree, _holding(line)):
            line[-1] = replace(line[-1], imported_defenses=decree.defenses)
            if match:
                _defend(line, match)
        else:
            reign = Reign(decree.holders, decree.billed, decree.date, decree.team, note=decree.note)
            won_in = match.id if match else None
            self._crown(line, replace(reign, match=won_in, imported_defenses=decree.defenses))

    def contest(self, match: Match, verdict: Verdict) -> None:
        sides = match.booking.sides
        champion = champions_side(self.title, _holding(self.reigns), sides)
        stand_in = champions_side(self.title, _holding(self.interim), sides)
        for_interim = champion is None and (
            match.booking.interim or (stand_in is not None and _holding(self.reigns) is not None)
        )
        line, holder = (self.interim, stand_in) if for_interim else (self.reigns, champion)
        if self.retired or (holder is None and _holding(line)):
            self.stranded.append(match.id)
            return
        winner, decisive = verdict.winner, is_decisive(match.booking, verdict)
        if winner is not None and winner != holder and (decisive or holder is None):
            won = sides[winner]
            billed = tuple(match.billed[wrestler] for wrestler in won.wrestlers)
            self._crown(line, Reign(won.wrestlers, billed, match.stakes_date, won.team, match.id))
        elif holder is not None and verdict.finish is not Finish.NO_CONTEST:
            _defend(line, match)
        if not for_interim and stand_in is not None and decisive:
            _end(self.interim, match.stakes_date)  # the two belts have met

    def _crown(self, line: list[Reign], reign: Reign) -> None:
        _end(line, reign.won)
        stand_in = _holding(self.interim)
        if stand_in and set(stand_in.holders) == set(reign.holders):
            _end(self.interim, reign.won)
        line.append(reign)
        self.retired = False


def _restates(decree: Decree, reign: Reign | None) -> bool:
    """A later edition of a table gives a reign again, with more defenses."""
    return bool(reign and (reign.won, set(reign.holders)) == (decree.date, set(decree.holders)))


def _defend(line: list[Reign], match: Match) -> None:
    line[-1] = replace(line[-1], defended=(*line[-1].defended, match.id))


def _end(line: list[Reign], when: Day) -> None:
    if line and line[-1].running:
        line[-1] = replace(line[-1], ended=when, running=False)
