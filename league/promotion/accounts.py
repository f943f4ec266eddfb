"""The people who may sign in. How they prove it is no fact, and stays out of the log."""

from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.names import name_key
from league.references import AccountId


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    name: str
    gm: bool
    revoked: bool = False

    @property
    def role(self) -> str:
        return "gm" if self.gm else "player"

    def is_called(self, player: str | None) -> bool:
        """Whether this is the player that a sheet names."""
        return player is not None and name_key(player) == name_key(self.name)


@event("account.invited")
class AccountInvited(Fact):
    """Opens an account, makes it a GM's, or lets back in one that was revoked."""

    account: AccountId
    name: str
    gm: bool


@event("account.revoked")
class AccountRevoked(Fact):
    account: AccountId
