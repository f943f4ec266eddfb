"""Pages as HTML. Every link is relative, so the site works from a folder or under any path."""

import datetime as dt
import hashlib
import re
from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context

from league import clock as real_time
from league.app import View
from league.app.reply_text import faults_by_cause, headline, previewed, what_changed
from league.bowl.reports.directory import has_teams
from league.formats import durations
from league.formats.notation.result_lines import clock
from league.formats.prose import prose
from league.principals import Role
from league.reports.history.summaries import on_its_own_page, spelled_out
from league.reports.house_rules import shown
from league.reports.matches import corners, terms_of
from league.reports.overview import league_name
from league.reports.phrasing import belt_name, counted, partners, sentence, spaced, tally
from league.reports.play.audit_text import (
    finding,
    gauges_left,
    rolled_for,
    step_heading,
    step_outcome,
    sum_of,
)
from league.reports.roster.teams import team_name_now
from league.reports.roster.wrestlers import has_wrestlers, name_now
from league.web.charts import month_of
from league.web.page import Page, file_stem

_ISO_DATE = re.compile(r"\b([1-9]\d{3})-(0[1-9]|1[0-2])-([0-3]\d)\b")


def render(
    view: View,
    path: str,
    page: Page,
    *,
    served: bool = False,
    play: bool = True,
    role: Role = Role.VISITOR,
    only_regions: bool = False,
) -> str:
    """A page as HTML, for a reader of some `role`. Without `play`, it lacks the costly part."""

    def wrestler_stem(name: str) -> str | None:
        return file_stem(present) if (present := name_now(view, name)) else None

    return (
        _templates()
        .get_template(page.template)
        .render(
            page.shows,
            league="" if only_regions else league_name(view),
            path=path,
            root="../" * path.count("/"),
            wrestler_stem=wrestler_stem,
            team_now=partial(team_name_now, view),
            corners=partial(corners, view),
            spelled_out=partial(spelled_out, view),
            plays_bowl=not only_regions and has_teams(view),
            only_regions=only_regions,
            served=served,
            now=real_time.now,
            wrestles=partial(has_wrestlers, view),
            signed_in=role >= Role.PLAYER,
            is_gm=role >= Role.GM,
            live=served and page.live,
            play=page.play.read(view) if play and page.play else None,
        )
    )


def render_notice(
    path: str,
    heading: str,
    text: str,
    resend: Sequence[tuple[str, object]] = (),
    words: Sequence[str] = (),
) -> str:
    """A page for when there is no page. It needs no league. `resend` is a form to offer again."""
    shows = {
        "heading": heading,
        "text": on_its_own_page(text),
        "resend": resend,
        "words": words,
        "league": "League",
    }
    place = {"path": "", "root": "../" * path.count("/")}
    switches = dict.fromkeys(("live", "plays_bowl", "signed_in", "is_gm"), False)
    return _templates().get_template("notice.html").render(shows | place | switches)


@cache
def assets() -> dict[str, str]:
    """The stylesheets, scripts and icon, by their paths in the site."""
    folder = files(__package__) / "assets"
    wanted = (file for file in folder.iterdir() if file.name.endswith((".css", ".js", ".svg")))
    return {f"assets/{file.name}": file.read_text("utf-8") for file in wanted}


@cache
def code_digest() -> str:
    """A digest of League's code and templates, as a change to either may change any page."""
    digest, folders = hashlib.sha256(), [files("league")]
    while folders:
        for entry in sorted(folders.pop().iterdir(), key=lambda entry: entry.name):
            if entry.is_dir():
                folders.append(entry)
            elif entry.name.endswith((".py", ".html", ".xml", ".toml")):
                digest.update(entry.read_bytes())
    return digest.hexdigest()


def day_in_words(when: dt.date | None) -> str:
    return f"{when.day} {month_of(when)} {when.year}" if when else "the start"


def _days_in_words(text: str) -> str:
    def worded(found: re.Match[str]) -> str:
        year, month, day = map(int, found.groups())
        return f"{day} {month_of(dt.date(year, month, 1))} {year}"

    return _ISO_DATE.sub(worded, text)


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
        "day": day_in_words,
        "days_in_words": _days_in_words,
        "faults_by_cause": faults_by_cause,
        "duration": durations.in_words,
        "finding": finding,
        "gauges_left": gauges_left,
        "on_its_own_page": on_its_own_page,
        "headline": headline,
        "kind": lambda part: type(part).__name__,
        "no_ids": pass_context(lambda page, text: page["spelled_out"](text)),
        "partners": partners,
        "previewed": previewed,
        "prose": prose,
        "rolled_for": rolled_for,
        "sentence": sentence,
        "setting": shown,
        "spaced": spaced,
        "stakes": belt_name,
        "stem": file_stem,
        "step_heading": step_heading,
        "step_outcome": step_outcome,
        "sum_of": sum_of,
        "tally": tally,
        "terms": terms_of,
        "thousands": "{:,}".format,
        "what_changed": what_changed,
    }
    return environment
