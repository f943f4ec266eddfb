"""`league match`: putting a result right."""

from typing import Annotated

import typer

from league.actions.matches import corrections
from league.actions.unit_of_work import UnitOfWork
from league.projections.matches import MATCHES

from ..parsing.commands import Commands
from ..parsing.options import MatchId, Reason, ResultText
from ..printing.output import Output
from ..printing.previews import Preview, compared

commands = Commands()

RevokeXp = Annotated[
    bool,
    typer.Option("--revoke-xp", help="Take back the XP awarded for it, if its result changes."),
]


@commands.change(
    "overturn",
    'league match overturn m12 "El Halcon def. Iron Anvil by DQ" \\\n  --reason "the '
    'chair was seen" --dry-run',
    later=True,
)
def overturn(
    work: UnitOfWork,
    match: MatchId,
    result: ResultText,
    reason: Reason,
    revoke_xp: RevokeXp = False,
) -> Output:
    """Replace a match's result. Its dice stay on the record."""
    with compared(work) as preview:
        identifier = corrections.overturn(work, match, result, reason, revoke_xp)
    return preview.output(identifier)


@commands.change("void", 'league match void m12 --reason "wrong opponent"', later=True)
def void(work: UnitOfWork, match: MatchId, reason: Reason) -> Output:
    """Strike a match out, and take back the XP awarded for it."""
    with compared(work) as preview:
        identifier = corrections.void(work, match, reason)
    return preview.output(identifier)


@commands.change(
    "rewind", 'league match rewind m12 --to-round 14 --reason "a forgotten bonus"', later=True
)
def rewind(
    work: UnitOfWork,
    match: MatchId,
    reason: Reason,
    to_round: Annotated[int, typer.Option(metavar="N", help="The round to play again from.")] = 1,
    current_sheets: Annotated[
        bool,
        typer.Option(
            "--current-sheets",
            help="Use today's sheets, after correcting one. Else those at the bell.",
        ),
    ] = False,
    revoke_xp: RevokeXp = False,
) -> Output:
    """Start a new take of a match. The old result counts until it ends."""
    with compared(work) as preview:
        identifier = corrections.rewind(
            work, match, reason, to_round, current_sheets=current_sheets, revoke_xp=revoke_xp
        )
    return _retaken(work, preview, identifier)


@commands.change(
    "correct-die", 'league match correct-die m12 87 9 --reason "typed 6 for 9"', later=True
)
def correct_die(
    work: UnitOfWork,
    match: MatchId,
    die: Annotated[
        int, typer.Argument(metavar="DIE", help="Its number in the audit, after the #.")
    ],
    face: Annotated[int, typer.Argument(metavar="FACE", help="What it really showed.")],
    reason: Reason,
    revoke_xp: RevokeXp = False,
) -> Output:
    """Put one mistyped die right, in a new take.

    The dice and choices after it are used again for as long as they still fit.
    """
    with compared(work) as preview:
        identifier = corrections.correct_die(work, match, die, face, reason, revoke_xp)
    return _retaken(work, preview, identifier)


def _retaken(work: UnitOfWork, preview: Preview, match: str) -> Output:
    hint = (
        f"Play on with `league match run {match}`, or at the table with `league "
        f"match play {match}`."
    )
    return preview.output(match, hint=hint if work.view[MATCHES][match].playing else None)
