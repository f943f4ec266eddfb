"""Recording results that were played away from the computer."""

from league.actions.cards.lineups import (
    known_names,
    verdict_from,
)
from league.actions.matches.belt_claims import check_stakes, mention_claims
from league.actions.matches.edges import fix_edges
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.result_lines import ResultLine, read_result
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES, find_match
from league.projections.titles import TITLES
from league.promotion.matches import Match, MatchRecorded, same_result
from league.remedies import Remedy, do, mention


def record(work: UnitOfWork, identifier: str, text: str) -> Match:
    match = find_match(work.view, identifier)
    check_unplayed(match)
    work.open(f"Recorded the result of {match.id}")
    enter_result(work, match, text)
    return work.view[MATCHES][match.id]


def enter_result(work: UnitOfWork, match: Match, text: str) -> None:
    enter_line(work, match, read_result(text, known_names(work.view)))


def check_unplayed(match: Match) -> None:
    if match.status == "in_progress":
        run = mention("the dice", "match.run", match=match.id)
        play = mention("the players", "match.play", match=match.id)
        raise LeagueError(
            f"{match.id} is in progress.",
            "finish it with " + run + " or " + play + ".",
            Code.WRONG_STATE,
            field="match",
        )
    if match.status != "booked":
        raise LeagueError(
            f"{match.id} {'is void' if match.void else 'has already been played'}.",
            how_to_correct(match),
            Code.WRONG_STATE,
            field="match",
        )


def how_to_correct(match: Match) -> Remedy:
    if match.take is None:
        other = do("put it back to booked", "match.unrecord", match=match.id, reason=...)
    else:
        other = do("play it again", "match.rewind")
    return do("change its result", "match.overturn") + ", or " + other + "."


def mention_belts(work: UnitOfWork, match: Match) -> None:
    for title in match.booking.titles:
        if match.id in work.view[LINEAGES][title].stranded:
            name = work.view[TITLES][title].name
            work.notice(f"{name} was not at stake in {match.id}, as its champion wasn't in it.")


def enter_line(work: UnitOfWork, match: Match, line: ResultLine) -> None:
    """Give a booked match its result. The result that it already has is passed over."""
    verdict = verdict_from(work.view, line, match)
    if match.status == "finished" and same_result(verdict, match.verdict):
        return
    check_unplayed(match)
    check_stakes(work, match, line)
    fix_edges(work, match)
    work.record(MatchRecorded(match.id, verdict))
    mention_belts(work, match)
    mention_claims(work, match, line)
