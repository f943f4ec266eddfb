"""The screen itself. Each of its sections is replaced as play goes on."""

from league.app.ringside import Ringside, ringside
from league.principals import Role
from league.reports.play.scenes import latest_scene
from league.web.screens.parts import (
    Buttons,
    Fold,
    Link,
    Part,
    Region,
    Rows,
    Screen,
    Template,
    Visit,
)
from league.web.screens.player.characters import cards_for
from league.web.screens.ring import answering, officiating


def ring(visit: Visit, contest: str) -> Screen:
    side = ringside(visit.view, contest)
    is_gm, own = visit.by.role >= Role.GM, side.own(visit.by)
    drawn = visit.attempt or not visit.only_forms
    scene = latest_scene(side.pause) if side.pause and drawn else None
    ids = [gauge.id for gauge in own]
    shows = {"ringside": side, "scene": scene, "own": ids, "yours": side.asks(visit.by)}
    after: list[Part] = officiating.onward(visit, side) if is_gm else []
    cards = cards_for(visit, side.contest.id) if side.in_play and side.card is None else []
    parts: list[Part] = [
        Region("now", [Template("ring.html", shows), *answering.question(visit, side)]),
        Region("at-hand", answering.declarations(side, own)),
        Region("hand", [Fold("Play a card", [Rows(cards)])] if cards else [], kept=True),
        Region("onward", after, kept=True),
        Region("seats", answering.when_asked(side, own)),
        Region("gm-now", officiating.at_once(visit, side) if is_gm else []),
        Region("gm-tools", officiating.tools(visit, side) if is_gm else [], kept=True),
        Region("dice", [Template("ring_dice.html", shows)]),
        Region("ways", [Buttons(_ways_out(side, is_gm))]),
    ]
    return Screen(side.stakes or "In the ring", side.billing, parts, follows=side.contest.id)


def _ways_out(side: Ringside, is_gm: bool) -> list[Link]:
    identifier = side.contest.id
    if side.card is None:
        return [Link("The fight's page", f"bowl/fights/{identifier}.html")]
    links = [
        Link("The match's page", f"matches/{identifier}.html"),
        Link("The big screen", f"watch/{side.card}"),
    ]
    return [*links, Link("The card", f"gm/cards/{side.card}")] if is_gm else links
