"""Checks, and the team re-roll that may repeat one."""

from collections.abc import Callable

from league.bowl.rules.fight.events import RerollSpent, SkillRerolled, Tested
from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.lineup import Skill
from league.bowl.rules.stats import Modifiers, face_needed
from league.games.engine.table import Table

REROLL, KEEP = "reroll", "keep"


def rerolls(table: Table[Fight], who: Fighter, wanted: bool, moot: bool = False) -> bool:
    """Offer the side's one re-roll of the turn. `wanted` is what the automatic player says."""
    fight = table.state
    if fight.rerolled or not fight.benches[who.side].rerolls:
        return False
    advice = REROLL if wanted else KEEP
    if table.choose(who.id, REROLL, (REROLL, KEEP), lambda _: advice, wanted, moot) == KEEP:
        return False
    table.emit(RerollSpent(who.id))
    return True


def check(
    table: Table[Fight],
    who: Fighter,
    test: str,
    score: int,
    modifiers: Callable[[], Modifiers],
    skill: Skill | None = None,
) -> bool:
    """A check on a stat, which those who have the `skill` roll again for free if it fails.

    Its modifiers are read after the die, as a card may land just before.
    """
    face = table.roll(who.id, 6, test)
    adds = modifiers()
    need = face_needed(score, adds)
    table.emit(Tested(who.id, test, adds, need, face >= need, who.boon))
    return face >= need or second_try(table, who, test, adds, need, skill)


def second_try(
    table: Table[Fight],
    who: Fighter,
    test: str,
    adds: Modifiers,
    need: int,
    skill: Skill | None = None,
) -> bool:
    if skill and who.has(skill):
        table.emit(SkillRerolled(who.id, skill))
    elif not rerolls(table, who, wanted=True):
        return False
    passed = table.roll(who.id, 6, test) >= need
    table.emit(Tested(who.id, test, adds, need, passed, 0))
    return passed
