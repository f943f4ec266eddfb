"""Writing takes, for any game: seeds, play, and the revealing of seeds at the end."""

from collections.abc import Sequence
from typing import Any

from league.actions.play import sealing
from league.actions.play.cues import cues_for
from league.actions.unit_of_work import UnitOfWork
from league.events import Event
from league.games.engine.answer_queue import Answer, Player
from league.games.engine.game import AnyGame
from league.games.engine.play import (
    Input,
    Seats,
    SeedChosen,
    SeedCommitted,
    SeedRevealed,
)
from league.games.engine.take import Progress, Take, ring_bell
from league.names import clean_name
from league.projections.matches import MATCHES
from league.projections.play import (
    LoggedTake,
    read_take,
    seed_in_use,
    take_numbers,
    take_stream,
)
from league.store.vault import random_seed

DRY_RUN_NOTICE = "A dry run never rolls the real dice, so the real thing will go another way."


def next_take(work: UnitOfWork, contest: str) -> int:
    return len(take_numbers(work.log, contest)) + 1


def first_take(
    work: UnitOfWork,
    contest: str,
    number: int,
    game: AnyGame,
    setup: object,
    seats: Seats,
    chosen: str | None = None,
    secret: str | None = None,
) -> Progress[Any]:
    """Ring the bell and play until a person is needed. The seed is `chosen`, `secret` or random."""
    announcement, seed = new_seed(work, chosen, secret)
    opening = [ring_bell(game, setup), seats, announcement]
    work.append(stream := take_stream(contest, number), opening)
    return play(work, stream, Take(game, opening), seed)


def play_on(
    work: UnitOfWork,
    logged: LoggedTake,
    answers: Sequence[Answer] = (),
    *,
    seats: Seats | None = None,
    chosen: str | None = None,
    hold: bool = False,
    player: Player | None = None,
) -> Progress[Any]:
    """Give answers and play until a person is needed, perhaps with other seats or another seed."""
    take = logged.take
    changes: list[Event] = [seats] if seats and seats != take.seats else []
    seed, latest = seed_in_use(work.log, logged, seats), take.seed
    secret = isinstance(latest, SeedCommitted) and work.vault.find(latest.commitment)
    if chosen is not None:
        sealing.refuse_chosen_seed(work, logged.contest)
    if chosen is not None or seed is None or (secret and work.dry_run):
        seated = seats or take.seats
        drawn = None if latest else sealing.draw(work, logged.contest, logged.number, seated)
        announcement, seed = new_seed(work, chosen, drawn)
        changes.append(announcement)
    work.append(logged.stream, changes)
    return play(
        work,
        logged.stream,
        take.extended(changes),
        seed,
        answers,
        hold=hold,
        player=player,
    )


def new_seed(
    work: UnitOfWork, chosen: str | None = None, secret: str | None = None
) -> tuple[Event, str]:
    if chosen is not None:
        return SeedChosen(seed := clean_name(chosen, "seed")), seed
    if work.dry_run:
        work.notice(DRY_RUN_NOTICE)
    kept = work.vault.keep(secret if secret and not work.dry_run else random_seed())
    return SeedCommitted(kept.commitment), kept.text


def play(
    work: UnitOfWork,
    stream: str,
    take: Take[Any, Any],
    seed: str,
    answers: Sequence[Answer] = (),
    *,
    reused: Sequence[Input] = (),
    hold: bool = False,
    player: Player | None = None,
) -> Progress[Any]:
    cues = cues_for(work.view, stream.partition("/")[0])
    progress = take.advance(seed, answers, reused=reused, hold=hold, player=player, cues=cues)
    work.append(stream, progress.events)
    if progress.verdict:
        reveal_seeds(work, stream, take)
    return progress


def reveal_abandoned(work: UnitOfWork) -> None:
    """Reveal the seed of each match that this operation voided or overturned in mid-play.

    Its dice can then be checked, and if that is undone, people play on with new ones.
    """
    cache = work.view[MATCHES]
    for identifier, before in cache.before.items():
        if not (before and before.playing and (now := cache.get(identifier))) or now.playing:
            continue
        if (now.void or now.overturned) and now.take and now.take == before.take:
            logged = read_take(work.log, identifier, now.take)
            reveal_seeds(work, logged.stream, logged.take)


def reveal_seeds(work: UnitOfWork, stream: str, take: Take[Any, Any]) -> None:
    for event in () if work.dry_run else take.events:  # whatever a dry run writes, it may show
        if isinstance(event, SeedCommitted) and (secret := work.vault.find(event.commitment)):
            work.append(stream, [SeedRevealed(secret.text, secret.salt)])
            work.vault.discard(event.commitment)
