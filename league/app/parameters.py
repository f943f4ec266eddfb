"""A use case's parameters, read from its function's signature, and checking what is given."""

import datetime as dt
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from enum import Enum, EnumType
from inspect import Parameter, signature
from keyword import iskeyword
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import pydantic

from league.errors import BadUsage, LeagueError
from league.events import adapter
from league.formats.dates import read_date
from league.formats.input_file import InputFile
from league.formats.output_file import OutputFile
from league.names import NumberOrText, look_up, near_names
from league.principals import Principal

FilePath = Annotated[str, "a file or folder on the league's own machine"]


def between(least: int, most: int | None = None) -> object:
    """The range of a whole number, for `Annotated`."""
    return pydantic.Field(ge=least, le=most)


CardSize = Annotated[int, between(1, 100)]
Workers = Annotated[int, between(1)]


@dataclass(frozen=True, slots=True)
class Field:
    """One parameter. `kind` is its type, or that of each item, less any `| None`."""

    name: str
    kind: Any
    repeats: bool = False
    required: bool = False
    default: object = None

    @property
    def names_a_file(self) -> bool:
        return self.kind in (InputFile, OutputFile, FilePath)

    def read(self, given: object) -> object:
        """The value as the function takes it. A file is only named here, and opened later."""
        try:
            return self._read_all(given) if self.repeats else self._read_one(given)
        except LeagueError as error:
            error.field = self.name
            raise

    def _read_all(self, given: object) -> tuple[object, ...]:
        items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        return tuple(map(self._read_one, items))

    def _read_one(self, given: object) -> object:
        if self.kind is dt.date and isinstance(given, str):
            return read_date(given)
        if isinstance(given, str) and isinstance(self.kind, EnumType):
            words: Iterable[Enum] = self.kind
            return look_up("choice", given, {word.value: word for word in words})
        if self.kind in (InputFile, OutputFile) and isinstance(given, self.kind):
            return given
        if self.names_a_file and isinstance(given, os.PathLike):
            given = os.fspath(given)
        if self.kind == NumberOrText and isinstance(given, int):
            given = str(given)
        try:
            kind = str if self.kind in (InputFile, OutputFile) else self.kind
            value = adapter(kind).validate_python(given, strict=isinstance(given, bool))
            return OutputFile(value) if self.kind is OutputFile else value
        except pydantic.ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Input ").partition(",")[0]
            raise BadUsage(f"{self.name} can't be {given!r:.80}.", f"it {cause}.") from None


class Signature:
    """The fields of a function after its first. A dataclass stands for all of its own fields."""

    def __init__(self, function: Callable[..., object], *, dated: bool, accepts: bool) -> None:
        declared = list(signature(function).parameters.values())[1:]
        self._parameters = [p for p in declared if p.annotation is not Principal]
        self._wants_caller = len(self._parameters) < len(declared)
        fields = [field for parameter in self._parameters for field in _fields(parameter)]
        self.files = [field.name for field in fields if field.kind is InputFile]
        fields += [Field("encoding", str)] if "file" in self.files else []  # an image has none
        fields += [Field("accept", bool, default=False)] if accepts else []
        fields += [Field("as_of", dt.date), Field("at_event", int)] if dated else []
        self.fields = {field.name: field for field in fields}

    def validated(self, given: Mapping[str, object]) -> dict[str, Any]:
        """The values that were given, each of its field's type."""
        for name in given:
            if name not in self.fields:
                near = near_names(name, self.fields)
                hint = f"choose from {', '.join(self.fields)}." if self.fields else "give none."
                hint = f"did you mean {near[0]}?" if near else hint
                raise BadUsage(f'There is no parameter "{name[:80]}".', hint, field=name)
        values = {name: self.fields[name].read(value) for name, value in given.items()}
        for name, field in self.fields.items():
            if field.required and values.get(name, ()) == ():
                raise BadUsage(f"{name} is missing.", "give it a value.", field=name)
        return values

    def arguments(self, values: Mapping[str, Any], by: Principal) -> dict[str, Any]:
        """What to call the function with, and the caller if it takes `by`. Any file is read now."""
        files = (name for name in self.files if isinstance(values.get(name), str))
        values = {**values, **{f: InputFile.open(values[f], values.get("encoding")) for f in files}}
        arguments: dict[str, Any] = {"by": by} if self._wants_caller else {}
        for parameter in self._parameters:
            own = {f.name: values[f.name] for f in _fields(parameter) if f.name in values}
            spread = _is_group(parameter)
            arguments |= {parameter.name: parameter.annotation(**own)} if spread else own
        return arguments


def those_given(parameters: Mapping[str, object]) -> dict[str, object]:
    """By the names that Python allows, so `from` is `from_`. None is the same as not given."""
    named = ((f"{key}_" if iskeyword(key) else key, value) for key, value in parameters.items())
    return {name: value for name, value in named if value is not None}


def _is_group(parameter: Parameter) -> bool:
    return is_dataclass(parameter.annotation) and parameter.annotation is not InputFile


def _fields(parameter: Parameter) -> Iterator[Field]:
    if _is_group(parameter):
        for inner in signature(parameter.annotation).parameters.values():
            yield from _fields(inner)
        return
    kind, required = parameter.annotation, parameter.default is Parameter.empty
    if get_origin(kind) in (Union, UnionType):
        (kind,) = (inner for inner in get_args(kind) if inner is not NoneType)
    if repeats := get_origin(kind) is Sequence:
        (kind,) = get_args(kind)
    yield Field(parameter.name, kind, repeats, required, None if required else parameter.default)
