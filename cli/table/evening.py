"""A card at the table: its segments and matches in running order."""

from dataclasses import dataclass
from functools import partial

from league.actions.access import reading
from league.actions.matches import results
from league.actions.play import live_cards, playing
from league.actions.play.live_matches import LiveMatch
from league.actions.play.seating import Seating
from league.errors import LeagueError
from league.formats.document import Line
from league.projections.cards import SEGMENTS, find_card, is_match, matches_on
from league.reports.cards import segment_group, segment_report

from .keyboard import ask
from .matches import announce, play_out, show_result
from .screen import put, refuse
from .scribe import RetryingWriter
from .sitting import take_back

_CHOICES = (
    "`auto` has the program play it, `record` takes a result played without it, "
    "and `skip` leaves it for later."
)


@dataclass(slots=True)
class CardPrompt:
    scribe: RetryingWriter
    card: str
    seating: Seating
    seed: str | None
    last: LiveMatch | None = None
    """The match that has just been played, whose last answer can still be taken back."""

    def play(self) -> None:
        """The running order is read afresh each time, as it may be changed during the show."""
        passed = self._already_shown()
        while item := next((item for item in self._running_order() if item not in passed), None):
            if is_match(item):
                self._match(LiveMatch(item))
            else:
                self._segment(item)
            passed.add(item)
        while self.last and ask("Enter for the results and the XP, or undo").lower() == "undo":
            self._reopen(self.last)

    def _running_order(self) -> tuple[str, ...]:
        with reading(self.scribe.database) as view:
            return find_card(view, self.card).running_order

    def _already_shown(self) -> set[str]:
        """Segments that came before a match that has begun."""
        with reading(self.scribe.database) as view:
            card = find_card(view, self.card)
            begun = [m.id for m in matches_on(view, card) if m.status != "booked"]
        before = card.running_order[: card.running_order.index(begun[-1])] if begun else ()
        return {item for item in before if not is_match(item)}

    def _segment(self, item: str) -> None:
        with reading(self.scribe.database) as view:
            group = segment_group(segment_report(view, view[SEGMENTS][item]))
        print()
        put(group)

    def _match(self, contest: LiveMatch) -> None:
        while self._is_open(contest):
            print()
            announce(self.scribe, contest)
            undo = ", undo" if self.last else ""
            word, _, rest = ask(f"Enter to play it, or auto, record, skip{undo}, quit").partition(
                " "
            )
            try:
                if word.lower() == "skip":
                    return
                if word.lower() == "record":
                    self._record(contest, rest or ask("The result, as A def. B (Enter to go back)"))
                else:
                    self._obey(f"{word} {rest}".strip().lower(), contest)
            except LeagueError as error:
                refuse(error)

    def _obey(self, word: str, contest: LiveMatch) -> None:
        if word == "undo" and self.last:
            self._reopen(self.last)
            return
        if word == "auto":
            seed = live_cards.seed_for(contest, self.seed)
            self.scribe.write(lambda work: playing.run_match(work, contest.id, seed))
        elif word in ("", "play"):
            self.scribe.write(
                partial(live_cards.sit_down, contest=contest, seating=self.seating, seed=self.seed)
            )
        else:
            put(Line(_CHOICES))
            return
        self.last = contest
        play_out(self.scribe, contest)

    def _record(self, contest: LiveMatch, result: str) -> None:
        if result:
            self.scribe.write(lambda work: results.record(work, contest.id, result))
            self.last = None  # a recorded result has no answer to take back
            show_result(self.scribe, contest)

    def _reopen(self, contest: LiveMatch) -> None:
        try:
            take_back(self.scribe, contest)
        except LeagueError as error:
            refuse(error)
        else:
            play_out(self.scribe, contest)

    def _is_open(self, contest: LiveMatch) -> bool:
        with reading(self.scribe.database) as view:
            matches = matches_on(view, find_card(view, self.card))
        return any(m.id == contest.id and m.status in ("booked", "in_progress") for m in matches)
