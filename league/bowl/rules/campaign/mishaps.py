"""Getting hurt and getting better between fights: falls, spells, waking and healing."""

from collections.abc import Sequence

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.episodes import CASUALTY_POINTS
from league.bowl.rules.campaign.team import Character, CharacterRole, Team, put_right
from league.bowl.rules.harm import HEALS_ON, LASTS_ON, WAKES_ON, Casualty, Harm, Spell, injury
from league.bowl.rules.lineup import Skill
from league.bowl.rules.stats import MATCH_STATS
from league.errors import Code, LeagueError
from league.games.engine.play import GM
from league.names import clean_name
from league.remedies import do


def next_scene(team: Team, context: Context, title: str = "") -> list[f.TeamFact]:
    """Begin a scene, in which everyone who is knocked out tries again to come round."""
    team.between_fights()
    title = title and clean_name(title, "title")
    sleepers = [c.id for c in team.characters if c.out is Harm.KNOCKED_OUT]
    return [scene(team, context, title, sleepers)]


def scene(team: Team, context: Context, title: str, sleepers: Sequence[str]) -> f.SceneBegun:
    rolls = tuple((who, context.dice.roll(who, 6, "coming_round")) for who in sleepers)
    woke = tuple(who for who, face in rolls if face >= WAKES_ON)
    return f.SceneBegun(team.id, context.date, title, rolls, woke)


def treat(team: Team, context: Context, name: str, hospital: bool = False) -> list[f.TeamFact]:
    """Treat a casualty, even the newly dead. Apothecary and hospital have one try an episode."""
    character = team.called(name)
    if team.episode:
        team.between_fights()
    wound = next((w for w in character.wounds if w.fresh and w.harm.is_casualty), None)
    if wound is None or not team.episode:
        hint: str = "a casualty is treated before its episode ends."
        if character.dead or character.misses_match:
            hint += " To overrule an older injury, " + put_right(character) + "."
        message = f"{character.name} has not been injured or killed in this episode."
        raise LeagueError(message, hint, Code.WRONG_STATE, value=name)
    if obstacle := _no_healer(team, context, hospital):
        if not _no_healer(team, context, not hospital):
            other = {} if hospital else {"hospital": True}
            words = "call the apothecary" if hospital else "try a hospital"
            hint = do(words, "bowl.heal", name=character.name, **other) + "."
        else:
            hint = "the injury stands. To overrule it, " + put_right(character) + "."
        raise LeagueError(obstacle, hint, Code.ILLEGAL, field="hospital" if hospital else None)
    return [treated(team, context, character.id, wound.source, hospital)]


def treated(team: Team, context: Context, who: str, source: str, hospital: bool) -> f.Treated:
    face = context.dice.roll(who, 6, "hospital" if hospital else "apothecary")
    return f.Treated(team.id, context.date, who, source, hospital, face, face >= HEALS_ON)


def _no_healer(team: Team, context: Context, hospital: bool) -> str | None:
    """Why a hospital, or else the apothecary, can treat nobody."""
    if hospital and not context.figure(house.HOSPITAL):
        return f"This league has no hospitals, as {house.HOSPITAL.key} is off."
    if not hospital and not team.staff.apothecary:
        return f"{team.name} has no apothecary."
    if team.playing().hospital_used if hospital else team.playing().apothecary_used:
        healer = "A hospital" if hospital else "An apothecary"
        return f"{healer} treats one casualty an episode, and has done so."
    return None


def cast_spell(
    team: Team, context: Context, spell: Spell, names: Sequence[str] = ()
) -> list[f.TeamFact]:
    """The wizard's one spell, outside a fight. With no targets it is the referee's to describe."""
    episode = team.between_fights()
    if not team.staff.wizard:
        raise LeagueError(
            f"{team.name} has no wizard.",
            do("hire one", "bowl.team.staff", team=team.name, wizard=True) + ".",
            Code.ILLEGAL,
        )
    if episode.wizard_used:
        raise LeagueError(
            "A wizard casts once an episode, and has.", "wait for the next one.", Code.ILLEGAL
        )
    targets = list(dict.fromkeys(team.able(name) for name in names))
    if spell is Spell.LIGHTNING and len(targets) > 1:
        raise LeagueError(
            "A lightning bolt has one target.", "name one, or cast a fireball.", Code.ILLEGAL
        )
    return spell_on(team, context, spell, targets)


def spell_on(
    team: Team, context: Context, spell: Spell, targets: Sequence[Character]
) -> list[f.TeamFact]:
    rolls = {target: sum(context.d6s(GM, spell.value, spell.dice)) for target in targets}
    hit = [target for target, total in rolls.items() if total > target.stats.ag]
    totals = tuple((target.id, total) for target, total in rolls.items())
    cast = f.SpellCast(team.id, context.date, spell, totals, tuple(target.id for target in hit))
    return [cast, *(fell(team, context, target, spell.value, mighty=True) for target in hit)]


def fall(
    team: Team, context: Context, name: str, cause: str, by: str | None = None
) -> list[f.TeamFact]:
    """A pit trap or a long drop: armour and injury, as in a fight. It may be someone's doing."""
    team.between_fights()
    culprit = team.living(by) if by else None
    return [fell(team, context, team.able(name), clean_name(cause, "cause"), by=culprit)]


def fell(
    team: Team,
    context: Context,
    who: Character,
    cause: str,
    mighty: bool = False,
    by: Character | None = None,
    armour: bool = True,
) -> f.Fell:
    """Roll armour and injury. A casualty earns points for whoever else it was caused `by`."""
    culprit = by.id if by and by.id != who.id else None
    faces, hurt = context.d6s(who.id, "armour") if armour else (), None
    if (margin := sum(faces) - who.stats.av) + mighty > 0 or not armour:
        faces += context.d6s(who.id, "injury")
        harm = injury(sum(faces[-2:]) + (mighty and margin > 0), Skill.THICK_SKULL in who.skills)
        lost = None
        if harm is Harm.SERIOUSLY_INJURED:
            faces += context.d6s(who.id, "lasting_injury", 1)
            if faces[-1] >= LASTS_ON:
                faces += (context.dice.roll(who.id, len(MATCH_STATS), "stat_lost"),)
                lost = MATCH_STATS[faces[-1] - 1]
        hurt = Casualty(who.id, harm, culprit, lost)
    earns = by and culprit and by.role is not CharacterRole.ROSTER
    points = CASUALTY_POINTS if earns and hurt and hurt.harm.is_casualty else 0
    source = context.new_id("fall")
    return f.Fell(
        team.id, context.date, who.id, source, cause, faces, hurt, culprit, points, armour
    )
