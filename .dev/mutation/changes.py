"""The small slips that could be made in a file."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from mutation.suites import Suite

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
    ast.FloorDiv: (ast.Mult,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
EXTREMES = {"min": "max", "max": "min"}
NEVER_RULES = ("LeagueError", "bad_ruling", "do", "mention", "dataclass", "Literal", "__slots__")
"""Wording, and Python's own options."""


@dataclass(frozen=True)
class Place:
    """Where a node is: `home[slot]`, inside `parents`, the outermost first."""

    home: dict | list
    slot: str | int
    parents: tuple[ast.AST, ...]


@dataclass(frozen=True)
class Mutant:
    key: str
    """Its scope, its line's text and the change, so that it is the same when lines shift."""
    line: int
    statement: range
    function: ast.FunctionDef | None
    """The outermost function whose body it is in."""
    place: Place
    variant: ast.AST

    def made(self) -> ast.Module:
        """The file with the change in it. The tree is shared, so call this only in a fork."""
        self.place.home[self.place.slot] = self.variant
        return ast.fix_missing_locations(self.place.parents[0])


def mutants(source: str, suite: Suite) -> Iterator[Mutant]:
    lines, seen = source.splitlines(), Counter()
    for place in _places((ast.parse(source),), {*NEVER_RULES, *suite.skip}):
        node = place.home[place.slot]
        path = (*place.parents, node)
        function = _function_around(path)
        for variant in (*_altered(node), *_shortened(node), *_mistaken(node, function, suite)):
            scope = [p.name for p in path if isinstance(p, ast.FunctionDef | ast.ClassDef)]
            change = f"{_brief(node)} -> {_brief(variant)}"
            key = f"{'.'.join(scope) or 'module'} | {lines[node.lineno - 1].strip()} | {change}"
            key = key.replace("'", '"')  # so that it can stand in a literal string of TOML
            seen[key] += 1
            key += f" #{seen[key]}" if seen[key] > 1 else ""
            statement = next(part for part in reversed(path) if isinstance(part, ast.stmt))
            span = range(statement.lineno, statement.end_lineno + 1)
            yield Mutant(key, node.lineno, span, function, place, variant)


def _places(parents: tuple[ast.AST, ...], skip: set[str]) -> Iterator[Place]:
    """Every node of running code."""
    for field, value in ast.iter_fields(parents[-1]):
        if field in ("annotation", "returns", "decorator_list"):
            continue
        listed = isinstance(value, list)
        for slot, node in enumerate(value) if listed else [(field, value)]:
            if isinstance(node, ast.AST) and _name_of(node) not in skip:
                yield Place(value if listed else vars(parents[-1]), slot, parents)
                yield from _places((*parents, node), skip)


def _name_of(node: ast.AST) -> str | None:
    match node:
        case (
            ast.FunctionDef(name)
            | ast.ClassDef(name)
            | ast.Call(ast.Name(name) | ast.Attribute(attr=name))
            | ast.Subscript(ast.Name(name))
            | ast.Assign([ast.Name(name)])
            | ast.AnnAssign(ast.Name(name))
        ):
            return name
    return None


def _function_around(path: tuple[ast.AST, ...]) -> ast.FunctionDef | None:
    for outer, inner in pairwise(path):
        if isinstance(outer, ast.FunctionDef):
            return outer if inner in outer.body else None
    return None


def _altered(node: ast.AST) -> Iterator[ast.AST]:
    """A wrong number, operator or condition."""
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Compare(_, ops):
            for n, op in enumerate(ops):
                for other in OPERATORS[type(op)]:
                    yield _with(node, ops=[*ops[:n], other(), *ops[n + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=other()) for other in OPERATORS.get(type(op), ()))
        case ast.If() | ast.IfExp():
            yield from (_with(node, test=ast.Constant(value)) for value in (True, False))


def _shortened(node: ast.AST) -> Iterator[ast.AST]:
    """Something left out."""
    match node:
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.BoolOp(_, [first, second]):
            yield from (second, first)
        case ast.BoolOp(_, values):
            yield from (_with(node, values=rest) for rest in _all_but_one(values))
        case ast.Tuple([ast.Constant(str()), *_, ast.Constant(str())] as words):
            yield from (_with(node, elts=rest) for rest in _all_but_one(words))
        case (
            ast.Expr(ast.Call())
            | ast.AugAssign()
            | ast.Raise()
            | ast.Assign([ast.Attribute() | ast.Subscript() | ast.Tuple(), *_])
        ):
            yield ast.Pass()


def _mistaken(node: ast.AST, function: ast.FunctionDef | None, suite: Suite) -> Iterator[ast.AST]:
    """One name for another."""
    if not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)):
        return
    name = node.id
    if name in EXTREMES:
        yield _expression(EXTREMES[name])
    for other in (one for pair in suite.swaps if name in pair for one in pair if one != name):
        # A name that doesn't exist there would be noticed for nothing.
        if function and any(_is_called(part, other) for part in ast.walk(function)):
            yield _expression(other)
    for members in suite.members:
        if name in members:
            yield _expression(f"type({name}).{members[members.index(name) - 1]}")


def _is_called(node: ast.AST, name: str) -> bool:
    return name in (getattr(node, "arg", None), getattr(node, "id", None))


def _all_but_one(items: list[ast.expr]) -> list[list[ast.expr]]:
    return [items[:n] + items[n + 1 :] for n in range(len(items))]


def _with(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def _expression(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).splitlines()[0]
