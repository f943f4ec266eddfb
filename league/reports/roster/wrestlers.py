"""A wrestler's character sheet, and the roster."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from league.formats.document import Block, Document, Grid, Heading, Line
from league.games.wrestling.sheet import POUNDS, SHORT_NAMES, Attribute, NamedMove
from league.games.wrestling.styles import STYLES
from league.projections.lineages import champions
from league.projections.matches import tallies
from league.projections.roster import on_the_roster
from league.projections.settings import sheet_rules
from league.projections.view import View
from league.projections.wrestlers import wrestler_or_none
from league.projections.xp import balance_of
from league.promotion.calendar import Day
from league.promotion.roster import Status, Wrestler
from league.promotion.standings import Record
from league.promotion.xp import Balance
from league.remedies import mention
from league.reports.phrasing import NOTHING, spaced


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


@dataclass(frozen=True, slots=True)
class RosterChanges:
    """The names in a roster file, by what became of them."""

    added: tuple[str, ...]
    updated: tuple[str, ...]
    unchanged: tuple[str, ...]


def name_now(view: View, billed: str) -> str | None:
    """The present name of whoever was billed so, or None if that is no wrestler's name."""
    wrestler = wrestler_or_none(view, billed)
    return wrestler.name if wrestler else None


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
        wrestler.known_as[1:],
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
    )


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
            ", ".join(
                (*wrestler.titles, *([] if wrestler.status is Status.ACTIVE else [wrestler.status]))
            ),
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
    if wrestler.player:
        facts.append(f"played by {wrestler.player}")
    if wrestler.status is not Status.ACTIVE:
        facts.append(f"{wrestler.status}{f' until {wrestler.until}' if wrestler.until else ''}")
    if facts:
        yield Line(", ".join(facts), "quiet")
    yield from (Line(f"Champion: {title}", "good") for title in wrestler.titles)


def _particulars(wrestler: WrestlerReport) -> Iterator[tuple[str, str]]:
    def moves(named: Sequence[NamedMove]) -> str:
        return ", ".join(f"{move.name} ({spaced(move.kind)})" for move in named)

    yield "Finishers", moves(wrestler.finishers)
    yield "Moves", moves(wrestler.moves)
    yield from (("Style", f"{style} ({STYLES[style].about})") for style in wrestler.styles)
    for label, settings in (("Standing orders", wrestler.tactics), ("Figures", wrestler.figures)):
        yield label, " ".join(f"{key}={value}" for key, value in settings.items())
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
    for label, cells in lists.items():
        width = max(map(len, cells), default=0)
        columns += (f"{label} {number}" for number in range(1, width + 1))
        for row, own in zip(rows, cells, strict=True):
            row += [*own, *[""] * (width - len(own))]
    return Grid(columns, rows)
