"""Match types. Each changes a few parts of an ordinary match, so they combine with `+`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from league.errors import Code, LeagueError
from league.events import Json
from league.games.wrestling.lineup import Parts
from league.names import not_found, word_key

MAX_WRESTLERS = 100


@dataclass(frozen=True, slots=True)
class MatchType:
    name: str
    changes: Json = field(default_factory=dict)
    also: tuple[str, ...] = ()
    """Other names for it."""
    min_sides: int = 2
    max_sides: int = MAX_WRESTLERS
    teams: str = "any"
    """One of the keys of `TEAMS`."""
    time_limit: int | None = None


TEAMS = {
    "any": "sides of any size",
    "none": "one wrestler a side",
    "some": "a side with partners",
    "uneven": "sides of different sizes",
}

_LAWLESS = {"disqualifications": False, "count_outs": False}
_NO_FALLS = {"pinfall": False, "submission": False}
_ROYAL = _LAWLESS | _NO_FALLS | {"over_the_top": True, "floor": False, "tags": False}
_LAST_LEFT = {"decided_by": "elimination"}

MATCH_TYPES = (
    MatchType("singles", also=("single", "one on one", "1v1"), max_sides=2, teams="none"),
    MatchType("tag", {"tags": True}, ("tag team", "trios", "six man tag"), teams="some"),
    MatchType("handicap", teams="uneven"),
    MatchType("tornado", {"tags": False}, ("tornado tag", "texas tornado"), teams="some"),
    MatchType("triple-threat", also=("three way", "3 way", "triangle"), min_sides=3, max_sides=3),
    MatchType(
        "four-way", also=("fatal four way", "fatal 4 way", "4 way"), min_sides=4, max_sides=4
    ),
    MatchType("multi-way", also=("multi man", "scramble"), min_sides=3),
    MatchType("elimination", _LAST_LEFT),
    MatchType("battle-royal", _ROYAL | _LAST_LEFT, ("battle royale", "over the top rope")),
    MatchType("rumble", _ROYAL | _LAST_LEFT | {"entry": "timed"}, ("royal rumble",), min_sides=3),
    MatchType("gauntlet", {"decided_by": "team_elimination", "entry": "gauntlet"}, min_sides=3),
    MatchType(
        "two-out-of-three-falls",
        {"decided_by": "falls", "falls_to_win": 2},
        ("2/3 falls", "2 out of 3 falls", "two out of three", "2 of 3 falls", "best of three"),
    ),
    MatchType("iron-man", {"decided_by": "most_falls"}, ("iron woman",)),
    MatchType("no-disqualification", _LAWLESS, ("no dq", "hardcore", "no holds barred")),
    MatchType("falls-count-anywhere", _LAWLESS | {"falls_anywhere": True}, ("street fight",)),
    MatchType("submission-only", {"pinfall": False, "submission": True}, ("submission", "i quit")),
    MatchType(
        "last-man-standing", _LAWLESS | _NO_FALLS | {"knockout": True}, ("last woman standing",)
    ),
    MatchType("cage", _LAWLESS | {"climb": "cage", "floor": False}, ("steel cage",)),
    MatchType("ladder", _LAWLESS | _NO_FALLS | {"climb": "ladder", "tags": False}),
)


def known_types(loaded: Json) -> list[MatchType]:
    """The built-in types, and those that the GM has loaded."""
    own = (MatchType(name, **entry) for name, entry in loaded.items())
    return [*MATCH_TYPES, *own]


def types_called(text: str, loaded: Json) -> list[MatchType]:
    known = known_types(loaded)
    by_key = {word_key(name): kind for kind in known for name in (kind.name, *kind.also)}
    found = {}
    for word in text.split("+"):
        kind = by_key.get(word_key(word)) or by_key.get(word_key(word).removesuffix("match"))
        if kind is None:
            names = [kind.name for kind in known]
            raise not_found("match type", word.strip(), names, f"choose from {', '.join(names)}.")
        found[kind.name] = kind
    return list(found.values())


def resolve(shape: Sequence[int], text: str | None, loaded: Json) -> tuple[MatchType, Parts]:
    """The type that sides of these sizes would fight, and its parts. Else a refusal."""
    if len(shape) < 2 or min(shape) < 1 or sum(shape) > MAX_WRESTLERS:
        raise LeagueError(
            f"A match needs two sides or more, and at most {MAX_WRESTLERS} wrestlers.",
            'book it like "A vs B" or "A & B vs C & D".',
            Code.ILLEGAL,
            field="sides",
        )
    kinds = types_called(text or _natural(shape), loaded)
    for kind in kinds:
        _check_shape(kind, shape)
    whole = combined(kinds)
    crowded = len(shape) > 2 and whole.changes.get("entry") != "gauntlet"
    return whole, checked_parts(whole.name, (_LAWLESS if crowded else {}) | whole.changes)


def _natural(shape: Sequence[int]) -> str:
    if len(shape) > 2:
        return {3: "triple-threat", 4: "four-way"}.get(len(shape), "multi-way")
    return "handicap" if shape[0] != shape[1] else "tag" if shape[0] > 1 else "singles"


def _check_shape(kind: MatchType, shape: Sequence[int]) -> None:
    hint = "change the sides, or choose another type."
    if not kind.min_sides <= len(shape) <= kind.max_sides:
        few = len(shape) < kind.min_sides
        bound = "" if kind.min_sides == kind.max_sides else "at least " if few else "at most "
        need = f"{bound}{kind.min_sides if few else kind.max_sides}"
        raise _unplayable(f"A {kind.name} match has {need} sides, not {len(shape)}.", hint)
    fits = {"none": max(shape) == 1, "some": max(shape) > 1, "uneven": len(set(shape)) > 1}
    if not fits.get(kind.teams, True):
        raise _unplayable(f"A {kind.name} match needs {TEAMS[kind.teams]}.", hint)


def combined(kinds: Sequence[MatchType]) -> MatchType:
    changes: Json = {}
    set_by: dict[str, str] = {}
    for kind in kinds:
        for part, value in kind.changes.items():
            if changes.setdefault(part, value) != value:
                raise _unplayable(
                    f"{set_by[part]} and {kind.name} can't be combined: they differ on {part}.",
                    "choose one of them, or define a type of your own in a TOML file.",
                )
            set_by[part] = kind.name
    return MatchType(
        "+".join(kind.name for kind in kinds),
        changes,
        min_sides=max(kind.min_sides for kind in kinds),
        max_sides=min(kind.max_sides for kind in kinds),
        teams=next((kind.teams for kind in kinds if kind.teams != "any"), "any"),
        time_limit=next((kind.time_limit for kind in kinds if kind.time_limit), None),
    )


def checked_parts(name: str, changes: Mapping[str, Any]) -> Parts:
    parts = replace(Parts(), **changes)
    climbs = parts.climb != "none"
    if not (parts.pinfall or parts.submission or parts.knockout or parts.over_the_top or climbs):
        raise _unplayable(
            f"Nobody could score a fall in a {name} match.",
            "allow pinfall, submission, knockout, over_the_top or climb.",
        )
    if parts.entry != "together" and not parts.eliminates:
        raise _unplayable(
            f"In a {name} match wrestlers enter one by one, but nobody is eliminated.",
            'set decided_by to "elimination" or "team_elimination".',
        )
    if climbs and parts.eliminates:
        raise _unplayable(
            f"In a {name} match a climb would eliminate nobody in particular.",
            "drop either the climb or the elimination.",
        )
    if parts.falls_to_win > 1 and parts.decided_by != "falls":
        raise _unplayable(
            f"A {name} match is decided by {parts.decided_by}, so falls_to_win means nothing.",
            'drop falls_to_win, or set decided_by to "falls".',
        )
    return parts


def _unplayable(message: str, hint: str) -> LeagueError:
    return LeagueError(message, hint, Code.ILLEGAL, field="type")
