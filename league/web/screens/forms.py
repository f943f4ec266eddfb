"""A form: the use case that it runs, its inputs, and reading what was typed into them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal

from pydantic_core import to_json

from league.app.reply_text import LATER_CHOICES
from league.formats.input_file import InputFile
from league.names import MAX_NAME, MAX_REASON

Typed = Mapping[str, Sequence[str | InputFile]]
"""What a browser sent, by the inputs' names."""

Keys = Literal["moves", "pad", "switch"]
"""Options as buttons, each of which sends the form."""
Kind = Literal[
    "text", "lines", "number", "date", "time", "check", "menu", "radios", "checks", "file", Keys
]


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    help: str = ""
    disabled: bool = False
    marked: bool = False


def options(names: Iterable[str], none: str | None = None) -> list[Option]:
    """Names that stand for themselves, after a way to choose `none` of them."""
    return [*([Option("", none)] if none else []), *(Option(name, name) for name in names)]


@dataclass(frozen=True, slots=True)
class Input:
    """One control, named for the parameter that it gives unless the form composes that."""

    name: str
    label: str
    kind: Kind = "text"
    options: Sequence[Option] = ()
    value: object = None
    """What it starts with. For `checks`, a sequence."""
    help: str = ""
    required: bool = False
    limits: tuple[int, int] | None = None
    """The least and most of a number, or of a text's length."""
    part_of: str = ""
    """The parameter whose refusal belongs beside it, if that isn't its own name."""

    @property
    def longest(self) -> int:
        return self.limits[1] if self.limits else MAX_NAME

    @property
    def initial(self) -> list[str]:
        values = self.value if isinstance(self.value, list | tuple) else [self.value]
        return [str(value) for value in values if value not in (None, False)]


@dataclass(frozen=True, slots=True)
class Fieldset:
    """Inputs that belong together. A `folded` one is opened by whoever needs it."""

    legend: str
    inputs: Sequence[Input]
    help: str = ""
    folded: bool = False
    layout: Literal["", "pairs", "scores"] = ""


@dataclass(frozen=True)
class Form:
    command: str
    button: str
    inputs: Sequence[Input | Fieldset] = ()
    fixed: Mapping[str, object] = field(default_factory=dict)
    """The parameters that the page supplies."""
    compose: Callable[[dict[str, Any]], dict[str, Any]] = dict
    """Makes the parameters from the inputs' values, where they are not one for one."""
    folded: str = ""
    """A label to hide it behind until it is wanted."""
    help: str = ""
    preview: str = ""
    """The label of a first button, which shows what it would do before `button` confirms."""
    again: str = ""
    """The label of a button that previews anew. Then only what was previewed can be confirmed."""
    trial: str = ""
    """A query to show as the preview, in place of a dry run."""
    then: str = ""
    """Where to go afterwards, with keys of the report in braces. Else the same page."""
    quiet: bool = False
    closed: bool = False
    """Whether it is shown only to say what could be done, as a price that can't be paid is."""
    instant: bool = False
    """Whether it is a move in play, which the page itself shows, so that nothing else need."""
    of: object = None
    """What the page showed that it would act on, where the parameters don't say."""
    carried: Mapping[str, str] = field(default_factory=dict)
    """Hidden fields, for the screen to read when the form comes back."""
    data: Mapping[str, object] = field(default_factory=dict)
    """For the page's script, as `data-` attributes."""

    @cached_property
    def id(self) -> str:
        """It changes with the fixed parameters, so a page that is out of date can't mislead."""
        meaning = to_json([self.fixed, self.of, self.button, self.folded])
        return f"{self.command}-{sha256(meaning).hexdigest()[:8]}"

    @property
    def controls(self) -> Iterator[Input]:
        for one in self.inputs:
            yield from one.inputs if isinstance(one, Fieldset) else [one]

    @property
    def written(self) -> list[str]:
        """The inputs for someone's own words, which they get back even if the form has gone."""
        return [control.name for control in self.controls if control.kind in ("text", "lines")]

    def parameters(self, typed: Typed) -> dict[str, Any]:
        """An input that is left empty gives nothing."""
        values: dict[str, Any] = {}
        for control in self.controls:
            given = [one for one in typed.get(control.name, ()) if str(one).strip()]
            if given:
                values[control.name] = given if control.kind == "checks" else given[0]
        return {**self.compose(values), **self.fixed}

    def control_for(self, parameter: str | None) -> str | None:
        """The name of the input beside which a refusal of this parameter belongs."""
        blamed = (c.name for c in self.controls if parameter in (c.name, c.part_of))
        return next(blamed, None) if parameter else None


def reason(
    label: str = "Why", help: str = "It goes on the record.", required: bool = True
) -> Input:
    return Input("reason", label, "lines", help=help, required=required, limits=(1, MAX_REASON))


def dated(label: str = "Date") -> Input:
    return Input("date", label, "date", help="Leave it empty for the league's latest date.")


PREVIEW = "See what would change"
PROSE_HELP = "Write **bold** and *italics* with stars."

ANYWAY = Input("force", "Book them even if they are away, or on the card already", "check")

LATER = Input(
    "later",
    "What becomes of those later matches?",
    "radios",
    [Option(word, word.capitalize(), about) for word, about in LATER_CHOICES.items()],
    "recount",
)
"""Added to any form whose change proves to have dependents."""
