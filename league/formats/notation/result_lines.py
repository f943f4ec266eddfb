"""Result lines, read and written: `Iron Anvil def. El Halcon by pinfall (12:34)`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from league.errors import LeagueError
from league.formats.notation.bookings import (
    AND,
    VERSUS,
    TypedSide,
    joined,
    side_of,
    split_sides,
    write_side,
)
from league.formats.notation.endings import Ending, read_ending, titles_in
from league.formats.notation.phrases import HIDDEN, KnownNames, Phrase
from league.games.engine.verdict import Finish

_EXAMPLES = 'write "A def. B by pinfall (12:34)", or "A vs B - draw".'
_LONGEST_ENDING = 300

_BULLET = re.compile(r"(?:[-*+–—] |[•·▪‣] ?|\(?#?\d{1,3}(?:[.)]|:| -)(?!\d) ?|#\d{1,3} )+")
_LABEL_END = re.compile(r": |(?<=match) [-–—] ", re.I)
_LABEL = re.compile(
    r"\b(?:match|titles?|championships?|event|finals?|round|opener|bout|block|royal|rumble)\b", re.I
)
# In order of trust: "Game Over def. Harry D. Smith" has one verb, though nobody in it is known.
_VERBS = tuple(
    re.compile(rf"(?<= )(?:{words})(?:(?<=\.)|(?= |$))", re.I)
    for words in (
        r"(?P<lost>(?:lost|loses?) to|(?:was|were) defeated by)|def\.?|defeat(?:s|ed)?",
        r"beats?|pins|pinned|(?P<submitted>submits|submitted)",
        r"(?-i:d\.?|(?P<drew>drew(?: with)?(?= .)))",
        r"(?:(?:wins?|won) )?over",
        r"d\.(?= )|(?P<drew>drew with)",
    )
)
_ENDING = re.compile(
    r" (?P<firm>by|via|[-–—]+|to (?:retain|win|become)|ended|ends)(?= |$)|[(\[,:;–—!]"
    r"| (?:to|in|at|for|with (?:an?|the|his|her)|after|following"
    r"|and (?:wins|won|retains|retained|becomes)"
    r"|went|fought|wrestled|battled|drew|draw|time|double|no|title|dq)\b| \d",
    re.I,
)
_DREW = re.compile(r"^ ?(?:fought|wrestled|battled|(drew))\b", re.I)
_TEAM_WITH_AND = re.compile(rf"[^&,(){HIDDEN}]+( and )[^&,(){HIDDEN}]+\([^()&]+&")
_NON_TITLE = re.compile(r"\bnon[- ]?title\b", re.I)
_FULL_STOP = re.compile(r"(?<!\b[js]r)(?<!\.\w)\.$", re.I)


@dataclass(frozen=True, slots=True)
class ResultLine:
    """A result as it was typed. If `won`, the first side is the winner.

    `loose` means that `and` could group the sides in several ways, of which `sides` is one.
    """

    sides: tuple[TypedSide, ...]
    won: bool
    finish: Finish
    seconds: int | None = None
    score: tuple[int, ...] = ()
    title_change: bool = False
    titles: tuple[str, ...] = ()
    loose: bool = False
    retained: bool = False
    non_title: bool = False


def clock(seconds: int) -> str:
    """A match's length. An hour is 60:00, as ring announcers have it."""
    return f"{seconds // 60}:{seconds % 60:02}"


def write_result(result: ResultLine) -> str:
    first, *others = map(write_side, result.sides)
    if result.won:
        # `and` reads back by the size of the winner's side, so uneven sides need `vs`.
        even = len({len(side.names) for side in result.sides}) == 1
        text = f"{first} def. {(' and ' if even else ' vs ').join(others)} by {result.finish.label}"
    else:
        finish = "time limit draw" if result.finish is Finish.TIME_LIMIT else result.finish.label
        text = f"{' vs '.join([first, *others])} - {finish}"
    if result.score:
        text += f" [{':'.join(map(str, result.score))}]"
    if result.seconds is not None:
        text += f" ({clock(result.seconds)})"
    if result.title_change:
        text += " - title change"
    if result.titles:
        text = f"{' / '.join(f'{title} title' for title in result.titles)} match: {text}"
    return text


def read_result(text: str, known: KnownNames) -> ResultLine:
    titles, phrase = _without_label(whole := known.phrase(text))
    outside = phrase.outside_brackets()
    verb = next(filter(None, (pattern.search(outside) for pattern in _VERBS)), None)
    if verb is None:
        named, ending = _without_ending(phrase)
        sides, loose = _drawn_sides(phrase, named, ending)
        won, finish = False, ending.finish or Finish.DRAW
    else:
        named, ending = _without_ending(phrase[verb.end() :].strip())
        winner = phrase[: verb.start()].strip()
        if verb.lastgroup == "lost":
            winner, named = named, winner
        sides, loose = _won_sides(winner, named, known)
        won, finish = verb.lastgroup != "drew", ending.finish or _implied_finish(verb)
    if won != finish.has_winner:
        fault = "names a winner" if won else "names no winner"
        raise LeagueError(
            f'"{phrase.text[:200]}" {fault}, but its finish is {finish.label}.',
            _EXAMPLES,
            value=phrase.text,
        )
    titles = tuple(dict.fromkeys(titles + ending.titles))
    return ResultLine(
        sides,
        won,
        finish,
        ending.seconds,
        ending.score,
        ending.title_change,
        titles,
        loose,
        retained=ending.retained,
        non_title=not titles and bool(_NON_TITLE.search(whole.mask)),
    )


def _implied_finish(verb: re.Match[str]) -> Finish:
    implied = {"submitted": Finish.SUBMISSION, "drew": Finish.DRAW}
    return implied.get(verb.lastgroup or "", Finish.PINFALL)


def _without_label(phrase: Phrase) -> tuple[tuple[str, ...], Phrase]:
    """Takes off the numbering, and labels such as `Main event:` and `World title match:`."""
    if bullet := _BULLET.match(phrase.mask):
        phrase = phrase[bullet.end() :]
    titles: tuple[str, ...] = ()
    while end := _LABEL_END.search(phrase.mask):
        label, rest = phrase[: end.start()], phrase[end.end() :]
        is_label = _LABEL.search(label.mask) or rest.mask.startswith(HIDDEN)
        has_sides = VERSUS.search(rest.mask) or any(verb.search(rest.mask) for verb in _VERBS)
        if not (is_label and (has_sides or AND.search(rest.mask))):
            break
        if _VERBS[0].search(label.mask) or (VERSUS.search(label.mask) and not has_sides):
            break
        titles, phrase = titles + titles_in(label.text[-_LONGEST_ENDING * 3 :]), rest
    return titles, phrase


def _without_ending(phrase: Phrase) -> tuple[Phrase, Ending]:
    """Cuts at the first place from which all the rest reads as an ending."""
    misread = None
    for cut in _ENDING.finditer(phrase.outside_brackets(), 1):
        rest = phrase.text[cut.start() :]
        another_name = phrase.mask.startswith((f", {HIDDEN}", f",{HIDDEN}"), cut.start())
        if len(rest) <= _LONGEST_ENDING and not another_name:
            drew = _DREW.match(rest)
            ending = read_ending(_DREW.sub("draw" if drew[1] else "", rest) if drew else rest)
            if ending and not misread:
                return phrase[: cut.start()].strip(), ending
        if cut["firm"] or re.match(r"\(\d+:\d+\)", rest):
            misread = misread or rest.strip(" -–—")
    if misread:
        raise LeagueError(
            f'"{misread[:_LONGEST_ENDING]}" is not a finish, a time or a title.',
            f"the finishes are {', '.join(finish.label for finish in Finish)}; a time is (12:34).",
            value=misread,
        )
    return (phrase[:-1] if _FULL_STOP.search(phrase.mask) else phrase), Ending()


def _drawn_sides(line: Phrase, named: Phrase, ending: Ending) -> tuple[tuple[TypedSide, ...], bool]:
    parts, loose = split_sides(named), False
    if len(parts) == 1:
        parts = named.split(AND)
        loose = len(parts) > 2
    if ending.finish is None or len(parts) < 2:
        raise LeagueError(
            f'"{line.text[:200]}" does not say who won, or that nobody did.',
            _EXAMPLES,
            value=line.text,
        )
    return tuple(side_of(_as_one_team(part)) for part in parts), loose


def _won_sides(
    winners: Phrase, losers: Phrase, known: KnownNames
) -> tuple[tuple[TypedSide, ...], bool]:
    if len(winners.split(VERSUS)) > 1:
        raise LeagueError(
            f'"{winners.text[:200]}" is more than one side, and one side wins.',
            _EXAMPLES,
            value=winners.text,
        )
    winner = side_of(_as_one_team(winners))
    if len(parts := losers.split(VERSUS)) > 1:
        return (winner, *(side_of(_as_one_team(part)) for part in parts)), False
    groups = [side_of(part) for part in _as_one_team(losers).split(AND)]
    if len(groups) == 1:
        return (winner, *groups), False
    sides = _in_sides_of(_size(winner, known), groups, known)
    return (winner, *(sides or groups)), sides is None


def _as_one_team(side: Phrase) -> Phrase:
    """The phrase with `and` masked where it is in a team's name: `Aces and Eights (A & B)`."""
    if not (found := _TEAM_WITH_AND.match(side.mask)):
        return side
    return Phrase(side.text, f"{side.mask[: found.start(1)]}_and_{side.mask[found.end(1) :]}")


def _in_sides_of(
    size: int, groups: Sequence[TypedSide], known: KnownNames
) -> list[TypedSide] | None:
    """The groups, in order, as sides of one size, if they fall that way."""
    sides: list[TypedSide] = []
    partners: list[TypedSide] = []
    count = 0
    for group in groups:
        partners.append(group)
        count += _size(group, known)
        if count == size:
            sides.append(joined(partners))
            partners, count = [], 0
    return None if partners else sides


def _size(side: TypedSide, known: KnownNames) -> int:
    return sum(map(known.size, side.names))
