"""What happened in a take, in terms that any wrestling game can share, for a story to be told."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that `by` did to `on`. Its `kind` names the lines that can tell of it.

    The first word of a kind is its family: `hit`, `miss`, `escape`, `fall` and `end` among them.
    """

    kind: str
    round: int
    seconds: int
    by: str = ""
    on: str = ""
    move: str = ""
    """As a sentence has it: `a suplex`, or `the Anvil Drop`."""
    detail: str = ""
    """A weapon, a count, a part of the body or the name of someone who runs in."""
    force: float = 0
    """The share of its target's strength that a hit took."""
    left: tuple[float, float] = (1, 1)
    """The share of their strength that `by` and `on` had just before it."""
    counter: bool = False

    @property
    def family(self) -> str:
        return self.kind.partition(".")[0]


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
