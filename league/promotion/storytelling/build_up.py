"""Before the bell: what is at stake, what has gone before, and the entrances."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from league.promotion.matches import CROWD
from league.promotion.storytelling.backstory import Backstory, Rivalry, Stake
from league.promotion.storytelling.fitting import quotable
from league.promotion.storytelling.voice import (
    Voice,
    Who,
    amount,
    listed,
    number,
    ordinal,
    who,
    who_are,
)

STREAK = 3
LONG_ABSENCE_WEEKS = 8
_SEASONED = 8
"""With so many matches each, it is news that two wrestlers have never met."""


def build_up(voice: Voice, story: Backstory) -> Iterator[str]:
    sides = [who_are(corner, story.cast, in_full=True) for corner in story.corners]
    for part in (story.rules, *re.split(r"\+| (?=ambush)", story.match_type)):
        yield voice.say(f"type.{re.sub('[- ]', '_', part)}", count=number(len(story.cast)))
    for stake in story.stakes:
        yield _stake(voice, stake, sides)
    if story.shot:
        yield voice.say("stake.shot", title=story.shot)
    if round_ := story.tournament:
        yield voice.say("stake.tournament", tournament=round_.tournament, round=round_.name)
    if story.feud:
        yield _feud(voice, story.feud, [who_are(c, story.cast, in_full=True) for c in story.rivals])
    for edge in story.edges:
        sizes = (edge.endurance, edge.rolls)
        if min(sizes) >= 0 or max(sizes) <= 0:  # the match's notes give the figures
            key = "promo" if edge.for_promo else "help" if min(sizes) >= 0 else "handicap"
            yield voice.say(f"edge.{key}", a=who(story.cast[edge.wrestler], in_full=True))
    if len(sides) <= CROWD:
        told = story.stakes or story.feud or story.tournament
        yield from islice(filter(None, _form(voice, story, sides)), 1 if told else 2)


def entrances(voice: Voice, story: Backstory, late: Collection[str]) -> Iterator[str]:
    """The champion comes out last, and those who are `late` only once it is under way."""
    if len(story.corners) > CROWD:
        return
    voice.introduce_again()
    champions = [stake.champion for stake in story.stakes]
    for side in sorted(range(len(story.corners)), key=champions.__contains__):
        corner = story.corners[side]
        if corner.wrestlers[0] in late:
            continue
        a, people = (
            who_are(corner, story.cast, in_full=True),
            [story.cast[w] for w in corner.wrestlers],
        )
        if len(people) == 1:
            character = people[0].character
            key = f"entrance.{character.alignment or 'plain'}"
            yield voice.say(key, a=a, hometown=character.hometown, theme=quotable(character.theme))
        elif corner.team:
            yield voice.say("entrance.team", a=a, members=listed(who(p, True).name for p in people))
        else:
            yield voice.say("entrance.partners", a=a, theme=quotable(people[0].character.theme))
        if corner.managers:
            a = who_are(corner, story.cast)
            yield voice.say("entrance.manager", a=a, manager=listed(corner.managers))


def _stake(voice: Voice, stake: Stake, sides: list[Who]) -> str:
    if stake.champion is None:
        return voice.say("stake.vacant" if stake.vacant else "stake.open", title=stake.title)
    return voice.say(
        "stake.defense",
        a=sides[stake.champion],
        b=sides[1 - stake.champion] if len(sides) == 2 else None,
        title=stake.title,
        days=amount(stake.days, "day") if stake.days else None,
        nth=None if stake.defenses is None else ordinal(stake.defenses + 1),
    )


def _feud(voice: Voice, feud: Rivalry, sides: list[Who]) -> str:
    weeks = amount(feud.weeks, "week") if feud.weeks > 1 else None
    if feud.sides is None or not any(feud.score):
        return voice.say("feud.on" if feud.matches else "feud.first", feud=feud.name, weeks=weeks)
    (low, behind), (high, ahead) = sorted(zip(feud.score, feud.sides, strict=True))
    key = "feud.level" if low == high else "feud.led"
    score = f"{high}-{low}"
    return voice.say(key, a=sides[ahead], b=sides[behind], feud=feud.name, score=score, weeks=weeks)


def _form(voice: Voice, story: Backstory, sides: list[Who]) -> Iterator[str]:
    """On a league's first night everyone is new, and that is no news."""
    forms = [person.form for person in story.cast.values()]
    for person in story.cast.values():
        a, form = who(person, in_full=True), person.form
        if not form.matches and any(other.matches for other in forms):
            yield voice.say("form.debut", a=a)
        elif form.weeks_away - min(other.weeks_away for other in forms) >= LONG_ABSENCE_WEEKS:
            yield voice.say("form.back", a=a, weeks=amount(form.weeks_away, "week"))
    if story.is_singles:
        for side in sorted((0, 1), key=lambda side: -abs(story.form_of(side).run)):
            if abs(run := story.form_of(side).run) >= STREAK:
                key = "form.winning" if run > 0 else "form.losing"
                yield voice.say(key, a=sides[side], count=number(abs(run)))
        if not story.feud:
            yield _meetings(voice, story, *sides)


def _meetings(voice: Voice, story: Backstory, a: Who, b: Who) -> str:
    meetings, wins = story.meetings, [story.meetings.count(side) for side in (0, 1)]
    if not meetings:
        known = all(person.form.matches >= _SEASONED for person in story.cast.values())
        return voice.say("met.never", a=a, b=b) if known and not voice.has_told("met.never") else ""
    if len(meetings) > 1 and len(meetings) in wins:
        a, b = (a, b) if wins[0] else (b, a)
        return voice.say("met.one_sided", a=a, b=b, count=number(len(meetings)))
    if meetings[-1] is None:
        return voice.say("met.undecided", a=a, b=b)
    a, b = (b, a) if meetings[-1] else (a, b)
    return voice.say("met.last", a=a, b=b)
