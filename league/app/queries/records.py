"""The record book."""

from typing import Annotated

from league.app.parameters import between
from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports.record_book.careers import Career, career, career_document
from league.reports.record_book.ratings import RatingsReport, ratings, ratings_document
from league.reports.record_book.records import TOP, RecordList, records, records_document
from league.reports.record_book.versus import Versus, versus, versus_document


@query("records", Role.VISITOR)
def show_records(view: View, top: Annotated[int, between(1)] = TOP) -> Reply[list[RecordList]]:
    """Show the record book: streaks, wins, reigns, defenses and match lengths."""
    lists = records(view, top)
    return Reply(lists, records_document(lists))


@query("ratings", Role.VISITOR)
def show_ratings(view: View, all: bool = False) -> Reply[RatingsReport]:
    """Rate the wrestlers by whom they have beaten, and rank each title's contenders."""
    report = ratings(view, all)
    return Reply(report, ratings_document(report))


@query("versus", Role.VISITOR)
def show_versus(view: View, a: str, b: str) -> Reply[Versus]:
    """Show the record of two wrestlers or teams against each other, and every time they met."""
    report = versus(view, a, b)
    return Reply(report, versus_document(report))


@query("wrestler.career", Role.VISITOR)
def show_career(view: View, name: str) -> Reply[Career]:
    """Show a whole career: belts, rivals, and every match with the rating after it."""
    report = career(view, find_wrestler(view, name))
    return Reply(report, career_document(report))
