"""Who held a title when: a fold over its matches and decrees, in the calendar's order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal, NamedTuple

from league.games.engine.verdict import Finish, Verdict
from league.promotion.calendar import Day, day
from league.promotion.matches import Booking, Match, Moment, Side
from league.promotion.title_order import Turn, in_turn
from league.promotion.titles import Act, Decree, Prize, Tie, Title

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
    team_billed: str = ""

    @property
    def defenses(self) -> int:
        return max(len(self.defended), self.imported_defenses)

    def days(self, today: Day) -> int:
        """A reign from before the league had a date has no length to count."""
        end = today if self.running else self.ended
        return max((end - self.won).days, 0) if end and self.won else 0


@dataclass(frozen=True, slots=True)
class Claim:
    """A table's word that a reign began in a match, with what the rules have against that."""

    tie: Tie
    champion_absent: bool
    indecisive: bool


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
    lapsed: tuple[str, ...] = ()
    """The tournaments whose winners didn't get it, and the titles that it failed to go into."""
    claims: tuple[Claim, ...] = ()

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


class Contested(NamedTuple):
    """A title, with the matches for it and those that its decrees follow."""

    title: Title
    matches: Sequence[Match]


def trace(
    title: Title, matches: Sequence[Match], others: Mapping[str, Contested] | None = None
) -> Lineage:
    """A title's lineage. `others` are the titles that it was unified into, by id."""
    return _Belt(title, Lineage(title.id), others or {}).after(in_turn(title, matches))


def extend(title: Title, lineage: Lineage, results: Sequence[Match]) -> Lineage | None:
    """The lineage with more results, as `trace` would give it, if all come after what it has."""
    turns = in_turn(replace(title, decrees=()), results)
    if turns:
        first = turns[0].moment
        # A decree can take its place from any match of its day.
        decreed = title.decrees and first[0] <= day(title.decrees[-1].date)
        if decreed or (lineage.through and first <= lineage.through):
            return None
    return _Belt(title, lineage, {}).after(turns)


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


class _Belt:
    def __init__(self, title: Title, so_far: Lineage, others: Mapping[str, Contested]) -> None:
        self.title = title
        self.others = others
        self.reigns = list(so_far.reigns)
        self.interim = list(so_far.interim)
        self.stranded = list(so_far.stranded)
        self.lapsed = list(so_far.lapsed)
        self.claims = list(so_far.claims)
        self.retired = so_far.retired
        self.through = so_far.through

    def after(self, turns: Sequence[Turn]) -> Lineage:
        for turn in turns:
            self.take(turn)
        return Lineage(
            self.title.id,
            tuple(self.reigns),
            tuple(self.interim),
            self.retired,
            tuple(self.stranded),
            self.through,
            tuple(self.lapsed),
            tuple(self.claims),
        )

    def take(self, turn: Turn) -> None:
        self.through, decree, match = turn.moment, turn.decree, turn.match
        if decree and not turn.tied:
            self.decree(decree, turn)
        elif match and (verdict := match.stakes_verdict):
            self.contest(match, verdict)
            if decree:
                self._describe(decree, match)

    def decree(self, decree: Decree, turn: Turn) -> None:
        line = self.interim if decree.interim else self.reigns
        if ground := self._lost_ground(decree, turn.moment):
            self.lapsed.append(ground)
        elif decree.act is Act.RETIRE:
            _end(self.reigns, decree.date)
            _end(self.interim, decree.date)
            self.retired = True
        elif decree.holders:
            self._hand_over(line, decree, turn)
        elif _holding(line):
            _end(line, decree.date)
            if not decree.interim:
                line.append(Reign((), (), decree.date, note=decree.note))

    def contest(self, match: Match, verdict: Verdict) -> None:
        title, sides = self.title.as_in(match.id), match.booking.sides
        champion = champions_side(title, _holding(self.reigns), sides)
        stand_in = champions_side(title, _holding(self.interim), sides)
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
            reign = Reign(won.wrestlers, billed, match.stakes_date, won.team, match.id)
            self._crown(
                line, replace(reign, team_billed=match.teams_billed.get(won.team or "", ""))
            )
        elif holder is not None and verdict.finish is not Finish.NO_CONTEST:
            _defend(line, match)
        if not for_interim and stand_in is not None and decisive:
            _end(self.interim, match.stakes_date)  # the two belts have met

    def _hand_over(self, line: list[Reign], decree: Decree, turn: Turn) -> None:
        """Begin a reign, unless its holders have the belt already. Only a table lists two."""
        reign, match = _holding(line), turn.match
        if match and (verdict := match.stakes_verdict):
            title = self.title.as_in(match.id)
            absent = reign and champions_side(title, reign, match.booking.sides) is None
            indecisive = reign and not is_decisive(match.booking, verdict)
            tie = Tie(match.id, decree.date, decree.billed)
            self.claims.append(Claim(tie, self.retired or bool(absent), bool(indecisive)))
        if reign and _held_by(reign) == set(decree.holders):
            restated = decree.act is Act.IMPORT and reign.won == decree.date
            if restated or decree.act is Act.AWARD or not turn.repeats:
                earlier = 0 if restated else reign.imported_defenses
                line[-1] = replace(reign, imported_defenses=earlier + decree.defenses)
                if match:
                    _defend(line, match)
                return
        self._crown(line, _decreed(decree, match))

    def _describe(self, row: Decree, match: Match) -> None:
        """Give a reign what its table says of it, if its match has still led to it."""
        line = self.interim if row.interim else self.reigns
        if (reign := _holding(line)) and _held_by(reign) == set(row.holders):
            if reign.match == match.id:
                line[-1] = replace(_decreed(row, match), won=reign.won)
            else:
                line[-1] = replace(reign, imported_defenses=reign.imported_defenses + row.defenses)

    def _lost_ground(self, decree: Decree, moment: Moment) -> str | None:
        """The tournament or the other title that a decree rests on, if it no longer can."""
        holders = _held_by(_holding(self.reigns))
        if isinstance(decree, Prize) and holders and holders != set(decree.holders):
            return decree.tournament
        if (into := decree.into) and into in self.others:
            return None if holders and holders in self._holders_of(into, moment) else into
        return None

    def _holders_of(self, other: str, moment: Moment) -> Iterator[frozenset[str]]:
        """Who held another belt then. Its own decrees of that moment may come first or last."""
        others = dict(self.others)
        title, matches = others.pop(other)  # so that a ring of unifications has an end
        belt = _Belt(title, Lineage(title.id), others)
        for turn in takewhile(lambda turn: turn.moment <= moment, in_turn(title, matches)):
            if turn.moment == moment and turn.match is None:
                yield _held_by(_holding(belt.reigns))
            belt.take(turn)
        yield _held_by(_holding(belt.reigns))

    def _crown(self, line: list[Reign], reign: Reign) -> None:
        _end(line, reign.won)
        stand_in = _holding(self.interim)
        if stand_in and set(stand_in.holders) == set(reign.holders):
            _end(self.interim, reign.won)
        line.append(reign)
        self.retired = False


def _held_by(reign: Reign | None) -> frozenset[str]:
    return frozenset(reign.holders if reign else ())


def _decreed(decree: Decree, match: Match | None) -> Reign:
    return Reign(
        decree.holders,
        decree.billed,
        decree.date,
        decree.team,
        match.id if match else None,
        decree.note,
        imported_defenses=decree.defenses,
        team_billed=decree.team_billed,
    )


def _defend(line: list[Reign], match: Match) -> None:
    line[-1] = replace(line[-1], defended=(*line[-1].defended, match.id))


def _end(line: list[Reign], when: Day) -> None:
    if line and line[-1].running:
        line[-1] = replace(line[-1], ended=when, running=False)
