"""The inbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from league.formats.document import Block, Document, Grid, Heading, Line
from league.formats.prose import prose
from league.games.wrestling.sheet import Attribute, Sheet
from league.games.wrestling.styles import STYLES
from league.projections.cards import CARDS
from league.projections.inbox import awaited_player, find_item
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.characters import LABELS
from league.promotion.inbox import Challenge, InboxItem, ItemState, NewCharacter, NewWrestler, Promo
from league.reports.phrasing import spaced
from league.store.inbox import Inbox

_GONE = "someone no longer on the roster"


@dataclass(frozen=True, slots=True)
class ChallengeReport:
    """`awaiting` is the player who has yet to answer it, if there is one."""

    challenger: str
    opponent: str
    title: str | None
    text: str | None
    agreed: bool
    awaiting: str | None


@dataclass(frozen=True, slots=True)
class ItemReport:
    """Something that a player sent in. The key named by its `kind` has the particulars."""

    id: str
    kind: str
    player: str
    submitted: datetime
    summary: str
    status: ItemState
    answer: str | None
    wrestler: NewWrestler | None
    challenge: ChallengeReport | None
    character: NewCharacter | None
    promo: str | None

    @property
    def progress(self) -> str:
        """Where it stands, as a sentence."""
        if self.status is ItemState.DECLINED:
            return f"Declined. {self.answer}"
        if self.status is not ItemState.WAITING:
            return f"{self.status.capitalize()}."
        if self.challenge and self.challenge.awaiting:
            return f"Waiting for {self.challenge.awaiting} to answer."
        agreed = "Both have agreed. " if self.challenge and self.challenge.agreed else ""
        return f"{agreed}Waiting for the GM."


def item_report(view: View, item: InboxItem) -> ItemReport:
    wrestler, challenge, character, promo = None, None, None, None
    match item.content:
        case NewWrestler():
            wrestler = item.content
            summary = f"A new wrestler: {wrestler.name}"
        case NewCharacter():
            character = item.content
            parts = ", ".join(LABELS[part] for part in character.parts)
            summary = f"A change to {_name(view, character.wrestler)}: {parts}"
        case Challenge():
            challenge = _challenge(view, item.content)
            stakes = f" for {challenge.title}" if challenge.title else ""
            summary = f"{challenge.challenger} challenges {challenge.opponent}{stakes}"
        case Promo(card_id, wrestler_id):
            promo, card = item.content.text, view[CARDS].get(card_id)
            summary = f"A promo by {_name(view, wrestler_id)}" + (
                f" for {card.name}" if card else ""
            )
    return ItemReport(
        item.id,
        item.content.KIND,
        item.player,
        item.submitted,
        summary,
        item.state,
        item.answer if item.state is ItemState.DECLINED else None,
        wrestler,
        challenge,
        character,
        promo,
    )


def item_in_inbox(view: View, identifier: str) -> ItemReport:
    return item_report(view, find_item(view, identifier))


def inbox_reports(view: View, settled_too: bool = False) -> list[ItemReport]:
    inbox = Inbox(view.log)
    return [item_report(view, item) for item in (inbox.all() if settled_too else inbox.waiting())]


def items_after(view: View, number: int) -> tuple[list[ItemReport], int]:
    """Those that came in after the one with this number, and the number of the latest."""
    inbox = Inbox(view.log)
    return [item_report(view, item) for item in inbox.after(number)], inbox.count()


def _name(view: View, identifier: str) -> str:
    return wrestler.name if (wrestler := view[WRESTLERS].get(identifier)) else _GONE


def _challenge(view: View, challenge: Challenge) -> ChallengeReport:
    title = view[TITLES].get(challenge.title) if challenge.title else None
    return ChallengeReport(
        _name(view, challenge.challenger),
        _name(view, challenge.opponent),
        title.name if title else None,
        challenge.text or None,
        challenge.agreed,
        awaited_player(view, challenge),
    )


def inbox_document(items: Sequence[ItemReport]) -> Document:
    rows = [(item.id, item.player, item.summary, item.progress) for item in items]
    grid = Grid(["Id", "From", "What", "Where it stands"], rows)
    return Document([Heading("Inbox"), grid] if items else [Line("Nothing is waiting.")], grid)


def item_document(item: ItemReport) -> Document:
    blocks: list[Block] = [
        Heading(item.summary),
        Line(f"From {item.player}. {item.progress}", "quiet", tag=item.id),
    ]
    if item.challenge and item.challenge.text:
        blocks.append(Line(item.challenge.text))
    if new := item.character:
        changes = {LABELS[key].capitalize(): text for key, text in new.fields.items()}
        for label, text in (*changes.items(), *new.finishers.items()):
            blocks.append(Line(f"{label}: {text or 'none'}"))
        blocks += [Line("A new portrait, which the office shows.")] if new.portrait else []
    blocks += prose(item.promo)
    return Document([*blocks, *(_sheet_blocks(item.wrestler.sheet) if item.wrestler else ())])


def _sheet_blocks(sheet: Sheet) -> list[Block]:
    named = (("Finisher", sheet.finishers), ("Move", sheet.moves))
    return [
        Grid(["Attribute", "Score"], [(a.title(), sheet.score(a)) for a in Attribute]),
        *(Line(f"{what}: {m.name} ({spaced(m.kind)})") for what, moves in named for m in moves),
        *(Line(f"Style: {style} ({STYLES[style].about})") for style in sheet.styles),
    ]
