"""The rule behind each step of an audit, in a sentence, and whose rule it is."""

from league.games.engine.telling import Rule


def _cite(book: str = "", ruling: str = "") -> tuple[Rule, ...]:
    return tuple(rule for rule in (Rule(book, "book"), Rule(ruling, "ruling")) if rule.text)


_TIES = "A tie goes to the defender."
_SPECIAL = "A special move needs d10 + Technique to beat d4 + Technique, or the hold is lost."
_SET_UP = "A Flying Attack takes a turn to set up; a hit or a flight spoils it."
_CLIMB = "A climb takes three turns in a row, and only a hit stops it."

CITATIONS = {
    "initiative": _cite(
        "The higher d10 + Agility goes first.", "It is rolled every round; only ties roll again."
    ),
    "helpless": _cite("Every move against a stunned wrestler succeeds."),
    "body_blow": _cite(
        "A Body Blow is d10 + Strength against d10 + Agility, for 1 damage and a 50% knock-down. "
        "Missing by 5 allows a counter-move.",
        _TIES,
    ),
    "cheap_shot": _cite(
        "A Cheap Shot is d10 + Technique each. It lowers an attribute by 3 for 2 turns, costs "
        "1 Charisma either way, and allows a counter-move if it fails.",
        "No attribute falls below 1, and a second shot at the same one doesn't stack.",
    ),
    "grapple": _cite(
        "A grapple is d10 + Technique + Strength or Agility against d20 + Strength, Technique or "
        "Agility. Failing by 5 allows a counter-move.",
        "Each adds the best attribute that they may.",
    ),
    "break_free": _cite(
        "Breaking a grapple is d10 + Technique each. Winning by 5 earns a free blow.",
        "A special move waits for this one attempt.",
    ),
    "irish_whip": _cite(
        "An Irish Whip is d10 + Strength + Technique against d10 + Technique + Strength or "
        "Agility, and stuns 60% of the time. Failing by 5 allows a counter-move.",
        "The target is braced in the corner until their next turn.",
    ),
    "toss": _cite(ruling="A toss is an Irish Whip through the ropes."),
    "flying": _cite(
        "A Flying Attack is d10 + Agility each, for 3 damage, or 5 from the heavier wrestler. "
        "A miss costs the flyer 1, or 3 if it is by 5.",
        "It leaves the target prone.",
    ),
    "power": _cite(
        f"{_SPECIAL} A Power Attack deals 3, and 1 more for each point by which d20 + Strength + "
        "Technique beats Endurance + Stamina.",
        "Current Endurance counts, and the target is left prone.",
    ),
    "drop": _cite(
        f"{_SPECIAL} A Drop Attack deals 2, and 1 more for each point by which d20 + Agility + "
        "Technique beats Endurance + Stamina, up to Agility.",
        "Current Endurance counts, the least is always 2, and the target is left prone.",
    ),
    "submission": _cite(
        f"{_SPECIAL} A submission deals 1 as it is applied.", "The first struggle follows at once."
    ),
    "wrench": _cite(
        "The holder rolls d20 + Technique against d10 + Technique or Stamina. Technique always "
        "costs 2 and needs three successes; Stamina costs 2 on a failure and needs three in a row.",
        "A tie goes to the victim, who fails while stunned.",
    ),
    "pin": _cite(
        "A pin is d10 + Strength + Weight against d10 + 5 + Endurance, with +10 if it follows a "
        "finisher within 3 turns.",
        "One count is rolled a turn, and the house's number in a row wins.",
    ),
    "throw_out": _cite(ruling="One pin roll, made even against the stunned, decides a throw."),
    "taunt": _cite(
        "A Taunt is d10 + Charisma each, for +2 to an attribute for 3 turns. A loser can't "
        "counter for 3 turns."
    ),
    "chant": _cite(
        "A Crowd Chant is d10 + Charisma each. A win ends a stun and restores d10 + Charisma "
        "Endurance; a loss gives the opponent a Taunt's boost.",
        "Each wrestler has one a match.",
    ),
    "stun": _cite("Losing Endurance stuns for 1 turn, 20% of the time."),
    "spent": _cite("At 0 Endurance a wrestler is stunned for 3 turns, and 3 more for each hit."),
    "finisher": _cite(
        "A finisher deals double. It needs 10 damage dealt first, and 5 more each time after."
    ),
    "defend": _cite(
        "Defend is +1 against one opponent and -2 against the rest. A hit by that one stuns.",
        "It lasts until the defender's next turn.",
    ),
    "set_up": _cite(_SET_UP),
    "set_up.waits": _cite(
        _SET_UP, "The dive waits until its target has had a turn, or is stunned."
    ),
    "cushion": _cite("A whip into a bare turnbuckle deals 1.", "Baring it takes a turn."),
    "weapon": _cite(
        "A weapon adds 1 to 3 damage, and in most matches disqualifies.",
        "Fetching one costs a turn, and a counter takes it away without a roll.",
    ),
    "cover": _cite("Only a prone wrestler can be pinned."),
    "floor": _cite(ruling="A free wrestler may leave or enter the ring as their turn begins."),
    "tag": _cite(ruling="A tag takes the legal wrestler's turn."),
    "save": _cite(ruling="A partner gets one attempt a match at a save."),
    "climb": _cite(ruling=_CLIMB),
    "climb.exposed": _cite(ruling=f"{_CLIMB} An attacker adds half of their Endurance to hit."),
    "referee": _cite(ruling="A referee who is down counts nothing and sees nothing."),
    "short_stun": _cite(ruling="By house rule, a stun ends once its turns have been lost."),
    "rest": _cite(
        ruling="Where most falls wins, a fall is followed by a rest. Everyone gets back to full "
        "Endurance, and a third more for each fall that they trail by."
    ),
    "entry": _cite(ruling="The next side enters on time, or as soon as one is left alone."),
    "restart": _cite(
        ruling="Between falls holds and stuns end, and a loser who goes on has a third of full "
        "Endurance at least."
    ),
    "fall.submission": _cite("A wrestler in a submission taps out at 0 Endurance, or sooner."),
    "fall.disqualification": _cite(ruling="Swinging a weapon disqualifies, hit or miss."),
    "fall.count_out": _cite(ruling="Ending too many rounds running on the floor loses the fall."),
    "fall.knockout": _cite(ruling="Three rounds stunned and untouched at 0 Endurance lose."),
    "time": _cite(ruling="At the time limit it is a draw, unless most falls wins."),
}
