"""Any run of bookings, results, XP, corrections, undos and redos agrees with a simple model."""

import os
from collections import Counter
from copy import deepcopy
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from league.actions import xp
from league.actions.access import reading
from league.actions.backups.verifying import verify
from league.actions.dependents import HasDependents
from league.actions.history import undoing
from league.actions.matches import corrections, results
from league.actions.play import playing
from league.errors import LeagueError
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES, appearances
from league.projections.xp import balance_of
from league.promotion.matches import Later
from league.reports.backups.drift import drift
from league.store.database import Database
from tests.disputes.model import FIRST_CHAMPION, NAMES, Bout, Model, Xp
from tests.support.gm import writing

DAYS = 4
IDS = {name: f"w{number}" for number, name in enumerate(NAMES, start=1)}
ENDURANCE_PRICE = 2

names = st.sampled_from(NAMES)
picks = st.integers(0, 59)
laters = st.sampled_from([None, *Later])
endings = st.sampled_from(["pinfall", "pinfall", "submission", "disqualification", "draw"])


def _start(gm):
    gm("init Test")
    gm.enter(*NAMES)
    gm("title new World")
    gm(f"title award World {FIRST_CHAMPION} --date 2027-01-01")
    for day in range(DAYS):
        gm(f"card new Day{day} --date {date(2027, 1, 8) + timedelta(weeks=day)}")


class League(RuleBasedStateMachine):
    def __init__(self, gm):
        super().__init__()
        self.gm, self.database = gm, Database.open(gm.location)
        self.model, self.past, self.future = Model(), [], []
        self.events = 0

    def step(self, model):
        self.past.append(self.model)
        self.model, self.future = model, []

    def those(self, wanted):
        return [match for match, bout in self.model.bouts.items() if wanted(bout)]

    def pick(self, index, wanted):
        matches = self.those(wanted)
        return matches[index % len(matches)]

    def decide(self, match, result, later, act):
        """Carry out a change of result in both, which must agree on the dependents."""
        model = deepcopy(self.model)
        dependents = model.decide(match, result, later)
        if dependents and later is None:
            with pytest.raises(HasDependents) as refusal, writing(self.database) as work:
                act(work)
            assert set(refusal.value.dependents) == dependents
        else:
            with writing(self.database, later=later) as work:
                act(work)
            assert set(work.dependents) == dependents
            self.step(model)

    def told(self, match, side, ending):
        sides = self.model.bouts[match].sides
        if ending == "draw":
            return (None, "draw"), f"{sides[0]} vs {sides[1]} - draw"
        return (sides[side], ending), f"{sides[side]} def. {sides[1 - side]} by {ending}"

    def rolled(self, match, later, act):
        """The model has no dice, so it learns the result from a dry run on the same seed."""
        with writing(self.database, dry_run=True, later=Later.RECOUNT) as work:
            verdict = act(work).verdict
        winner = None if verdict.winner is None else self.model.bouts[match].sides[verdict.winner]
        self.decide(match, (winner, verdict.finish.value), later, act)

    @initialize(challengers=st.permutations(NAMES[1:]), later=laters)
    def pass_the_belt_along(self, challengers, later):
        """Three title changes and an appeal against the first, as chance seldom builds that."""
        for day, challenger in enumerate(challengers, start=1):
            self.book(day, [challenger, self.model.belt()[0][-1][0]], title=True)
            self.record(0, 0, "pinfall", None)
        self.overturn(0, 1, "pinfall", later)

    @rule(day=st.integers(0, DAYS - 1), sides=st.permutations(NAMES), title=st.booleans())
    def book(self, day, sides, title):
        flags = "--force --title World" if title else "--force"
        match = self.gm.json(f"card book Day{day} '{sides[0]} vs {sides[1]}' {flags}")["id"]
        model = deepcopy(self.model)
        model.bouts[match] = Bout(day, (sides[0], sides[1]), title)
        self.step(model)

    @precondition(lambda self: self.those(lambda bout: not bout.played))
    @rule(index=picks, side=st.integers(0, 1), ending=endings, later=laters)
    def record(self, index, side, ending, later):
        match = self.pick(index, lambda bout: not bout.played)
        result, line = self.told(match, side, ending)
        self.decide(match, result, later, lambda work: results.record(work, match, line))

    @precondition(lambda self: self.those(lambda bout: not bout.played))
    @rule(index=picks, seed=picks, later=laters)
    def run(self, index, seed, later):
        match = self.pick(index, lambda bout: not bout.played)
        self.rolled(match, later, lambda work: playing.run_match(work, match, str(seed)))

    @precondition(lambda self: self.those(lambda bout: bout.played))
    @rule(index=picks, side=st.integers(0, 1), ending=endings, later=laters)
    def overturn(self, index, side, ending, later):
        match = self.pick(index, lambda bout: bout.played)
        result, line = self.told(match, side, ending)
        if result != self.model.bouts[match].result:
            self.decide(match, result, later, lambda d: corrections.overturn(d, match, line, "why"))

    @precondition(lambda self: self.those(lambda bout: bout.result))
    @rule(index=picks, later=laters)
    def void(self, index, later):
        match = self.pick(index, lambda bout: bout.result)
        self.decide(match, None, later, lambda work: corrections.void(work, match, "why"))

    @precondition(lambda self: self.those(lambda bout: bout.played))
    @rule(index=picks, seed=picks, later=st.sampled_from(Later))
    def rewind_and_run(self, index, seed, later):
        def act(work):
            disputed = corrections.DisputedMatch(work.view, match, revoke_xp=False)
            corrections.rewind(work, disputed, "why", to_round=1, current_sheets=False)
            return playing.run_match(work, match, str(seed))

        match = self.pick(index, lambda bout: bout.played)
        self.rolled(match, later, act)

    @rule(name=names, points=st.integers(1, 4), index=picks)
    def award(self, name, points, index):
        occasions = [*self.those(lambda bout: bout.result and name in bout.sides), None]
        match, model = occasions[index % len(occasions)], deepcopy(self.model)
        with writing(self.database) as work:
            xp.award(work, [name], points, "well played", xp.occasion(work.view, match))
        model.xp.append(Xp(name, points, match))
        self.step(model)

    @rule(index=picks)
    def spend(self, index):
        earners = [entry.name for entry in self.model.xp] or NAMES
        name, model = earners[index % len(earners)], deepcopy(self.model)
        if model.balance(name) < ENDURANCE_PRICE:
            with pytest.raises(LeagueError, match="costs"), writing(self.database) as work:
                xp.spend(work, name, "endurance")
            return
        with writing(self.database) as work:
            xp.spend(work, name, "endurance")
        model.xp.append(Xp(name, -ENDURANCE_PRICE))
        self.step(model)

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        with writing(self.database) as work:
            undoing.undo(work)
        self.future.append(self.model)
        self.model = self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        with writing(self.database) as work:
            undoing.redo(work)
        self.past.append(self.model)
        self.model = self.future.pop()

    @invariant()
    def agrees_with_a_rebuild_and_the_model(self):
        with reading(self.database) as view:
            assert list(drift(view.log)) == []
            assert view.log.head.position >= self.events
            self.events = view.log.head.position
            (lineage,), (reigns, stranded) = view[LINEAGES].all(), self.model.belt()
            assert [[*reign.billed, reign.defenses] for reign in lineage.reigns] == reigns
            assert sum(len(reign.holders) for reign in lineage.reigns if reign.running) == 1
            assert set(lineage.stranded) == stranded
            void = [match.id for match in view[MATCHES].all() if match.void]
            assert void == self.those(lambda bout: bout.played and not bout.result)
            for name, wrestler in IDS.items():
                held = balance_of(view, wrestler)
                assert held.balance == held.earned - held.spent == self.model.balance(name)
                had = Counter(a.outcome for a in appearances(view, [wrestler], team=False))
                assert (had["win"], had["loss"], had["draw"]) == self.model.record(name)

    def teardown(self):
        assert verify(self.database).problems == ()
        self.database.close()


def test_the_league_agrees_with_a_simple_model(built):
    """Set LEAGUE_EXAMPLES for a longer search."""
    run_state_machine_as_test(
        lambda: League(built(_start)),
        settings=settings(
            max_examples=int(os.environ.get("LEAGUE_EXAMPLES", "10")),
            stateful_step_count=15,
            derandomize=True,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
