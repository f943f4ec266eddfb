"""Booking matches, and changing a booking."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from league.actions.cards.lineups import check_named_once, known_names, sides_from
from league.actions.roster.sheets import NONE
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.bookings import read_booking
from league.games.catalog import DEFAULT_RULES, match_game
from league.games.engine.game import AnyMatchGame, Terms
from league.names import word_key
from league.projections.cards import CARDS, find_card, matches_on
from league.projections.edges import takes_edges
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES, billing, find_match
from league.projections.settings import house_rule, settings_of
from league.projections.teams import TEAMS, team_of
from league.projections.titles import TITLES, find_title
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.promotion.absences import in_words
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.promotion.lineage import champions_side
from league.promotion.matches import (
    MAX_TIME_LIMIT,
    Booking,
    Match,
    MatchBooked,
    MatchRebooked,
    Side,
)
from league.promotion.roster import Wrestler
from league.promotion.titles import Title
from league.remedies import do, mention


class Unavailable(LeagueError):
    """Someone is away, or on the card already. The GM may book them even so."""

    code = Code.UNAVAILABLE


@dataclass(frozen=True, slots=True)
class Stipulations:
    """All that a booking says beside its sides, as typed."""

    titles: Sequence[str] = ()
    type: str | None = None
    time_limit: int | None = None
    rules: str | None = None
    interim: bool = False
    any_finish: bool = False
    shot: str | None = None


def book(
    work: UnitOfWork, card_name: str, text: str, asked: Stipulations, force: bool = False
) -> Match:
    card = find_card(work.view, card_name)
    sides = sides_from(work.view, read_booking(text, known_names(work.view)), card.date)
    return book_sides(work, card, sides, asked, force)


def book_sides(
    work: UnitOfWork,
    card: Card,
    sides: Sequence[Side],
    asked: Stipulations,
    force: bool = False,
    besides: Container[str] = (),
) -> Match:
    """Book a match. `besides` are others on the card that these wrestlers may be in too."""
    view = work.view
    booking = draw_up(view, sides, asked, card.date)
    _check_available(work, view[CARDS][card.id], booking.wrestlers, force, "sides", besides)
    match = Match(work.new_id(MATCHES, "m"), card.id, (card.date, 0, 0), booking)
    work.open(f"Booked {match.id}, {billing(view, match)}, on {card.name}")
    work.record(MatchBooked(match.id, card.id, booking))
    _mention_absent_champions(work, booking)
    return view[MATCHES][match.id]


def draw_up(view: View, sides: Sequence[Side], asked: Stipulations, when: Day) -> Booking:
    """A booking that its game and its titles allow."""
    check_named_once(view, sides, "in this match", "sides")
    if asked.time_limit is not None and not 1 <= asked.time_limit <= MAX_TIME_LIMIT:
        hint = f"give 1 to {MAX_TIME_LIMIT}."
        raise LeagueError(
            f"A time limit can't be {asked.time_limit} minutes.", hint, field="time_limit"
        )
    titles = {title.id: title for title in (find_title(view, name) for name in asked.titles)}
    if (asked.interim or asked.any_finish) and not titles:
        raise LeagueError(
            "That stipulation is about a belt, and none is at stake.",
            "add " + mention("a title", titles=...) + ".",
            field="titles",
        )
    for title in titles.values():
        _check_fits(title, sides)
        sides = [_for_the_holders(view, title, side, when) for side in sides]
    shot = _shot_at(view, asked.shot, sides, titles)
    game = game_for(view, when, asked.rules)
    terms = terms_for(view, game.name, asked.type, asked.time_limit, when)
    match_type = game.check_booking([len(side.wrestlers) for side in sides], terms)
    return Booking(
        tuple(sides),
        game.name,
        match_type,
        asked.time_limit,
        tuple(titles),
        asked.interim,
        asked.any_finish,
        shot,
    )


def game_for(view: View, when: Day, rules: str | None = None) -> AnyMatchGame:
    """The game that `rules` names, or else the league's own on that day."""
    return match_game(rules or str(house_rule(view, DEFAULT_RULES, when)))


def terms_for(
    view: View, game: str, match_type: str | None, time_limit: int | None, when: Day
) -> Terms:
    league = settings_of(view)
    return Terms(match_type, time_limit, league.rules_on(when), league.loaded.get(game, {}))


def rebook(
    work: UnitOfWork, identifier: str, asked: Stipulations, reason: str | None = None
) -> Match:
    """Change what is given. Once a match is rolled, only its belts can change."""
    view, match = work.view, find_match(work.view, identifier)
    old = match.booking
    if match.take and (asked.type or asked.time_limit or asked.rules):
        raise LeagueError(
            f"{match.id} was rolled under its type, time limit and rules, so they can't change.",
            "void it and book it again.",
            Code.WRONG_STATE,
            field="match",
        )
    if match.status != "booked" and reason is None:
        raise LeagueError(
            f"{match.id} has been played, so this is a correction.",
            "add " + mention("a reason", reason=...) + ".",
            field="reason",
        )
    titles = (
        [t for t in asked.titles if word_key(t) != NONE]
        if asked.titles
        else _title_names(view, old)
    )
    same_belts = not asked.titles
    merged = Stipulations(
        titles,
        asked.type or (None if asked.rules else old.match_type),
        old.time_limit if asked.time_limit is None else asked.time_limit,
        asked.rules or old.rules,
        asked.interim or (same_belts and old.interim),
        asked.any_finish or (same_belts and old.any_finish),
        asked.shot or (old.shot and view[TITLES][old.shot].name),
    )
    work.open(f"Changed the booking of {match.id}", reason)
    booking = replace(draw_up(view, old.sides, merged, match.date), drawn_from=old.drawn_from)
    if not takes_edges(booking) and any(edge.wrestler in old.wrestlers for edge in match.edges):
        message = f"{match.id} has an edge, and {booking.rules} rules have none."
        away = do("take it away first", "match.edge", match=match.id, name=..., endurance=0)
        raise LeagueError(message, away + ".", Code.ILLEGAL, field="rules")
    if booking != old:
        work.record(MatchRebooked(match.id, booking))
        if asked.titles and match.status == "booked":
            _mention_absent_champions(work, booking)
    return view[MATCHES][match.id]


def substitute(work: UnitOfWork, identifier: str, old: str, new: str, force: bool = False) -> Match:
    view, match = work.view, find_match(work.view, identifier)
    out, sub = find_wrestler(view, old), find_wrestler(view, new)
    if match.status != "booked":
        message = f"{match.id} has been played, or begun, so its wrestlers can't change."
        back = do("put it back to booked", "match.unrecord", match=match.id, reason=...)
        hint = "void it, and book the right match." if match.take else back + " first."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    if out.id not in match.booking.wrestlers:
        hint = f"{match.id} is {billing(view, match)}."
        raise LeagueError(f"{out.name} is not in {match.id}.", hint, field="old")
    if sub.id in match.booking.wrestlers:
        raise LeagueError(
            f"{sub.name} is already in {match.id}.", "name someone else.", Code.TAKEN, field="new"
        )
    _check_available(work, view[CARDS][match.card], [sub.id], force, "new")

    def changed(side: Side) -> Side:
        if out.id not in side.wrestlers:
            return side
        wrestlers = tuple(sub.id if wrestler == out.id else wrestler for wrestler in side.wrestlers)
        team = team_of(view, wrestlers, match.date)
        now = Side(wrestlers, team.id if team else None)
        for title in match.booking.titles:
            now = _for_the_holders(view, view[TITLES][title], now, match.date)
        return replace(now, managers=_managers_after(view, side, now, match.date))

    booking = replace(match.booking, sides=tuple(map(changed, match.booking.sides)))
    work.open(f"Put {sub.name} in {match.id} in place of {out.name}")
    work.record(MatchRebooked(match.id, booking))
    _mention_absent_champions(work, booking)
    return view[MATCHES][match.id]


def mention_the_unfit(work: UnitOfWork, match: Match) -> None:
    """At the bell, note who has been hurt, suspended or retired since it was booked."""
    for wrestler in (work.view[WRESTLERS][one] for one in match.booking.wrestlers):
        if why := absence(wrestler, match.date):
            work.notice(f"{wrestler.name} is {why}, but is in {match.id}.")


def absence(wrestler: Wrestler, when: Day) -> str | None:
    """Why a wrestler is away on a day, such as `injured until 2027-03-01`."""
    return in_words(wrestler.absences_on(when)) or None


def _managers_after(view: View, old: Side, new: Side, when: Day) -> tuple[str, ...]:
    """A side's managers after a substitution: any partners keep theirs, else the new team's."""
    kept = old.managers if len(old.wrestlers) > 1 else ()
    own = view[TEAMS][new.team].manager_on(when) if new.team else None
    return tuple(one for one in kept or (own,) if one and one not in new.wrestlers)


def _title_names(view: View, booking: Booking) -> list[str]:
    return [view[TITLES][title].name for title in booking.titles]


def _shot_at(
    view: View, name: str | None, sides: Sequence[Side], at_stake: Container[str]
) -> str | None:
    if name is None or word_key(name) == NONE:
        return None
    title = find_title(view, name)
    if title.id in at_stake:
        message = f"{title.name} itself is at stake, so a shot at it can't be."
        raise LeagueError(message, "leave one of them out.", Code.ILLEGAL, field="shot")
    _check_fits(title, sides, "shot")
    return title.id


def _check_fits(title: Title, sides: Sequence[Side], field: str = "titles") -> None:
    if any((len(side.wrestlers) > 1) != title.tag for side in sides):
        kind, need = ("a tag", "a team") if title.tag else ("a singles", "one wrestler")
        message = f"{title.name} is {kind} title, so each side must be {need}."
        hint = "change the sides, or leave the title out."
        raise LeagueError(message, hint, Code.ILLEGAL, field=field, value=title.name)


def _for_the_holders(view: View, title: Title, side: Side, when: Day) -> Side:
    """The side, under the name of the stable that holds the belt if all are its members."""
    if title.any_members and (reign := view[LINEAGES][title.id].champion) and reign.team:
        members = view[TEAMS][reign.team].members_on(when)
        if set(side.wrestlers) <= set(members):
            return replace(side, team=reign.team)
    return side


def _check_available(
    work: UnitOfWork,
    card: Card,
    wrestlers: Sequence[str],
    force: bool,
    field: str,
    besides: Container[str] = (),
) -> None:
    warnings = []
    for wrestler in (work.view[WRESTLERS][identifier] for identifier in wrestlers):
        if why := absence(wrestler, card.date):
            warnings.append(f"{wrestler.name} is {why}.")
        for match in matches_on(work.view, card):
            if wrestler.id in match.booking.wrestlers and not (match.void or match.id in besides):
                warnings.append(f"{wrestler.name} is already on {card.name}, in {match.id}.")
    if warnings and not force:
        hint = "book someone else, or " + do("go on anyway", force=True) + "."
        raise Unavailable(" ".join(warnings), hint, field=field)
    for warning in warnings:
        work.notice(warning)


def _mention_absent_champions(work: UnitOfWork, booking: Booking) -> None:
    for title in (work.view[TITLES][identifier] for identifier in booking.titles):
        lineage = work.view[LINEAGES][title.id]
        reigns = [reign for reign in (lineage.champion, lineage.interim_champion) if reign]
        present = any(champions_side(title, reign, booking.sides) is not None for reign in reigns)
        if lineage.retired:
            work.notice(
                f"{title.name} is retired, so it won't be at stake unless it is awarded again."
            )
        elif lineage.champion and not present and not booking.interim:
            holders = " & ".join(lineage.champion.billed)
            work.notice(
                f"{title.name} is held by {holders}. It is at stake only if its "
                "champion is in the match."
            )
