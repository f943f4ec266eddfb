"""Creating titles, and the GM's decrees about them."""

from league.actions import titles
from league.actions.titles import When
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.replies import Reply, said
from league.app.use_cases import command
from league.projections.titles import find_title
from league.promotion.calendar import Day
from league.reports.titles import TitleHistory, holder_line, title_history


def _holder(done: Done, title: str) -> Reply[TitleHistory]:
    history = title_history(done.view, find_title(done.view, title))
    return said(history, f"{done.summary}.", f"{history.title}: {holder_line(history)}")


@command("title.new", _holder)
def new(
    work: UnitOfWork, name: str, tag: bool = False, any_members: bool = False, date: Day = None
) -> str:
    """Create a title. It is vacant until someone wins it or is awarded it."""
    return titles.new_title(work, name, tag, any_members, date).name


@command("title.award", _holder, later=True)
def award(
    work: UnitOfWork,
    title: str,
    holder: str,
    when: When,
    interim: bool = False,
    reason: str | None = None,
) -> str:
    """Hand a title to someone, with no match."""
    titles.award_title(work, title, holder, when, interim, reason)
    return title


@command("title.vacate", _holder, later=True)
def vacate(
    work: UnitOfWork, title: str, when: When, interim: bool = False, reason: str | None = None
) -> str:
    """Strip the champion. The next winner of a match for it takes it."""
    titles.vacate_title(work, title, when, interim, reason)
    return title


@command("title.rename", _holder)
def rename(work: UnitOfWork, title: str, name: str) -> str:
    """Rename a title. Its old name still finds it."""
    return titles.rename_title(work, title, name).name


@command("title.edit", _holder, later=True)
def edit(
    work: UnitOfWork,
    title: str,
    name: str | None = None,
    tag: bool | None = None,
    any_members: bool | None = None,
    reason: str | None = None,
) -> str:
    """Change a title's name, whether a team holds it, or who may defend it."""
    return titles.edit_title(work, title, name, tag, any_members, reason).name


@command("title.unify", _holder, later=True)
def unify(work: UnitOfWork, title: str, into: str, when: When, reason: str | None = None) -> str:
    """Retire a title into another that the same champion holds."""
    titles.unify_titles(work, title, into, when, reason)
    return into


@command("title.retire", _holder, later=True)
def retire(work: UnitOfWork, title: str, when: When, reason: str | None = None) -> str:
    """End a title's history. Awarding it brings it back."""
    titles.retire_title(work, title, when, reason)
    return title
