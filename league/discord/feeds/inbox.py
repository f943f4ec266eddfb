"""The inbox, as the GM's office and the players hear of it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from league import clock
from league.app import View
from league.app.chat.binding import Binding, Channels
from league.app.chat.members import Members
from league.discord.commands.disputes import dispute_posts
from league.discord.commands.inbox import item_posts
from league.discord.feeds.feed import Batch, Feed
from league.discord.parts import Button, Post
from league.discord.wording import mention, say
from league.reports.disputes import unanswered
from league.reports.inbox import inbox_reports, item_in_inbox, items_after

_LOOK_EVERY = timedelta(seconds=5)
"""The inbox changes without the log's growing."""
_MOST_SHOWN = 25


class Office(Feed[None]):
    """A post for each thing that is waiting for the GM. It goes when the thing is dealt with."""

    name, mark_type, private = "office", type(None), True

    def __init__(self, troubles: Callable[[], Sequence[str]]) -> None:
        self._troubles = troubles

    def channel(self, channels: Channels) -> int | None:
        return channels.office

    def compose(
        self, view: View, binding: Binding, mark: None, standing: Collection[str]
    ) -> Batch[None]:
        waiting = {trouble: say(trouble) for trouble in self._troubles()}
        for item in inbox_reports(view)[:_MOST_SHOWN]:
            key = f"{item.id} {item.progress}"
            waiting[key] = [] if key in standing else item_posts(item)
        for dispute in unanswered(view)[:_MOST_SHOWN]:
            key = f"{dispute.id} {bool(dispute.text)}"
            waiting[key] = [] if key in standing else dispute_posts(view, dispute)  # reads a take
        new = (key for key in waiting if key not in standing)
        return Batch(
            None,
            [replace(post, key=key) for key in new for post in waiting[key]],
            [key for key in standing if key not in waiting],
            clock.now() + _LOOK_EVERY,
        )


@dataclass(frozen=True, slots=True)
class Seen:
    """The number of the latest item, and the ids of those that were still waiting."""

    latest: int
    waiting: list[str] = field(default_factory=list)


class Notices(Feed[Seen]):
    """Tells a player that there is a challenge or an answer for them, but not what it is."""

    name, mark_type = "notices", Seen

    def channel(self, channels: Channels) -> int:
        return channels.matches

    def compose(
        self, view: View, binding: Binding, mark: Seen | None, standing: Collection[str]
    ) -> Batch[Seen]:
        mark = mark or Seen(binding.items_before, _older(view, binding.items_before))
        new, latest = items_after(view, mark.latest)
        items = [*(item_in_inbox(view, one) for one in mark.waiting), *new]
        calls = [
            (item.challenge.awaiting, "you have been challenged")
            for item in new
            if item.challenge and item.status == "waiting"
        ]
        calls += (
            (item.player, "what you sent has been answered")
            for item in items
            if item.status in ("accepted", "declined")
        )
        members = Members(view)
        return Batch(
            Seen(latest, [item.id for item in items if item.status == "waiting"]),
            [_notice(m, words) for who, words in dict.fromkeys(calls) for m in members.of(who)],
            wake=clock.now() + _LOOK_EVERY,
        )


def _older(view: View, latest: int) -> list[str]:
    return [item.id for item in inbox_reports(view) if int(item.id.removeprefix("i")) <= latest]


def _notice(member: int, words: str) -> Post:
    return Post(f"{mention(member)}, {words}.", (Button("Show me", "me"),), (member,))
