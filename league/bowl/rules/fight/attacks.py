"""Blocks, weapons and spells. An attack returns False if it ends in a Turnover."""

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.chances import BLOCK_DIE, CHAINSAW_BONUS, CHAINSAW_NEEDS, Face, falls
from league.bowl.rules.fight.events import (
    Acted,
    BlockLanded,
    BlockRolled,
    Dared,
    Engaged,
    Moved,
    SpellAimed,
    Tested,
)
from league.bowl.rules.fight.injury import cut, fall
from league.bowl.rules.fight.rolls import d6s, rerolls, second_try
from league.bowl.rules.fight.state import Fight, Fighter, Footing
from league.bowl.rules.harm import Spell
from league.bowl.rules.lineup import Skill, Weapon
from league.bowl.rules.stats import Modifiers, added, named
from league.games.engine.table import Table


def block(table: Table[Fight], attacker: Fighter, target: Fighter, blitz: bool) -> bool:
    pushed = _one_block(table, attacker, target, blitz)
    if pushed and attacker.has(Skill.FRENZY):
        table.emit(Acted(attacker.id, "frenzy", target.id, False))
        table.emit(Engaged(attacker.id, target.id))
        _one_block(table, attacker, target, blitz)
    return attacker.standing


def _one_block(table: Table[Fight], attacker: Fighter, target: Fighter, blitz: bool) -> bool:
    """Throw one block, and return whether it ended in a push."""
    face = _block_face(table, attacker, target, blitz)
    table.emit(BlockLanded(attacker.id, target.id, face))
    attacker_falls, target_falls = falls(face, attacker, target)
    if target_falls:
        fall(table, target, attacker, attacker.has(Skill.MIGHTY_BLOW))
    if attacker_falls:
        fall(table, attacker, target, target.has(Skill.MIGHTY_BLOW))
    pushed = face in (Face.PUSH, Face.STUMBLE) and not target_falls
    if pushed:
        table.emit(Moved(target.id, "pushed", Footing.STANDING))
    return pushed


def _block_face(table: Table[Fight], attacker: Fighter, target: Fighter, blitz: bool) -> Face:
    fight = table.state
    attack = chances.strength(attacker, blitz) + named(
        ("Dauntless", _dare(table, attacker, target, blitz)),
        ("assists", chances.assists(fight, attacker, target)),
    )
    defence = named(
        ("Strength", target.strength), ("assists", chances.assists(fight, target, attacker))
    )
    picker, best = (target, min) if added(defence) > added(attack) else (attacker, max)

    def worth(face: Face) -> int:
        attacker_falls, target_falls = falls(face, attacker, target)
        return target_falls - 2 * attacker_falls

    faces = _throw(table, attacker, target, attack, defence)
    if rerolls(table, attacker, wanted=worth(best(faces, key=worth)) < 0):
        faces = _throw(table, attacker, target, attack, defence)
    options = tuple(face.value for face in Face if face in faces)
    advice = best(faces, key=worth).value
    return Face(table.choose(picker.id, "block_die", options, lambda _: advice))


def _throw(
    table: Table[Fight], attacker: Fighter, target: Fighter, attack: Modifiers, defence: Modifiers
) -> tuple[Face, ...]:
    dice = chances.block_dice(added(attack), added(defence))
    faces = tuple(BLOCK_DIE[table.roll(attacker.id, 6, "block") - 1] for _ in range(dice))
    table.emit(BlockRolled(attacker.id, target.id, attack, defence, faces))
    return faces


def _dare(table: Table[Fight], attacker: Fighter, target: Fighter, blitz: bool) -> int:
    """The Strength that Dauntless adds."""

    def dares() -> bool:
        passed = d6s(table, attacker.id, "dauntless") > target.strength
        table.emit(Dared(attacker.id, target.strength, passed))
        return passed

    gap = chances.outmatched(attacker, target, blitz)
    return gap if gap and (dares() or (rerolls(table, attacker, wanted=False) and dares())) else 0


def strike(table: Table[Fight], attacker: Fighter, target: Fighter) -> bool:
    if attacker.sheet.weapon is Weapon.DAGGER:
        cut(table, target, attacker, (), poison=not attacker.poison_spent)
        return True
    steady = table.roll(attacker.id, 6, "chainsaw") >= CHAINSAW_NEEDS
    table.emit(Tested(attacker.id, "chainsaw", (), CHAINSAW_NEEDS, steady, 0))
    steady = steady or second_try(table, attacker, "chainsaw", (), CHAINSAW_NEEDS)
    victim = target if steady else attacker
    cut(table, victim, attacker, (("chainsaw", CHAINSAW_BONUS),), poison=False)
    return steady


def cast(table: Table[Fight], side: int, spell: Spell, target: Fighter) -> None:
    caster = table.state.captain(side)
    for victim in table.state.group(target) if spell is Spell.FIREBALL else [target]:
        hit = d6s(table, caster, spell.value, spell.dice) > victim.sheet.stats.ag
        table.emit(SpellAimed(side, spell, victim.id, hit))
        if hit:
            fall(table, victim, mighty=True)
