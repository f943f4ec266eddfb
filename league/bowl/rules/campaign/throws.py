"""The facts that rest on dice, and each of them decided again when a die is corrected."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league.bowl.rules.campaign import checks, episodes, mishaps
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.team import Team
from league.events import Event


def pips(event: Event) -> int:
    """What the dice behind a fact add up to, by its own account."""
    match event:
        case f.Checked():
            return event.check.face
        case f.EpisodeEnded():
            return (event.face or 0) + (event.second_face or 0)
        case f.Treated():
            return event.face
        case f.SkillRolled() | f.Fell():
            return sum(event.faces)
        case f.SceneBegun() | f.SpellCast():
            return sum(total for _, total in event.rolls)
    return 0


def rethrown(team: Team, context: Context, facts: Sequence[f.TeamFact]) -> list[f.TeamFact]:
    """One throw's facts on the context's dice, given the team just before them.

    What was attempted stays as it was. A fall keeps its id, so that its treatment still counts.
    """
    sources = {fact.who: fact.source for fact in facts if isinstance(fact, f.Fell)}
    return [
        replace(fact, source=sources.get(fact.who, fact.source))
        if isinstance(fact, f.Fell)
        else fact
        for fact in _again(team, context, facts[0])
    ]


def needless_rerolls(
    was: f.TeamFact, now: f.TeamFact, later: Mapping[int, f.TeamFact]
) -> Iterator[int]:
    """The `later` entries that re-rolled a throw's last check, if that has now gone another way."""
    if not (isinstance(was, f.Checked) and isinstance(now, f.Checked)):
        return
    if replace(was.check, face=now.check.face) == now.check:
        return
    previous = None
    for entry, fact in later.items():
        if isinstance(fact, f.Checked):
            caught = previous and previous.success and previous.catcher
            if not (fact.check.again or fact.check.free or caught):
                return
            previous = fact.check
            yield entry


def needs_treatment(team: Team, treatment: f.Treated) -> bool:
    """Whether the casualty is there to be treated, given the team just before."""
    wounds = team.called(treatment.who).wounds
    return any(wound.source == treatment.source and wound.harm.is_casualty for wound in wounds)


def _again(team: Team, context: Context, fact: f.TeamFact) -> list[f.TeamFact]:
    match fact:
        case f.Checked():
            return checks.attempt(team, context, fact.check)
        case f.EpisodeEnded():
            return [episodes.with_mvp(team, context, fact)]
        case f.SkillRolled():
            return [replace(fact, faces=context.d6s(fact.who, "skill_roll"))]
        case f.SceneBegun():
            return [mishaps.scene(team, context, fact.title, [who for who, _ in fact.rolls])]
        case f.Treated():
            return [mishaps.treated(team, context, fact.who, fact.source, fact.hospital)]
        case f.SpellCast():
            targets = [team.called(who) for who, _ in fact.rolls]
            return mishaps.spell_on(team, context, fact.spell, targets)
        case f.Fell():
            who, by = team.called(fact.who), team.get(fact.by)
            return [mishaps.fell(team, context, who, fact.cause, by=by, armour=fact.armour)]
    raise AssertionError(f"{fact.TYPE} rests on no dice")
