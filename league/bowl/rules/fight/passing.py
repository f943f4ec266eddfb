"""Throwing something in a fight. What it is, and what comes of it, are the referee's to say."""

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.events import Thrown
from league.bowl.rules.fight.rolls import check
from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.lineup import Skill
from league.bowl.rules.passes import ACCURATE, Range
from league.games.engine.table import Table

PASS = "pass"
NO_CATCHER = "no-one"  # no fighter's word has a hyphen


def may_pass(fight: Fight, who: Fighter) -> bool:
    return fight.edition.passes and who.standing and not fight.passed


def throw(table: Table[Fight], who: Fighter) -> bool:
    """A pass, and any catch. False if either fails, which is a Turnover."""
    mates = {f.word: f for f in table.state.members(who.side) if f.standing and f is not who}
    words = (*mates, NO_CATCHER)
    catcher = mates.get(table.choose(who.id, "catcher", words, lambda _: words[0]))
    ranges = tuple(each.value for each in Range)
    reach = Range(table.choose(who.id, "range", ranges, lambda _: Range.SHORT.value))
    table.emit(Thrown(who.id, catcher.id if catcher else None, reach))
    return _handles(table, who, Skill.PASS, reach.modifier) and (
        catcher is None or _handles(table, catcher, Skill.CATCH, ACCURATE)
    )


def _handles(table: Table[Fight], who: Fighter, skill: Skill, throw: tuple[str, int]) -> bool:
    test, agility = skill.lower(), who.sheet.stats.ag
    return check(
        table, who, test, agility, lambda: chances.handling(table.state, who, throw), skill
    )
