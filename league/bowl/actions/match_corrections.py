"""Correcting a board game match in place, so that it keeps its id and its place in the day."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.matches import Scoresheet, showings_of
from league.bowl.actions.referee import Referee, mention_troubles
from league.bowl.actions.revising import retime_positions
from league.bowl.projections.clubs import facts_of
from league.bowl.projections.matches import BOARD_MATCHES
from league.bowl.rules.campaign import matches
from league.bowl.rules.campaign.contests import BoardMatch, BoardMatchCorrected
from league.bowl.rules.campaign.facts import Feats, MatchPlayed
from league.bowl.rules.campaign.matches import FEAT_POINTS, Showing
from league.bowl.rules.campaign.past import as_it_stood
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.campaign.timeline import timeline
from league.errors import Code, LeagueError
from league.names import name_key
from league.promotion.calendar import Day, day
from league.remedies import do

INJURIES = "injuries"


def correct_match(
    work: UnitOfWork,
    match: BoardMatch,
    sheet: Scoresheet,
    cleared: Collection[str],
    date: Day,
    reason: str,
) -> BoardMatch:
    """Correct a match. What the `sheet` gives for a team replaces all of that kind that it had.

    `cleared` has the kinds, of feats or `INJURIES`, that neither team keeps.
    """
    if match.void:
        hint: str = do("record it anew", "bowl.match.record") + "."
        raise LeagueError(f"{match.id} is void.", hint, Code.WRONG_STATE, field="match")
    date, old = date or match.date, {side.team: side for side in match.played}
    showings = showings_of(work, sheet, lambda team: _before(work, team, old.get(team.id), date))
    home, away = (_merged(showing, old, sheet, cleared) for showing in showings)
    context = Referee(work).context_on(date)
    facts = matches.record_match(context, home, away, match.id)
    sides = [fact for fact in facts if isinstance(fact, MatchPlayed)]
    if list(map(_in_any_order, sides)) == list(map(_in_any_order, match.played)):
        hint = "give the score, date, winnings, feats or injuries that it should have."
        raise LeagueError(f"That changes nothing in {match.id}.", hint, Code.NO_CHANGE)
    work.open(f"Corrected {match.id}: {home.name} {home.score}, {away.name} {away.score}", reason)
    for fact in (BoardMatchCorrected(match.id, date, sheet.score), *sides):
        work.record(fact)
    for side in sides:
        retime_positions(work, side.team, replace(context, date=min(date, match.date, key=day)))
    mention_troubles(work, (side.team for side in sides))
    return work.view[BOARD_MATCHES][match.id]


def _before(work: UnitOfWork, team: Team, side: MatchPlayed | None, date: Day) -> Team | str:
    """A team just before its match, on the new date. One founded since stays an outsider."""
    if side is None:
        return team.name
    line = timeline([*facts_of(work.view, team.id), moved := replace(side, date=date)])
    return as_it_stood(team, line, [entry.fact for entry in line].index(moved))


def _merged(
    new: Showing, sides: dict[str, MatchPlayed], sheet: Scoresheet, cleared: Collection[str]
) -> Showing:
    if not isinstance(new.team, Team):
        return new
    old = sides[new.team.id]
    first = next(iter(sides)) == new.team.id

    def given(figures: Collection[tuple[str | None, int]]) -> bool:
        return any(name_key(name) == name_key(new.name) if name else first for name, _ in figures)

    return replace(
        new,
        winnings=new.winnings if given(sheet.winnings) else old.winnings,
        fans=new.fans if given(sheet.fans) else old.fans,
        feats=(*_kept_feats(old, new, cleared), *new.feats),
        hurt=new.hurt or (() if INJURIES in cleared else old.hurt),
    )


def _kept_feats(
    old: MatchPlayed, new: Showing, cleared: Collection[str]
) -> Iterator[tuple[str, Feats]]:
    given = {kind for kind in FEAT_POINTS for _, feats in new.feats if getattr(feats, kind)}
    blank = {kind: getattr(Feats(), kind) for kind in FEAT_POINTS if kind in (*given, *cleared)}
    for tally in old.tallies:
        if (feats := replace(tally.feats, **blank)) != Feats():
            yield tally.who, feats


def _in_any_order(side: MatchPlayed) -> object:
    return replace(side, tallies=()), set(side.tallies)
