"""Facts to state. It runs no rules, and takes any list of facts, whatever has been left out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign import sheets
from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.revisions import CharacterCorrected
from league.bowl.rules.campaign.stock import STOCK
from league.bowl.rules.campaign.team import (
    CardPlay,
    Character,
    CharacterRole,
    Episode,
    MoneyUse,
    PointsKind,
    Record,
    Team,
    Wound,
)
from league.bowl.rules.campaign.timeline import Entry, timeline
from league.bowl.rules.harm import CardEffect, Casualty, Harm
from league.facts import Fact
from league.promotion.calendar import Day, day


def fold_almanac(facts: Iterable[Fact]) -> Almanac:
    almanac = STOCK
    for fact in facts:
        almanac = almanac.plus(fact.almanac) if isinstance(fact, f.AlmanacLoaded) else almanac
    return almanac


def fold(facts: Iterable[Fact], until: Day = None) -> dict[str, Team]:
    """Each team that these facts found, by id. One team's facts are enough for that team."""
    return outcome(history(facts, until))


def history(facts: Iterable[Fact], until: Day = None) -> Iterator[tuple[f.TeamFact, Team]]:
    """Each fact that counts, up to the end of any day given, with its team just after it."""
    return replay(entry for entry in timeline(facts) if until is None or entry.day <= until)


def replay(entries: Iterable[Entry]) -> Iterator[tuple[f.TeamFact, Team]]:
    teams: dict[str, Team] = {}
    for when, _, fact in entries:
        if isinstance(fact, f.TeamFounded):
            teams[fact.team] = _founded(fact)
        elif team := teams.get(fact.team):
            if team.episode and day(team.episode.date) < when:
                team = replace(team, episode=None)  # it is still being played, in the past
            teams[fact.team] = apply(team, fact)
        else:
            continue
        yield fact, teams[fact.team]


def outcome(told: Iterable[tuple[f.TeamFact, Team]]) -> dict[str, Team]:
    """Each team at the end of a history, with any episode that it has yet to end."""
    teams: dict[str, Team] = {}
    unfinished: dict[str, Episode] = {}
    for fact, team in told:
        before, teams[team.id] = teams.get(team.id), team
        if isinstance(fact, f.EpisodeEnded) or not (before and before.episode):
            continue
        if not team.episode or team.episode.number != before.episode.number:
            unfinished[team.id] = before.episode
    return {i: replace(t, episode=t.episode or unfinished.get(i)) for i, t in teams.items()}


def apply(team: Team, fact: f.TeamFact) -> Team:
    """The team after one more fact. One that counts before others needs `fold` instead."""
    return _of_team(team, fact) or _of_character(team, fact) or _of_episode(team, fact) or team


def _of_team(team: Team, fact: f.TeamFact) -> Team | None:
    match fact:
        case f.StaffHired():
            return _paid(replace(team, staff=team.staff + fact.staff), -fact.cost)
        case f.TreasuryAdjusted():
            return _paid(team, fact.amount)
        case f.Joined():
            characters = (*team.characters, sheets.arrived(fact.recruit, fact.role))
            return _paid(replace(team, characters=characters), -fact.cost)
        case f.MatchPlayed():
            return _after_match(team, fact)
    return None


def _of_character(team: Team, fact: f.TeamFact) -> Team | None:
    match fact:
        case f.CharacterReleased():
            return _edit(team, fact.who, lambda c: replace(c, released=True))
        case f.Renamed():
            return _edit(team, fact.who, lambda c: replace(c, name=fact.name))
        case f.CharacterArmed():
            return _edit(team, fact.who, lambda c: replace(c, weapon=fact.weapon))
        case f.CharacterCreated():
            return _edit(team, fact.who, lambda c: sheets.created(c, fact))
        case f.PositionSought():
            return _edit(team, fact.who, lambda c: replace(c, toward=fact.position))
        case f.PositionChanged():
            return _paid(_edit(team, fact.who, lambda c: sheets.promoted(c, fact)), -fact.cost)
        case f.SkillRolled():
            return _edit(team, fact.who, lambda c: sheets.rolled(c, fact))
        case f.Improved():
            return _edit(team, fact.who, lambda c: sheets.improved(c, fact))
        case CharacterCorrected():
            return _edit(team, fact.who, lambda c: sheets.put_right(c, fact, bool(team.episode)))
    return None


def _of_episode(team: Team, fact: f.TeamFact) -> Team | None:
    match fact:
        case f.EpisodeStarted():
            episode = Episode(fact.number, fact.title, fact.date, fact.players)
            return replace(_rested(team), episode=episode, episodes=max(team.episodes, fact.number))
        case f.EpisodeJoined() if team.episode:
            return _note(team, players=(*team.episode.players, fact.who))
        case f.EpisodeEnded():
            for who in fact.players:
                bonus = fact.mvp_points if who == fact.mvp else 0
                team = _earn(team, who, PointsKind.ROLEPLAY, fact.points + bonus)
            return replace(_rested(team), episode=None)
        case f.Checked(check=check) if team.episode:
            boons = tuple(b for b in team.episode.boons if check.again or b[0] != check.who)
            return _happened(_spend(team, check.again), last_check=check, boons=boons)
        case f.ClueFound():
            return _happened(_earn(team, fact.who, PointsKind.ROLEPLAY, fact.points))
        case f.SceneBegun():
            for who in fact.woke:
                team = _mend(team, who, lambda wound: wound.harm is Harm.KNOCKED_OUT)
            return _happened(team, last_check=None)
        case f.Treated():
            team = _mend(team, fact.who, lambda wound: fact.healed and wound.source == fact.source)
            return _happened(
                team, **{"hospital_used" if fact.hospital else "apothecary_used": True}
            )
        case f.SpellCast():
            return _happened(team, wizard_used=True)
        case f.Fell():
            return _happened(_after_fall(team, fact))
        case f.FightBegun():
            return _happened(team, fight=fact.fight, last_check=None)
        case f.FightReopened() if team.episode and fact.episode == team.episode.number:
            return _note(team, fight=fact.fight)
        case f.FightEnded():
            return _after_fight(team, fact)
        case f.CardDrawn() if team.episode:
            return _note(team, drawn=(*team.episode.drawn, fact.drawn))
        case f.CardPlayed():
            return _after_card(team, fact.play, in_fight=fact.fight is not None)
    return None


def _founded(fact: f.TeamFounded) -> Team:
    players = tuple(sheets.arrived(recruit, CharacterRole.ROSTER) for recruit in fact.players)
    return Team(fact.team, fact.name, fact.race, fact.budget - fact.cost, fact.staff, players)


def _paid(team: Team, amount: int) -> Team:
    return replace(team, treasury=team.treasury + amount)


def _edit(team: Team, who: str | None, change: Callable[[Character], Character]) -> Team:
    return replace(team, characters=tuple(change(c) if c.id == who else c for c in team.characters))


def _note(team: Team, **changes: Any) -> Team:
    return replace(team, episode=replace(team.episode, **changes)) if team.episode else team


def _happened(team: Team, **changes: Any) -> Team:
    return _note(team, under_way=True, **changes)


def _spend(team: Team, rerolls: int) -> Team:
    return _note(team, rerolls_used=team.episode.rerolls_used + rerolls) if team.episode else team


def _earn(team: Team, who: str | None, ledger: PointsKind, earned: int) -> Team:
    return _edit(team, who, lambda c: sheets.credited(c, ledger, earned))


def _wound(team: Team, source: str, hurt: Casualty, date: Day) -> Team:
    serious, episode = hurt.harm is Harm.SERIOUSLY_INJURED, team.episode
    wound = Wound(
        source, hurt.harm, hurt.lost, bool(episode), serious, episode.date if episode else date
    )
    if hurt.healed or hurt.harm is Harm.STUNNED:
        return team
    return _edit(team, hurt.who, lambda c: replace(c, wounds=(*c.wounds, wound)))


def _mend(team: Team, who: str, mended: Callable[[Wound], bool]) -> Team:
    return _edit(
        team, who, lambda c: replace(c, wounds=tuple(w for w in c.wounds if not mended(w)))
    )


def _aged(team: Team, age: Callable[[Wound], Wound]) -> Team:
    """Age every wound, and forget those that no longer matter."""

    def aged(c: Character) -> Character:
        wounds = map(age, c.wounds)
        kept = (w for w in wounds if w.fresh or w.misses_match or w.lost or w.harm is Harm.DEAD)
        return replace(c, wounds=tuple(kept))

    return replace(team, characters=tuple(aged(c) if c.wounds else c for c in team.characters))


def _rested(team: Team) -> Team:
    return _aged(team, lambda wound: replace(wound, fresh=False))


def _after_fall(team: Team, fact: f.Fell) -> Team:
    if fact.hurt is None:
        return team
    team = _earn(team, fact.by, PointsKind.ROLEPLAY, fact.casualty_points)
    return _wound(team, fact.source, fact.hurt, fact.date)


def _after_fight(team: Team, fact: f.FightEnded) -> Team:
    for hurt in fact.aftermath.hurt:
        team = _wound(team, fact.fight, hurt, fact.date)
        if hurt.harm.is_casualty:
            team = _earn(team, hurt.by, PointsKind.ROLEPLAY, fact.casualty_points)
    for used in fact.aftermath.used:
        if used.team == team.id and (episode := team.episode):
            team = _note(
                _spend(team, used.rerolls),
                apothecary_used=episode.apothecary_used or used.apothecary,
                wizard_used=episode.wizard_used or used.wizard,
            )
    return _note(team, fight=None) if team.episode and team.episode.fight == fact.fight else team


def _after_card(team: Team, play: CardPlay, in_fight: bool) -> Team:
    if play.use is MoneyUse.DEBT:
        team = _paid(team, -play.card.money)
    if (episode := team.episode) is None:
        return team
    for earlier in episode.played:
        if earlier.commitment == play.cancels and earlier.use is MoneyUse.DEBT:
            team = _paid(team, earlier.card.money)
    if not in_fight and play.card.effect is CardEffect.REROLL and play.holder:
        team = _spend(team, -1)
    if not in_fight and play.card.effect is CardEffect.MODIFIER and play.target:
        team = _note(team, boons=(*episode.boons, (play.target, play.card.amount)))
    if not in_fight and play.card.effect is CardEffect.RESTORE and play.target:
        team = _mend(team, play.target, lambda wound: wound.fresh)
    return _happened(team, played=(*episode.played, play))


def _after_match(team: Team, fact: f.MatchPlayed) -> Team:
    team = _aged(team, lambda wound: replace(wound, misses_match=False))
    for tally in fact.tallies:
        team = _earn(team, tally.who, PointsKind.MATCH, tally.points)
    for hurt in fact.hurt:
        team = _wound(team, fact.match, hurt, fact.date)
    was, margin = team.record, fact.scored - fact.conceded
    record = Record(
        was.wins + (margin > 0),
        was.draws + (margin == 0),
        was.losses + (margin < 0),
        was.scored + fact.scored,
        was.conceded + fact.conceded,
    )
    staff = replace(team.staff, fans=max(1, team.staff.fans + fact.fans))
    return replace(_paid(team, fact.winnings), record=record, staff=staff)
