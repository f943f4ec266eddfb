"""A recorded fight told again, step by step or as a story, without running its rules."""

from collections.abc import Iterator, Sequence

from league.bowl.rules.fight.citations import REFEREE
from league.bowl.rules.fight.events import RulingHeard
from league.bowl.rules.fight.options import FOOTING
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.fight.telling import Narration, ruling, tell
from league.bowl.rules.harm import CardEffect
from league.bowl.rules.lineup import Lineup
from league.events import Event
from league.games.engine.play import GM, Declared, DieRolled, Outcome, RoundStarted
from league.games.engine.telling import Call, Modifier, Step, Throw


def _retold(
    fight: Fight, events: Sequence[Event]
) -> Iterator[tuple[int, int, Narration, list[DieRolled]]]:
    """Each outcome's index, round, words and dice, once it has been applied to the fight."""
    number, by, reason = 0, GM, ""
    dice: list[DieRolled] = []
    for at, event in enumerate(events):
        match event:
            case RoundStarted():
                number = event.round
            case DieRolled():
                dice.append(event)
            case Declared():
                by, reason = event.by, event.reason
            case RulingHeard(effect, who, amount):
                # It may fall between two dice of one roll, which stay together.
                what = (
                    "" if effect is CardEffect.STORY else f" ({ruling(fight, effect, who, amount)})"
                )
                text = f"{'The referee' if by == GM else fight[by].name}: {reason}{what}"
                event.apply(fight)
                yield at, number, Narration(by, "ruling", text, (REFEREE,), who), []
            case Outcome():
                told = tell(event, fight, sum(die.face for die in dice))
                event.apply(fight)
                yield at, number, told, dice
                dice = []
    if dice:
        action = dice[0].purpose.replace("_", " ")
        yield (
            len(events),
            number,
            Narration(dice[0].by, action, "Unfinished.", (), quiet=True),
            dice,
        )


def steps(lineup: Lineup, events: Sequence[Event]) -> list[Step]:
    fight, audit = Fight.of(lineup), []
    for _, number, told, dice in _retold(fight, events):
        adds = tuple(Modifier(*add) for add in told.adds)
        throws = tuple(Throw(die, adds if die is dice[-1] else ()) for die in dice)
        footing = {f.id: FOOTING[f.footing] for f in fight.fighters.values()}
        audit.append(
            Step(
                number, told.actor, told.action, throws, told.text, told.rules, footing, told.target
            )
        )
    return audit


def commentary(lineup: Lineup, events: Sequence[Event]) -> list[Call]:
    """The commentary. Staying put and recovering are told only in an otherwise empty turn."""
    calls: list[Call] = []
    empty = False
    for at, number, told, _ in _retold(Fight.of(lineup), events):
        if not told.quiet or (empty and told.action in ("stay", "recovers")):
            actor = None if told.actor == GM else told.actor
            calls.append(Call(at, number, told.text, told.highlight, actor))
            empty = told.action == "turn"
    return calls
