"""Recording a board game match, and striking one out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import Referee, mention_troubles
from league.bowl.projections.clubs import team_on, teams_of
from league.bowl.projections.matches import BOARD_MATCHES, find_board_match
from league.bowl.rules.campaign import matches
from league.bowl.rules.campaign.characters import find_character
from league.bowl.rules.campaign.contests import BoardMatch, BoardMatchRecorded
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.facts import BoardMatchVoided, Feats, MatchPlayed, TeamFact
from league.bowl.rules.campaign.matches import Showing
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.harm import Casualty
from league.errors import Code, LeagueError
from league.names import name_key, near_names
from league.remedies import mention

ByTeam = Sequence[tuple[str | None, int]]
"""Figures under a team's name. One with no name is the first of the league's teams'."""


@dataclass(frozen=True, slots=True)
class Scoresheet:
    """A board game match as typed. Players are given by name, whichever side they are on."""

    teams: tuple[str, str]
    score: tuple[int, int]
    winnings: ByTeam = ()
    fans: ByTeam = ()
    feats: Sequence[tuple[str, Feats]] = ()
    hurt: Sequence[Casualty] = ()


def record_match(referee: Referee, sheet: Scoresheet) -> tuple[BoardMatch, list[str]]:
    """Record a match. Returns it, and any change of position that it brought about, in words."""
    work = referee.work
    date = referee.date or work.view.today
    home, away = showings_of(work, sheet, lambda team: team_on(work.view, team.id, date))
    work.open(f"Recorded {home.name} {home.score}, {away.name} {away.score}")

    def record(context: Context) -> list[TeamFact]:
        facts = matches.record_match(context, home, away)
        assert isinstance(facts[0], MatchPlayed)
        work.record(
            BoardMatchRecorded(facts[0].match, context.date, (home.name, away.name), sheet.score)
        )
        return facts

    decided = referee.decide(None, record)
    match = work.view[BOARD_MATCHES][decided.first(MatchPlayed).match]
    told = zip(decided.facts, decided.told, strict=True)
    promotions = [words for fact, words in told if not isinstance(fact, MatchPlayed)]
    return match, promotions


def void_match(work: UnitOfWork, identifier: str, reason: str) -> BoardMatch:
    """Void a match, taking back its winnings, points and injuries. What they bought stands."""
    match = find_board_match(work.view, identifier)
    if match.void:
        hint = mention("the history", "history") + " shows who voided it."
        raise LeagueError(f"{match.id} is already void.", hint, Code.NO_CHANGE, field="match")
    work.open(f"Voided {match.id}", reason)
    for side in match.played:
        work.record(BoardMatchVoided(side.team, match.date, match.id))
    mention_troubles(work, (side.team for side in match.played))
    return work.view[BOARD_MATCHES][match.id]


def showings_of(
    work: UnitOfWork, sheet: Scoresheet, as_then: Callable[[Team], Team | str]
) -> list[Showing]:
    everyone = teams_of(work.view)
    sides = [_team(work, everyone, name) for name in sheet.teams]
    then = [as_then(side) if isinstance(side, Team) else side for side in sides]
    showings = [Showing(side, score) for side, score in zip(then, sheet.score, strict=True)]
    ours = [side for side in sides if isinstance(side, Team)]
    if not ours:
        return showings

    def of_team(name: str | None) -> int:
        keys = [name_key(showing.name) for showing in showings]
        if (key := name_key(name or ours[0].name)) not in keys:
            raise LeagueError(
                f"{name} didn't play in this match.", "name one of its two teams.", value=name
            )
        return keys.index(key)

    def of_player(name: str) -> int:
        team, who = find_character(everyone, name)
        if team not in ours:
            raise LeagueError(
                f"{who.name} is with {team.name}, who didn't play.", "name another.", value=name
            )
        return sides.index(team)

    return [
        replace(
            showing,
            past=isinstance(then[side], Team) and then[side] is not sides[side],
            winnings=sum(amount for name, amount in sheet.winnings if of_team(name) == side),
            fans=sum(change for name, change in sheet.fans if of_team(name) == side),
            feats=tuple(entry for entry in sheet.feats if of_player(entry[0]) == side),
            hurt=tuple(hurt for hurt in sheet.hurt if of_player(hurt.who) == side),
        )
        for side, showing in enumerate(showings)
    ]


def _team(work: UnitOfWork, teams: Sequence[Team], name: str) -> Team | str:
    if team := next((team for team in teams if name_key(team.name) == name_key(name)), None):
        return team
    if near := near_names(name, [team.name for team in teams], cutoff=85):
        work.notice(f"{name} counts as a team from outside the league. Did you mean {near[0]}?")
    return name
