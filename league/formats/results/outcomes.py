"""One result out of a row's cells, whichever of them give its sides and its finish."""

import re
from collections.abc import Mapping
from dataclasses import replace

from league.errors import LeagueError
from league.formats.notation.bookings import TypedSide
from league.formats.notation.endings import Ending, finishes_in, read_ending, titles_in
from league.formats.notation.groupings import shape_in
from league.formats.notation.result_lines import (
    ResultLine,
    UnknownEnding,
    read_account,
    read_result,
)
from league.formats.results.lineups import Billing, Lineup, Sides, overlap, read_billing
from league.formats.results.rows import Entry, Vocabulary
from league.formats.steering import FINISHES, is_finish
from league.games.engine.verdict import Finish
from league.names import name_key, word_key
from league.remedies import do

_WON = re.compile(r"(?:def(?:eat(?:s|ed)?)?|beats?|victory|wins?|won|w|loss|lost|l)\b\.?", re.I)
_LOST_TO = re.compile(r"los(?:t|es) to\b", re.I)
_WITH_ITS_MOVE = re.compile(r"(pin(?:fall)?|sub(?:mission)?)(?: [-–—]|[:,]) (\D+)", re.I)
_FIRST_WON = frozenset({"true", "yes", "1", "w", "win", "won", "first"})
_FIRST_DID_NOT = frozenset({"false", "no", "0", "2", "l", "loss", "lost", "lose", "second"})
_YES = frozenset({"true", "yes", "y", "x", "1", "d"})
_NO = re.compile(r"false|no|n|none|\d+k?")
_CHANGED = re.compile(r"true|yes|y|1|(?:title)?changed?|newchampions?")
_LONGEST_ENDING = 300
_A_SENTENCE = 8


class Outcome:
    """Reads a row's result. `headers` are those of its table, by field."""

    def __init__(self, entry: Entry, vocabulary: Vocabulary, headers: Mapping[str, str]) -> None:
        self._cells, self._headers = dict(entry.cells), headers
        self._known, self._words = vocabulary.names, vocabulary.words
        self._shape = shape_in(entry["type"])
        self._endings: list[Ending] = []
        self._account: ResultLine | None = None
        """A cell that tells the result as a sentence."""
        self._billing = Billing()

    def read(self) -> ResultLine:
        cells = self._cells
        try:
            if cells.keys() <= {"result", "date", "type", "title", "rules", "time", "order"}:
                line = self._words.in_result(self._needed("result"))
                return read_result(line, self._known, self._shape)
            self._sort_out_cells()
        except UnknownEnding as error:
            word = re.sub(r"^(?:by|via) | *\(\d+:\d+\).*", "", error.words)
            if is_finish(word):  # it is the words after the time that are at fault
                raise error.reworded(hint="remove the words after the time.") from None
            hint = (
                do("say what it means", word=f"{word}=FINISH") + f". The finishes are {FINISHES}."
            )
            raise error.reworded(hint=hint) from None
        return self._result()

    def _needed(self, field: str) -> str:
        if field not in self._cells:
            raise LeagueError("This row doesn't say who was in the match.", "name the sides.")
        return self._cells[field]

    def _sort_out_cells(self) -> None:
        """Leave only lists of names in the cells, and take the rest as endings or a billing."""
        cells, paired = self._cells, "first" in self._cells and "second" in self._cells
        drawn = word_key(cells.get("drawn", ""))
        if drawn in _YES or _NO.fullmatch(drawn):
            del cells["drawn"]
            self._endings += [Ending(Finish.DRAW)] * (drawn in _YES)
        for field in ("winner", "drawn"):  # "Draw" in place of a name
            ending = (
                field in cells and cells[field] not in self._known and self._ending(cells[field])
            )
            if ending and ending.finish and not ending.finish.has_winner:
                self._endings.append(ending)
                if self._ending(cells.get("loser", "-")) == ending:
                    del cells["loser"]
                del cells[field]
        if cells.get("loser") == cells.get("winner") and " vs" in cells.get("winner", ""):
            del cells["winner"]  # one cell across both columns
        if paired and "winner" not in cells and word_key(cells.get("result", "")) == "d":
            cells["result"] = "draw"
        for field in ("finish", "result"):
            if text := cells.get(field):
                self._take(field, text)
        if text := cells.get("match"):
            self._take_match(text)

    def _ending(self, cell: str) -> Ending | None:
        text = self._words.in_result(self._words.meaning(cell))
        if len(text) > _LONGEST_ENDING or not any(c.isalnum() for c in text):
            return None if text else Ending()
        won = _WON.match(text)
        if ending := read_ending(f" - {text[won.end() :] if won else text}"):
            return ending
        move = _WITH_ITS_MOVE.fullmatch(text)
        return read_ending(f" - {move[1]}") if move and not finishes_in(move[2]) else None

    def _take(self, field: str, text: str) -> None:
        if "winner" in self._cells and _LOST_TO.match(text):
            raise _two_winners(TypedSide((self._cells["winner"],)))
        if ending := self._ending(text):
            self._endings.append(ending)
            return
        try:
            self._account = read_account(self._words.in_result(text), self._known, self._shape)
        except UnknownEnding:
            raise
        except LeagueError:
            if field == "result" and (billing := read_billing(text, self._known)).sides:
                self._billing = billing
            elif (field == "finish" or "loser" in self._cells) and len(text.split()) < _A_SENTENCE:
                raise UnknownEnding(text) from None
            else:
                raise

    def _take_match(self, text: str) -> None:
        if not self._account and not {"winner", "drawn", "first"} & self._cells.keys():
            try:
                line = self._words.in_result(text)
                self._account = read_result(line, self._known, self._shape)
                return
            except LeagueError:
                if not self._endings:
                    raise
        if not self._billing.sides:
            self._billing = read_billing(text, self._known)

    def _result(self) -> ResultLine:
        account = self._account or ResultLine((), True, Finish.PINFALL, assumed=True)
        finish = self._finish(account)
        lineup = Lineup(self._known, self._billing, self._cells.get("type", ""))
        won = finish.has_winner if finish else "drawn" not in self._cells or "winner" in self._cells
        sides, loose = self._sides(lineup, won)
        if len(sides) < 2:
            raise LeagueError("This row names only one side.", "name who they faced.")
        labelled = "title" not in self._headers and self._billing.sides
        titles = [*account.titles, *(titles_in(self._billing.label) if labelled else ())]
        result = replace(
            account,
            sides=lineup.marked(sides),
            won=won,
            finish=finish or (Finish.PINFALL if won else Finish.DRAW),
            loose=loose,
            assumed=won and not finish,
        )
        for ending in self._endings:
            titles += ending.titles
            result = replace(
                result,
                seconds=result.seconds if ending.seconds is None else ending.seconds,
                score=ending.score or result.score,
                title_change=ending.title_change or result.title_change,
            )
        return self._with_champion(replace(result, titles=tuple(titles)))

    def _finish(self, account: ResultLine) -> Finish | None:
        said = [ending.finish for ending in self._endings] + [account.finish] * (
            not account.assumed
        )
        finishes = list(dict.fromkeys(filter(None, said)))
        if len(finishes) > 1 and not any(finish.has_winner for finish in finishes):
            finishes = [finish for finish in finishes if finish is not Finish.DRAW]
        if len(finishes) > 1:
            message = f"This row gives two finishes, {finishes[0].label} and {finishes[1].label}."
            raise LeagueError(message, "keep one.")
        return finishes[0] if finishes else None

    def _sides(self, lineup: Lineup, won: bool) -> Sides:
        cells, account = self._cells, self._account
        if "first" in cells and "second" in cells:
            return self._pair(lineup, won), False
        if account and "result" in cells and len(account.sides) > 1 and not self._says_more(lineup):
            self._check_winner(lineup, account.sides[1:] if account.won and won else ())
            return list(account.sides), account.loose
        if not won and not {"winner", "loser"} <= cells.keys():
            return self._drawn(lineup)
        if won and "drawn" in cells:
            raise LeagueError("This row gives both a win and a draw.", "keep one.")
        if "winner" in cells:
            winner = lineup.side(cells["winner"])
        elif account and account.sides:
            winner = account.sides[0]
        else:
            raise LeagueError(
                "The winner's cell is empty.", "name who won, or give a drawn finish."
            )
        if "loser" in cells:
            if "winner" not in cells and "entrants" in cells:
                losers = lineup.side(cells["loser"])
                winner = lineup.side(" & ".join(self._others(lineup, losers)))
            beaten, loose = lineup.beaten(winner, cells["loser"])
        elif (
            account and len(account.sides) > 1 and not ("entrants" in cells or self._billing.sides)
        ):
            beaten, loose = list(account.sides[1:]), account.loose
        else:
            winner, (beaten, loose) = self._the_rest(lineup, winner)
        if won and account and any(overlap(account.sides[0], side) for side in beaten):
            raise _two_winners(account.sides[0])
        return [winner, *beaten], loose

    def _says_more(self, lineup: Lineup) -> bool:
        """Whether other cells name partners that a sentence about the last fall leaves out."""
        assert self._account
        told = sum(self._known.size(name) for s in self._account.sides for name in s.names)
        if {"winner", "loser"} <= self._cells.keys():
            sides = tuple(lineup.side(self._cells[field]) for field in ("winner", "loser"))
        else:
            sides = self._billing.sides
        named = any(overlap(self._account.sides[0], side) for side in sides)
        return named and sum(len(side.names) for side in sides) > told

    def _check_winner(self, lineup: Lineup, beaten: tuple[TypedSide, ...]) -> None:
        if "winner" in self._cells:
            winner = lineup.side(self._cells["winner"])
            if any(overlap(winner, side) for side in beaten):
                raise _two_winners(winner)

    def _the_rest(self, lineup: Lineup, winner: TypedSide) -> tuple[TypedSide, Sides]:
        """Everyone else in the match. A billed stable is known only by who took the fall."""
        account, entrants = self._account, self._cells.get("entrants", "")
        own, (others, loose) = lineup.the_rest(winner, entrants)
        fallen = account.sides[1] if account and len(account.sides) > 1 and not entrants else None
        if fallen and not any(overlap(fallen, side) for side in others):
            message = f'The loser, "{fallen.names[0][:200]}", is not among those in the match.'
            raise LeagueError(message, "name the wrestlers on each side.")
        return own, (others, loose)

    def _others(self, lineup: Lineup, side: TypedSide) -> list[str]:
        theirs = set(map(name_key, side.names))
        return [n for n in lineup.side(self._cells["entrants"]).names if name_key(n) not in theirs]

    def _drawn(self, lineup: Lineup) -> Sides:
        lists = (self._cells.get(field) for field in ("drawn", "entrants", "loser", "winner"))
        if names := next(filter(None, lists), None):
            return lineup.drawn(names)
        if self._account and not self._billing.sides:
            return list(self._account.sides), self._account.loose
        return list(self._billing.sides), False

    def _pair(self, lineup: Lineup, won: bool) -> list[TypedSide]:
        """Two sides in columns of their own, with the winner first."""
        sides = [lineup.side(self._cells[field]) for field in ("first", "second")]
        if not won:
            return sides
        told = self._account.sides[0].names[0] if self._account else ""
        said = self._cells.get("winner") or told or self._cells.get("result", "")
        if (place := self._which(said, sides)) is None:
            word = word_key(said) if "winner" in self._cells else word_key(said.partition(" ")[0])
            stated = any(ending.finish for ending in self._endings)
            if word in ("false", "no", "0") and not stated:
                message = f'"{said}" could be a loss or a draw, and the row gives no finish.'
                raise LeagueError(message, "name the winner, or give the finish.")
            place = 0 if word in _FIRST_WON else 1 if word in _FIRST_DID_NOT else None
        if place is None:
            message = f'"{said[:200]}" does not say which side won.'
            raise LeagueError(message, "name the winner, or give a drawn finish.")
        return sides[::-1] if place else sides

    def _which(self, cell: str, sides: list[TypedSide]) -> int | None:
        """Which of two sides a cell means, by a name in it or by its column's header."""
        named = [overlap(TypedSide((cell,)), side) for side in sides]
        for place, field in enumerate(("first", "second")):
            named[place] |= bool(cell) and name_key(cell) == name_key(self._cells.get(field, ""))
            named[place] |= bool(cell) and word_key(cell) == word_key(self._headers.get(field, "?"))
        return named.index(True) if named.count(True) == 1 else None

    def _with_champion(self, result: ResultLine) -> ResultLine:
        """The result, with what its columns say of who held the belt and whether it moved."""
        changed = bool(_CHANGED.fullmatch(word_key(self._cells.get("change", ""))))
        if (cell := self._cells.get("champion")) and "title" in self._cells:
            fields = (
                f for f, header in self._headers.items() if word_key(header) == word_key(cell)
            )
            holder = TypedSide((self._cells.get(next(fields, ""), cell),))
            sides = tuple(
                replace(s, champion=s.champion or overlap(holder, s)) for s in result.sides
            )
            result = replace(result, sides=sides)
            keeps = result.finish in (Finish.DISQUALIFICATION, Finish.COUNT_OUT)
            lost = result.won and not sides[0].champion and any(side.champion for side in sides)
            changed |= lost and not keeps and "change" not in self._headers
        return replace(result, title_change=True) if changed else result


def _two_winners(side: TypedSide) -> LeagueError:
    message = f'One cell has "{" & ".join(side.names)[:200]}" winning, and another has them losing.'
    return LeagueError(message, "correct one of them.")
