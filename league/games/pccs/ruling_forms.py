"""The rulings that the GM can make in a bout, and what each needs."""

from league.games.engine.ruling_forms import Blank, RulingForm, finishes, number, someone
from league.games.engine.telling import Option
from league.games.pccs.declarations import MAX_MODIFIER, MAX_POINTS
from league.games.pccs.moves import DamageKind
from league.games.pccs.state import Bout

_HARMS = (Option(DamageKind.PD, "Physical damage"), Option(DamageKind.SP, "Shock points"))


def ruling_forms(bout: Bout) -> list[RulingForm]:
    names = [fighter.name for fighter in bout.fighters]
    who, points = someone(names), number("points", "Points", 1, MAX_POINTS, 3)
    modifier = number("value", "Bonus or penalty", -MAX_MODIFIER, MAX_MODIFIER, 2)
    harm = Blank("harm", "Of what", "choice", _HARMS, default=DamageKind.PD)
    allow, switch = ("Forbid", "off") if bout.locked_strikes else ("Allow", "on")
    winner = someone(names, "Winner")
    return [
        RulingForm("modifier", "Add to someone's skill", "modifier", (who, modifier)),
        RulingForm("damage", "Deal damage", "damage", (who, points, harm)),
        RulingForm("heal", "Take away physical damage", "heal", (who, points)),
        RulingForm("surprise", "Have someone taken by surprise", "surprise", (who,)),
        RulingForm("strikes", f"{allow} strikes from a lock", f"strikes {switch}"),
        RulingForm("win", "Award the bout", "finish", (finishes(won=True), winner), True),
        RulingForm("no-winner", "End it with no winner", "finish", (finishes(won=False),), True),
    ]
