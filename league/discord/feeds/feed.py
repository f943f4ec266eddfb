"""A feed: one run of posts in one place, such as the news, or a match's thread."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from league.app import View
from league.app.chat.binding import Binding, Channels
from league.discord.parts import Post

M = TypeVar("M")


@dataclass(frozen=True)
class Batch(Generic[M]):
    """What a feed has to say, and the `mark` from which it will go on."""

    mark: M | None
    posts: Sequence[Post] = ()
    passed: Collection[str] = ()
    """The keys of earlier posts that are to be taken down."""
    wake: datetime | None = None
    """When it will next have something to say, if the league stays as it is."""
    last: bool = False


class Feed(ABC, Generic[M]):
    name: str
    mark_type: type[M]
    private = False

    @abstractmethod
    def channel(self, channels: Channels) -> int | None:
        """Where it goes, or None if the GM has chosen nowhere."""

    @abstractmethod
    def compose(
        self, view: View, binding: Binding, mark: M | None, standing: Collection[str]
    ) -> Batch[M]:
        """What is new since a mark. `standing` has the keys of its posts that are still up."""
