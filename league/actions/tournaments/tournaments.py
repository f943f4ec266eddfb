"""Setting a tournament up, and the GM's word on its entrants."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.actions.cards.booking import Stipulations, draw_up
from league.actions.cards.lineups import check_named_once, known_names, side_from
from league.actions.seasons.points import read_points
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.bookings import read_side
from league.names import MAX_NAME, clean_name
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.titles import find_title
from league.projections.tournaments import (
    BRACKETS,
    TOURNAMENTS,
    entrant_names,
    find_tournament,
    tournament_or_none,
)
from league.projections.view import View
from league.promotion.bracket import Bracket
from league.promotion.calendar import Day, day
from league.promotion.matches import Side
from league.promotion.tournaments import (
    EntrantAdvanced,
    EntrantWithdrawn,
    Plan,
    Tournament,
    TournamentCreated,
    TournamentType,
)
from league.remedies import Remedy, do, mention, see
from league.store.codec import decode
from league.store.log import of_type

MAX_ENTRANTS = 128
MAX_BLOCKS = 16
MAX_BLOCK = 32
_ROOM_FOR_ROUND = len(": Quarter-finals")


@dataclass(frozen=True, slots=True)
class TournamentTerms:
    """All that is said of a tournament beside its entrants, as typed."""

    type: TournamentType
    blocks: int = 1
    final: bool = False
    points: Sequence[str] = ()
    title: str | None = None
    title_shot: str | None = None
    match_type: str | None = None
    time_limit: int | None = None
    rules: str | None = None


def new_tournament(
    work: UnitOfWork, name: str, entrants: Sequence[str], terms: TournamentTerms, date: Day = None
) -> Tournament:
    view, name, when = work.view, _free_name(work.view, name), work.date(date)
    _check_shape(len(entrants), terms)
    known = known_names(view)
    sides = tuple(side_from(view, read_side(entrant, known), when) for entrant in entrants)
    _check_entrants(view, sides)
    prizes = [title for title in (terms.title, terms.title_shot) if title]
    asked = Stipulations(prizes, terms.match_type, terms.time_limit, terms.rules)
    draw_up(view, sides[:2], asked, when)  # refuses now what no match of it could be booked with
    plan = Plan(
        terms.type,
        terms.blocks,
        terms.final or terms.blocks > 1,
        read_points(terms.points),
        _vacant(view, terms.title) if terms.title else None,
        find_title(view, terms.title_shot).id if terms.title_shot else None,
        terms.match_type,
        terms.time_limit,
        terms.rules,
    )
    work.open(f"Created the tournament {name}")
    identifier = work.new_id(TOURNAMENTS, "k")
    work.record(TournamentCreated(identifier, name, when, sides, plan))
    return view[TOURNAMENTS][identifier]


def withdraw(
    work: UnitOfWork, name: str, entrant: str, date: Day = None, reason: str | None = None
) -> Tournament:
    """Take an entrant out. They forfeit what is left, and what was played stands."""
    view, when = work.view, work.date(date)
    tournament = find_tournament(view, name)
    if not _ended_by_withdrawal(tournament, view[BRACKETS][tournament.id]):
        _check_undecided(view, tournament)
    seed = _seed_of(view, tournament, entrant)
    who = entrant_names(view, tournament)[seed]
    if any(withdrawal.seed == seed for withdrawal in tournament.withdrawals):
        hint: str = _undo_of(view, tournament, EntrantWithdrawn, seed) + " can take that back."
        raise LeagueError(f"{who} has already withdrawn.", hint, Code.NO_CHANGE, field="entrant")
    for fixture in (f for f in view[BRACKETS][tournament.id].fixtures if seed in f.seeds):
        if fixture.stage == "knockout" and fixture.winner not in (None, seed):
            hint = "there is nothing to do."
            raise LeagueError(
                f"{who} is already out of {tournament.name}.", hint, Code.NO_CHANGE, field="entrant"
            )
        if fixture.booked and view[MATCHES][fixture.booked].playing:
            message = f"{who} is in {fixture.booked}, which is in progress."
            hint = "finish it or void it first."
            raise LeagueError(message, hint, Code.WRONG_STATE, field="entrant")
        if fixture.played and day(when) < day(fixture.date):
            raise LeagueError(
                f"{who} still wrestled on {fixture.date}.", "give a later date.", field="date"
            )
    work.open(f"Withdrew {who} from {tournament.name}", reason)
    work.record(EntrantWithdrawn(tournament.id, seed, when))
    return view[TOURNAMENTS][tournament.id]


def rule_for(
    work: UnitOfWork, name: str, entrant: str, reason: str, date: Day = None
) -> Tournament:
    """Send an entrant through a drawn fixture, or a tie in a block, with no further match."""
    view, tournament = work.view, find_tournament(work.view, name)
    seed = _seed_of(view, tournament, entrant)
    who, fixtures = entrant_names(view, tournament)[seed], view[BRACKETS][tournament.id].fixtures
    fixture = next((f for f in fixtures if f.is_deadlocked and seed in f.seeds), None)
    ruled = [f for f in fixtures if f.settled_by == "ruling" and seed in f.seeds]
    if fixture is None and ruled and (through := ruled[-1].winner) and through != seed:
        undo = _undo_of(view, tournament, EntrantAdvanced, through)
        raise LeagueError(
            f"A ruling has put {entrant_names(view, tournament)[through]} through instead.",
            undo + " can take that back.",
            Code.WRONG_STATE,
            field="entrant",
        )
    if fixture is None:
        _check_undecided(view, tournament)
        overturn = mention("an overturn", "match.overturn")
        withdrawal = mention("a withdrawal", "tournament.withdraw")
        raise LeagueError(
            f"{who} has no draw or tie to be settled in {tournament.name}.",
            "to change a result use " + overturn + ", and for a walkover " + withdrawal + ".",
            Code.WRONG_STATE,
            field="entrant",
        )
    work.open(f"Ruled for {who} in {tournament.name}", reason)
    work.record(EntrantAdvanced(tournament.id, fixture.id, seed, work.date(date)))
    return view[TOURNAMENTS][tournament.id]


def _ended_by_withdrawal(tournament: Tournament, bracket: Bracket) -> bool:
    """Whether nothing but a withdrawal decided it, so that whoever is left may go too."""
    if bracket.final:
        return bracket.final.settled_by in ("forfeit", "bye")
    return any(day(gone.date) >= day(bracket.decided) for gone in tournament.withdrawals)


def _undo_of(
    view: View, tournament: Tournament, kind: type[EntrantWithdrawn | EntrantAdvanced], seed: int
) -> Remedy:
    """The undo of an entrant's withdrawal, or of the latest ruling for them."""
    operations = (
        entry.operation
        for entry in view.log.stream(tournament.id, of_type(kind.TYPE))
        if isinstance(fact := decode(entry), kind) and fact.seed == seed
    )
    operation = max(set(operations) - view.log.cancelled)
    return mention(f"undoing operation {operation}", "undo", operation=operation)


def _check_undecided(view: View, tournament: Tournament) -> None:
    if winner := view[BRACKETS][tournament.id].winner:
        correct = do("correct one of its matches", "match.overturn")
        raise LeagueError(
            f"{tournament.name} is over: {entrant_names(view, tournament)[winner]} won it.",
            correct + ", or " + see("the history", "history") + ".",
            Code.WRONG_STATE,
            field="tournament",
        )


def _seed_of(view: View, tournament: Tournament, entrant: str) -> int:
    """An entrant's seed, found by their name or by any member of their team."""
    named = side_from(view, read_side(entrant, known_names(view)), view.today)
    sides = {seed: tournament.entrant(seed) for seed in tournament.seeds}
    seeds = [seed for seed, side in sides.items() if set(named.wrestlers) <= set(side.wrestlers)]
    if not seeds and len(named.wrestlers) > 1:  # its members have changed since it entered
        seeds = [seed for seed, side in sides.items() if named.team and side.team == named.team]
    if not seeds:
        hint = see("its entrants", "tournament.show", tournament=tournament.name) + "."
        raise LeagueError(
            f"{entrant} is not in {tournament.name}.", hint, Code.NOT_FOUND, field="entrant"
        )
    return seeds[-1]  # after a merge one person may hold two places


def _free_name(view: View, name: str) -> str:
    name = clean_name(name, "tournament's name")
    if len(name) > (longest := MAX_NAME - _ROOM_FOR_ROUND):
        raise LeagueError(
            "That name is too long for its cards.", f"keep to {longest} characters.", field="name"
        )
    if taken := tournament_or_none(view, name):
        hint = "choose another name, such as one with the year."
        raise LeagueError(
            f'"{name}" already means the tournament {taken.name}.', hint, Code.TAKEN, field="name"
        )
    return name


def _check_shape(entrants: int, terms: TournamentTerms) -> None:
    if not 2 <= entrants <= MAX_ENTRANTS:
        message = f"A tournament takes 2 to {MAX_ENTRANTS} entrants, not {entrants}."
        hint = "name each after the tournament, best seed first."
        raise LeagueError(message, hint, field="entrants")
    if terms.type is TournamentType.KNOCKOUT:
        if terms.blocks != 1 or terms.points:
            raise LeagueError(
                "A knockout has no blocks or points.",
                "leave them out, or use " + mention("a round robin", type="round-robin") + ".",
                field="points" if terms.points else "blocks",
            )
        return
    fewest, most = -(-entrants // MAX_BLOCK), min(entrants // 2, MAX_BLOCKS)
    if not fewest <= terms.blocks <= most:
        choice = f"from {fewest} to {most}" if fewest < most else most
        blocks = mention("this many blocks:", blocks=True)
        raise LeagueError(
            f"A block takes 2 to {MAX_BLOCK} entrants, and there are up to {MAX_BLOCKS} blocks.",
            f"for {entrants} entrants give " + blocks + f" {choice}.",
            field="blocks",
        )


def _check_entrants(view: View, sides: Sequence[Side]) -> None:
    check_named_once(view, sides, "entered", "entrants")
    if len(sizes := sorted({len(side.wrestlers) for side in sides})) > 1:
        hint = 'make them all one size, naming a stable\'s wrestlers as "A & B".'
        raise LeagueError(
            f"The entrants are sides of {' and '.join(map(str, sizes))}.", hint, field="entrants"
        )


def _vacant(view: View, name: str) -> str:
    title = find_title(view, name)
    if reign := view[LINEAGES][title.id].champion:
        vacate = do("vacate it first", "title.vacate")
        shot = mention("a title shot", title_shot=True)
        raise LeagueError(
            f"{title.name} is held by {' & '.join(reign.billed)}, so it can't be the prize.",
            vacate + ", or use " + shot + ".",
            Code.WRONG_STATE,
            field="title",
        )
    return title.id
