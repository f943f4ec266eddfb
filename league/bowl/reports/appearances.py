"""Who was in which episode, so that their pages can lead to each other."""

from collections.abc import Iterator
from typing import NamedTuple

from league.bowl.projections.clubs import CLUBS, facts_of, teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.reports import recap
from league.bowl.reports.episodes import EpisodeReport, episode_told
from league.bowl.rules.campaign.facts import EpisodeEnded, MatchPlayed
from league.bowl.rules.campaign.team import Character, Team
from league.projections.view import View
from league.promotion.calendar import day
from league.references import references


class Cast(NamedTuple):
    """An episode, with its characters as they are now. `others` had a part but aren't players."""

    team: str
    episode: EpisodeReport
    players: list[Character]
    others: list[Character]
    mvp: Character | None

    @property
    def id(self) -> str:
        return f"{self.team}-{self.episode.number}"

    def has(self, who: Character) -> bool:
        return who in self.players or who in self.others


def casts(view: View) -> list[Cast]:
    """Every team's episodes, in order of date."""
    return view.remember(CLUBS, _all_casts)


def _all_casts(view: View) -> list[Cast]:
    found = (cast for team in teams_of(view) for cast in _casts_of(view, team))
    return sorted(found, key=lambda cast: day(cast.episode.date))


def _casts_of(view: View, team: Team) -> Iterator[Cast]:
    for told in recap.by_episode(facts_of(view, team.id), view.date).values():
        report, facts = episode_told(told), [fact for fact, _ in told]
        playing = next(then.episode for _, then in reversed(told) if then.episode).players
        story = (fact for fact in facts if not isinstance(fact, MatchPlayed))
        named = {who for fact in story for _, who in references(fact)}
        named |= {who for fight in report.fights for who in view[FIGHTS][fight].names}
        mvp = next((fact.mvp for fact in facts if isinstance(fact, EpisodeEnded)), None)
        others = [c for c in team.characters if c.id in named and c.id not in playing]
        yield Cast(
            team.id, report, list(filter(None, map(team.get, playing))), others, team.get(mvp)
        )
