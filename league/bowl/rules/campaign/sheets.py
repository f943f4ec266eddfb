"""What each fact about one character does to their sheet."""

from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.revisions import CharacterCorrected, Condition
from league.bowl.rules.campaign.team import (
    Character,
    CharacterRole,
    Points,
    PointsKind,
    Recruit,
    Wound,
)
from league.bowl.rules.harm import Harm
from league.bowl.rules.stats import Stat


def arrived(new: Recruit, role: CharacterRole) -> Character:
    return Character(
        new.id, new.name, new.position, new.stats, new.skills, role, None, new.talents, new.weapon
    )


def created(c: Character, fact: f.CharacterCreated) -> Character:
    base = replace(c.base, kn=fact.kn, ch=fact.ch, pc=fact.pc)
    return replace(
        c,
        name=fact.name,
        role=CharacterRole.PLAYER,
        player=fact.player,
        base=base,
        talents=(fact.talent,),
    )


def credited(c: Character, ledger: PointsKind, earned: int) -> Character:
    if ledger is PointsKind.ROLEPLAY and c.role is CharacterRole.ROSTER:
        return c
    points = c.points(ledger)
    return _with(c, ledger, replace(points, earned=points.earned + earned))


def promoted(c: Character, fact: f.PositionChanged) -> Character:
    return replace(
        c,
        position=fact.position.name,
        base=replace(fact.position.stats, kn=c.base.kn, ch=c.base.ch, pc=c.base.pc),
        skills=fact.position.skills,
        match=Points(c.match.earned - fact.match),
        roleplay=Points(c.roleplay.earned - fact.roleplay),
        toward=None,
        wounds=tuple(replace(wound, lost=None) for wound in c.wounds),
    )


def rolled(c: Character, fact: f.SkillRolled) -> Character:
    points = c.points(fact.ledger)
    return _with(c, fact.ledger, Points(points.earned, points.rolls + 1, fact.faces))


def improved(c: Character, fact: f.Improved) -> Character:
    return replace(
        _with(c, fact.ledger, replace(c.points(fact.ledger), unspent=())),
        base=c.base.changed(fact.stat, 1) if fact.stat else c.base,
        skills=(*c.skills, fact.skill) if fact.skill else c.skills,
        talents=(*c.talents, fact.talent) if fact.talent else c.talents,
    )


def put_right(c: Character, fact: CharacterCorrected, in_episode: bool) -> Character:
    c = credited(credited(c, PointsKind.MATCH, fact.match), PointsKind.ROLEPLAY, fact.roleplay)
    for stat, change in fact.stats:
        c = _adjusted(c, stat, change)
    if fact.condition:
        lasting = (Wound(w.source, w.harm, w.lost, False, False) for w in c.wounds if w.lost)
        c = replace(c, wounds=tuple(lasting), released=False)
    if fact.condition and fact.condition is not Condition.FIT:
        harm = Harm(fact.condition)
        wound = Wound(
            fact.source, harm, None, in_episode, harm is Harm.SERIOUSLY_INJURED, fact.date
        )
        c = replace(c, wounds=(*c.wounds, wound))
    skills, talents = dict.fromkeys(c.skills + fact.skills), dict.fromkeys(c.talents + fact.talents)
    return replace(
        c,
        player=c.player if fact.player is None else fact.player or None,
        skills=tuple(skill for skill in skills if skill not in fact.dropped),
        talents=tuple(talent for talent in talents if talent.name not in fact.dropped),
    )


def _adjusted(c: Character, stat: Stat, change: int) -> Character:
    """A stat raised or lowered. A rise first gives back the points that injuries took."""
    wounds = []
    for wound in c.wounds:
        mended = change > 0 and wound.lost is stat
        wounds.append(replace(wound, lost=None) if mended else wound)
        change -= mended
    return replace(c, wounds=tuple(wounds), base=c.base.changed(stat, change))


def _with(c: Character, ledger: PointsKind, points: Points) -> Character:
    return replace(c, match=points) if ledger is PointsKind.MATCH else replace(c, roleplay=points)
