"""Whether a principal may make a call. Within a match, the recorder checks each answer."""

from collections.abc import Mapping
from typing import Any

from league.app.use_cases import UseCase
from league.errors import Forbidden
from league.formats.input_file import InputFile
from league.formats.output_file import OutputFile
from league.principals import Principal, Role
from league.projections.view import View

_ASK = "ask the GM."


def check_call(
    use_case: UseCase, by: Principal, given: Mapping[str, object], dry_run: bool, later: object
) -> None:
    """The checks that need no league. They come before anything is read, even a file."""
    if by.role < use_case.role:
        if by.role is not Role.PLAYER or use_case.owners is None:
            raise _not_theirs(use_case.role)
        allowed = [*use_case.owners.parameters, *(["dry_run"] * use_case.owners.previews)]
        for name in (*given, *(["dry_run"] * dry_run), *(["later"] if later else [])):
            if name not in allowed:
                raise Forbidden(f"Only the GM may give {name[:80]}.", _ASK, field=name)
    for name, value in given.items() if by.role < Role.LOCAL else ():
        field = use_case.signature.fields.get(name)
        in_memory = isinstance(value, InputFile) or value == OutputFile()  # an upload or a download
        if field and field.names_a_file and not in_memory:
            raise _not_theirs(Role.LOCAL, name)
    if by.role < Role.GM and "at_event" in given:  # it folds the whole log again
        raise Forbidden("Only the GM may give at_event.", "give a date instead.", field="at_event")


def check_ownership(
    use_case: UseCase, by: Principal, view: View, arguments: Mapping[str, Any]
) -> None:
    """Refuse a player's call that is about nobody of theirs."""
    if by.role >= use_case.role:
        return
    assert use_case.owners, "`check_call` has refused anyone else"
    about = use_case.owners.about
    if about and by.owns.isdisjoint(about(view, arguments)):
        field = next(iter(use_case.owners.parameters))
        raise Forbidden(
            f"{by.name} has no wrestler or character in this.",
            "a player acts only for their own.",
            field=field,
        )


def _not_theirs(role: Role, field: str | None = None) -> Forbidden:
    if role is Role.LOCAL:
        return Forbidden("This can be done only at the league's own machine.", _ASK, field=field)
    return Forbidden("Only the GM may do this.", _ASK)
