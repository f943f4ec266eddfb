"""What a screen is made of. `templates/screens/parts.html` draws each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from league.formats.document import Document
from league.web.screens.forms import Form


@dataclass(frozen=True, slots=True)
class Link:
    """A link, whose `to` is a path from the site's root."""

    label: str
    to: str


OFFICE = Link("The office", "gm")


@dataclass(frozen=True, slots=True)
class Row:
    """One thing in a list. With somewhere `to` go, the whole of it can be tapped."""

    title: str
    details: Sequence[str] = ()
    to: str = ""
    tag: str = ""
    quote: str = ""
    actions: Sequence[Form | Link] = ()
    prose: str = ""
    """Someone's words, in Markdown."""


@dataclass(frozen=True, slots=True)
class Rows:
    rows: Sequence[Row]
    otherwise: str = ""
    """What to say when there are none."""
    side_by_side: bool = False


@dataclass(frozen=True, slots=True)
class Buttons:
    actions: Sequence[Form | Link]


@dataclass(frozen=True, slots=True)
class Template:
    """A part with a look of its own."""

    name: str
    shows: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Section:
    """Parts under a heading. It is left out if it has nothing to show."""

    heading: str
    parts: Sequence["Part"]
    id: str = ""


@dataclass(frozen=True, slots=True)
class Fold:
    """Parts that are hidden behind a label until they are wanted."""

    label: str
    parts: Sequence["Part"]


@dataclass(frozen=True, slots=True)
class Region:
    """What a live screen replaces as a whole. One that is `kept` is left while a fold is open."""

    id: str
    parts: Sequence["Part"]
    kept: bool = False


Part = str | Form | Rows | Buttons | Document | Template | Section | Fold | Region | None


@dataclass(frozen=True, slots=True)
class Screen:
    kicker: str
    title: str
    parts: Sequence[Part]
    back: Link | None = None
    follows: str = ""
    """The match or fight that a live screen keeps up with."""
    gone: Mapping[str, str | None] = field(default_factory=dict)
    """Why it no longer has a form that it had, by that form's command."""

    def form(self, identifier: str) -> Form | None:
        return form_among(self.parts, identifier)


def form_among(parts: Sequence[Part], identifier: str) -> Form | None:
    return next((form for form in _forms_in(parts) if form.id == identifier), None)


def is_empty(part: Part) -> bool:
    if isinstance(part, Section):
        return all(map(is_empty, part.parts))
    return not (part.rows or part.otherwise) if isinstance(part, Rows) else not part


def _forms_in(parts: Sequence[Part | Link]) -> Iterator[Form]:
    for part in parts:
        match part:
            case Form():
                yield part
            case Section(parts=inner) | Fold(parts=inner) | Region(parts=inner) | Buttons(inner):
                yield from _forms_in(inner)
            case Rows(rows):
                yield from _forms_in([action for row in rows for action in row.actions])
