"""Answering in a match."""

from typing import Annotated, Any

from league.app.contests import contests_in_play, kind_of
from league.app.live import When
from league.app.ringside import Ringside, in_play_for, ringside
from league.discord.handlers import About, Manner, press, slash
from league.discord.parts import Answer, Button, Control, Menu, action, choices
from league.discord.questions import LOOK_UP, options_of, question_posts
from league.discord.visits import Visit
from league.discord.wording import PLAYED, say
from league.errors import Code, Forbidden, LeagueError
from league.formats.document import Heading, Line
from league.games.engine.gauge import Gauge
from league.principals import Role
from league.reports.play.pauses import Pause

_WHEN: dict[str, str] = {
    When.ALL: "Ask me for every choice",
    When.KEY_MOMENTS: "Ask me only at key moments",
    When.NEVER: "Leave it all to my orders",
}
_MOST_CORNERS = 5


@press("answer", Manner.QUIET)
def answer(visit: Visit, contest: str, request: str, word: str, sure: str = "") -> Answer:
    """Play a pressed answer. A GM confirms one for a player, as they may be playing too."""
    again = action("answer", contest, request, word, "sure")
    if word.startswith(LOOK_UP):
        pause = _as_asked(visit, contest, request)
        option = options_of(pause)[int(word.removeprefix(LOOK_UP))]
        if option.warning and not sure:
            return _ask_twice(option.warning + _for_whom(visit, pause), option.label, again)
        word = option.word
    given = {"answers": [word], "request": int(request)}
    try:
        _play(visit, contest, "answer", given, Role.GM if sure else Role.PLAYER)
    except Forbidden:
        pause = _as_asked(visit, contest, request)
        if visit.by.role < Role.GM:
            if pause.asked and pause.asked.by in visit.by.owns:
                raise
            message = f"This is {pause.player or 'the GM'}'s to answer."
            raise Forbidden(message, "you will be mentioned when it is your turn.") from None
        if whose := _for_whom(visit, pause):
            return _ask_twice(whose.lstrip(), "Answer for them", again)
        _play(visit, contest, "answer", given)
    return []


def _for_whom(visit: Visit, pause: Pause) -> str:
    own = pause.asked and pause.asked.by in visit.by.owns
    return f" This is {pause.player}'s to answer." if pause.player and not own else ""


@slash("play")
def play(
    visit: Visit,
    match: Annotated[str | None, About("Which, if you are in several.", "in play")] = None,
    answer: Annotated[str | None, About("An answer, if you would rather type it.")] = None,
) -> Answer:
    """See what your match is asking, and answer it."""
    by = visit.player()
    with visit.reading() as view:
        theirs = [ringside(view, match)] if match else in_play_for(view, by)
    theirs = [ring for ring in theirs if ring.asks(by)] or theirs
    if not theirs:
        return say("You are in no match just now.")
    ring = theirs[0]
    if answer is not None:
        if len(theirs) > 1:
            raise LeagueError("You are in several matches.", "say which, with the match option.")
        _play(visit, ring.contest.id, "answer", {"answers": [answer]})
        return PLAYED
    if not (ring.pause and ring.pause.asked):
        return say(f"Nothing is being asked in {ring.billing}.")
    others = [Line(f"You are also in {other.billing}.", "quiet") for other in theirs[1:]]
    return [*say(Heading(ring.billing[:600], 3), *others), *question_posts(ring)]


@press("corner")
def corner(visit: Visit, contest: str) -> Answer:
    """What a player can do whoever is being asked."""
    by, ring = visit.player(), _in_play(visit, contest)
    pause = ring.pause
    assert pause
    asked = [gauge for gauge in pause.gauges if pause.asked and gauge.id == pause.asked.by]
    own = ring.own(by) or (asked if by.role >= Role.GM else [])
    own = sorted(own, key=lambda gauge: (gauge not in asked, not gauge.active))[:_MOST_CORNERS]
    panels = (say(Line(one.name, "strong"), controls=_in_corner(pause, one)) for one in own)
    return [post for panel in panels for post in panel] or say("You have nobody in this match.")


@press("declare")
def declare(
    visit: Visit, contest: str, request: str, who: str, place: str, sure: str = ""
) -> Answer:
    pause = _as_asked(visit, contest, request)
    option = pause.declarable(who)[int(place)]
    again = action("declare", contest, request, who, place, "sure")
    if option.warning and not sure:
        return _ask_twice(option.warning, option.label, again)
    _play(visit, contest, "answer", {"answers": [option.word], "request": int(request)})
    return say(f"{option.label}: done.")


@press("ask")
def ask_when(visit: Visit, contest: str, who: str, when: str) -> Answer:
    _play(visit, contest, "ask", {"name": who, "when": when})
    with visit.reading() as view:
        goes_on = ringside(view, contest).in_play
    then = "To change it, press More… under any question." if goes_on else "The match is over."
    return say(f"{_WHEN[when]}: done. {then}")


def _in_corner(pause: Pause, gauge: Gauge) -> list[Control]:
    logged = pause.logged
    declare = action("declare", logged.contest, logged.request, gauge.id)
    options = pause.declarable(gauge.id)[:20]
    return [
        *(
            Button(option.label, action(declare, place), "danger" if option.warning else "primary")
            for place, option in enumerate(options)
        ),
        Menu("When to ask you", action("ask", logged.contest, gauge.id), choices(_WHEN)),
    ]


def _ask_twice(warning: str, label: str, does: str) -> Answer:
    controls = [Button(label, does, "danger"), Button("Cancel", "cancel")]
    return say(f"{warning} Are you sure?", controls=controls)


def _play(
    visit: Visit, contest: str, verb: str, parameters: dict[str, Any], most: Role = Role.GM
) -> None:
    kind, visit.played_in = kind_of(contest), contest
    try:
        visit.play(f"{kind.command}.{verb}", {kind.parameter: contest, **parameters}, most)
    except LeagueError as error:
        if "request" in parameters and error.code in (Code.STALE, Code.WRONG_STATE, Code.NOT_FOUND):
            _as_asked(visit, contest, parameters["request"])
        raise


def _in_play(visit: Visit, contest: str) -> Ringside:
    with visit.reading() as view:
        playing = any(one.id == contest for one in contests_in_play(view))
        ring = ringside(view, contest) if playing else None
    if ring is None:
        raise _moved_on()
    return ring


def _as_asked(visit: Visit, contest: str, request: str | int) -> Pause:
    pause = _in_play(visit, contest).pause
    if pause is None or pause.logged.request != int(request):
        raise _moved_on()
    return pause


def _moved_on() -> LeagueError:
    hint = "use /play to see what it is asking now, if anything."
    return LeagueError("The match has moved on.", hint, Code.STALE)
