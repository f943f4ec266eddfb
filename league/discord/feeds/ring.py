"""A match's thread: what has happened, and the question that is being asked."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from league import clock
from league.app import View
from league.app.chat.binding import Binding, Channels
from league.app.chat.members import Members
from league.app.ringside import Ringside, ringside
from league.discord.feeds.feed import Batch, Feed
from league.discord.parts import Post
from league.discord.questions import question_posts
from league.discord.widgets import cut
from league.discord.wording import mention, moment, posts, say, texts
from league.errors import NotFound
from league.formats.document import Block, Line
from league.formats.paste.discord import MESSAGE_LENGTH, length
from league.reports.play.commentary import told
from league.reports.play.pauses import Pause

LONG_CLOCK = timedelta(minutes=10)
"""With this long or longer to answer, a player is reminded when a quarter of it is left."""

_RECAP = 12
"""How many lines are told of a match that was under way before the bot came, or was rewound."""


@dataclass(frozen=True, slots=True)
class RingMark:
    """All play up to the position `told` has been. `request` is the question asked then."""

    take: int
    told: int
    request: int
    over: bool = False


class Ring(Feed[RingMark]):
    mark_type = RingMark

    def __init__(self, contest: str) -> None:
        self.name = contest

    def channel(self, channels: Channels) -> int:
        return channels.matches

    def compose(
        self, view: View, binding: Binding, mark: RingMark | None, standing: Collection[str]
    ) -> Batch[RingMark]:
        try:
            ring = ringside(view, self.name, mark.told if mark else 0)
        except NotFound:
            ring = None
        pause = ring.pause if ring else None
        if not (ring and pause) or not (pause.asked or (mark and not mark.over)):
            ending = say("The GM has called this match off.") if mark and not mark.over else []
            return Batch(mark and replace(mark, over=True), ending, standing, last=True)
        logged = pause.logged
        made = [] if mark else [replace(_opening(ring), thread=ring.billing)]
        news = _news(pause, mark, binding)
        made += posts(texts([*news, *ring.result]))
        called = Members(view).of(ring.players.get(pause.asked.by) if pause.asked else None)
        key, wake = _key(pause, called), _reminder_time(pause)
        if pause.asked and key not in standing:
            asking = question_posts(ring, called)
            made = _joined(made, [replace(post, key=key) for post in asking])
        if wake and wake <= clock.now():
            made += [] if f"{key} reminder" in standing else _reminder(pause, called, key)
            wake = None
        reached = max(logged.request, mark.told if mark else 0)
        return Batch(
            RingMark(logged.number, reached, logged.request, not ring.in_play),
            made,
            [old for old in standing if old not in (key, f"{key} reminder")],
            wake,
            last=not ring.in_play,
        )


def _opening(ring: Ringside) -> Post:
    stakes = f", for the {cut(ring.stakes, 200)}" if ring.stakes else ""
    (post,) = say(Line(f"In the ring now: {cut(ring.billing, 400)}{stakes}", "strong"))
    return post


def _news(pause: Pause, mark: RingMark | None, binding: Binding) -> list[Block]:
    logged, calls = pause.logged, pause.news
    lead: list[Block] = []
    if mark is None or mark.take != logged.number:
        if logged.number > 1 or logged.entries[0].position <= binding.start.position:
            again = "The GM has had this match played again. " if logged.number > 1 else ""
            lead, calls = [Line(f"{again}The story so far ends:", "quiet")], calls[-_RECAP:]
    elif any(mark.request == row.position for row in logged.taken_back):
        lead = [Line("The GM has taken back the last answer.", "quiet")]
    lead += _timeouts(pause) if mark and mark.take == logged.number else ()
    return [*lead, *told(calls, logged.take.game.round_name)]


def _timeouts(pause: Pause) -> Iterator[Line]:
    for late, text in zip(pause.late, pause.timeouts, strict=True):
        yield Line(text, "quiet")
        if late not in pause.logged.take.seats.humans:
            yield Line("They won't be asked again until they say so, under More…", "quiet")


def _key(pause: Pause, called: Sequence[int]) -> str:
    """It changes with the question, the time that is allowed for it, and who is to be told."""
    deadline = pause.clock and pause.clock.deadline
    return f"{pause.logged.request} {deadline} {called}" if pause.asked else ""


def _joined(news: list[Post], asking: list[Post]) -> list[Post]:
    """One message where that fits, which keeps only its news once the question has passed."""
    if not news or news[-1].thread:
        return news + asking
    last, first = news[-1].text, asking[0]
    if length(text := f"{last}\n\n{first.text}") > MESSAGE_LENGTH:
        return news + asking
    return [*news[:-1], replace(first, text=text, stays=last), *asking[1:]]


def _reminder_time(pause: Pause) -> datetime | None:
    allowed = timedelta(seconds=pause.logged.take.seats.clock or 0)
    deadline = pause.clock.deadline if pause.clock else None
    return deadline - allowed / 4 if deadline and allowed >= LONG_CLOCK else None


def _reminder(pause: Pause, called: Sequence[int], key: str) -> list[Post]:
    if not (pause.clock and pause.clock.deadline and pause.clock.left):
        return []
    words = f"your standing orders will answer for you at {moment(pause.clock.deadline)}."
    return [Post(f"{mention(m)}, {words}", mentions=(m,), key=f"{key} reminder") for m in called]
