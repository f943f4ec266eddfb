"""Falls, armour, injuries and the apothecary. No team re-roll reaches these dice."""

from league.bowl.rules.fight.events import ApothecaryCalled, ArmourRolled, Injured, Lasted, Moved
from league.bowl.rules.fight.state import Fight, Fighter, Footing
from league.bowl.rules.harm import HEALS_ON, LASTS_ON, Harm, injury
from league.bowl.rules.lineup import Reserve, Skill
from league.bowl.rules.stats import MATCH_STATS, Modifiers, added
from league.games.engine.table import Table
from league.games.engine.throws import d6s

MIGHTY: Modifiers = ((Skill.MIGHTY_BLOW.value, 1),)
TREAT, SAVE = "treat", "save"


def fall(
    table: Table[Fight], who: Fighter, by: Fighter | None = None, mighty: bool = False
) -> None:
    table.emit(Moved(who.id, "falls", Footing.PRONE))
    armour = who.sheet.stats.av
    total = d6s(table, (by or who).id, "armour", 2, lambda n: (n > armour, mighty and n == armour))
    # Mighty Blow goes on the armour roll only if that is what breaks it.
    needed = mighty and total == armour
    if _breaks(table, who, total, MIGHTY if needed else ()):
        injure(table, who, by, MIGHTY if mighty and not needed else ())


def cut(table: Table[Fight], who: Fighter, by: Fighter, adds: Modifiers, poison: bool) -> None:
    """A weapon's or a foul's armour roll, which does nothing unless it gets through."""
    total = d6s(table, by.id, "armour", 2, lambda n: n + added(adds) > who.sheet.stats.av)
    if _breaks(table, who, total, adds):
        injure(table, who, None if by is who else by, poison=poison)


def _breaks(table: Table[Fight], who: Fighter, total: int, adds: Modifiers) -> bool:
    broken = total + added(adds) > who.sheet.stats.av
    table.emit(ArmourRolled(who.id, adds, broken))
    return broken


def injure(
    table: Table[Fight],
    who: Fighter,
    by: Fighter | None = None,
    adds: Modifiers = (),
    poison: bool = False,
) -> None:
    bonus, thick = added(adds), who.has(Skill.THICK_SKULL)
    total = bonus + d6s(
        table, (by or who).id, "injury", 2, lambda n: injury(n + bonus, thick), True
    )
    harm = injury(total, thick)
    twist = None if harm is injury(total, False) else Skill.THICK_SKULL.value
    if poison and harm is Harm.STUNNED:
        harm, twist = Harm.KNOCKED_OUT, "poison"
    table.emit(Injured(who.id, harm, by.id if by else None, adds, twist))
    if harm.is_casualty and not _treated(table, who, harm) and harm is Harm.SERIOUSLY_INJURED:
        lasts = table.roll(who.id, 6, "lasting_injury") >= LASTS_ON
        lost = MATCH_STATS[table.roll(who.id, 4, "stat_lost") - 1] if lasts else None
        table.emit(Lasted(who.id, lost))


def _treated(table: Table[Fight], who: Fighter, harm: Harm) -> bool:
    if not table.state.benches[who.side].apothecary:
        return False
    worth_it = harm is not Harm.BADLY_HURT and not who.sheet.referees
    advice = TREAT if worth_it and Reserve.APOTHECARY in table.state.may_spend else SAVE
    if table.choose(who.id, "apothecary", (TREAT, SAVE), lambda _: advice, key=True) == SAVE:
        return False
    healed = table.roll(who.id, 6, "apothecary") >= HEALS_ON
    table.emit(ApothecaryCalled(who.id, healed))
    return healed
