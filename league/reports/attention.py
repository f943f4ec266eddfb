"""What needs the GM. The status is timed, so nothing here may go over the league's whole past."""

from collections.abc import Iterator
from datetime import date, timedelta

from league.projections.cards import LONG_BREAK, cards_between, last_card, matches_on, next_card
from league.projections.catalog import SEPARATE
from league.projections.corrections import MAY_CORRECT
from league.projections.defenses import last_at_stake, spoken_for
from league.projections.disputes import open_disputes
from league.projections.inbox import has_inbox
from league.projections.lineages import LINEAGES, champions
from league.projections.matches import billing, matches_that_are
from league.projections.promos import are_scores_secret, is_taking_promos, promos_on, yet_to_send
from league.projections.title_shots import title_shots, won_for
from league.projections.titles import TITLES
from league.projections.tournaments import (
    BRACKETS,
    needs_of,
    reserved_card,
    undecided_tournaments,
)
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import awards_for, debtors
from league.promotion.absences import CAUSES, Status
from league.promotion.calendar import Day, day
from league.promotion.contenders import OVERDUE_AFTER_DAYS
from league.remedies import do, mention, see
from league.reports.phrasing import counted, partners
from league.reports.xp_suggestions import due_again, suggest_xp
from league.store.inbox import Inbox
from league.store.log import in_streams, of_type
from league.store.schema import IS_FACT

_XP_WATCHED_FOR = timedelta(weeks=8)


def attention(view: View) -> Iterator[str]:
    today = view.today
    for concern in (
        _calendar,
        _players,
        _cards,
        _promos,
        _matches,
        _belts,
        _shots,
        _tournaments,
        _returns,
        _xp,
        _corrected_xp,
    ):
        yield from concern(view, today)


def _players(view: View, _: Day) -> Iterator[str]:
    if has_inbox(view) and (items := Inbox(view.log).waiting()):
        inbox = see("the inbox", "inbox.list")
        yield f"{counted(len(items), 'thing is', 'things are')} waiting for you: " + inbox + "."
    if disputes := open_disputes(view):
        open_ones = counted(len(disputes), "dispute is", "disputes are")
        yield f"{open_ones} waiting for an answer: " + see("the disputes", "dispute.list") + "."


def _cards(view: View, _: Day) -> Iterator[str]:
    if not view[WRESTLERS].all():
        if not _plays_another_game(view):
            bring = mention("import one", "wrestler.import", file=...)
            enter = mention("enter a wrestler", "wrestler.new")
            yield "The roster is empty: " + bring + ", or " + enter + "."
    elif (card := next_card(view)) is None:
        if not view.date:  # else the cards after that day are out of sight, not missing
            yield "No card is coming: " + mention("make one", "card.new", name=..., date=...) + "."
    elif not card.running_order:
        suggest = mention("ask for suggestions", "card.suggest", card=card.id)
        yield f"{card.name} has no matches yet: " + suggest + "."


def _promos(view: View, today: Day) -> Iterator[str]:
    for card in cards_between(view, day(today), date.max) if has_inbox(view) else ():
        promos = [promo for promo in promos_on(view, card) if not promo.is_declined]
        matches = matches_on(view, card)
        if not (card.deadline or promos) or any(match.verdict for match in matches):
            continue
        read = see("the promos", "promo.list", card=card.id) + "."
        names = ", ".join(f"{w.name} ({w.player})" for w in yet_to_send(view, card))
        if is_taking_promos(view, card):
            due = f"Promos for {card.name} are due by {card.deadline or 'the first bell'}."
            if names:
                yield f"{due} Nothing yet from {names}: " + read
        else:
            if names:
                yield f"No promo for {card.name} came in time from {names}: " + read
            if unscored := sum(promo.score is None for promo in promos):
                yield f"{card.name} has {counted(unscored, 'promo')} to score: " + read


def _plays_another_game(view: View) -> bool:
    """Whether a game with records of its own is played, judged by its facts' names."""
    facts = (fact for game in SEPARATE for fact in view.log.latest(50, IS_FACT, of_type(game)))
    return any(fact.operation not in view.log.cancelled for fact in facts)


def _matches(view: View, today: Day) -> Iterator[str]:
    for match in matches_that_are(view, "booked", "in_progress"):
        what = f"{match.id}, {billing(view, match)},"
        if match.playing and match.take:
            # Imported here to keep the games' rules out of a status with nothing in play.
            from league.reports.play.pause_text import held_up_by

            cast = (view[WRESTLERS][w] for w in match.booking.wrestlers)
            waits = held_up_by(
                view, match.id, match.take, {w.id: w.player for w in cast if w.player}
            )
            play = do("play it out", "match.play", match=match.id)
            yield f"{what} is in progress. {waits} You can " + play + "."
        elif match.date < day(today):
            yield f"{what} was due on {match.date} and has no result."
        for wrestler in (view[WRESTLERS][w] for w in match.booking.wrestlers):
            if (absence := wrestler.spell_on(match.date).status) is not Status.ACTIVE:
                yield f"{wrestler.name} is booked in {match.id}, but is {absence}."


def _belts(view: View, today: Day) -> Iterator[str]:
    in_hand = spoken_for(view)
    for title, reign in champions(view):
        since = last_at_stake(view, view[LINEAGES][title.id])
        idle = (today - since).days if today and since else 0
        if title.id not in in_hand and reign is None:
            award = mention("award it", "title.award")
            yield f"{title.name} is vacant: book a match for it, or " + award + "."
        elif title.id not in in_hand and idle > OVERDUE_AFTER_DAYS:
            yield f"{title.name} is overdue for a defense: it was last at stake {idle:,} days ago."
        for wrestler in (view[WRESTLERS][w] for w in (reign.holders if reign else ())):
            if (absence := wrestler.spell_on(today).status) is not Status.ACTIVE:
                yield f"{wrestler.name} holds {title.name}, but is {absence}."


def _shots(view: View, _: Day) -> Iterator[str]:
    for shot in title_shots(view):
        lineage, owed = view[LINEAGES][shot.title], shot.side.wrestlers
        holds_it = lineage.champion and set(lineage.champion.holders) == set(owed)
        if not (shot.booked or lineage.retired or holds_it):
            yield (
                f"A shot at {view[TITLES][shot.title].name} is owed to "
                f"{partners(view[WRESTLERS][wrestler].name for wrestler in owed)}, "
                f"for winning {won_for(view, shot)}."
            )


def _tournaments(view: View, _: Day) -> Iterator[str]:
    for tournament in undecided_tournaments(view):
        fixtures = [f for f in view[BRACKETS][tournament.id].fixtures if not f.settled_by]
        needs = list(needs_of(view, tournament))
        under_way = any(f.booked or reserved_card(view, tournament, f) for f in fixtures)
        yield from needs
        if any(fixture.is_due for fixture in fixtures) and not (needs or under_way or view.date):
            book = mention("book it", "tournament.book", tournament=tournament.name, card=...)
            yield f"{tournament.name} has no match coming: " + book + "."


def _returns(view: View, today: Day) -> Iterator[str]:
    """Those whose injury or suspension ends after the last card, and by the next."""
    last, coming = last_card(view), next_card(view)
    for wrestler in view[WRESTLERS].all():
        for spell in wrestler.spells:
            back = spell.until
            if not back or wrestler.absences_on(back):
                continue
            in_time = (back - day(today)).days <= 7 or (coming and back <= coming.date)
            ran_its_course = spell in wrestler.absences_on(back - timedelta(days=1))
            if in_time and ran_its_course and back > day(last.date if last else None):
                yield f"{wrestler.name} is back from {CAUSES[spell.status]} on {back}."


def _calendar(view: View, today: Day) -> Iterator[str]:
    last = last_card(view)
    if last and not view.date and day(today) - last.date > LONG_BREAK:
        yield (
            f"Something is dated {today}, over a year after {last.name}. If that is a slip, "
            "find it in " + mention("the history", "history") + ", and undo it."
        )


def _xp(view: View, _: Day) -> Iterator[str]:
    card = last_card(view)
    given = card and awards_for(view, [card.id, *card.running_order])
    if card and not (given or are_scores_secret(view, card)) and (due := suggest_xp(view, card)):
        who = counted(len(due), "wrestler")
        suggest = mention("see what is suggested", "xp.suggest", card=card.id)
        yield f"No XP has been given for {card.name}, where {who} stood out: " + suggest + "."
    for debtor, debt in debtors(view).items():
        name = view[WRESTLERS][debtor].name
        ledger = mention("see their ledger", "xp.ledger", name=name)
        yield f"{name} is {debt} XP in debt: " + ledger + "."


def _corrected_xp(view: View, today: Day) -> Iterator[str]:
    """The recent cards that have been corrected since their XP was last given.

    Anyone may read the status, and who is due XP would give a promo's secret score away.
    """
    start = max(day(today), date.min + _XP_WATCHED_FOR) - _XP_WATCHED_FOR
    cards = [c for c in cards_between(view, start, day(today)) if not are_scores_secret(view, c)]
    items = in_streams(item for card in cards for item in card.running_order)
    facts = [
        f for f in view.log.entries(items, MAY_CORRECT) if f.operation not in view.log.cancelled
    ]
    for card in cards:
        corrected = [fact.position for fact in facts if fact.stream in card.running_order]
        if corrected and (awards := awards_for(view, [card.id, *card.running_order])):
            given = max(view.log.stream(award.id)[0].position for award in awards)
            if given < max(corrected) and (due := due_again(view, card)):
                yield due
