"""The rulings that the referee can make just now, and what each needs."""

from collections.abc import Callable

from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.harm import MOST_AMOUNT, CardEffect
from league.games.engine.ruling_forms import RulingForm, number, possible, someone


def ruling_forms(fight: Fight) -> list[RulingForm]:
    def on(effect: CardEffect, label: str, whom: Callable[[Fighter], bool]) -> RulingForm:
        who = someone(f.name for f in fight.fighters.values() if whom(f))
        amount = number("amount", "Bonus or penalty", -MOST_AMOUNT, MOST_AMOUNT)
        blanks = (who, amount) if effect.needs_amount else (who,)
        return RulingForm(effect.value, label, effect.value, blanks, effect is CardEffect.END)

    turnover = RulingForm("turnover", "Call a Turnover", CardEffect.TURNOVER.value)
    return possible(
        RulingForm("story", "Only put something on the record", CardEffect.STORY.value),
        on(CardEffect.MODIFIER, "Add to someone's next check", lambda f: f.fighting),
        on(CardEffect.STRENGTH, "Add to someone's Strength", lambda f: f.fighting),
        on(CardEffect.REROLL, "Give someone's side a re-roll", lambda f: f.fighting),
        on(CardEffect.DOWN, "Knock someone down", lambda f: f.standing),
        on(CardEffect.STUN, "Stun someone", lambda f: f.fighting),
        on(CardEffect.KNOCK_OUT, "Knock someone out", lambda f: f.fighting),
        on(CardEffect.INJURE, "Roll an injury", lambda f: f.fighting),
        on(CardEffect.REMOVE, "Take someone out of the fight", lambda f: f.fighting),
        on(CardEffect.RESTORE, "Put someone back on their feet", lambda f: not f.standing),
        *([] if fight.active is None or fight.turned_over else [turnover]),
        on(CardEffect.END, "Award the fight to someone's side", lambda f: True),
        RulingForm("no-winner", "End it as a draw", CardEffect.END.value, ends_play=True),
    )
