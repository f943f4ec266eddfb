"""What a release played can be told, under whichever rules it was played."""

import shutil

import pytest

from league.promotion.storytelling.backstory import Backstory, Corner, Person
from league.promotion.storytelling.phrase_book import stock_lines
from league.promotion.storytelling.show import tell_match
from league.promotion.storytelling.voice import Voice
from tests.promises.released_takes import FOLDER, read_takes
from tests.stored.samples import samples
from tests.support.gm import Gm


@pytest.mark.parametrize("file", sorted(FOLDER.glob("[wp]*.xz")), ids=lambda path: path.name)
def test_a_released_take_is_told_to_its_finish(file):
    """Many of these were played with random choices and rulings."""
    for number, take in enumerate(read_takes(file)):
        verdict, gauges = take.replay(), take.game.gauges(take.game.open(take.setup))
        sides = range(gauges[-1].side + 1)
        corners = tuple(Corner(tuple(g.id for g in gauges if g.side == side)) for side in sides)
        cast = {gauge.id: Person(gauge.name) for gauge in gauges}
        story = Backstory("m1", "finished", verdict, False, "", corners, cast)
        beats = take.game.beats(take.setup, take.play)
        assert story.side_of(beats[-1].by) == verdict.winner
        voice = Voice(stock_lines(), {}, str(number))
        assert tell_match(voice, story, beats)[-1].spoiler


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.folder.name)
def test_every_result_in_a_stored_league_is_told(sample, tmp_path):
    gm = Gm(shutil.copyfile(sample.database, tmp_path / "copy.db"))
    for card in gm.json("card list"):
        told = gm.json(f"card show {card['id']} --story")["story"]["matches"]
        finished = [match["status"] == "finished" for match in card["matches"]]
        assert [bool(story["paragraphs"]) for story in told] == finished
