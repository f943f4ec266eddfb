"""A pause in words, ready to post for the player who must answer."""

from collections.abc import Iterator
from itertools import groupby

from league.formats.document import Block, Group, Line
from league.games.engine.table import Choose, Roll
from league.games.engine.telling import Option
from league.reports.phrasing import spaced
from league.reports.play.commentary import bars, told
from league.reports.play.dice_ahead import dice_ahead
from league.reports.play.pauses import Pause


def pause_blocks(pause: Pause) -> list[Block]:
    question = [Group(list(_question(pause)))] if pause.asked else []
    return [*news_lines(pause), bars(pause.gauges), *question]


def news_lines(pause: Pause) -> Iterator[Line]:
    return told(pause.news, pause.logged.take.game.round_name)


def dice_wanted(pause: Pause, rolls: list[Roll]) -> str:
    """The dice to throw, such as `Body blow: Ace d10, Bull d6`."""
    hands = []
    for roll, same in groupby(rolls):
        count = len(list(same))
        hands.append(f"{pause.name(roll.by)} {count if count > 1 else ''}d{roll.sides}")
    return f"{spaced(rolls[0].purpose).capitalize()}: {', '.join(hands)}"


def offer(option: Option) -> str:
    return option.label if option.chance is None else f"{option.label} {option.chance}%"


def seats_line(pause: Pause) -> str:
    seats = pause.logged.take.seats
    people = [gauge.name for gauge in pause.gauges if gauge.id in seats.humans]
    who = "everyone" if len(people) == len(pause.gauges) else ", ".join(people) or "nobody"
    return f"People answer for {who}. Dice: {seats.dice}. Ask: {seats.ask}."


def _question(pause: Pause) -> Iterator[Line]:
    asked, take = pause.asked, pause.logged.take
    assert asked
    who = pause.name(asked.by) + (f" ({pause.player})" if pause.player else "")
    when = f"{pause.logged.contest}, {take.game.round_name} {take.round}"
    if isinstance(asked, Choose):
        yield Line(f"{who} to choose: {spaced(asked.purpose)}", "strong")
        for option in pause.options:
            default = " (default)" if option.word == asked.default else ""
            yield Line(f"{option.word}: {offer(option)}{default}", indent=1)
    else:
        yield Line(f"{who} to roll", "strong")
        yield Line(dice_wanted(pause, dice_ahead(take, asked)), indent=1)
    yield Line(f"{when}, request {pause.logged.request}", "quiet")
