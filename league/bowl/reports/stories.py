"""A fight as a story, turn by turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from league.bowl.reports.fights import FightReport, result_lines
from league.bowl.rules.fight.story import Passage, story
from league.formats.document import Block, Document, Heading, Line
from league.games.engine.gauge import Gauge
from league.projections.play import read_take
from league.projections.view import View
from league.reports.play.commentary import bars, gauges_after
from league.reports.play.hidden_cards import as_told
from league.reports.remarks import Remark


@dataclass(frozen=True, slots=True)
class ToldFight(FightReport):
    commentary: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class FightStory:
    """A take's story, or if `short` only what turned it, and how it leaves everyone."""

    passages: list[Passage]
    gauges: list[Gauge]
    short: bool

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return tuple(Remark(max(1, p.turn), deed.text) for p in self.passages for deed in p.deeds)


def fight_story(view: View, fight: FightReport, short: bool = False) -> FightStory:
    take = as_told(view.log, read_take(view.log, fight.id, fight.take)).take
    passages = story(take.setup, take.play)
    if short:
        cut = (replace(p, deeds=[deed for deed in p.deeds if deed.telling]) for p in passages)
        passages = [passage for passage in cut if passage.deeds]
    return FightStory(passages, gauges_after(take, take.round), short)


def story_document(report: FightReport, told: FightStory) -> Document:
    blocks: list[Block] = [Heading(report.billing)]
    groups = (side for side in report.sides if list(side.fighters) != [side.name])
    blocks += (Line(f"{side.name}: {', '.join(side.fighters)}", "quiet") for side in groups)
    blocks += [Heading("Highlights" if told.short else "The story", 2), *_paragraphs(told)]
    if report.result is None:
        blocks.append(bars(told.gauges))
    return Document([*blocks, Heading("Result", 2), *result_lines(report)])


def _paragraphs(told: FightStory) -> Iterator[Line]:
    """A paragraph for each side's turn, broken where a deed stands out."""
    latest = 0
    for passage in told.passages:
        spoiler = passage.turn == told.passages[-1].turn
        for telling, deeds in groupby(passage.deeds, key=lambda deed: deed.telling and deed.text):
            tag, latest = " " if passage.turn == latest else f"T{passage.turn}", passage.turn
            text = " ".join(deed.text for deed in deeds)
            yield Line(text, "strong" if telling else "plain", spoiler=spoiler, tag=tag)
