"""The news channel: cards, deadlines, promos, shows, title changes and corrections."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import timedelta

from league import clock
from league.app import View
from league.app.chat.binding import Binding, Channels
from league.app.chat.members import Members
from league.discord.feeds.feed import Batch, Feed
from league.discord.parts import Post
from league.discord.wording import mentions_of, moment, posts, texts
from league.formats.document import Line
from league.reports.announcements import Announcement, Mark, announcements, welcome
from league.reports.promo_announcements import Told, hidden_promos, promo_announcements

_LOOK_EVERY = timedelta(seconds=15)
"""A deadline passes, and a promo is hidden, without the log's growing."""
_HOW_TO_BEGIN = "Type /help to see what you can do here."


@dataclass(frozen=True, slots=True)
class NewsMark:
    record: Mark
    promos: dict[str, Told] = field(default_factory=dict)


class News(Feed[NewsMark]):
    name, mark_type = "news", NewsMark

    def channel(self, channels: Channels) -> int:
        return channels.news

    def compose(
        self, view: View, binding: Binding, mark: NewsMark | None, standing: Collection[str]
    ) -> Batch[NewsMark]:
        first = [] if mark else welcome(view, binding.start, Line(_HOW_TO_BEGIN))
        mark = mark or NewsMark(binding.start)
        plans, record, reached = announcements(view, mark.record)
        promos, told = promo_announcements(view, mark.promos, mark.record.position, standing)
        members, spoilers = Members(view), binding.channels.spoilers
        return Batch(
            NewsMark(reached, told),
            [
                p
                for one in (*first, *plans, *promos, *record)
                for p in _posts(one, members, spoilers)
            ],
            hidden_promos(view, standing),
            clock.now() + _LOOK_EVERY,
        )


def _posts(news: Announcement, members: Members, spoilers: bool) -> list[Post]:
    pieces, called = texts(news.blocks, spoilers), members.of(*news.players)
    if news.due:
        pieces[-1] += f" {moment(news.due)}. Write one with /promo."
    made = posts([*pieces, *mentions_of(called)], mentions=called)
    return [replace(post, key=news.promo) for post in made]
