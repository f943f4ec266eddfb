"""A card's promos, side by side, to be scored and put in the running order."""

from typing import Any

from league.formats.deadlines import zone_names
from league.promotion.promos import TOP_SCORE
from league.reports.office import wrestling_now
from league.reports.promos import PromoReport, PromoRound, promo_round, usual_zone, why_too_late
from league.web.screens.forms import Form, Input, Option, options, reason
from league.web.screens.parts import Buttons, Link, Part, Row, Rows, Screen, Section
from league.web.screens.player.promos import promo_input
from league.web.screens.visits import Visit

_NOT_YET = "To put one on the card sooner, stop taking promos, below."


def promos(visit: Visit, card: str) -> Screen:
    now = promo_round(visit.view, card)
    sent: list[PromoReport] = visit.ask("promo.list", card=now.card.id)
    who = Input("name", "Wrestler", "menu", options(wrestling_now(visit.view), "Choose…"))
    fixed, folded = {"card": now.card.id}, "Enter a promo for someone"
    parts: list[Part] = [
        now.sentence,
        f"Nothing from {', '.join(now.missing)}." if now.missing else None,
        _NOT_YET if sent and now.is_open else None,
        Rows([_to_judge(promo, now) for promo in sent], "None has come in.", side_by_side=True),
        Form("promo.submit", "Enter it", [who, promo_input()], fixed, folded=folded)
        if now.is_open
        else None,
        Section("The deadline", _deadline(visit, now)),
    ]
    back = Link("The card", f"gm/cards/{now.card.id}")
    gone = {"promo.submit": why_too_late(visit.view, now.card.id)}
    return Screen("Promos", now.card.name, parts, back, gone=gone)


def _to_judge(promo: PromoReport, now: PromoRound) -> Row:
    fixed, label = {"id": promo.id}, f"{promo.wrestler}'s score, out of {TOP_SCORE}"
    points = Input("points", label, "number", (), _text(promo.score), "", True, (0, TOP_SCORE))
    why = reason(help="Only its player sees it.")
    actions = [
        Form("promo.score", "Score it", [points], fixed),
        Form("promo.decline", "Decline it", [why], fixed, folded="Decline"),
    ]
    if now.may_air(promo):
        actions.insert(1, Form("promo.air", "Put it on the card", fixed=fixed, quiet=True))
    standing = actions if promo.answer is None else []
    return Row(promo.by, [promo.progress], actions=standing, prose=promo.text)


def _text(score: int | None) -> str:
    """An input takes a bare 0 for no value."""
    return "" if score is None else str(score)


def _deadline(visit: Visit, now: PromoRound) -> list[Part]:
    old, fixed = now.card.deadline, {"card": now.card.id}
    zone = old.zone if old else usual_zone(visit.view)
    names = dict.fromkeys((zone, "UTC", *zone_names()))
    inputs = [
        Input("day", "Day", "date", value=old.at.date() if old else now.card.date, required=True),
        Input("time", "Time", "time", (), old and f"{old.at:%H:%M}", "", True, part_of="deadline"),
        Input("zone", "Time zone", "menu", [Option(n, n.replace("_", " ")) for n in names], zone),
    ]
    words = {"now": "Stop taking promos now"} if now.is_open else {}
    words |= {"none": "Have no deadline"} if old else {}
    quick = [
        Form("card.edit", label, fixed=fixed | {"deadline": word}, quiet=True)
        for word, label in words.items()
    ]
    folded = "Move the deadline" if old else "Set a deadline"
    return [Form("card.edit", "Set the deadline", inputs, fixed, _as_one, folded), Buttons(quick)]


def _as_one(values: dict[str, Any]) -> dict[str, Any]:
    return {"deadline": " ".join(str(values.get(part, "")) for part in ("day", "time", "zone"))}
