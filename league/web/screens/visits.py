"""One person's request for a screen, as the function that lays it out sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from league.app import Executed, View, ask
from league.formats.document import Document
from league.principals import Principal
from league.web.screens.forms import Typed
from league.web.screens.submitting import Attempt


def untitled(document: Document) -> Document:
    return Document(document.blocks[1:])


@dataclass(frozen=True, slots=True)
class Visit:
    """One person's look at a screen."""

    view: View
    by: Principal
    address: str
    """The site's, for a link that is to be sent to someone."""
    query: Mapping[str, str]
    done: Executed | None = None
    """What they have just done, whose report is plain JSON."""
    only_forms: bool = False
    """Whether a form has been sent, so that anything slow to work out can be left off."""
    sent: Typed = field(default_factory=dict)
    attempt: Attempt | None = None
    """What was `sent`, once it has been previewed or refused."""

    def ask(self, name: str, /, **parameters: object) -> Any:
        """A query's report."""
        return ask(self.view, name, parameters, by=self.by).report

    def tell(self, name: str, /, **parameters: object) -> Document:
        """A query's document, less its heading."""
        return untitled(ask(self.view, name, parameters, by=self.by).document)

    def number(self, name: str) -> int | None:
        text = self.query.get(name, "")
        return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
