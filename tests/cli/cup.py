"""A tournament called Cup. As a knockout, m1 is Ace vs Duke and m2 is Bull vs Crow."""

FOUR = "Ace Bull Crow Duke"


def start(gm, terms="--type knockout", entrants=FOUR):
    gm(f"tournament new Cup {terms} {entrants}")
    gm("tournament book Cup --from 2027-01-08")


def cup(gm, flags=""):
    return gm.json(f"tournament show Cup {flags}")


def booked(gm):
    matches = (match for match in cup(gm)["matches"] if match["status"] == "booked")
    return {frozenset(" & ".join(side) for side in m["sides"]): m["id"] for m in matches}


def beat(gm, *results):
    """Each result is a winner and a loser, and perhaps how."""
    for winner, loser, *how in map(str.split, results):
        gm(
            f"match record {booked(gm)[frozenset([winner, loser])]}",
            " ".join([winner, "def.", loser, *how]),
        )


def table(gm, flags=""):
    return [(row["rank"], row["name"], row["points"]) for row in cup(gm, flags)["standings"]]


def final(gm):
    return cup(gm)["rounds"][-1]["fixtures"][0]


APPEAL = "match overturn m1 'Duke def. Ace' --reason 'a foot on the rope'"
