"""A match or a fight as someone at ringside sees it, for any front end that plays it live."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from league.actions.play.contests import Contest
from league.app.contests import contests_in_play, find_contest
from league.formats.document import Block
from league.games.engine.gauge import Gauge
from league.games.engine.table import Roll
from league.principals import Principal, Role
from league.projections.matches import MATCHES, names_in
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.matches import CROWD
from league.reports.matches import match_report
from league.reports.phrasing import belt_name
from league.reports.play.pauses import Pause


@dataclass(frozen=True, slots=True)
class Ringside:
    """A contest as it stands.

    `pause` is None before the bell. `players` has the player of each contestant who has one.
    """

    contest: Contest
    billing: str
    in_play: bool
    pause: Pause | None
    names: Mapping[str, str]
    players: Mapping[str, str]
    result: list[Block]
    """How it ended, once it has."""
    card: str | None = None
    """A fight is on no card, and has no `stakes`."""
    stakes: str = ""
    booked: bool = False

    @property
    def question(self) -> str:
        """What is being asked, in a player's words."""
        if self.pause is None or (asked := self.pause.asked) is None:
            return ""
        what = self.pause.question
        if target := self.pause.target:
            return f"Facing {self.pause.name(target)}. {what}"
        return f"Roll a d{asked.sides}: {what}" if isinstance(asked, Roll) else what

    def own(self, by: Principal) -> list[Gauge]:
        return [gauge for gauge in self.pause.gauges if gauge.id in by.owns] if self.pause else []

    def asks(self, by: Principal) -> bool:
        """Whether the question is theirs. A GM is asked for everyone who has no player."""
        if self.pause is None or (asked := self.pause.asked) is None:
            return False
        return asked.by in by.owns or (by.role >= Role.GM and asked.by not in self.players)


def ringside(view: View, identifier: str, since: int | None = None) -> Ringside:
    """A contest now, with the news `since` a request, or else that of the latest operation."""
    contest = find_contest(view, identifier)
    in_play, match = contest.obstacle(view) is None, view[MATCHES].get(contest.id)
    booked = match is not None and match.status == "booked"
    pause = None if booked else contest.pause(view, since)
    names = names_in(view, match) if match else pause.names if pause else {}
    result = [] if in_play or booked else contest.result(view)
    billing = contest.billing(view)
    if match and len(match.booking.sides) > CROWD:
        billing = match_report(view, match).crowd or billing
    ring = Ringside(contest, billing, in_play, pause, names, contest.players(view), result)
    if match is None:
        return ring
    stakes = " / ".join(belt_name(view[TITLES][title].name) for title in match.booking.titles)
    return replace(ring, card=match.card, stakes=stakes, booked=booked)


def in_play_for(view: View, by: Principal) -> list[Ringside]:
    """The contests in play that this person has a part in. A GM has one in them all."""
    return [
        ringside(view, contest.id)
        for contest in contests_in_play(view)
        if by.role >= Role.GM or not by.owns.isdisjoint(contest.players(view))
    ]


def turns_of(view: View, by: Principal) -> list[Ringside]:
    """The contests that are waiting for this person."""
    return [ring for ring in in_play_for(view, by) if ring.asks(by)]
