"""A small campaign, and dice that decide a fight at once."""

import re
import shlex

SCORES = "--knowledge 3 --charisma 3 --perception 3"

OPENING = "1 3 4"
"""The first side wins the toss, and the Kick Off is a stare-down."""
KILL = "weapon_blitz 4 6 6 6 6"
"""A chainsaw starts, breaks the armour and kills."""


def found(gm):
    """Eleven Linemen 550,000, two re-rolls 100,000, a fan 10,000, staff 200,000: 140,000 left."""
    gm("bowl team new Reavers --race human --rerolls 2 --apothecary --wizard")
    gm(f"bowl character new Sam --team Reavers {SCORES} --skill Criminology --player Ann")
    gm(f"bowl character new Tess --team Reavers {SCORES} --skill Bluff")
    gm("bowl character npc Grum --team Reavers --race orc --weapon chainsaw")


def kill_sam(gm):
    """Grum kills Sam, whose team saves its apothecary. Returns the fight."""
    fight = gm.json("bowl fight start 'Grum vs Sam' --dice table")["id"]
    return gm.json(f"bowl fight answer {fight} {OPENING} {KILL} save")


def sheet(gm, name, flags=""):
    return gm.json(f"bowl character show {flags}", name)


def team(gm, flags=""):
    return gm.json(f"bowl team show Reavers {flags}")


def everything(gm):
    nouns = ("team", "character", "episode", "fight", "match")
    return [*(gm.json(f"bowl {noun} list") for noun in nouns), gm.json("bowl standings")]


def follow(gm, advice, rest=""):
    """Run the first command in some advice. The `rest` fills its blanks, and then is added."""
    words, given = shlex.split(re.search(r"`league (.*?)`", advice)[1]), shlex.split(rest)
    gm("", *(given.pop(0) if word.isupper() else word for word in words), *given)
