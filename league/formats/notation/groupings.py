"""Dividing a list of losers into sides, by the size of the winner's and the kind of match."""

import re
from collections.abc import Sequence
from functools import lru_cache

from league.formats.notation.bookings import AND, VERSUS, TypedSide, joined, members_of, side_of
from league.formats.notation.phrases import HIDDEN, KnownNames, Phrase

Shape = int | None
"""How many sides a match has: a number, `MANY`, or None if nothing says."""

MANY = -1

KIND = re.compile(
    r"\b(?:match|singles|tag|trios|dark|pre-?show|cage|cell|ladders?|tables?|tlc|no[- ]d\w+|falls?"
    r"|standing|i quit|iron ?man|hardcore|(?:death ?|re)match|fight|brawl|rules|barred|strap"
    r"|casket|lumberjack|gauntlet|elimination|tournament|contender\w*|qualif\w+)\b",
    re.I,
)
"""A word that marks a kind of match."""

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"\d\d?|{'|'.join(_NUMBERS)}"
_ON = r"(?:on|vs\.?)"
_WAYS = re.compile(rf"\b({_NUMBER})[- ]?(?:way|corners?|pack)\b", re.I)
_SHAPES = (
    (re.compile(r"\btriple[- ]threat|\btriangle", re.I), 3),
    (re.compile(r"\broyale?\b|\brumble\b|\bscramble\b|\bchamber\b|\bmulti[- ]", re.I), MANY),
    (re.compile(rf"\bhandicap|\b(?:{_NUMBER})[- ]{_ON}[- ](?:{_NUMBER})\b(?![- ]{_ON})", re.I), 2),
)
_TEAM_WITH_AND = re.compile(rf"[^&,(){HIDDEN}]+( and )[^&,(){HIDDEN}]+\([^()&]+&")
# Where sides are joined by `and`, a capital marks a team's own: `Salt And Vinegar (A & B)`.
_CAPITAL_AND = re.compile(r"( And )(?=(?:(?! and )[^&,()]){1,100}\([^()&]{1,400}&)")


@lru_cache(maxsize=256)
def shape_in(kind: str) -> Shape:
    """The sides that a kind of match has, such as 4 for `Fatal Four Way`."""
    if ways := _WAYS.search(kind):
        return int(ways[1]) if ways[1].isdecimal() else _NUMBERS.index(ways[1].lower()) + 1
    return next((shape for words, shape in _SHAPES if words.search(kind)), None)


def one_side(phrase: Phrase) -> TypedSide:
    return side_of(_with_teams_whole(phrase))


def losing_sides(
    winner: TypedSide, losers: Phrase, known: KnownNames, shape: Shape
) -> tuple[list[TypedSide], bool]:
    """The sides that lost, and whether the list could as well be divided some other way."""
    if len(parts := losers.split(VERSUS)) > 1:
        return [one_side(part) for part in parts], False
    losers, size = _with_teams_whole(losers), size_of(winner, known)
    groups = [side_of(part) for part in losers.split(AND)]
    if shape == 2:
        return [joined(groups)], False
    even = in_sides_of(size, groups, known)
    if shape:
        members = members_of(losers)
        for sides in (even, groups, in_sides_of(size, members, known), members):
            if sides and len(sides) + 1 == shape:
                return sides, False
        if shape == MANY and (even := even or in_sides_of(size, members, known)):
            return even, False
    if len(groups) == 1:
        return groups, False
    # Against a team, `A, B & C` is another team, of whatever size.
    one_list = size > 1 and len(groups[-1].names) > 1 and " and " not in losers.outside_brackets()
    if not even and one_list and all(len(g.names) == 1 or g.team for g in groups[:-1]):
        return [joined(groups)], False
    return even or groups, not even


def in_sides_of(
    size: int, groups: Sequence[TypedSide], known: KnownNames
) -> list[TypedSide] | None:
    """The groups, in order, as sides of one size, if they fall that way."""
    sides: list[TypedSide] = []
    partners: list[TypedSide] = []
    count = 0
    for group in groups:
        partners.append(group)
        count += size_of(group, known)
        if count == size:
            sides.append(joined(partners))
            partners, count = [], 0
    return None if partners else sides


def size_of(side: TypedSide, known: KnownNames) -> int:
    return sum(map(known.size, side.names))


def _with_teams_whole(side: Phrase) -> Phrase:
    """The phrase with `and` masked where it is in a team's name: `Aces and Eights (A & B)`."""
    if "(" not in side.mask:
        return side
    mask = side.mask
    for found in (_TEAM_WITH_AND.match(mask), *_CAPITAL_AND.finditer(mask)):
        if found:
            mask = f"{mask[: found.start(1)]}_and_{mask[found.end(1) :]}"
    return Phrase(side.text, mask)
