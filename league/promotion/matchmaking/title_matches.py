"""Which belts are at stake, and against whom."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from league.promotion.calendar import day
from league.promotion.contenders import OVERDUE_AFTER_DAYS, contenders, named_sides
from league.promotion.lineage import Reign
from league.promotion.matches import Side
from league.promotion.matchmaking.draft import Draft
from league.promotion.matchmaking.pairing import SHORTLIST
from league.promotion.matchmaking.scene import Belt, Ground

DUE_AFTER_DAYS = 21
BACK_IN_LINE_SHOWS = 8
"""For this long, a beaten challenger goes behind everyone else."""


class Challenger(NamedTuple):
    side: Side
    rank: int | None = None


def book_belts(draft: Draft) -> None:
    """Debts and vacancies first. Then routine defenses: one a card, and any that can't wait."""
    belts = sorted(draft.scene.belts, key=lambda belt: (not belt.shots, day(belt.since)))
    routine = []
    for belt in belts:
        if draft.room <= 0 or any(p.title == belt.title.id for p in draft.proposals):
            continue
        reigns = filter(None, (belt.lineage.champion, belt.lineage.interim_champion))
        present = [side for reign in reigns if (side := _champion(draft, belt, reign))]
        if belt.lineage.champion is None:
            _fill_vacancy(draft, belt, present)
        elif present and not _pay_debt(draft, belt, present):
            routine.append((belt, present[0]))
    for belt, champion in routine:
        idle = (draft.scene.date - belt.since).days if belt.since else None
        first = not any(proposal.title for proposal in draft.proposals)
        due = idle is None or idle + 7 > OVERDUE_AFTER_DAYS or (first and idle >= DUE_AFTER_DAYS)
        if due and draft.room > 0:
            _defend(draft, belt, champion, idle)


def _champion(draft: Draft, belt: Belt, reign: Reign) -> Side | None:
    """The side that would defend, if it is free. A stable may send any two."""
    if set(reign.holders) <= draft.free.keys():
        return Side(reign.holders, reign.team)
    free = _in_turn(draft, _camp(draft, reign)) if belt.title.any_members else []
    return Side(tuple(free[:2]), reign.team) if len(free) > 1 else None


def _camp(draft: Draft, reign: Reign | None) -> set[str]:
    """The holders, and the rest of their team."""
    teams = (team for team in draft.scene.teams if reign and team.id == reign.team)
    members = {wrestler for team in teams for wrestler in team.members_on(draft.scene.date)}
    return members.union(reign.holders if reign else ())


def _fill_vacancy(draft: Draft, belt: Belt, interim: list[Side]) -> None:
    owed = [(shot.side, f"{draft.name(shot.side)} (won {shot.tournament})") for shot in belt.shots]
    owed += ((side, f"{draft.name(side)} (interim champion)") for side in interim)
    size = len(owed[0][0].wrestlers) if owed else 2 if belt.title.tag else 1
    line = owed + [(c.side, _standing(draft, c)) for c in _challengers(draft, belt, size)]
    for (one, claim), (other, counterclaim) in combinations(line, 2):
        if draft.can_meet(one, other):
            why = f"{belt.title.name} is vacant. Next in line: {claim} and {counterclaim}."
            draft.add((one, other), Ground.VACANT, why, belt.title.id)
            return


def _pay_debt(draft: Draft, belt: Belt, champions: list[Side]) -> bool:
    for challenger, ground, why in _debts(draft, belt, champions):
        sides = champions[0], challenger
        # What was earned is paid even against a friend.
        earned = ground is not Ground.REMATCH and draft.fits(*sides) and not draft.is_repeat(*sides)
        if earned or draft.can_meet(*sides):
            draft.add(sides, ground, why, belt.title.id)
            return True
    return False


def _debts(draft: Draft, belt: Belt, champions: list[Side]) -> Iterator[tuple[Side, Ground, str]]:
    for shot in belt.shots:
        why = f"A title shot is owed to {draft.name(shot.side)}, for winning {shot.tournament}."
        yield shot.side, Ground.TITLE_SHOT, why
    for interim in champions[1:]:
        yield interim, Ground.UNIFICATION, "The champion is back, to meet the interim champion."
    *earlier, reign = belt.lineage.reigns
    # A belt won straight back was won in the rematch, which settles it.
    regained = len(earlier) > 1 and set(earlier[-2].holders) == set(reign.holders)
    if reign.match and not reign.defended and earlier and earlier[-1].holders and not regained:
        loser = Side(earlier[-1].holders, earlier[-1].team)
        why = f"A rematch is owed to {draft.name(loser)}, who lost the belt on {reign.won}."
        yield loser, Ground.REMATCH, why
    unsettled = draft.unsettled
    for match in draft.history[champions[0].wrestlers[0]]:
        if match.id in unsettled and match.id in reign.defended[-1:]:
            why = f"A rematch is owed: the last defense ended in {unsettled[match.id]}."
            sides = match.booking.sides
            yield from (
                (side, Ground.REMATCH, why)
                for side in sides
                if _camp(draft, reign).isdisjoint(side.wrestlers)
            )


def _defend(draft: Draft, belt: Belt, champion: Side, idle: int | None) -> None:
    line = _challengers(draft, belt, len(champion.wrestlers))
    line.sort(key=lambda challenger: draft.share_a_player(champion, challenger.side))
    if challenger := next((c for c in line if draft.can_meet(champion, c.side)), None):
        overdue = idle is not None and idle > OVERDUE_AFTER_DAYS
        wait = "has yet to be defended" if idle is None else f"was last at stake {idle} days ago"
        state = f"is overdue for a defense, after {idle:,} days" if overdue else wait
        why = f"{belt.title.name} {state}. Next in line: {_standing(draft, challenger)}."
        ground = Ground.OVERDUE if overdue else Ground.CONTENDER
        draft.add((champion, challenger.side), ground, why, belt.title.id)


def _challengers(draft: Draft, belt: Belt, size: int) -> list[Challenger]:
    """The ranked, then the unranked; but other champions and recent challengers come last."""
    scene = draft.scene
    ranking = contenders(belt.title, belt.lineage, draft.ranked_sides, scene.ratings)
    camp = _camp(draft, belt.lineage.champion) if belt.title.tag else set()
    outsiders = [wrestler for wrestler in draft.free if wrestler not in camp]
    line = [Challenger(c.side, c.rank) for c in ranking if len(c.side.wrestlers) == size]
    if size > 1:
        line += map(Challenger, free_teams(draft, size))
    scratch = range(0, len(outsiders) - size + 1, size)
    line += (Challenger(Side(tuple(outsiders[i : i + size]))) for i in scratch)
    had_a_turn = {
        frozenset(side.wrestlers)
        for match in scene.recent
        if belt.title.id in match.booking.titles and draft.ago(match) <= BACK_IN_LINE_SHOWS
        for side in match.booking.sides
        if side.wrestlers != match.winners
    }

    def behind(challenger: Challenger) -> tuple[bool, bool]:
        people = frozenset(challenger.side.wrestlers)
        if size > 1:  # a real team comes before a scratch one, whenever it last challenged
            return not (challenger.rank or challenger.side.team), people in had_a_turn
        return people <= scene.champions, people in had_a_turn

    def is_free(challenger: Challenger) -> bool:
        people = challenger.side.wrestlers
        return camp.isdisjoint(people) and all(wrestler in draft.free for wrestler in people)

    line = sorted(filter(is_free, line), key=behind)
    # A place may be open only to a player, however far down the line.
    players = [c for c in line[SHORTLIST:] if scene.players.get(c.side.wrestlers[0]) in draft.owed]
    return line[:SHORTLIST] + players[:SHORTLIST]


def free_teams(draft: Draft, size: int) -> Iterator[Side]:
    """Each team with enough members free. A stable sends those who have waited longest."""
    for side in named_sides(draft.scene.teams, draft.scene.date):
        sent = _in_turn(draft, side.wrestlers)[:size]
        if len(sent) == size:
            yield Side(tuple(sorted(sent, key=side.wrestlers.index)), side.team)


def _in_turn(draft: Draft, wrestlers: Iterable[str]) -> list[str]:
    return sorted((w for w in wrestlers if w in draft.free), key=draft.free.__getitem__)


def _standing(draft: Draft, challenger: Challenger) -> str:
    place = "the top contender" if challenger.rank == 1 else f"ranked No. {challenger.rank}"
    return f"{draft.name(challenger.side)} ({place if challenger.rank else 'unranked'})"
