"""The races, skills and cards."""

from collections.abc import Sequence

from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.use_cases import command, query
from league.bowl.actions import loading
from league.bowl.projections.almanac import almanac_of
from league.bowl.reports import almanac
from league.bowl.rules.campaign.almanac import PlayingCard
from league.formats.input_file import InputFile
from league.principals import Role
from league.projections.view import View
from league.promotion.calendar import Day


@query("bowl.races", Role.VISITOR)
def races(view: View, race: str | None = None) -> Reply[list[almanac.RaceReport]]:
    """List each race's positions. The first is its Lineman."""
    known = almanac_of(view)
    reports = list(map(almanac.race_report, [known.race(race)] if race else known.races))
    return Reply(reports, almanac.races_document(reports))


@query("bowl.skills", Role.VISITOR)
def skills(view: View) -> Reply[list[almanac.SkillReport]]:
    """List the role-playing skills by their stat, and the match skills."""
    reports = almanac.skills(almanac_of(view))
    return Reply(reports, almanac.skills_document(reports))


@query("bowl.decks", Role.VISITOR)
def decks(view: View) -> Reply[Sequence[PlayingCard]]:
    """List every card in the three decks."""
    cards = almanac_of(view).cards
    return Reply(cards, almanac.decks_document(cards))


@command("bowl.load")
def load(work: UnitOfWork, file: InputFile, date: Day = None) -> Reply[almanac.LoadedAlmanac]:
    """Add races, skills and cards from a TOML file. Each replaces any of the same name."""
    new = almanac.loaded(loading.load(work, file, date))
    names = (*new.races, *new.skills, *new.cards)
    return said(new, f"Loaded {', '.join(names)}." if names else "The league has all of that.")
