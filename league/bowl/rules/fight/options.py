"""The fight as a player sees it: how everyone stands, and each choice with its chance."""

from fractions import Fraction

from league.bowl.rules.fight import actions, chances
from league.bowl.rules.fight.actions import NO_SKILL, Action
from league.bowl.rules.fight.faces import PICK, Face
from league.bowl.rules.fight.injury import SAVE, TREAT
from league.bowl.rules.fight.passing import NO_CATCHER, PASS
from league.bowl.rules.fight.rolls import KEEP, REROLL
from league.bowl.rules.fight.state import END_TURN, Fight, Fighter, Footing
from league.bowl.rules.harm import HEALS_ON, Spell
from league.bowl.rules.passes import ACCURATE, Range
from league.bowl.rules.stats import face_needed
from league.games.engine.gauge import Gauge
from league.games.engine.table import Choose
from league.games.engine.telling import Option

FOOTING = {Footing.OUT: 0, Footing.STUNNED: 1, Footing.PRONE: 2, Footing.STANDING: 3}

_LABELS: dict[str, str] = {
    Action.BLOCK: "Block a foe in reach",
    Action.WEAPON: "Use the weapon on a foe in reach",
    Action.BLITZ: "Blitz: move and block",
    Action.WEAPON_BLITZ: "Blitz: move and use the weapon",
    Action.ENGAGE: "Move in on a foe",
    Action.FOUL: "Foul a fallen foe",
    Action.STAND: "Stand up",
    Action.LEAVE: "Break away",
    Action.FLEE: "Run from the fight",
    Action.STAY: "Stay put, and perhaps use a skill",
    Spell.LIGHTNING: "The wizard's lightning bolt, at one foe",
    Spell.FIREBALL: "The wizard's fireball, at a foe and all around them",
    END_TURN: "End the turn",
    NO_SKILL: "Use no skill",
    PASS: "Throw something",
    NO_CATCHER: "Nobody is to catch it",
    REROLL: "Spend a team re-roll",
    KEEP: "Keep the roll",
    TREAT: "Call the apothecary",
    SAVE: "Save the apothecary for later",
}
_CHANCE_OF: dict[str, str] = {
    **dict.fromkeys((Action.BLOCK, Action.BLITZ, *Spell), "a knock-down"),
    **dict.fromkeys((*actions.ARMED, Action.FOUL), "an injury"),
}
QUESTIONS: dict[str, str] = {
    "next": "Pick who acts next",
    "action": "Pick an action",
    **dict.fromkeys((*actions.AIMED, *Spell), "Pick a target"),
    PICK: "Pick the block die that counts",
    "skill": "Use a skill?",
    "catcher": "Pick who is to catch it",
    "range": "Pick the range",
    REROLL: "Spend a re-roll?",
    "apothecary": "Call the apothecary?",
}


def gauges(fight: Fight) -> list[Gauge]:
    full = FOOTING[Footing.STANDING]
    return [
        Gauge(f.id, f.name, f.side, FOOTING[f.footing], full, _notes(fight, f), f.fighting)
        for f in fight.fighters.values()
    ]


def _notes(fight: Fight, who: Fighter) -> tuple[str, ...]:
    if who.hurt:
        return ("healed" if who.hurt.healed else "came round" if who.woke else who.hurt.harm.label,)
    foes = ", ".join(f.name for f in fight.fighters.values() if f.id in who.engaged)
    if fight.verdict or not who.fighting:
        return () if who.standing else (who.footing.value if who.fighting else "gone",)
    notes = (
        "" if who.standing else who.footing.value,
        foes and f"engaged with {foes}",
        who.sheet.weapon,
        who.boon and f"{who.boon:+} to the next check",
    )
    return tuple(str(note) for note in notes if note)


def offered(fight: Fight, request: Choose) -> list[Option]:
    labels, options = _LABELS | _own_labels(fight, request.purpose), []
    for word in request.options:
        chance = _chance(fight, fight[request.by], request.purpose, word)
        percent = None if chance is None else int(chance * 100 + Fraction(1, 2))
        label = labels.get(word, word.replace("_", " ").capitalize())
        of = _CHANCE_OF.get(word if request.purpose == "action" else request.purpose, "")
        leaves = (request.purpose, word) == ("action", Action.FLEE)
        warning = "There is no coming back to the fight." if leaves else ""
        options.append(Option(word, label, percent, of, warning=warning))
    return options


def shortlist(fight: Fight, request: Choose) -> list[str]:
    """The likeliest first, but never running away, nor a skill that is only for the story."""
    if request.purpose == "skill":
        return [word for word in request.options if word in (NO_SKILL, PASS)]
    options = [option for option in offered(fight, request) if not option.warning]
    ranked = sorted(options, key=lambda option: (not option.chance_of, -(option.chance or 0)))
    return [option.word for option in ranked]


def _own_labels(fight: Fight, purpose: str) -> dict[str, str]:
    if purpose in ("next", "catcher", *Spell, *Action):
        return {f.word: f.name for f in fight.fighters.values()}
    if purpose == REROLL and fight.faces:
        return {KEEP: f"Keep {', '.join(face.label for face in fight.faces)}"}
    if purpose == "range":
        return {each: each.label.capitalize() for each in Range}
    return {face: face.label.capitalize() for face in Face} if purpose == PICK else {}


def _chance(fight: Fight, who: Fighter, purpose: str, word: str) -> Fraction | None:
    if purpose in tuple(Action):
        return actions.chance(fight, who, Action(purpose), fight.called(word))
    if purpose in tuple(Spell):
        return chances.over(fight.called(word).sheet.stats.ag, Spell(purpose).dice)
    if purpose == "action" and word not in (Action.STAND, Action.STAY):
        action = Action(word)
        foes = actions.targets(fight, who, action) if action in actions.AIMED else [None]
        return max(actions.chance(fight, who, action, foe) for foe in foes)
    if purpose == "range":
        return chances.to_handle(fight, who, Range(word).modifier)
    if purpose == "catcher" and word != NO_CATCHER:
        return chances.to_handle(fight, fight.called(word), ACCURATE)
    if purpose == "skill" and (stat := actions.checks(who).get(word)):
        return chances.on(face_needed(who.sheet.stats[stat], actions.modifiers(fight, who, stat)))
    return {(REROLL, REROLL): fight.retry, ("apothecary", TREAT): chances.on(HEALS_ON)}.get(
        (purpose, word)
    )
