"""The match itself, in paragraphs: a start, a rise and a finish."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from league.games.engine.beats import Beat
from league.promotion.storytelling.backstory import Backstory, Person
from league.promotion.storytelling.fitting import mid_sentence
from league.promotion.storytelling.plot import Passage, plot
from league.promotion.storytelling.voice import Voice, Who, amount, number, ordinal, who, who_are

_SENTENCES_A_PARAGRAPH = 5
_LONG_ENOUGH_TO_TIME = 180
_LONG_HOLD = 120
_FINISHERS = ("hit.finisher", "hit.finishing_hold")
_WITH_A_WEAPON = frozenset({"hit.weapon", "miss.weapon", "disarm"})
_OPENERS = frozenset({"hit.body_blow", "hit.power", "hit.drop", "hit.flying"})


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A `spoiler` gives a fall or the result away, or follows one that does."""

    text: str
    spoiler: bool = False


def action(voice: Voice, story: Backstory, beats: Sequence[Beat]) -> Iterator[Paragraph]:
    end = beats[-1]
    winners = story.corners[story.side_of(end.by) or 0].wrestlers if end.by else ()
    big = bool(story.stakes or story.feud)
    passages = plot(beats, len(story.cast), winners, big)
    teller = _Teller(voice, story, beats, _to_describe(story, passages, winners, big))
    answered = {id(one) for one, then in pairwise(passages) if then.head.by == one.head.on}
    parts = _in_paragraphs(passages)
    spoiled = False
    for n, part in enumerate(parts):
        seconds = part[0].head.seconds if part else 0
        timed = n > 0 and n == len(parts) - 1 and seconds >= _LONG_ENOUGH_TO_TIME
        voice.new_paragraph(voice.say("clock", minutes=amount(seconds // 60, "minute")) * timed)
        sentences = [text for one in part for text in teller.tell(one, id(one) in answered)]
        last = n == len(parts) - 1
        sentences += [teller.ending(end)] if last else []
        spoiled |= last or any(passage.fall for passage in part)
        if text := " ".join(filter(None, sentences)):
            yield Paragraph(text, spoiled)


def _to_describe(
    story: Backstory, passages: Sequence[Passage], winners: Sequence[str], big: bool
) -> dict[tuple[str, str], str]:
    """By wrestler and move. They are kept for an occasion, as they would pall every week."""
    latest = {}
    names = [f"{one.name} {one.character.short_name or ''}" for one in story.cast.values()]
    for beat in (passage.head for passage in passages if passage.head.kind in _FINISHERS):
        person = story.cast.get(beat.by)
        if person and (big or beat.by in winners or not person.form.matches):
            look_up = person.character.description_of
            if text := look_up(beat.move) or look_up(beat.move.removeprefix("the ")):
                latest[beat.by] = beat.move, mid_sentence(text, names)
    return {(by, move): text for by, (move, text) in latest.items()}


def _in_paragraphs(passages: Sequence[Passage]) -> list[list[Passage]]:
    """Of about equal length, and broken after a fall where there is one."""
    total = sum(len(passage.beats) for passage in passages)
    length = total / max(round(total / _SENTENCES_A_PARAGRAPH), 1)
    parts: list[list[Passage]] = [[]]
    for passage in passages:
        so_far = sum(len(earlier.beats) for earlier in parts[-1])
        fall = parts[-1][-1].fall if so_far >= 3 else None
        if so_far >= length or (fall and fall.kind != "fall.over_the_top"):
            parts.append([])
        parts[-1].append(passage)
    return parts


class _Teller:
    """Words each beat, knowing what has been told so far and what was passed over."""

    def __init__(
        self,
        voice: Voice,
        story: Backstory,
        beats: Sequence[Beat],
        descriptions: Mapping[tuple[str, str], str],
    ) -> None:
        self._voice, self._story, self._beats = voice, story, beats
        self._descriptions = descriptions
        outsiders = {b.by: Person(b.detail) for b in beats if b.kind in ("run_in", "meddle")}
        self._cast = outsiders | {**story.cast}
        self._falls = [beat for beat in beats if beat.family == "fall"]
        self._eliminates = any(beat.kind == "eliminated" for beat in beats)
        self._finishers: set[tuple[str, str]] = set()
        self._weapons: set[str] = set()
        self._missed: set[tuple[str, str]] = set()
        self._on_top: str | None = None
        """Who landed the last thing told: nobody if it was no hit, and None before the first."""

    def tell(self, passage: Passage, answered: bool) -> Iterator[str]:
        """A passage's sentences. It is `answered` if its victim is the next to be told of."""
        for beat in passage.beats:
            keys = self._keys(beat, passage)
            people = {"a": self._who(beat.by), "b": self._who(beat.on)}
            if beat.kind == "entry":
                people["a"] = self._side(beat.by, in_full=True)
            slots = {"move": beat.move, "it": beat.detail, **self._more(beat, passage)}
            yield self._voice.say(*keys, a=people["a"], b=people["b"], **slots)
        head = passage.head
        if head.family in ("hit", "flurry"):
            self._on_top = head.by
        elif self._on_top:
            self._on_top = ""
        if head.kind == "miss.finisher":
            self._missed.add((head.by, head.move))
        if len(passage.beats) == 1 and passage.head.kind == "hit.finisher" and answered:
            yield self._voice.say("survived", a=self._who(passage.head.on))
        if passage.fall:
            yield self._standing(passage.fall)

    def ending(self, end: Beat) -> str:
        """What ended it, unless that was the fall just told."""
        sides = [who_are(corner, self._cast) for corner in self._story.corners]
        a, b = sides if len(sides) == 2 else (None, None)
        if not end.by or end.kind == "end.ruled":
            return self._voice.say(end.kind, a=a, b=b)
        on_points = end.kind == "end.stipulation" and not self._is_last_word(self._falls[-1])
        return self._voice.say("end.most_falls", a=self._side(end.by)) if on_points else ""

    def _keys(self, beat: Beat, passage: Passage) -> tuple[str, ...]:
        """The keys of the lines that would be true of a beat, where it stands in the story."""
        if beat.kind in _FINISHERS:
            again = (beat.by, beat.move) in self._finishers
            self._finishers.add((beat.by, beat.move))
            if again:
                return (f"{beat.kind}_again",)
            if (beat.by, beat.move) in self._descriptions:
                return (f"{beat.kind}_described",)
            return (f"{beat.kind}{'_at_last' * ((beat.by, beat.move) in self._missed)}",)
        if beat.kind in _OPENERS:
            if beat.counter:
                return ("counter",)
            if self._on_top is None:
                return ("first_blood",)
            return ("reply", beat.kind) if self._on_top == beat.on else (beat.kind,)
        if beat.kind == "flurry" and self._on_top in (None, beat.on):
            return ("flurry_reply" if self._on_top else "flurry_first",)
        if beat.kind == "fall.pinfall" and any(one.kind == "rally" for one in passage.beats):
            return ("fall.pinfall_even_so",)
        if beat.kind == "fall.pinfall" or beat.kind in ("escape.late", "escape.pin", "hang_on"):
            follows_the_move = beat is not passage.head and not any(
                one.kind in ("rally", "chant_fails") for one in passage.beats
            )
            return (beat.kind if follows_the_move else f"{beat.kind}_alone",)
        if beat.kind == "fall.submission" and beat.seconds - passage.head.seconds >= _LONG_HOLD:
            return ("fall.long_submission",)
        if beat.kind == "fall.over_the_top" and not self._eliminates:
            return ("fall.thrown_out",)
        if beat.kind == "fall.over_the_top" and self._is_last_word(beat):
            return ("fall.last_one_out",)
        return (beat.kind,)

    def _more(self, beat: Beat, passage: Passage) -> dict[str, object]:
        if beat.kind == "entry":
            return {"number": (self._story.side_of(beat.by) or 0) + 1}
        if beat.kind in _WITH_A_WEAPON:
            seen = beat.detail in self._weapons
            self._weapons.add(beat.detail)
            return {"it": f"the {beat.detail.split()[-1]}"} if seen else {}
        minutes = amount((beat.seconds - passage.head.seconds) // 60, "minute")
        return {"description": self._descriptions.get((beat.by, beat.move)), "minutes": minutes}

    def _standing(self, fall: Beat) -> str:
        """How things stood after a fall that didn't end the match."""
        if self._is_last_word(fall):
            return ""
        so_far = self._falls[: next(n for n, one in enumerate(self._falls) if one is fall) + 1]
        if self._eliminates:
            upto = next(n for n, beat in enumerate(self._beats) if beat is fall) + 1
            while self._beats[upto].kind == "eliminated":
                upto += 1
            left = len(self._story.cast) - sum(b.kind == "eliminated" for b in self._beats[:upto])
            return self._left(fall, len(so_far), left)
        score = Counter(self._story.side_of(one.by) for one in so_far)
        own = score.pop(self._story.side_of(fall.by))
        other = max(score.values(), default=0)
        key = "ahead" if own > other else "level" if own == other else "behind"
        figures = f"{max(own, other)}-{min(own, other)}"
        return self._voice.say(f"score.{key}", a=self._side(fall.by), score=figures)

    def _left(self, fall: Beat, falls: int, left: int) -> str:
        if fall.kind != "fall.over_the_top":
            return self._voice.say("left.eliminated", a=self._who(fall.on), nth=ordinal(falls))
        if falls == 1:
            return self._voice.say("left.first")
        return self._voice.say("left.few", count=number(left)) if left in (2, 4) else ""

    def _is_last_word(self, fall: Beat) -> bool:
        end = self._beats[-1]
        after = self._beats[next(n for n, beat in enumerate(self._beats) if beat is fall) + 1 : -1]
        return bool(end.by) and all(beat.kind in ("eliminated", "run_out") for beat in after)

    def _who(self, wrestler: str) -> Who | None:
        return who(self._cast[wrestler]) if wrestler else None

    def _side(self, wrestler: str, in_full: bool = False) -> Who:
        return who_are(self._story.corners[self._story.side_of(wrestler) or 0], self._cast, in_full)
