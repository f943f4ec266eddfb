"""Who was on which side, from the cells that list names and from a billing such as `A vs B`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from league.errors import LeagueError
from league.formats.notation.bookings import VERSUS, TypedSide, joined, members_of
from league.formats.notation.groupings import (
    MANY,
    Shape,
    in_sides_of,
    losing_sides,
    one_side,
    shape_in,
)
from league.formats.notation.phrases import KnownNames, Phrase
from league.names import name_key

Sides = tuple[list[TypedSide], bool]
"""Sides, and whether their names could as well be divided some other way."""

TAG = re.compile(r"\b(?:tag|trios)\b", re.I)
_SURNAME_FIRST = re.compile(r"[^\s,&]+, [^\s,&]+")


@dataclass(frozen=True, slots=True)
class Billing:
    """A match as it was announced. Its sides may be stables, where other cells name wrestlers."""

    label: str = ""
    sides: tuple[TypedSide, ...] = ()


def read_billing(text: str, known: KnownNames) -> Billing:
    """`Label: A & B vs C`. Text that has no sides is all label."""
    with suppress(LeagueError):
        phrase = known.phrase(text)
        *_, last = (None, *re.finditer(": ", phrase.outside_brackets()))
        label, rest = (phrase.text[: last.start()], phrase[last.end() :]) if last else ("", phrase)
        if len(parts := rest.split(VERSUS)) > 1:
            return Billing(label, tuple(map(one_side, parts)))
    return Billing(text)


class Lineup:
    """Reads one row's lists of names, with what its billing and its match type say of the sides."""

    def __init__(self, known: KnownNames, billing: Billing, kind: str) -> None:
        self._known, self._billed = known, billing.sides
        self._singles = kind.lower().startswith("single")
        self._tag = bool(TAG.search(kind))
        self.shape: Shape = len(billing.sides) or shape_in(kind) or shape_in(billing.label)

    def side(self, cell: str) -> TypedSide:
        if self._singles and _SURNAME_FIRST.fullmatch(cell):
            return TypedSide((cell,))
        return one_side(self._phrase(cell))

    def beaten(self, winner: TypedSide, losers: str) -> Sides:
        if self._singles and _SURNAME_FIRST.fullmatch(losers):
            return [TypedSide((losers,))], False
        phrase = self._phrase(losers)
        others = [side for side in self._billed if not _keys(side) & _keys(winner)]
        as_billed = len(others) == len(self._billed) or _keys(winner) in map(_keys, self._billed)
        many = len(self._billed) > 2 and as_billed and not VERSUS.search(phrase.mask)
        if many and (sides := _as_billed(members_of(phrase), others[: len(self._billed) - 1])):
            return sides, False
        return losing_sides(winner, phrase, self._known, self.shape)

    def the_rest(self, winner: TypedSide, entrants: str) -> tuple[TypedSide, Sides]:
        """The winner's whole side and the others, where no cell lists the losers."""
        if not entrants or VERSUS.search(entrants):
            everyone = list(read_billing(entrants, self._known).sides or self._billed)
            own = next((side for side in everyone if _keys(winner) <= _keys(side)), None)
            if own is None:
                raise _not_among(winner, everyone)
            return own, ([side for side in everyone if side is not own], False)
        # In a rumble, someone may enter twice.
        members = list(dict.fromkeys(members_of(self._phrase(entrants))))
        others = [member for member in members if not _keys(member) <= _keys(winner)]
        if len(others) == len(members):
            raise _not_among(winner, members)
        if self.shape == 2 and len(members) > 2 and len(winner.names) == 1:
            # Only who scored the fall is named, so their partners are among the rest.
            sides, loose = self.drawn(entrants)
            own = next(side for side in sides if _keys(winner) <= _keys(side))
            return own, ([side for side in sides if side is not own], loose)
        even = in_sides_of(len(winner.names), others, self._known)
        return winner, ([joined(others)] if self.shape == 2 else even or others, not others)

    def drawn(self, cell: str) -> Sides:
        phrase = self._phrase(cell)
        if len(parts := phrase.split(VERSUS)) > 1:
            return [one_side(part) for part in parts], False
        members = members_of(phrase)
        if sides := _as_billed(members, self._billed):
            return sides, False
        if " & " in phrase.mask and len(members) > 2:
            groups = [one_side(part) for part in phrase.split(re.compile(", | and "))]
            if len(groups) > 1 and len({len(group.names) for group in groups}) == 1:
                return groups, False
        count = self.shape or (2 if self._tag else MANY if len(members) < 4 else None)
        count = len(members) if count == MANY else count
        return (sides, False) if count and (sides := _shared(members, count)) else (members, True)

    def marked(self, sides: Sequence[TypedSide]) -> tuple[TypedSide, ...]:
        """The sides, with the billing's `(c)` on any that it names in full."""
        champions = [_keys(side) for side in self._billed if side.champion]
        return tuple(replace(s, champion=True) if _keys(s) in champions else s for s in sides)

    def _phrase(self, cell: str) -> Phrase:
        return self._known.phrase(cell.replace("\n", ", ").replace("; ", ", "))


def overlap(one: TypedSide, other: TypedSide) -> bool:
    return bool(_keys(one) & _keys(other))


def _as_billed(members: Sequence[TypedSide], billed: Sequence[TypedSide]) -> list[TypedSide] | None:
    """Names in a billing's sides. Those that it doesn't spell out are shared evenly, in order."""
    named = [[member for member in members if _keys(member) <= _keys(side)] for side in billed]
    whole = [
        joined(own) if own and len(joined(own).names) == len(side.names) else None
        for own, side in zip(named, billed, strict=True)
    ]
    placed = {key for side in whole if side for key in _keys(side)}
    rest = _shared([m for m in members if not _keys(m) <= placed], whole.count(None))
    if not billed or rest is None:
        return None
    return [side or rest.pop(0) for side in whole]


def _shared(members: Sequence[TypedSide], count: int) -> list[TypedSide] | None:
    if not count or not members:
        return None if members or count else []
    size, spare = divmod(len(members), count)
    return None if spare else [joined(members[i : i + size]) for i in range(0, len(members), size)]


def _keys(side: TypedSide) -> frozenset[str]:
    return frozenset(map(name_key, side.names))


def _not_among(winner: TypedSide, everyone: Sequence[TypedSide]) -> LeagueError:
    if not everyone:
        return LeagueError("The loser's cell is empty.", "name who lost.")
    message = f'The winner, "{" & ".join(winner.names)[:200]}", is not among those in the match.'
    return LeagueError(message, "spell the name one way, or name who lost.")
