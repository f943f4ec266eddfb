"""What must outlast a restart and is too long for a button: a preview, or a form as it was sent."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, TypeVar

from league.app import Executed
from league.app.chat.memory import forget, recall, remember
from league.app.remote import effects
from league.app.reply_text import LATER_CHOICES, previewed
from league.discord.handlers import PRESSES, SUBMISSIONS, Manner, press
from league.discord.parts import Answer, Button, Choice, Control, Form, Menu, Post, action
from league.discord.visits import Visit
from league.discord.wording import refusal, say, told
from league.errors import Code, LeagueError, NotSignedIn
from league.formats.document import Block, Line

KEPT_FOR = timedelta(days=30)

_CHANGED = "The league has changed since your preview. This is what would happen now."


@dataclass(frozen=True, slots=True)
class Draft:
    """A form as it was sent."""

    member: int
    verb: str
    arguments: tuple[str, ...]
    typed: dict[str, str]


@dataclass(frozen=True, slots=True)
class Proposal:
    """A write that waits for its button. `effects` are those of the preview that was shown."""

    member: int
    command: str
    parameters: dict[str, Any]
    button: str
    later: str | None = None
    effects: str | None = None


K = TypeVar("K", Draft, Proposal)


def submit(visit: Visit, draft: Draft) -> Answer:
    """Run a form's handler. A refusal keeps what was typed."""
    try:
        answer: Answer = SUBMISSIONS[draft.verb].run(visit, draft.typed, *draft.arguments)
    except NotSignedIn:
        raise
    except LeagueError as error:
        if error.code in (Code.BUSY, Code.STORE):  # nor can it be kept
            return [*refusal(error), *say("You had typed:", *filter(None, draft.typed.values()))]
        return refusal(error, [change_button(visit, draft)])
    return answer


def change_button(visit: Visit, draft: Draft) -> Button:
    return Button("Change it", action("again", keep(visit, draft)))


@press("again", Manner.FORM)
def reopen(visit: Visit, key: str) -> Form:
    draft = kept(visit, key, Draft)
    form: Form = PRESSES[draft.verb].run(visit, *draft.arguments)
    inputs = [replace(one, value=draft.typed.get(one.name, "")) for one in form.inputs]
    return replace(form, inputs=inputs)


def propose(visit: Visit, command: str, parameters: dict[str, Any], button: str) -> list[Post]:
    """Show what a write would do, with a button that does exactly that or nothing."""
    return _preview(visit, Proposal(visit.member, command, parameters, button))


@press("later")
def choose_later(visit: Visit, key: str, later: str) -> Answer:
    return _preview(visit, replace(kept(visit, key, Proposal), later=later))


@press("confirm")
def confirm(visit: Visit, key: str) -> Answer:
    proposal = kept(visit, key, Proposal)
    command, parameters, later = proposal.command, proposal.parameters, proposal.later
    try:
        done = visit.write(command, parameters, key, proposal.effects, later=later)
    except LeagueError as error:
        if error.code not in (Code.STALE, Code.HAS_DEPENDENTS):
            raise
        return _preview(visit, proposal, Line(_CHANGED, "strong"))
    forget(visit.database, key)
    return say(*told(done))


@press("cancel")
def cancel(visit: Visit) -> Answer:
    return say("Nothing was changed.")


def keep(visit: Visit, value: K) -> str:
    remember(visit.database, key := secrets.token_hex(16), type(value), value, KEPT_FOR)
    return key


def kept(visit: Visit, key: str, kind: type[K]) -> K:
    with visit.reading() as view:
        found = recall(view, key, kind)
    if found is None or found.member != visit.member:
        message = f"That has been done already, or is over {KEPT_FOR.days} days old."
        raise LeagueError(message, "start again from its command.", Code.NOT_FOUND)
    return found


def _preview(visit: Visit, proposal: Proposal, *warnings: Block) -> list[Post]:
    trial = visit.write(proposal.command, proposal.parameters, dry_run=True, later=proposal.later)
    key = keep(visit, replace(proposal, effects=effects(trial)))
    heading = Line("This is a preview. Nothing has changed yet.", "quiet")
    return say(*warnings, heading, *previewed(trial), controls=_choices(proposal, trial, key))


def _choices(proposal: Proposal, trial: Executed, key: str) -> Sequence[Control]:
    controls: list[Control] = []
    if trial.dependents:
        ways = tuple(Choice(word, word.title(), about) for word, about in LATER_CHOICES.items())
        prompt = f"Later matches: {proposal.later or 'what becomes of them?'}"
        controls.append(Menu(prompt, action("later", key), ways))
    if proposal.later or not trial.dependents:
        controls.append(Button(proposal.button, action("confirm", key), "success"))
    return [*controls, Button("Cancel", "cancel")]
