"""The menus by which a GM says how a file is to be read."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from league.errors import BadFile, LeagueError
from league.formats.accounting import FilePreview
from league.formats.dates import DateOrder
from league.formats.output_file import OutputFile
from league.formats.steering import FileOrder
from league.games.engine.verdict import Finish
from league.remedies import steps_in
from league.web.screens.forms import Fieldset, Input, Option, Typed, options
from league.web.screens.submitting import first

_MOST_QUESTIONS = 30
_LABELS = {
    "result": "Whole result",
    "drawn": "Sides of a draw",
    "type": "Match type",
    "match": "Billing, as A vs B",
    "entrants": "Everyone in the match",
    "first": "One side",
    "second": "The other side",
    "change": "Title change",
    "order": "Running order",
    "xp": "XP",
}
_ENCODINGS = {
    "": "Unicode or Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "shift-jis": "Japanese",
    "iso-8859-15": "Latin-9",
    "mac-roman": "Old Mac",
}

SET_ASIDE = Input(
    "set_aside",
    "Import the sound rows, and set the rest aside",
    "check",
    help="You get those rows back, each with its reason, to correct and import.",
)
DATE_ORDER = Input(
    "date_order",
    "8/1/2027 is",
    "menu",
    [
        Option("", "As the other dates show"),
        Option(DateOrder("dmy"), "8 January"),
        Option(DateOrder("mdy"), "August 1"),
    ],
)
ORDER = Input(
    "order",
    "The rows run",
    "menu",
    [
        Option("", "As the file shows"),
        Option(FileOrder.OLDEST_FIRST, "Oldest first"),
        Option(FileOrder.NEWEST_FIRST, "Newest first, within each day too"),
    ],
)
ENCODING = Input("encoding", "Its letters are", "menu", [Option(*e) for e in _ENCODINGS.items()])
WORDS = Input(
    "word",
    "Other words to correct",
    "lines",
    help="One a line, such as curfew=draw or Kid Commet=Kid Comet.",
    limits=(0, 20_000),
)


def sheet_menu(file: FilePreview, sent: Typed) -> list[Input]:
    sheets = file.layout.sheets or list(filter(None, [first(sent, "sheet")]))
    menu = Input("sheet", "Sheet", "menu", options(sheets, "The one with the table"))
    return [menu] if len(sheets) > 1 or first(sent, "sheet") else []


def day_input(error: LeagueError | None, sent: Typed) -> list[Input]:
    """For one card's results, copied without their date."""
    undated = {"date=HEADER", "FIELD=HEADER"} & set(offers(error, "column"))
    day = Input("day", "The day of these results", "date", help="Only if the file gives none.")
    return [day] if undated or first(sent, "day") else []


def column_menus(file: FilePreview, sent: Typed, error: LeagueError | None) -> list[Fieldset]:
    """A menu of the file's headers for each field. Those not in question are folded away."""
    used = file.columns.used
    wanted = {*used, *(offer.partition("=")[0] for offer in offers(error, "column"))}
    chosen = {name: first(sent, name) for name in sent if name.startswith("column_")}
    asked = (name.removeprefix("column_").replace("_", " ") for name in chosen)
    found: list[Input] = []
    others: list[Input] = []
    for field in dict.fromkeys([*used, *file.layout.fields, *asked]):
        if field.endswith(" id"):  # it goes with its column of names
            continue
        name = f"column_{field.replace(' ', '_')}"
        choice = chosen.get(name, "").removeprefix("=")
        headers = dict.fromkeys(filter(None, [*file.layout.headers, choice]))
        unaided = "As League finds it" if chosen.get(name) else used.get(field, "None found")
        menu = [Option("", unaided), *(Option(f"={h}", h[:60]) for h in headers)]
        menu.append(Option("=", "Leave it out"))
        label = _LABELS.get(field, field.capitalize())
        (found if field in wanted or not used else others).append(Input(name, label, "menu", menu))
    groups = [
        Fieldset("Which column is which", found, layout="pairs"),
        Fieldset("Name another column", others, folded=True),
    ]
    return [group for group in groups if group.inputs]


def word_questions(error: LeagueError | None, sent: Typed) -> list[Fieldset]:
    """A question for each word that a refusal asks about, and for each that has its answer."""
    answered = (name for name in sent if _word_in(name) and first(sent, name))
    asked = islice(dict.fromkeys(_asked_by(error)), _MOST_QUESTIONS)
    inputs = [_question(name) for name in dict.fromkeys([*answered, *asked])]
    return [Fieldset("What its words mean", inputs, layout="pairs")] if inputs else []


def steered(values: Mapping[str, Any]) -> dict[str, Any]:
    """An import's parameters, from the values of these inputs and of any others."""
    columns, words, others = [], values.get("word", "").splitlines(), {}
    for name, value in values.items():
        if name.startswith("column_"):
            columns.append(name.removeprefix("column_").replace("_", " ") + value)
        elif name == "day":
            columns.append(f"date={value}")
        elif word := _word_in(name):
            words.append(f"{word}={value}")
        elif name not in ("pasted", "encoding"):
            others[name] = OutputFile() if name == "set_aside" else value
    return others | {"column": columns, "word": [word for word in words if word.strip()]}


def offers(error: LeagueError | None, parameter: str) -> Iterator[str]:
    """The value that each fault of a file first suggests for a parameter."""
    for problem in error.problems if isinstance(error, BadFile) else ():
        steps = steps_in(problem.hint)
        values = (str(step.parameters[parameter]) for step in steps if parameter in step.parameters)
        yield from islice(values, 1)


def _asked_by(error: LeagueError | None) -> Iterator[str]:
    """The inputs' names. A word is in hexadecimal there, as browsers alter some characters."""
    for offer in offers(error, "word"):
        word, _, meaning = offer.rpartition("=")
        yield f"{'finish' if meaning == 'FINISH' else 'name'}_{word.encode().hex()}"


def _word_in(name: str) -> str:
    kind, _, word = name.partition("_")
    try:
        return bytes.fromhex(word).decode() if kind in ("finish", "name") else ""
    except ValueError:
        return ""


def _question(name: str) -> Input:
    word = _word_in(name)[:200]
    if name.startswith("finish"):
        finishes = options((finish.label for finish in Finish), "Choose…")
        return Input(name, f'"{word}" is', "menu", finishes)
    return Input(name, f'The right name for "{word}"', help="Type it as it is to keep it.")
