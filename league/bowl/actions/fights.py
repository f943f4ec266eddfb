"""Fights: lining one up, playing it as a contest, and carrying its aftermath to the teams."""

import re
from collections.abc import Collection, Sequence
from typing import Self

from league.actions.play import takes
from league.actions.play.contests import Contest
from league.actions.play.seating import Cast
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import Referee
from league.bowl.actions.sides import read_parties
from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import at_the_table, team_with_id, teams_of
from league.bowl.projections.fights import FIGHTS, LAST, find_fight
from league.bowl.reports.fights import FightReport, fight_report, result_lines
from league.bowl.rules.campaign.almanac import PlayingCard
from league.bowl.rules.campaign.card_effects import waiting_for_a_fight
from league.bowl.rules.campaign.contests import (
    Brawl,
    FightFinished,
    FightSide,
    FightStarted,
    FightVoided,
)
from league.bowl.rules.campaign.fights import Party, begin_fight, end_fight
from league.bowl.rules.campaign.team import CardPlay, CharacterRole, Team
from league.bowl.rules.fight.cards import card_declaration, futility
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.game import GAME
from league.bowl.rules.harm import Aftermath, Harm
from league.errors import Code, LeagueError
from league.formats.document import Block
from league.games.engine.game import Entrant
from league.games.engine.play import Declared, Seats
from league.games.engine.take import Progress, ring_bell
from league.names import look_up, name_key
from league.principals import Role
from league.projections.play import take_stream
from league.projections.view import View
from league.remedies import do, mention
from league.store.log import of_type

_ID = re.compile(rf"\s*(bf\d+|{LAST})\s*", re.IGNORECASE)


class LiveFight(Contest):
    command, parameter = "bowl.fight", "fight"

    @classmethod
    def find(cls, view: View, identifier: str) -> Self:
        return cls(find_fight(view, identifier).id)

    def fight(self, view: View) -> Brawl:
        return find_fight(view, self.id)

    def state(self, view: View) -> Fight:
        state: Fight = self.in_play(view).take.advance("", hold=True).state
        return state

    def cast(self, view: View) -> Cast:
        names = self.fight(view).names
        return Cast(names, lambda name: self.called(view, name, names))

    def declare(self, work: UnitOfWork, declared: Declared) -> None:
        """Interrupt whatever is being asked. With nobody seated, play goes no further."""
        logged = self.in_play(work.view)
        hold = logged.take.seats.unattended
        self.conclude(work, takes.play_on(work, logged, [declared], hold=hold))

    def take(self, view: View) -> int:
        return self.fight(view).take

    def obstacle(self, view: View) -> LeagueError | None:
        fight = self.fight(view)
        if fight.void:
            return void_fight(view, fight)
        if fight.verdict:
            hint = do("play it again", "bowl.fight.rewind", fight=self.id, reason=...) + "."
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
            _mention_apothecaries(work, fight, aftermath)

    def entrant(self, view: View, name: str) -> Entrant:
        cast = self.fight(view).names.items()
        return look_up("fighter", name, {called: Entrant(who, called) for who, called in cast})

    def billing(self, view: View) -> str:
        return self.fight(view).billing

    def report(self, view: View) -> FightReport:
        return fight_report(view, self.fight(view))

    def result(self, view: View) -> list[Block]:
        return list(result_lines(self.report(view)))

    def players(self, view: View) -> dict[str, str]:
        fight = self.fight(view)
        cast = (c for team in fight.episodes for c in team_with_id(view, team).characters)
        return {c.id: c.player for c in cast if c.id in fight.names and c.player}

    def called(self, view: View, name: str, among: Collection[str]) -> list[str]:
        """A side's fighters, or else a player's characters."""
        fight, key = self.fight(view), name_key(name)
        side = [who for s in fight.sides if name_key(s.name) == key for who, _ in s.fighters]
        return side or [
            one for one, player in self.players(view).items() if name_key(player) == key
        ]


def _mention_apothecaries(work: UnitOfWork, fight: Brawl, aftermath: Aftermath) -> None:
    """Note each of a team's own with a lasting injury, whom its apothecary could still treat."""
    lasting = (Harm.SERIOUSLY_INJURED, Harm.DEAD)
    for number, team in ((n, team_with_id(work.view, t)) for t, n in fight.episodes.items()):
        if not (team.episode and team.episode.number == number and team.apothecary_ready):
            continue
        for hurt in aftermath.hurt:
            who = team.get(hurt.who)
            if who and who.role is not CharacterRole.REFEREE and hurt.harm in lasting:
                treat = do(f"treat {who.name}", "bowl.heal", name=who.name)
                work.notice("Until the episode ends, the apothecary can still " + treat + ".")


def void_fight(view: View, fight: Brawl) -> LeagueError:
    """The refusal to play or correct a fight that is void."""
    voidings = {entry.operation for entry in view.log.stream(fight.id, of_type(FightVoided.TYPE))}
    voiding = max(voidings - view.log.cancelled)
    undo = mention(f"undoing operation {voiding}", "undo", operation=voiding)
    hint = undo + " can take the voiding back."
    return LeagueError(
        f"{fight.id} is void.", hint, Code.WRONG_STATE, field="fight", value=fight.id
    )


def line_up(work: UnitOfWork, sides: str, rerolls: int = 0, fans: int = 0) -> LiveFight:
    """Open a fight's first take, with nobody seated and no die rolled."""
    teams = [at_the_table(work.view, team) for team in teams_of(work.view)]
    parties = read_parties(sides, teams, almanac_of(work.view), rerolls, fans)
    context = Referee(work).context(_dating_team(teams, parties))
    fight, waiting = work.new_id(FIGHTS, "bf"), _waiting_cards(work.view, teams)
    lineup, facts = begin_fight(teams, context, fight, parties, waiting)
    named = tuple(
        FightSide(s.name, tuple((f.id, f.name) for f in s.fighters)) for s in lineup.sides
    )
    episodes = {fact.team: team_with_id(work.view, fact.team).episodes for fact in facts}
    work.open(f"Started {fight}: {' vs '.join(side.name for side in named)}")
    names = {who: name for side in named for who, name in side.fighters}
    cards = []
    for play in waiting:
        if name := names.get(play.target or ""):
            work.notice(f"{play.card.name} gives {name} {play.card.amount:+} Strength in {fight}.")
            cards.append(play.commitment)
    for fact in (FightStarted(fight, context.date, named, episodes, tuple(cards)), *facts):
        work.record(fact)
    work.append(take_stream(fight, 1), [ring_bell(GAME, lineup), Seats()])
    return LiveFight(fight)


def _waiting_cards(view: View, teams: Sequence[Team]) -> list[CardPlay]:
    spent = {card for fight in view[FIGHTS].all() if not fight.void for card in fight.cards}
    return waiting_for_a_fight(teams, spent)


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
    declared = card_declaration(state := contest.state(work.view), play)
    if why := futility(state, declared):
        mention_waste(work, play.card, why)
    contest.declare(work, declared)


def mention_waste(work: UnitOfWork, card: PlayingCard, why: str) -> None:
    """Say that a card is spent for nothing. A player, who has no undo, is refused instead."""
    if work.by.role < Role.GM:
        message = f"{card.name} would change nothing, as {why}."
        raise LeagueError(
            message, "keep it for later, or ask the referee to play it.", Code.NO_CHANGE
        )
    undo = mention("An undo", "undo") + " puts it back in the hand."
    work.notice(f"{card.name} is spent and changes nothing, as " + why + ". " + undo)


def _dating_team(teams: Sequence[Team], parties: Sequence[Party]) -> Team | None:
    """The first team that is named, or has a character who is: its episode dates the fight."""
    keys = [name_key(m) for party in parties for m in party.members if isinstance(m, str)]
    for key in keys:
        for team in teams:
            if key in map(name_key, (team.name, *(c.name for c in team.characters))):
                return team
    return None
