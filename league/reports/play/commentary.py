"""A match told as a story, with the Endurance left as it goes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from league.formats.document import Bar, Bars, Block, Document, Heading, Line
from league.games.engine.gauge import Gauge
from league.games.engine.play import Outcome, RoundStarted
from league.games.engine.take import Take
from league.games.engine.telling import Call
from league.projections.cards import CARDS
from league.projections.play import read_take
from league.projections.view import View
from league.remedies import see
from league.reports.matches import MatchReport, match_group
from league.reports.phrasing import partners
from league.reports.stories.fields import entrants_grid, field_of

_BARS_EVERY = 10


@dataclass(frozen=True, slots=True)
class Story:
    """A take, and its commentary or only the highlights of it."""

    take: Take[Any, Any]
    calls: list[Call]
    short: bool
    number: int


def story_of(view: View, contest: str, number: int, short: bool = False) -> Story:
    take = read_take(view.log, contest, number).take
    calls = take.game.commentary(take.setup, take.play)
    return Story(take, [call for call in calls if call.highlight or not short], short, number)


def match_document(view: View, match: MatchReport, story: Story | None) -> Document:
    blocks: list[Block] = [
        Heading(" vs ".join(map(partners, match.sides))),
        Line(f"{view[CARDS][match.card].name}, {match.date}", "quiet"),
    ]
    if story and story.number != match.take:
        blocks.append(Line(f"This is take {story.number}, which no longer stands.", "bad"))
    if story:
        blocks += story_blocks(story)
    elif match.result:
        blocks.append(Line("Played away from the computer, so there is no commentary.", "quiet"))
    if match.overturned or match.status == "void":
        audit = see("its audit", "match.audit", match=match.id)
        blocks.append(Line("The GM has since corrected this: " + audit + ".", "bad"))
    return Document(
        [*blocks, Heading("Result" if match.result else "Booking", 2), match_group(match)]
    )


def story_blocks(story: Story) -> Iterator[Block]:
    take = story.take
    yield Heading("Highlights" if story.short else "The story", 2)
    for number, calls in groupby(story.calls, key=lambda call: call.round):
        lines = told(calls, take.game.round_name)
        yield from (replace(line, spoiler=line.spoiler or number == take.round) for line in lines)
        if not story.short and number % _BARS_EVERY == 0 and 0 < number < take.round:
            yield bars(gauges_after(take, number))
    if field := field_of(take):
        yield entrants_grid(field)
    else:
        yield replace(bars(gauges_after(take, take.round)), spoiler=True)
    yield from glossary_lines(take.game.glossary)


def glossary_lines(glossary: Mapping[str, str]) -> Iterator[Line]:
    return (Line(f"{term}: {meaning}", "quiet") for term, meaning in glossary.items())


def told(calls: Iterable[Call], round_name: str) -> Iterator[Line]:
    """Commentary as lines, the first of each round tagged with its number, such as R3."""
    latest = 0
    for call in calls:
        yield Line(
            call.text,
            "strong" if call.highlight else "plain",
            spoiler=call.highlight == "fall",
            tag=f"{round_name[0].upper()}{call.round}" if call.round != latest else " ",
        )
        latest = call.round


def bars(gauges: Sequence[Gauge]) -> Bars:
    return Bars(
        [Bar(gauge.name, gauge.left, gauge.full, ", ".join(gauge.notes)) for gauge in gauges]
    )


def gauges_after(take: Take[Any, Any], last_round: int) -> list[Gauge]:
    state = take.game.open(take.setup)
    for event in take.play:
        if isinstance(event, Outcome):
            event.apply(state)
        elif isinstance(event, RoundStarted) and event.round == last_round + 1:
            break
    return take.game.gauges(state)
