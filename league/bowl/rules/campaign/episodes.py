"""An episode, which is one evening's play: who played, their checks and clues, and the MVP."""

from collections.abc import Sequence
from dataclasses import replace

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.checks import HANDLING, attempt, planned
from league.bowl.rules.campaign.context import Context, within
from league.bowl.rules.campaign.positions import with_changes_due
from league.bowl.rules.campaign.team import Character, CharacterRole, Team
from league.bowl.rules.lineup import Skill
from league.bowl.rules.passes import Range
from league.bowl.rules.stats import Stat, stat_called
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
            do("end it", "bowl.episode.end", team=team.name) + ".",
            Code.WRONG_STATE,
        )
    ids = cast_of(team, players)
    title = title and clean_name(title, "title")
    return [f.EpisodeStarted(team.id, context.date, team.episodes + 1, title, ids)]


def cast_of(team: Team, names: Sequence[str]) -> tuple[str, ...]:
    """The ids of these players' characters or, if none is named, of all the team's."""
    cast = [_players(team, name) for name in names]
    cast = cast or [c for c in team.roster if c.role is CharacterRole.PLAYER]
    cast = cast or [c for c in team.characters if c.awaited and c.role is CharacterRole.PLAYER]
    if not cast:
        raise LeagueError(
            f"{team.name} has no player's character to play an episode.",
            do("make one", "bowl.character.new", name=..., team=team.name) + ".",
            Code.WRONG_STATE,
        )
    return tuple(dict.fromkeys(character.id for character in cast))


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
            do("have them join it", "bowl.episode.join", name=character.name) + ".",
            Code.UNAVAILABLE,
            value=name,
        )
    return character


def end_episode(team: Team, context: Context) -> list[f.TeamFact]:
    """End an episode: all who played earn points, one is drawn as MVP, and cards lapse."""
    players = team.between_fights().players
    ended = f.EpisodeEnded(team.id, context.date, players, PLAYED_POINTS, None, None, MVP_POINTS)
    return with_changes_due(team, context, [with_mvp(team, context, ended)])


def with_mvp(team: Team, context: Context, ended: f.EpisodeEnded) -> f.EpisodeEnded:
    """An ending with its MVP drawn. If the die falls on the dead, another is for the living."""

    def draw(among: Sequence[str]) -> tuple[int | None, str]:
        face = context.dice.roll(GM, len(among), "mvp") if len(among) > 1 else None
        return face, among[(face or 1) - 1]

    living = [c.id for c in map(team.get, ended.players) if c and not c.dead]
    face, mvp = draw(ended.players)
    second, heir = (None, mvp) if mvp in living else draw(living) if living else (None, None)
    return replace(ended, face=face, second_face=second, mvp=heir)


def check(
    team: Team, context: Context, name: str, skill: str, modifier: int = 0
) -> list[f.TeamFact]:
    """Roll on a role-playing skill or a bare stat, in an episode or between two."""
    character = _free_to_try(team, name)
    skill, stat, trained = _tested(context, character, skill)
    if not character.stats[stat]:
        raise LeagueError(
            f"{character.name} is only a name on the roster, and has no {stat.label}.",
            "make them a character first.",
            Code.ILLEGAL,
        )
    untrained = ("untrained", 0 if trained else -context.figure(house.UNTRAINED))
    modifiers = (untrained, _referees(modifier))
    return attempt(team, context, planned(team, character, skill, stat, modifiers))


def throw(
    team: Team, context: Context, name: str, to: str | None, reach: Range, modifier: int = 0
) -> list[f.TeamFact]:
    """Throw something as a pass. If it is on target, whoever it is thrown `to` tries the catch."""
    thrower, catcher = _free_to_try(team, name), present(team, to).id if to else None
    if catcher == thrower.id:
        raise LeagueError(
            f"{thrower.name} can't pass to themselves.",
            "name someone else.",
            Code.ILLEGAL,
            field="to",
        )
    modifiers = (reach.modifier, _referees(modifier))
    toss = planned(team, thrower, Skill.PASS.value, Stat.AGILITY, modifiers)
    return attempt(team, context, replace(toss, catcher=catcher))


def _free_to_try(team: Team, name: str) -> Character:
    character = present(team, name)
    if team.episode:
        team.between_fights()
    return character


def _referees(modifier: int) -> tuple[str, int]:
    return "referee", within(modifier, -MOST_MODIFIER, MOST_MODIFIER, "The modifier")


def _tested(context: Context, character: Character, word: str) -> tuple[str, Stat, bool]:
    if stat := stat_called(word):
        return stat.label, stat, True
    own = next((t for t in character.talents if word_key(t.name) == word_key(word)), None)
    handling = next((skill for skill in HANDLING if word_key(skill) == word_key(word)), None)
    if handling and not any(word_key(t.name) == word_key(word) for t in context.almanac.talents):
        return handling.value, Stat.AGILITY, True
    talent = own or context.almanac.talent(word)
    return talent.name, talent.stat, own is not None


def reroll(team: Team, context: Context, name: str) -> list[f.TeamFact]:
    """Spend a team re-roll on the last check, which must be this character's."""
    if not team.episode:
        raise LeagueError(
            f"{team.name} is not in an episode, so has no re-rolls to spend.",
            "the result stands. If its die was mistyped, "
            + do("correct it", "bowl.correct-die", team=team.name, die=..., face=..., reason=...)
            + ".",
            Code.WRONG_STATE,
        )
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
    if last.again or last.free:
        raise LeagueError(
            "No roll may be re-rolled twice.", "the second result stands.", Code.ILLEGAL
        )
    if not team.rerolls_left:
        raise LeagueError(
            f"{team.name} has no re-rolls left in this episode.",
            "the result stands, unless you "
            + do("buy another", "bowl.team.staff", team=team.name, rerolls=1)
            + ".",
            Code.CANT_AFFORD,
        )
    return attempt(team, context, replace(last, again=True))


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
