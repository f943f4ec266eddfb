"""Letting a fight's automatic sides spend what they otherwise keep: wizard, apothecary, cards."""

from collections.abc import Callable, Sequence

from league.actions.play import takes
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions import cards
from league.bowl.actions.fights import LiveFight
from league.bowl.actions.referee import Referee
from league.bowl.projections.clubs import tables_of, team_with_id
from league.bowl.reports.hands import hand
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.fight.cards import best_target
from league.bowl.rules.fight.rulings import leave_to_spend
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.lineup import Reserve
from league.games.engine.play import Seats
from league.names import look_up

_WORDS = {each.value: (each,) for each in Reserve} | {"all": tuple(Reserve)}


def spending(
    work: UnitOfWork,
    contest: LiveFight,
    words: Sequence[str],
    seats: Seats,
    seed: str | None,
    play: Callable[[str | None], LiveFight],
) -> LiveFight:
    """Give leave to those whom these `seats` make automatic, and then `play` from a seed."""
    if not words:
        return play(seed)
    work.open(f"Played on in {contest.id}, with leave to spend")
    if seed is not None:  # a card may roll dice
        takes.play_on(work, contest.in_play(work.view), chosen=seed, hold=True)
    _allow(work, contest, words, seats)
    return contest if contest.obstacle(work.view) else play(None)


def _allow(work: UnitOfWork, contest: LiveFight, words: Sequence[str], seats: Seats) -> None:
    named = (word for each in words for word in each.replace(",", " ").split())
    reserves = {each for word in named for each in look_up("thing to spend", word, _WORDS)}
    if staff := reserves - {Reserve.CARDS} - contest.state(work.view).may_spend:
        contest.declare(work, leave_to_spend(staff))
    if Reserve.CARDS in reserves:
        for team in sorted(contest.fight(work.view).episodes):
            for table in tables_of(work.view, team_with_id(work.view, team)):
                if table.playing().fight == contest.id:
                    _play_cards(work, contest, table, seats)


def _play_cards(work: UnitOfWork, contest: LiveFight, team: Team, seats: Seats) -> None:
    if contest.obstacle(work.view):  # an earlier card may have ended it
        return
    for holder, side in _automatic_hands(contest.state(work.view), team, seats):
        for held in hand(work.view, team, holder):
            if not held.card or contest.obstacle(work.view):
                continue
            if target := best_target(contest.state(work.view), side, held.card):
                now = team_with_id(work.view, team.id)
                cards.play(Referee(work), now, holder, held.card.name, target=target.name)


def _automatic_hands(fight: Fight, team: Team, seats: Seats) -> list[tuple[str | None, int]]:
    """Each automatic holder and their side. The referee's is the first that is all theirs."""
    automatic = [f for f in fight.fighters.values() if f.id not in seats.humans]
    hands: list[tuple[str | None, int]] = [(f.id, f.side) for f in automatic if team.get(f.id)]
    for side in range(len(fight.benches)):
        if all(f.sheet.referees and f in automatic for f in fight.members(side)):
            return [*hands, (None, side)]
    return hands
