"""A match's question: the ring, who is asked, and the legal answers as buttons and menus."""

import re
from collections.abc import Sequence

from league.app.ringside import Ringside
from league.discord.parts import Button, Choice, Control, Menu, Post, action
from league.discord.widgets import BUTTON_LABEL, MOST_CHOICES, cut
from league.discord.wording import mentions_of, moment, posts, texts
from league.formats.document import Group, Line
from league.formats.durations import in_words
from league.games.engine.gauge import Gauge
from league.games.engine.table import Roll
from league.games.engine.telling import Option
from league.reports.play.pauses import Pause

LOOK_UP = "~"
"""Begins an answer that is given by its place among the options."""

_PLAIN_WORD = re.compile(r"[\w -]{1,50}", re.ASCII)
_MOST_FACES_AS_BUTTONS = 12
_BAR = 8


def question_posts(ring: Ringside, called: Sequence[int] = ()) -> list[Post]:
    pause = ring.pause
    assert pause
    assert pause.asked
    take, asked = pause.logged.take, pause.asked.by
    who = pause.name(asked) + ("" if asked in ring.players else " (the GM answers)")
    gauges = Group([_gauge(one) for one in pause.gauges if one.active or one.id == asked])
    when = f"{take.game.round_name.title()} {take.round}"
    (asking,) = texts([Line(f"{when}, {who}: {ring.question}", "strong")])
    ending = "\n".join(filter(None, [" ".join([asking, *mentions_of(called)]), _time_left(pause)]))
    return posts([*texts([gauges]), ending], _controls(pause), called)


def options_of(pause: Pause) -> list[Option]:
    return pause.options or pause.faces


def _gauge(gauge: Gauge) -> Line:
    filled = min(_BAR, max(0, -(-gauge.left * _BAR // max(1, gauge.full))))
    notes = "".join(f" · {note}" for note in gauge.notes)
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return Line(f"{bar} {gauge.name} {gauge.left}/{gauge.full}{notes}", "quiet")


def _time_left(pause: Pause) -> str:
    if pause.clock is None:
        return ""
    if pause.clock.deadline is None:
        return f"The clock is paused, with {in_words(pause.clock.left)} left."
    return f"Answer by {moment(pause.clock.deadline)}."


def _controls(pause: Pause) -> list[Control]:
    """Five rows hold a hundred faces, or 79 choices. /play takes any answer as it is typed."""
    contest, request = pause.logged.contest, pause.logged.request
    answer, rolling = action("answer", contest, request), isinstance(pause.asked, Roll)
    options = options_of(pause)
    few_faces = rolling and len(options) <= _MOST_FACES_AS_BUTTONS
    buttons: list[Control] = []
    rest = []
    for place, option in enumerate(options):
        plain = _PLAIN_WORD.fullmatch(option.word) and not option.warning
        word = option.word if plain else f"{LOOK_UP}{place}"
        if few_faces or option.featured:
            buttons.append(_button(option, action(answer, word)))
        else:
            rest.append(Choice(word, option.label, option.odds))
    prompt = "The face that you rolled" if rolling else "Something else"
    room = MOST_CHOICES * (3 if buttons else 4)
    return [
        *buttons,
        *([Menu(prompt, answer, tuple(rest[:room]))] if rest else []),
        Button("Roll it for me" if rolling else "By my orders", action(answer, "auto")),
        Button("More…", action("corner", contest)),
    ]


def _button(option: Option, does: str) -> Button:
    """A long name gives way to the chance."""
    chance = f" · {option.odds}" if option.odds else ""
    label = cut(option.label, BUTTON_LABEL - len(chance)) + chance
    if option.warning:
        return Button(label, does, "danger")
    return Button(label, does, "success" if option.finisher else "primary")
