"""Board game matches, which are played on the table and only recorded here."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import MOST_MONEY, Context, within
from league.bowl.rules.campaign.fold import apply
from league.bowl.rules.campaign.limits import check_limits
from league.bowl.rules.campaign.positions import with_changes_due
from league.bowl.rules.campaign.team import Character, CharacterRole, Team, put_right
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.stats import MATCH_STATS
from league.errors import Code, LeagueError
from league.names import clean_name, name_key

FEAT_POINTS = {"completions": 1, "casualties": 2, "interceptions": 2, "touchdowns": 3, "mvp": 5}
MOST_FEATS = 99


@dataclass(frozen=True, slots=True)
class Showing:
    """How one side did. `team` is a team of the league, or the name of one from outside it.

    `feats` and `hurt` give players by name; `fans` is the change in fan factor.
    """

    team: Team | str
    score: int
    winnings: int = 0
    fans: int = 0
    feats: Sequence[tuple[str, f.Feats]] = ()
    hurt: Sequence[Casualty] = ()
    past: bool = False
    """Whether the team has moved on since, so that it is too late to release anyone."""

    @property
    def name(self) -> str:
        return self.team.name if isinstance(self.team, Team) else clean_name(self.team, "opponent")


def record_match(
    context: Context, home: Showing, away: Showing, match: str | None = None
) -> list[f.TeamFact]:
    """A fact for each side that is a team of the league, and any change of position it brings.

    Each team is given as it stood when the match was played. `match` is the id of one to correct.
    """
    if name_key(home.name) == name_key(away.name):
        raise LeagueError(f"{home.name} can't play itself.", "name two teams.", Code.ILLEGAL)
    match, facts = match or context.new_id("match"), []
    for side, other in ((home, away), (away, home)):
        within(side.score, 0, MOST_FEATS, f"The score of {side.name}")
        if isinstance(team := side.team, Team):
            played = f.MatchPlayed(
                team.id,
                context.date,
                match,
                other.name,
                side.score,
                other.score,
                within(side.winnings, 0, MOST_MONEY, "The winnings"),
                within(side.fans, -9, 9, "The change in fan factor"),
                _tallies(team, context, side),
                _casualties(team, context, side.hurt),
            )
            if not side.past:
                check_limits(apply(team, played))  # its dead may have been replaced already
            facts += with_changes_due(team, context, [played])
        elif side != Showing(side.team, side.score):
            raise LeagueError(
                f"{side.name} is not in the league, so only its score is kept.",
                "leave out its winnings and feats, or found the team.",
            )
    if not facts:
        raise LeagueError(
            "Neither of those teams is in the league.", "found one of them first.", Code.NOT_FOUND
        )
    return facts


def _fielded(team: Team, context: Context, name: str) -> Character:
    """Someone who could play. One injured on an earlier day may have missed an unrecorded match."""
    if team.episode:
        team.between_fights()
    character = team.living(name)
    if character.role is CharacterRole.REFEREE:
        raise LeagueError(
            f"{character.name} doesn't play for {team.name}.", "name a player.", Code.ILLEGAL
        )
    if any(wound.misses_match and wound.date == context.date for wound in character.wounds):
        raise LeagueError(
            f"{character.name} was seriously injured, and misses this match.",
            "name another player, give the match its date, or " + put_right(character) + ".",
            Code.UNAVAILABLE,
        )
    return character


def _tallies(team: Team, context: Context, side: Showing) -> tuple[f.Tally, ...]:
    """Each player's feats, added up if they are named more than once."""
    tallies: dict[str, dict[str, int]] = {}
    for name, feats in side.feats:
        tally = tallies.setdefault(_fielded(team, context, name).id, dict.fromkeys(FEAT_POINTS, 0))
        for feat in FEAT_POINTS:
            tally[feat] += within(getattr(feats, feat), 0, MOST_FEATS, f"The number of {feat}")
    if (touchdowns := sum(tally["touchdowns"] for tally in tallies.values())) > side.score:
        raise LeagueError(
            f"The players of {team.name} have {touchdowns} touchdowns, but it scored {side.score}.",
            "correct the score or the touchdowns.",
        )
    if sum(tally["mvp"] for tally in tallies.values()) > 1:
        raise LeagueError(f"{team.name} has one MVP a match.", "name only one.", Code.ILLEGAL)
    return tuple(
        f.Tally(
            who,
            f.Feats(
                t["completions"], t["touchdowns"], t["interceptions"], t["casualties"], t["mvp"] > 0
            ),
            sum(FEAT_POINTS[feat] * number for feat, number in t.items()),
        )
        for who, t in tallies.items()
    )


def _casualties(team: Team, context: Context, reported: Sequence[Casualty]) -> tuple[Casualty, ...]:
    hurts: list[Casualty] = []
    for hurt in reported:
        who = _fielded(team, context, hurt.who)
        if not hurt.harm.is_casualty:
            raise LeagueError(
                f"{who.name} is {hurt.harm.label}, but only a casualty lasts after a match.",
                "give one of badly hurt, seriously injured or dead.",
                Code.ILLEGAL,
            )
        if hurt.harm is Harm.DEAD and Casualty(who.id, Harm.DEAD) in hurts:
            raise LeagueError(f"{who.name} can die only once.", "leave one out.", Code.ILLEGAL)
        if hurt.lost and (hurt.harm is not Harm.SERIOUSLY_INJURED or hurt.lost not in MATCH_STATS):
            raise LeagueError(
                "Only a serious injury costs a point, and only of MA, ST, AG or AV.",
                f"correct {who.name}'s injury.",
                Code.ILLEGAL,
            )
        hurts.append(Casualty(who.id, hurt.harm, lost=hurt.lost))
    return tuple(hurts)
