"""The players' page of the manual."""

from functools import cache
from importlib.resources import files

from markdown_it import MarkdownIt

from league.web.screens.parts import Screen, Template
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.visits import Visit


def guide(visit: Visit) -> Screen:
    title, html = _written()
    return Screen("Help", title, [Template("guide.html", {"html": html})], OWN_PAGE)


@cache
def _written() -> tuple[str, str]:
    heading, _, text = (files("league.web") / "player-guide.md").read_text("utf-8").partition("\n")
    return heading.removeprefix("# "), MarkdownIt().render(text)
