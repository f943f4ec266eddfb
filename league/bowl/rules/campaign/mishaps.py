"""Getting hurt and getting better between fights: falls, spells, waking and healing."""

from collections.abc import Sequence

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.team import Character, Team
from league.bowl.rules.harm import HEALS_ON, LASTS_ON, WAKES_ON, Casualty, Harm, Spell, injury
from league.bowl.rules.lineup import Skill
from league.bowl.rules.stats import MATCH_STATS
from league.errors import Code, LeagueError
from league.games.engine.play import GM
from league.names import clean_name


def next_scene(team: Team, context: Context, title: str = "") -> list[f.TeamFact]:
    """Begin a scene, in which everyone who is knocked out tries again to come round."""
    team.between_fights()
    title = title and clean_name(title, "title")
    sleepers = [c.id for c in team.characters if c.out is Harm.KNOCKED_OUT]
    rolls = tuple((who, context.dice.roll(who, 6, "coming_round")) for who in sleepers)
    woke = tuple(who for who, face in rolls if face >= WAKES_ON)
    return [f.SceneBegun(team.id, context.date, title, rolls, woke)]


def treat(team: Team, context: Context, name: str, hospital: bool = False) -> list[f.TeamFact]:
    """Treat a casualty, even the newly dead. Apothecary and hospital have one try an episode."""
    episode, character = team.between_fights(), team.called(name)
    if hospital and not context.figure(house.HOSPITAL):
        raise LeagueError(
            "This league has no hospitals.",
            f"set {house.HOSPITAL.key} to on.",
            Code.ILLEGAL,
            field="hospital",
        )
    if not hospital and not team.staff.apothecary:
        raise LeagueError(
            f"{team.name} has no apothecary.", "hire one, or try a hospital.", Code.ILLEGAL
        )
    if episode.hospital_used if hospital else episode.apothecary_used:
        healer = "A hospital" if hospital else "An apothecary"
        raise LeagueError(
            f"{healer} treats one casualty an episode, and has done so.",
            "wait for the next one.",
            Code.ILLEGAL,
        )
    wound = next((w for w in character.wounds if w.fresh and w.harm.is_casualty), None)
    if wound is None:
        raise LeagueError(
            f"{character.name} has not been injured or killed in this episode.",
            "only this episode's casualties can be treated.",
            Code.WRONG_STATE,
            value=name,
        )
    face = context.dice.roll(character.id, 6, "hospital" if hospital else "apothecary")
    healed = face >= HEALS_ON
    return [f.Treated(team.id, context.date, character.id, wound.source, hospital, face, healed)]


def cast_spell(
    team: Team, context: Context, spell: Spell, names: Sequence[str] = ()
) -> list[f.TeamFact]:
    """The wizard's one spell, outside a fight. With no targets it is the referee's to describe."""
    episode = team.between_fights()
    if not team.staff.wizard:
        raise LeagueError(f"{team.name} has no wizard.", "hire one first.", Code.ILLEGAL)
    if episode.wizard_used:
        raise LeagueError(
            "A wizard casts once an episode, and has.", "wait for the next one.", Code.ILLEGAL
        )
    targets = list(dict.fromkeys(team.able(name) for name in names))
    if spell is Spell.LIGHTNING and len(targets) > 1:
        raise LeagueError(
            "A lightning bolt has one target.", "name one, or cast a fireball.", Code.ILLEGAL
        )
    rolls = {target: sum(context.d6s(GM, spell.value, spell.dice)) for target in targets}
    hit = [target for target, total in rolls.items() if total > target.stats.ag]
    totals = tuple((target.id, total) for target, total in rolls.items())
    cast = f.SpellCast(team.id, context.date, spell, totals, tuple(target.id for target in hit))
    return [cast, *(fell(team, context, target, spell.value, mighty=True) for target in hit)]


def fall(team: Team, context: Context, name: str, cause: str) -> list[f.TeamFact]:
    """A pit trap or a long drop: armour and injury, as in a fight."""
    team.between_fights()
    return [fell(team, context, team.able(name), clean_name(cause, "cause"))]


def fell(team: Team, context: Context, who: Character, cause: str, mighty: bool = False) -> f.Fell:
    faces, hurt = context.d6s(who.id, "armour"), None
    if (margin := sum(faces) - who.stats.av) + mighty > 0:
        faces += context.d6s(who.id, "injury")
        harm = injury(sum(faces[2:]) + (mighty and margin > 0), Skill.THICK_SKULL in who.skills)
        lost = None
        if harm is Harm.SERIOUSLY_INJURED:
            faces += context.d6s(who.id, "lasting_injury", 1)
            if faces[-1] >= LASTS_ON:
                faces += (context.dice.roll(who.id, len(MATCH_STATS), "stat_lost"),)
                lost = MATCH_STATS[faces[-1] - 1]
        hurt = Casualty(who.id, harm, lost=lost)
    return f.Fell(team.id, context.date, who.id, context.new_id("fall"), cause, faces, hurt)
