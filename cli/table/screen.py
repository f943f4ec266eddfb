"""What the table sees. It scrolls like a conversation, and repeats nothing that hasn't changed."""

import math
import shutil
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from rich.cells import cell_len

from league.app import View
from league.errors import LeagueError
from league.formats.document import Block, Document, Drawing, Line
from league.games.engine.gauge import Gauge
from league.games.engine.play import ChoiceMade, DieRolled, Origin
from league.games.engine.telling import Option
from league.reports.phrasing import spaced
from league.reports.play.audit import audit
from league.reports.play.audit_text import sum_of
from league.reports.play.commentary import bars
from league.reports.play.pause_text import news_lines, offer
from league.reports.play.pauses import Pause

from ..printing.remedies import with_commands
from ..printing.terminal import show

_CROWD = 4
"""With more contestants than this, only those who have changed are drawn."""
_COLUMN = 20
_STEPS = 4


class Screen:
    def __init__(self) -> None:
        self._drawn: dict[str, Gauge] = {}
        self._legend = ""

    def update(self, pause: Pause) -> None:
        """The news, and before a choice or at the end, the ring and the moves."""
        told = [*_rolled(pause), *news_lines(pause)]
        legend = pause.logged.take.game.legend(pause.asked) if pause.asked else ""
        if legend and legend != self._legend:
            told.append(Line(f"Type each face by name or number: {legend}.", "quiet", tag=" "))
            self._legend = legend
        scene: list[Block] = []
        if (pause.options or not pause.asked or not self._drawn) and (due := self._due(pause)):
            scene.append(bars(due))
        if pause.options:
            scene.append(Drawing(menu(pause.options, shutil.get_terminal_size().columns - 1)))
        put(*told)
        if scene:
            print()
            put(*scene)

    def forget(self) -> None:
        """Draw everyone, and any legend, next time."""
        self._drawn, self._legend = {}, ""

    def _due(self, pause: Pause) -> list[Gauge]:
        changed = [gauge for gauge in pause.gauges if self._drawn.get(gauge.id) != gauge]
        self._drawn = {gauge.id: gauge for gauge in pause.gauges}
        return pause.gauges if changed and len(pause.gauges) <= _CROWD else changed


def put(*blocks: Block) -> None:
    """Blocks with no blank line between."""
    if all(isinstance(block, Line) for block in blocks):
        show(with_commands(Document(blocks)))
    else:
        for block in blocks:
            show(with_commands(Document([block])))


def refuse(error: LeagueError) -> None:
    """A refusal at the prompt is part of the conversation, and is wrapped like the rest."""
    put(Line(f"Error: {error.message}", "bad"), Line("Hint: " + error.hint))


def menu(options: Sequence[Option], width: int) -> list[str]:
    """Numbered across the columns. In a long menu the few that matter are starred, and apart."""
    starred = 0 if all(option.featured for option in options) else sum(o.featured for o in options)
    cells = [f"{number:>2} {offer(option)}" for number, option in enumerate(options, start=1)]
    first = _in_columns([f"*{cell[1:]}" for cell in cells[:starred]], width) if starred else []
    return first + _in_columns(cells[starred:], width)


def _in_columns(cells: Sequence[str], width: int) -> list[str]:
    """A long cell takes more than one."""
    rows = [""]
    for cell in cells:
        used = cell_len(rows[-1])
        start = math.ceil((used + 1) / _COLUMN) * _COLUMN if used else 0
        if used and start + cell_len(cell) > width:
            rows.append(cell)
        else:
            rows[-1] += " " * (start - used) + cell
    return rows


def workings(view: View, pause: Pause) -> Iterator[Line]:
    """The last few steps of the audit."""

    for step in audit(view, pause.logged.contest, pause.logged.number).steps[-_STEPS:]:
        yield Line(f"{step.actor}, {spaced(step.action)}: {step.outcome}")
        for roll in step.rolls:
            yield Line(f"{roll.by}, d{roll.sides}: {sum_of(roll)}", "quiet", indent=1)


def _rolled(pause: Pause) -> Iterator[Line]:
    """The dice that the program threw for the last answer. The rest are a `why` away."""
    following = dropwhile(lambda event: isinstance(event, ChoiceMade), pause.fresh)
    thrown = takewhile(lambda event: isinstance(event, DieRolled), following)
    dice = [die for die in thrown if isinstance(die, DieRolled)]
    if any(die.source is Origin.SEED for die in dice):
        faces = (f"{pause.name(die.by)} {die.face} on a d{die.sides}" for die in dice)
        yield Line(f"Rolled: {', '.join(faces)}.", "quiet", tag=" ")
