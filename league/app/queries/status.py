"""The league at a glance, and its house rules."""

from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.settings import settings_of
from league.projections.view import View
from league.reports.house_rules import RuleReport, house_rules, rules_document
from league.reports.status import StatusReport, status, status_document

_FIRST_BOWL_TEAM = "bt1"


@query("status", Role.VISITOR)
def show_status(view: View) -> Reply[StatusReport]:
    """Show the champions, the next card, and what needs the GM."""
    report = status(view)
    if view.log.version(_FIRST_BOWL_TEAM):
        from league.bowl.reports.status import with_campaign  # wrestling never loads the wing

        report = with_campaign(view, report)
    return Reply(report, status_document(report))


@query("rules.show", Role.VISITOR)
def show_rules(view: View) -> Reply[list[RuleReport]]:
    """Show every house rule and its setting."""
    rules = house_rules(view)
    return Reply(rules, rules_document(rules, settings_of(view).loaded))
