"""Changing position: the one thing that both kinds of Star Player Points pay for together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.almanac import Position
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.fold import apply, replay
from league.bowl.rules.campaign.team import Character, CharacterRole, Points, Team
from league.bowl.rules.campaign.timeline import Entry
from league.errors import Code, LeagueError
from league.promotion.calendar import day
from league.remedies import do

GOLD_A_POINT = 1_000
OCCASIONS = (f.EpisodeEnded, f.MatchPlayed, f.CharacterReleased, f.TreasuryAdjusted)
"""The facts after which a change of position is made unasked."""


def points_to_change(old: Position, new: Position) -> int:
    return -((old.cost - new.cost) // GOLD_A_POINT)


def points_needed(team: Team, character: Character) -> int | None:
    """The full price of the position that they are working towards."""
    if character.toward is None:
        return None
    return points_to_change(*map(team.race.position, (character.position, character.toward)))


def seek_position(
    team: Team, context: Context, name: str, position: str | None
) -> list[f.TeamFact]:
    """Start working towards a position or, with None, give up and keep the points."""
    character = team.living(name)
    if position is None:
        _seeking(character)
        return [f.PositionSought(team.id, context.date, character.id, None)]
    if (
        character.role is not CharacterRole.PLAYER
        or (character.match, character.roleplay) != (Points(),) * 2
    ):
        raise LeagueError(
            "Only a player's newly created character may work towards another position, "
            f"and {character.name} is not one.",
            "a position is chosen before any points are earned. "
            + do("Hire a player for it", "bowl.team.hire", team=team.name, position=position)
            + " instead.",
            Code.ILLEGAL,
        )
    old, new = team.race.position(character.position), team.race.position(position)
    if new == old or new.cost < old.cost:
        raise LeagueError(
            f"{character.name} is a {old.name}, so {new.name} is no step up.",
            "choose another position that costs at least as much.",
            Code.ILLEGAL,
            value=position,
        )
    return [f.PositionSought(team.id, context.date, character.id, new.name)]


def _seeking(character: Character) -> str:
    if character.toward is None:
        raise LeagueError(
            f"{character.name} is not working towards another position.",
            "a new character may "
            + do("choose one", "bowl.advance.toward", name=character.name, position=...)
            + ".",
            Code.WRONG_STATE,
        )
    return character.toward


def waiting_for(team: Team, character: Character) -> LeagueError | None:
    """Why the change can't be made yet, if it can't."""
    old, new = map(team.race.position, (character.position, _seeking(character)))
    have, need = character.match.earned + character.roleplay.earned, points_to_change(old, new)
    if have < need:
        return LeagueError(
            f"{character.name} has {have} of the {need} points needed to become a {new.name}.",
            "points of both kinds count.",
            Code.CANT_AFFORD,
        )
    if not team.has_room(new):
        return LeagueError(
            f"{team.name} has no room for another {new.name}: the limit is {new.limit}.",
            f"{character.name} stays a {old.name} until there is.",
            Code.ILLEGAL,
        )
    if team.treasury < new.cost - old.cost:
        return LeagueError(
            f"A {new.name} costs {new.cost - old.cost:,} more, "
            f"but the treasury holds {team.treasury:,}.",
            f"{character.name} stays a {old.name} until the team can pay.",
            Code.CANT_AFFORD,
        )
    return None


def change_position(team: Team, context: Context, name: str) -> list[f.TeamFact]:
    character = team.living(name)
    if refusal := waiting_for(team, character):
        raise refusal
    old, new = map(team.race.position, (character.position, _seeking(character)))
    erased = character.match.earned, character.roleplay.earned
    return [
        f.PositionChanged(team.id, context.date, character.id, new, new.cost - old.cost, *erased)
    ]


def with_changes_due(team: Team, context: Context, facts: Iterable[f.TeamFact]) -> list[f.TeamFact]:
    """These facts, and then each change of position that nothing holds up any longer."""
    decided = list(facts)
    for fact in decided:
        team = apply(team, fact)
    for character in team.roster:
        if _is_due(team, character):
            decided += change_position(team, context, character.id)
            team = apply(team, decided[-1])
    return decided


def changes_since(entries: Sequence[Entry], context: Context) -> list[tuple[int, f.TeamFact]]:
    """The changes of position that a timeline calls for from the context's date on.

    Each comes with the index of the fact that it follows. One on record stays if it is still due.
    """
    count = max(1, sum(entry.day < day(context.date) for entry in entries))
    *_, (_, team) = replay(entries[:count])
    changes, last = [], entries[count - 1].at
    for when, at, fact in entries[count:]:
        then, due = replace(context, date=None if when == day(None) else when), []
        if isinstance(fact, f.PositionChanged):
            if (who := team.get(fact.who)) in team.roster and who and _is_due(team, who):
                due = change_position(team, then, who.id)
        else:
            due = with_changes_due(team, then, [fact])[1:] if isinstance(fact, OCCASIONS) else []
            team, last = apply(team, fact), at
        for change in due:
            team = apply(team, change)
            changes.append((last, change))
    return changes


def _is_due(team: Team, character: Character) -> bool:
    return bool(character.toward) and not waiting_for(team, character)
