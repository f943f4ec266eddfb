"""The booker's promises, over scenes drawn at random."""

from datetime import date, timedelta
from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from league.games.engine.verdict import Finish, Verdict
from league.promotion.characters import Alignment
from league.promotion.feuds import Feud
from league.promotion.inbox import Challenge
from league.promotion.lineage import Lineage, Reign
from league.promotion.matches import Booking, Match, Side
from league.promotion.matchmaking.card import propose
from league.promotion.matchmaking.scene import Belt, Scene
from league.promotion.namings import Naming
from league.promotion.ratings import Ratings
from league.promotion.teams import Membership, Team
from league.promotion.titles import Title

NIGHT = date(2027, 6, 4)


def _match(number, pair, weeks, verdict=None):
    booking = Booking(tuple(Side((w,)) for w in pair), "wrestling", "singles")
    return Match(f"m{number}", "c1", (NIGHT + timedelta(weeks=weeks), 1, number), booking, verdict)


def _team(number, members):
    joined = tuple(Membership(None, member, joined=True) for member in members)
    return Team(f"t{number}", (Naming(None, f"Team {number}"),), None, joined)


@st.composite
def scenes(draw, with_players=True):
    roster = [f"w{n}" for n in range(draw(st.integers(2, 18)))]
    pairs = st.lists(
        st.lists(st.sampled_from(roster), min_size=2, max_size=2, unique=True), max_size=5
    )
    groups = st.lists(
        st.lists(st.sampled_from(roster), min_size=2, max_size=4, unique=True), max_size=3
    )
    owner = st.sampled_from([None, "own", "own", "Sam", "Kit"] if with_players else [None])
    players = {w: f"{who} {w}" if who == "own" else who for w in roster if (who := draw(owner))}
    fewest = max((len(set(players.values())) + 1) // 2, 1)
    finishes = st.sampled_from([Verdict(0, Finish.PINFALL), Verdict(1, Finish.COUNT_OUT)])
    belts = []
    for n, pair in enumerate(draw(pairs)):
        tag, held = draw(st.booleans()), draw(st.booleans())
        holders = tuple(pair[: 1 + tag])
        lineage = Lineage(f"b{n}", (Reign(holders, holders, None),) * held)
        belts.append(Belt(Title(f"b{n}", f"Belt {n}", tag), lineage, None))
    return Scene(
        NIGHT,
        fewest + draw(st.integers(0, 3)),
        free=roster,
        fit=frozenset(roster),
        names={w: w for w in roster},
        ratings=Ratings(),
        recent=[_match(n, p, n // 2 - 3, draw(finishes)) for n, p in enumerate(draw(pairs))],
        belts=belts,
        feuds=[Feud(f"f{n}", "Feud", ((a,), (b,)), None) for n, (a, b) in enumerate(draw(pairs))],
        teams=[_team(n, members) for n, members in enumerate(draw(groups))],
        players=players,
        alignments={w: draw(st.sampled_from([None, *Alignment])) for w in roster},
        challenges={f"i{n}": Challenge(*pair, agreed=True) for n, pair in enumerate(draw(pairs))},
        coming=[_match(n, pair, 4) for n, pair in enumerate(draw(pairs), start=100)],
    )


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(scenes())
def test_with_as_many_places_as_players_every_player_is_booked(scene):
    card = propose(scene)
    booked = [w for proposal in card for side in proposal.sides for w in side.wrestlers]
    assert len(card) <= scene.room
    assert len(booked) == len(set(booked))
    assert {scene.players.get(w) for w in booked} >= set(scene.players.values())


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(scenes(with_players=False))
def test_friends_meet_only_by_feud_or_challenge_and_a_coming_match_is_saved(scene):
    rivals = [{a, b} for feud in scene.feuds for (a,), (b,) in [feud.sides]]
    coming = [set(match.booking.wrestlers) for match in scene.coming]
    for proposal in propose(scene):
        one, other = (side.wrestlers for side in proposal.sides)
        assert {*one, *other} not in coming
        for team in scene.teams:
            for a, b in combinations(team.members_on(NIGHT), 2):
                opposed = (a in one and b in other) or (b in one and a in other)
                assert not opposed or {a, b} in rivals or proposal.challenge


def _can_pair_off(roster, met):
    if not roster:
        return True
    one, *rest = roster
    fresh = (other for other in rest if (one, other) not in met)
    return any(_can_pair_off([w for w in rest if w != other], met) for other in fresh)


def test_nobody_is_left_out_if_some_pairing_gives_everyone_a_fresh_opponent():
    draw, possible = Random(1), 0
    for _ in range(300):
        roster = [f"w{n}" for n in range(draw.choice([4, 6, 8]))]
        met = [pair for pair in combinations(roster, 2) if draw.random() < 0.5]
        scene = Scene(
            NIGHT,
            7,
            free=roster,
            fit=frozenset(roster),
            names={w: w for w in roster},
            ratings=Ratings(),
            recent=[_match(n, p, -1, Verdict(0, Finish.PINFALL)) for n, p in enumerate(met)],
            players={w: w for w in draw.sample(roster, draw.randrange(3))},
        )
        if _can_pair_off(roster, met):
            possible += 1
            booked = [w for match in propose(scene) for s in match.sides for w in s.wrestlers]
            assert sorted(booked) == roster, met
    assert possible > 100
