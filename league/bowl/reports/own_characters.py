"""What one player needs to know of their own characters. It alone of the pages has a hand."""

from collections.abc import Container
from typing import NamedTuple

from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import tables_of, teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.reports.characters import CharacterReport, character_report
from league.bowl.reports.hands import HeldCard, hand
from league.bowl.rules.campaign.team import Character, CharacterRole, PointsKind, Team
from league.projections.view import View


class OwnCard(NamedTuple):
    """A card in a hand, whom it can be played on, and any fight that it would interrupt."""

    held: HeldCard
    targets: list[str]
    fight: str | None


class OwnCharacter(NamedTuple):
    """`unlearned` has the skills that each kind of skill roll could buy."""

    sheet: CharacterReport
    cards: list[OwnCard]
    unlearned: dict[PointsKind, list[str]]


def own_characters(view: View, ids: Container[str]) -> list[OwnCharacter]:
    return [
        _own(view, team, who) for team in teams_of(view) for who in team.characters if who.id in ids
    ]


def targets_at(view: View, table: Team) -> list[str]:
    """The names of those in the fight or, outside one, of those in the story."""
    episode = table.playing()
    if episode.fight:
        return list(view[FIGHTS][episode.fight].names.values())
    here = (
        c for c in table.characters if not (c.released or (c.dead and c.id not in episode.players))
    )
    return [c.name for c in here if c.id in episode.players or c.role is CharacterRole.REFEREE]


def _own(view: View, team: Team, who: Character) -> OwnCharacter:
    sheet, almanac = character_report(view, team, who), almanac_of(view)
    cards = [
        OwnCard(held, targets_at(view, table), table.playing().fight)
        for table in tables_of(view, team)
        for held in hand(view, table, who.id)
    ]
    taught = {
        PointsKind.MATCH: list(almanac.match_skills),
        PointsKind.ROLEPLAY: [talent.name for talent in almanac.talents],
    }
    unlearned = {kind: [s for s in all_ if s not in sheet.skills] for kind, all_ in taught.items()}
    return OwnCharacter(sheet, cards, unlearned)
