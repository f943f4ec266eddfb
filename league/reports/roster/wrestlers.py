"""A wrestler's character sheet, and the roster."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from league.formats.accounting import Accounting
from league.formats.document import Block, Document, Grid, Heading, Line
from league.formats.prose import prose
from league.games.wrestling.sheet import POUNDS, SHORT_NAMES, Attribute, NamedMove
from league.games.wrestling.styles import STYLES
from league.projections.lineages import champions
from league.projections.matches import tallies
from league.projections.roster import on_the_roster
from league.projections.settings import sheet_rules
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, wrestler_or_none
from league.projections.xp import balance_of
from league.promotion.absences import Status, StatusPeriod
from league.promotion.calendar import Day, day
from league.promotion.characters import Character
from league.promotion.namings import Naming, name_on
from league.promotion.roster import Wrestler
from league.promotion.standings import Record
from league.promotion.xp import Balance
from league.remedies import mention
from league.reports.phrasing import NOTHING, dated, spaced
from league.reports.roster.edits import FieldChange


@dataclass(frozen=True, slots=True)
class Absence:
    status: Status
    until: Day


@dataclass(frozen=True, slots=True)
class WrestlerReport:
    """A wrestler. With no sheet, `attributes`, `endurance` and `bought_endurance` are None."""

    id: str
    name: str
    aliases: tuple[str, ...]
    player: str | None
    status: Status
    until: Day
    attributes: dict[str, int] | None
    endurance: int | None
    bought_endurance: int | None
    finishers: tuple[NamedMove, ...]
    moves: tuple[NamedMove, ...]
    styles: tuple[str, ...]
    tactics: dict[str, str]
    figures: dict[str, int]
    xp: Balance
    record: Record
    """Singles matches only."""
    team_record: Record
    titles: tuple[str, ...]
    absences: tuple[Absence, ...]
    """All that keeps them away. `status` and `until` are those of the first."""
    character: Character


@dataclass(frozen=True, slots=True)
class RosterChanges(Accounting):
    """The names in a roster file, by what became of them."""

    added: tuple[str, ...]
    updated: tuple[str, ...]
    unchanged: tuple[str, ...]
    edits: tuple[FieldChange, ...] = ()


def name_now(view: View, billed: str) -> str | None:
    """The present name of whoever was billed so, or None if that is no wrestler's name."""
    wrestler = wrestler_or_none(view, billed)
    return wrestler.name if wrestler else None


def renaming_line(old: str, names: Sequence[Naming], when: Day) -> str:
    """What a rename on a day has done, with any renames that are dated after it."""
    new = name_on(names, when)
    later = [naming for naming in names if day(naming.date) > day(when)]
    if all(naming.name == new for naming in later):
        return f"{old} is already called that." if old == new else f"{old} is now {new}."
    rest = (f"{naming.name} from {naming.date}" for naming in later)
    return f"{old} is {new} from {dated(when)}, and {', and '.join(rest)}."


def wrestler_reports(view: View) -> list[WrestlerReport]:
    return [wrestler_report(view, wrestler) for wrestler in on_the_roster(view)]


def wrestler_report(view: View, wrestler: Wrestler) -> WrestlerReport:
    today, sheet = view.today, wrestler.sheet
    spell = wrestler.spell_on(today)
    in_play = (
        sheet if sheet is None or sheet_rules(view, today)["styles"] else replace(sheet, styles=())
    )
    singles, team = (tallies(view, team=team, wrestler=wrestler.id) for team in (False, True))
    return WrestlerReport(
        wrestler.id,
        wrestler.name,
        wrestler.full_names[1:],
        wrestler.player,
        spell.status,
        spell.until,
        {a.value: sheet.score(a) for a in Attribute} if sheet else None,
        in_play.endurance if in_play else None,
        sheet.bought_endurance if sheet else None,
        sheet.finishers if sheet else (),
        sheet.moves if sheet else (),
        sheet.styles if sheet else (),
        dict(wrestler.orders),
        dict(wrestler.figures),
        balance_of(view, wrestler.id),
        Record.of_tally(singles[wrestler.id]),
        Record.of_tally(team[wrestler.id]),
        tuple(
            title.name for title, reign in champions(view) if reign and wrestler.id in reign.holders
        ),
        tuple(Absence(absence.status, absence.until) for absence in wrestler.absences_on(today)),
        shown_character(wrestler),
    )


def shown_character(wrestler: Wrestler) -> Character:
    """Their character, with descriptions of only the finishers that they still have."""
    character, moves = wrestler.character, wrestler.sheet.finishers if wrestler.sheet else ()
    described = {m.name: text for m in moves if (text := character.description_of(m.name))}
    return replace(character, finishers=described)


def sheet_document(wrestler: WrestlerReport) -> Document:
    blocks: list[Block] = [Heading(wrestler.name), *_billing(wrestler)]
    if scores := wrestler.attributes:
        blocks.append(
            Grid(
                [*map(str.title, scores), "Endurance"],
                [[*scores.values(), wrestler.endurance or 0]],
            )
        )
    elif wrestler.figures:
        blocks.append(Line("No sheet: only a game that uses the figures can be rolled.", "quiet"))
    else:
        blocks.append(Line("No sheet: results can be recorded, but not rolled.", "quiet"))
    blocks += (Line(f"{label}: {text}") for label, text in _particulars(wrestler) if text)
    blocks += prose(wrestler.character.bio)
    return Document(blocks, _roster_sheet([wrestler]))


def roster_document(roster: Sequence[WrestlerReport]) -> Document:
    if not roster:
        start = "Start with " + mention("an import", "wrestler.import", file=...)
        return Document([Line("Nobody is on the roster. " + start + ".")], _roster_sheet([]))
    rows: list[list[str | int]] = [
        [
            wrestler.name,
            *_scores(wrestler, NOTHING),
            wrestler.endurance or NOTHING,
            str(wrestler.record),
            wrestler.xp.balance,
            ", ".join((*wrestler.titles, *(absence.status for absence in wrestler.absences))),
        ]
        for wrestler in roster
    ]
    figures = [*SHORT_NAMES, "END"]
    grid = Grid(["Wrestler", *figures, "W-L-D", "XP", "Notes"], rows, figures)
    return Document([Heading("Roster"), grid], _roster_sheet(roster))


def _scores(wrestler: WrestlerReport, blank: str) -> Iterable[str | int]:
    return wrestler.attributes.values() if wrestler.attributes else [blank] * len(Attribute)


def _billing(wrestler: WrestlerReport) -> Iterator[Line]:
    facts = (
        [f"{POUNDS[wrestler.attributes[Attribute.WEIGHT] - 1]} lbs"] if wrestler.attributes else []
    )
    character = wrestler.character
    facts += filter(None, (character.alignment, character.pronouns))
    if character.hometown:
        facts.append(f"from {character.hometown}")
    if wrestler.player:
        facts.append(f"played by {wrestler.player}")
    facts += (str(StatusPeriod(None, away.status, away.until)) for away in wrestler.absences)
    if facts:
        yield Line(", ".join(facts), "quiet")
    yield from (Line(f"Champion: {title}", "good") for title in wrestler.titles)


def _particulars(wrestler: WrestlerReport) -> Iterator[tuple[str, str]]:
    def moves(named: Sequence[NamedMove]) -> str:
        return ", ".join(f"{move.name} ({spaced(move.kind)})" for move in named)

    yield "Finishers", moves(wrestler.finishers)
    yield from wrestler.character.finishers.items()
    yield "Moves", moves(wrestler.moves)
    yield from (("Style", f"{style} ({STYLES[style].about})") for style in wrestler.styles)
    for label, settings in (("Standing orders", wrestler.tactics), ("Figures", wrestler.figures)):
        yield label, " ".join(f"{key}={value}" for key, value in settings.items())
    yield "Short name", wrestler.character.short_name or ""
    yield "Theme", wrestler.character.theme or ""
    yield "Portrait", "on their page" if wrestler.character.portrait else ""
    yield "Also known as", ", ".join(wrestler.aliases)
    yield "Singles record", f"{wrestler.record} (won-lost-drawn)"
    yield "Team record", str(wrestler.team_record) if wrestler.team_record.matches else ""
    xp = wrestler.xp
    yield "XP", f"{xp.balance} to spend ({xp.earned} earned, {xp.spent} spent)"


def _roster_sheet(roster: Sequence[WrestlerReport]) -> Grid:
    """The roster as a table that can be imported."""
    lists = {
        "finisher": [[f"{m.name}:{m.kind}" for m in w.finishers] for w in roster],
        "style": [list(w.styles) for w in roster],
        "move": [[f"{m.name}:{m.kind}" for m in w.moves] for w in roster],
    }
    columns = ["name", *Attribute, "bought endurance", "player", "xp", "status"]
    rows: list[list[str | int]] = [
        [
            w.name,
            *_scores(w, ""),
            w.bought_endurance or "",
            w.player or "",
            max(w.xp.balance, 0),
            w.status.value,
        ]
        for w in roster
    ]
    lists["description"] = [
        [w.character.finishers.get(m.name, "") for m in w.finishers if w.character.finishers]
        for w in roster
    ]
    for key in ("alignment", "short_name", "pronouns", "hometown", "theme", "bio"):
        if any(texts := [getattr(w.character, key) or "" for w in roster]):
            columns.append(spaced(key))
            for row, text in zip(rows, texts, strict=True):
                row.append(text)
    for label, cells in lists.items():
        width = max(map(len, cells), default=0)
        columns += (f"{label} {number}" for number in range(1, width + 1))
        for row, own in zip(rows, cells, strict=True):
            row += [*own, *[""] * (width - len(own))]
    return Grid(columns, rows)


def has_wrestlers(view: View) -> bool:
    return bool(view[WRESTLERS].all())
