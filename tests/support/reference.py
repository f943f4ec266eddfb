"""Writes docs/commands.md from the commands' own help: `python -m tests.support.reference`."""

import textwrap

from typer.core import TyperArgument, TyperGroup

from league.app.catalog import use_cases
from league_cli.tree import root
from tests.support.requirements import ROOT

PAGE = ROOT / "docs" / "commands.md"
MARK = "<!-- What follows is written by `python -m tests.support.reference`. -->\n"

EVERYWHERE = {"--db", "--json", "--actor", "--help"}
KINDS = {"Report": {"--as-of", "--at-event", "--format", "--spoilers"}, "Change": {"--dry-run"}}


def commands(group=None, path="league"):
    """Every command's full name, and the command."""
    group = group or root()
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, TyperGroup):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def flags(command):
    return {flag for p in command.params if not isinstance(p, TyperArgument) for flag in p.opts}


def example(command):
    return textwrap.dedent(command.epilog.partition("Example:\n")[2])


def _parameter(command, typed):
    """What `League.execute` calls an argument or an option, if it takes it."""
    if typed.name == "names":
        return "`names`, `points`"
    in_python = ".".join(command.split()[1:]) in use_cases() and typed.name != "paste"
    return f"`{typed.name}`" if in_python else ""


def _entry(name, command):
    kind = next((kind for kind, usual in KINDS.items() if usual <= flags(command)), None)
    arguments, rows = [], []
    for p in command.params:
        if isinstance(p, TyperArgument):
            arguments.append(p.metavar or p.name.upper())
            rows.append((arguments[-1], p.help or "", _parameter(name, p)))
        elif not p.hidden and p.opts[0] not in EVERYWHERE | KINDS.get(kind, set()):
            with command.make_context(name, [], resilient_parsing=True) as context:
                rows.append((*p.get_help_record(context), _parameter(name, p)))
    cells = ([" ".join(cell.replace("|", "\\|").split()) for cell in row] for row in rows)
    table = "".join(f"| `{usage}` | {about} | {own} |\n" for usage, about, own in cells)
    return (
        f"\n### {' '.join([name, *arguments])}\n\n{f'*{kind}.* ' if kind else ''}{command.help}\n\n"
        + (f"| | | |\n|---|---|---|\n{table}\n" if rows else "")
        + f"```sh\n{example(command)}\n```\n"
    )


def page():
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return introduction + MARK + "".join(_entry(*command) for command in commands())


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
