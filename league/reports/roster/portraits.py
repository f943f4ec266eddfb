"""The portraits that the site shows."""

from league.projections.view import View
from league.projections.wrestlers import PORTRAITS, WRESTLERS


def portraits_in_use(view: View) -> set[str]:
    """The digests of those that wrestlers have now. A replaced or hidden one has no address."""
    return set(filter(None, (wrestler.character.portrait for wrestler in view[WRESTLERS].all())))


def portrait_image(view: View, digest: str) -> bytes:
    return view[PORTRAITS][digest].image
