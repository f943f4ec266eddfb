"""Entering wrestlers, and what happens to them outside the ring."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.actions.roster.sheets import NONE, SheetEdit, check_waiver, set_sheet, sheet_faults
from league.actions.unit_of_work import Desk
from league.errors import LeagueError
from league.games import catalog
from league.games.wrestling.orders import DEFAULT, read_orders
from league.names import clean_name, look_up, name_key, word_key
from league.projections.feuds import FEUDS
from league.projections.lineages import champions
from league.projections.matches import matches_of, matches_that_are
from league.projections.teams import team_or_none
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler, wrestler_or_none
from league.promotion.calendar import Day, day
from league.promotion.roster import (
    DetailsSet,
    Status,
    StatusSet,
    Wrestler,
    WrestlerAliased,
    WrestlerEntered,
    WrestlerMerged,
    WrestlerRenamed,
)


@dataclass(frozen=True, slots=True)
class Details:
    """What a wrestler has beside a sheet, as typed. What isn't given is left alone."""

    player: str | None = None
    tactics: Sequence[str] = ()
    figures: Sequence[str] = ()


def new_wrestler(
    desk: Desk,
    name: str,
    edit: SheetEdit,
    details: Details,
    *,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
) -> Wrestler:
    name = free_name(desk.view, name)
    desk.open(f"Entered {name}", reason)
    enter(desk, name, when := desk.date(date))
    return edit_wrestler(
        desk, name, edit, details, over_budget=over_budget, reason=reason, date=when
    )


def enter(desk: Desk, name: str, when: Day) -> Wrestler:
    """Add a clean, free name to the roster, with no sheet."""
    desk.record(WrestlerEntered(identifier := desk.new_id(WRESTLERS, "w"), name, when))
    return desk.view[WRESTLERS][identifier]


def edit_wrestler(
    desk: Desk,
    name: str,
    edit: SheetEdit,
    details: Details,
    *,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
) -> Wrestler:
    wrestler, when = find_wrestler(desk.view, name), desk.date(date)
    check_waiver(over_budget, reason)
    desk.open(f"Edited {wrestler.name}", reason)
    before = wrestler.sheet_on(when)
    if (sheet := edit.applied_to(wrestler.name, before)) and sheet != before:
        if found := sheet_faults(desk, wrestler.name, sheet, when, wrestler, over_budget):
            raise found[0]
        set_sheet(desk, wrestler, sheet, when)
    set_details(desk, wrestler, details)
    return desk.view[WRESTLERS][wrestler.id]


def set_details(desk: Desk, wrestler: Wrestler, details: Details) -> None:
    player = wrestler.player
    if details.player is not None:
        player = (
            None
            if word_key(details.player) == NONE
            else clean_name(details.player, "player's name")
        )
    orders = wrestler.orders | read_orders(details.tactics)
    orders = {key: value for key, value in orders.items() if value != DEFAULT}
    figures = _figures(wrestler, details.figures)
    if (player, figures, orders) != (wrestler.player, wrestler.figures, wrestler.orders):
        desk.record(DetailsSet(wrestler.id, player, figures, orders))


def rename(desk: Desk, old: str, new: str, date: Day = None) -> Wrestler:
    wrestler = find_wrestler(desk.view, old)
    new = free_name(desk.view, new, owner=wrestler)
    desk.open(f"Renamed {wrestler.name} to {new}")
    if new != wrestler.name:
        desk.record(WrestlerRenamed(wrestler.id, new, desk.date(date)))
    return desk.view[WRESTLERS][wrestler.id]


def add_alias(desk: Desk, name: str, alias: str) -> Wrestler:
    wrestler = find_wrestler(desk.view, name)
    alias = free_name(desk.view, alias, owner=wrestler)
    desk.open(f"Gave {wrestler.name} the alias {alias}")
    if name_key(alias) not in map(name_key, wrestler.known_as):
        desk.record(WrestlerAliased(wrestler.id, alias))
    return desk.view[WRESTLERS][wrestler.id]


def set_status(
    desk: Desk,
    name: str,
    status: Status,
    date: Day = None,
    until: Day = None,
    reason: str | None = None,
) -> Wrestler:
    wrestler, when = find_wrestler(desk.view, name), desk.date(date)
    if until and until <= day(when):
        raise LeagueError(
            f"{wrestler.name} can't be {status} from {when} until {until}.",
            "give a later --until, or an earlier --date.",
        )
    spell = wrestler.spell_on(when)
    if (spell.status, spell.until) == (status, until):
        raise LeagueError(f"{wrestler.name} is already {status}.", "there is nothing to change.")
    desk.open(f"Marked {wrestler.name} {status}", reason)
    desk.record(StatusSet(wrestler.id, status, when, until))
    if status is not Status.ACTIVE:
        _mention_commitments(desk, desk.view[WRESTLERS][wrestler.id])
    return desk.view[WRESTLERS][wrestler.id]


def merge(desk: Desk, name: str, into: str, reason: str | None = None) -> Wrestler:
    """Make two entries one person. The second keeps its name and, if it has one, its sheet."""
    gone, kept = find_wrestler(desk.view, name), find_wrestler(desk.view, into)
    if gone.id == kept.id:
        desk.open(f"{name} and {into} are already one wrestler")
        return kept
    if both := [
        m.id
        for m in matches_of(desk.view, gone.id)
        if kept.id in m.booking.wrestlers and (not m.void or m.stakes_verdict)
    ]:
        raise LeagueError(
            f"{gone.name} and {kept.name} are both in {', '.join(both)}, so they "
            "aren't one person.",
            "if that is a mistake, unbook or void it first.",
        )
    for title in desk.view[TITLES].all():
        if any({gone.id, kept.id} <= set(decree.holders) for decree in title.decrees):
            raise LeagueError(
                f"{gone.name} and {kept.name} held {title.name} together, so they "
                "aren't one person.",
                "if that is a mistake, undo the award first: see `league history`.",
            )
    desk.open(f"Merged {gone.name} into {kept.name}", reason)
    feuds = desk.view[FEUDS].all()
    desk.record(WrestlerMerged(gone.id, kept.id))
    for feud in feuds:
        if desk.view[FEUDS].get(feud.id) is None:
            desk.notice(f"The feud {feud.name} is dropped, as its rivals are one person.")
    return desk.view[WRESTLERS][kept.id]


def free_name(view: View, name: str, owner: Wrestler | None = None) -> str:
    """The name, cleaned, if no other wrestler or team answers to it."""
    name = clean_name(name)
    if (taken := wrestler_or_none(view, name)) and taken != owner:
        whose = (
            "is already on the roster"
            if name_key(name) == name_key(taken.name)
            else f"already goes by {name}"
        )
        hint = "choose another name, or change that wrestler with `league wrestler edit`."
        raise LeagueError(
            f"{taken.name} {whose}.",
            "choose another name; if they are one person, use `league wrestler merge`."
            if owner
            else hint,
        )
    if team := team_or_none(view, name):
        raise LeagueError(f"There is already a team called {team.name}.", "choose another name.")
    return name


def _figures(wrestler: Wrestler, typed: Sequence[str]) -> dict[str, int]:
    figures = dict(wrestler.figures)
    for text in typed:
        key, _, value = text.partition("=")
        figure = look_up("figure", key, catalog.figures())
        if word_key(value) == DEFAULT:
            figures.pop(figure.key, None)
        else:
            figures[figure.key] = int(figure.read(value))
    return figures


def _mention_commitments(desk: Desk, wrestler: Wrestler) -> None:
    for title, reign in champions(desk.view):
        if reign and wrestler.id in reign.holders:
            desk.notice(f"{wrestler.name} still holds {title.name}: see `league title vacate`.")
    for match in matches_that_are(desk.view, "booked"):
        away = wrestler.spell_on(match.date).status is not Status.ACTIVE
        if away and wrestler.id in match.booking.wrestlers:
            desk.notice(f"{wrestler.name} is booked in {match.id}: see `league match substitute`.")
