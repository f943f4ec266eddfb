"""The segments between a card's matches."""

from collections.abc import Sequence

from league.actions.cards.running_order import check_no_xp, place_on
from league.actions.roster.sheets import NONE
from league.actions.unit_of_work import UnitOfWork
from league.names import clean_name, clean_text, word_key
from league.projections.cards import (
    SEGMENTS,
    find_card,
    find_segment,
)
from league.projections.wrestlers import WRESTLERS, find_wrestler, wrestler_or_none
from league.projections.xp import standing_awards
from league.promotion.cards import (
    Segment,
    SegmentAdded,
    SegmentDropped,
    SegmentEdited,
)


def add_segment(
    work: UnitOfWork,
    card_name: str,
    title: str,
    wrestlers: Sequence[str] = (),
    text: str | None = None,
    after: str | None = None,
    promo: bool = False,
) -> Segment:
    card, title = find_card(work.view, card_name), clean_name(title, "segment's title")
    cast = tuple(dict.fromkeys(find_wrestler(work.view, name).id for name in wrestlers))
    text = clean_text(text, "segment's text") if text else ""
    work.open(f"Added {title} to {card.name}")
    identifier = work.new_id(SEGMENTS, "s")
    after = after and place_on(card, after)
    work.record(SegmentAdded(identifier, card.id, title, cast, text, after, promo))
    return work.view[SEGMENTS][identifier]


def edit_segment(
    work: UnitOfWork, identifier: str, title: str | None, wrestlers: Sequence[str], text: str | None
) -> Segment:
    """Change what is given. Empty text clears it, as the name `none` does the wrestlers."""
    view, old = work.view, find_segment(work.view, identifier)
    names = [name for name in wrestlers if word_key(name) != NONE or wrestler_or_none(view, name)]
    cast = tuple(dict.fromkeys(find_wrestler(view, name).id for name in names))
    edit = SegmentEdited(
        old.id,
        old.title if title is None else clean_name(title, "segment's title"),
        cast if wrestlers else old.wrestlers,
        old.text if text is None else text and clean_text(text, "segment's text"),
    )
    work.open(f"Edited {old.title}")
    if (edit.title, edit.wrestlers, edit.text) != (old.title, old.wrestlers, old.text):
        work.record(edit)
    for award in standing_awards(view, [old.id]):
        if award.wrestler in {*old.wrestlers} - {*edit.wrestlers}:
            work.notice(f"{view[WRESTLERS][award.wrestler].name} keeps the XP for it ({award.id}).")
    return view[SEGMENTS][old.id]


def drop_segment(work: UnitOfWork, identifier: str) -> Segment:
    segment = find_segment(work.view, identifier)
    check_no_xp(work.view, segment.id)
    work.open(f"Dropped {segment.title}")
    work.record(SegmentDropped(segment.id))
    return segment
