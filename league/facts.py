"""Facts: the few events in thousands that reports are built from. The rest are play."""

from league.events import Event


class Fact(Event):
    """Something that happened to the league. Projections are folds over these alone."""

    __slots__ = ()
