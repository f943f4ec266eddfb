"""A whole match, and the opening and the close of a whole show."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter

from league.games.engine.beats import Beat
from league.promotion.storytelling.action import Paragraph, action
from league.promotion.storytelling.aftermath import aftermath
from league.promotion.storytelling.backstory import Backstory
from league.promotion.storytelling.build_up import STREAK, build_up, entrances
from league.promotion.storytelling.voice import Voice, amount, listed, number, who, who_are

_ENOUGH_TO_COMPARE = 3
_ENOUGH_NEWS = 2


def tell_match(voice: Voice, story: Backstory, beats: Sequence[Beat]) -> list[Paragraph]:
    """A match that has a result. Its `beats` are those of a finished take, or none."""
    if story.status != "finished":
        return []
    voice.new_match(crowded=len({*story.cast, *(b.by for b in beats if b.by)}) > 2)
    voice.new_paragraph()
    late = {beat.by for beat in beats if beat.kind == "entry"}
    paragraphs = [_paragraph(build_up(voice, story), entrances(voice, story, late))]
    if beats:
        paragraphs += action(voice, story, beats)
    voice.new_paragraph()
    told = bool(beats) and not story.overturned and beats[-1].kind != "end.ruled"
    paragraphs.append(_paragraph(aftermath(voice, story, beats, told), spoiler=True))
    return [paragraph for paragraph in paragraphs if paragraph.text]


def opening(voice: Voice, league: str, card: str, stories: Sequence[Backstory]) -> str:
    """A show's first paragraph, which gives no result away."""
    stories = [story for story in stories if story.status != "void"]
    if not stories:
        return ""
    over = all(story.status == "finished" for story in stories)
    *undercard, main = stories
    sides = [who_are(corner, main.cast, in_full=True) for corner in main.corners]
    a, b = sides if len(sides) == 2 else (None, None)
    tense = "opening" if over else "preview"
    belts = [f"the {stake.title}" for stake in main.stakes]
    others = list(dict.fromkeys(f"the {s.title}" for story in undercard for s in story.stakes))
    matches = amount(len(stories), "match", "matches")
    voice.new_paragraph()
    sentences = [voice.say(f"{tense}.welcome", league=league, card=card, matches=matches)]
    if undercard:
        key = "title" if belts else "feud" if main.feud else "main_event"
        feud, titles = main.feud and main.feud.name, belts and listed(belts)
        count = None if a else number(len(main.cast))
        slots = {"titles": titles or None, "feud": feud, "count": count}
        sentences.append(voice.say(f"{tense}.{key}", a=a, b=b, **slots))
    if others:
        sentences.append(voice.say(f"{tense}.more_gold", titles=listed(others)))
    return _paragraph(sentences).text


def close(voice: Voice, stories: Sequence[Backstory]) -> str:
    """What the night changed, once it is over."""
    if any(story.status in ("booked", "in_progress") for story in stories):
        return ""
    voice.new_match()
    voice.new_paragraph()
    played = [story for story in stories if story.verdict]
    news = list(filter(None, _news(voice, played)))
    small_talk = filter(None, _small_talk(voice, played))
    return " ".join((*news, *islice(small_talk, max(_ENOUGH_NEWS - len(news), 0))))


def _news(voice: Voice, stories: Sequence[Backstory]) -> Iterator[str]:
    # A belt that was at stake twice is with whoever had it last.
    belts = {stake.title: (story, stake) for story in stories for stake in story.stakes}
    for story, stake in reversed(belts.values()):
        winner = story.verdict.winner if story.verdict else None
        side = {"won": winner, "defended": stake.champion}.get(stake.outcome or "")
        if side is not None:
            a = who_are(story.corners[side], story.cast, in_full=True)
            yield voice.say(f"night.{stake.outcome}", a=a, title=stake.title)
    for story in stories:
        if story.verdict and story.verdict.winner is not None:
            a = who_are(story.corners[story.verdict.winner], story.cast, in_full=True)
            if story.shot:
                yield voice.say("night.shot", a=a, title=story.shot)
            if story.tournament and story.tournament.decides:
                yield voice.say("night.tournament", a=a, tournament=story.tournament.tournament)
    yield from _feuds(voice, stories)
    yield _best_run(voice, stories)


def _small_talk(voice: Voice, stories: Sequence[Backstory]) -> Iterator[str]:
    """For a night that changed little."""
    for main in stories[1:][-1:]:
        if main.verdict and main.verdict.winner is not None and not (main.stakes or main.shot):
            a = who_are(main.corners[main.verdict.winner], main.cast, in_full=True)
            yield voice.say("night.main_event", a=a)
    timed = [(s.verdict.seconds, s) for s in stories if s.verdict and s.verdict.seconds]
    if len(timed) == len(stories) >= _ENOUGH_TO_COMPARE:
        (seconds, story), (next_longest, _), *_ = sorted(timed, key=lambda pair: -pair[0])
        named = all(corner.team or len(corner.wrestlers) == 1 for corner in story.corners)
        if len(story.corners) == 2 and named and seconds > next_longest:
            a, b = (who_are(corner, story.cast, in_full=True) for corner in story.corners)
            yield voice.say("night.longest", a=a, b=b, time=f"{seconds // 60}:{seconds % 60:02}")


def _feuds(voice: Voice, stories: Sequence[Backstory]) -> Iterator[str]:
    for name, feud in {story.feud.name: story.feud for story in stories if story.feud}.items():
        yield voice.say("night.feud_over" if feud.last else "night.feud", feud=name)


def _best_run(voice: Voice, stories: Sequence[Backstory]) -> str:
    runs = {}
    for story in stories:
        for wrestler, person in story.cast.items():
            won = story.verdict and story.verdict.winner == story.side_of(wrestler)
            runs[wrestler] = (max(person.form.run, 0) + 1 if won else 0, person)
    run, hottest = max(runs.values(), key=itemgetter(0), default=(0, None))
    if hottest is None or run <= STREAK:
        return ""
    return voice.say("night.streak", a=who(hottest, in_full=True), count=number(run))


def _paragraph(*sentences: Iterable[str], spoiler: bool = False) -> Paragraph:
    return Paragraph(" ".join(text for some in sentences for text in some if text), spoiler)
