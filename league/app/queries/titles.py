"""Titles and their histories."""

from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.titles import find_title
from league.projections.view import View
from league.reports.titles import (
    TitleHistory,
    champions_document,
    history_document,
    title_histories,
    title_history,
)


@query("title.list", Role.VISITOR)
def list_titles(view: View) -> Reply[list[TitleHistory]]:
    """List the titles and their champions."""
    histories = title_histories(view)
    return Reply(histories, champions_document(histories))


@query("title.history", Role.VISITOR)
def show_history(view: View, title: str) -> Reply[TitleHistory]:
    """Show a title's reigns, vacancies and combined reigns."""
    report = title_history(view, find_title(view, title))
    return Reply(report, history_document(report))
