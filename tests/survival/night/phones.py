"""Players and spectators, who go on through whichever server answers."""

import asyncio
import re
import time
from collections import Counter
from itertools import count
from random import Random

import httpx2

SECRET = re.compile(r"secret of (P\d+)")


class Player:
    """`acknowledged` has the operation of each write that they were told was done."""

    def __init__(self, name, token, urls, pace):
        self.name, self.urls, self.pace, self.chance = name, urls, pace, Random(name)
        headers = {"Authorization": f"Bearer {token}"}
        self.client = httpx2.Client(headers=headers, timeout=120, trust_env=False, verify=False)
        self.acknowledged, self.promo, self.counts, self._keys = [], None, Counter(), count()

    def play(self, over):
        deeds = [self.answer] * 6 + [self.buy, self.post, self.dispute, self.read]
        with self.client:
            for deed in (self.post, self.buy, self.dispute, self.read):
                deed()
            while not over.wait(self.chance.uniform(0, 2 * self.pace)):
                self.chance.choice(deeds)()

    def answer(self):
        for match in self._send("GET", "api/me").json()["waiting"]:
            if asked := self._run("match.next", match=match):
                self._run("match.answer", match=match, answers=["auto"], request=asked["request"])

    def buy(self):
        self._run("xp.spend", name=f"Wrestler {self.name}", purchase="endurance")

    def post(self):
        text = f"The secret of {self.name}, number {next(self._keys)}."
        if self._run("promo.submit", name=f"Wrestler {self.name}", card="Next Week", text=text):
            self.promo = text

    def dispute(self):
        self._run("dispute.open", match="m1", text=f"Complaint {next(self._keys)} of {self.name}")

    def read(self):
        self._run("promo.list", card="Next Week")
        self._send("GET", self.chance.choice(["me", "index.html", "standings.html", "api/status"]))

    def _run(self, command, **parameters):
        key = {"Idempotency-Key": str(next(self._keys))}
        reply = self._send("POST", f"api/commands/{command}", json=parameters, headers=key)
        if reply.status_code != 200:
            assert reply.status_code in (400, 403, 409), (command, reply.text)
            return None
        if operation := reply.json()["operation"]:
            self.acknowledged.append(operation)
            self.counts[command] += 1
        return reply.json()["report"]

    def _send(self, method, path, **request):
        """The same request, until a server gives a reply that isn't to try again."""
        while True:
            try:
                reply = self.client.request(method, self.chance.choice(self.urls) + path, **request)
            except httpx2.TransportError:
                self.counts["cut off"] += 1
            else:
                assert set(SECRET.findall(reply.text)) <= {self.name}, (self.name, path)
                if reply.status_code < 500:
                    return reply
                assert reply.status_code == 503, (path, reply.text)
                assert reply.headers["Retry-After"]
                self.counts["told to retry"] += 1
            time.sleep(0.2)


def spectate(crowd, ports, card, over):
    """Follow the big screen, as so many people. Returns how many events they were sent."""

    async def one(chance):
        events = 0
        while not over.is_set():
            try:
                reader, writer = await asyncio.open_connection("127.0.0.1", chance.choice(ports))
            except OSError:
                await asyncio.sleep(1)
                continue
            writer.write(f"GET /watch/{card}/live HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
            events += await _follow(reader, over)
            writer.close()
            await asyncio.sleep(0.2)
        return events

    async def everyone():
        return sum(await asyncio.gather(*(one(Random(n)) for n in range(crowd))))

    return asyncio.run(everyone())


async def _follow(reader, over):
    events = 0
    while not over.is_set():
        try:
            heard = (await asyncio.wait_for(reader.read(2**16), 0.5)).decode(errors="ignore")
        except TimeoutError:
            continue
        except OSError:
            break
        if not heard:
            break
        assert not SECRET.search(heard)
        assert not heard.startswith("HTTP/") or heard.split()[1] in ("200", "503"), heard
        events += heard.count('id="now"')
    return events
