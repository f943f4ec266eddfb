"""Result lines, read and written: `Iron Anvil def. El Halcon by pinfall (12:34)`."""

import re
from dataclasses import dataclass, field, replace

from league.errors import LeagueError
from league.formats.notation.bookings import (
    AND,
    VERSUS,
    TypedSide,
    split_sides,
    write_side,
)
from league.formats.notation.endings import Ending, read_ending, titles_in
from league.formats.notation.groupings import KIND, Shape, losing_sides, one_side, shape_in
from league.formats.notation.phrases import HIDDEN, KnownNames, Phrase
from league.formats.notation.sentences import plainly
from league.games.engine.verdict import Finish

_EXAMPLES = 'write "A def. B by pinfall (12:34)", or "A vs B - draw".'
_LONGEST_ENDING = 300

_BULLET = re.compile(r"(?:[-*+–—] |[•·▪‣] ?|\(?#?\d{1,3}(?:[.)]|:| -)(?!\d) ?|#\d{1,3} )+")
_LABEL_END = re.compile(r": |(?<=match) [-–—] ", re.I)
LABEL = re.compile(
    r"\b(?:match|titles?|championships?|event|finals?|round|opener|bout|block|royal|rumble)\b", re.I
)
_PLAIN_LABEL = re.compile(rf"^(?:winners?|result)$|{KIND.pattern}", re.I)
# In order of trust: "Game Over def. Harry D. Smith" has one verb, though nobody in it is known.
_VERBS = tuple(
    re.compile(rf"(?<= )(?:{words})(?:(?<=\.)|(?= |$))", re.I)
    for words in (
        r"(?P<lost>(?:lost|loses?) to|(?:was|were) defeated by)|def\.?|defeat(?:s|ed)?",
        r"beats?|retain(?:s|ed) (?:against|over)|pins|pinned|(?P<submitted>submits|submitted)",
        r"(?-i:d\.?|(?P<drew>drew(?: with)?(?= .)))",
        r"(?:wins|won|retain(?:s|ed)) (?:an?|the|his|her|their) (?P<kind>.{1,80}?),? "
        r"(?:against|over(?! the top)|defeating)",
        r"(?:wins|won)(?: (?:an?|the) .{1,80}?)?,? (?:by |after )?(?P<last>last eliminating)",
        r"(?:(?:wins?|won) )?over(?! the top)|(?:wins|won) against",
        r"d\.(?= )|(?P<drew>drew with)",
        r"(?P<battled>battled|fought|wrestled)(?= (?!to ).{1,1000} to an? )",
    )
)
_MOVE = re.compile(r" with an? ")
_WON_ALONE = re.compile(r" (?:wins|won) (?:an?|the) (?P<kind>.{1,80}?)(?= in +\d| in$| \(|$)", re.I)
_ENDING = re.compile(
    r" (?P<firm>by|via|[-–—]+|to (?:retain|win|become)|ended|ends)(?= |$)|[(\[,:;–—!]"
    r"| (?:to|in|at|for|with (?:an?|the|his|her|\d+)|when|after|following"
    r"|and (?:wins|won|retains|retained|becomes)"
    r"|went|fought|wrestled|battled|drew|draw|time|double|no|title|dq)\b| \d"
    r"| (?-i:submission|pinfall|count-?out|knockout)\b| [*★]",
    re.I,
)
_IMPLIED = {
    "submitted": Finish.SUBMISSION,
    "last": Finish.STIPULATION,
    "drew": Finish.DRAW,
    "battled": Finish.DRAW,
}
_DREW = re.compile(r"^ ?(?:fought|wrestled|battled|(drew))\b", re.I)
_NON_TITLE = re.compile(r"\bnon[- ]?title\b", re.I)
_FULL_STOP = re.compile(r"(?<!\b[js]r)(?<!\.\w)\.$", re.I)


class UnknownEnding(LeagueError):
    """Words after a result's names that are not understood."""

    def __init__(self, words: str) -> None:
        self.words = words[:_LONGEST_ENDING]
        super().__init__(
            f'"{self.words}" is not a finish, a time or a title.',
            f"the finishes are {', '.join(finish.label for finish in Finish)}; a time is (12:34).",
            value=words,
        )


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
    assumed: bool = field(default=False, compare=False)
    """Whether it is a pinfall only for want of any finish."""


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


def read_result(text: str, known: KnownNames, shape: Shape = None) -> ResultLine:
    """A result line. `shape` is how many sides the match had, if that is known from elsewhere."""
    result = read_account(text, known, shape)
    if len(result.sides) < 2:
        raise LeagueError(f'"{text[:200]}" does not say who lost.', _EXAMPLES, value=text)
    return result


def read_account(text: str, known: KnownNames, shape: Shape = None) -> ResultLine:
    """As `read_result`, but it may name only the winner: `A won a battle royal in 22:45`."""
    label, phrase = without_label(whole := known.phrase(plainly(text)))
    outside = phrase.outside_brackets()
    if (verb := _verb_in(outside)) is None:
        named, ending = _without_ending(phrase)
        sides, loose = _drawn_sides(phrase, named, ending)
        result = ResultLine(sides, False, Finish.DRAW, loose=loose)
    else:
        result, ending = _told_by(verb, phrase, known, shape or shape_in(" ".join(label)))
    finish = ending.finish or result.finish
    if result.won != finish.has_winner:
        fault = "names a winner" if result.won else "names no winner"
        raise LeagueError(
            f'"{phrase.text[:200]}" {fault}, but its finish is {finish.label}.',
            _EXAMPLES,
            value=phrase.text,
        )
    labelled = (title for part in label for title in titles_in(part[-_LONGEST_ENDING * 3 :]))
    titles = tuple(dict.fromkeys((*labelled, *result.titles, *ending.titles)))
    return ResultLine(
        result.sides,
        result.won,
        finish,
        ending.seconds,
        ending.score,
        ending.title_change,
        titles,
        result.loose,
        retained=ending.retained,
        non_title=not titles and bool(_NON_TITLE.search(whole.mask)),
        assumed=result.assumed and not ending.finish,
    )


def _verb_in(line: str) -> re.Match[str] | None:
    """The verb, which is first sought before any winning move: one may be called Eat Defeat."""
    move = _MOVE.search(line)
    for end in (move.start(), len(line)) if move else (len(line),):
        if verb := next(filter(None, (pattern.search(line, 0, end) for pattern in _VERBS)), None):
            return verb
    return None if VERSUS.search(line) else _WON_ALONE.search(line)


def _told_by(
    verb: re.Match[str], phrase: Phrase, known: KnownNames, shape: Shape
) -> tuple[ResultLine, Ending]:
    """The sides on either side of a verb, with the finish that the verb implies."""
    before, after = phrase[: verb.start()].strip(), phrase[verb.end() :].strip()
    kind = phrase.text[slice(*verb.span("kind"))] if verb.lastgroup == "kind" else ""
    finish = _IMPLIED.get(verb.lastgroup or "", Finish.PINFALL)
    assumed = finish is Finish.PINFALL and not verb[0].lower().startswith("pin")
    told = ResultLine((), finish.has_winner, finish, titles=titles_in(kind), assumed=assumed)
    if verb.re is _WON_ALONE:
        return replace(told, sides=(one_side(before),)), read_ending(f" {after.text}") or Ending()
    after, ending = _without_ending(after)
    if verb.lastgroup == "lost":
        before, after = after, before
    if len(before.split(VERSUS)) > 1:
        message = f'"{before.text[:200]}" is more than one side, and one side wins.'
        raise LeagueError(message, _EXAMPLES, value=before.text)
    shape = 2 if verb.lastgroup == "battled" else shape_in(kind) or shape
    losers, loose = losing_sides(winner := one_side(before), after, known, shape)
    return replace(told, sides=(winner, *losers), loose=loose), ending


def without_label(phrase: Phrase) -> tuple[list[str], Phrase]:
    """Takes off the numbering, and labels such as `Main event:` and `World title match:`."""
    if bullet := _BULLET.match(phrase.mask):
        phrase = phrase[bullet.end() :]
    labels: list[str] = []
    while end := _LABEL_END.search(phrase.mask):
        label, rest = phrase[: end.start()], phrase[end.end() :]
        worded = LABEL.search(label.mask) or _PLAIN_LABEL.search(label.mask)
        is_label = worded or rest.mask.startswith(HIDDEN) or shape_in(label.mask)
        has_sides = VERSUS.search(rest.mask) or any(verb.search(rest.mask) for verb in _VERBS)
        if not (is_label and (has_sides or AND.search(rest.mask))):
            break
        if _VERBS[0].search(label.mask) or (VERSUS.search(label.mask) and not has_sides):
            break
        labels, phrase = [*labels, label.text], rest
    return labels, phrase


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
        raise UnknownEnding(misread)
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
    return tuple(one_side(part) for part in parts), loose
