"""A fight's page."""

from league.app import View
from league.bowl.reports.fights import FightReport
from league.bowl.reports.stories import fight_story
from league.reports.play.rounds import play_record
from league.web.page import LazyPart, Page


def fight_page(fight: FightReport) -> Page:
    def read(view: View) -> dict[str, object]:
        record = play_record(view, fight.id, fight.take)
        return {**record._asdict(), "story": fight_story(view, fight)}

    play = LazyPart((fight.id,), read)
    return Page("bowl/fight.html", {"fight": fight}, play, live=fight.status == "in_progress")
