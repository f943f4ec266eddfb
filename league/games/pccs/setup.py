"""A bout's setup, which is stored at the bell: who fights, and on what terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from league.errors import Code, LeagueError
from league.games.engine.game import Entrant, Terms
from league.games.engine.house import HouseRule
from league.games.pccs.editions import TODAY, Edition
from league.games.pccs.house import House, house_from
from league.names import not_found, word_key
from league.remedies import mention

FIGURES = (
    HouseRule("sl", 5, "skill level in hand-to-hand combat", 0, 20),
    HouseRule("ca", 4, "combat actions in each phase", 1, 24),
    HouseRule("will", 11, "Will, which with SL gives the Knockout Value", 3, 18),
)

HIT_TABLE = "hit_table"
HitRow = tuple[int, int, int]
"""An attack level, and its chance in percent against no parry and against a Partial Parry."""


class BoutType(StrEnum):
    """The types of bout. In an ambush the side booked first takes the other by surprise."""

    SINGLES = "singles"
    NO_DQ = "no disqualification"
    AMBUSH = "ambush"
    NO_DQ_AMBUSH = "no disqualification ambush"


_ORDINARY = (
    *("", "singles", "single", "standard", "normal", "ordinary", "regular", "onefall"),
    *("oneonone", "1v1", "shoot", "shootfight"),
)
_NO_DQ = (
    *("nodq", "nodqs", "nodisqualification", "nodisqualifications"),
    *("noholdsbarred", "anythinggoes", "hardcore", "streetfight"),
)
_AMBUSH = ("ambush", "surprise")


@dataclass(frozen=True, slots=True)
class Contestant:
    id: str
    name: str
    sl: int
    ca: int
    will: int


@dataclass(frozen=True, slots=True)
class Setup:
    contestants: tuple[Contestant, Contestant]
    minutes: int
    no_dq: bool
    ambush: bool
    house: House
    hit_table: tuple[HitRow, ...] = ()
    edition: Edition = TODAY


def check_booking(shape: Sequence[int], terms: Terms) -> BoutType:
    if list(shape) != [1, 1]:
        raise LeagueError(
            f"A PCCS bout is one against one, not {' against '.join(map(str, shape))}.",
            'book it as "A vs B", or under other rules.',
            Code.ILLEGAL,
            field="sides",
        )
    return _bout_type(terms.match_type or "")


def _bout_type(text: str) -> BoutType:
    key = word_key(text).removesuffix("match").removesuffix("bout")
    rest = key
    for word in _AMBUSH:
        rest = rest.removeprefix(word).removesuffix(word)
    if rest in _ORDINARY:
        return BoutType.SINGLES if rest == key else BoutType.AMBUSH
    if rest in _NO_DQ:
        return BoutType.NO_DQ if rest == key else BoutType.NO_DQ_AMBUSH
    raise not_found("PCCS match type", text, BoutType, f"choose from {', '.join(BoutType)}.")


def prepare(sides: Sequence[Sequence[Entrant]], terms: Terms) -> Setup:
    kind = check_booking([len(side) for side in sides], terms)
    house = house_from(terms.house)
    [first], [second] = sides
    return Setup(
        contestants=(_contestant(first, house), _contestant(second, house)),
        minutes=terms.time_limit or house.bout_minutes,
        no_dq=kind in (BoutType.NO_DQ, BoutType.NO_DQ_AMBUSH),
        ambush=kind in (BoutType.AMBUSH, BoutType.NO_DQ_AMBUSH),
        house=house,
        hit_table=tuple(map(tuple, terms.loaded.get(HIT_TABLE, ()))),
    )


def _contestant(entrant: Entrant, house: House) -> Contestant:
    figures = {**_derived(entrant, house), **entrant.figures}
    if missing := [figure for figure in FIGURES if figure.key not in figures]:
        usual = [f"{figure.key}={figure.default}" for figure in missing]
        edit = mention(", ".join(usual), "wrestler.edit", name=entrant.name, figures=usual)
        raise LeagueError(
            f"{entrant.name} has no {' or '.join(figure.key for figure in missing)} for PCCS, "
            "and no wrestling sheet to derive figures from.",
            "set them, as in " + edit + ".",
            Code.WRONG_STATE,
        )
    sl, ca, will = (min(max(figures[f.key], f.low), f.high) for f in FIGURES)
    return Contestant(entrant.id, entrant.name, sl, ca, will)


def _derived(entrant: Entrant, house: House) -> dict[str, int]:
    if not entrant.sheet:
        return {}
    return {
        "sl": house.sl_base + entrant.sheet["technique"] // house.sl_divisor,
        "ca": house.ca_base + entrant.sheet["agility"] // house.ca_divisor,
        "will": house.will_base + entrant.sheet["stamina"],
    }
