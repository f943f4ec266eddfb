"""A card's seal as anyone may see it: the commitment, the words, and the seed once revealed."""

from collections.abc import Iterator
from dataclasses import dataclass

from league.formats.document import Document, Drawing, Heading, Line
from league.projections.seals import read_seal
from league.promotion.cards import Card
from league.promotion.matches import MatchBooked, MatchRebooked
from league.promotion.seals import Seal, WordAdded
from league.remedies import mention
from league.store.log import Log, from_position


@dataclass(frozen=True, slots=True)
class Word:
    word: str
    by: str


@dataclass(frozen=True, slots=True)
class SealReport:
    """A card's seal. `warnings` are what was done to it that could have chosen the dice."""

    card: str
    commitment: str | None
    words: tuple[Word, ...]
    closed: bool
    seed: str | None
    salt: str | None
    warnings: tuple[str, ...]


def seal_report(log: Log, card: Card) -> SealReport:
    seal = read_seal(log, card.id)
    return SealReport(
        card.id,
        seal.commitment,
        tuple(Word(added.word, added.by) for added in seal.words),
        seal.closed is not None,
        seal.revealed.seed if seal.revealed else None,
        seal.revealed.salt if seal.revealed else None,
        tuple(_warnings(log, card, seal)),
    )


def seal_document(report: SealReport, card: Card) -> Document:
    return Document([Heading(f"The seal of {card.name}, {card.date}"), *seal_blocks(report)])


def seal_blocks(report: SealReport) -> Iterator[Line | Drawing]:
    if report.commitment is None:
        commit = mention("Committing to a seed", "card.commit", card=report.card)
        yield Line("It isn't sealed. " + commit + " seals it.")
    else:
        yield Drawing([f"Commitment  {report.commitment}"])
        if report.seed:
            yield Drawing([f"Seed        {report.seed}", f"Salt        {report.salt}"])
        yield from (Line(f"{word.by}'s word: {word.word}") for word in report.words)
        if not report.seed:
            words = "The words are closed" if report.closed else "Players may add words"
            yield Line(f"{words}. The seed is secret until the card is over.", "quiet")
    yield from (Line(warning, "bad") for warning in report.warnings)


def _warnings(log: Log, card: Card, seal: Seal) -> Iterator[str]:
    for event in seal.withdrawn:
        if isinstance(event, WordAdded):
            yield f'{event.by}\'s word "{event.word}" was withdrawn.'
        else:
            yield f"An earlier commitment was withdrawn: {event.commitment}"
    if seal.closed and not seal.words:
        yield "No player added a word, so the GM could have known these dice."
    if seal.first_word_at:
        booking = (MatchBooked.TYPE, MatchRebooked.TYPE)
        since = from_position(seal.first_word_at)
        for item in card.running_order:
            if any(row.type in booking for row in log.stream(item, since)):
                yield f"{item} was booked or changed after the first word was in."
