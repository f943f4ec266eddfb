"""The screen itself. Each of its sections is replaced as play goes on."""

from league.app.ringside import Ringside, ringside
from league.principals import Role
from league.reports.play.scenes import latest_scene
from league.web.screens.parts import Buttons, Fold, Link, Part, Region, Rows, Screen, Template
from league.web.screens.player.characters import cards_for
from league.web.screens.ring import answering, officiating
from league.web.screens.visits import Visit


def ring_screen(visit: Visit, contest: str) -> Screen:
    ring = ringside(visit.view, contest)
    is_gm, own = visit.by.role >= Role.GM, ring.own(visit.by)
    drawn = visit.attempt or not visit.only_forms
    scene = latest_scene(ring.pause) if ring.pause and drawn else None
    ids = [gauge.id for gauge in own]
    shows = {"ringside": ring, "scene": scene, "own": ids, "yours": ring.asks(visit.by)}
    after: list[Part] = officiating.onward(visit, ring) if is_gm else []
    cards = cards_for(visit, ring.contest.id) if ring.in_play and ring.card is None else []
    parts: list[Part] = [
        Region("now", [Template("ring.html", shows), *answering.question(visit, ring)]),
        Region("at-hand", answering.declarations(ring, own)),
        Region("hand", [Fold("Play a card", [Rows(cards)])] if cards else [], kept=True),
        Region("onward", after, kept=True),
        Region("seats", answering.when_asked(ring, own)),
        Region("gm-now", officiating.at_once(visit, ring) if is_gm else []),
        Region("gm-tools", officiating.tools(visit, ring) if is_gm else [], kept=True),
        Region("dice", [Template("ring_dice.html", shows)]),
        Region("ways", [Buttons(_ways_out(ring, is_gm))]),
    ]
    return Screen(ring.stakes or "In the ring", ring.billing, parts, follows=ring.contest.id)


def _ways_out(ring: Ringside, is_gm: bool) -> list[Link]:
    identifier = ring.contest.id
    if ring.card is None:
        return [Link("The fight's page", f"bowl/fights/{identifier}.html")]
    links = [
        Link("The match's page", f"matches/{identifier}.html"),
        Link("The big screen", f"watch/{ring.card}"),
    ]
    return [*links, Link("The card", f"gm/cards/{ring.card}")] if is_gm else links
