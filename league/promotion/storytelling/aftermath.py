"""After the bell: the result, and what it meant."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from league.games.engine.beats import Beat
from league.games.engine.verdict import Finish, Verdict
from league.promotion.matches import CROWD
from league.promotion.storytelling.backstory import Backstory, Form, Rivalry, Stake
from league.promotion.storytelling.build_up import STREAK
from league.promotion.storytelling.voice import Voice, Who, amount, number, ordinal, who, who_are

_ON_THE_BRINK, _IN_CONTROL = 0.15, 0.5
"""The shares of their strength that the winner and the loser had, for it to be a comeback."""
_ENOUGH_FORM = 4


def aftermath(voice: Voice, story: Backstory, beats: Sequence[Beat], told: bool) -> Iterator[str]:
    """The sentences after the bell. `told` is whether the reader has just seen the finish."""
    verdict = story.verdict
    assert verdict
    sides = [who_are(corner, story.cast) for corner in story.corners]
    winner = verdict.winner
    a = None if winner is None else sides[winner]
    b = sides[1 - winner] if winner is not None and len(sides) == 2 else None
    if story.overturned:
        yield voice.say("result.overturned")
    if not told or (a and not story.is_singles) or (a and verdict.score):
        yield _result(voice, story, verdict, a, b, told)
    news = [_belt(voice, stake, verdict, sides) for stake in story.stakes]
    if a and story.shot:
        news.append(voice.say("after.shot", a=a, title=story.shot))
    if a and (round_ := story.tournament) and (round_.decides or round_.knockout):
        key = "after.tournament_won" if round_.decides else "after.advanced"
        news.append(voice.say(key, a=a, tournament=round_.tournament))
    if story.feud:
        news.append(
            _feud(voice, story.feud, winner, [who_are(c, story.cast) for c in story.rivals])
        )
    yield from news
    thrown = Counter(beat.by for beat in beats if beat.kind == "fall.over_the_top")
    (leader, most), (_, next_most), *_ = [*thrown.most_common(2), ("", 0), ("", 0)]
    if most > max(next_most, 1) and leader in story.cast:
        yield voice.say("after.most_eliminations", a=who(story.cast[leader]), count=number(most))
    if winner is not None and a and b and story.is_singles and verdict.finish is not Finish.FORFEIT:
        remarks = _remarks(voice, story, beats if told else (), winner, a, b)
        yield from islice(filter(None, remarks), 1 if any(news) else 2)


def _result(
    voice: Voice, story: Backstory, verdict: Verdict, a: Who | None, b: Who | None, told: bool
) -> str:
    time = f"{verdict.seconds // 60}:{verdict.seconds % 60:02}" if verdict.seconds else None
    if a is None:
        finish = "time limit draw" if verdict.finish is Finish.TIME_LIMIT else verdict.finish.label
        return voice.say("result.no_winner", finish=finish)
    if verdict.finish is Finish.FORFEIT:
        return voice.say("result.forfeit", a=a)
    if len(verdict.score) == 2:
        return voice.say(
            "result.falls", a=a, b=b, score=f"{max(verdict.score)}-{min(verdict.score)}"
        )
    if len(story.corners) > CROWD:
        others = number(len(story.corners) - 1)
        return voice.say("result.crowd", a=a, count=others, time=time)
    if told or verdict.finish is Finish.STIPULATION:
        return voice.say("result.won", a=a, b=b, time=time)
    return voice.say("result.won_by", a=a, b=b, finish=verdict.finish.label, time=time)


def _belt(voice: Voice, stake: Stake, verdict: Verdict, sides: list[Who]) -> str:
    champion = None if stake.champion is None else sides[stake.champion]
    if stake.outcome == "won" and verdict.winner is not None:
        a, title = sides[verdict.winner], stake.title
        key = "belt.regained" if stake.reigns > 1 else "belt.won" if champion else "belt.claimed"
        crowned = voice.say(key, a=a, b=champion, title=title, nth=ordinal(stake.reigns))
        if not (champion and stake.days):
            return crowned
        ended = voice.say("belt.reign_ended", a=champion, days=amount(stake.days, "day"))
        return f"{crowned} {ended}".strip()
    if stake.outcome == "defended":
        won = verdict.winner == stake.champion
        key = "belt.retained" if won else "belt.drawn" if verdict.winner is None else "belt.saved"
        return voice.say(key, a=champion, title=stake.title, finish=verdict.finish.label)
    return voice.say("belt.undecided", title=stake.title) if stake.outcome else ""


def _feud(voice: Voice, feud: Rivalry, winner: int | None, sides: list[Who]) -> str:
    a = None if winner is None else sides[winner]
    weeks = amount(feud.weeks, "week") if feud.weeks > 1 else None
    if not feud.sides or winner not in feud.sides:
        return voice.say("feud.ended", feud=feud.name, weeks=weeks) if feud.last else ""
    mine = feud.sides.index(winner)
    own, other = feud.score[mine] + 1, feud.score[1 - mine]
    state = "ahead" if own > other else "levelled" if own == other else "behind"
    key = f"feud.{'ended_' * feud.last}{state}"
    score, b = f"{max(own, other)}-{min(own, other)}", sides[feud.sides[1 - mine]]
    return voice.say(key, a=a, b=b, feud=feud.name, score=score, weeks=weeks)


def _remarks(
    voice: Voice, story: Backstory, beats: Sequence[Beat], winner: int, a: Who, b: Who
) -> Iterator[str]:
    """What else is worth saying of a singles win, the best first."""
    own, other = story.form_of(winner), story.form_of(1 - winner)
    victor, loser = (story.corners[side].wrestlers[0] for side in (winner, 1 - winner))
    if not own.matches and other.matches:
        yield voice.say("after.debut", a=a, b=b)
    if _win_rate(own) <= 1 / 3 and _win_rate(other) >= 2 / 3:
        wins, of = own.lately.count("win"), number(len(own.lately))
        yield voice.say("after.upset", a=a, b=b, wins=amount(wins, "win"), count=of)
    if other.run >= STREAK:
        yield voice.say("after.streak_ended", a=a, b=b, count=number(other.run))
    if own.run <= -STREAK:
        yield voice.say("after.slump_ended", a=a, count=number(-own.run))
    if any(_is_on_the_brink(beat, victor, loser) for beat in beats):
        yield voice.say("after.comeback", a=a, b=b)
    if own.run >= STREAK - 1:
        yield voice.say("after.streak", a=a, count=number(own.run + 1))
    hitters = {beat.by for beat in beats if beat.family == "hit"}
    if hitters == {victor}:
        yield voice.say("after.shutout", a=a, b=b)
    if len(story.meetings) > 1 and set(story.meetings) == {1 - winner}:
        yield voice.say("after.at_last", a=a, b=b)
    elif story.meetings[-1:] == (1 - winner,) and not story.feud:
        yield voice.say("after.revenge", a=a, b=b)
    if other.run <= 1 - STREAK:
        yield voice.say("after.slump", a=b, count=number(1 - other.run))


def _win_rate(form: Form) -> float:
    return form.lately.count("win") / len(form.lately) if len(form.lately) >= _ENOUGH_FORM else 0.5


def _is_on_the_brink(beat: Beat, victor: str, loser: str) -> bool:
    left = dict(zip((beat.by, beat.on), beat.left, strict=True))
    return left.get(victor, 1) <= _ON_THE_BRINK and left.get(loser, 0) >= _IN_CONTROL
