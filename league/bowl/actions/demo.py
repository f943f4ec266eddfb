"""A sample campaign: each week the Mudlarks solve a mystery, and then play a match."""

import datetime as dt
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from league.actions.play import live
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions import cards, fights, matches
from league.bowl.actions.dice import GivenDice
from league.bowl.actions.referee import Referee
from league.bowl.projections.almanac import almanac_of
from league.bowl.reports.hands import hand
from league.bowl.rules.campaign import advances, characters, episodes, hiring, mishaps
from league.bowl.rules.campaign.almanac import Deck
from league.bowl.rules.campaign.facts import Checked, Feats
from league.bowl.rules.campaign.team import Character, CharacterRole, MoneyUse, PointsKind, Staff
from league.bowl.rules.harm import CardEffect
from league.bowl.rules.lineup import Weapon
from league.games.engine.dice import derive_seed, seeded_face
from league.promotion.calendar import FIRST_NIGHT

T = TypeVar("T")

NAME = "The Estuary League"
TEAM, RIVALS = "Mudlarks", {"Slag Heap Stompers": "Orc", "Deep Seam Delvers": "Dwarf"}

_CAST = (
    ("Odo Brack", (4, 2, 3), "Criminology", "Blitzer"),
    ("Wren Tallow", (2, 5, 2), "Bluff", None),
    ("Hob Nettle", (2, 3, 4), "Search", None),
)
_MYSTERIES = (
    ("The Missing Mascot", "Hoofprints lead to the brewery.", "The Draymen: 2 Humans"),
    ("The Weighted Ball", "The stitching is a dwarf's work.", "The Bookie's Boys: 2 Orcs"),
    ("The Whistling Crypt", "The ghost buys its chalk in town.", "Ghosts: 2 Skaven with daggers"),
)


def _pick(options: Sequence[T], *labels: object) -> T:
    return options[seeded_face(":".join(map(str, labels)), 1, len(options)) - 1]


def _cast(work: UnitOfWork) -> list[Character]:
    return [c for c in Referee(work).team(TEAM).roster if c.role is CharacterRole.PLAYER]


def _found(work: UnitOfWork) -> None:
    work.open("Founded the teams and made the characters")
    referee, ours = (
        Referee(work),
        Staff(rerolls=2, fans=3, cheerleaders=1, apothecary=True, wizard=True),
    )
    squad = [("Blitzer", 1), ("Thrower", 1), ("Catcher", 1)]
    referee.decide(None, lambda context: hiring.found_team(context, TEAM, "Human", squad, ours))
    for name, race in RIVALS.items():
        referee.decide(
            None, partial(hiring.found_team, name=name, race=race, positions=(), staff=Staff(2, 2))
        )
    for name, scores, skill, toward in _CAST:
        referee.for_team(TEAM, characters.create_character, name, scores, skill, toward=toward)
    referee.for_character("Wren Tallow", characters.arm, Weapon.DAGGER)
    referee.for_character("Hob Nettle", characters.arm, Weapon.CHAINSAW)
    referee.for_team(TEAM, characters.create_referees_character, "Madam Soot", skills=["Disguise"])


def _begin(work: UnitOfWork, week: int, seed: str) -> None:
    work.open(f"Started episode {week} of {TEAM}")
    referee = Referee(work, FIRST_NIGHT + dt.timedelta(weeks=week - 1))
    for seat in range(len(_cast(work)), len(_CAST)):
        _replace_the_dead(referee, f"Cousin {week}-{seat + 1}")
    referee.for_team(TEAM, episodes.start_episode, title=_MYSTERIES[week % len(_MYSTERIES) - 1][0])
    cards.draw(referee, _pick(_cast(work), seed, week).name, Deck.RANDOM_EVENTS, seed=seed)


def _replace_the_dead(referee: Referee, name: str) -> None:
    """A new character for the player of one who died."""
    price = referee.team(TEAM).race.lineman.cost
    referee.for_team(TEAM, hiring.adjust_treasury, price, "The life insurance pays out.")
    referee.for_team(TEAM, hiring.hire_player, "Lineman", name)
    referee.for_team(TEAM, characters.create_character, name, (3, 3, 3), "Tracking")


def _investigate(work: UnitOfWork, week: int, seed: str) -> None:
    work.open(f"Investigated in episode {week}")
    referee, clue = (
        Referee(work, dice=GivenDice(seed=seed)),
        _MYSTERIES[week % len(_MYSTERIES) - 1][1],
    )
    for who in _cast(work):
        for held in hand(work.view, team := referee.team(TEAM), who.name):
            if (card := held.card) and card.effect in (
                CardEffect.STORY,
                CardEffect.MODIFIER,
                CardEffect.REROLL,
            ):
                target = who.name if card.effect is CardEffect.MODIFIER else None
                use = MoneyUse.BRIBE if card.money else None
                cards.play(referee, team, who.name, card.name, target=target, use=use)
    for who in _cast(work):
        decided = referee.for_character(who.name, episodes.check, who.talents[0].name)
        if decided.first(Checked).check.success:
            referee.for_character(who.name, episodes.find_clue, clue)
            return


def _fight(work: UnitOfWork, week: int, seed: str) -> None:
    contest = fights.line_up(work, f"{TEAM} vs {_MYSTERIES[week % len(_MYSTERIES) - 1][2]}")
    live.play_out(work, contest, derive_seed(seed, contest.id))


def _end(work: UnitOfWork, week: int, seed: str) -> None:
    work.open(f"Ended episode {week} of {TEAM}")
    referee = Referee(work, dice=GivenDice(seed=seed))
    hurt = (
        c
        for c in referee.team(TEAM).characters
        if any(w.fresh and w.harm.is_casualty for w in c.wounds)
    )
    if patient := next(hurt, None):
        referee.for_character(patient.name, mishaps.treat, hospital=True)
    referee.for_team(TEAM, episodes.end_episode)


def _play_match(work: UnitOfWork, week: int, seed: str) -> None:
    referee, rival = Referee(work), list(RIVALS)[week % len(RIVALS)]
    ours, theirs, gate = (_pick(range(4), seed, week, what) for what in ("for", "against", "gate"))
    fit = [c.name for c in referee.team(TEAM).roster if not c.misses_match]
    feats = [(_pick(fit, seed, week, n), Feats(touchdowns=1)) for n in range(ours)]
    feats.append((_pick(fit, seed, week, "mvp"), Feats(mvp=True)))
    winnings = [(name, 20_000 + 10_000 * gate) for name in (TEAM, rival)]
    matches.record_match(
        referee, matches.Scoresheet((TEAM, rival), (ours, theirs), winnings, feats=feats)
    )


def _advance(work: UnitOfWork, week: int, seed: str) -> None:
    work.open(f"Spent the skill rolls of week {week}")
    referee, almanac = Referee(work, dice=GivenDice(seed=seed)), almanac_of(work.view)
    choices = {
        PointsKind.MATCH: almanac.skills,
        PointsKind.ROLEPLAY: [t.name for t in almanac.talents],
    }
    for who in referee.team(TEAM).roster:
        known = (*who.skills, *(talent.name for talent in who.talents))
        for ledger in PointsKind:
            unknown = [skill for skill in choices[ledger] if skill not in known]
            if advances.rolls_due({}, who, ledger) and unknown:
                referee.for_character(who.name, advances.roll_for_skill, ledger)
                referee.for_character(
                    who.name, advances.improve, ledger, _pick(unknown, seed, week)
                )


OPENING = (_found,)
WEEKLY = (_begin, _investigate, _fight, _end, _play_match, _advance)
