"""The sentences of a fight's story. `a` is whoever acts, and `b` whom it is done to.

One that ends with its victim's name can have their injury added to it.
"""

Lines = tuple[str, ...]
ByResult = dict[bool, Lines]

FELLS: dict[str, Lines] = {
    "block": (
        "{a} flattens {b}.",
        "{a} drops a shoulder and floors {b}.",
        "{a} bowls over {b}.",
        "{a} takes the legs from under {b}.",
    ),
    "blitz": (
        "{a} charges in and flattens {b}.",
        "{a} takes a run-up and floors {b}.",
        "{a} comes in at full tilt and bowls over {b}.",
    ),
    "frenzy": ("{a}, in a frenzy, follows up and floors {b}.",),
}
BACKFIRES: Lines = (
    "{a} swings at {b}, misses, and goes sprawling.",
    "{b} sees a blow coming, and trips {a}.",
    "{b} gets in first, and floors {a}.",
)
BOTH_FALL: Lines = ("{a} and {b} go down in a heap.", "{a} and {b} crash to the floor together.")
SHOVES: Lines = ("{a} shoves {b} back.", "{a} drives {b} back a pace.")
CLINCH: Lines = ("{a} and {b} collide, and neither gives an inch.",)

CUTS: ByResult = {
    True: ("{a} gets the {weapon} into {b}.", "{a} lunges with the {weapon} and catches {b}."),
    False: (
        "{a} goes for {b} with the {weapon}, but the armour holds.",
        "{a} swings the {weapon} at {b}, and only scratches the paint.",
    ),
}
KICKS_BACK: Lines = ("The chainsaw kicks back at {a}.",)
FOULS: ByResult = {
    True: ("{a} puts the boot into {b}.", "{a} jumps with both feet on {b}."),
    False: ("{a} kicks {b} on the floor, and hurts only a toe.",),
}
SPELL: ByResult = {
    True: ("The wizard's {what} fells {a}.",),
    False: ("The wizard's {what} misses {a}.",),
}

CLOSES_IN: Lines = ("{a} closes in on {b}.", "{a} squares up to {b}.")
STANDS: Lines = ("{a} gets up.",)
WAITS: Lines = ("{a} waits.",)
SLIPS_CLEAR: Lines = ("{a} slips clear.",)
TRIPS: Lines = ("Trying to break away, {a} trips.",)
LEAVES: Lines = ("{a} is gone from the fight.",)
BOLTS: Lines = ("{a} has seen enough, and bolts.", "{a} remembers an appointment, and runs.")
HOLDS: Lines = ("{a} eyes the door, but stays.",)
FALLS: Lines = ("Down goes {a}.",)
RESTORED: Lines = ("{a} is back up, as good as new.",)

THROWS: ByResult = {True: ("{a} throws a {what} to {b}.",), False: ("{a} throws a {what}.",)}
TESTS: dict[str, ByResult] = {
    "pass": {True: ("It is on target.",), False: ("It goes astray.",)},
    "catch": {True: ("{a} catches it.",), False: ("{a} drops it.",)},
}
TRIES: ByResult = {
    True: ("{a} tries {what}, and succeeds.",),
    False: ("{a} tries {what}, and fails.",),
}
AGAIN: Lines = ("But {a} has another go.",)

ROUSED: ByResult = {True: ("{a} comes round.",), False: ("{a} is still out cold.",)}
TREATED = {True: "is patched up by the apothecary", False: "is past the apothecary's help"}
