"""Blocks, weapons and spells. An attack returns False if it ends in a Turnover."""

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.chances import CHAINSAW_BONUS, CHAINSAW_NEEDS, falls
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
from league.bowl.rules.fight.faces import BLOCK_DIE, PICK, ROLL, Face
from league.bowl.rules.fight.injury import cut, fall
from league.bowl.rules.fight.rolls import rerolls, second_try
from league.bowl.rules.fight.state import Fight, Fighter, Footing
from league.bowl.rules.harm import Spell
from league.bowl.rules.lineup import Skill, Weapon
from league.bowl.rules.stats import Modifiers, added, named
from league.games.engine.table import Table
from league.games.engine.throws import d6s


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
    attacker_falls, target_falls, pushed = _upshot(face, attacker, target)
    if target_falls:
        fall(table, target, attacker, attacker.has(Skill.MIGHTY_BLOW))
    if attacker_falls:
        fall(table, attacker, target, target.has(Skill.MIGHTY_BLOW))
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
    counted = worth(best(faces, key=worth))
    if rerolls(table, attacker, wanted=counted < 0, moot=counted > 0):
        faces = _throw(table, attacker, target, attack, defence)
    options = tuple(face.value for face in Face if face in faces)
    advice = best(faces, key=worth).value
    alike = len({_upshot(face, attacker, target) for face in faces}) == 1
    return Face(table.choose(picker.id, PICK, options, lambda _: advice, moot=alike))


def _upshot(face: Face, attacker: Fighter, target: Fighter) -> tuple[bool, bool, bool]:
    """Whether the attacker falls, whether the target does, and whether the target is pushed."""
    attacker_falls, target_falls = falls(face, attacker, target)
    return attacker_falls, target_falls, face in (Face.PUSH, Face.STUMBLE) and not target_falls


def _throw(
    table: Table[Fight], attacker: Fighter, target: Fighter, attack: Modifiers, defence: Modifiers
) -> tuple[Face, ...]:
    dice = chances.block_dice(added(attack), added(defence))
    faces = tuple(BLOCK_DIE[table.roll(attacker.id, 6, ROLL) - 1] for _ in range(dice))
    table.emit(BlockRolled(attacker.id, target.id, attack, defence, faces))
    return faces


def _dare(table: Table[Fight], attacker: Fighter, target: Fighter, blitz: bool) -> int:
    """The Strength that Dauntless adds."""

    def dares() -> bool:
        passed = _beats(table, attacker.id, "dauntless", 2, target.strength)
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
        hit = _beats(table, caster, spell.value, spell.dice, victim.sheet.stats.ag)
        table.emit(SpellAimed(side, spell, victim.id, hit))
        if hit:
            fall(table, victim, mighty=True)


def _beats(table: Table[Fight], by: str, purpose: str, dice: int, score: int) -> bool:
    return d6s(table, by, purpose, dice, lambda total: total > score) > score
