"""The prompt: one contest, from where it stands to its end."""

from collections.abc import Callable

from league.app import reading
from league.app.live import EVERYONE, FOR_EVERYONE, Contest, MovedOn, last_answer
from league.app.replies import Executed
from league.errors import LeagueError
from league.formats.document import Drawing, Line
from league.games.engine.play import Ask, DiceMode
from league.games.engine.table import Choose, Request
from league.names import look_up, name_key
from league.reports.phrasing import spaced
from league.reports.play.dice_ahead import dice_ahead
from league.reports.play.pause_text import dice_wanted, seats_line
from league.reports.play.pauses import Pause

from .keyboard import Quit, ask
from .screen import Screen, put, refuse, workings
from .typed import answers_in, by_name
from .writer import RetryingWriter

_HELP = """\
Enter            roll the dice, or take the move in [brackets]
7 3              faces without modifiers, in the order asked
2, or bod        a move by its number, name or first letters; dice may follow
undo             take back the last answer
why, ring        the latest dice and sums; everyone's state and the moves
ruling WHAT      a GM's ruling; `ruling` alone lists them
auto, human      who answers for whoever is asked; or add a NAME, or all
dice MODE        auto, table or mixed
ask WHEN         all or key-moments
quit             stop for now: every answer is already saved"""


class PromptLoop:
    """Asks a contest's questions at the terminal. Others may write to the log meanwhile."""

    def __init__(self, writer: RetryingWriter, contest: Contest) -> None:
        self.writer, self.contest, self.screen = writer, contest, Screen()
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
        with reading(self.writer.database) as view:
            return self.contest.pause(view, self._told), not self.contest.obstacle(view)

    def _write(self, verb: str, **parameters: object) -> Executed:
        contest = self.contest
        return self.writer.write(
            f"{contest.command}.{verb}",
            False,
            **{contest.parameter: contest.id},
            **parameters,
        )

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
            except MovedOn:
                self._moved_on(pause)
            except LeagueError as error:
                refuse(error)
                continue
            return

    def _moved_on(self, pause: Pause) -> bool:
        with reading(self.writer.database) as view:
            now = None if self.contest.obstacle(view) else self.contest.latest(view)
        shown = pause.logged.request, pause.logged.take.seats  # which say whose dice are in a line
        if moved := now is None or (now.request, now.take.seats) != shown:
            put(Line(f"{self.contest.id} was changed elsewhere, so that was not used.", "bad"))
            self.screen.forget()
        return moved

    def _obey(self, line: str, pause: Pause, dice: int) -> bool:
        """Whether the screen should move on."""
        word, _, rest = line.partition(" ")
        is_option = any(line.lower() == option.word.lower() for option in pause.options)
        if not (is_option or by_name(line, pause)) and (order := _ORDERS.get(word.lower())):
            return order(self, pause, rest)
        words, request = self.answers(line, pause, dice), pause.logged.request
        self._write("answer", answers=words, request=request)
        return True

    def answers(self, line: str, pause: Pause, dice: int) -> list[str]:
        return answers_in(line, pause, dice)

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
        with reading(self.writer.database) as view:
            lines = list(workings(view, pause))
        put(*lines or [Line("No dice have been rolled yet.")])
        return False

    def undo(self, pause: Pause, rest: str) -> bool:
        if rest:
            raise LeagueError("Undo takes back one answer at a time.", "type just `undo`.")
        take_back(self.writer, self.contest, pause.logged.request)
        return True

    def ruling(self, pause: Pause, rest: str) -> bool:
        what, _, reason = rest.partition(" because ")
        ruling = {"what": what.split() or [""], "request": pause.logged.request}
        try:
            about = {self.contest.parameter: self.contest.id, "reason": "To be given"}
            self.writer.rehearse(f"{self.contest.command}.ruling", **about, **ruling)
        except LeagueError as error:
            if what or isinstance(error, MovedOn):
                raise
            put(Line(f"After `ruling`, {error.hint}"))
            return False
        if not (reason := reason or ask("Why? (Enter to drop the ruling)")):
            return False
        put(Line(f"{self._write('ruling', **ruling, reason=reason).summary}.", "quiet"))
        return True

    def auto(self, pause: Pause, rest: str) -> bool:
        names = {name_key(gauge.name) for gauge in pause.gauges}
        dice = DiceMode.AUTO if name_key(rest) in {*FOR_EVERYONE} - names else None
        return self._reseat(pause, dice=dice, auto=rest or _asked_name(pause))

    def human(self, pause: Pause, rest: str) -> bool:
        return self._reseat(pause, humans=rest or _asked_name(pause))

    def dice(self, pause: Pause, rest: str) -> bool:
        modes = {mode.value: mode for mode in DiceMode}
        return self._reseat(pause, dice=look_up("kind of dice", rest, modes))

    def ask_when(self, pause: Pause, rest: str) -> bool:
        whens = {when.value: when for when in Ask} | {"key": Ask.KEY_MOMENTS}
        return self._reseat(pause, ask=look_up("way of asking", rest, whens))

    def _reseat(self, pause: Pause, **seating: object) -> bool:
        changed = not self._write("seat", **seating).idle
        now, _ = self._look()
        put(Line(("" if changed else "Nothing changed. ") + seats_line(now or pause), "quiet"))
        return changed


def take_back(writer: RetryingWriter, contest: Contest, request: int | None = None) -> None:
    with reading(writer.database) as view:
        operation = last_answer(view, contest, request)
    put(Line(f"{writer.write('undo', operation=operation).summary}.", "quiet"))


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
