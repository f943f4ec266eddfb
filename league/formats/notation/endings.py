"""What a result line says around its sides: the finish, the time, the score and the belts."""

import re
from dataclasses import dataclass
from functools import lru_cache

from league.games.engine.verdict import Finish

_COUNT_OUT = r"count(?:ed)?[-_ ]?outs?|c\.?o\.?r?|ring[- ]?out"
_DISQUALIFIED = r"disqualifications?|disqualified|d\.?q"
_KNOCKED_OUT = r"knock[- ]?out|k\.?o"
# Longer spellings come first: a double count-out is not a count-out.
_SPELLINGS = {
    Finish.DOUBLE_COUNT_OUT: rf"double[-_ ](?:{_COUNT_OUT})(?: draw)?|dcor?",
    Finish.DOUBLE_DISQUALIFICATION: rf"double[-_ ](?:{_DISQUALIFIED})(?: draw)?|ddq",
    Finish.TIME_LIMIT: r"(?:\d+[- ]min(?:ute)?s? )?time[-_ ]?limit(?:[- ]draw| expired)?"
    r"|\d+[- ]min(?:ute)?s? draw|tld|broadway",
    Finish.DRAW: rf"draw|drawn|tie|(?:double[- ]|d)(?:pin(?:fall)?|t?(?:{_KNOCKED_OUT}))(?: draw)?",
    Finish.NO_CONTEST: r"no[-_ ]?contest|n[./]?c|no decision",
    Finish.PINFALL: r"pin(?:[- ]?fall)?|roll[- ]?up",
    Finish.SUBMISSION: r"(?:technical )?submission|sub|tap(?:[- ]?out)?",
    Finish.KNOCKOUT: rf"(?:technical |t\.?)?(?:{_KNOCKED_OUT})"
    r"|(?:(?:ref(?:eree)?|doctor)(?:['’]s)? )?stoppage|ref(?:eree)? stop"
    r"|ref(?:eree)?(?:['’]?s)? decision",
    Finish.DISQUALIFICATION: _DISQUALIFIED,
    Finish.COUNT_OUT: _COUNT_OUT,
    Finish.STIPULATION: r"stipulation|(?:cage )?escape|escaping the cage|(?:last )?elimination"
    r"|climbing the ladder|most falls|special rules",
    Finish.FORFEIT: r"forfeit(?:ure)?|default|walk[- ]?over|no[- ]show",
}
_FINISH = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{finish}>{words})' for finish, words in _SPELLINGS.items())})\b", re.I
)
# How a remark tells the finish: `when Voss tapped out`. With capitals, it is a move's name.
_TELLINGS = {
    Finish.DOUBLE_COUNT_OUT: r"both\b.{0,40} counted out",
    Finish.DOUBLE_DISQUALIFICATION: r"both\b.{0,40} disqualified",
    Finish.TIME_LIMIT: r"time(?:[- ]limit)? (?:expired|ran out|was reached)",
    Finish.SUBMISSION: r"submit(?:s|ted)?|tap(?:s|ped)|to tap|gave up|(?:for the|by) submission",
    Finish.KNOCKOUT: r"(?:knocked|passed) out|(?i:ko)['’]?d|stopped the (?:match|bout|fight)"
    r"|(?:unable to|could not|couldn['’]t) (?:continue|answer)|(?:in|threw) the towel",
    Finish.DISQUALIFICATION: r"disqualified|(?i:dq)['’]?e?d",
    Finish.COUNT_OUT: r"counted out",
    Finish.STIPULATION: r"escap(?:ed|ing) the cage|retriev(?:ed|ing) the",
    Finish.FORFEIT: r"forfeited|no[- ]showed",
}
_TOLD = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{finish}>{words})' for finish, words in _TELLINGS.items())})\b"
)
# What led up to the finish: a referee's mishap, or whatever came before the winning move.
_ON_THE_WAY = re.compile(
    r"\bref(?:eree)? (?:was|got|had|being) .*|^(?:with|using) .* (?:after|following|despite) .*",
    re.I,
)
_BELT = r"(?:titles?|championships?|belts?)"
_STAKE = re.compile(
    r"\b(?:(?:to|and) (?:(?P<won>wins?|won|captures?|regains?|becomes?|unify)"
    r"|(?P<kept>retain(?:s|ed)?|defend))\b|for(?= the ))"
    r"(?: (?:the|his|her|their)\b)?(?: (?:new|vacant)\b)?"
    rf"(?P<titles>(?:(?! by | via )[^()\[\]])*\b(?:{_BELT}|champions?)\b)?",
    re.I,
)
_STARS = re.compile(r"[*★]++ ?(?:[13]/[24]|[¼½¾])")
_CHANGE = re.compile(r"\b(?:title change|new champ(?:ion)?s?)\b", re.I)
_SCORE = re.compile(
    r"\[(\d{1,3}(?: ?[-–:] ?\d{1,3})+)\]"
    r"|(?<![\d:])(\d{1,3}(?:[-–]\d{1,3})+|\d\d?:\d|\d\d? falls? to \d\d?)(?![\d:])"
)
_CLOCK = re.compile(r"(?<![\d:])(?:(\d\d?):(?=[0-5]\d:))?(\d{1,5}):([0-5]\d)(?:\.\d+)?(?![\d:])")
# `9 Min 41 Sec`, `1h 2m` or `9'41"`, but not the length of a `30 minute draw`.
_SPOKEN_TIME = re.compile(
    r"(?<![\w.])(?=\d)(?:(\d\d?) ?h(?:ours?|rs?)?(?![a-z])[ ,.]*(?:and )?)?"
    r"(?:(\d{1,3}) ?(?:m(?:in(?:ute)?s?)?(?![a-z])|['′’])[ ,.]*(?:and )?)?"
    r"""(?:(\d{1,5}) ?(?:s(?:ec(?:ond)?s?)?(?![a-z])|["″”]))?"""
    r"(?!\d| ?(?:time[- ]?limit|draw|iron|match))",
    re.I,
)
_OUT_OF_TIME = re.compile(r"(?:draw)?\W*time\W*", re.I)
_WINNING_MOVE = re.compile(r"(?:with|using) (?:an?|the|his|her) +(.*)", re.I)
_REMARK = re.compile(
    r"(?<= )(?:with|after|following|when|using|due to|to (?:earn|qualify|advance)"
    r"|(?:#|no\.? |number )(?:1|one) contender)\b.*|\bin an? .*\bmatch\b",
    re.I,
)
_ASIDE = re.compile(r"\([^()\d]*\)|\[\w+ ?\d*\]")
_FILLER = re.compile(
    r"\b(?:(?:by|via|in|to|as)(?: an?)?|at|ended|ends|went|time|result|match)\b"
    r"|\b(?:\d\d?r|round \d\d?|falls)\b|[\W_]",
    re.I,
)
_NOT_AT_STAKE = re.compile(
    r"\bnon[- ]?title|contender|\bshot\b|\bqualif|eliminator|#1 \w|\bcontract", re.I
)
_TOURNAMENT_ROUND = re.compile(
    r"\b(?:round|block|(?:semi|quarter)[- ]?finals?)\b|tournament\W*$", re.I
)
_TITLE_WORD = re.compile(rf"\b(?:{_BELT}|champions?)\b", re.I)
_NEXT_TITLE = re.compile(rf"\b({_BELT}) ?(?:[/&,+]|and\b) ?(?:the )?", re.I)
_LIST = re.compile(r" ?[/&,] | and (?:the )?", re.I)


@dataclass(frozen=True, slots=True)
class Ending:
    finish: Finish | None = None
    seconds: int | None = None
    score: tuple[int, ...] = ()
    title_change: bool = False
    titles: tuple[str, ...] = ()
    retained: bool = False


@lru_cache(maxsize=8192)
def read_ending(text: str) -> Ending | None:
    """What follows the last name of a result, or None if any of it is not understood."""
    stake, text = _take(_STAKE, text)
    change, text = _take(_CHANGE, text)
    score, text = _take(_SCORE, _STARS.sub("", text))
    seconds, text = take_time(text)
    if seconds is None and _OUT_OF_TIME.fullmatch(text.strip(" -–—")):
        # After a bare space, it is the end of a name such as Big Time.
        return None if text.lower() == " time" else Ending(Finish.TIME_LIMIT)
    understood, finish = _finish_in(text)
    if not understood:
        return None
    belts = (stake and stake["titles"]) or ""
    return Ending(
        finish,
        seconds,
        tuple(map(int, re.findall(r"\d+", score[0]))) if score else (),
        bool(change or (stake and stake["won"] and belts and not _NOT_AT_STAKE.search(belts))),
        titles_in(belts),
        bool(stake and stake["kept"]),
    )


def finishes_in(text: str) -> set[Finish]:
    """Every finish that a text names, wherever it stands."""
    return {Finish(str(found.lastgroup)) for found in _FINISH.finditer(text)}


def take_time(text: str) -> tuple[int | None, str]:
    """A match's length in seconds, if the text gives one, and the rest of the text."""
    for pattern in (_CLOCK, _SPOKEN_TIME):
        if time := next((found for found in pattern.finditer(text) if found[0]), None):
            hours, minutes, seconds = (int(part or 0) for part in time.groups())
            rest = f"{text[: time.start()]} {text[time.end() :]}"
            return hours * 3600 + minutes * 60 + seconds, rest
    return None, text


@lru_cache(maxsize=256)
def titles_in(label: str) -> tuple[str, ...]:
    """The belts at stake in `World title / Tag title match`, without the word "title"."""
    words = list(_TITLE_WORD.finditer(label))
    if not words:
        return ()
    last = words[-1]
    rest = label[last.end() :]
    if _NOT_AT_STAKE.search(rest) or _TOURNAMENT_ROUND.search(rest):
        return ()
    if last[0].lower().startswith("champion") and "ship" not in last[0].lower() and rest.strip():
        return ()
    named = label[: last.start()]
    if re.search(r"\bnon[- ]?$|contender", named, re.I):
        return ()
    titles = _NEXT_TITLE.split(named)[::2]
    if len(titles) == 1 and last[0].lower() in ("titles", "championships", "belts"):
        titles = _LIST.split(named)
    return tuple(filter(None, (title.strip() for title in titles)))


@lru_cache(maxsize=256)
def _finish_in(text: str) -> tuple[bool, Finish | None]:
    """Whether the words are all understood, and the finish if they name one."""
    remark, text = _take(_REMARK, text)
    found = _FINISH.search(text)
    if found is None:
        if remark and (told := _TOLD.search(_ON_THE_WAY.sub("", remark[0]))):
            return not _FILLER.sub("", text), Finish(str(told.lastgroup))
        move = _WINNING_MOVE.fullmatch(remark[0].rstrip(" .!()-")) if remark else None
        *_, last = (None, *_FINISH.finditer(move[1] if move else ""))
        if move and last and last.end() == len(move[1]):  # "with a DQ", "with a Rolling Pin"
            return not _FILLER.sub("", text), Finish(str(last.lastgroup))
        # "after a count-out" must not pass for a pinfall with a remark.
        hidden = remark and _FINISH.search(remark[0]) and not remark[0].lower().endswith("match")
        return not hidden and not _FILLER.sub("", text), None
    finish, after = Finish(str(found.lastgroup)), text[found.end() :]
    if finish is Finish.DRAW:
        cause, after = _take(_FINISH, after)
        finish = Finish(str(cause.lastgroup)) if cause else finish
        if finish.has_winner:
            return False, None
    # Brackets after a finish describe it; those before it belong to a side.
    return not _FILLER.sub("", f"{text[: found.start()]} {_ASIDE.sub('', after)}"), finish


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = pattern.search(text)
    return found, f"{text[: found.start()]} {text[found.end() :]}" if found else text
