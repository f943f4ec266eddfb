"""Loading a league's own lines of commentary."""

from league.actions.house_rules import placed
from league.actions.unit_of_work import UnitOfWork
from league.errors import BadFile
from league.formats.input_file import InputFile
from league.projections.settings import own_lines
from league.promotion.settings import COMMENTARY, RulesLoaded
from league.promotion.storytelling.phrase_book import read_lines


def load_lines(work: UnitOfWork, source: InputFile) -> dict[str, list[str]]:
    """Load a file's lines in place of any that were loaded before."""
    document = source.toml()
    try:
        lines = read_lines(document)
    except BadFile as error:
        raise BadFile(placed(error.problems, source)) from error
    work.open(
        "Loaded the league's own commentary" if lines else "Went back to the stock commentary"
    )
    if lines != own_lines(work.view):
        work.record(RulesLoaded(COMMENTARY, {"lines": lines}))
    return lines
