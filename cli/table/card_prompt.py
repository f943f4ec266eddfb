"""A card at the table: its segments and matches in running order."""

from dataclasses import dataclass
from typing import Any

from league.app import Executed, opened, reading
from league.app.live import LiveMatch, seed_for
from league.app.live_cards import next_on_card, segments_behind
from league.app.replies import said
from league.errors import LeagueError
from league.formats.document import Line
from league.remedies import NextStep
from league.reports.cards import SegmentReport, segment_group
from league.reports.matches import MatchReport

from ..invocations import Invocation
from ..printing.remedies import command_line
from .awards import hand_out_xp
from .contests import announce, show_result
from .keyboard import ask, at_the_table, need_a_terminal
from .prompt import PromptLoop, take_back
from .screen import put, refuse
from .writer import RetryingWriter

_CHOICES = (
    "`auto` has the program play it, `record` takes a result played without it, "
    "and `skip` leaves it for later."
)


def play_card(call: Invocation) -> None:
    if call.dry_run:
        return call.run()
    with opened(call.shared.location) as database:
        programme = call.execute(database)
        need_a_terminal("`league card run`, or `league match start`, `next` and `answer`")
        writer = RetryingWriter(database, call.how["by"], call.later)
        # With its options, as the matches that haven't begun have no seats to remember.
        options = {name: value for name, value in call.parameters.items() if value}
        options["card"] = card = programme.report.id
        with at_the_table(call.shared, lambda: command_line(NextStep(call.name, options, ""))):
            put(*programme.document.blocks)
            CardPrompt(writer, card, options).play()
            results = writer.write("card.show", card=card)
            if results.report != programme.report:
                print()
                put(*results.document.blocks)
            hand_out_xp(writer, results.report)
        return call.print(Executed.of(said(writer.write("card.show", card=card).report)))


@dataclass(slots=True)
class CardPrompt:
    """Takes the table through a card's segments and matches. `options` are `card play`'s."""

    writer: RetryingWriter
    card: str
    options: dict[str, Any]
    last: LiveMatch | None = None
    """The match that has just been played, whose last answer can still be taken back."""

    def play(self) -> None:
        """The running order is read afresh each time, as it may be changed during the show."""
        with reading(self.writer.database) as view:
            passed = segments_behind(view, self.card)
        while item := self._next(passed):
            print()
            if isinstance(item, SegmentReport):
                put(segment_group(item))
                passed.add(item.id)
            elif self._offer(LiveMatch(item.id)) == "skip":
                passed.add(item.id)
        while self.last and ask("Enter for the results and the XP, or undo").lower() == "undo":
            self._obey("undo", "", self.last)

    def _next(self, passed: set[str]) -> MatchReport | SegmentReport | None:
        with reading(self.writer.database) as view:
            return next_on_card(view, self.card, passed)

    def _offer(self, contest: LiveMatch) -> str:
        announce(self.writer, contest)
        undo = ", undo" if self.last else ""
        word, _, rest = ask(f"Enter to play it, or auto, record, skip{undo}, quit").partition(" ")
        if word.lower() != "skip":
            self._obey(word.lower(), rest, contest)
        return word.lower()

    def _obey(self, word: str, rest: str, contest: LiveMatch) -> None:
        try:
            match word, rest:
                case "record", _:
                    self._record(contest, rest or ask("The result, as A def. B (Enter to go back)"))
                case "undo", "" if self.last:
                    take_back(self.writer, self.last)
                    self._play(self.last)
                case "auto", "":
                    seed = seed_for(contest, self.options.get("seed"))
                    self.writer.write("match.run", match=contest.id, seed=seed)
                    self._play(contest)
                case "" | "play", "":
                    self.writer.write("card.play", **self.options, match=contest.id)
                    self._play(contest)
                case _:
                    put(Line(_CHOICES))
        except LeagueError as error:
            refuse(error)

    def _play(self, contest: LiveMatch) -> None:
        self.last = contest
        PromptLoop(self.writer, contest).play()
        show_result(self.writer, contest)

    def _record(self, contest: LiveMatch, result: str) -> None:
        if result:
            self.writer.write("match.record", match=contest.id, result=result)
            self.last = None  # a recorded result has no answer to take back
            show_result(self.writer, contest)
