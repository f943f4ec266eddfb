"""Rolling a check, with all that follows it at once: a skill's second try, and a pass's catch."""

from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.team import Character, Check, Team
from league.bowl.rules.lineup import Skill
from league.bowl.rules.passes import ACCURATE
from league.bowl.rules.stats import Modifiers, Stat, face_needed, named

HANDLING = (Skill.PASS, Skill.CATCH)
"""The match skills that are checks too, on Agility. Anyone may try them at no penalty."""


def planned(team: Team, who: Character, skill: str, stat: Stat, modifiers: Modifiers) -> Check:
    """A check that has yet to be rolled, with any cards that were waiting for it."""
    boons = team.episode.boons if team.episode else ()
    adds = named(*modifiers, *(("card", amount) for target, amount in boons if target == who.id))
    return Check(who.id, skill, stat, adds, face_needed(who.stats[stat], adds), 0, False)


def attempt(team: Team, context: Context, check: Check) -> list[f.TeamFact]:
    """Roll a check afresh, and then whatever its result calls for."""
    handling = check.stat is Stat.AGILITY and check.skill in HANDLING
    face = context.dice.roll(check.who, 6, check.skill.lower() if handling else "check")
    made = replace(check, face=face, success=face >= check.target)
    skilled = handling and check.skill in team.called(check.who).skills
    following = None
    if made.success and (catcher := team.get(check.catcher)):
        following = planned(team, catcher, Skill.CATCH.value, Stat.AGILITY, (ACCURATE,))
    elif not made.success and skilled and not (check.again or check.free):
        following = replace(made, free=True)
    rest = attempt(team, context, following) if following else []
    return [f.Checked(team.id, context.date, made), *rest]
