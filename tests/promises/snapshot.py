"""Promises as a file that reads well in a diff, and what it takes to break one.

A file has a `[section]` for each command or Python name, and under it a `part: terms` line for each
flag, key or parameter. A release may add sections, parts and the words that a part allows.
"""

from pathlib import Path

Terms = frozenset[str]
Promises = dict[str, dict[str, Terms]]

FOLDER = Path(__file__).parent / "recorded"
COMMAND = "python -m tests.promises"
REQUIRED, OPTIONAL = "required", "optional"

_HEADER = f"# Promised for good. Never edit this: `{COMMAND}` records additions.\n"


def read(file: Path) -> Promises:
    promises: Promises = {}
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            parts = promises.setdefault(line[1:-1], {})
        elif line and not line.startswith("#"):
            part, _, terms = line.partition(": ")
            parts[part] = frozenset(terms.split(", "))
    return promises


def write(file: Path, promises: Promises) -> None:
    sections = (
        f"\n[{section}]\n" + "".join(f"{part}: {_listed(parts[part])}\n" for part in sorted(parts))
        for section, parts in sorted(promises.items())
    )
    file.write_text(_HEADER + "".join(sections), encoding="utf-8", newline="\n")


def broken(recorded: Promises, present: Promises) -> list[str]:
    """Each way in which a script written to the record could now fail."""
    faults = []
    for section, parts in recorded.items():
        if (now := present.get(section)) is None:
            faults.append(f"{section} is gone")
            continue
        for part, terms in parts.items():
            if part not in now:
                faults.append(f"{section}: {part} is gone")
            elif terms - now[part] - {REQUIRED}:
                faults.append(f"{section}: {part} was {_listed(terms)}; now {_listed(now[part])}")
        faults += (
            f"{section}: {part} is new, and required"
            for part, terms in now.items()
            if part not in parts and REQUIRED in terms
        )
    return faults


def added(recorded: Promises, present: Promises) -> list[str]:
    news = []
    for section, parts in present.items():
        if (before := recorded.get(section)) is None:
            news.append(section)
            continue
        news += (
            f"{section}: {part}: {_listed(more)}"
            for part, terms in parts.items()
            if (more := terms - before.get(part, frozenset()))
        )
    return news


def record(surface: dict[str, Promises], folder: Path = FOLDER) -> list[str]:
    """Write each file, and return what is new. If any promise is broken, exit with none written."""
    faults, news = [], []
    for name, present in surface.items():
        recorded = read(folder / name) if (folder / name).exists() else {}
        faults += broken(recorded, present)
        news += added(recorded, present)
    if faults:
        raise SystemExit("\n".join([*faults, "Nothing was recorded: put these back as they were."]))
    folder.mkdir(exist_ok=True)
    for name, present in surface.items():
        write(folder / name, present)
    return news


def _listed(terms: Terms) -> str:
    return ", ".join(sorted(terms, key=lambda term: (term.startswith('"'), term)))
