"""The referee's rulings and the effects of cards, which may come at any pause.

Hearing one rolls no dice and moves nobody, so the action in hand can't be left half true.
Whatever would move someone is carried out as soon as that action is over.
"""

import re
from collections.abc import Iterable, Sequence

from league.bowl.rules.fight.events import (
    Decided,
    Injured,
    Moved,
    RulingApplied,
    RulingHeard,
    SpendingAllowed,
    Turnover,
)
from league.bowl.rules.fight.injury import fall, injure
from league.bowl.rules.fight.state import Fight, Fighter, Footing
from league.bowl.rules.harm import MOST_AMOUNT, CardEffect, Harm
from league.bowl.rules.lineup import Reserve
from league.errors import Code
from league.games.engine.answers import bad_ruling
from league.games.engine.play import GM, Declared
from league.games.engine.table import Table
from league.games.engine.verdict import Finish
from league.names import look_up

_SPEND = "spend"
_DRAWN = Decided(None, Finish.DRAW)


def read(fight: Fight, words: Sequence[str], reason: str) -> Declared:
    """Read a ruling: EFFECT [NAME] [AMOUNT], such as `modifier Sam Spiker -1`."""
    if not words:
        raise bad_ruling("The ruling is empty.", f"begin with one of {', '.join(CardEffect)}.")
    effect = look_up("ruling", words[0], {effect.value: effect for effect in CardEffect})
    rest, amount = list(words[1:]), 0
    if effect.needs_amount:
        amount = int(rest.pop()) if rest and re.fullmatch(r"[+-]?[0-9]{1,4}", rest[-1]) else 0
        if not 1 <= abs(amount) <= MOST_AMOUNT:
            raise bad_ruling(
                f"A {effect} ruling ends with an amount, up to {MOST_AMOUNT} either way.",
                f"write it as `{effect} NAME +1`.",
            )
    return declaration(fight, effect, " ".join(rest) or None, amount, reason)


def declaration(
    fight: Fight, effect: CardEffect, name: str | None, amount: int, reason: str, by: str = GM
) -> Declared:
    """A ruling, or a card's effect with the card's name as its reason, to answer a pause with."""
    if name is None and effect.needs_target:
        raise bad_ruling(f"`{effect}` must fall on someone in the fight.", "name a fighter.")
    who = _fighter(fight, name) if name else None
    if who and not who.fighting and effect.is_a_blow:
        raise bad_ruling(
            f"{who.name} is out of the fight.",
            "name someone else, or `restore` them first.",
            Code.UNAVAILABLE,
        )
    detail = {"who": who.id if who else None, "amount": amount}
    return Declared(by, effect.value, detail, reason)


def _fighter(fight: Fight, name: str) -> Fighter:
    named = {fighter.name: fighter for fighter in fight.fighters.values()}
    return named.get(name) or look_up("fighter", name, named)


def leave_to_spend(reserves: Iterable[Reserve]) -> Declared:
    """The word that the automatic sides may spend these. It is the whole table's, and no ruling."""
    return Declared("table", _SPEND, {"reserves": sorted(each.value for each in reserves)})


def hear(table: Table[Fight], declared: Declared) -> None:
    detail = declared.detail
    if declared.what == _SPEND:
        table.emit(SpendingAllowed(tuple(map(Reserve, detail["reserves"]))))
        return
    effect = CardEffect(declared.what)
    table.emit(RulingHeard(effect, detail["who"], detail["amount"], detail.get("holder")))


def carry_out(table: Table[Fight]) -> Decided | None:
    """Apply the rulings that are waiting. Returns the result, if one of them ends the fight."""
    fight, ending = table.state, None
    while fight.rulings:
        first = fight.rulings[0]
        effect, who = first.effect, first.who
        table.emit(RulingApplied(effect, who, first.amount))
        if effect is CardEffect.END:
            ending = Decided(fight[who].side, Finish.STIPULATION) if who else _DRAWN
        elif effect is CardEffect.TURNOVER:
            if fight.active is not None and not fight.turned_over:
                table.emit(Turnover(fight.active))
        elif who:
            _befall(table, effect, fight[who])
    return ending


def _befall(table: Table[Fight], effect: CardEffect, who: Fighter) -> None:
    if effect is CardEffect.RESTORE and not who.standing:
        table.emit(Moved(who.id, "stands", Footing.STANDING))
    if not who.fighting:
        return
    match effect:
        case CardEffect.DOWN if who.standing:
            fall(table, who)
        case CardEffect.STUN:
            table.emit(Injured(who.id, Harm.STUNNED))
        case CardEffect.KNOCK_OUT:
            table.emit(Injured(who.id, Harm.KNOCKED_OUT))
        case CardEffect.INJURE:
            injure(table, who)
        case CardEffect.REMOVE:
            table.emit(Moved(who.id, "flees", Footing.OUT))
