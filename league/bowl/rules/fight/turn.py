"""A round: each side takes its turn, one character at a time, until a Turnover."""

from typing import NoReturn

from league.bowl.rules.fight import actions, attacks, decision, nerve, rulings, tactics
from league.bowl.rules.fight.actions import Action
from league.bowl.rules.fight.events import Decided, Roused, StunPassed, TurnBegun, Turnover
from league.bowl.rules.fight.kickoff import kick_off
from league.bowl.rules.fight.state import END_TURN, Fight, Fighter
from league.bowl.rules.harm import WAKES_ON, Harm, Spell
from league.games.engine.table import Over, Table
from league.games.engine.verdict import Finish


def play_round(table: Table[Fight]) -> None:
    fight = table.state
    if not fight.order:
        kick_off(table)
        _settle(table)
    number = fight.turn + 1
    for side in fight.order:
        if side in fight.sides_left():
            table.emit(TurnBegun(side, number))
            _take_turn(table, side)
    if number >= fight.turns:
        _finish(table, _at_the_limit(fight))


def _at_the_limit(fight: Fight) -> Decided:
    if not fight.edition.decisions or (lead := decision.leader(fight)) is None:
        return Decided(None, Finish.TIME_LIMIT)
    winner, measure = lead
    score = tuple(decision.dealt(fight, side, measure) for side in range(len(fight.benches)))
    return Decided(winner, Finish.STIPULATION, measure, score)


def _take_turn(table: Table[Fight], side: int) -> None:
    fight = table.state
    for fighter in nerve.shaken(fight, side):
        if fighter.ready:  # a ruling may have felled them since
            nerve.check_nerve(table, fighter)
            _settle(table)
    while not fight.turned_over and _play_next(table, side):
        _settle(table)
    for fighter in fight.members(side):
        if fighter.dazed:
            table.emit(StunPassed(fighter.id))


def _play_next(table: Table[Fight], side: int) -> bool:
    """Play one action or spell; False once the side is done. A declaration restarts the choices."""
    fight = table.state
    ready = [fighter for fighter in fight.members(side) if fighter.ready]
    spells = [s.value for s in Spell if fight.benches[side].wizard and fight.foes(side)]
    if len(ready) == 1 and not spells:
        word: str | None = ready[0].word
    else:
        word = table.offer(
            fight.captain(side),
            "next",
            (*(fighter.word for fighter in ready), *spells, END_TURN),
            lambda _: tactics.next_up(fight, side, ready) if ready else END_TURN,
            key=bool(ready) and tactics.needs_a_spell(fight, side),
        )
    if word in spells:
        _cast(table, side, Spell(str(word)))
    elif word and word != END_TURN:
        _act(table, fight.called(word))
    return word != END_TURN


def _cast(table: Table[Fight], side: int, spell: Spell) -> None:
    fight = table.state
    foes = fight.foes(side)
    word = table.offer(
        fight.captain(side),
        spell.value,
        tuple(foe.word for foe in foes),
        lambda _: max(foes, key=lambda foe: tactics.net_falls(fight, side, spell, foe)).word,
        key=True,
    )
    if word:
        attacks.cast(table, side, spell, fight.called(word))


def _act(table: Table[Fight], who: Fighter) -> None:
    fight = table.state
    legal = tuple(action.value for action in actions.legal(fight, who))
    word = table.offer(who.id, "action", legal, lambda _: tactics.best_action(fight, who).value)
    if word is None:
        return
    action, target = Action(word), None
    if action in actions.AIMED:
        word = table.offer(
            who.id,
            action.value,
            tuple(foe.word for foe in actions.targets(fight, who, action)),
            lambda _: tactics.best_target(fight, who, action).word,
            key=action in actions.BLITZES,
        )
        if word is None:
            return
        target = fight.called(word)
    if not actions.perform(table, who, action, target):
        table.emit(Turnover(who.side))


def _settle(table: Table[Fight]) -> None:
    """Between actions: carry out waiting rulings, and see whether the fight is over."""
    if ending := rulings.carry_out(table):
        _finish(table, ending)
    match list(table.state.sides_left()):
        case []:
            _finish(table, Decided(None, Finish.DRAW))
        case [side]:
            hurt = [f.hurt for f in table.state.fighters.values() if f.side != side]
            beaten = all(hurt) if table.state.edition.nerve else any(hurt)
            _finish(table, Decided(side, Finish.KNOCKOUT if beaten else Finish.FORFEIT))


def _finish(table: Table[Fight], ending: Decided) -> NoReturn:
    while sleeper := next(filter(_still_to_roll, table.state.fighters.values()), None):
        woke = table.roll(sleeper.id, 6, "coming_round") >= WAKES_ON
        table.emit(Roused(sleeper.id, woke))
        ending = rulings.carry_out(table) or ending
    table.emit(ending)
    raise Over


def _still_to_roll(who: Fighter) -> bool:
    return who.hurt is not None and who.hurt.harm is Harm.KNOCKED_OUT and who.woke is None
