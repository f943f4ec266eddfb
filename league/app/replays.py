"""Playing a match or a fight back. Nothing here tells how it ends until its last round."""

from dataclasses import dataclass
from typing import NamedTuple

from league.app.contests import find_contest
from league.errors import NotFound
from league.formats.document import Block
from league.projections.cards import find_card, matches_on
from league.projections.matches import MATCHES, billing
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.play.hidden_cards import as_told
from league.reports.play.scenes import Scene, scene_of_round


@dataclass(frozen=True, slots=True)
class Replay:
    """One round. The last has the `result` as it stands now, which a GM may have corrected."""

    contest: str
    billing: str
    card: str | None
    scene: Scene
    result: list[Block] | None


class Replays(NamedTuple):
    """The billing of each match on a card that was rolled, by its id."""

    card: Card
    rolled: dict[str, str]


def replay(view: View, identifier: str, number: int) -> Replay:
    contest = find_contest(view, identifier)
    if (logged := contest.latest(view)) is None:
        raise NotFound("No dice were rolled in it.", "there is nothing to replay.")
    scene = scene_of_round(as_told(view.log, logged), number)
    result = contest.result(view) if number == logged.take.round else None
    match = view[MATCHES].get(contest.id)
    return Replay(contest.id, contest.billing(view), match.card if match else None, scene, result)


def replays_of(view: View, card: str) -> Replays:
    found = find_card(view, card)
    rolled = (match for match in matches_on(view, found) if match.take)
    return Replays(found, {match.id: billing(view, match) for match in rolled})
