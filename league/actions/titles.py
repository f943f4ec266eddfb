"""Creating titles, and what the GM decrees about them outside a match."""

from dataclasses import dataclass, replace

from league.actions.cards.lineups import known_names, side_from
from league.actions.roster.sheets import NONE
from league.actions.unit_of_work import UnitOfWork
from league.errors import BadUsage, Code, LeagueError
from league.formats.notation.bookings import read_side
from league.names import clean_name, clean_text, name_key, word_key
from league.projections.lineages import anchors_of, unified_with
from league.projections.matches import MATCHES, find_match, matches_between, matches_for
from league.projections.prizes import with_prizes
from league.projections.titles import TITLES, find_title, title_key, title_or_none
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, up_to
from league.promotion.cards import START
from league.promotion.lineage import Lineage, trace
from league.promotion.matches import Later, start_of
from league.promotion.titles import (
    UNIFIED_INTO,
    Act,
    Decree,
    Title,
    TitleCreated,
    TitleDecreed,
    TitleEdited,
    TitleRenamed,
)
from league.remedies import do, mention, see


@dataclass(frozen=True, slots=True)
class When:
    """A decree's place: a date, or straight `after` a match, or at the `start` of its day."""

    date: Day = None
    after: str | None = None


def new_title(
    work: UnitOfWork, name: str, tag: bool = False, any_members: bool = False, date: Day = None
) -> Title:
    name = _free_name(work.view, name)
    work.open(f"Created the title {name}")
    identifier = work.new_id(TITLES, "t")
    work.record(TitleCreated(identifier, name, tag or any_members, any_members, work.date(date)))
    return work.view[TITLES][identifier]


def rename_title(work: UnitOfWork, old: str, new: str, reason: str | None = None) -> Title:
    title = find_title(work.view, old)
    new = _free_name(work.view, new, title)
    work.open(f"Renamed {title.name} to {new}", reason)
    if new != title.name:
        work.record(TitleRenamed(title.id, new))
    return work.view[TITLES][title.id]


def edit_title(
    work: UnitOfWork,
    name: str,
    new_name: str | None,
    tag: bool | None,
    any_members: bool | None,
    reason: str | None,
) -> Title:
    """Change who may hold a title or defend it, for its whole history, and perhaps its name."""
    title = find_title(work.view, name)
    if any_members is None:
        any_members = title.any_members and tag is not False
    if tag is False and any_members:
        raise BadUsage("A singles title has no members.", "leave one out.", field="any_members")
    edit = TitleEdited(title.id, any_members or (title.tag if tag is None else tag), any_members)
    new_name = title.name if new_name is None else _free_name(work.view, new_name, title)
    kind = f"a {'tag' if edit.tag else 'singles'} title" + " for any members" * any_members
    if (edit.tag, edit.any_members) != (title.tag, title.any_members):
        renamed = f", and renamed it {new_name}" * (new_name != title.name)
        work.open(f"Made {title.name} {kind}{renamed}", reason)
        work.record(replace(edit, keep_stakes=work.later is Later.KEEP))
    elif new_name == title.name:
        work.open(f"{title.name} is {kind}")
    if edit.tag != title.tag and (misfit := first_misfit(work.view, work.view[TITLES][title.id])):
        hint = "a title that has been used keeps its kind, so " + do("make another", "title.new")
        raise LeagueError(misfit, hint + ".", Code.WRONG_STATE, field="tag")
    return rename_title(work, title.name, new_name, reason)


def first_misfit(view: View, title: Title) -> str | None:
    """A reign, match or tournament of the title that is for the other kind of title, in words."""
    sides = [
        *((f"{' & '.join(d.billed)} held it", d.holders) for d in title.decrees if d.holders),
        *((f"{m.id} is for it", m.booking.sides[0].wrestlers) for m in matches_for(view, title.id)),
        *(
            (f"it is a prize in {t.name}", t.entrants[0].wrestlers)
            for t in view[TOURNAMENTS].all()
            if title.id in (t.plan.title, t.plan.title_shot)
        ),
    ]
    why = next((why for why, wrestlers in sides if (len(wrestlers) > 1) != title.tag), None)
    return why and f"{title.name} can't be a {'tag' if title.tag else 'singles'} title, as {why}."


def award_title(
    work: UnitOfWork,
    name: str,
    holder: str,
    when: When,
    interim: bool = False,
    reason: str | None = None,
) -> None:
    view, title = work.view, find_title(work.view, name)
    date, after = _place(work, when)
    side = side_from(view, read_side(holder, known_names(view)), date)
    holders = tuple(dict.fromkeys(side.wrestlers))
    if (len(holders) > 1) != title.tag:
        message = f"{title.name} is a {'tag' if title.tag else 'singles'} title."
        hint = 'name a team, or partners as "A & B".' if title.tag else "name one wrestler."
        raise LeagueError(message, hint, Code.ILLEGAL, field="holder")
    billed = tuple(view[WRESTLERS][wrestler].name_on(date) for wrestler in holders)
    decree = Decree(Act.AWARD, date, holders, billed, side.team, after, interim, note=_note(reason))
    before = _lineage_before(view, title, decree)
    reign = before.interim_champion if interim else before.champion
    if reign and set(reign.holders) == set(holders):
        message = f"{title.name} is already held by {' & '.join(billed)}."
        hint = "there is nothing to do."
        raise LeagueError(message, hint, Code.NO_CHANGE, field="holder")
    _decree(work, title, decree, f"Awarded {title.name} to {' & '.join(billed)}", reason)


def vacate_title(
    work: UnitOfWork, name: str, when: When, interim: bool = False, reason: str | None = None
) -> None:
    title = find_title(work.view, name)
    date, after = _place(work, when)
    decree = Decree(Act.VACATE, date, after=after, interim=interim, note=_note(reason))
    before = _lineage_before(work.view, title, decree)
    if (before.interim_champion if interim else before.champion) is None:
        raise LeagueError(
            f"{title.name} has no "
            f"{'interim ' if interim else ''}champion{f' on {date}' if date else ''}.",
            see("its history", "title.history") + ".",
            Code.NO_CHANGE,
            field="title",
        )
    _decree(work, title, decree, f"Vacated {title.name}", reason)


def retire_title(work: UnitOfWork, name: str, when: When, reason: str | None = None) -> None:
    title = find_title(work.view, name)
    date, after = _place(work, when)
    decree = Decree(Act.RETIRE, date, after=after, note=_note(reason))
    if _lineage_before(work.view, title, decree).retired:
        hint = "award it to bring it back."
        raise LeagueError(f"{title.name} is already retired.", hint, Code.NO_CHANGE, field="title")
    _decree(work, title, decree, f"Retired {title.name}", reason)


def unify_titles(
    work: UnitOfWork, name: str, into: str, when: When, reason: str | None = None
) -> None:
    """Retire one belt into another that the same champion holds."""
    title, other = find_title(work.view, name), find_title(work.view, into)
    date, after = _place(work, when)
    place = Decree(Act.RETIRE, date, after=after)
    one, two = (_lineage_before(work.view, belt, place).champion for belt in (title, other))
    if title == other or not (one and two and set(one.holders) == set(two.holders)):
        message = f"{title.name} and {other.name} are not two belts held by one champion."
        hint = "book a match with both at stake, and unify them after it."
        raise LeagueError(message, hint, Code.ILLEGAL, field="into")
    decree = replace(place, note=UNIFIED_INTO + other.name, into=other.id)
    _decree(work, title, decree, f"Unified {title.name} into {other.name}", reason)


def _decree(
    work: UnitOfWork, title: Title, decree: Decree, summary: str, reason: str | None
) -> None:
    work.open(summary, reason)
    said = replace(decree, date=None if decree.after else decree.date, billed=())
    work.record(TitleDecreed(title.id, said))


def _place(work: UnitOfWork, when: When) -> tuple[Day, str | None]:
    """A decree's date, and the match it follows: unless told, the last played that day."""
    if when.after is not None and name_key(when.after) != START:
        match = find_match(work.view, when.after)
        if when.date not in (None, match.date):
            raise LeagueError(
                f"{match.id} is on {match.date}, not {when.date}.",
                "leave out " + mention("the date", date=True) + ".",
                field="date",
            )
        return match.stakes_date, match.id
    date = work.date(when.date)
    that_day = matches_between(work.view, date, date) if date and when.after is None else []
    played = {m.stakes_moment: m.id for m in that_day if m.verdict and m.stakes_date == date}
    return date, played[max(played)] if played else None


def _lineage_before(view: View, title: Title, decree: Decree) -> Lineage:
    """The lineage up to where a decree would come."""
    anchor = view[MATCHES][decree.after].stakes_moment if decree.after else start_of(decree.date)
    title, contested = with_prizes(view, title)
    matches = [match for match in contested if match.stakes_moment <= anchor]
    earlier = replace(title, decrees=up_to(title.decrees, decree.date))
    return trace(earlier, [*matches, *anchors_of(view, earlier)], unified_with(view, earlier))


def _note(reason: str | None) -> str:
    return "" if reason is None else clean_text(reason, "reason")


def _free_name(view: View, name: str, own: Title | None = None) -> str:
    name = clean_name(name, "title's name")
    if word_key(name) == NONE:
        hint = "choose another name."
        raise LeagueError(
            f'"{name}" means no title, so it can\'t name one.', hint, Code.TAKEN, field="name"
        )
    taken = title_or_none(view, name)
    if taken is None or taken == own:
        return name
    if title_key(name) == title_key(taken.name):
        history = see("the history", "history")
        raise LeagueError(
            f"There is already a title called {taken.name}.",
            "choose another name. To make that one afresh, undo it first: " + history + ".",
            Code.TAKEN,
            field="name",
        )
    message = f"{name} is a former name of {taken.name}, and still finds it."
    hint = "choose another name."
    raise LeagueError(message, hint, Code.TAKEN, field="name")
