"""Facts: the few events in thousands that reports are built from. The rest are play."""

from typing import ClassVar

from league.events import Event


class Fact(Event):
    """Something that happened to the league. Projections are folds over these alone.

    Each id in it has a type from `league.references`, by which undo knows what it depends on.
    """

    __slots__: tuple[str, ...] = ()

    STANDS_ALONE: ClassVar[bool] = False
    """Whether it still makes sense when an earlier fact about its subject is undone."""

    @property
    def subject(self) -> str:
        """The id of what it is about, which names its stream: by default, its first field."""
        return str(getattr(self, self.__slots__[0]))
