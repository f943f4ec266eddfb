"""How a contestant stands. It has its own file, so that reports need not load the engine."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gauge:
    """One contestant as they stand: a bar, and notes such as `stunned 2`."""

    id: str
    name: str
    side: int
    left: int
    full: int
    notes: tuple[str, ...] = ()
    active: bool = True
    """False for someone who is on the apron, yet to enter, or out."""
    finisher_ready: bool = False
