"""An episode, which is one evening's play: who played, their checks and clues, and the MVP."""

from collections.abc import Sequence
from dataclasses import replace

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context, within
from league.bowl.rules.campaign.positions import with_changes_due
from league.bowl.rules.campaign.team import Character, CharacterRole, Check, Team
from league.bowl.rules.stats import Stat, face_needed, named, stat_called
from league.errors import Code, LeagueError
from league.games.engine.play import GM
from league.names import clean_name, clean_text, word_key
from league.remedies import do

MVP_POINTS, CASUALTY_POINTS, CLUE_POINTS, PLAYED_POINTS = 5, 2, 1, 3
MOST_MODIFIER = 10


def start_episode(
    team: Team, context: Context, players: Sequence[str] = (), title: str = ""
) -> list[f.TeamFact]:
    """Start an episode. Unless some are named, every player's character takes part."""
    if team.episode:
        raise LeagueError(
            f"{team.name} is still in episode {team.episode.number}.",
            do("end it", "bowl.episode.end") + ".",
            Code.WRONG_STATE,
        )
    cast = [_players(team, name) for name in players]
    cast = cast or [c for c in team.roster if c.role is CharacterRole.PLAYER]
    if not cast:
        raise LeagueError(
            f"{team.name} has no player's character to play an episode.",
            do("make one", "bowl.character.new") + ".",
            Code.WRONG_STATE,
        )
    ids = tuple(dict.fromkeys(character.id for character in cast))
    title = title and clean_name(title, "title")
    return [f.EpisodeStarted(team.id, context.date, team.episodes + 1, title, ids)]


def check_order(past: Sequence[f.TeamFact], new: f.EpisodeStarted) -> None:
    """Refuse an episode that is dated before the last, as it starts where that left off."""
    last = next((fact for fact in reversed(past) if isinstance(fact, f.EpisodeStarted)), None)
    if last and last.date and new.date and new.date < last.date:
        raise LeagueError(
            f"This episode is dated {new.date}, before the team's last, on {last.date}.",
            f"date it {last.date} or later.",
            Code.WRONG_STATE,
            field="date",
        )


def _players(team: Team, name: str) -> Character:
    character = team.living(name)
    if character.role is not CharacterRole.PLAYER:
        raise LeagueError(
            f"{character.name} is not a player's character.", "name one who is.", Code.ILLEGAL
        )
    return character


def join_episode(team: Team, context: Context, name: str) -> list[f.TeamFact]:
    """Bring in a latecomer, or the successor to a character who died."""
    character = _players(team, name)
    if character.id in team.playing().players:
        raise LeagueError(
            f"{character.name} is already in this episode.", "carry on.", Code.NO_CHANGE, value=name
        )
    return [f.EpisodeJoined(team.id, context.date, character.id)]


def present(team: Team, name: str) -> Character:
    """Someone able to act, who is not the character of an absent player."""
    character = team.able(name)
    if (
        team.episode
        and character.role is CharacterRole.PLAYER
        and character.id not in team.episode.players
    ):
        raise LeagueError(
            f"{character.name} is not playing in this episode.",
            "have them join it first.",
            Code.UNAVAILABLE,
            value=name,
        )
    return character


def end_episode(team: Team, context: Context) -> list[f.TeamFact]:
    """End an episode: all who played earn points, one is drawn as MVP, and cards lapse."""
    players = team.between_fights().players
    face = context.dice.roll(GM, len(players), "mvp") if len(players) > 1 else None
    mvp = players[(face or 1) - 1]
    ended = f.EpisodeEnded(team.id, context.date, players, PLAYED_POINTS, face, mvp, MVP_POINTS)
    return with_changes_due(team, context, [ended])


def check(
    team: Team, context: Context, name: str, skill: str, modifier: int = 0
) -> list[f.TeamFact]:
    """Roll on a role-playing skill or a bare stat, in an episode or between two."""
    character = present(team, name)
    episode = team.episode and team.between_fights()
    skill, stat, trained = _tested(context, character, skill)
    if not character.stats[stat]:
        raise LeagueError(
            f"{character.name} is only a name on the roster, and has no {stat.label}.",
            "make them a character first.",
            Code.ILLEGAL,
        )
    modifiers = named(
        ("untrained", 0 if trained else -context.figure(house.UNTRAINED)),
        ("referee", within(modifier, -MOST_MODIFIER, MOST_MODIFIER, "The modifier")),
        *(("card", by) for who, by in (episode.boons if episode else ()) if who == character.id),
    )
    target = face_needed(character.stats[stat], modifiers)
    face = context.dice.roll(character.id, 6, "check")
    made = Check(character.id, skill, stat, modifiers, target, face, face >= target)
    return [f.Checked(team.id, context.date, made)]


def _tested(context: Context, character: Character, word: str) -> tuple[str, Stat, bool]:
    if stat := stat_called(word):
        return stat.label, stat, True
    own = next((t for t in character.talents if word_key(t.name) == word_key(word)), None)
    talent = own or context.almanac.talent(word)
    return talent.name, talent.stat, own is not None


def reroll(team: Team, context: Context, name: str) -> list[f.TeamFact]:
    """Spend a team re-roll on the last check, which must be this character's."""
    last, character = team.between_fights().last_check, team.called(name)
    if last is None or last.who != character.id:
        raise LeagueError(
            f"{character.name} has no check to re-roll.",
            "a re-roll follows its check at once.",
            Code.WRONG_STATE,
        )
    if character.role is CharacterRole.REFEREE:
        raise LeagueError(
            "The team's re-rolls are not for the referee's characters.",
            "the result stands.",
            Code.ILLEGAL,
        )
    if last.again:
        raise LeagueError(
            "No roll may be re-rolled twice.", "the second result stands.", Code.ILLEGAL
        )
    if not team.rerolls_left:
        raise LeagueError(
            f"{team.name} has no re-rolls left in this episode.",
            "they refill for the next one.",
            Code.CANT_AFFORD,
        )
    face = context.dice.roll(last.who, 6, "check")
    again = replace(last, face=face, success=face >= last.target, again=True)
    return [f.Checked(team.id, context.date, again)]


def find_clue(team: Team, context: Context, name: str, text: str = "") -> list[f.TeamFact]:
    """Give a character the points for a clue, in an episode or between two."""
    character = present(team, name)
    if character.role is CharacterRole.ROSTER:
        raise LeagueError(
            f"{character.name} is only a name on the roster, and earns no role-playing points.",
            "give the clue to a character.",
            Code.ILLEGAL,
        )
    text = text and clean_text(text, "clue")
    return [f.ClueFound(team.id, context.date, character.id, text, CLUE_POINTS)]
