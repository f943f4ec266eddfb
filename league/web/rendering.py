"""Pages as HTML. Every link is relative, so the site works from a folder or under any path."""

import datetime as dt
import hashlib
from functools import cache, partial
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from league.app import View
from league.bowl.reports.directory import has_teams
from league.formats.notation.result_lines import clock
from league.names import name_key
from league.reports.house_rules import shown
from league.reports.matches import corners, terms_of
from league.reports.overview import league_name
from league.reports.phrasing import counted, partners, spaced, tally
from league.reports.play.audit_text import finding, sum_of
from league.reports.roster.wrestlers import name_now
from league.web.charts import month_of
from league.web.page import Page, file_stem


def render(view: View, path: str, page: Page, *, served: bool = False, play: bool = True) -> str:
    """A page as HTML. Without `play`, it leaves out the costly part."""

    def wrestler_stem(name: str) -> str | None:
        return file_stem(present) if (present := name_now(view, name)) else None

    return (
        _templates()
        .get_template(page.template)
        .render(
            page.shows,
            league=league_name(view),
            path=path,
            root="../" * path.count("/"),
            wrestler_stem=wrestler_stem,
            corners=partial(corners, view),
            plays_bowl=has_teams(view),
            live=served and page.live,
            play=page.play.read(view) if play and page.play else None,
        )
    )


def render_notice(heading: str, text: str) -> str:
    """A page for when there is no page. It may be at any address, and needs no league."""
    template = _templates().get_template("notice.html")
    return template.render(
        heading=heading, text=text, league="League", path="", root="/", live=False, plays_bowl=False
    )


@cache
def assets() -> dict[str, str]:
    """The stylesheets, scripts and icon, by their paths in the site."""
    folder = files(__package__) / "assets"
    wanted = (file for file in folder.iterdir() if file.name.endswith((".css", ".js", ".svg")))
    return {f"assets/{file.name}": file.read_text("utf-8") for file in wanted}


@cache
def edition() -> str:
    """A digest of League's code and templates, as a change to either may change any page."""
    digest, folders = hashlib.sha256(), [files("league")]
    while folders:
        for entry in sorted(folders.pop().iterdir(), key=lambda entry: entry.name):
            if entry.is_dir():
                folders.append(entry)
            elif entry.name.endswith((".py", ".html")):
                digest.update(entry.read_bytes())
    return digest.hexdigest()


def in_words(when: dt.date | None) -> str:
    return f"{when.day} {month_of(when)} {when.year}" if when else "the start"


def _stakes(title: str) -> str:
    named = any(word in title.lower() for word in ("title", "championship", "belt"))
    return title if named else f"{title} title"


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "clock": clock,
        "counted": counted,
        "day": in_words,
        "finding": finding,
        "key": name_key,
        "partners": partners,
        "setting": shown,
        "spaced": spaced,
        "stakes": _stakes,
        "stem": file_stem,
        "sum_of": sum_of,
        "tally": tally,
        "terms": terms_of,
        "thousands": "{:,}".format,
    }
    return environment
