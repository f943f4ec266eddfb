"""Putting a fight right. Its injuries and points stop counting at once, and nothing is erased."""

from typing import Any

from league.actions.play import retakes, takes
from league.actions.play.contests import Disputed
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.fights import LiveFight, void_fight
from league.bowl.actions.referee import mention_troubles
from league.bowl.projections.clubs import facts_of, team_with_id
from league.bowl.projections.fights import FIGHTS, find_fight
from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.contests import Brawl, FightRewound, FightVoided
from league.bowl.rules.campaign.corrections import corrected
from league.bowl.rules.campaign.fights import end_fight, with_nerve
from league.bowl.rules.fight.cards import cards_declared
from league.games.engine.take import Progress, ring_bell
from league.projections.play import LoggedTake, read_take
from league.projections.projection import number
from league.projections.settings import house_rule
from league.projections.view import View


class DisputedFight(LiveFight, Disputed):
    """A fight to be played again."""

    def rewindable(self, view: View) -> LoggedTake:
        fight = _not_void(view, self.id)
        for team in (team_with_id(view, each) for each in fight.episodes):
            if team.episode and team.episode.fight != fight.id:
                team.between_fights()
        return read_take(view.log, fight.id, fight.take)

    def reopen(self, work: UnitOfWork, to_round: int) -> int:
        fight, take = self.fight(work.view), takes.next_take(work, self.id)
        work.record(FightRewound(fight.id, take, to_round))
        for team, episode in sorted(fight.episodes.items()):
            work.record(f.FightReopened(team, fight.date, fight.id, episode))
        return take

    def conclude(self, work: UnitOfWork, progress: Progress[Any]) -> None:
        """Conclude as usual, and return to their hands the cards that this take hasn't played."""
        fight = self.fight(work.view)
        kept = cards_declared(read_take(work.log, fight.id, fight.take).take.play)
        _return_cards(work, fight, kept)
        super().conclude(work, progress)
        mention_troubles(work, fight.episodes)


def rewind(work: UnitOfWork, identifier: str, reason: str, to_turn: int) -> LiveFight:
    contest = DisputedFight.find(work.view, identifier)
    take, bell = contest.rewindable(work.view).take, None
    if to_turn == 1 and not take.setup.edition.nerve:
        # It starts again under today's rules, which must know whose nerve can fail.
        fight = contest.fight(work.view)
        teams = [team_with_id(work.view, team) for team in fight.episodes]
        nerve = bool(house_rule(work.view, house.NERVE, fight.date))
        bell = ring_bell(take.game, with_nerve(take.setup, teams, nerve))
    retakes.rewind(work, contest, reason, to_turn, bell)
    return contest


def void(work: UnitOfWork, identifier: str, reason: str) -> str:
    fight = _not_void(work.view, identifier)
    work.open(f"Voided {fight.id}", reason)
    work.record(FightVoided(fight.id))
    if fight.status == "in_progress":  # it will never reach the end that would reveal them
        logged = read_take(work.log, fight.id, fight.take)
        takes.reveal_seeds(work, logged.stream, logged.take)
    for fact in end_fight(sorted(fight.episodes), fight.date, fight.id, None):
        work.record(fact)
    _return_cards(work, fight, kept=set())
    mention_troubles(work, fight.episodes)
    return fight.id


def fought_since(view: View, fight: Brawl) -> list[str]:
    """The later fights with one of its characters in them. No correction changes those."""
    cast = {c.id for team in fight.episodes for c in team_with_id(view, team).characters}
    cast &= set(fight.names)
    later = (other for other in view[FIGHTS].all() if number(other.id) > number(fight.id))
    return [other.id for other in later if not other.void and cast & set(other.names)]


def _return_cards(work: UnitOfWork, fight: Brawl, kept: set[str]) -> None:
    for team, fought_in in sorted(fight.episodes.items()):
        episode = team_with_id(work.view, team).episode
        over = not episode or episode.number != fought_in
        lapse = f" Its episode has ended, so it lapses when {fight.id} is over." if over else ""
        for fact in corrected(facts_of(work.view, team)).values():
            played = isinstance(fact, f.CardPlayed) and fact.fight == fight.id and fact.play
            if played and played.commitment not in kept:
                work.record(f.CardReturned(team, fact.date, played.commitment))
                work.notice(f"{played.card.name} goes back to the hand that played it.{lapse}")


def _not_void(view: View, identifier: str) -> Brawl:
    fight = find_fight(view, identifier)
    if fight.void:
        raise void_fight(view, fight)
    return fight
