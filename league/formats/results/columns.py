"""The fields of a results table, and the headers that files give them."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import count

from league.formats.notation.endings import finishes_in, read_ending
from league.formats.tabular.headers import Header, Schema, synonyms
from league.formats.tabular.pages import Cells
from league.games.engine.verdict import Finish
from league.names import word_key

SIDES = ("winner", "loser", "drawn", "first", "second", "entrants")
"""The fields that list names."""
FLAGGED = "is "
"""Begins the field of a column that says yes or no to one finish."""
SECONDS = "and seconds"
"""The seconds beside a column of minutes."""
NOTED = "finish note"
"""A column of remarks, some of which are finishes."""

_USUAL = {
    "date": "card date, show date, event date, match date",
    "card": "event, show, card name, event name, show name",
    "result": "results, outcome",
    "winner": "winners",
    "loser": "losers",
    "finish": "method, decision, win type",
    "time": "length, duration, match time, match length",
    "type": "match type",
    "title": "titles, title(s), belt, belts, championship, championships",
    "rules": "rule set",
}
_RARER = {
    "date": "datum, fecha, air date, aired, date of match",
    "card": "match event, ppv, episode, veranstaltung, evento",
    "result": "match result, match card, match results, ergebnis, resultado",
    "winner": "winning side, winning team, won by, victor, sieger, gewinner, ganador",
    "loser": "losing side, losing team, verlierer, perdedor",
    "drawn": "draw, is draw, draws, drawer, drawers, drew, tied, drawn sides, unentschieden",
    "finish": "ending, match ending, finish type, result type, win method, method of victory, "
    "win by, win through, victory type, how, via, fall",
    "time": "times, dauer, zeit, tiempo, seconds, minutes",
    "type": "stipulation, stipulations, stip, gimmick",
    "title": "title at stake, titles at stake, on the line, title match, titel",
    "match": "matchup, bout, fixture, billing, sides",
    "entrants": "participants, competitors, wrestlers, teilnehmer",
    "first": "wrestler, wrestler 1, wrestler a, side 1, side a, team 1, team a, competitor 1, "
    "participant 1, fighter 1",
    "second": "opponent, opponents, wrestler 2, wrestler b, side 2, side b, team 2, team b, "
    "competitor 2, participant 2, fighter 2",
    "champion": "current champion, defending champion",
    "change": "title change, title changed, title outcome, champion status, new champion",
    NOTED: "",
    "order": "card order, match order, running order, match number, match no",
}
_usual, _rarer = synonyms(_USUAL), synonyms(_RARER)
_QUALIFIED = re.compile(r"[ _(]+(?:names?|(?:in[ _])?(?:s|secs?|seconds|mins?|minutes|mm:ss))\)?$")
_UNHEADED = re.compile(r"|column \d+|unnamed: \d+", re.I)
_WORDED = frozenset({"card", "title", "type", "finish", "match", "entrants"})
_FLAG_OR_NUMBER = re.compile(r"yes|no|[ynx]|true|false|[\d.#]+", re.I)
_UNDER_A_MINUTE = re.compile(r"[0-5]?\d")
_KINDS_TOO = frozenset({Finish.SUBMISSION, Finish.KNOCKOUT, Finish.STIPULATION, Finish.TIME_LIMIT})
_FLAG = re.compile(r"yes|no|[ynx01]|true|false", re.I)
_A_LENGTH = re.compile(r"\(?\d++(?!st|nd|rd|th)")
_VAGUE = frozenset({"how", "via", "fall"})
_NUMBERED = re.compile(r"(.+?)[ _#]*(\d\d?)")
_DERIVED = re.compile(
    rf"(?:{'|'.join(SIDES)}) (?:id|[2-9]|\d\d)|{SECONDS}"
    rf"|{FLAGGED}(?:{'|'.join(f.label for f in Finish)})"
)
_VERB = re.compile(r"(?:def|draw|vs)\b.{0,30}", re.I)


def _fallback(header: str) -> str | None:
    stem = _QUALIFIED.sub("", header.lower())
    named = _rarer(header) or _usual(stem) or _rarer(stem)
    if not named and _DERIVED.fullmatch(stem):
        return stem
    return (
        named
        or _usual(stem.removeprefix("match"))
        or _usual(re.sub(r"(?<=er|nt)[ _]?1$", "", stem))
    )


def _fits(field: str, header: str, cells: Sequence[str]) -> bool:
    """`PPV` over yes and no names no card, and `How` over moves gives no finishes."""
    if word_key(header) in _VAGUE:
        finishes = [finishes_in(cell[:100]) for cell in cells]
        return all(finishes) or any(found - {Finish.PINFALL} for found in finishes)
    if field == "time":
        return any(_A_LENGTH.match(cell) for cell in cells)
    return field not in _WORDED or not all(map(_FLAG_OR_NUMBER.fullmatch, cells))


def gives_results(fields: Set[str]) -> bool:
    paired = "winner" in fields and bool({"loser", "entrants"} & fields)
    return paired or bool({"result", "match"} & fields) or {"first", "second"} <= fields


def _rank(fields: Set[str]) -> int:
    return (2 * ("date" in fields) + gives_results(fields)) * (len(fields) > 1)


def _refined(header: Header, rows: Sequence[Cells]) -> Header:
    header = _with_match_spread(header, rows)
    columns = list(header.columns)
    if "loser" in columns or not {"first", "second"} <= header.found:
        columns = [None if column in ("first", "second") else column for column in columns]
    for place in range(1, len(columns) - 1):
        between = columns[place - 1 : place + 2] == ["winner", None, "loser"]
        if between and _UNHEADED.fullmatch(header.labels[place]) and "finish" not in columns:
            columns[place] = "finish"
    stems = {
        word_key(_QUALIFIED.sub("", label.lower())): column
        for label, column in zip(header.labels, columns, strict=False)
        if column in SIDES
    }
    for place, label in enumerate(header.labels[: len(columns)]):
        stem, ids = re.subn(r"ids?$", "", word_key(label))
        if ids and stem in stems and not columns[place]:
            columns[place] = f"{stems[stem]} id"
    return _by_their_cells(_with_partners(replace(header, columns=columns)), rows)


def _with_partners(header: Header) -> Header:
    """The header, where `Loser 2`, `Wrestler 3` or `Partner` holds more of a side to its left."""
    columns, side = list(header.columns), None
    for place, (column, label) in enumerate(zip(header.columns, header.labels, strict=False)):
        side = column if column in SIDES else side
        numbered = _NUMBERED.fullmatch(label)
        stem = _fallback(f"{numbered[1]} 1") or _fallback(numbered[1]) if numbered else None
        if column or not side:
            continue
        field: str | None = None
        if stem in SIDES and stem in columns:
            field = "second" if stem == "first" else stem
        elif re.search(r"partners?\d?$", word_key(label)):
            field = _partnered(label, side, columns)
        if field and field in columns:
            columns[place] = next(f"{field} {n}" for n in count(2) if f"{field} {n}" not in columns)
    return replace(header, columns=columns)


def _partnered(label: str, side: str, columns: Sequence[str | None]) -> str | None:
    """Whose partner a column holds. After an opponent, a lone one is the wrestler's own."""
    for word, field in (("win", "winner"), ("los", "loser"), ("opp", "second")):
        if word in label.lower():
            return field
    if side == "second" and "first 2" not in columns:
        return "first"
    return None if side == "loser" and "winner 2" not in columns else side


def _by_their_cells(header: Header, rows: Sequence[Cells]) -> Header:
    """The header, with the columns that only their first cells explain."""
    columns = list(header.columns)
    in_minutes = "time" in columns and "min" in header.labels[columns.index("time")].lower()
    for place, label in enumerate(header.labels[: len(columns)]):
        name = re.sub(r"^(?:is|was) ", "", label[:100].lower().replace("_", " "))
        cells = [cell for _, row in rows for cell in row[place : place + 1] if cell]
        unread, no_finish = not columns[place], "finish" not in columns
        if (
            unread
            and in_minutes
            and name.startswith("sec")
            and all(map(_UNDER_A_MINUTE.fullmatch, cells))
        ):
            columns[place] = SECONDS
        elif unread and no_finish and (finish := _finish_in(name)):
            flags = all(map(_FLAG.fullmatch, cells))
            columns[place] = f"{FLAGGED}{finish.label}" if flags else None
        elif columns[place] == "type" and no_finish and _are_finishes(cells):
            columns[place] = "finish"
    return replace(header, columns=columns)


def _finish_in(cell: str) -> Finish | None:
    ending = read_ending(f" - {cell[:100]}")
    return ending.finish if ending else None


def _are_finishes(cells: Sequence[str]) -> bool:
    finishes = set(map(_finish_in, cells))
    return None not in finishes and bool(finishes - _KINDS_TOO)


def _with_match_spread(header: Header, rows: Sequence[Cells]) -> Header:
    """The header, where `match` stands over three cells: `A`, `def. (pin)` and `B`."""
    if "match" not in header.found or {"winner", "loser", "finish"} & header.found:
        return header
    place, labels = header.columns.index("match"), list(header.labels)
    if not any(_VERB.fullmatch("".join(cells[place + 1 : place + 2])) for _, cells in rows):
        return header
    # Copied as text, the header has one cell for the three.
    width = 3 if set(labels[place : place + 3]) <= {labels[place], ""} else 1
    columns = list(header.columns)
    labels[place : place + width] = columns[place : place + width] = ["winner", "finish", "loser"]
    return replace(header, labels=labels, columns=columns)


RESULTS = Schema(
    tuple(dict.fromkeys(_RARER | _USUAL)),
    _usual,
    _rank,
    _fallback,
    _refined,
    _fits,
)
