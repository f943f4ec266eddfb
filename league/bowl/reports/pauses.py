"""A fight at the table: its story so far, or where it stands and what is being asked."""

from dataclasses import dataclass, replace

from league.bowl.projections.clubs import teams_of
from league.bowl.reports.fights import FightReport, result_lines
from league.bowl.rules.campaign.contests import Brawl
from league.formats.document import Block, Document, Heading, Line
from league.projections.play import read_take
from league.projections.view import View
from league.reports.play.commentary import Story, story_blocks
from league.reports.play.pause_text import pause_blocks, seats_line
from league.reports.play.pauses import Pause, pause_in
from league.reports.remarks import Remark, with_commentary


def pause_of(view: View, fight: Brawl, since: int | None = None) -> Pause:
    pause = pause_in(view, read_take(view.log, fight.id, fight.take), since)
    if pause.asked is None or fight.void:
        return replace(pause, asked=None)
    found = (team.get(pause.asked.by) for team in teams_of(view))
    return replace(pause, player=next((who.player for who in found if who), None))


def pause_document(report: FightReport, pause: Pause, seats: bool = False) -> Document:
    blocks: list[Block] = [Heading(report.billing)]
    blocks += [Line(seats_line(pause), "quiet")] if seats else []
    blocks += pause_blocks(pause)
    if report.status != "in_progress":
        blocks += result_lines(report)
    elif pause.asked is None:
        blocks.append(Line(f"{report.id} is waiting. {how_to_go_on(report.id)}"))
    return Document(blocks)


@dataclass(frozen=True, slots=True)
class ToldFight(FightReport):
    commentary: tuple[Remark, ...]


def told_fight(report: FightReport, story: Story) -> ToldFight:
    return ToldFight(**with_commentary(report, story))


def story_document(report: FightReport, story: Story) -> Document:
    sides = (Line(f"{side.name}: {', '.join(side.fighters)}", "quiet") for side in report.sides)
    result: list[Block] = [Heading("Result", 2), *result_lines(report)]
    return Document([Heading(report.billing), *sides, *story_blocks(story), *result])


def how_to_go_on(fight: str) -> str:
    return (
        f"Play on with `league bowl fight run {fight}`, or at the table with "
        f"`league bowl fight play {fight}`."
    )
