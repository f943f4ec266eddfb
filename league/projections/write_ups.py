"""What the GM has written of a match."""

from dataclasses import replace

from league.projections.matches import MATCHES
from league.projections.view import View, fold
from league.promotion.matches import ClosingWordSet, WriteUpSet


@fold
def _written_up(view: View, fact: WriteUpSet) -> None:
    view[MATCHES].put(replace(view[MATCHES][fact.match], write_up=fact.text))


@fold
def _closed(view: View, fact: ClosingWordSet) -> None:
    view[MATCHES].put(replace(view[MATCHES][fact.match], closing_word=fact.text))
