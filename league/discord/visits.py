"""One member's command or press, as its handler sees it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from league.app import Database, Executed, View, execute, reading
from league.app.chat.members import identify_member
from league.app.remote import Remote
from league.app.use_cases import UseCase
from league.errors import Forbidden, NotSignedIn
from league.principals import Principal, Role


@dataclass
class Visit:
    """A member's way to the league. Its calls block, as a handler has a thread of its own."""

    database: Database
    member: int
    server: int
    spoilers: bool = False
    troubles: Sequence[str] = ()
    """What is keeping the bot from posting."""
    played_in: str | None = None
    """Set by a handler that has only played in a match, whose thread is then all that is behind."""

    @cached_property
    def by(self) -> Principal:
        with self.reading() as view:
            return identify_member(view, self.member)

    def reading(self) -> AbstractContextManager[View]:
        return reading(self.database)

    def ask(self, query: str, /, **parameters: object) -> Executed:
        return execute(self.database, query, parameters, by=self.by)

    def do(self, command: str | UseCase, /, **parameters: object) -> Executed:
        return self.write(command, parameters)

    def write(
        self,
        command: str | UseCase,
        parameters: dict[str, Any],
        key: str | None = None,
        previewed: str | None = None,
        **how: Any,
    ) -> Executed:
        remote = Remote(self._identify, key, previewed=previewed)
        return execute(self.database, command, parameters, by=self.player(), remote=remote, **how)

    def play(self, command: str, parameters: dict[str, Any], most: Role) -> Executed:
        """An input to a match, with at `most` this role. Who it is is found only under the lock."""

        def identify(view: View) -> Principal:
            return replace(by := self._identify(view), role=min(by.role, most))

        someone, remote = Principal("A member", Role.PLAYER), Remote(identify)
        return execute(
            self.database, command, parameters, by=someone, remote=remote, reported=False
        )

    def player(self) -> Principal:
        return _with_an_account(self.by)

    def gm(self) -> Principal:
        """Refuse anyone but a GM, before showing what no use case guards, such as a form."""
        if self.player().role < Role.GM:
            raise Forbidden("Only the GM may do this.", "ask the GM.")
        return self.by

    def _identify(self, view: View) -> Principal:
        return _with_an_account(identify_member(view, self.member))


def _with_an_account(by: Principal) -> Principal:
    if by.account is None:
        hint = "ask the GM to invite you or, if you can sign in to the site, use /join."
        raise NotSignedIn("You have no account in this league.", hint)
    return by
