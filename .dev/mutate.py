"""Break the wrestling rules and the title logic in small ways, and see whether a test notices.

python .dev/mutate.py [PART OF A FILE'S PATH...]

Run it with the Python that has the test tools. It works on a temporary copy, on one core at low
priority, and prints each change that survived. Every change gets a forked process that calls
the scripted tests directly, far faster than starting pytest, so on Windows it needs WSL.
"""

import ast
import compileall
import copy
import gc
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RULES = "advancement bout contest creation damage falls fighter legal ring rounds turn"
SCRIPTED = (
    "strikes holds crowd styles match_types sheets rulings interruptions choices fine_print "
    "attributes falls counts record telling"
)
SUITES = (
    ("games/wrestling", f"{RULES} moves/* outcomes/*", SCRIPTED),
    ("promotion", "lineage", "lineage"),
)
"""A folder, the files to change, and the tests. Simulations are left out: they pin no one rule."""
CPU_SECONDS = 2
"""A change that makes the tests loop for longer has been noticed."""

OPERATORS = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.Mult,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
PAIRS = (("min", "max"), ("attacker", "target"), ("holder", "victim"), ("winner", "loser"))
OPPOSITES = {one: other for pair in PAIRS for one, other in (pair, pair[::-1])}
ATTRIBUTES = ("STRENGTH", "TECHNIQUE", "AGILITY", "STAMINA", "CHARISMA", "WEIGHT")
NOT_RULES = ("LeagueError", "partial", "dataclass")
"""Calls that hold wording, the automatic player's advice, or Python's own options."""


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """What might stand in this node's place by mistake."""

    def changed(**fields: object) -> ast.AST:
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Compare(_, [first, *rest]):
            yield from (changed(ops=[op(), *rest]) for op in OPERATORS[type(first)])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (changed(op=other()) for other in OPERATORS.get(type(op), ()))
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.If() | ast.IfExp():
            yield from (changed(test=ast.Constant(value)) for value in (True, False))
        case ast.Name(name, ast.Load()) if name in OPPOSITES:
            yield ast.Name(OPPOSITES[name])
        case ast.Name(name, ast.Load()) if name in ATTRIBUTES:
            yield ast.Name(f"type({name}).{ATTRIBUTES[ATTRIBUTES.index(name) - 1]}")
    match node:
        case ast.BoolOp(_, values):
            yield from (changed(values=values[:n] + values[n + 1 :]) for n in range(len(values)))
        case ast.Tuple([ast.Constant(str()), *_, ast.Constant(str())] as words):
            yield from (changed(elts=words[:n] + words[n + 1 :]) for n in range(len(words)))
        case (
            ast.Expr(ast.Call())
            | ast.AugAssign()
            | ast.Raise()
            | ast.Assign([ast.Attribute() | ast.Subscript() | ast.Tuple(), *_])
        ):
            yield ast.Pass()


def places(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None]]:
    """Where each node of running code is: its parent, the field, and its place in a list."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns", "decorator_list"):
            continue
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            match node:
                case ast.Call(ast.Name(name)) if name in NOT_RULES:
                    pass
                case ast.Assign([ast.Name("__slots__")]) | ast.Subscript(ast.Name("Literal")):
                    pass
                case ast.AST():
                    yield parent, field, index
                    yield from places(node)


def in_scope(tree: ast.AST, node: ast.AST, name: str) -> bool:
    """Swapping in a name that doesn't exist there would be noticed for nothing."""
    if name not in OPPOSITES or name in ("min", "max"):
        return True
    return any(
        name in (getattr(part, "arg", None), getattr(part, "id", None))
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        and function.lineno <= node.lineno <= function.end_lineno
        for part in ast.walk(function)
    )


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each change, described, with the whole file as it would then read."""
    tree = ast.parse(source)
    for parent, field, index in list(places(tree)):
        home, key = (vars(parent), field) if index is None else (getattr(parent, field), index)
        node = home[key]
        for variant in variants(node):
            if isinstance(variant, ast.Name) and not in_scope(tree, node, variant.id):
                continue
            home[key] = variant
            before, after = (ast.unparse(one).splitlines()[0] for one in (node, variant))
            yield f"{node.lineno}:{node.col_offset + 1}: {before} -> {after}", ast.unparse(tree)
        home[key] = node


def run(tests: list[str]) -> None:
    for module in tests:
        for name, test in vars(importlib.import_module(module)).items():
            if name.startswith("test_"):
                for case in product(*map(cases, getattr(test, "pytestmark", ()))):
                    test(**{key: value for part in case for key, value in part.items()})


def cases(parametrize) -> list[dict[str, object]]:
    names, rows = parametrize.args
    if isinstance(names, str):
        return [{names: row} for row in rows]
    return [dict(zip(names, row, strict=True)) for row in rows]


def passes(tests: list[str]) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    gc.disable()
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        run(tests)
        os._exit(0)
    finally:
        os._exit(1)


def score(file: Path, tests: list[str]) -> tuple[int, int]:
    """How many changes to this file were noticed, and how many were tried."""
    source, noticed, tried = file.read_text("utf-8"), 0, 0
    Path(importlib.util.cache_from_source(str(file))).unlink()
    if not passes(tests):
        sys.exit("The tests fail with nothing changed. Run pytest to see why.")
    for change, mutant in mutants(source):
        file.write_text(mutant, "utf-8")
        tried += 1
        if passes(tests):
            print(f"{file}:{change}", flush=True)
        else:
            noticed += 1
    file.write_text(source, "utf-8")
    print(f"{file}: {noticed} of {tried} noticed", flush=True)
    return noticed, tried


def import_order(tests: list[str]) -> list[str]:
    """Every module of League that the tests load, each after all that it imports."""
    code = f"import sys, {', '.join(tests)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    return [name for name in loaded if name.startswith(("league.", "pytest"))]


def scores(wanted: list[str]) -> Iterator[tuple[int, int]]:
    for folder, names, suite in SUITES:
        tests = [f"tests.{folder.replace('/', '.')}.test_{name}" for name in suite.split()]
        files = {f for name in names.split() for f in Path("league", folder).glob(f"{name}.py")}
        for module in import_order(tests):
            file = Path(*module.split(".")).with_suffix(".py")
            if file in files and any(part in file.as_posix() for part in wanted):
                assert module not in sys.modules, f"{module} was loaded before it was changed"
                yield score(file, tests)
            importlib.import_module(module)  # once, for all the forks to come


def main() -> None:
    os.nice(5)
    with tempfile.TemporaryDirectory(prefix="league-mutants-") as copied:
        for folder in ("league", "tests", "fixtures"):
            shutil.copytree(ROOT / folder, Path(copied, folder))
        os.chdir(copied)
        compileall.compile_dir(".", quiet=2)
        sys.path.insert(0, copied)
        sys.dont_write_bytecode = True
        results = list(scores(sys.argv[1:] or [""]))
    print(f"{sum(noticed for noticed, _ in results)} of {sum(n for _, n in results)} noticed")


if __name__ == "__main__":
    main()
