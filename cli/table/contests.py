"""A match or a fight at the table, from its billing to its result."""

from league.app import Executed, opened, reading
from league.app.live import Contest, LiveMatch
from league.app.replies import said
from league.formats.document import Heading

from ..invocations import Invocation
from .keyboard import at_the_table, need_a_terminal
from .prompt import PromptLoop
from .screen import put
from .writer import RetryingWriter


def play_match(call: Invocation) -> None:
    play_contest(call, LiveMatch, PromptLoop)


def play_contest(call: Invocation, kind: type[Contest], prompt: type[PromptLoop]) -> None:
    """Seat the table as the call says, and play to the end or until the table stops."""
    if call.dry_run:
        return call.run()
    commands = f"league {kind.command.replace('.', ' ')}"
    need_a_terminal(f"`{commands} start`, `next` and `answer`")
    contest = kind(call.parameters.get(kind.parameter, "last"))
    with opened(call.shared.location) as database:
        writer = RetryingWriter(database, call.how["by"], call.later)
        with at_the_table(call.shared, lambda: f"{commands} play {contest.id}"):
            contest = kind(writer.write(call.name, **call.parameters).report.id)
            announce(writer, contest)
            prompt(writer, contest).play()
            show_result(writer, contest)
        with reading(database) as view:
            return call.print(Executed.of(said(contest.report(view))))


def announce(writer: RetryingWriter, contest: Contest) -> None:
    with reading(writer.database) as view:
        put(Heading(f"{contest.id}: {contest.billing(view)}"))


def show_result(writer: RetryingWriter, contest: Contest) -> None:
    """How it ended, and all that this changed."""
    with reading(writer.database) as view:
        result = contest.result(view)
    print()
    put(*result)
    writer.tell_changes()
