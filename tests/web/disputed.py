"""A league with belts, a tag team and two tournaments, and each kind of correction to it."""


def contested(gm):
    """Bull takes Ace's belt in m1 and loses it to Crow in m2, who is to defend it in m4.

    m3 is rolled, for the tag belts. m5 to m7 are the Cup, for TV. The League has begun with m8.
    """
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    for title in ("'World Championship'", "TV", "Tag --tag"):
        gm(f"title new {title}")
    gm("team new Aces Ace Duke")
    gm("feud new Grudge Ace Bull")
    gm("title award World Ace --date 2027-01-01")
    gm("season start One --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace by pinfall (4:10)", "--title World")
    gm("xp award Bull 2 --reason 'Became champion' --match m1")
    gm("card new 'Week 2' --date 2027-01-15")
    gm("card book 'Week 2' 'Bull vs Crow' --title World")
    gm("match record m2 'Crow def. Bull by submission'")
    gm("card new 'Week 3' --date 2027-01-22")
    gm("card book 'Week 3' 'Aces vs Bull & Crow' --title Tag --time-limit 2")
    gm("match run m3 --seed first")
    gm("card new Finale --date 2027-04-02")
    gm("card book Finale 'Crow vs Duke' --title World")
    gm("tournament new Cup --type knockout --title TV Ace Bull Crow Duke")
    gm("tournament book Cup --from 2027-02-05")
    for match, line in (("m5", "Ace def. Duke"), ("m6", "Bull def. Crow"), ("m7", "Ace def. Bull")):
        gm(f"match record {match}", line)
    gm("tournament new League --type round-robin Ace Bull Crow")
    gm("tournament book League --from 2027-03-05")
    gm("match record m8 'Bull def. Crow by count-out'")


OVERTURN = "match overturn m1 'Ace def. Bull by submission' --reason 'A foot on the ropes'"
SEMI_FINAL = "match overturn m5 'Duke def. Ace by DQ' --reason 'A chair'"

CORRECTIONS = {
    "recount": [f"{OVERTURN} --later recount --revoke-xp"],
    "keep": [f"{OVERTURN} --later keep"],
    "void the dependents": [f"{OVERTURN} --later void"],
    "void": ["match void m2 --reason Why"],
    "rewind": ["match rewind m1 --reason Why --later recount"],
    "new take": ["match rewind m1 --reason Why --later recount", "match run m1 --seed 3"],
    "undo": [f"{OVERTURN} --later recount", "undo"],
    "redo": [f"{OVERTURN} --later recount", "undo", "redo"],
    "bracket kept": [f"{SEMI_FINAL} --later keep"],
    "bracket recounted": [f"{SEMI_FINAL} --later recount"],
    "date": ["card edit 'Week 2' --date 2027-01-05 --reason Why --later recount"],
    "stakes": ["match edit m1 --title none --reason Why --later recount"],
    "late entry": ["title award World Duke --date 2027-01-10 --later recount"],
    "merge": ["wrestler new Crowe", "wrestler merge Crow Crowe --reason Why"],
    "withdrawal": ["tournament withdraw League Bull --reason Hurt"],
}


def much_corrected(gm):
    """Several of them at once, with a replaced take, an interim champion and a retired belt."""
    contested(gm)
    for name in ("recount", "bracket kept", "withdrawal"):
        gm(*CORRECTIONS[name])
    gm("match rewind m3 --to-round 2 --reason 'The wrong sheet'")
    gm("match run m3 --seed second")
    gm("title award World Bull --interim --date 2027-03-01")
    gm("title retire TV --date 2027-03-02")
    gm("title award TV Crow --date 2027-03-04")
    gm("wrestler rename Duke 'Duke O’Malley'")
