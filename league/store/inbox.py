"""The inbox's table."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import get_args

from sqlalchemy import ColumnElement, delete, func, insert, or_, select

from league import clock
from league.events import adapter
from league.promotion.inbox import InboxItem, ItemState, Submission
from league.promotion.roster import WrestlerMerged
from league.references import references, with_wrestler_replaced
from league.store.codec import decode
from league.store.log import Log, of_type
from league.store.schema import events, inbox

_KINDS = {kind.KIND: kind for kind in get_args(Submission)}
_TO_ANSWER = inbox.c.held_for.is_(None)


class Inbox:
    """The items, in one transaction. One whose acceptance is undone is waiting again."""

    def __init__(self, log: Log) -> None:
        self._log, self._connection = log, log.connection

    def add(self, player: str, content: Submission) -> InboxItem:
        self.put(item := InboxItem(self.count() + 1, player, clock.now(), content))
        return item

    def count(self) -> int:
        """How many items there have ever been, which is the number of the latest."""
        return self._connection.scalar(select(func.max(inbox.c.number))) or 0

    def put(self, item: InboxItem) -> None:
        row = {
            "number": item.number,
            "player": item.player,
            "submitted": item.submitted.isoformat(),
            "kind": item.content.KIND,
            "content": adapter(type(item.content)).dump_json(item.content).decode(),
            "state": item.state,
            "answer": item.answer,
            "operation": item.operation,
            "held_for": item.held_for,
        }
        self._connection.execute(delete(inbox).where(inbox.c.number == item.number))
        self._connection.execute(insert(inbox), row)

    def get(self, number: int) -> InboxItem | None:
        return next(iter(self._where(inbox.c.number == number)), None)

    def all(self) -> list[InboxItem]:
        return self._where(_TO_ANSWER)

    def after(self, number: int) -> list[InboxItem]:
        return self._where(_TO_ANSWER, inbox.c.number > number)

    def declined(self, numbers: Collection[int]) -> list[int]:
        found = select(inbox.c.number).filter_by(state=ItemState.DECLINED)
        return list(self._connection.scalars(found.where(inbox.c.number.in_(numbers))))

    def waiting(self) -> list[InboxItem]:
        reopened = inbox.c.operation.in_(self._log.cancelled)
        items = self._where(_TO_ANSWER, or_(inbox.c.state == ItemState.WAITING, reopened))
        return [item for item in items if item.state is ItemState.WAITING]

    def held_for(self, identifier: str) -> list[InboxItem]:
        return self._where(inbox.c.held_for == identifier)

    def latest(self, player: str, most: int) -> list[InboxItem]:
        own = select(inbox.c.number).filter_by(player=player).where(_TO_ANSWER)
        return self._where(inbox.c.number.in_(own.order_by(inbox.c.number.desc()).limit(most)))

    def _where(self, *conditions: ColumnElement[bool]) -> list[InboxItem]:
        rows = self._connection.execute(select(inbox).where(*conditions).order_by(inbox.c.number))
        items = [
            InboxItem(
                row.number,
                row.player,
                datetime.fromisoformat(row.submitted),
                adapter(_KINDS[row.kind]).validate_json(row.content),
                self._state(ItemState(row.state), row.operation),
                row.answer,
                row.operation,
            )
            for row in rows.all()
        ]
        return self._after_merges(items)

    def _after_merges(self, items: list[InboxItem]) -> list[InboxItem]:
        """What was sent for a wrestler is for whoever they have been merged into, until an undo."""
        named = {identifier for item in items for _, identifier in references(item.content)}
        merges = of_type(WrestlerMerged.TYPE), events.c.stream.in_(named)
        for entry in self._log.entries(*merges) if named else ():
            if entry.operation not in self._log.cancelled:
                fact = decode(entry)
                assert isinstance(fact, WrestlerMerged)
                follow = partial(with_wrestler_replaced, old=fact.wrestler, new=fact.into)
                return self._after_merges([replace(i, content=follow(i.content)) for i in items])
        return items

    def _state(self, stored: ItemState, operation: int | None) -> ItemState:
        if operation is None:
            return stored
        if operation not in self._log.cancelled:
            return ItemState.ACCEPTED  # though it was declined between an undo and a redo
        return ItemState.WAITING if stored is ItemState.ACCEPTED else stored
