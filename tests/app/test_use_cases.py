"""The list of use cases: each has one declaration, and every front end reaches it."""

import ast
import re
import shlex
import shutil
from contextlib import chdir
from pathlib import Path

import grimp
import pytest
from pydantic_core import to_jsonable_python

from league import League, LeagueError
from league.app.catalog import find_use_case, use_cases
from league.principals import Role
from league.remedies import NextStep
from league_cli import invocations
from league_cli.printing.remedies import command_line
from tests.promises.tour import SCRIPT
from tests.support.gm import Gm
from tests.support.reference import commands
from tests.support.requirements import ROOT

FRONT_ENDS = {"site", "serve", "bot"}
SOURCE = sorted((ROOT / "league").rglob("*.py"))


def test_the_command_line_has_every_use_case_and_nothing_else():
    typed = {".".join(name.split()[1:]) for name, _ in commands()}
    assert typed == set(use_cases()) | FRONT_ENDS


def test_each_is_found_without_looking_through_them_all():
    assert {name: find_use_case(name) for name in use_cases()} == use_cases()


def test_python_reaches_every_use_case_and_gets_what_the_command_line_does(tmp_path, monkeypatch):
    """Each line of the tour is typed at one league, and its call then made on a copy."""
    made, executing = [], invocations.executing

    def noting(league, name, parameters, *, by, **how):
        made.append((name, {**parameters, **how}))
        return executing(league, name, parameters, by=by, **how)

    monkeypatch.setattr(invocations, "executing", noting)
    shutil.copytree(ROOT / "fixtures", tmp_path / "fixtures")
    (tmp_path / "results.txt").write_text("Doc Sly def. Kid Comet\n", encoding="utf-8")
    lines = SCRIPT.read_text(encoding="utf-8").replace("\\\n", " ").splitlines()
    reached = set()
    with chdir(tmp_path):
        gm = Gm("league.db")
        gm("init Tour")
        for words in filter(None, (shlex.split(line, comments=True) for line in lines)):
            if words[0] in {"init", "demo", "restore", *FRONT_ENDS}:
                continue
            shutil.copy("league.db", "copy.db")
            printed = gm.json("", *words)
            name, parameters = made.pop()
            if "file" in parameters and name in ("export", "backup"):
                parameters["file"] = f"again-{name}"
            with League("copy.db") as league:
                report = to_jsonable_python(league.execute(name, **parameters).report)
            assert type(report) is type(printed), name
            assert not isinstance(report, dict) or report.keys() == printed.keys(), name
            reached.add(name)
        with League("copy.db") as league:
            assert league.execute("demo", folder="new", weeks=0).report.db == "new/league.db"
            league.export("log.jsonl")
        League.restore("restored.db", "log.jsonl").close()
        League.create("made.db", "Made").close()
    assert reached | {"init", "demo", "restore"} == set(use_cases())


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("xp.award", "names points reason match"),
        ("xp.spend", "name purchase details date"),
        ("card.book", "card sides titles"),
        ("match.answer", "match answers request"),
        ("match.overturn", "match result reason revoke_xp"),
    ],
)
def test_parameters_are_named_after_arguments_and_options(name, parameters):
    assert set(parameters.split()) <= set(find_use_case(name).signature.fields)


@pytest.mark.parametrize(
    ("name", "parameters", "code", "field"),
    [
        ("xp.awrd", {}, "not_found", None),
        ("xp.award", {"names": "Ace", "points": 1}, "usage", "reason"),
        ("xp.award", {"names": "Ace", "points": 1, "reason": "r", "why": "r"}, "usage", "why"),
        ("xp.award", {"names": "Ace", "points": 1.5, "reason": "r"}, "usage", "points"),
        ("xp.award", {"names": "Ace", "points": True, "reason": "r"}, "usage", "points"),
        ("xp.award", {"names": [7], "points": 1, "reason": "r"}, "usage", "names"),
        (
            "xp.award",
            {"names": "Ace", "points": 1, "reason": "r", "later": "keep"},
            "usage",
            "later",
        ),
        ("card.new", {"name": "Night", "date": "soon"}, "invalid", "date"),
        ("season.run", {"weeks": 0}, "usage", "weeks"),
        ("match.answer", {"match": "m1", "answers": []}, "usage", "answers"),
        ("match.void", {"match": "m1", "reason": "r", "later": "never"}, "not_found", "later"),
        ("standings", {"dry_run": True}, "usage", "dry_run"),
        ("card.suggest", {"card": "next", "accept": True, "at_event": 3}, "usage", "at_event"),
        ("init", {"name": "Another"}, "taken", None),
    ],
)
def test_a_bad_call_is_refused_with_the_parameter_at_fault(gm, name, parameters, code, field):
    before = gm.events()
    with League(gm.location) as league, pytest.raises(LeagueError) as refusal:
        league.execute(name, **parameters)
    assert (refusal.value.code, refusal.value.field, gm.events()) == (code, field, before)


def test_a_program_may_give_values_as_json_or_a_form_would(gm):
    with League(gm.location) as league:
        ran = league.execute("season.run", weeks="1", seed=7, **{"from": "2027-01-08"})
        assert (ran.operation, league.card("last").date.isoformat()) == (7, "2027-01-08")
        assert league.execute("season.run", weeks=1, dry_run=True).operation is None


def test_an_operation_records_its_command(gm):
    gm("xp award Ace 1 --reason r")
    (opened,) = gm.json("log --type operation.opened --limit 1")
    assert (opened["data"]["command"], opened["data"]["account"]) == ("xp.award", None)


def _steps():
    """Each remedy in the source that names a command, or only parameters."""
    for file in SOURCE:
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in (
                "do",
                "see",
                "mention",
            ):
                named = [keyword.arg for keyword in call.keywords if keyword.arg]
                if all(isinstance(given, ast.Constant) for given in call.args[1:]):
                    command = call.args[1].value if call.args[1:] else None
                    yield f"{file.name}:{call.lineno}", command, named


def test_every_remedy_names_a_real_command_and_its_own_parameters():
    typed = {".".join(name.split()[1:]): one for name, one in commands()}
    flags = {flag for one in typed.values() for p in one.params for flag in p.opts}
    steps = list(_steps())
    assert len(steps) > 100
    for place, command, named in steps:
        own = {flag for p in typed[command].params for flag in p.opts} if command else flags
        words = command_line(NextStep(command, dict.fromkeys(named, ...), "")).split()
        assert {word for word in words if word.startswith("--")} <= own, place
        if command in use_cases():
            known = {*use_cases()[command].signature.fields, "db", "json", "later", "dry_run"}
            assert set(named) <= known, place


def test_no_text_below_the_front_ends_names_a_terminal_command():
    """But for the advice on XP, whose JSON has promised a command line to run."""
    words = "|".join({name.partition(".")[0] for name in use_cases()} | FRONT_ENDS)
    terminal = re.compile(rf"(?:`|^|: )league (?:{words})\b|(?<![\w-])--[a-z]{{2}}")
    found = {
        file.relative_to(ROOT)
        for file in SOURCE
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and terminal.search(str(node.value))
    }
    assert found == {Path("league/reports/simulations/worth.py")}


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("league", "league_cli", cache_dir=None)
    circles = {
        (module, imported)
        for module in graph.modules - {"league"}
        for imported in graph.find_modules_directly_imported_by(module)
        if graph.chain_exists(imported, module)
    }
    assert circles == set()


def test_each_front_end_words_a_remedy_its_own_way(gm, caller):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    assert "strike it out with `league match void m1 --reason TEXT`." in gm.refused(
        "match unbook m1"
    )
    plain = caller(gm, role=Role.GM).refused("match.unbook", match="m1").hint
    assert plain == "put it back to booked first, or strike it out."
    with League(gm.location) as league:
        for call, hint in (
            (
                lambda: league.execute("match.unbook", match="m1"),
                "`execute('match.void', match='m1', reason=...)`.",
            ),
            (lambda: league.book("c1", "Ace vs Crow"), "go on anyway with `force=True`."),
        ):
            with pytest.raises(LeagueError) as refusal:
                call()
            assert refusal.value.hint.endswith(hint)
