"""What members can ask of the bot. Importing a module declares its handlers."""

from importlib import import_module

_SUBJECTS = (
    *("joining", "looking", "own", "building", "spending", "promos", "playing"),
    *("inbox", "disputes", "office"),
)


def load() -> None:
    for subject in _SUBJECTS:
        import_module(f"{__name__}.{subject}")
