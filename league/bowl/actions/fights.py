"""Fights: lining one up, playing it as a contest, and carrying its aftermath to the teams."""

import re
from collections.abc import Collection, Sequence
from typing import Self

from league.actions.play import takes
from league.actions.play.contests import Contest
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import Referee
from league.bowl.actions.sides import read_parties
from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import team_with_id, teams_of
from league.bowl.projections.fights import FIGHTS, LAST, find_fight
from league.bowl.reports.fights import FightReport, fight_report, result_lines
from league.bowl.rules.campaign.contests import Brawl, FightFinished, FightSide, FightStarted
from league.bowl.rules.campaign.fights import Party, begin_fight, end_fight
from league.bowl.rules.campaign.team import CardPlay, Team
from league.bowl.rules.fight.cards import card_declaration
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.game import GAME
from league.errors import Code, LeagueError
from league.formats.document import Block
from league.games.engine.game import Entrant
from league.games.engine.play import Seats
from league.games.engine.take import Progress, ring_bell
from league.names import look_up, name_key
from league.projections.play import take_stream
from league.projections.view import View
from league.remedies import do, mention

_ID = re.compile(rf"\s*(bf\d+|{LAST})\s*", re.IGNORECASE)


class LiveFight(Contest):
    command, parameter = "bowl.fight", "fight"

    @classmethod
    def find(cls, view: View, identifier: str) -> Self:
        return cls(find_fight(view, identifier).id)

    def fight(self, view: View) -> Brawl:
        return find_fight(view, self.id)

    def take(self, view: View) -> int:
        return self.fight(view).take

    def obstacle(self, view: View) -> LeagueError | None:
        fight = self.fight(view)
        if fight.void:
            return void_fight(fight)
        if fight.verdict:
            hint = do("play it again", "bowl.fight.rewind") + "."
            return LeagueError(
                f"{self.id} is over.", hint, Code.WRONG_STATE, field="fight", value=self.id
            )
        return None

    def conclude(self, work: UnitOfWork, progress: Progress[Fight]) -> None:
        if progress.verdict:
            fight = self.fight(work.view)
            work.record(FightFinished(self.id, fight.take, progress.verdict))
            aftermath = progress.state.aftermath()
            for fact in end_fight(sorted(fight.episodes), fight.date, self.id, aftermath):
                work.record(fact)

    def entrant(self, view: View, name: str) -> Entrant:
        cast = self.fight(view).names.items()
        return look_up("fighter", name, {called: Entrant(who, called) for who, called in cast})

    def billing(self, view: View) -> str:
        return self.fight(view).billing

    def report(self, view: View) -> FightReport:
        return fight_report(view, self.fight(view))

    def result(self, view: View) -> list[Block]:
        return list(result_lines(self.report(view)))

    def called(self, view: View, name: str, among: Collection[str]) -> list[str]:
        """A side's fighters, or else a player's characters."""
        fight, key = self.fight(view), name_key(name)
        side = [who for s in fight.sides if name_key(s.name) == key for who, _ in s.fighters]
        cast = (c for team in fight.episodes for c in team_with_id(view, team).characters)
        return side or [
            c.id for c in cast if c.id in among and c.player and name_key(c.player) == key
        ]


def void_fight(fight: Brawl) -> LeagueError:
    """The refusal to play or correct a fight that is void."""
    hint = mention("an undo", "undo") + " can take the voiding back."
    return LeagueError(
        f"{fight.id} is void.", hint, Code.WRONG_STATE, field="fight", value=fight.id
    )


def line_up(work: UnitOfWork, sides: str, rerolls: int = 0, fans: int = 0) -> LiveFight:
    """Open a fight's first take, with nobody seated and no die rolled."""
    teams = teams_of(work.view)
    parties = read_parties(sides, teams, almanac_of(work.view), rerolls, fans)
    context = Referee(work).context(_dating_team(teams, parties))
    lineup, facts = begin_fight(teams, context, fight := work.new_id(FIGHTS, "bf"), parties)
    named = tuple(
        FightSide(s.name, tuple((f.id, f.name) for f in s.fighters)) for s in lineup.sides
    )
    episodes = {fact.team: team_with_id(work.view, fact.team).episodes for fact in facts}
    work.open(f"Started {fight}: {' vs '.join(side.name for side in named)}")
    for fact in (FightStarted(fight, context.date, named, episodes), *facts):
        work.record(fact)
    work.append(take_stream(fight, 1), [ring_bell(GAME, lineup), Seats()])
    return LiveFight(fight)


def new_or_open(work: UnitOfWork, text: str, rerolls: int = 0, fans: int = 0) -> LiveFight:
    """The fight with this id, or a new one between these sides."""
    if not _ID.fullmatch(text):
        return line_up(work, text, rerolls, fans)
    if rerolls or fans:
        extras = mention("re-rolls", rerolls=True) + " and " + mention("fans", fans=True)
        message, field = "That fight's sides are already set.", "rerolls" if rerolls else "fans"
        raise LeagueError(message, "leave out " + extras + ".", field=field)
    return LiveFight.find(work.view, text)


def declare_card(work: UnitOfWork, fight: str, play: CardPlay) -> None:
    contest = LiveFight(fight)
    logged = contest.in_play(work.view)
    declared = card_declaration(logged.take.advance("", hold=True).state, play)
    hold = logged.take.seats.unattended
    contest.conclude(work, takes.play_on(work, logged, [declared], hold=hold))


def _dating_team(teams: Sequence[Team], parties: Sequence[Party]) -> Team | None:
    """The first team that is named, or has a character who is: its episode dates the fight."""
    keys = [name_key(m) for party in parties for m in party.members if isinstance(m, str)]
    for key in keys:
        for team in teams:
            if key in map(name_key, (team.name, *(c.name for c in team.characters))):
                return team
    return None
