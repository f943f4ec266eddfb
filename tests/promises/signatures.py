"""What can be typed: every command's arguments and flags, and the Python API."""

import inspect
import json
from dataclasses import is_dataclass
from enum import Enum
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from typer.core import TyperArgument

import league
from league.app.catalog import use_cases
from league.errors import Problem
from tests.promises.shapes import shape_of
from tests.promises.snapshot import OPTIONAL, REQUIRED
from tests.support.reference import commands

_PROTOCOL = ("__init__", "__enter__", "__exit__")
_FOUNDING = ("init", "restore")  # `execute` needs a league, so it always refuses these


def command_line(root):
    return {"league": _takes(root)} | {name: _takes(command) for name, command in commands(root)}


def parameters():
    """What `League.execute` takes for each use case."""
    return {name: _fields(one) for name, one in use_cases().items() if name not in _FOUNDING}


def _fields(use_case):
    parts = {
        name.rstrip("_"): frozenset(
            {REQUIRED if field.required else OPTIONAL, *_words(field.kind)}
            | ({"repeats"} if field.repeats else set())
        )
        for name, field in use_case.signature.fields.items()
    }
    taken = {"dry_run": use_case.takes_dry_run, "later": use_case.takes_later}
    return parts | {name: frozenset({OPTIONAL}) for name in taken if taken[name]}


def python_api(package=league):
    promises = {}
    for name in package.__all__:
        kind = getattr(package, name)
        if is_dataclass(kind):
            promises[name] = shape_of(kind)
        elif issubclass(kind, Exception):
            promises[name] = _error(kind)
        else:
            properties = {k: v for k, v in vars(kind).items() if isinstance(v, property)}
            attributes = [(k, get_type_hints(v.fget)["return"]) for k, v in properties.items()]
            promises[name] = {f".{key}": frozenset({_named(hint)}) for key, hint in attributes}
            promises |= {f"{name}.{key}": _signature(method) for key, method in methods(kind)}
    return promises


def methods(kind):
    return [
        (name, getattr(kind, name))
        for name in vars(kind)
        if (name in _PROTOCOL or not name.startswith("_")) and callable(getattr(kind, name))
    ]


def _takes(command):
    parts, position = {}, 0
    for parameter in command.params:
        terms = {REQUIRED if parameter.required else OPTIONAL}
        terms |= {"repeats"} if parameter.multiple or parameter.nargs == -1 else set()
        terms |= set(_words(parameter.type_descriptor.annotation))
        if isinstance(parameter, TyperArgument):
            position += 1
            name = (parameter.metavar or parameter.name).strip("[].")
            parts[f"argument {position} {name}"] = frozenset(terms)
        else:
            terms.add("switch" if parameter.is_flag else "takes a value")
            parts |= dict.fromkeys([*parameter.opts, *parameter.secondary_opts], frozenset(terms))
    return parts


def _words(hint):
    if isinstance(hint, type) and issubclass(hint, Enum):
        yield from (json.dumps(member.value) for member in hint)
    elif get_origin(hint) is Literal:
        yield from map(json.dumps, get_args(hint))
    else:
        for inner in get_args(hint):
            yield from _words(inner)


def _signature(method):
    hints = get_type_hints(method)
    parts = {"returns": frozenset({_named(hints["return"])})}
    parameters = [p for p in inspect.signature(method).parameters.values() if p.name != "self"]
    for position, p in enumerate(parameters, start=1):
        needed = p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        terms = {REQUIRED if needed else OPTIONAL, *_accepted(hints[p.name])}
        terms |= set() if p.kind in (p.KEYWORD_ONLY, p.VAR_KEYWORD) else {f"position {position}"}
        terms |= {"by name"} if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD) else set()
        terms |= {"repeats"} if p.kind is p.VAR_POSITIONAL else set()
        terms |= set() if p.default is p.empty else {f"default {p.default!r}"}
        parts[f"parameter {p.name}"] = frozenset(terms)
    return parts


def _accepted(hint):
    """A term for each type, as taking one more breaks nothing."""
    for inner in get_args(hint) if get_origin(hint) in (Union, UnionType) else [hint]:
        yield from _words(inner) if get_origin(inner) is Literal else [_named(inner)]


def _named(hint):
    """Without its module, which is private, and the same on every Python."""
    inner = [_named(argument) for argument in get_args(hint) if argument is not ...]
    if get_origin(hint) in (Union, UnionType):
        return " or ".join(inner)
    if inner:
        return f"{_named(get_origin(hint))}[{' '.join(inner)}]"
    return "None" if hint is type(None) else hint.__name__


def _error(kind):
    problem = Problem("roster.csv", 1, "A fault.", "mend it.")
    error = kind([problem]) if issubclass(kind, league.BadFile) else kind("A fault.", "mend it.")
    parts = {"is a": frozenset(base.__name__ for base in kind.__mro__[1:-2])}
    for name, value in vars(error).items():
        if name.startswith("_"):
            continue
        held = list[type(value[0])] if isinstance(value, list) else type(value)
        held = str | None if name == "field" else held
        parts |= {f".{name}{path[1:]}": terms for path, terms in shape_of(held).items()}
    return parts
