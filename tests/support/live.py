"""Playing live in tests: by post, and at a real pseudo-terminal."""

import os
import random
import signal
import sys

import pexpect


def book(gm, sides="Ace vs Bull", flags=""):
    """Book a match on the one card, and return its id."""
    if not gm.json("card list"):
        gm("card new Night --date 2027-01-08")
    return gm.json(f"card book Night --force {flags}", sides)["id"]


def logged(gm, match, kind):
    return [event["data"] for event in gm.json(f"log --match {match} --type {kind} --limit 99999")]


def by_post(gm, match, seed=1):
    """Throw real dice and take each default, to the end. Returns the questions and the faces."""
    dice, questions, faces = random.Random(seed), [], []
    waiting = gm.json(f"match next {match}")
    while waiting:
        questions.append(waiting)
        if waiting["kind"] == "roll":
            faces.append((waiting["sides"], word := dice.randint(1, waiting["sides"])))
        else:
            word = waiting["default"]
        waiting = gm.json(f"match answer {match} --request {waiting['request']}", word)["waiting"]
    return questions, faces


def heed_ctrl_c():
    """Tests run as a background job would pass on its deafness."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    """`league` in a process of its own. `screen` is what it printed before the latest prompt."""

    def __init__(self, gm, command):
        arguments = ["-m", "league_cli", "--db", gm.location, *command.split()]
        environment = {**os.environ, "TERM": "dumb", "NO_COLOR": "1"}
        self.child = pexpect.spawn(
            sys.executable,
            arguments,
            env=environment,
            encoding="utf-8",
            timeout=60,
            preexec_fn=heed_ctrl_c,
        )
        self.child.delaybeforesend = None
        self.screen, self.exit_code = "", None
        self._wait()

    @property
    def prompt(self):
        return self.screen.splitlines()[-1]

    def type(self, *lines):
        for line in lines:
            self.child.sendline(line)
            self._wait()
        return self.screen

    def interrupt(self):
        self.child.sendintr()
        self._wait()

    def _wait(self):
        ended = self.child.expect_exact([" > ", pexpect.EOF])
        self.screen = self.child.before
        if ended:
            self.child.close()
            self.exit_code = self.child.exitstatus
