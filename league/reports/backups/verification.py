"""What a verification of the league found."""

from dataclasses import dataclass

from league.formats.document import Block, Document, Drawing, Line
from league.remedies import mention
from league.reports.phrasing import counted


@dataclass(frozen=True, slots=True)
class Verification:
    """Whether a league holds up. `problems` begins with the first bad event, if there is one."""

    ok: bool
    events: int
    head: str
    problems: tuple[str, ...]
    replayed: int | None
    """How many takes were put through the rules again. None in a quick check."""
    notes: tuple[str, ...]


def verification_document(report: Verification) -> Document:
    notes = [Line(note) for note in report.notes]
    if not report.ok:
        problems = (Line(problem, indent=1) for problem in report.problems)
        return Document([Line("The league does not hold up.", "bad"), *problems, *notes])
    verify = mention("A verification", "verify", head=...)
    blocks: list[Block] = [
        Line("The league holds up.", "good"),
        Line(f"Checked {counted(report.events, 'event')}, each tied to the one before."),
        Line(
            "No match was replayed: leave out "
            + mention("the quick option", quick=True)
            + " for that."
            if report.replayed is None
            else f"Replayed {counted(report.replayed, 'take')} through the rules."
        ),
        *notes,
        Drawing([f"Head  {report.head}"]),
        Line("Post the head. " + verify + " checks against it later.", "quiet"),
    ]
    return Document(blocks)
