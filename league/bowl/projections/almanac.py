"""The races, skills and cards that the referee has loaded."""

from dataclasses import dataclass, replace

from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.facts import AlmanacLoaded
from league.bowl.rules.campaign.fold import fold_almanac
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.calendar import last_day, up_to

_ONLY = "bowl"


@dataclass(frozen=True, slots=True)
class Additions:
    id: str = _ONLY
    loads: tuple[AlmanacLoaded, ...] = ()


ADDITIONS = Projection(
    "bowl_almanac",
    Additions,
    happened=lambda additions: last_day(additions.loads),
    as_of=lambda additions, when: replace(additions, loads=up_to(additions.loads, when)),
)


def almanac_of(view: View) -> Almanac:
    return fold_almanac(_additions(view).loads)


def _additions(view: View) -> Additions:
    return view[ADDITIONS].get(_ONLY) or Additions()


@fold
def _loaded(view: View, fact: AlmanacLoaded) -> None:
    view[ADDITIONS].put(Additions(loads=(*_additions(view).loads, fact)))
