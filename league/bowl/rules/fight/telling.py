"""Each outcome in words, for the audit and the commentary alike."""

from typing import NamedTuple

from league.bowl.rules.fight import citations as cite
from league.bowl.rules.fight import events as e
from league.bowl.rules.fight.faces import Face
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.harm import CardEffect, Harm
from league.bowl.rules.lineup import Skill
from league.bowl.rules.stats import Modifiers, added
from league.games.engine.play import GM, Outcome
from league.games.engine.telling import Highlight, Rule
from league.games.engine.verdict import Finish

KICK_OFFS = {
    "watch": "Whistles in the street: the Watch is coming, and there is half the time.",
    "slippery": "The floor is slick: Agility checks are at -1.",
    "ambush": "An ambush! The order is reversed.",
    "chanting": "The fans start a chant, and the cheerleaders take it up.",
    "stare_down": "A long stare, and nobody blinks.",
    "coaching": "The coaches shout advice over the crowd.",
    "scrum": "There is no time for insults: they pile straight into each other.",
    "bottle": "Bottles fly from the louder fans.",
    "surge": "The louder fans surge forward.",
}
_ACTIONS = {
    "block": "{who} throws a block at {target}.",
    "weapon": "{who} goes for {target} with the {weapon}.",
    "blitz": "{who} blitzes {target}!",
    "weapon_blitz": "{who} charges {target} with the {weapon}!",
    "frenzy": "{who} follows {target} in a frenzy!",
    "engage": "{who} moves in on {target}.",
    "foul": "{who} puts the boot into {target}!",
    "stand": "{who} starts to get up.",
    "leave": "{who} tries to break away.",
    "flee": "{who} makes for the door.",
    "stay": "{who} stays put.",
}
_MOVES = {
    "stands": "{who} is back up.",
    "leaves": "{who} slips clear.",
    "pushed": "{who} is shoved back.",
    "falls": "{who} goes down.",
    "flees": "{who} is gone from the fight.",
    "bolts": "{who} bolts for the door.",
}
_FACES = {
    Face.ATTACKER_DOWN: "It backfires",
    Face.BOTH_DOWN: "They crash together",
    Face.PUSH: "It is a push",
    Face.STUMBLE: "It forces a stumble",
    Face.DEFENDER_DOWN: "It lands squarely",
}
_FACE_SKILLS = {Face.BOTH_DOWN: (Skill.BLOCK,), Face.STUMBLE: (Skill.DODGE, Skill.TACKLE)}


class Narration(NamedTuple):
    """An outcome in words. `quiet` ones are bookkeeping, which the commentary leaves out."""

    actor: str
    action: str
    text: str
    rules: tuple[Rule, ...]
    target: str | None = None
    adds: Modifiers = ()
    quiet: bool = False
    highlight: Highlight = None


def tell(event: Outcome[Fight], fight: Fight, rolled: int) -> Narration:
    """Put an outcome into words, given the fight just before it and the total of its dice."""
    told = (
        _of_sides(event, fight)
        or _of_actions(event, fight)
        or _of_rolls(event, fight, rolled)
        or _of_harm(event, fight)
    )
    assert told, f"{event.TYPE} has no telling"
    rules = dict.fromkeys(told.rules + _cited(*(name for name, _ in told.adds)))
    return told._replace(rules=tuple(rules))


def ruling(fight: Fight, effect: CardEffect, who: str | None, amount: int) -> str:
    words = (effect.replace("_", " "), who and fight[who].name, amount and f"{amount:+}")
    return " ".join(word for word in words if word)


def _cited(*names: str | None) -> tuple[Rule, ...]:
    return tuple(cite.BY_NAME[name] for name in dict.fromkeys(names) if name in cite.BY_NAME)


def _sum(parts: Modifiers) -> str:
    total = f" = {added(parts)}" if len(parts) > 1 else ""
    return " + ".join(f"{name} {value}" for name, value in parts) + total


def _of_sides(event: Outcome[Fight], fight: Fight) -> Narration | None:
    names = [bench.side.name for bench in fight.benches]
    match event:
        case e.SpendingAllowed(reserves):
            text = f"An automatic side may spend its {' and '.join(reserves)}."
            return Narration(GM, "spending", text, (cite.SPENDING,), quiet=True)
        case e.Ordered(sides):
            text = f"The order is {', then '.join(names[side] for side in sides)}."
            return Narration(GM, "order", text, (cite.BRAWL_TABLE if fight.order else cite.ORDER,))
        case e.KickedOff(result):
            return Narration(GM, "kick off", KICK_OFFS[result], (cite.KICK_OFF, cite.BRAWL_TABLE))
        case e.Roared(side, adds, total):
            text = f"Support for {names[side]} comes to {total}."
            return Narration(
                fight.captain(side), "crowd", text, (cite.CROWD,), adds=adds, quiet=True
            )
        case e.RerollWon(side):
            return Narration(GM, "kick off", f"A re-roll for {names[side]}.", (cite.BRAWL_TABLE,))
        case e.TurnBegun(side, turn):
            return Narration(
                fight.captain(side), "turn", f"Turn {turn}: {names[side]}.", (cite.TURN,)
            )
        case e.Turnover(side):
            text = f"Turnover! That is all from {names[side]}."
            return Narration(fight.captain(side), "turnover", text, (cite.TURNOVER,))
        case e.RulingApplied(effect, who, amount):
            text = f"It takes effect: {ruling(fight, effect, who, amount)}."
            return Narration(GM, "ruling", text, (cite.REFEREE,), who, quiet=True)
        case e.Decided(_, finish, measure):
            at_the_limit = cite.DECISION if fight.edition.decisions else cite.DRAWN
            rule = at_the_limit if measure or finish is Finish.TIME_LIMIT else cite.ENDING
            return Narration(GM, "result", ending(fight, event), (rule,), highlight="fall")
    return None


def ending(fight: Fight, decided: e.Decided) -> str:
    if (winner := decided.winner) is not None:
        victory = f"Victory for {fight.benches[winner].side.name}"
        if not decided.measure:
            return f"{victory}!"
        next_best = max(decided.score[side] for side in fight.sides_left() - {winner} or [winner])
        return (
            f"Time is up. {victory} on {decided.measure}, {decided.score[winner]} to {next_best}!"
        )
    if decided.finish is Finish.TIME_LIMIT:
        return "Time is up, and the fight is drawn."
    why = "The referee stops it" if fight.sides_left() else "Nobody is left"
    return f"{why}, and the fight is drawn."


def _of_actions(event: Outcome[Fight], fight: Fight) -> Narration | None:
    match event:
        case e.Acted(who, action, target):
            text = _ACTIONS[action].format(
                who=fight[who].name,
                target=target and fight[target].name,
                weapon=fight[who].sheet.weapon,
            )
            quiet = action in ("stand", "stay")
            rules = _cited(Skill.FRENZY if action == "frenzy" else action) or (cite.ACTION,)
            title = "advance" if action == "engage" else action.replace("_", " ")
            return Narration(who, title, text, rules, target, quiet=quiet)
        case e.Thrown(who, catcher, reach):
            to = f" to {fight[catcher].name}" if catcher else ""
            text = f"{fight[who].name} throws a {reach.label}{to}."
            return Narration(who, "throw", text, (cite.THROW,))
        case e.Moved(who, how):
            rule = cite.NERVE if how == "bolts" else cite.ENGAGING
            return Narration(who, how, _MOVES[how].format(who=fight[who].name), (rule,))
        case e.Engaged(who, target):
            text = f"{fight[who].name} is engaged with {fight[target].name}."
            return Narration(who, "closing in", text, (cite.ENGAGING,), target, quiet=True)
    return None


def _of_rolls(event: Outcome[Fight], fight: Fight, rolled: int) -> Narration | None:
    """The rolls that a re-roll may follow. A failure says what the dice showed."""
    match event:
        case e.SkillRerolled(who, skill):
            text = f"{fight[who].name} has {skill}, and tries again."
            return Narration(who, "re-roll", text, _cited(skill))
        case e.RerollSpent(who):
            return Narration(who, "re-roll", f"{fight[who].name} spends a re-roll.", (cite.REROLL,))
        case e.Tested(who, test, adds, need, passed):
            what = test.replace("_", " ")
            result = "makes" if passed else "fails"
            text = f"{fight[who].name} {result} the {what} roll ({need}+) with a {rolled}."
            rules = _cited(test) if test == "chainsaw" else (cite.CHECK, *_cited(test))
            quiet = passed and test in ("leaving", "chainsaw")
            return Narration(who, what, text, rules, adds=adds, quiet=quiet)
        case e.Dared(who, against, passed):
            text = (
                f"{fight[who].name} is {'un' * passed}daunted by Strength {against}, on {rolled}."
            )
            return Narration(who, "dauntless", text, _cited(Skill.DAUNTLESS))
        case e.BlockRolled(who, target, attack, defence, faces):
            shown = ", ".join(face.label for face in faces)
            text = f"{_sum(attack)} against {_sum(defence)} rolls {shown}."
            rules = (cite.BLOCK_DICE, *_cited(*(name for name, _ in attack + defence)))
            return Narration(who, "block dice", text, rules, target)
        case e.BlockLanded(who, target, face):
            skills = [s for s in _FACE_SKILLS.get(face, ()) if _counts(s, fight, who, target)]
            text = _FACES[face] + (f" ({' and '.join(skills)})." if skills else ".")
            rules = (cite.BLOCK_FACE, *_cited(*skills))
            return Narration(who, "block result", text, rules, target, quiet=face is Face.PUSH)
    return None


def _counts(skill: Skill, fight: Fight, who: str, target: str) -> bool:
    if skill is Skill.TACKLE:
        return fight[who].has(skill) and fight[target].has(Skill.DODGE)
    return fight[target].has(skill) or (skill is Skill.BLOCK and fight[who].has(skill))


def _of_harm(event: Outcome[Fight], fight: Fight) -> Narration | None:
    match event:
        case e.ArmourRolled(who, adds, broken):
            armour = f"{fight[who].name}'s Armour {fight[who].sheet.stats.av}"
            text = f"{armour} {'gives way' if broken else 'holds'}."
            quiet = broken or not (fight[who].standing or "foul" in dict(adds))
            return Narration(who, "armour", text, (cite.ARMOUR,), adds=adds, quiet=quiet)
        case e.Injured(who, harm, _, adds, twist):
            text = f"{fight[who].name} is {harm.label}" + (f" ({twist})." if twist else ".")
            told = Narration(who, "injury", text, (cite.INJURY, *_cited(twist)), adds=adds)
            return told if harm is Harm.STUNNED else told._replace(highlight="turning point")
        case e.Lasted(who, lost):
            text = f"loses a point of {lost.label}" if lost else "will mend in time"
            return Narration(who, "lasting injury", f"{fight[who].name} {text}.", (cite.LASTING,))
        case e.ApothecaryCalled(who, healed):
            text = f"The apothecary {'patches up' if healed else 'fails'} {fight[who].name}."
            rules = (cite.APOTHECARY, cite.HEALING)
            return Narration(who, "apothecary", text, rules, highlight="turning point")
        case e.SpellAimed(side, spell, target, hit):
            text = f"The wizard's {spell} {'hits' if hit else 'misses'} {fight[target].name}."
            told = Narration(fight.captain(side), spell.value, text, (cite.SPELL,), target)
            return told._replace(highlight="finisher") if hit else told
        case e.StunPassed(who):
            text = f"{fight[who].name} shakes off the stun."
            return Narration(who, "recovers", text, (cite.STUNNED,), quiet=True)
        case e.Roused(who, woke):
            text = f"{fight[who].name} {'comes round' if woke else 'is still out cold'}."
            return Narration(who, "coming round", text, (cite.WAKING,))
    return None
