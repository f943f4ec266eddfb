"""Disputing a match, and settling the dispute."""

from typing import Annotated, Any

from league.app import View
from league.discord.commands.drafts import propose
from league.discord.handlers import About, Manner, press, slash, submission
from league.discord.parts import Answer, Button, Form, Input, Post, Typed, action, choices
from league.discord.visits import Visit
from league.discord.widgets import MOST_CHOICES
from league.discord.wording import say, told
from league.errors import LeagueError
from league.names import MAX_REASON
from league.reports.disputes import DisputeReport, disputes_document
from league.reports.matches import MatchReport
from league.reports.play.takes import may_be_mistyped
from league.reports.result_choices import WAYS_TO_WIN, chosen_result, winner_choices

_WAYS = {
    "overturn": "Overturn the result",
    "void": "Void the match",
    "rewind": "Rewind it",
    "correct-die": "Correct a die",
    "dismiss": "Dismiss the dispute",
}
_WITH_DICE = ("rewind", "correct-die")
_XP = choices({"keep": "It stays", "revoke": "Take it all back, if the result changes"})


@slash("dispute")
def dispute(
    visit: Visit,
    match: Annotated[str, About("Which match.", "played")],
    complaint: Annotated[str, About("What was wrong. It is public, and stays on the record.")],
    round: Annotated[int | None, About("The round in question.")] = None,
    die: Annotated[int | None, About("The die in question, by its number in /dice.")] = None,
) -> Answer:
    """Tell the GM that a result was wrong."""
    return say(*told(visit.do("dispute.open", match=match, text=complaint, round=round, die=die)))


def dispute_posts(view: View, dispute: DisputeReport) -> list[Post]:
    possible = {"rewind": bool(dispute.take), "correct-die": may_be_mistyped(view, dispute)}
    ways = [way for way in _WAYS if possible.get(way, True)]
    controls = [
        Button(_WAYS[way], action("settle", dispute.id, dispute.match, way))
        for way in (ways if dispute.billing else ["dismiss"])
    ]
    if dispute.round and dispute.billing:
        controls.append(Button("Its dice", action("dice", dispute.match, dispute.round)))
    if dispute.text:
        controls.append(Button("Hide the words", action("hide", dispute.id)))
    return say(*disputes_document([dispute]).blocks, controls=controls)


@press("dice")
def show_dice(visit: Visit, match: str, round: str) -> Answer:
    return say(*visit.ask("match.audit", match=match, round=round).document.blocks)


@press("hide")
def hide(visit: Visit, dispute: str) -> Answer:
    hidden = visit.do("dispute.hide", id=dispute).report
    with visit.reading() as view:
        return dispute_posts(view, hidden)


@press("settle", Manner.FORM)
def settling_form(visit: Visit, dispute: str, match: str, way: str) -> Form:
    visit.gm()
    inputs = []
    if way == "overturn":
        inputs = _result_inputs(visit.ask("match.show", match=match).report)
    elif way in _WITH_DICE:
        about = next(one for one in visit.ask("dispute.list").report if one.id == dispute)
        inputs = [Input("to_round", "From round", value=str(about.round or 1), longest=6)]
        if way == "correct-die":
            die = Input("die", "The die's number", value=str(about.die or ""), longest=6)
            inputs = [die, Input("face", "What it really showed", longest=3)]
    if inputs:
        inputs.append(Input("xp", "The match's XP", value="keep", choices=_XP))
    why = Input("reason", "Your answer", "Everyone will see it.", longest=MAX_REASON, lines=True)
    return Form(_WAYS[way], action("settle", dispute, match, way), [*inputs, why])


@submission("settle")
def settle(visit: Visit, typed: Typed, dispute: str, match: str, way: str) -> Answer:
    if way == "dismiss":
        return propose(visit, "dispute.close", {"id": dispute, **typed}, _WAYS[way])
    given: dict[str, Any] = {**typed, "match": match, "dispute": dispute}
    if "xp" in given:
        given["revoke_xp"] = given.pop("xp") == "revoke"
    if "winner" in given:
        report = visit.ask("match.show", match=match).report
        winner = " ".join([given.pop("winner"), given.pop("or", "")]).strip()
        given["result"] = chosen_result(report, winner, given.pop("finish"))
        if given["result"] is None:
            raise LeagueError(
                "That is not a result.", "choose one winner and how they won, or a draw."
            )
    return propose(visit, f"match.{way}", given, _WAYS[way])


def _result_inputs(match: MatchReport) -> list[Input]:
    """Sides that one menu can't hold go on in a second."""
    winners = choices(winner_choices(match))
    first, rest = winners[:MOST_CHOICES], winners[MOST_CHOICES:][-MOST_CHOICES:]
    return [
        Input("winner", "Who won", required=not rest, choices=first),
        *([Input("or", "Or, if they aren't there", required=False, choices=rest)] if rest else []),
        Input("finish", "How", "Leave it for a draw.", "", False, choices=choices(WAYS_TO_WIN)),
    ]
