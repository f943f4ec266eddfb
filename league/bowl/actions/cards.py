"""Drawing cards into the league's secrets, and playing them out of it."""

from league.bowl.actions.fights import declare_card
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import team_with_id, teams_of
from league.bowl.projections.fights import find_fight
from league.bowl.reports.hands import card_called, secrets_of
from league.bowl.rules.campaign import cards
from league.bowl.rules.campaign.almanac import Deck, PlayingCard
from league.bowl.rules.campaign.cards import HiddenCard
from league.bowl.rules.campaign.characters import REFEREE, find_character
from league.bowl.rules.campaign.facts import CardPlayed
from league.bowl.rules.campaign.team import MoneyUse, Team
from league.errors import Code, LeagueError
from league.games.engine.dice import derive_seed
from league.names import clean_name, name_key, word_key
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
        name, cards.draw_cards, deck, secrets, own, seal, referees_deck=referees_deck, card=card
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
) -> Decision:
    """Play a character's card or, with no name, the referee's. In a fight it acts there."""
    work = referee.work
    secrets = secrets_of(work.view, team)
    if not _holds(work.view, team, name, card):
        secrets += _on_trust(referee, team, name, card, secrets)
    decided = referee.for_team(
        team.id,
        cards.play_card,
        name,
        card,
        secrets,
        target=target,
        use=use or (MoneyUse.CANCEL if cancels else None),
        cancels=cancels,
        text=text,
    )
    if (played := decided.first(CardPlayed)).fight:
        declare_card(work, played.fight, played.play)
    return decided


def whose_hand(view: View, fight: str, holder: str, card: str) -> Team:
    """The team of someone at this fight's table. The referee has a hand for each team in it."""
    teams = [team_with_id(view, team) for team in sorted(find_fight(view, fight).episodes)]
    if name_key(holder) == REFEREE:
        return next((team for team in teams if _holds(view, team, None, card)), teams[0])
    team, who = find_character(teams_of(view), holder)
    if team not in teams:
        message = f"{who.name} is with {team.name}, who have no part in {fight}."
        hint = do("play it outside this fight", "bowl.card.play") + "."
        raise LeagueError(message, hint, Code.ILLEGAL, value=holder)
    return team


def _holds(view: View, team: Team, name: str | None, card: str) -> bool:
    held = cards.hand(team, name, secrets_of(view, team))
    return any(word_key(secret.card.name) == word_key(card) for secret in held)


def referees_table(view: View) -> Team:
    """The team that the referee is running an episode for, if there is just one."""
    playing = [team for team in teams_of(view) if team.episode]
    if not playing:
        hint = do("start one", "bowl.episode.start") + "."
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
    claimed = card_called(almanac_of(referee.work.view), card)
    referee.work.notice("This hand's secret is lost, so the card is taken on trust.")
    return [
        HiddenCard(claimed, "", drawn.commitment) for drawn in lost if drawn.deck is claimed.deck
    ]
