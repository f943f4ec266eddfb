"""Who is asking."""

from dataclasses import dataclass
from enum import IntEnum

DEFAULT_ACTOR = "GM"


class Role(IntEnum):
    """Each may do all that those before it may."""

    VISITOR = 0
    PLAYER = 1
    GM = 2
    LOCAL = 3  # at the league's own machine, and so able to name its files


@dataclass(frozen=True, slots=True)
class Principal:
    """A caller, as a front end has identified them. Operations are signed with `name`."""

    name: str
    role: Role
    account: str | None = None
    owns: frozenset[str] = frozenset()
    """The ids of a player's wrestlers and Blood Bowl characters."""

    @classmethod
    def local(cls, actor: str = DEFAULT_ACTOR) -> "Principal":
        return cls(actor, Role.LOCAL)

    def may_act_for(self, identifier: str) -> bool:
        """Whether a wrestler or a character is theirs to run. A GM may run any."""
        return self.role >= Role.GM or identifier in self.owns


LOCAL = Principal.local()
VISITOR = Principal("A visitor", Role.VISITOR)
CLOCK = Principal("the clock", Role.PLAYER)
"""It answers in a player's place, so what it does is settled, and undone, as theirs would be."""
