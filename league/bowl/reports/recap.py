"""A team's facts in words: for what a command prints, an episode's recap and the accounts."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from league.bowl.reports.injuries import injury_report
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.fold import history
from league.bowl.rules.campaign.revisions import CharacterCorrected
from league.bowl.rules.campaign.team import (
    CardPlay,
    CharacterRole,
    Check,
    MoneyUse,
    PointsKind,
    Team,
)
from league.bowl.rules.harm import Casualty
from league.errors import NotFound
from league.facts import Fact
from league.promotion.calendar import Day
from league.reports.phrasing import spaced

_USES = {
    MoneyUse.BRIBE: "as a bribe of {:,}",
    MoneyUse.PURCHASE: "for a purchase of up to {:,}",
    MoneyUse.DEBT: "as a debt of {:,}",
    MoneyUse.CANCEL: "to cancel another money card",
}


Told = list[tuple[f.TeamFact, Team]]


def by_episode(facts: Iterable[Fact], until: Day = None) -> dict[int, Told]:
    """One team's episodes by number, in order of date: each fact, with the team just after it."""
    episodes: dict[int, Told] = {}
    number = None
    for fact, team in history(facts, until):
        number = team.episode.number if team.episode else number
        if number and (team.episode or isinstance(fact, f.EpisodeEnded | f.PositionChanged)):
            episodes.setdefault(number, []).append((fact, team))
    return episodes


def episode(facts: Iterable[Fact], number: int | None = None, until: Day = None) -> Told:
    """One team's episode, by default the one that was started last."""
    episodes = by_episode(facts, until)
    told = episodes.get(max(episodes, default=0) if number is None else number)
    if told is None:
        raise NotFound(
            "There is no such episode.",
            f"the latest is {max(episodes)}." if episodes else "none has been started.",
            value=number,
        )
    return told


def accounts(facts: Iterable[Fact], until: Day = None) -> list[tuple[f.TeamFact, str, int, int]]:
    """Each of one team's facts that moved its treasury: in words, the change and the balance."""
    entries, balance = [], 0
    for fact, team in history(facts, until):
        if team.treasury != balance or isinstance(fact, f.TeamFounded):
            entries.append((fact, describe(fact, team), team.treasury - balance, team.treasury))
            balance = team.treasury
    return entries


def describe(fact: f.TeamFact, team: Team) -> str:
    """A fact in a sentence or two, given its team just after it."""
    return _of_team(fact, team) or _of_character(fact, team) or _of_episode(fact, team)


def _name(team: Team, who: str | None) -> str:
    character = team.get(who)
    return character.name if character else "Someone" if who else "The referee"


def _and(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def _hurt(team: Team, hurt: Casualty) -> str:
    return str(injury_report(hurt, team.names))


def _of_team(fact: f.TeamFact, team: Team) -> str:
    match fact:
        case f.TeamFounded():
            return (
                f"{fact.name} ({fact.race.name}) is founded for {fact.cost:,} of {fact.budget:,}."
            )
        case f.StaffHired():
            hired = ", ".join(f"{kind} {n:+}" for kind, n in asdict(fact.staff).items() if n)
            return f"{team.name} pays {fact.cost:,}: {hired}."
        case f.TreasuryAdjusted():
            return f"The treasury changes by {fact.amount:+,}: {fact.reason}"
        case f.Joined(recruit=recruit, role=CharacterRole.REFEREE):
            return f"{recruit.name} enters the story."
        case f.Joined(recruit=recruit):
            return f"{recruit.name} is hired as a {recruit.position} for {fact.cost:,}."
        case f.BoardMatchVoided():
            return "The match no longer counts."
        case f.MatchPlayed():
            return _and(
                f"{team.name} {fact.scored}, {fact.opponent} {fact.conceded}.",
                f"The winnings are {fact.winnings:,}." if fact.winnings else "",
                *(f"{_name(team, t.who)} earns {t.points} match SPP." for t in fact.tallies),
                *(_hurt(team, hurt) for hurt in fact.hurt),
            )
    return ""


def _of_character(fact: f.TeamFact, team: Team) -> str:
    match fact:
        case f.CharacterReleased(who=who):
            return f"{_name(team, who)} leaves."
        case f.CharacterCreated():
            return f"{fact.name} steps out of the line, knowing {fact.talent.name}."
        case f.Renamed():
            return f"They are now called {fact.name}."
        case f.CharacterArmed(who=who):
            return (
                f"{_name(team, who)} carries {f'a {fact.weapon}' if fact.weapon else 'no weapon'}."
            )
        case f.PositionSought(who=who):
            return f"{_name(team, who)} works towards {fact.position or 'no other position'}."
        case f.PositionChanged(who=who):
            return (
                f"{_name(team, who)} becomes a {fact.position.name}, for {fact.cost:,} "
                f"and all {fact.match + fact.roleplay} of their SPP."
            )
        case f.SkillRolled(who=who):
            kind = fact.ledger.label
            return (
                f"{_name(team, who)}'s {kind} skill roll is {' and '.join(map(str, fact.faces))}."
            )
        case f.Improved(who=who):
            skill = fact.talent.name if fact.talent else fact.skill
            return f"{_name(team, who)} gains {f'+1 {fact.stat.label}' if fact.stat else skill}."
        case CharacterCorrected(who=who):
            return f"{_name(team, who)}'s sheet is corrected: {', '.join(_corrections(fact))}."
    return ""


def _of_episode(fact: f.TeamFact, team: Team) -> str:
    match fact:
        case f.EpisodeStarted():
            cast = ", ".join(_name(team, who) for who in fact.players)
            return f"Episode {fact.number}{fact.title and f', {fact.title},'} begins, with {cast}."
        case f.EpisodeJoined(who=who):
            return f"{_name(team, who)} joins the episode."
        case f.EpisodeEnded():
            mvp = f", and {_name(team, fact.mvp)} {fact.mvp_points} more as MVP" if fact.mvp else ""
            return f"The episode ends. All who played earn {fact.points} SPP{mvp}."
        case f.Checked():
            return _checked(team, fact.check)
        case f.ClueFound(who=who):
            return _and(f"{_name(team, who)} finds a clue, for {fact.points} SPP.", fact.text)
        case f.SceneBegun():
            fates = {
                who: "comes round" if who in fact.woke else "stays out" for who, _ in fact.rolls
            }
            woken = (f"{_name(team, who)} {fates[who]} on a {face}." for who, face in fact.rolls)
            return _and(f"A new scene{fact.title and f': {fact.title}'}.", *woken)
        case f.Treated(who=who):
            healer = "The hospital" if fact.hospital else "The apothecary"
            verb = "heals" if fact.healed else "fails"
            return f"{healer} {verb} {_name(team, who)}, on a {fact.face}."
        case f.SpellCast():
            hits = (f"{_name(team, who)} is hit." for who in fact.hit)
            return _and(f"The wizard casts {fact.spell}.", *hits)
        case f.Fell(who=who):
            harm = _hurt(team, fact.hurt) if fact.hurt else "Their armour holds."
            credit = f"{_name(team, fact.by)} earns {fact.casualty_points} SPP for a casualty."
            falls = f"{_name(team, who)} falls ({fact.cause})."
            return _and(falls, harm, credit if fact.casualty_points else "")
        case f.FightBegun():
            return f"A fight breaks out: {' against '.join(fact.sides)}."
        case f.FightReopened():
            return "The fight is rewound, and is being played again."
        case f.FightEnded(void=True):
            return "The fight, as it was played, doesn't count."
        case f.FightEnded():
            return _fought(team, fact)
        case f.CardDrawn(drawn=drawn):
            return f"{_name(team, drawn.holder)} draws from {drawn.deck.label}."
        case f.CardReturned():
            return "A card goes back to its hand."
        case f.CardPlayed():
            return _played(team, fact.play)
    raise AssertionError(f"{fact.TYPE} has no description")


def _corrections(fact: CharacterCorrected) -> Iterator[str]:
    yield from (f"{change:+} {stat.upper()}" for stat, change in fact.stats)
    points = {PointsKind.MATCH: fact.match, PointsKind.ROLEPLAY: fact.roleplay}
    yield from (f"{change:+} {kind.label} SPP" for kind, change in points.items() if change)
    yield from (f"gains {skill}" for skill in (*fact.skills, *(t.name for t in fact.talents)))
    yield from (f"loses {skill}" for skill in fact.dropped)
    if fact.player is not None:
        yield f"played by {fact.player or 'nobody'}"
    if fact.condition:
        yield f"now {spaced(fact.condition)}"


def _checked(team: Team, check: Check) -> str:
    adds = "".join(f", {name} {value:+}" for name, value in check.modifiers)
    verb = "re-rolls" if check.again else "has the skill, and re-rolls" if check.free else "tries"
    to = f" to {_name(team, check.catcher)}" if check.catcher else ""
    return (
        f"{_name(team, check.who)} {verb} {check.skill}{to} "
        f"(needs {check.target}+{adds}), rolls {check.face} "
        f"and {'succeeds' if check.success else 'fails'}."
    )


def _fought(team: Team, fact: f.FightEnded) -> str:
    winner, hurts = fact.aftermath.winner, fact.aftermath.hurt
    credited = (team.get(hurt.by) for hurt in hurts if hurt.harm.is_casualty)
    return _and(
        f"The fight {f'is won by {winner}' if winner else 'is drawn'}.",
        *(_hurt(team, hurt) for hurt in hurts if team.get(hurt.who)),
        *(
            f"{who.name} earns {fact.casualty_points} SPP for a casualty."
            for who in credited
            if who and who.role is not CharacterRole.ROSTER
        ),
    )


def _played(team: Team, play: CardPlay) -> str:
    target = team.get(play.target)
    words = _and(
        f"{_name(team, play.holder)} plays {play.card.name}",
        f"on {target.name if target else play.target}" if play.target else "",
        _USES[play.use].format(play.card.money) if play.use else "",
    )
    return _and(f"{words}.", play.text or ("" if play.use else play.card.text))
