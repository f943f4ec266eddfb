"""A fight at the table: where it stands and what is being asked."""

from league.bowl.reports.fights import FightReport, result_lines
from league.formats.document import Block, Document, Heading, Line
from league.remedies import do
from league.reports.play.pause_text import pause_blocks, seats_line
from league.reports.play.pauses import Pause


def pause_document(report: FightReport, pause: Pause, seats: bool = False) -> Document:
    blocks: list[Block] = [Heading(report.billing)]
    blocks += [Line(seats_line(pause), "quiet")] if seats else []
    blocks += pause_blocks(pause)
    if report.status != "in_progress":
        blocks += result_lines(report)
    elif pause.asked is None:
        blocks.append(Line(f"{report.id} is waiting. " + how_to_go_on(report.id)))
    return Document(blocks)


def how_to_go_on(fight: str) -> str:
    run = do("Play on automatically", "bowl.fight.run", sides=fight)
    return run + ", or " + do("at the table", "bowl.fight.play", sides=fight) + "."
