"""Two players in a simulated Discord server, with the bot, in a process of its own."""

import asyncio
from collections import Counter
from datetime import UTC, datetime
from random import Random

from simcord.results import to_discord_message

from tests.bot.server import controls, server
from tests.support.gm import Gm
from tests.survival.night.phones import SECRET

NAMES = ("Sam", "Kim")


def attend(location, ready, over):
    """Returns how many writes of each kind each was told were done."""
    return asyncio.run(_attend(Gm(location), ready, over))


async def _attend(gm, ready, over):
    done, chance = {name: Counter() for name in NAMES}, Random(0)
    async with server(gm, players=NAMES) as here:
        here.now = _now()
        ready.set()
        while not (all(map(Counter.total, done.values())) and over.is_set()):
            here.now, name = _now(), chance.choice(NAMES)
            await here.wait()
            kind = chance.choice([*_DEEDS, *["Answered"] * 3])
            done[name][kind] += await _DEEDS[kind](here, getattr(here, name.lower()), name)
            await asyncio.to_thread(over.wait, 0.5)
        public = [here.news, here.ring, *here.ring.threads]
        assert not SECRET.search("".join(line for place in public for line in here.said(place)))
    return done


def _now():
    return datetime.now(UTC).replace(microsecond=0)


async def _answer(here, member, name):
    for thread in here.ring.threads:
        for stored in list(here.env.backend.messages[thread.id].values()):
            if stored.components and not stored.is_ephemeral:
                question = to_discord_message(here.env, stored)
                if name in (one.name for one in question.mentions):
                    reply = await here.press(member, question, controls(question)[0]["label"])
                    return reply.text == ""
    return False


async def _buy(here, member, name):
    preview = await here.press(member, await here.slash(member, "spend"), "More Endurance")
    return "bought" in await here.press(member, preview, "Buy for 2 XP")


async def _dispute(here, member, name):
    complaint = f"A complaint of {name}'s at {here.now:%M:%S}"
    return complaint in await here.slash(member, "dispute", match="m1", complaint=complaint)


_DEEDS = {"Answered": _answer, "bought": _buy, "Disputed": _dispute}


def kind_of(summary):
    return next((kind for kind in _DEEDS if kind in summary), summary)
