"""A pause in words, ready to post for the player who must answer."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from league.errors import LeagueError
from league.formats.document import Block, Group, Line
from league.formats.durations import in_words
from league.games.engine.table import Choose, Roll
from league.games.engine.telling import Option
from league.projections.view import View
from league.reports.phrasing import spaced
from league.reports.play.commentary import bars, told
from league.reports.play.countdowns import Countdown
from league.reports.play.dice_ahead import dice_ahead
from league.reports.play.pauses import Pause, pause_in
from league.reports.play.take_cache import current_take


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
    return f"{pause.question}: {', '.join(hands)}"


def offer(option: Option) -> str:
    return f"{option.label} {option.odds}" if option.odds else option.label


def seats_line(pause: Pause) -> str:
    seats = pause.logged.take.seats
    people = [gauge.name for gauge in pause.gauges if gauge.id in seats.humans]
    who = "everyone" if len(people) == len(pause.gauges) else ", ".join(people) or "nobody"
    asks = "".join(f", but {ask} for {pause.name(one)}" for one, ask in seats.own_ask.items())
    clock = f" Clock: {in_words(seats.clock)}." if seats.clock else ""
    return f"People answer for {who}. Dice: {seats.dice}. Ask: {seats.ask}{asks}.{clock}"


def time_left(clock: Countdown) -> str:
    if clock.deadline is None:
        return f"The clock is paused, with {in_words(clock.left)} left."
    by = f"until {clock.deadline:%Y-%m-%d %H:%M:%S} UTC"
    return f"{in_words(clock.left)} left, {by}." if clock.left else "The time is up."


def held_up_by(view: View, contest: str, take: int, players: Mapping[str, str]) -> str:
    """Whom a take in play is waiting for, and until when. `players` is by contestant."""
    try:
        pause = pause_in(view, current_take(view.log, contest, take))
    except LeagueError as error:  # one unplayable take must not cost the GM the whole list
        return error.message
    if pause.asked is None:
        return "Nobody is seated."
    who = players.get(pause.asked.by, "the GM")
    whose = f" ({pause.names[pause.asked.by]})" if pause.asked.by in pause.names else ""
    return f"It waits for {who}{whose}. " + (
        time_left(pause.clock) if pause.clock else "It has no clock."
    )


def _question(pause: Pause) -> Iterator[Line]:
    asked, take = pause.asked, pause.logged.take
    assert asked
    who = pause.name(asked.by) + (f" ({pause.player})" if pause.player else "")
    when = f"{pause.logged.contest}, {take.game.round_name} {take.round}"
    if isinstance(asked, Choose):
        yield Line(f"{who} to choose: {spaced(asked.purpose)}", "strong")
        long = not all(option.featured for option in pause.options)
        for option in pause.options:
            default = " (default)" if option.word == asked.default else ""
            text = f"{option.word}: {offer(option)}{default}"
            yield (
                Line(text, "strong", indent=1) if long and option.featured else Line(text, indent=1)
            )
    else:
        yield Line(f"{who} to roll", "strong")
        yield Line(dice_wanted(pause, dice_ahead(take, asked)), indent=1)
        if legend := take.game.legend(asked):
            yield Line(legend, "quiet", indent=1)
    if pause.clock:
        yield Line(time_left(pause.clock))
    yield Line(f"{when}, request {pause.logged.request}", "quiet")
