"""Drawing cards into the league's secrets, and playing them out of it."""

from dataclasses import replace
from functools import partial

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.fights import declare_card, mention_waste
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import tables_of, team_with_id, teams_of
from league.bowl.projections.fights import find_fight
from league.bowl.reports.hands import hand, secrets_of, whole_hand
from league.bowl.reports.own_characters import targets_at
from league.bowl.rules.campaign import cards
from league.bowl.rules.campaign.almanac import Deck, PlayingCard
from league.bowl.rules.campaign.card_effects import futility
from league.bowl.rules.campaign.cards import HiddenCard
from league.bowl.rules.campaign.characters import REFEREE, find_character
from league.bowl.rules.campaign.facts import CardPlayed
from league.bowl.rules.campaign.own_cards import described, named_card
from league.bowl.rules.campaign.team import CardPlay, CharacterRole, MoneyUse, Team
from league.bowl.rules.harm import CardEffect
from league.errors import Code, LeagueError
from league.games.engine.dice import derive_seed
from league.names import clean_name, name_key, picked, word_key
from league.principals import Role
from league.projections.view import View
from league.remedies import do, mention
from league.store.vault import random_seed


def draw(
    referee: Referee,
    name: str,
    deck: Deck,
    *,
    referees_deck: Deck | None = None,
    card: str | None = None,
    referees_card: str | None = None,
    seed: str | None = None,
) -> Decision:
    """Draw a character's cards. Even a chosen seed stays out of the log, as it shows the hands.

    A card's secret is kept after it is played, so that an undo can put it back in the hand.
    """
    work, (team, who) = referee.work, referee.character(name)

    def seal(dealt: PlayingCard) -> HiddenCard:
        kept = work.vault.keep(dealt.name)
        return HiddenCard(dealt, kept.salt, kept.commitment)

    base = random_seed() if seed is None else clean_name(seed, "seed")
    own = derive_seed(base, team.name, str(team.episodes), who.name)
    secrets = secrets_of(work.view, team)
    return referee.for_character(
        name,
        cards.draw_cards,
        deck,
        secrets,
        own,
        seal,
        referees_deck=referees_deck,
        card=card,
        referees_card=referees_card,
    )


def play(
    referee: Referee,
    team: Team,
    name: str | None,
    card: str,
    *,
    target: str | None = None,
    use: MoneyUse | None = None,
    cancels: str | None = None,
    text: str = "",
    effect: str | None = None,
    amount: int | None = None,
) -> Decision:
    """Play a character's card or, with no name, the referee's. In a fight it acts there."""
    work, tables = referee.work, tables_of(referee.work.view, team) or [team]
    card, use = _meant(work.view, team, name, card), use or (MoneyUse.CANCEL if cancels else None)
    team = next((each for each in tables if _holds(work.view, each, name, card)), tables[-1])
    secrets = secrets_of(work.view, team)
    if work.by.role < Role.GM:
        _check_for_a_player(work.view, team, name, card, target)
    if not _holds(work.view, team, name, card):
        secrets += _on_trust(referee, team, name, card, secrets)
    secrets = [
        replace(secret, card=_as_told(secret.card, effect, amount, use))
        if word_key(secret.card.name) == word_key(card)
        else secret
        for secret in secrets
    ]
    rule = partial(
        cards.play_card,
        team,
        name=name,
        card=card,
        secrets=secrets,
        target=target,
        use=use,
        cancels=cancels,
        text=text,
    )
    decided = referee.decide(team, rule)
    if (played := decided.first(CardPlayed)).fight:
        declare_card(work, played.fight, played.play)
    else:
        _mention_outcome(work, team, played.play)
    if played.play.card.is_the_tables and not (effect or use):
        why = "it was played without " + mention("an effect", effect=...)
        mention_waste(work, played.play.card, why)
    return decided


def _check_for_a_player(
    view: View, table: Team, name: str | None, card: str, target: str | None
) -> None:
    """Refuse whatever would rest on a player's word: the card, its effect, or who is there."""
    known = (held.card for held in hand(view, table, name) if held.card)
    if not any(word_key(c.name) == word_key(card) and not c.is_the_tables for c in known):
        raise LeagueError(
            f'{table.called(name or "").name} holds no card called "{card}" that League knows.',
            "one from the table's own deck is for the referee to play.",
            Code.NOT_FOUND,
            field="card",
        )
    if target and name_key(target) not in map(name_key, there := targets_at(view, table)):
        message = "A player's card is played on someone who is there."
        raise LeagueError(
            message, f"choose from {', '.join(there)}.", Code.NOT_FOUND, field="target"
        )


def _mention_outcome(work: UnitOfWork, team: Team, play: CardPlay) -> None:
    """Say what a card outside a fight comes to, where no fact does."""
    victim, effect = team.get(play.target), play.card.effect
    if why := futility(team, play):
        mention_waste(work, play.card, why)
    elif victim and effect is CardEffect.STRENGTH:
        work.notice(f"It counts in {victim.name}'s next fight, if that is in this episode.")


def _as_told(
    card: PlayingCard, effect: str | None, amount: int | None, use: MoneyUse | None
) -> PlayingCard:
    if card.is_the_tables:
        return described(card, effect, amount, money=use is not None)
    if effect or amount is not None:
        message, hint = f"League knows what {card.name} does.", "leave out the effect and amount."
        raise LeagueError(message, hint, field="effect" if effect else "amount")
    return card


def _meant(view: View, team: Team, name: str | None, text: str) -> str:
    """The name of the card in a hand that has this number or begins so, or else the same text."""
    held = [each.card.name if each.card else "" for each in whole_hand(view, team, name)]
    found = [card for card in picked(text, held) if card]
    if found[1:]:
        message, hint = f'More than one card in that hand begins "{text}".', "type more of it."
        raise LeagueError(message, hint, Code.AMBIGUOUS, field="card", value=text)
    return found[0] if found else text


def holders_at(view: View, fight: str) -> list[str]:
    """Who may have a card to play at a fight's table."""
    teams = (team_with_id(view, team) for team in sorted(find_fight(view, fight).episodes))
    players = (c for team in teams for c in team.characters if c.role is CharacterRole.PLAYER)
    return [*(character.name for character in players), REFEREE]


def card_at(view: View, fight: str, holder: str, text: str) -> tuple[Team, PlayingCard]:
    """The card that someone at a fight's table means, and the team in whose episode it is held.

    The referee has a hand for each team in the fight.
    """
    teams = [team_with_id(view, team) for team in sorted(find_fight(view, fight).episodes)]
    name = None if name_key(holder) == REFEREE else holder
    if name:
        team, who = find_character(teams_of(view), name)
        if team not in teams:
            message = f"{who.name} is with {team.name}, who have no part in {fight}."
            hint = do("play it outside this fight", "bowl.card.play") + "."
            raise LeagueError(message, hint, Code.ILLEGAL, value=holder)
        teams, holder = [team], who.name
    hands = [(team, held) for team in teams for held in whole_hand(view, team, name)]
    for team, held in hands:
        if held.card and held.card.name == _meant(view, team, name, text):
            return team, held.card
    for team, held in hands:
        if held.card is None:  # its secret is lost, so it will be taken on trust
            return team, named_card(almanac_of(view), held.deck, text)
    raise cards.not_held(holder if name else "The referee", text)


def _holds(view: View, team: Team, name: str | None, card: str) -> bool:
    held = cards.hand(team, name, secrets_of(view, team))
    return any(word_key(secret.card.name) == word_key(card) for secret in held)


def referees_table(view: View) -> Team:
    """The team that the referee is running an episode for, if there is just one."""
    playing = [team for team in teams_of(view) if tables_of(view, team)]
    if not playing:
        hint = do("start one", "bowl.episode.start", team=...) + "."
        raise LeagueError("No team is in an episode.", hint, Code.WRONG_STATE)
    if playing[1:]:
        hint = "add " + mention("the team", team=True) + "."
        raise LeagueError(
            "The referee has a hand in more than one episode.", hint, Code.AMBIGUOUS, field="team"
        )
    return playing[0]


def _on_trust(
    referee: Referee, team: Team, name: str | None, card: str, known: list[HiddenCard]
) -> list[HiddenCard]:
    """Stand-ins for a hand whose secrets an export left out, on the holder's word."""
    holder, kept = team.called(name).id if name else None, {s.commitment for s in known}
    lost = [d for d in team.playing().in_hand if d.holder == holder and d.commitment not in kept]
    if not lost:
        return []
    claimed = named_card(almanac_of(referee.work.view), lost[0].deck, card)
    referee.work.notice("This hand's secret is lost, so the card is taken on trust.")
    return [
        HiddenCard(claimed, "", drawn.commitment) for drawn in lost if drawn.deck is claimed.deck
    ]
