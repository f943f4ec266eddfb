"""A die that is rolled outside a fight, in words."""

_PURPOSES = {
    "mvp": "to draw the MVP",
    "check": "for a skill check",
    "skill_roll": "for a skill roll",
    "coming_round": "to come round",
    "hospital": "for treatment in hospital",
    "apothecary": "for the apothecary's treatment",
    "armour": "against armour",
    "injury": "for injury",
    "lasting_injury": "to see if the injury lasts",
    "stat_lost": "to see which stat is lost",
}


def die_in_words(sides: int, purpose: str) -> str:
    """Such as `a 3-sided die to draw the MVP`. Any other purpose is a pass, a catch or a spell."""
    die = "a die" if sides == 6 else f"{'an' if sides in (8, 11, 18) else 'a'} {sides}-sided die"
    return f"{die} {_PURPOSES.get(purpose) or f'for the {purpose}'}"
