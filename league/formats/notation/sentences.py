"""The sentences that simulators and online leagues post, put in the notation's own words."""

import re

from league.formats.limits import NOTATION
from league.formats.notation.bookings import VERSUS

# A simulator's verdict on the match, before it says who won.
_REVIEW = re.compile(r"In an? [^,]{0,100}\b(?:match|bout)\b(?:[^,]|, (?=[a-z])){0,200}, ")
# Its account of a fall repeats the names: `when C defeated D by submission`.
_THE_FALL = re.compile(r" when [^,]{1,200}? defeated [^,]{1,200}?(?= by )")
_ITS_BELT = re.compile(
    r"\. [^.]{1,200}(?<! to)(?<! and)"  # or the full stop is that of `def.`, or of a number
    r" (?:makes? defen[cs]e number \d+ of (?:his|her|their|the)|(?P<won>wins? the))"
    r" (?P<belt>[^.]{1,200} titles?)\.?$",
    re.I,
)
_MADE_TO_SUBMIT = re.compile(r" (?:made|forced) (.{1,400}?) (?:to )?(?:submit|tap out)(?: to)?\b")
_FALL_IN_BRACKETS = re.compile(r" \(([^()]{1,100} (?:pinned|submitted) [^()]{1,100})\)")
_ANNOUNCED = re.compile(
    r"(?: [-–—|] |[.,]? \(?)winners?: | [-–—|] (?=.{1,400} (?:wins?|won)\b)", re.I
)
_BRACKETS = re.compile(r" \((?:c|w/[^()]*)\)", re.I)
_RECORD = re.compile(r" \(\d{1,3}-\d{1,3}(?:-\d{1,3})?\)")


def plainly(text: str) -> str:
    if len(text) > NOTATION.most:
        return text
    text = _FALL_IN_BRACKETS.sub(r" when \1", _winner_first(text))
    if review := _REVIEW.match(text):
        text = text[review.end() :]
    if belt := _ITS_BELT.search(text):
        text = f"{text[: belt.start()]} to {'win' if belt['won'] else 'retain'} the {belt['belt']}"
    if " def" not in text:
        text = _MADE_TO_SUBMIT.sub(r" def. \1 by submission with", text, 1)
    # One pair of numbers is a score, and one for each side is their records.
    return _THE_FALL.sub("", _RECORD.sub("", text) if len(_RECORD.findall(text)) > 1 else text)


def _winner_first(text: str) -> str:
    """`B def. A by DQ`, for `A vs B - Winner: B by DQ` and `A vs B - B wins by DQ`."""
    versus = VERSUS.search(text)
    if not (versus and (cut := _ANNOUNCED.search(text, versus.end()))):
        return text
    label, colon, _ = text[: versus.start()].rpartition(": ")
    sides = [side.strip() for side in VERSUS.split(text[len(label + colon) : cut.start()])]
    told = text[cut.end() :].removesuffix(")") if "(" in cut[0] else text[cut.end() :]
    for side in sorted(sides, key=len, reverse=True):
        name = _BRACKETS.sub("", side)
        rest = re.sub(r"^ (?:wins?|won)\b", "", told[len(name) :])
        if told.lower().startswith(name.lower()) and re.match(r"$|[.!,]| [^&A-Z]| NEW", rest):
            sides.remove(side)
            return f"{label}{colon}{side} def. {' vs '.join(sides)}{rest}"
    return text
