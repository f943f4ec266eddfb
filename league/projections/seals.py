"""Seals, read straight from the log: like play, they are never projected."""

from dataclasses import replace

from league.promotion.seals import Seal, SealClosed, SealCommitted, SealRevealed, WordAdded
from league.store.codec import decode
from league.store.log import Log, of_type

ABOUT_A_SEAL = of_type("seal")


def read_seal(log: Log, card: str) -> Seal:
    return log.kept(_read_seal, card)


def _read_seal(log: Log, card: str) -> Seal:
    seal = Seal(card)
    for row in log.stream(card, ABOUT_A_SEAL):
        event = decode(row)
        if isinstance(event, SealCommitted | WordAdded) and row.operation in log.cancelled:
            seal = replace(seal, withdrawn=(*seal.withdrawn, event))
            continue
        match event:
            case SealCommitted(commitment):
                withdrawn = seal.withdrawn
                if seal.commitment:  # its secret was lost, so the card was sealed again
                    withdrawn = (*withdrawn, SealCommitted(seal.commitment), *seal.words)
                seal = Seal(card, commitment, withdrawn=withdrawn)
            case WordAdded():
                first = seal.first_word_at or row.position
                seal = replace(seal, words=(*seal.words, event), first_word_at=first)
            case SealClosed():
                seal = replace(seal, closed=event)
            case SealRevealed():
                seal = replace(seal, revealed=event, revealed_at=row.position)
    return seal
