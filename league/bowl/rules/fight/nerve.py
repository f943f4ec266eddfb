"""The referee's characters may run when the fight goes against them."""

from league.bowl.rules.fight.events import Moved
from league.bowl.rules.fight.rolls import check
from league.bowl.rules.fight.state import Fight, Fighter, Footing
from league.bowl.rules.stats import named
from league.games.engine.table import Table

NERVE = 3
"""The stat that everyone's nerve counts as."""


def shaken(fight: Fight, side: int) -> list[Fighter]:
    """Who must check their nerve as this side's turn begins, as half of it is out or stunned."""
    members = fight.members(side)
    able = [fighter for fighter in members if fighter.ready]
    if fight.edition.nerve and fight.nerve and 2 * len(able) <= len(members):
        return [fighter for fighter in able if fighter.sheet.referees]
    return []


def check_nerve(table: Table[Fight], who: Fighter) -> None:
    """Whoever fails is gone at once. It is no Turnover, and no foe can stop them."""
    if not check(table, who, "nerve", NERVE, lambda: named(("referee", who.boon))):
        table.emit(Moved(who.id, "bolts", Footing.OUT))
