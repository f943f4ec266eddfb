"""What a card does when it is played outside a fight, or else why it does nothing."""

from collections.abc import Collection, Iterable

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.almanac import PlayingCard
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.mishaps import fell
from league.bowl.rules.campaign.team import CardPlay, Character, Team
from league.bowl.rules.harm import CardEffect, Casualty, Harm
from league.errors import LeagueError
from league.names import name_key

_NEED_A_CHARACTER = (CardEffect.DOWN, CardEffect.MODIFIER)
_MAY_HAVE_A_CHARACTER = (
    CardEffect.KNOCK_OUT,
    CardEffect.INJURE,
    CardEffect.STRENGTH,
    CardEffect.RESTORE,
)
"""These can also be played on someone who is only in the referee's story."""
_NEED_A_FIGHT = (CardEffect.STUN, CardEffect.REMOVE, CardEffect.TURNOVER, CardEffect.END)


def victim_of(team: Team, card: PlayingCard, target: str | None) -> Character | None:
    """The character on whom a card's effect lands, if it does on any."""
    if card.effect in _NEED_A_CHARACTER:
        if not target:
            message = f"{card.name} is played on someone."
            raise LeagueError(message, "name its target.", field="target")
        return team.able(target)
    names = {name_key(name) for name in team.names.values()}
    if card.effect not in _MAY_HAVE_A_CHARACTER or not target or name_key(target) not in names:
        return None
    return team.called(target) if card.effect is CardEffect.RESTORE else team.able(target)


def harm_done(team: Team, context: Context, play: CardPlay, victim: Character) -> list[f.TeamFact]:
    card = play.card
    if card.effect in (CardEffect.DOWN, CardEffect.INJURE):
        by, armour = team.get(play.holder), card.effect is CardEffect.DOWN
        return [fell(team, context, victim, card.name, by=by, armour=armour)]
    if card.effect is CardEffect.KNOCK_OUT:
        source, hurt = context.new_id("fall"), Casualty(victim.id, Harm.KNOCKED_OUT)
        return [f.Fell(team.id, context.date, victim.id, source, card.name, (), hurt, armour=False)]
    return []


def futility(team: Team, play: CardPlay) -> str | None:
    """Why a card changes nothing, given its team just before it was played."""
    effect, victim = play.card.effect, team.get(play.target)
    if effect in _NEED_A_FIGHT:
        return "it works only in a fight"
    if effect is CardEffect.REROLL and not play.holder:
        return "the referee has no re-rolls outside a fight"
    if effect in _MAY_HAVE_A_CHARACTER and not victim:
        return f"it is played on no character of {team.name}"
    if effect is CardEffect.RESTORE and victim and not any(w.fresh for w in victim.wounds):
        return f"{victim.name} has not been hurt in this episode"
    return None


def waiting_for_a_fight(teams: Iterable[Team], spent: Collection[str]) -> list[CardPlay]:
    """The Strength cards played on characters in this episode, but for those `spent` in a fight."""
    return [
        play
        for team in teams
        for play in (team.episode.played if team.episode else ())
        if play.card.effect is CardEffect.STRENGTH and team.get(play.target)
        if play.commitment not in spent
    ]
