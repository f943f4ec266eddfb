"""Episodes and their recaps. A card in a hand shows only as a draw from its deck."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from league.bowl.projections.clubs import facts_of, teams_of
from league.bowl.reports import recap
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.team import Episode, Team
from league.formats.document import Document, Grid, Heading, Line
from league.projections.view import View
from league.promotion.calendar import Day
from league.remedies import do
from league.reports.phrasing import dated


@dataclass(frozen=True, slots=True)
class EpisodeSummary:
    team: str
    number: int
    title: str | None
    date: Day
    status: Literal["in_progress", "finished"]
    players: tuple[str, ...]
    mvp: str | None

    @property
    def ended(self) -> bool:
        return self.status == "finished"


@dataclass(frozen=True, slots=True)
class EpisodeReport(EpisodeSummary):
    fights: tuple[str, ...]
    recap: tuple[str, ...]


def episode_reports(view: View, team: Team | None = None) -> list[EpisodeReport]:
    """The episodes of one team, or of every team."""
    return [
        episode_told(told)
        for each in ([team] if team else teams_of(view))
        for told in recap.by_episode(facts_of(view, each.id), view.date).values()
    ]


def episode_report(view: View, team: Team, number: int | None = None) -> EpisodeReport:
    """One of a team's episodes, by default the latest."""
    return episode_told(recap.episode(facts_of(view, team.id), number, view.date))


def episode_summary(team: Team, episode: Episode, facts: Sequence[f.TeamFact]) -> EpisodeSummary:
    """An episode in brief. It has ended if its ending is among the `facts`."""
    ending = next((fact for fact in facts if isinstance(fact, f.EpisodeEnded)), None)
    names = team.names
    return EpisodeSummary(
        team.name,
        episode.number,
        episode.title or None,
        episode.date,
        "finished" if ending else "in_progress",
        tuple(names[who] for who in episode.players if who in names),
        names.get(ending.mvp or "") if ending else None,
    )


def episode_told(told: recap.Told) -> EpisodeReport:
    facts, team = [fact for fact, _ in told], told[-1][1]
    episode = next(then.episode for _, then in reversed(told) if then.episode)
    return EpisodeReport(
        **asdict(episode_summary(team, episode, facts)),
        fights=tuple(fact.fight for fact in facts if isinstance(fact, f.FightBegun)),
        recap=tuple(recap.describe(fact, then) for fact, then in told),
    )


def episode_document(report: EpisodeReport) -> Document:
    title = f": {report.title}" if report.title else ""
    notes = (str(report.date or ""), "" if report.ended else "still being played")
    return Document(
        [
            Heading(f"{report.team}, episode {report.number}{title}"),
            *([Line(", ".join(filter(None, notes)), "quiet")] if any(notes) else ()),
            *(Line(text, tag=str(n)) for n, text in enumerate(report.recap, start=1)),
        ],
        Grid(["What happened"], [(text,) for text in report.recap]),
    )


def episodes_document(reports: Sequence[EpisodeReport]) -> Document:
    grid = Grid(
        ["Team", "No.", "Date", "Title", "MVP"],
        [
            (
                r.team,
                r.number,
                dated(r.date),
                r.title or "",
                r.mvp or "" if r.ended else "(in play)",
            )
            for r in reports
        ],
    )
    none = Line("There are no episodes yet. " + do("Start one", "bowl.episode.start") + ".")
    return Document([grid if reports else none], grid)
