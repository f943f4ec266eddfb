"""The prompt: one contest, from where it stands to its end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from league.actions.access import reading
from league.actions.play import live
from league.actions.play.contests import Contest
from league.actions.play.seating import EVERYONE, FOR_EVERYONE, Seating
from league.errors import LeagueError
from league.formats.document import Drawing, Line
from league.games.engine.play import Ask, DiceMode
from league.games.engine.table import Choose, Request
from league.names import look_up, name_key
from league.reports.phrasing import spaced
from league.reports.play.dice_ahead import dice_ahead
from league.reports.play.pause_text import dice_wanted, seats_line
from league.reports.play.pauses import Pause, pause_in

from .keyboard import Quit, ask
from .screen import Screen, put, refuse, workings
from .scribe import RetryingWriter
from .typed import answers_in

_HELP = """\
Enter            roll the dice, or take the move in [brackets]
7 3              faces without modifiers, in the order asked
2, or bod        a move by its number or first letters; its dice may follow
undo             take back the last answer
why, ring        the latest dice and sums; everyone's state and the moves
ruling WHAT      a GM's ruling; `ruling` alone lists them
auto, human      who answers for this wrestler; or add a NAME, or all
dice MODE        auto, table or mixed
ask WHEN         all or key-moments
quit             stop for now: every answer is already saved"""


class PromptLoop:
    """The log is read afresh for each question, so others may write to it meanwhile."""

    def __init__(self, scribe: RetryingWriter, contest: Contest) -> None:
        self.scribe, self.contest, self.screen = scribe, contest, Screen()
        self._told: int | None = None
        """The request up to which the news has been told."""

    def play(self) -> None:
        """Returns when the contest takes no more answers. Raises `Left` if the table stops."""
        pause, in_play = self._look()
        if pause and in_play:
            put(Line(f"{seats_line(pause)} Type help for more.", "quiet"))
        while pause:
            self.screen.update(pause)
            self._told = pause.logged.request
            if not in_play:
                return
            if pause.asked is None:
                put(Line(f"Someone else has emptied the seats at {self.contest.id}.", "bad"))
                raise Quit
            self._hear(pause, pause.asked)
            pause, in_play = self._look()

    def _look(self) -> tuple[Pause | None, bool]:
        with reading(self.scribe.database) as view:
            logged = self.contest.latest(view)
            pause = pause_in(view, logged, self._told) if logged else None
            if self.contest.obstacle(view):
                return pause and replace(pause, asked=None, options=[]), False
            return pause, True

    def _hear(self, pause: Pause, asked: Request) -> None:
        """Ask until something is written, or someone else turns out to have written."""
        if isinstance(asked, Choose):
            prompt, dice = f"{pause.name(asked.by)}, {spaced(asked.purpose)} [{asked.default}]", 0
        else:
            rolls = dice_ahead(pause.logged.take, asked)
            prompt, dice = dice_wanted(pause, rolls), len(rolls)
        while True:
            line = ask(prompt)
            try:
                if not self._moved_on(pause) and not self._obey(line, pause, dice):
                    continue
            except live.MovedOn:
                self._moved_on(pause)
            except LeagueError as error:
                refuse(error)
                continue
            return

    def _moved_on(self, pause: Pause) -> bool:
        with reading(self.scribe.database) as view:
            now = None if self.contest.obstacle(view) else self.contest.latest(view)
        if moved := now is None or now.request != pause.logged.request:
            put(Line(f"{self.contest.id} was changed elsewhere, so that was not used.", "bad"))
            self.screen.forget()
        return moved

    def _obey(self, line: str, pause: Pause, dice: int) -> bool:
        """Whether the screen should move on."""
        word, _, rest = line.partition(" ")
        is_option = any(line.lower() == option.word.lower() for option in pause.options)
        if not is_option and (order := _ORDERS.get(word.lower())):
            return order(self, pause, rest)
        words, request = answers_in(line, pause, dice), pause.logged.request
        self.scribe.write(lambda work: live.answer(work, self.contest, words, request))
        return True

    def help(self, pause: Pause, rest: str) -> bool:
        own = (f"{word:<17}{about}" for word, about in self.own_words(pause).items())
        put(Drawing([*own, *_HELP.splitlines()]))
        return False

    def own_words(self, pause: Pause) -> dict[str, str]:
        """What can be typed in this game alone, and what each does."""
        words = pause.logged.take.game.declarations
        return {f"{word} [NAME]": f"{about}, at any moment" for word, about in words.items()}

    def ring(self, pause: Pause, rest: str) -> bool:
        put(Line(seats_line(pause), "quiet"))
        self.screen.forget()
        return True

    def why(self, pause: Pause, rest: str) -> bool:
        with reading(self.scribe.database) as view:
            lines = list(workings(view, pause.logged))
        put(*lines or [Line("No dice have been rolled yet.")])
        return False

    def undo(self, pause: Pause, rest: str) -> bool:
        if rest:
            raise LeagueError("Undo takes back one answer at a time.", "type just `undo`.")
        take_back(self.scribe, self.contest, pause.logged.request)
        return True

    def ruling(self, pause: Pause, rest: str) -> bool:
        what, _, reason = rest.partition(" because ")
        rule = partial(
            live.rule, contest=self.contest, words=what.split(), request=pause.logged.request
        )
        try:
            self.scribe.rehearse(partial(rule, reason="To be given"))
        except LeagueError as error:
            if what or isinstance(error, live.MovedOn):
                raise
            put(Line(f"After `ruling`, {error.hint}"))
            return False
        if not (reason := reason or ask("Why? (Enter to drop the ruling)")):
            return False
        put(Line(f"{self.scribe.write(partial(rule, reason=reason)).summary}.", "quiet"))
        return True

    def auto(self, pause: Pause, rest: str) -> bool:
        names = {name_key(gauge.name) for gauge in pause.gauges}
        dice = DiceMode.AUTO if name_key(rest) in {*FOR_EVERYONE} - names else None
        return self._reseat(pause, Seating(dice, automatic=[rest or _asked_name(pause)]))

    def human(self, pause: Pause, rest: str) -> bool:
        return self._reseat(pause, Seating(humans=[rest or _asked_name(pause)]))

    def dice(self, pause: Pause, rest: str) -> bool:
        modes = {mode.value: mode for mode in DiceMode}
        return self._reseat(pause, Seating(dice=look_up("kind of dice", rest, modes)))

    def ask_when(self, pause: Pause, rest: str) -> bool:
        whens = {when.value: when for when in Ask} | {"key": Ask.KEY_MOMENTS}
        return self._reseat(pause, Seating(ask=look_up("way of asking", rest, whens)))

    def _reseat(self, pause: Pause, seating: Seating) -> bool:
        request = pause.logged.request
        work = self.scribe.write(lambda work: live.reseat(work, self.contest, seating, request))
        now, _ = self._look()
        unchanged = "" if work.operation else "Nothing changed. "
        put(Line(unchanged + seats_line(now or pause), "quiet"))
        return work.operation is not None


def take_back(scribe: RetryingWriter, contest: Contest, request: int | None = None) -> None:
    work = scribe.write(lambda work: live.take_back(work, contest, request))
    put(Line(f"{work.summary}.", "quiet"))


def _asked_name(pause: Pause) -> str:
    return pause.name(pause.asked.by) if pause.asked else EVERYONE


_ORDERS: dict[str, Callable[[PromptLoop, Pause, str], bool]] = {
    "help": PromptLoop.help,
    "?": PromptLoop.help,
    "ring": PromptLoop.ring,
    "why": PromptLoop.why,
    "undo": PromptLoop.undo,
    "u": PromptLoop.undo,
    "ruling": PromptLoop.ruling,
    "rule": PromptLoop.ruling,
    "auto": PromptLoop.auto,
    "human": PromptLoop.human,
    "dice": PromptLoop.dice,
    "ask": PromptLoop.ask_when,
}
