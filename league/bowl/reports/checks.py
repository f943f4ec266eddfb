"""The result of one check."""

from dataclasses import dataclass

from league.bowl.rules.campaign.team import Check, Team
from league.bowl.rules.stats import Stat
from league.games.engine.telling import Modifier


@dataclass(frozen=True, slots=True)
class CheckReport:
    """A check. `target` is the least face that succeeds, once the modifiers are counted."""

    name: str
    skill: str
    stat: Stat
    modifiers: tuple[Modifier, ...]
    target: int
    face: int
    success: bool
    rerolled: bool
    rerolls_left: int


def check_report(team: Team, check: Check) -> CheckReport:
    return CheckReport(
        team.called(check.who).name,
        check.skill,
        check.stat,
        tuple(Modifier(*modifier) for modifier in check.modifiers),
        check.target,
        check.face,
        check.success,
        check.again,
        team.rerolls_left,
    )
