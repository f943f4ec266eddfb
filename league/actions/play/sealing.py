"""Sealing a card's dice: the GM's commitment, the players' words, and the revealing."""

from collections.abc import Iterator

from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.engine.play import Seats
from league.names import clean_name
from league.projections.cards import CARDS, find_card, matches_on
from league.projections.history import span_of
from league.projections.matches import MATCHES
from league.projections.play import take_numbers
from league.projections.seals import ABOUT_A_SEAL, read_seal
from league.promotion.cards import Card
from league.promotion.seals import Seal, SealClosed, SealCommitted, SealRevealed, WordAdded
from league.remedies import do, mention, see
from league.store.bulk import batched
from league.store.log import Log, in_streams
from league.store.vault import Secret, random_seed

_BATCH = 500
_LOST = "its secret seed isn't in this copy of the league, as an export leaves it out"


def commit(work: UnitOfWork, card_name: str) -> Card:
    card = find_card(work.view, card_name)
    seal = read_seal(work.log, card.id)
    if seal.closed or _begun(work, card):
        message = f"It is too late to seal {card.name}: its dice are already out."
        hint = "seal a card before its first match begins."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="card")
    if _secret(work, seal):
        hint = do("see the commitment", "card.seal", card=card.id) + "."
        raise LeagueError(f"{card.name} is already sealed.", hint, Code.NO_CHANGE, field="card")
    work.open(f"Sealed {card.name}")
    work.append(card.id, [SealCommitted(work.vault.keep(random_seed()).commitment)])
    return card


def add_word(work: UnitOfWork, card_name: str, word: str, by: str | None = None) -> Card:
    card = find_card(work.view, card_name)
    seal = _sealed(work, card)
    if seal.closed or _begun(work, card):
        cause = "its seed has been revealed" if seal.revealed else "a match on it has begun"
        hint = "keep it for the next card."
        raise LeagueError(
            f"{card.name} takes no more words: {cause}.", hint, Code.WRONG_STATE, field="card"
        )
    if not _secret(work, seal):
        hint = do("seal it again", "card.commit", card=card.id) + "."
        raise LeagueError(
            f"{card.name} takes no words: {_LOST}.", hint, Code.WRONG_STATE, field="card"
        )
    added = WordAdded(clean_name(word, "word"), work.actor if by is None else clean_name(by))
    work.open(f"Added {added.by}'s word to {card.name}")
    work.append(card.id, [added])
    return card


def reveal(work: UnitOfWork, card_name: str) -> Card:
    card = find_card(work.view, card_name)
    seal, matches = _sealed(work, card), matches_on(work.view, card)
    if seal.revealed:
        return card
    if playing := [match.id for match in matches if match.playing]:
        message = f"The seed would give away the next dice of {', '.join(playing)}."
        hint = "finish or void the matches in progress first."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="card")
    if not (secret := _secret(work, seal)):
        hint = "reveal it in the original, or a backup."
        raise LeagueError(
            f"{card.name} can't be revealed: {_LOST}.", hint, Code.WRONG_STATE, field="card"
        )
    work.open(f"Revealed the seed of {card.name}")
    _publish(work, seal, secret)
    if booked := [match.id for match in matches if match.status == "booked"]:
        run = mention("the program", "card.run")
        work.notice("Anyone can now work out what " + run + f" would roll in {', '.join(booked)}.")
    return card


def reveal_finished(work: UnitOfWork) -> None:
    """Reveal the seed of each sealed card that this operation has brought to its end."""
    if work.operation is None or work.dry_run:
        return
    cache = work.view[MATCHES]
    changed = (cache.get(identifier) or before for identifier, before in cache.before.items())
    for identifier in _ever_sealed(work.log, sorted({match.card for match in changed if match})):
        card, seal = work.view[CARDS].get(identifier), read_seal(work.log, identifier)
        statuses = {match.status for match in matches_on(work.view, card)} if card else set()
        done = statuses and statuses <= {"finished", "void"}
        if card and done and (secret := _secret(work, seal)):
            _publish(work, seal, secret)
            work.notice(f"{card.name} is over, so its seed is revealed: {secret.text}")


def refuse_chosen_seed(work: UnitOfWork, contest: str) -> None:
    seal = _seal_over(work, contest)
    if seal and seal.commitment:
        message = f"{work.view[CARDS][seal.card].name} is sealed, so nobody may choose its dice."
        hint = "leave out " + mention("the seed", seed=True) + "."
        raise LeagueError(message, hint, Code.ILLEGAL, field="seed")


def draw(work: UnitOfWork, contest: str, take: int, seats: Seats) -> str | None:
    """A take's seed from its card's seal, which closes the words. None if the seal gives none."""
    seal = _seal_over(work, contest)
    if seal is None or seal.commitment is None or work.log.head is None:
        return None
    if not seal.binds(take, seats, work.log.head.position + 1):
        work.notice(f"The sealed dice of {contest} could be known by now, so it has new ones.")
        return None
    if seal.revealed:
        return seal.match_seed(seal.revealed.seed, contest)
    if not (secret := _secret(work, seal)):
        work.notice(f"The card's seal can't be used: {_LOST}. Its matches have new secret seeds.")
        return None
    if not seal.closed and not seal.words:
        work.notice("No player added a word to the seal, so the GM's seed alone sets these dice.")
    _close(work, seal)
    return seal.match_seed(secret.text, contest)


def check_unsealed(log: Log, operation: int) -> None:
    """Refuse to undo or redo a commitment or a word once any die has been drawn from them."""
    for row in log.latest(1, ABOUT_A_SEAL, *span_of(log, operation)):
        if row.type not in (SealCommitted.TYPE, WordAdded.TYPE):
            continue
        seal = read_seal(log, row.stream)
        if seal.closed:
            raise LeagueError(
                f"The seal of {row.stream} is closed: changing it would change dice that are out.",
                "to play a match again, use " + mention("a rewind", "match.rewind") + ".",
                Code.WRONG_STATE,
                field="operation",
            )
        if row.type == SealCommitted.TYPE and seal.words and operation not in log.cancelled:
            words = ", ".join(f"{added.by}'s" for added in seal.words)
            message = f"Later words depend on this commitment: {words}."
            hint = "undo those first: " + see("the history", "history") + "."
            raise LeagueError(message, hint, Code.HAS_DEPENDENTS, field="operation")


def _ever_sealed(log: Log, cards: list[str]) -> Iterator[str]:
    for batch in batched(cards, _BATCH):  # an import can touch more than a query may name
        yield from sorted(log.streams(in_streams(batch), ABOUT_A_SEAL))


def _seal_over(work: UnitOfWork, contest: str) -> Seal | None:
    match = work.view[MATCHES].get(contest)
    return read_seal(work.log, match.card) if match else None


def _sealed(work: UnitOfWork, card: Card) -> Seal:
    seal = read_seal(work.log, card.id)
    if seal.commitment is None:
        hint = do("seal it first", "card.commit", card=card.id) + "."
        raise LeagueError(f"{card.name} isn't sealed.", hint, Code.WRONG_STATE, field="card")
    return seal


def _begun(work: UnitOfWork, card: Card) -> bool:
    return any(take_numbers(work.log, match.id) for match in matches_on(work.view, card))


def _secret(work: UnitOfWork, seal: Seal) -> Secret | None:
    return work.vault.find(seal.commitment) if seal.commitment else None


def _close(work: UnitOfWork, seal: Seal) -> None:
    if not seal.closed:
        work.append(seal.card, [SealClosed(tuple(added.word for added in seal.words))])


def _publish(work: UnitOfWork, seal: Seal, secret: Secret) -> None:
    _close(work, seal)
    if not work.dry_run:  # whatever a dry run writes, it may show
        work.append(seal.card, [SealRevealed(secret.text, secret.salt)])
        work.vault.discard(secret.commitment)
