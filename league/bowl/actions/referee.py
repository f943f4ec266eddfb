"""Putting a question to the campaign's rules, and recording their answer with its dice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from textwrap import shorten
from typing import Concatenate, ParamSpec, TypeVar

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.dice import DiceSource, GivenDice
from league.bowl.actions.revising import mention_clashes, retime_positions
from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import CLUBS, at_the_table, team_with_id, teams_of
from league.bowl.projections.matches import BOARD_MATCHES
from league.bowl.reports.recap import describe
from league.bowl.rules.campaign.characters import find_character, find_team
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.facts import PositionChanged, TeamFact
from league.bowl.rules.campaign.fold import apply, fold
from league.bowl.rules.campaign.limits import excess
from league.bowl.rules.campaign.positions import OCCASIONS
from league.bowl.rules.campaign.revisions import CharacterCorrected
from league.bowl.rules.campaign.team import Character, Team
from league.projections.settings import settings_of
from league.promotion.calendar import Day, day

P = ParamSpec("P")
F = TypeVar("F", bound=TeamFact)

TeamRule = Callable[Concatenate[Team, Context, P], list[TeamFact]]
CharacterRule = Callable[Concatenate[Team, Context, str, P], list[TeamFact]]

_NO_DICE = GivenDice()


@dataclass(frozen=True, slots=True)
class Decision:
    """The facts, each in words, and the first one's team as they leave it."""

    team: Team
    facts: list[TeamFact]
    told: list[str]

    def first(self, kind: type[F]) -> F:
        return next(fact for fact in self.facts if isinstance(fact, kind))


@dataclass(frozen=True, slots=True)
class Referee:
    """Runs the campaign's rules. With no `date`, a team's episode or the calendar gives one.

    They see a team as it stood on that date. Hiring and advances are decided for the team `as_now`,
    or money and points could be spent again in the past.
    """

    work: UnitOfWork
    date: Day = None
    dice: GivenDice = _NO_DICE
    as_now: bool = False

    def team(self, name: str) -> Team:
        team = find_team(teams_of(self.work.view), name)
        return team if self.as_now else at_the_table(self.work.view, team, self.date)

    def character(self, name: str) -> tuple[Team, Character]:
        now, who = find_character(teams_of(self.work.view), name)
        return (team := self.team(now.id)), team.called(who.id)

    def for_team(
        self, name: str, rule: TeamRule[P], /, *args: P.args, **more: P.kwargs
    ) -> Decision:
        team = self.team(name)
        return self.decide(team, lambda context: rule(team, context, *args, **more))

    def for_character(
        self, name: str, rule: CharacterRule[P], /, *args: P.args, **more: P.kwargs
    ) -> Decision:
        team, who = self.character(name)
        return self.decide(team, lambda context: rule(team, context, who.id, *args, **more))

    def decide(self, team: Team | None, rule: Callable[[Context], list[TeamFact]]) -> Decision:
        """Run a rule and record its facts. Any dice go on the record of `team`."""
        stream = team.id if team else ""
        source = DiceSource(self.work, stream, self.dice)
        facts = rule(context := self.context(team, source))
        late = self._late(facts)
        facts = [f for f in facts if not (f.team in late and isinstance(f, PositionChanged))]
        dice, told = source.events(), self._told(facts)
        self.work.open(shorten(" ".join(told), 200, placeholder="...").removesuffix("."))
        self.work.append(stream, dice)
        for fact in facts:
            self.work.record(fact)
        changes = [fact for each in late for fact in retime_positions(self.work, each, context)]
        mention_troubles(self.work, {fact.team for fact in facts})
        now = team_with_id(self.work.view, facts[0].team)
        return Decision(now, facts + changes, told + self._told(changes))

    def context(self, team: Team | None, source: DiceSource | None = None) -> Context:
        """The context of something new, which takes its date from the referee."""
        episode = team.episode if team else None
        date = self.date or (episode.date if episode else self.work.view.today)
        if date or not episode:
            self.work.date(date)
        return self.context_on(date, source)

    def context_on(self, date: Day, source: DiceSource | None = None) -> Context:
        view = self.work.view
        teams = teams_of(view)
        return Context(
            source or DiceSource(self.work, "", self.dice),
            partial(self._new_id, count(1).__next__),
            date,
            almanac_of(view),
            settings_of(view).rules_on(date),
            [each.name for each in teams],
            [character.name for each in teams for character in each.characters],
        )

    def _late(self, facts: Sequence[TeamFact]) -> list[str]:
        """The teams whose changes of position these facts may bring forward."""
        clubs = self.work.view[CLUBS]
        occasions = (fact for fact in facts if isinstance(fact, (*OCCASIONS, CharacterCorrected)))
        return [fact.team for fact in occasions if day(fact.date) < day(clubs[fact.team].until)]

    def _new_id(self, next_number: Callable[[], int], kind: str) -> str:
        if kind == "team":
            return self.work.new_id(CLUBS, "bt")
        if kind == "match":
            return self.work.new_id(BOARD_MATCHES, "bm")
        # These have no stream to show that an id was used, but no position in the log recurs.
        head = self.work.log.head
        return f"{kind}-{head.position if head else 0}-{next_number()}"

    def _told(self, facts: Sequence[TeamFact]) -> list[str]:
        teams, told = {team.id: team for team in teams_of(self.work.view)}, []
        for fact in facts:
            before = teams.get(fact.team)
            teams[fact.team] = apply(before, fact) if before else fold([fact])[fact.team]
            told.append(describe(fact, teams[fact.team]))
        return told


def mention_troubles(work: UnitOfWork, teams: Iterable[str]) -> None:
    """Note what is now amiss in each team: a new clash, a limit that it is over, or a debt."""
    for team in sorted(teams):
        mention_clashes(work, team)
        if too_many := excess(club := team_with_id(work.view, team)):
            work.notice(f"{too_many} Release someone before its next match.")
        if (
            club.treasury < 0
            and (was := work.view[CLUBS].before.get(team))
            and was.team.treasury >= 0
        ):
            work.notice(f"{club.name} is now {-club.treasury:,} in debt.")
