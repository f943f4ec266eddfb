"""The result of a check, or of a pass and its catch."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.bowl.rules.campaign.facts import Checked, TeamFact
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


@dataclass(frozen=True, slots=True)
class PassReport:
    """A throw's last pass and catch rolls. There is no `catch` if nobody had the chance of one."""

    throw: CheckReport
    catch: CheckReport | None


def pass_report(team: Team, facts: Sequence[TeamFact]) -> PassReport:
    """The report of a check that may have led to others."""
    latest = {fact.check.who: fact.check for fact in facts if isinstance(fact, Checked)}
    first, *catch = (check_report(team, check) for check in latest.values())
    return PassReport(first, catch[0] if catch else None)


def check_report(team: Team, check: Check) -> CheckReport:
    return CheckReport(
        team.called(check.who).name,
        check.skill,
        check.stat,
        tuple(Modifier(*modifier) for modifier in check.modifiers),
        check.target,
        check.face,
        check.success,
        check.again or check.free,
        team.rerolls_left,
    )
