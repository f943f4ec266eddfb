"""A campaign kept in a list, with scripted dice."""

import datetime
from collections import deque
from itertools import count

import pytest

from league.bowl.rules.campaign import cards, characters, episodes, fights, hiring, matches
from league.bowl.rules.campaign.almanac import Almanac, Deck, Position, Race
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.facts import AlmanacLoaded, Feats
from league.bowl.rules.campaign.fights import Extras, Party
from league.bowl.rules.campaign.fold import fold, fold_almanac
from league.bowl.rules.campaign.team import Staff
from league.bowl.rules.harm import Aftermath, Casualty
from league.bowl.rules.stats import Stats
from league.errors import LeagueError
from league.events import from_json, to_json
from league.games.engine.dice import commitment_to

STAFF = Staff(rerolls=2, fans=1, apothecary=True, wizard=True)


def own_race(**costs):
    """The facts that load a race called Own, with room for 16 in each of these positions."""
    positions = tuple(Position(name, 16, cost, Stats(6, 3, 3, 8)) for name, cost in costs.items())
    return [AlmanacLoaded(None, Almanac(races=(Race("Own", 50_000, positions),)))]


class Club:
    """Eleven Human Linemen and their staff, at 860,000. Sam and Tess are players' characters."""

    def __init__(self, race="Human", positions=(), staff=STAFF, toward=None, facts=(), **house):
        self.facts, self.secrets, self.faces = list(facts), [], deque()
        self.house, self.ids = house, count(1)
        self.on(8)
        self.rolled, self.folded = [], ([], None)
        self.keep(hiring.found_team(self.context, "Reavers", race, positions, staff))
        self.do(characters.create_character, "Sam", (3, 3, 3), "Criminology", toward=toward)
        self.do(characters.create_character, "Tess", (2, 5, 2), "Bluff")

    def on(self, day):
        """Date what follows on this day of January."""
        self.date = datetime.date(2027, 1, day)
        return self

    def roll(self, by, sides, purpose):
        assert sides == 6 or purpose in ("mvp", "stat_lost")
        self.rolled.append((sides, purpose))
        return self.faces.popleft()

    @property
    def context(self):
        return Context(
            self,
            lambda kind: f"{kind}{next(self.ids)}",
            self.date,
            fold_almanac(self.facts),
            self.house,
        )

    @property
    def team(self):
        if self.folded[0] != self.facts:
            self.folded = list(self.facts), next(iter(fold(self.facts).values()))
        return self.folded[1]

    def __getitem__(self, name):
        return self.team.called(name)

    def keep(self, facts):
        self.facts += [from_json(type(fact), to_json(fact)) for fact in facts]
        return facts

    def do(self, decide, *args, dice=(), **options):
        self.faces, self.rolled = deque(dice), []
        facts = self.keep(decide(self.team, self.context, *args, **options))
        assert not self.faces, "fewer dice were rolled than expected"
        return facts[0]

    def refuses(self, rule, decide, *args, **options):
        """Returns the hint."""
        with pytest.raises(LeagueError, match=rule) as refusal:
            self.do(decide, *args, **options)
        return refusal.value.hint

    def npc(self, name="Grim", **options):
        self.do(characters.create_referees_character, name, **options)
        return self

    def hire(self, *positions):
        for position in positions:
            self.do(hiring.hire_player, position)
        return self

    def start(self, *names):
        self.do(episodes.start_episode, names)
        return self

    def end(self, mvp=2):
        self.do(episodes.end_episode, dice=[mvp])
        return self

    def clues(self, name, number):
        for _ in range(number):
            self.do(episodes.find_clue, name)
        return self

    def match(self, score=0, against=0, winnings=0, fans=0, hurt=(), **feats):
        done = [(name, Feats(**deeds)) for name, deeds in feats.items()]
        ours = matches.Showing(self.team, score, winnings, fans, done, hurt)
        self.keep(matches.record_match(self.context, ours, matches.Showing("Giants", against)))
        return self

    def line_up(self, fight="f1", foes=None):
        parties = [Party(["Reavers"]), Party(foes or [Extras("Orc", count=2)])]
        lineup, facts = fights.begin_fight([self.team], self.context, fight, parties)
        self.keep(facts)
        return lineup

    def settle(self, aftermath, fight="f1"):
        self.keep(fights.end_fight([self.team.id], None, fight, aftermath))
        return self

    def suffer(self, name, harm, lost=None, fight="f1"):
        self.line_up(fight)
        return self.settle(Aftermath(None, (Casualty(self[name].id, harm, "extra1", lost),)), fight)

    def draw(self, name, deck=Deck.DIRTY_TRICKS, seed="seed", **options):
        self.do(cards.draw_cards, name, deck, self.secrets, seed + name, self.seal, **options)
        return [secret.card for secret in self.secrets[-2:]]

    def seal(self, card):
        salt = f"salt {len(self.secrets)}"
        self.secrets.append(cards.HiddenCard(card, salt, commitment_to(card.name, salt)))
        return self.secrets[-1]

    def play(self, name, card, **options):
        return self.do(cards.play_card, name, card, self.secrets, **options)
