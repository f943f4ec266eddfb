"""Correcting a die that was rolled outside a fight, however long ago."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.dice import CorrectedDice
from league.bowl.actions.referee import Referee, mention_troubles
from league.bowl.actions.revising import retime_positions, substitute
from league.bowl.projections.clubs import entries_of, team_before, team_with_id
from league.bowl.reports.recap import describe
from league.bowl.rules.campaign import advances
from league.bowl.rules.campaign.context import Context, within
from league.bowl.rules.campaign.facts import Fell, Improved, SkillRolled, TeamFact, Treated
from league.bowl.rules.campaign.revisions import Revised
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.campaign.throws import needless_rerolls, needs_treatment, pips, rethrown
from league.errors import Code, LeagueError, NotFound
from league.events import Event
from league.facts import Fact
from league.games.engine.play import DieRolled
from league.remedies import mention, see
from league.store.codec import decode


@dataclass(frozen=True, slots=True)
class Rethrow:
    """What a throw of the dice came to, in words, before its correction and after."""

    before: str
    after: str


@dataclass(slots=True)
class _Throw:
    """One decision's seeds and dice, and the entries of the facts that rest on them."""

    events: list[Event] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)

    def die(self, n: int) -> DieRolled | None:
        return next((e for e in self.events if isinstance(e, DieRolled) and e.n == n), None)


def correct_die(
    referee: Referee, name: str, n: int, face: int, reason: str, pick: str | None = None
) -> Rethrow:
    """Decide a throw again with one die changed. Its other dice are kept where they still fit."""
    work, team = referee.work, referee.team(name)
    entries = entries_of(work.view, team.id)
    throw, die = _find(work, team, entries, n)
    within(face, 1, die.sides, f"The face of a d{die.sides}")
    old = [entries[entry] for entry in throw.entries]
    if pick and not isinstance(old[0], SkillRolled):
        raise LeagueError(f"Die {n} is no skill roll.", "leave out the pick.", field="pick")
    source = CorrectedDice(work, team.id, referee.dice, throw.events, replace(die, face=face))
    context = referee.context_on(old[0].date, source)
    new = rethrown(team_before(work.view, team.id, throw.entries[0]), context, old)
    if new == old and not pick:
        hint = "give the face that it should show."
        raise LeagueError(f"Die {n} already shows {face}.", hint, Code.NO_CHANGE, field="face")
    work.open(f"Corrected die {n} of {team.name} from {die.face} to {face}", reason)
    work.append(team.id, source.events())
    substitute(work, throw.entries, new)
    old += _give_back(work, throw, entries, new)
    if isinstance(new[0], SkillRolled):
        was, now = _spend_again(work, context, new[0], throw.entries[0], entries, pick)
        old, new = [*old, *was], [*new, *now]
    retime_positions(work, team.id, context)
    mention_troubles(work, [team.id])
    team = team_with_id(work.view, team.id)
    return Rethrow(*(" ".join(describe(fact, team) for fact in facts) for facts in (old, new)))


def _find(
    work: UnitOfWork, team: Team, entries: dict[int, TeamFact], n: int
) -> tuple[_Throw, DieRolled]:
    for throw in _throws(work, team.id):
        if (die := throw.die(n)) and throw.entries and throw.entries[0] in entries:
            return throw, die
    raise NotFound(
        f"{team.name} has no die {n} that still counts.",
        see("its audit", "bowl.audit", team=team.name) + " for the numbers.",
        field="die",
    )


def _throws(work: UnitOfWork, team: str) -> Iterator[_Throw]:
    throw = _Throw()
    for row in work.log.stream(team):
        if row.operation in work.log.cancelled:
            continue
        if isinstance(event := decode(row), Fact):
            throw.entries += [row.version] if pips(event) else []
            continue
        if throw.entries:
            yield throw
            throw = _Throw()
        throw.events.append(event)
    yield throw


def _give_back(
    work: UnitOfWork, throw: _Throw, entries: dict[int, TeamFact], new: list[TeamFact]
) -> list[TeamFact]:
    """Strike out, and return, the re-rolls and treatments that a throw no longer calls for."""
    old, team = [entries[entry] for entry in throw.entries], new[0].team
    later = dict(list(entries.items())[list(entries).index(throw.entries[-1]) + 1 :])
    wounds = {fact.source for fact in old if isinstance(fact, Fell | Treated)}
    rerolls = list(needless_rerolls(old[-1], new[-1], later))
    treatments = [
        entry
        for entry, fact in later.items()
        if isinstance(fact, Treated) and fact.source in wounds
        if not needs_treatment(team_before(work.view, team, entry), fact)
    ]
    if struck := (*rerolls, *treatments):
        work.record(Revised(team, new[0].date, struck))
        what = "re-roll" if rerolls else "treatment"
        work.notice(f"The {what} that followed is no longer called for, and is given back.")
    return [entries[entry] for entry in struck]


def _spend_again(
    work: UnitOfWork,
    context: Context,
    roll: SkillRolled,
    rolled_at: int,
    entries: dict[int, TeamFact],
    pick: str | None,
) -> tuple[list[TeamFact], list[TeamFact]]:
    """Keep what a skill roll bought if it still may, or else buy the `pick`. Was, and now."""
    order = list(entries)
    for entry in order[order.index(rolled_at) :]:
        spent = entries[entry]
        if isinstance(spent, Improved) and (spent.who, spent.ledger) == (roll.who, roll.ledger):
            break
    else:
        if pick:
            hint = "leave out the pick, and " + mention("spend it", "bowl.advance.pick") + " next."
            raise LeagueError("That roll has yet to be spent.", hint, field="pick")
        return [], []
    team = team_before(work.view, roll.team, entry)
    who = team.called(roll.who)
    if pick:
        bought = advances.improve(
            team, replace(context, date=spent.date), who.id, roll.ledger, pick
        )
        substitute(work, [entry], bought)
        advances.check_learned_once(team_with_id(work.view, team.id).called(who.id))
        return [spent], bought
    if spent.stat and spent.stat not in advances.stats_open(who, roll.ledger):
        raise LeagueError(
            f"{who.name} spent that roll on {spent.stat.label}, which it would no longer allow.",
            "add " + mention("what they take instead", pick=...) + ".",
            Code.HAS_DEPENDENTS,
            field="pick",
        )
    return [spent], [spent]
