"""What becomes of a form that is sent: done, previewed, or back with its fault."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from pydantic_core import to_json

from league.app import Database, Executed, execute
from league.app.catalog import find_use_case
from league.app.remote import effects
from league.errors import Code, LeagueError, NotSignedIn, StoreError
from league.web.gate import Caller
from league.web.screens.forms import LATER, Form, Typed

_CHANGED = "The league or the form has changed since your preview. This is what would happen now."


@dataclass(frozen=True, slots=True)
class Attempt:
    """A form that has not been carried out, to be shown again as it was filled in."""

    form: Form
    typed: Typed
    error: LeagueError | None = None
    preview: Executed | None = None
    seen: str = ""
    """A digest of the preview, which comes back with the confirmation."""
    warning: str = ""

    @property
    def needs_later(self) -> bool:
        asked = self.error and self.error.field == LATER.name
        wanted = asked or (self.preview and self.preview.dependents) or LATER.name in self.typed
        return bool(wanted) and find_use_case(self.form.command).takes_later

    @property
    def words(self) -> list[str]:
        return words_in(self.typed)

    def values(self, name: str) -> list[str]:
        return [value for value in self.typed.get(name, ()) if isinstance(value, str)]

    def fills(self, names: Iterable[str]) -> bool:
        return any(any(self.values(name)) for name in names)


def first(typed: Typed, name: str) -> str:
    return str(next(iter(typed.get(name, ())), ""))


def words_in(typed: Typed) -> list[str]:
    """What was written in a form's boxes for text."""
    texts = (first(typed, name) for name in dict.fromkeys(first(typed, "_written").split()))
    return [text for text in texts if text.strip()]


def key_of(typed: Mapping[str, object]) -> str:
    """The same for a double tap or a reload, and another for a page that was loaded again."""
    return sha256(to_json(sorted(typed.items()), bytes_mode="base64")).hexdigest()[:32]


def submit(database: Database, caller: Caller, form: Form, typed: Typed) -> Executed | Attempt:
    try:
        return _carry_out(database, caller, form, typed)
    except (StoreError, NotSignedIn):
        raise  # there is no page to put the form back on
    except LeagueError as error:
        return Attempt(form, typed, error)


def _carry_out(database: Database, caller: Caller, form: Form, typed: Typed) -> Executed | Attempt:
    parameters, later = form.parameters(typed), first(typed, LATER.name) or None
    seen, by = first(typed, "_seen"), caller.principal

    def write(previewed: str | None = None) -> Executed:
        remote = caller.remote(key_of(typed), previewed=previewed)
        how: dict[str, Any] = {"later": later, "reported": not form.instant, "remote": remote}
        return execute(database, form.command, parameters, by=by, **how)

    if form.trial:
        if seen == (digest := key_of(parameters)):
            return write()
        shown = Attempt(form, typed, None, execute(database, form.trial, parameters, by=by), digest)
    elif form.preview:
        asked = key_of(parameters) if form.again else ""
        seen = "" if "_again" in typed else seen
        try:
            if seen and seen.startswith(asked):
                return write(seen.removeprefix(asked))
        except LeagueError as error:
            if error.code not in (Code.STALE, Code.HAS_DEPENDENTS):
                raise
        trial = execute(database, form.command, parameters, by=by, dry_run=True, later=later)
        shown = Attempt(form, typed, None, trial, asked + effects(trial))
    else:
        return write()
    return replace(shown, warning=_CHANGED) if seen else shown
