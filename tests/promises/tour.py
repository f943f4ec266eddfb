"""Runs every command of tour.txt with --json, to learn the type of what each one prints."""

import json
import shlex
import shutil
from collections.abc import Iterator
from contextlib import chdir, nullcontext
from dataclasses import is_dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Union
from unittest.mock import patch

from league_cli.printing import output
from tests.promises.shapes import paths_in, shape, shape_of
from tests.stored.making import an_hour_on
from tests.support.gm import Gm
from tests.support.requirements import ROOT

SCRIPT = Path(__file__).with_suffix(".txt")

# Maps whose keys are ours and not the user's, which their types don't say.
_FIXED_KEYS = ("attributes",)


class Sample(NamedTuple):
    kind: object
    printed: object


def take(names):
    """The samples of each command, given the full name of every one."""
    lines = SCRIPT.read_text(encoding="utf-8").replace("\\\n", " ").splitlines()
    samples = {name: [] for name in names}
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        patch("league.web.server.serve", _serve),
        patch("league.discord.bot.run", _greet),
        patch.dict("os.environ", LEAGUE_DISCORD_TOKEN="never.sent"),
    ):
        shutil.copytree(ROOT / "fixtures", "fixtures")
        Path("results.txt").write_text("Doc Sly def. Kid Comet\n", encoding="utf-8")
        for words in filter(None, (shlex.split(line, comments=True) for line in lines)):
            typed = " ".join(["league", *words, ""])
            (name,) = (name for name in samples if typed.startswith(f"{name} "))
            samples[name].append(_run(words))
    return samples


def json_keys(samples):
    unvisited = [name for name, own in samples.items() if not own]
    assert not unvisited, f"add these to {SCRIPT.name}: {unvisited}"
    return {name: _keys(name, own) for name, own in samples.items()}


def _keys(name, samples):
    if name in ("league serve", "league bot"):  # each prints its line itself, and never returns
        return shape([("", "object"), *((f".{key}", "string") for key in samples[0].printed)])
    keys = dict(shape_of(Union[tuple(sample.kind for sample in samples)]))  # noqa: UP007
    for sample in samples:
        unknown = set(paths_in(sample.printed, keys)) - set(keys)
        assert not unknown, f"{name} prints keys that its type doesn't declare: {unknown}"
    for path in [path for path in keys if path.removesuffix(".*").endswith(_FIXED_KEYS)]:
        if path.endswith(".*"):
            seen = (p for s in samples for p in paths_in(s.printed, {}) if p.startswith(path[:-1]))
            keys[path] |= {json.dumps(p.rpartition(".")[2]) for p in seen}
    return keys


def _run(words):
    kinds, print_json = [], output._print_json

    def noting(value):
        value = list(value) if isinstance(value, Iterator) else value
        kinds.append(_kind(value, words))
        print_json(value)

    later = an_hour_on() if words[0] == "tick" else nullcontext()
    with patch.object(output, "_print_json", noting), later:
        ran = Gm("league.db").tries("--json", *words)
    assert ran.code == 0, f"{shlex.join(words)}: {ran.err}"
    return Sample(kinds[0] if kinds else None, json.loads(ran.out))


def _kind(value, words):
    if isinstance(value, list | tuple):
        assert value, f"{shlex.join(words)} has nothing to list at this point of {SCRIPT.name}"
        return list[_kind(value[0], words)]
    assert is_dataclass(value), f"{shlex.join(words)} must print a dataclass, or a list of them"
    return type(value)


def _serve(database, listener, hosting):
    """Stops at once."""


def _greet(database, token, greet):
    """Stops at once, with no word to Discord."""
    greet("https://discord.com/oauth2/authorize")
