import subprocess
import sys
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from league.bowl.reports.recap import accounts, describe
from league.bowl.rules.campaign import advances, characters, episodes, hiring, mishaps, positions
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.almanac import Deck
from league.bowl.rules.campaign.corrections import CORRECTING
from league.bowl.rules.campaign.fights import Extras
from league.bowl.rules.campaign.fold import fold, history
from league.bowl.rules.campaign.team import MoneyUse, PointsKind, Staff, Team
from league.bowl.rules.game import GAME
from league.bowl.rules.harm import Spell
from league.bowl.rules.lineup import Weapon
from league.errors import LeagueError
from league.events import EVENT_TYPES, from_json, to_json
from league.games.engine.take import Take, ring_bell
from tests.games.bowl.club import Club

SEEDS = range(8)
PICKS = ("kn", "ch", "ma", "st", "Block", "Dodge", "Frenzy", "Law", "Search", "Stealth")


class RandomClub(Club):
    """It asks for things at random, and many are refused."""

    def __init__(self, seed):
        self.random = Random(seed)
        super().__init__(toward="Catcher")

    def roll(self, by, sides, purpose):
        return self.random.randint(1, sides)

    def fight(self):
        fight = f"f{len(self.facts)}"
        lineup = self.line_up(fight, [Extras("Skaven", count=2, weapon=Weapon.CHAINSAW)])
        self.settle(Take(GAME, [ring_bell(GAME, lineup)]).advance(fight).state.aftermath(), fight)

    def deal(self, who):
        self.start()
        held = self.draw(who, self.random.choice(list(Deck)), str(len(self.facts)))
        for name, card in zip((None, who), reversed(held), strict=True):
            use = MoneyUse.CANCEL if name else MoneyUse.DEBT
            self.play(name, card.name, target=who, use=use if card.money else None)

    def step(self):
        pick, fresh = self.random.choice, f"Newcomer {len(self.facts)}"
        who = pick([c.name for c in self.team.characters if c.base.kn and not c.dead] or ["Sam"])
        ledger = pick(list(PointsKind))
        requests = [
            (episodes.end_episode,),
            (episodes.join_episode, who),
            (episodes.check, who, "Law"),
            (episodes.reroll, who),
            (episodes.find_clue, who),
            (mishaps.next_scene,),
            (mishaps.treat, next((c.name for c in self.team.characters if c.out), who), True),
            (mishaps.fall, who, "a pit"),
            (mishaps.cast_spell, Spell.FIREBALL, [who]),
            (advances.roll_for_skill, who, ledger),
            (advances.improve, who, ledger, pick(PICKS)),
            (positions.seek_position, who, "Thrower"),
            (hiring.hire_player, pick(["Lineman", "Catcher"])),
            (hiring.hire_staff, Staff(coaches=1)),
            (hiring.release, pick(self.team.characters).name),
            (hiring.adjust_treasury, pick([-10_000, 20_000]), "Because"),
            (characters.create_character, fresh, (3, 3, 3), "Law"),
            (characters.arm, who, Weapon.DAGGER),
            (characters.rename, who, fresh),
        ]
        with suppress(LeagueError):
            match self.random.randint(0, 9):
                case 0:
                    self.fight()
                case 1:
                    self.deal(who)
                case 2:
                    self.match(1, 0, 20_000, **{who: {"touchdowns": 1, "mvp": True}})
                case _:
                    self.do(*pick(requests))


@cache
def campaign(seed):
    club = RandomClub(seed)
    for _ in range(200):
        club.step()
    return club.facts


@pytest.mark.parametrize("seed", SEEDS)
def test_the_two_kinds_of_points_never_mix_except_to_change_position(seed):
    before = {}
    for fact, team in history(campaign(seed)):
        for now in team.characters:
            was = before.get(now.id, now)
            if isinstance(fact, f.PositionChanged) and fact.who == now.id:
                dearer = 20 if was.position == "Lineman" else 0  # the other two cost the same
                assert was.match.earned + was.roleplay.earned >= dearer
                assert now.match.earned == now.roleplay.earned == 0
                continue
            ledger = getattr(fact, "ledger", None)
            if not isinstance(fact, f.MatchPlayed) and ledger is not PointsKind.MATCH:
                assert (now.match, now.skills, now.base.st) == (was.match, was.skills, was.base.st)
            else:
                assert (now.roleplay, now.talents) == (was.roleplay, was.talents)
                assert now.base.kn == was.base.kn
        before = {character.id: character for character in team.characters}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_treasury_adds_up(seed):
    prices = {"Lineman": 50_000, "Catcher": 70_000, "Thrower": 70_000}
    balance, debts = 140_000, {}
    for fact in campaign(seed):
        match fact:
            case f.Joined():
                balance -= prices[fact.recruit.position]
            case f.StaffHired():
                balance -= 10_000
            case f.PositionChanged():
                balance -= fact.cost
            case f.MatchPlayed():
                balance += 20_000
            case f.TreasuryAdjusted():
                balance += fact.amount
            case f.CardPlayed(play=play) if play.use is MoneyUse.DEBT:
                debts[play.commitment] = play.card.money
            case f.CardPlayed(play=play) if play.cancels:
                del debts[play.cancels]
        if isinstance(fact, f.Joined | f.StaffHired | f.PositionChanged):
            assert balance >= sum(debts.values())
    (team,) = fold(campaign(seed)).values()
    assert team.treasury == balance - sum(debts.values())
    assert team.treasury == sum(change for _, _, change, _ in accounts(campaign(seed)))


@pytest.mark.parametrize("seed", SEEDS)
def test_any_facts_can_be_left_out_and_the_rest_still_fold_and_read(seed):
    random, (founding, *later) = Random(seed), campaign(seed)
    assert fold(later) == {}
    for share in (0.3, 0.6, 0.9, 1):
        facts = [founding, *(fact for fact in later if random.random() < share)]
        assert len([describe(fact, team) for fact, team in history(facts)]) == len(facts)
        (team,) = fold(facts).values()
        assert from_json(Team, to_json(team)) == team


def test_those_campaigns_hold_every_kind_of_fact_that_is_no_correction():
    kinds = {kind for kind in EVENT_TYPES.values() if issubclass(kind, f.TeamFact)}
    kinds -= set(CORRECTING)
    assert {type(fact) for seed in SEEDS for fact in campaign(seed)} == kinds


def test_the_campaign_does_not_import_the_fight():
    modules = "fights, cards, matches, advances"
    code = f"from league.bowl.rules.campaign import {modules}; import sys; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "bowl.rules.campaign.fold" in loaded.stdout
    assert "bowl.rules.fight" not in loaded.stdout
