"""The bot: what a press of a match's button costs it, against the same answer through `execute`.

Two copies of a league play one match from one seed, an answer at a time and in turn. Discord is
simulated, and the time that the simulation spends on answering the bot's requests is left out.
So are the bot's polls, which come once a second whether or not anyone presses.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import simcord
from simcord.http import router

from benchmarks.bench import Bench, Figure
from league.app import Database, execute, load_everything, opened, reading
from league.app.chat.members import identify_member
from league.discord.bot import Bot
from league.principals import LOCAL

PRESSES_A_REPEAT = 10

_CLOCKS = {"processor time": time.process_time, "time on the clock": time.perf_counter}


class _Stopwatch:
    def __init__(self) -> None:
        self.totals: defaultdict[tuple[str, str], float] = defaultdict(float)

    @contextmanager
    def timing(self, what: str, sign: int = 1) -> Iterator[None]:
        starts = {name: read() for name, read in _CLOCKS.items()}
        yield
        for name, read in _CLOCKS.items():
            self.totals[what, name] += sign * (read() - starts[name])


def measure(bench: Bench) -> Iterator[Figure]:
    load_everything()
    watch, presses = _Stopwatch(), PRESSES_A_REPEAT * bench.repeats
    with opened(bench.scratch("bot.db", bench.demo(bench.weeks))) as database:
        asyncio.run(_play(bench, database, watch, presses))
    for clock in _CLOCKS:
        button, direct = watch.totals["button", clock], watch.totals["execute", clock]
        yield Figure(f"an answer through `execute`, {clock}", direct / presses * 1000, "ms")
        yield Figure(f"a button against that, {clock}", button / direct, "times", 2)


def _start(database: Database, bookings: int) -> str:
    """A long match between two of Sam's wrestlers: the last of so many that are booked."""

    def run(name: str, /, **parameters: object) -> Any:
        return execute(database, name, parameters, by=LOCAL).report

    names = [wrestler.name for wrestler in run("wrestler.list") if wrestler.attributes][:2]
    for name in names:
        run("wrestler.edit", name=name, player="Sam")
    run("card.new", name="Marathon", date="2099-01-01")
    terms = {"type": "iron man", "time_limit": 120, "force": True}
    for _ in range(bookings):
        match: str = run("card.book", card="Marathon", sides=" vs ".join(names), **terms).id
    run("match.start", match=match, seed="marathon")
    return match


async def _play(bench: Bench, database: Database, watch: _Stopwatch, presses: int) -> None:
    answer_as_discord = router.dispatch

    def uncounted(*request: Any, **details: Any) -> Any:
        with watch.timing("button", -1):
            return answer_as_discord(*request, **details)

    async with simcord.run(Bot(database, lambda _: None), settle_timeout=60) as env:
        channel = env.create_guild().create_text_channel("league")
        gm, sam = (env.guild.add_member(env.create_user(name)) for name in ("Boss", "Sam"))
        link = execute(database, "player.invite", {"name": "Boss", "gm": True}, by=LOCAL).report
        await gm.slash(channel, "bind", code=link.path, news=channel)
        await gm.slash(channel, "gm invite", member=sam, name="Sam")
        execute(database, "backup", {"file": (copy := bench.scratch("twin.db"))}, by=LOCAL)
        with opened(copy) as twin, patch("league.app.rates.RateLimit.count"):
            # Their ids must differ, as a process caches a take by its match's.
            match, same_match = _start(database, 1), _start(twin, 2)
            await env.advance_time(2)
            with reading(database) as view:
                player = identify_member(view, sam.id)
            for _ in range(presses):
                question = channel.threads[0].last_message
                assert question
                with watch.timing("execute"):
                    answer = {"match": same_match, "answers": "auto"}
                    direct = execute(twin, "match.answer", answer, by=player).report.waiting
                with patch.object(router, "dispatch", uncounted), watch.timing("button"):
                    await sam.click(question, label="By my orders")
            pressed = execute(database, "match.next", {"match": match}, by=LOCAL).report
            assert (pressed.round, pressed.ring) == (direct.round, direct.ring), "they play alike"
        env.raise_errors()
