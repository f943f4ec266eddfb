"""A whole league's night: everyone at once, on two servers, one of which keeps being killed."""

import os
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from threading import Event

from tests.support.servers import Server
from tests.survival.night import members
from tests.survival.night.desk import ACTOR, Desk
from tests.survival.night.phones import Player, spectate
from tests.survival.processes import CONTEXT


@dataclass(frozen=True)
class Size:
    """`pace` is the seconds between one player's deeds."""

    seconds: float
    players: int
    spectators: int
    pace: float
    kills: int


def hold(gm, folder, size):
    """Hold the night and check the league after it. Returns its figures."""
    names = [f"P{n}" for n in range(size.players - len(members.NAMES))]
    desk = Desk(gm, [*names, *members.NAMES], folder)
    tokens = [gm("player invite", n) and gm.json("player token", n)["token"] for n in names]
    began = gm.json("history --limit 1")[0]["operation"]
    with ExitStack() as stack:
        shared = stack.enter_context(CONTEXT.Manager())
        ready, over = shared.Event(), shared.Event()
        apart = stack.enter_context(CONTEXT.Pool(1))
        discord = apart.apply_async(members.attend, (gm.location, ready, over))
        spared, victim = stack.enter_context(Server(gm)), stack.enter_context(Server(gm))
        while not ready.wait(1):
            assert not discord.ready(), discord.get()
        urls, ports = [spared.url, victim.url], [spared.port, victim.port]
        players = [Player(n, t, urls, size.pace) for n, t in zip(names, tokens, strict=True)]
        threads = stack.enter_context(ThreadPoolExecutor(len(players) + 3))
        ended = Event()
        stack.callback(ended.set)
        stack.callback(over.set)
        running = [threads.submit(player.play, ended) for player in players]
        crowd = threads.submit(spectate, size.spectators, ports, desk.card, ended)
        gauge = threads.submit(_gauge, spared.process.pid, ended)
        killer = threads.submit(_kill, gm, victim, size, ended, stack)
        desk.work(time.monotonic() + size.seconds, size.pace * 2, killer.done)
        ended.set()
        over.set()
        for each in running:
            each.result()
        through_the_bot, events, said = discord.get(600), crowd.result(), killer.result()
        assert "Traceback" not in said + spared.kill()
    _check(gm, began, desk, players, through_the_bot)
    counts = sum((player.counts for player in players), Counter())
    more = {
        "through the bot": sum(map(Counter.total, through_the_bot.values())),
        "at the desk": desk.acknowledged,
    }
    return {**counts, **more, "events watched": events, **gauge.result()}


def _kill(gm, victim, size, ended, stack):
    chance, said = Random(0), ""
    for _ in range(size.kills):
        ended.wait(chance.uniform(0.2, 1) * size.seconds / size.kills)
        said += victim.kill()
        victim = stack.enter_context(Server(gm, port=victim.port))
    return said


def _gauge(process, ended):
    """The spared server's memory and open files, as the most in each quarter of the night."""
    samples = []
    while not ended.wait(0.25) and (proc := Path("/proc", str(process))).exists():
        pages = int((proc / "statm").read_text().split()[1])
        samples.append((pages * os.sysconf("SC_PAGESIZE") // 10**6, len(os.listdir(proc / "fd"))))  # noqa: PTH208
    quarters = [samples[n * len(samples) // 4 : (n + 1) * len(samples) // 4] for n in range(4)]
    most = [[max(figure) for figure in zip(*part, strict=True)] for part in quarters if part]
    return dict(zip(("MB", "files and connections"), zip(*most, strict=True), strict=False))


def _check(gm, began, desk, players, through_the_bot):
    last = gm.json("history --limit 1")[0]["operation"]
    written, kinds = defaultdict(list), {}
    for operation in gm.json(f"history --limit {last - began}"):
        written[operation["actor"]].append(operation["operation"])
        kinds[operation["operation"]] = members.kind_of(operation["summary"])
    promos = {promo["player"]: promo["text"] for promo in gm.json("promo list 'Next Week'")}
    for player in players:
        assert sorted(written[player.name]) == sorted(player.acknowledged), player.name
        assert promos[player.name] == player.promo
        bought = gm.json("wrestler show", f"Wrestler {player.name}")["bought_endurance"]
        assert bought == player.counts["xp.spend"]
    for name in members.NAMES:
        assert Counter(kinds[number] for number in written[name]) == +through_the_bot[name]
    assert len(written[ACTOR]) == desk.acknowledged
    assert gm.json("verify")["ok"]
