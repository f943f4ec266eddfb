"""Store a new sample league: `python -m tests.stored.making FOLDER STORY...`.

A stored sample is never made again, since it stands for the leagues that GMs already keep. When
an event type or schema is added, tell a short story that uses it, and store that beside the rest.
"""

import json
import sys
from contextlib import chdir, nullcontext
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from league import clock
from league.games.wrestling import rounds
from tests.stored.samples import Sample
from tests.support.gm import Gm
from tests.support.requirements import ROOT

WORDING = {"attention", "line", "news", "notes", "recap", "tiebreak", "what"}
"""Keys that hold text for people, which may change."""


def without_wording(value):
    if isinstance(value, dict):
        return {key: without_wording(item) for key, item in value.items() if key not in WORDING}
    return list(map(without_wording, value)) if isinstance(value, list) else value


def other_rules():
    """A League that opened each round with another die. Today's has to restart that round."""

    def initiative(bout):
        bout.roll(bout.ring.active[0].id, 6, "initiative", True)
        return today(bout)

    today = rounds._initiative
    return patch.object(rounds, "_initiative", initiative)


def an_hour_on():
    return patch.object(clock, "now", return_value=clock.now() + timedelta(hours=1))


def make(sample, lines):
    """A line is a command.

    After `~` it runs under other rules, and after `!` an hour on. After `?` its answer is kept.
    """
    sample.folder.mkdir(parents=True)
    gm = Gm(sample.database)
    with chdir(ROOT):
        for line in lines:
            if line and line[0] not in "#?":
                with {"~": other_rules, "!": an_hour_on}.get(line[0], nullcontext)():
                    gm(line.lstrip("~!"))
    gm("export", sample.export)
    questions = (line.removeprefix("?").strip() for line in lines if line.startswith("?"))
    answers = (json.dumps({asked: without_wording(gm.json(asked))})[1:-1] for asked in questions)
    sample.reports.write_text("{\n" + ",\n".join(answers) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    stories = (Path(story).read_text("utf-8") for story in sys.argv[2:])
    make(Sample(Path(sys.argv[1]).resolve()), "\n".join(stories).splitlines())
