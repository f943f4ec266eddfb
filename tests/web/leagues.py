"""Leagues to show: one with something of everything, and one whose names are all traps."""

DISPUTE = "The referee missed a foot on the ropes"

HOSTILE = ("<script>", "=1+1", "[b]", "@everyone", "../x", "CON", "[red]x[/red]", "W" * 120)
MARKUP = 'x"><script>alert(1)</script>'


def everything(gm):
    """m1 is overturned, m2 rewound, m3 void, and the last match is in progress."""
    gm("demo --weeks 1")
    loser, winner = losers_first(gm, "m1")
    gm("match overturn m1 --reason", DISPUTE, f"{loser} def. {winner} by DQ")
    gm("match rewind m2 --to-round 2 --reason 'The wrong sheet'")
    gm("match run m2 --seed again")
    gm("match void m3 --reason 'Booked in error'")
    gm("rules set pin_counts 2")
    gm("wrestler alias 'El Halcon' 'El Halcón de Oro'")
    gm("season start 'Season One'")
    gm("team new 'The Wreckers' 'Iron Anvil' 'Big Tom'")
    gm("title new 'Tag Team' --tag")
    gm("feud new 'Bad Blood' 'Iron Anvil' 'El Halcon'")
    _second_week(gm)
    _tournaments(gm)
    _blood_bowl(gm)
    gm("card new 'Spring Brawl' --date 2027-04-02")
    match = gm.json("card book 'Spring Brawl' 'Iron Anvil vs Doc Sly'")["id"]
    gm("card book 'Spring Brawl' 'Kid Comet vs Big Tom'")
    gm(f"match start {match} --human 'Iron Anvil' --dice auto")


def losers_first(gm, match):
    shown = gm.json(f"match show {match}")
    return sorted((side[0] for side in shown["sides"]), key=shown["result"]["winners"].count)


def _second_week(gm):
    gm("card new 'Week 2' --date 2027-01-15")
    gm("card book next 'Iron Anvil vs El Halcon' --time-limit 5")
    gm("card book next 'Doc Sly vs Mika Thunder' --rules pccs")
    gm("card book next 'The Wreckers vs Kid Comet & El Halcon' --title 'Tag Team' --force")
    signing = gm.json(
        "segment new next 'Contract signing' --with 'Iron Anvil' --with 'El Halcon' --after m7",
        "--text",
        "Anvil signs without reading a word.\nThen the table goes over.",
    )
    gm("card commit next")
    gm("card word next 'purple moose' --by Dana")
    gm("card run next")
    gm("xp award 'Iron Anvil' 2 --reason 'A fine promo' --segment", signing["id"])


def _tournaments(gm):
    field = ("Iron Anvil", "El Halcon", "Big Tom", "Kid Comet", "Professor Knot")
    gm("tournament new 'The Anvil Cup' --type knockout", *field)
    gm("tournament new 'Winter League' --type round-robin", *field[:3])
    for name, start in (("The Anvil Cup", "2027-01-22"), ("Winter League", "2027-02-19")):
        gm(f"tournament book '{name}' --from {start}")
        while booked := [m for m in gm.json("match list") if m["status"] == "booked"]:
            (one,), (other,) = booked[0]["sides"]
            gm(f"match record {booked[0]['id']}", f"{other} def. {one} by pinfall (9:30)")


def _blood_bowl(gm):
    gm("bowl team new Reavers --race human --position Blitzer:2 --rerolls 2 --apothecary")
    gm(
        "bowl character new 'Sam Spiker' --team Reavers --knowledge 3 --charisma 3 "
        "--perception 3 --skill Criminology --toward Blitzer"
    )
    gm("bowl episode start Reavers --title 'The Missing Mascot'")
    gm("bowl check 'Sam Spiker' Criminology --roll 4")
    gm("bowl fight run 'Reavers vs 2 Orcs' --seed brawl")
    gm("bowl episode end Reavers")
    gm("bowl match record Reavers 'Dwarf Giants' 2-1 --winnings 60000")


def traps(gm):
    """Card c1 has a match for each pair. m1 is rolled for a title, and then overturned."""
    gm("init", MARKUP)
    gm.enter(*HOSTILE)
    gm("title new", MARKUP)
    gm("team new", MARKUP, *HOSTILE[2:4])
    gm("feud new", MARKUP, *HOSTILE[:2])
    gm("card new --date 2027-01-08", MARKUP)
    for one, other in zip(HOSTILE[::2], HOSTILE[1::2], strict=True):
        stakes = ("--title", MARKUP) if one == HOSTILE[0] else ()
        gm("card book c1", f"{one} vs {other}", *stakes)
    gm("segment new c1", MARKUP, "--text", MARKUP, "--with", HOSTILE[0], "--with", HOSTILE[1])
    gm("season start --date 2027-01-01", MARKUP)
    gm("card run c1 --seed", MARKUP)
    gm("xp award", HOSTILE[0], 1, "--reason", MARKUP)
    loser, winner = losers_first(gm, "m1")
    gm("match overturn m1", f"{loser} def. {winner}", "--reason", MARKUP, "--actor", MARKUP)
    gm("tournament new --type round-robin --final", MARKUP, *HOSTILE)
