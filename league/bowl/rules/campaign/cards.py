"""Drawing and playing cards. The log learns which card it was only when it is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.almanac import Deck, PlayingCard
from league.bowl.rules.campaign.card_effects import harm_done, victim_of
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.own_cards import named_card
from league.bowl.rules.campaign.team import CardPlay, Drawn, Episode, MoneyUse, Team
from league.errors import Code, LeagueError
from league.games.engine.dice import derive_seed, seeded_face
from league.names import clean_text, not_found, word_key
from league.remedies import do


@dataclass(frozen=True, slots=True)
class HiddenCard:
    """What the caller keeps outside the log, where only the `commitment` goes."""

    card: PlayingCard
    salt: str
    commitment: str


def draw_cards(
    team: Team,
    context: Context,
    name: str,
    deck: Deck,
    secrets: Sequence[HiddenCard],
    seed: str,
    seal: Callable[[PlayingCard], HiddenCard],
    *,
    referees_deck: Deck | None = None,
    card: str | None = None,
    referees_card: str | None = None,
) -> list[f.TeamFact]:
    """A player's draw, and the referee's that answers it, by default from the same deck.

    `seed` is never logged, and `seal` puts each card away. `card` and `referees_card` name any
    that were drawn from a real deck.
    """
    episode, character = team.playing(), team.living(name)
    if character.id not in episode.players:
        raise LeagueError(
            f"{character.name} is not playing in this episode.",
            "only players draw.",
            Code.UNAVAILABLE,
            value=name,
        )
    if episode.under_way:
        raise LeagueError(
            "Cards are drawn at the start of an episode, and this one is under way.",
            "draw in the next one, or " + do("take back what has happened so far", "undo") + ".",
            Code.WRONG_STATE,
        )
    if any(drawn.holder == character.id for drawn in episode.drawn):
        raise LeagueError(
            f"Each player draws one card an episode, and {character.name} has.",
            "play that one.",
            Code.ILLEGAL,
            value=name,
        )
    if deck is Deck.MAGIC_ITEMS and any(d.holder and d.deck is deck for d in episode.drawn):
        raise LeagueError(
            "Only one player may draw from the Magic Items deck, and one has.",
            "draw from Dirty Tricks or Random Events.",
            Code.ILLEGAL,
        )
    out = {drawn.commitment for drawn in episode.drawn}
    gone = [s.card for s in secrets if s.commitment in out] + [p.card for p in episode.played]
    mine = _dealt(context, deck, gone, derive_seed(seed, "player"), card)
    other, own_seed = referees_deck or deck, derive_seed(seed, "referee")
    theirs = _dealt(context, other, [*gone, mine], own_seed, referees_card)
    return [
        f.CardDrawn(team.id, context.date, Drawn(seal(dealt).commitment, holder, dealt.deck))
        for holder, dealt in ((character.id, mine), (None, theirs))
    ]


def _dealt(
    context: Context, deck: Deck, gone: list[PlayingCard], seed: str, name: str | None
) -> PlayingCard:
    if name:
        card = named_card(context.almanac, deck, name)
        if card.deck is not deck:
            message = f"{card.name} is a {card.deck.label} card, not one of the {deck.label}."
            raise LeagueError(message, "draw from its own deck.", Code.NOT_FOUND, value=name)
        return card
    if not (cards := context.almanac.deck(deck)):
        raise LeagueError(
            f"The {deck.label} deck is empty.",
            "draw from another, or load cards.",
            Code.WRONG_STATE,
        )
    left = [card for card in cards if card not in gone] or cards
    return left[seeded_face(seed, 1, len(left)) - 1]


def hand(team: Team, name: str | None, secrets: Sequence[HiddenCard]) -> list[HiddenCard]:
    """The unplayed cards of a character or, with no name, of the referee."""
    holder = team.called(name).id if name else None
    held = {drawn.commitment for drawn in team.playing().in_hand if drawn.holder == holder}
    return [secret for secret in secrets if secret.commitment in held]


def play_card(
    team: Team,
    context: Context,
    name: str | None,
    card: str,
    secrets: Sequence[HiddenCard],
    *,
    target: str | None = None,
    use: MoneyUse | None = None,
    cancels: str | None = None,
    text: str = "",
) -> list[f.TeamFact]:
    """Reveal a card from a character's hand or, with no name, from the referee's.

    The first fact is the `CardPlayed`. If it names a `fight`, declare the card's effect there.
    """
    episode, held = team.playing(), hand(team, name, secrets)
    holder = team.called(name) if name else None
    secret = next((s for s in held if word_key(s.card.name) == word_key(card)), None)
    if secret is None:
        raise not_held(holder.name if holder else "The referee", card)
    _check_use(secret.card, use, cancels, by_referee=holder is None)
    victim = None if episode.fight else victim_of(team, secret.card, target)
    play = CardPlay(
        secret.commitment,
        holder.id if holder else None,
        secret.card,
        victim.id if victim else target and clean_text(target, "target"),
        use,
        _cancelled(episode, cancels).commitment if use is MoneyUse.CANCEL else None,
        text and clean_text(text, "text"),
    )
    played = f.CardPlayed(team.id, context.date, play, secret.salt, episode.fight)
    return [played, *(harm_done(team, context, play, victim) if victim else ())]


def not_held(whose: str, card: str) -> LeagueError:
    """It suggests nothing, as that would show the hand to whoever is guessing."""
    message, hint = (
        f'{whose} holds no card called "{card}".',
        "a card is drawn first, and played once.",
    )
    return LeagueError(message, hint, Code.NOT_FOUND, value=card)


def _check_use(
    card: PlayingCard, use: MoneyUse | None, cancels: str | None, by_referee: bool
) -> None:
    if not card.money and (use or cancels):
        raise LeagueError(f"{card.name} is not a money card.", "play it for its own effect.")
    if card.money and use is None:
        raise LeagueError(
            f"{card.name} is a money card, which has four uses.",
            f"choose {', '.join(MoneyUse)}.",
            field="as_",
        )
    if cancels and use is not MoneyUse.CANCEL:
        raise LeagueError(
            f"A card played as a {use} cancels nothing.",
            "choose one use.",
            field="cancels",
        )
    if use is MoneyUse.DEBT and not by_referee:
        raise LeagueError(
            "Only the referee imposes a debt.",
            "bribe, purchase or cancel instead.",
            Code.ILLEGAL,
            field="as_",
        )
    if use is MoneyUse.PURCHASE and by_referee:
        raise LeagueError(
            "Only a player makes a large purchase.",
            "bribe, impose a debt or cancel instead.",
            Code.ILLEGAL,
            field="as_",
        )


def _cancelled(episode: Episode, name: str | None) -> CardPlay:
    """The money card of that name or, with no name, the latest."""
    spent = {play.cancels for play in episode.played}
    standing = [p for p in episode.played if p.use and not p.cancels and p.commitment not in spent]
    if not standing:
        raise LeagueError(
            "No money card of this episode is there to be cancelled.",
            "keep it until one is played.",
            Code.WRONG_STATE,
        )
    for play in reversed(standing):
        if name is None or word_key(play.card.name) == word_key(name):
            return play
    names = [play.card.name for play in standing]
    raise not_found("money card in play", str(name), names, f"choose from {', '.join(names)}.")
