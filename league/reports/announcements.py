"""What a league has to announce since some point, whichever front end brought it about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby

from league.formats.document import Block, Drawing, Grid, Group, Heading, Line
from league.projections.cards import CARDS, matches_on
from league.projections.corrections import are_corrections
from league.projections.disputes import DISPUTES
from league.projections.history import find_operation, last_position
from league.projections.lineages import LINEAGES, titles_so_far
from league.projections.matches import MATCHES
from league.projections.promos import promos_on
from league.projections.settings import settings_of
from league.projections.view import View
from league.promotion.cards import Card, CardAnnounced, CardCancelled, CardEdited
from league.promotion.disputes import DisputeClosed
from league.promotion.lineage import Reign
from league.promotion.matches import (
    MatchBooked,
    MatchFinished,
    MatchRebooked,
    MatchRecorded,
    MatchUnbooked,
)
from league.reports.cards import card_report
from league.reports.change_text import change_sections
from league.reports.disputes import DisputeReport, dispute_report
from league.reports.history.corrections import CorrectionMade, corrections_made
from league.reports.history.summaries import spelled_out
from league.reports.matches import match_group, match_report
from league.reports.office import cards_in_hand, is_over
from league.reports.phrasing import belt_name, counted, side_name
from league.reports.stories.shows import script_of, tell_show
from league.reports.stories.text import show_document
from league.store.chain import Entry
from league.store.log import from_position
from league.store.schema import IS_FACT

MOST_CARDS = 3
"""An operation that touches more, such as an import or a season's run, gets a single line."""

_MOST_REIGNS = 5
_MOST_CHANGES = 12
_RESULTS = (MatchFinished.TYPE, MatchRecorded.TYPE)
_REARRANGING = (CardEdited.TYPE, CardCancelled.TYPE, MatchRebooked.TYPE, MatchUnbooked.TYPE)


@dataclass(frozen=True, slots=True)
class Announcement:
    blocks: Sequence[Block]
    promo: str = ""
    """The id of the promo whose words these are, as the GM may yet hide them."""
    players: Sequence[str] = ()
    """Those whose attention it needs."""
    due: datetime | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """How much has been announced."""

    position: int
    reigns: dict[str, str] = field(default_factory=dict)
    """The latest of each title."""
    untold: dict[str, list[str]] = field(default_factory=dict)
    """By card, the matches whose results are waiting for the rest of the show."""


def mark_now(view: View) -> Mark:
    """The mark after which only what is yet to happen is news."""
    unfinished = (card for card in cards_in_hand(view) if not is_over(view, card))
    untold = {c.id: [m.id for m in matches_on(view, c) if m.verdict] for c in unfinished}
    return Mark(last_position(view.log), _latest_reigns(view), untold)


def welcome(view: View, start: Mark, *more: Block) -> list[Announcement]:
    """All that is said of a league's past: its name, and the card that was next at the `start`."""
    cards = (card for card in map(view[CARDS].get, start.untold) if card)
    first = [_coming(view, card) for card in cards if not is_over(view, card)][:1]
    return [Announcement([Heading(settings_of(view).name), *more]), *first]


def announcements(view: View, since: Mark) -> tuple[list[Announcement], list[Announcement], Mark]:
    """What has been planned, and what has gone on the record.

    The log's head follows the second, so that a later change to any of it would show.
    """
    log, position = view.log, last_position(view.log)
    if position == since.position:
        return [], [], since
    entries = log.entries(IS_FACT, from_position(since.position + 1))
    standing = [entry for entry in entries if entry.operation not in log.cancelled]
    corrected = are_corrections(log, standing)
    untold = {card: list(matches) for card, matches in since.untold.items()}
    plans: list[Announcement] = []
    record: list[Announcement] = []
    new_cards: list[str] = []
    for operation, group in groupby(standing, lambda entry: entry.operation):
        facts = list(group)
        if len(cards := _cards_in(view, facts)) > MOST_CARDS and operation not in corrected:
            summary = spelled_out(view, find_operation(log, operation).summary)
            record.append(Announcement([Line(f"{summary} ({counted(len(cards), 'card')}).")]))
            continue
        for fact in (fact for fact in facts if fact.type in _RESULTS):
            if match := view[MATCHES].get(fact.stream):
                untold.setdefault(match.card, []).append(match.id)
        if operation in corrected:
            answered = _answered(view, facts)
            record += (_correction(made, answered) for made in corrections_made(view, [operation]))
        else:
            plans += _plans(view, facts, new_cards)
    record += [*_shows(view, untold), *_title_changes(view, since.reigns)]
    if record and log.head:
        head = Line(f"The record now ends at event {position:,}, with this hash:", "quiet")
        record.append(Announcement([head, Drawing([log.head.hash.hex()])]))
    return plans, record, Mark(position, _latest_reigns(view), untold)


def _cards_in(view: View, facts: Sequence[Entry]) -> set[str]:
    about = {fact.stream for fact in facts if fact.type in (MatchBooked.TYPE, *_RESULTS)}
    matches = filter(None, map(view[MATCHES].get, about))
    return {m.card for m in matches} | {f.stream for f in facts if f.type == CardAnnounced.TYPE}


def _plans(view: View, facts: Sequence[Entry], new_cards: list[str]) -> Iterator[Announcement]:
    """What one operation has arranged. A card that is new is shown as it stands now."""
    added: list[Block] = []
    for fact in facts:
        if fact.type == CardAnnounced.TYPE and (card := view[CARDS].get(fact.stream)):
            new_cards.append(card.id)
            if not is_over(view, card):
                yield _coming(view, card)
        match = view[MATCHES].get(fact.stream) if fact.type == MatchBooked.TYPE else None
        if match and match.card not in new_cards and not match.verdict:
            added += [] if added else [Line(f"Booked for {view[CARDS][match.card].name}:")]
            added.append(match_group(match_report(view, match)))
    for dispute in _answered(view, facts):
        answer = Line(f"The GM has answered {_called(dispute)}: {dispute.answer}")
        yield Announcement([answer], players=[dispute.by])
    if added:
        yield Announcement(added)
    elif any(fact.type in _REARRANGING for fact in facts):
        summary = find_operation(view.log, facts[0].operation).summary
        yield Announcement([Line(f"{spelled_out(view, summary)}.")])


def _answered(view: View, facts: Sequence[Entry]) -> list[DisputeReport]:
    closed = (fact.stream for fact in facts if fact.type == DisputeClosed.TYPE)
    return [dispute_report(view, view[DISPUTES][identifier]) for identifier in closed]


def _called(dispute: DisputeReport) -> str:
    return f"{dispute.by}'s dispute of {dispute.billing or 'a match'}"


def _coming(view: View, card: Card) -> Announcement:
    """A card's bookings, without any results or words."""
    report = card_report(view, card)
    matches = [match_group(match) for match in report.matches if not match.result]
    return Announcement([Heading(f"Coming up: {card.name}, {card.date}", 2), *matches])


def _shows(view: View, untold: dict[str, list[str]]) -> Iterator[Announcement]:
    """Tell each card that is over, and strike it from `untold`. A late result is told alone."""
    for identifier in list(untold):
        if (card := view[CARDS].get(identifier)) and not is_over(view, card):
            continue
        fresh = untold.pop(identifier)
        played = [match for match in matches_on(view, card) if match.verdict] if card else []
        if card and played and all(match.id in fresh for match in played):
            yield from _story(view, card)
        elif card and (late := [match for match in played if match.id in fresh]):
            results = (match_group(match_report(view, match)) for match in late)
            yield Announcement([Heading(f"More from {card.name}", 2), *results])


def _story(view: View, card: Card) -> Iterator[Announcement]:
    """In runs, so that a promo's words are apart from the rest."""
    script = script_of(view, card, card_report(view, card))
    aired = {p.segment.id: p.id for p in promos_on(view, card) if p.segment and p.item}
    words = [(Group(s.lines), aired[s.id]) for s in script.card.segments if s.id in aired]
    blocks = show_document(script, tell_show(view, script)).blocks
    for promo, run in groupby(blocks, lambda b: next((i for g, i in words if g == b), "")):
        yield Announcement(list(run), promo)


def _reigns(view: View) -> Iterator[tuple[str, str, Sequence[Reign]]]:
    """Each line of champions, with a key and what its belt is called."""
    for title in titles_so_far(view):
        lineage, belt = view[LINEAGES][title.id], belt_name(title.name)
        yield title.id, belt, lineage.reigns
        yield f"{title.id} interim", f"interim {belt}", lineage.interim


def _key(reign: Reign) -> str:
    return f"{'&'.join(reign.holders)} {reign.match or reign.won}"


def _latest_reigns(view: View) -> dict[str, str]:
    return {line: _key(reigns[-1]) for line, _, reigns in _reigns(view) if reigns}


def _title_changes(view: View, told: dict[str, str]) -> Iterator[Announcement]:
    """After a correction or an import, only where each belt has ended up is news."""
    lines = []
    for line, belt, reigns in _reigns(view):
        keys, last = [_key(reign) for reign in reigns], told.get(line)
        new = reigns[len(keys) - keys[::-1].index(last) :] if last in keys else reigns
        if last and last not in keys:
            same = reigns and keys[-1].partition(" ")[0] == last.partition(" ")[0]
            lines += [] if same else [_now_with(belt, reigns[-1] if reigns else None)]
        else:
            lines += (_now_with(belt, r) for r in (new if len(new) <= _MOST_REIGNS else new[-1:]))
    if lines:
        yield Announcement([Heading("Title news", 2), *lines])


def _now_with(belt: str, reign: Reign | None) -> Line:
    if not (reign and reign.holders):
        return Line(f"The {belt} is vacant.", "strong", spoiler=True)
    holders = side_name(reign.billed, reign.team_billed)
    return Line(f"The {belt} goes to {holders}.", "strong", spoiler=True)


def _correction(made: CorrectionMade, answered: Sequence[DisputeReport]) -> Announcement:
    blocks: list[Block] = [
        Heading("Correction", 2),
        Line(f"{made.headline}.", "strong", spoiler=True),
    ]
    blocks.append(Line(f"{made.actor}: {made.reason}" if made.reason else f"By {made.actor}."))
    blocks += (Line(f"This answers {_called(dispute)}.") for dispute in answered)
    results = [match for match in made.results if match.before or match.after]
    for match in results[:_MOST_CHANGES]:
        states = (("Was", match.before), ("Now", match.after))
        blocks += (Line(f"{when}: {line}", indent=1, spoiler=True) for when, line in states if line)
    blocks += map(_as_spoiler, change_sections(made.changes[:_MOST_CHANGES]))
    more = sum(len(changes[_MOST_CHANGES:]) for changes in (results, made.changes)) + made.left_out
    if more:
        blocks.append(Line(f"And {counted(more, 'more change')}.", "quiet"))
    return Announcement(blocks, players=[dispute.by for dispute in answered])


def _as_spoiler(block: Block) -> Block:
    """A table of changes becomes lines, as a table can't be put behind spoiler marks."""
    if isinstance(block, Group):
        return Group(list(map(_as_spoiler, block.blocks)))
    if isinstance(block, Grid):
        rows = (f"{', '.join(map(str, whose))}: {was} → {now}" for *whose, was, now in block.rows)
        return Group([Line(row, indent=1, spoiler=True) for row in rows])
    return replace(block, spoiler=True) if isinstance(block, Line) else block
