"""A league and its model, taken through the same seeded steps and compared after each."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, fields
from random import Random

from league.actions.backups.verifying import verify
from league.app import execute
from league.errors import Code, LeagueError
from league.formats.paste import Format, render
from league.principals import LOCAL
from league.reports.tournaments.tournaments import TournamentReport
from tests.disputes.machine import ring_steps, roster_steps, title_steps
from tests.disputes.machine.agreement import check_agreement, check_tournament_bookings
from tests.disputes.machine.model import BELTS, CARDS, FOUNDERS, SPARES, TEAM, WRESTLERS, replayed
from tests.disputes.machine.reports import Reports, as_reported, difference
from tests.disputes.machine.settling import dependents, faults, settle
from tests.disputes.machine.steps import NEW, STEPS, Chooser, Command, Draft, Inapplicable, on
from tests.support.gm import SHEET

MODULES = (ring_steps, title_steps, roster_steps)
"""Importing these is what fills `STEPS`."""
LENGTH, MOST_DRAFTS = 80, 5000
CUP_CARDS = {
    cup + stage: day + 20 * n
    for cup, day in title_steps.CUPS.items()
    for n, stage in enumerate(("Heats", "Final"))
}
FOUNDING = [
    *(("date", card, day) for card, day in CUP_CARDS.items()),
    ("decree", "World", "award", 1, ("Ace",)),
    ("decree", "Tag", "award", 1, FOUNDERS),
]


def found_league(gm):
    gm("init Test")
    for name in (*WRESTLERS, *SPARES):
        gm(f"wrestler new {name} {SHEET} --strength 5 --technique 5 --agility 8")
    gm("team new", TEAM, *FOUNDERS)
    for belt, size in BELTS.items():
        gm(f"title new {belt} {'--tag' * (size > 1)}")
    gm(f"title award World Ace --date {on(1)}")
    gm(f"title award Tag {TEAM} --date {on(1)}")
    for card, day in (CARDS | CUP_CARDS).items():
        gm(f"card new {card} --date {on(day)}")
    gm(f"bowl team new {roster_steps.CLUB} --race human")


@dataclass
class Operation:
    number: int
    effects: list
    kind: str = ""
    undoes: "Operation | None" = None
    stands: bool = True


class Machine:
    def __init__(self, database, folder, seed, tally):
        self.database, self.folder, self.dice, self.tally = database, folder, Random(seed), tally
        self.seed = seed
        self.history, self.typed, self.used_days = [], [], set()
        self.model, self.reports = replayed([FOUNDING]), Reports.of(database)
        self.opening_treasury = self.reports.club.treasury

    def run(self, opening=(), length=LENGTH):
        """Take every step, then verify. A failure is given the commands that led to it."""
        try:
            for aim in opening:
                self.step_towards(aim)
            for _ in range(length):
                self.step()
            assert verify(self.database).problems == ()
        except Exception as failure:
            failure.add_note("\n".join([f"With LEAGUE_SEED={self.seed}:", *self.typed]))
            raise

    def step(self):
        """Try one command, chosen at random from those that have something to work on."""
        steps = {self.undo: 3, self.undo_an_older_one: 10, self.redo: 30}
        while True:
            (chosen,) = self.dice.choices([*STEPS, *steps], [*STEPS.values(), *steps.values()])
            try:
                return chosen() if chosen in steps else self.command(self.draft(chosen))
            except Inapplicable:
                continue

    def step_towards(self, aim):
        """Draft a step until it is what an opening wants. Only the model is asked meanwhile."""
        if isinstance(aim, str):
            return self.cancel("undo_an_older_one", next(o for o in self.history if o.kind == aim))
        for _ in range(MOST_DRAFTS):
            with suppress(Inapplicable):
                if aim.is_met_by(draft := self.draft(aim.step)):
                    return self.command(draft)
        raise LookupError(f"{aim.step.__name__} never came out as its opening wants")

    def draft(self, step):
        new, days = deepcopy(self.model), set(self.used_days)
        asked = step(Chooser(self.dice, new, self.folder, self.preview, days))
        found, stopped = asked.at_risk, asked.at_risk and asked.later is None
        if not (asked.refused or asked.at_risk):
            found, stopped = settle(self.model, new, asked.later or asked.settled_as)
        return Draft(step.__name__, asked, new, days, found, stopped)

    def command(self, draft):
        kind, asked, new, self.used_days, found, stopped = draft
        done = self.attempt(asked, kind)
        if isinstance(done, LeagueError):
            assert asked.refused or stopped, f"refused: {done}"
            if not asked.refused:
                assert set(done.dependents) == found.matches
                assert all(_name_of(lapse) in done.message for lapse in found.lapses)
            return
        assert not asked.refused, "accepted, against the rules"
        assert not stopped, f"accepted, with {found}"
        if hasattr(done.report, "dependents"):
            assert set(done.report.dependents) == found.matches
        self.check_xp_is_mentioned(new, done)
        made = _id_in(asked, done) if any(NEW in effect for effect in new.effects) else None
        effects = [tuple(made if part is NEW else part for part in each) for each in new.effects]
        self.conclude(done, Operation(done.operation, effects, asked.name))

    def undo(self):
        self.cancel("undo", self.one_of(self.standing()[-1:]))

    def undo_an_older_one(self):
        """Each kind of operation is as likely as any other, however rare."""
        older = self.standing()[:-1]
        kind = self.one_of(sorted({op.kind for op in older}))
        self.cancel("undo_an_older_one", self.one_of([op for op in older if op.kind == kind]))

    def cancel(self, kind, target):
        """League may be more careful than the model, but only where a later fact names this one."""
        try:
            new = self.without(target)
        except KeyError as missing:
            reasons = [f"{missing} is needed"]
        else:
            reasons = [*faults(self.model, new), *filter(None, dependents(self.model, new, True))]
        since = [op for op in self.history if op.stands and op.number > target.number]
        reasons = reasons if any(op.undoes is None for op in since) else []
        done = self.attempt(Command("undo", {"operation": target.number}), kind)
        if isinstance(done, LeagueError):
            subjects = {effect[1] for effect in target.effects}
            named = {word for op in since for word in _words(op.effects)}
            assert done.code is Code.HAS_DEPENDENTS
            assert reasons or subjects & named or _may_wait(target, since), f"refused: {done}"
            return
        assert not reasons, f"accepted, though {reasons}"
        target.stands = False
        self.conclude(done, Operation(done.operation, [], undoes=target))

    def redo(self):
        undo = self.one_of([op for op in self.history if op.stands][-1:])
        if undo.undoes is None:
            raise Inapplicable
        done = self.attempt(Command("redo", {}), "redo")
        assert not isinstance(done, LeagueError), done
        undo.stands, undo.undoes.stands = False, True
        self.conclude(done, Operation(done.operation, [], stands=False))

    def one_of(self, operations):
        if not operations:
            raise Inapplicable
        return self.dice.choice(operations)

    def standing(self):
        return [op for op in self.history if op.stands and op.undoes is None]

    def without(self, left_out=None):
        standing = (op for op in self.history if op.stands and op is not left_out)
        return replayed([FOUNDING, *(op.effects for op in standing)])

    def preview(self, name, parameters):
        how = {"dry_run": True, "later": "recount"}
        return execute(self.database, name, parameters, by=LOCAL, **how).report

    def attempt(self, asked, kind):
        """The outcome or the refusal. Now and then a dry run goes first, and must say the same."""
        given = {key: value for key, value in asked.parameters.items() if value is not None}
        self.typed.append(f"{asked.name} {given} later={asked.later}")
        kind = ", ".join(filter(None, (kind.replace("_", " "), asked.label)))
        how = {"by": LOCAL, "later": asked.later}
        try:
            dry = self.dice.random() < 0.2
            shown = dry and execute(self.database, asked.name, given, dry_run=True, **how)
            done = execute(self.database, asked.name, given, **how)
        except LeagueError as refusal:
            self.tally[kind, "asked" if refusal.code is Code.HAS_DEPENDENTS else "refused"] += 1
            self.typed[-1] += " (refused)"
            return refusal
        self.tally[kind, "accepted"] += 1
        self.typed[-1] += f" (operation {done.operation})"
        assert not shown or shown.changes == done.changes
        return done

    def conclude(self, done, operation):
        before, self.reports = self.reports, Reports.of(self.database)
        assert as_reported(done.changes) == difference(before, self.reports)
        _check_printed(done, before)
        if done.operation:
            self.history.append(operation)
            operation.effects += check_tournament_bookings(self.without(), self.reports)
            self.model = self.without()
        check_agreement(self.model, self.reports, self.opening_treasury)

    def check_xp_is_mentioned(self, new, done):
        for identifier, entry in new.xp.items():
            was = self.model.bouts.get(entry.match)
            if was and was.result and entry.stands and new.bouts[entry.match].result != was.result:
                assert any(f"{identifier} to " in notice for notice in done.notices)


def _check_printed(done, before):
    """Whatever is taken away from a belt, a result or a balance is shown to the GM."""
    documents = filter(None, (done.document, done.consequences))
    printed = " ".join(" ".join(render(each, Format.TEXT)[0].split()) for each in documents)
    kinds = {"reign", "xp", "treasury"}
    if not isinstance(done.report, TournamentReport):  # which is the whole bracket
        kinds.add("bracket")
    for change in done.changes:
        had_a_result = (
            change.kind == "result" and change.before and before.matches[change.subject].result
        )
        if had_a_result or change.kind in kinds:
            for line in filter(None, (change.before, change.after)):
                assert " ".join(line.split()) in printed, f"{change} is not printed"


def _id_in(asked, done):
    if asked.name == "xp.spend":
        return done.document.blocks[0].text.partition("(")[2].partition(")")[0]
    return done.report[0].id if asked.name == "xp.award" else done.report.id


def _name_of(lapse):
    return f"tournament {lapse}" if isinstance(lapse, str) else "of {} into {}".format(*lapse)


def _words(value):
    if isinstance(value, list | tuple):
        return {word for part in value for word in _words(part)}
    if hasattr(value, "sides"):
        return _words([getattr(value, field.name) for field in fields(value)])
    return {value}


def _may_wait(target, since):
    """Whether both go on with one story, which League undoes only newest first."""
    stories = ({"earn", "hire", "nickname"}, {"merge"})
    own, later = ({e[0] for op in ops for e in op.effects} for ops in ([target], since))
    return any(own & story and later & story for story in stories)


def in_words(tally):
    """How often each kind of step was accepted, stopped by its dependents, or refused."""
    outcomes = ("accepted", "asked", "refused")
    rows = [
        (kind, *(tally[kind, each] for each in outcomes)) for kind in sorted({k for k, _ in tally})
    ]
    totals = Counter()
    for (_, outcome), count in tally.items():
        totals[outcome] += count
    table = [
        ("Step", "Accepted", "Dependents", "Refused"),
        *rows,
        ("All", *map(totals.get, outcomes)),
    ]
    return "\n".join("{:<40}{:>9}{:>12}{:>9}".format(*map(str, row)) for row in table)
