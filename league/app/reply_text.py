"""What a page or a chat says of a write, or of its preview."""

from league.app.replies import Executed
from league.errors import BadFile
from league.formats.document import Block, Document, Heading, Line
from league.remedies import steps_in
from league.reports.phrasing import counted, first_few, sentence

LATER_CHOICES = {
    "recount": "Their results stand, and belts and brackets follow the change.",
    "keep": "Belts and brackets stay exactly as they were.",
    "void": "They no longer count, and their XP is taken back.",
}
"""What can become of the later matches that depend on a change."""

_DRY_RUN = "Dry run: "
_MOST_CAUSES = 20
_MOST_OF_A_CAUSE = 3


def headline(done: Executed) -> str:
    if done.idle:
        return "Nothing changed."
    first = next((b.text for b in done.document.blocks if isinstance(b, Line)), "Done.")
    return f"{done.summary}." if done.summary else first


def what_changed(done: Executed) -> Document | None:
    """A correction tells its changes in its own document, after its summary."""
    if done.consequences is None and done.changes and "changes" in done.report:
        return Document(_up_to_next_steps(done.document)[1:])
    return done.consequences


def previewed(trial: Executed) -> list[Block]:
    """All that a dry run says, but for what the form itself asks."""
    blocks = [*trial.document.blocks, *(trial.consequences.blocks if trial.consequences else ())]
    if blocks and isinstance(first := blocks[0], Line):
        blocks[0] = Line(first.text.removeprefix(_DRY_RUN), first.tone)
    return [*blocks, *(Line(notice) for notice in trial.notices if not _asks_for_later(notice))]


def faults_by_cause(error: BadFile) -> list[Block]:
    """A few of each kind of fault in a file, with the lines of the rest."""
    causes, blocks = error.by_cause(), list[Block]()
    for problems in causes[:_MOST_CAUSES]:
        shown, rest = problems[:_MOST_OF_A_CAUSE], problems[_MOST_OF_A_CAUSE:]
        blocks += (Line(f"Line {p.line}: " * bool(p.line) + p.message, "strong") for p in shown)
        if rest:
            lines = first_few([str(problem.line) for problem in rest], 30)
            blocks.append(Line(f"The same on {counted(len(rest), 'more line')}: {lines}."))
        blocks += map(Line, dict.fromkeys(sentence(problem.hint) for problem in shown))
    if more := len(causes[_MOST_CAUSES:]):
        blocks.append(Line(f"And {counted(more, 'more kind')} of fault."))
    return blocks


def _up_to_next_steps(document: Document) -> list[Block]:
    blocks = list(document.blocks)
    return blocks[: blocks.index(Heading("Next", 2))] if Heading("Next", 2) in blocks else blocks


def _asks_for_later(notice: str) -> bool:
    return any("later" in step.parameters for step in steps_in(notice))
