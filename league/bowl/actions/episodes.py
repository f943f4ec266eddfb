"""Correcting an episode: its date, its title, who played and who was MVP."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.referee import Referee, mention_troubles
from league.bowl.actions.revising import retime_positions, substitute
from league.bowl.projections.clubs import entries_of, team_before
from league.bowl.rules.campaign import episodes
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.revisions import Redated
from league.bowl.rules.campaign.team import Team
from league.errors import Code, LeagueError, NotFound
from league.names import clean_name
from league.promotion.calendar import Day, day
from league.remedies import do, mention, see


@dataclass(frozen=True, slots=True)
class Particulars:
    """What an episode's record ought to say. Whatever is left out stays as it is."""

    date: Day = None
    title: str | None = None
    players: Sequence[str] = ()
    mvp: str | None = None


def correct_episode(
    work: UnitOfWork, name: str, number: int | None, wanted: Particulars, reason: str
) -> tuple[str, int]:
    """Correct an episode, by default the one started last. Returns its team's id and its number."""
    referee = Referee(work, as_now=True)
    team, head = referee.team(name), work.log.head
    number = team.episodes if number is None else number
    own = _entries_in(work, team, number)
    first, started = next(iter(own.items()))
    assert isinstance(started, f.EpisodeStarted)
    work.open(f"Corrected episode {number} of {team.name}", reason)
    if wanted.date and wanted.date != started.date:
        work.record(Redated(team.id, wanted.date, number, _dated_by(own, started.date)))
        started = replace(started, date=wanted.date)
    joined = {n: fact.who for n, fact in own.items() if isinstance(fact, f.EpisodeJoined)}
    players = (*started.players, *joined.values())
    new = started
    if wanted.players:
        cast = episodes.cast_of(team_before(work.view, team.id, first), wanted.players)
        if set(cast) != set(players):
            new, players = replace(new, players=cast), cast
    if wanted.title is not None:
        new = replace(new, title=wanted.title and clean_name(wanted.title, "title"))
    if new != started:
        substitute(work, [first, *(joined if new.players != started.players else ())], [new])
    _correct_ending(work, team, number, players, wanted.mvp)
    if work.log.head == head:
        hint = "give the date, title, players or MVP that it should have."
        raise LeagueError(f"That changes nothing in episode {number}.", hint, Code.NO_CHANGE)
    since = min(own[first].date, started.date, key=day)
    retime_positions(work, team.id, referee.context_on(since))
    mention_troubles(work, [team.id])
    return team.id, number


def _entries_in(work: UnitOfWork, team: Team, number: int) -> dict[int, f.TeamFact]:
    """All that was recorded from an episode's start to its end."""
    own: dict[int, f.TeamFact] = {}
    for entry, fact in entries_of(work.view, team.id).items():
        if own or (isinstance(fact, f.EpisodeStarted) and fact.number == number):
            own[entry] = fact
            if isinstance(fact, f.EpisodeEnded):
                break
    if not own:
        hint = see("the list of episodes", "bowl.episode.list") + "."
        raise NotFound(f"{team.name} has no episode {number}.", hint, field="episode")
    return own


def _dated_by(own: dict[int, f.TeamFact], date: Day) -> tuple[int, ...]:
    """The entries that took an episode's date. A match has its own."""
    return tuple(n for n, e in own.items() if e.date == date and not isinstance(e, f.MatchPlayed))


def _correct_ending(
    work: UnitOfWork, team: Team, number: int, players: tuple[str, ...], mvp: str | None
) -> None:
    last, ended = _entries_in(work, team, number).popitem()
    if not isinstance(ended, f.EpisodeEnded):
        if mvp:
            hint = do("end it", "bowl.episode.end", team=team.name) + " first."
            message = f"Episode {number} is still being played, and has no MVP."
            raise LeagueError(message, hint, Code.WRONG_STATE, field="mvp")
        return
    best = team_before(work.view, team.id, last).living(mvp).id if mvp else ended.mvp
    if best and best not in players:
        raise LeagueError(
            f"{team.names[best]} can't be the MVP of an episode that they didn't play in.",
            "name one of its players as " + mention("the MVP", mvp=...) + ".",
            Code.ILLEGAL,
            field="mvp",
        )
    if (players, best) != (ended.players, ended.mvp):
        named = replace(ended, players=players, mvp=best, face=None, second_face=None)
        substitute(work, [last], [named])
