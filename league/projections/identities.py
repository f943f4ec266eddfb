"""Facts about who someone is, which reach beyond the roster."""

from dataclasses import replace

from league.projections.matches import APPEARANCES, MATCHES
from league.projections.projection import PROJECTIONS
from league.projections.titles import rebill_awards
from league.projections.view import Derived, View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day, in_order
from league.promotion.roster import Naming, WrestlerMerged, WrestlerRenamed
from league.references import WRESTLER


def reason_to_keep_apart(view: View, one: str, other: str) -> tuple[str, str] | None:
    """What shows two wrestlers to be different people, if anything does, and the remedy."""
    for projection in PROJECTIONS:
        if distinct := projection.distinct:
            documents = view[projection].referring_to(WRESTLER, one)
            groups = (group for document in documents for group in distinct.groups(document))
            if places := [place for place, group in groups if one in group and other in group]:
                return distinct.because.format(", ".join(dict.fromkeys(places))), distinct.remedy
    return None


@fold
def _renamed(view: View, fact: WrestlerRenamed) -> None:
    before = view[WRESTLERS][fact.wrestler]
    after = replace(before, names=in_order(before.names, Naming(fact.date, fact.name)))
    view[WRESTLERS].put(after)
    rebill_awards(view, after, fact.date)
    # Results already in keep the old name, unless the rename is dated before their day.
    c = APPEARANCES.table.c
    later = c.wrestler == before.id, c.date > str(day(fact.date))
    for match in view[MATCHES].where(APPEARANCES, *later):
        if match.billed.get(before.id) == before.name_on(match.date):
            billed = match.billed | {after.id: after.name_on(match.date)}
            view[MATCHES].put(replace(match, billed=billed))


@fold
def _merged(view: View, fact: WrestlerMerged) -> None:
    for projection in (p for p in PROJECTIONS if not isinstance(p, Derived)):
        cache = view[projection]
        for document in cache.referring_to(WRESTLER, fact.wrestler):
            if (merged := projection.merged(document, fact.wrestler, fact.into)) is None:
                cache.remove(document.id)
            else:
                cache.put(merged)
    gone, kept = view[WRESTLERS][fact.wrestler], view[WRESTLERS][fact.into]
    bought = [change for change in gone.sheets if change.purchase]
    view[WRESTLERS].remove(gone.id)
    view[WRESTLERS].put(
        replace(
            kept,
            entered=min(kept.entered, gone.entered, key=day),
            aliases=(*kept.aliases, *gone.known_as),
            player=kept.player or gone.player,
            sheets=(kept.sheets[0], *in_order(kept.sheets[1:], *bought))
            if kept.sheets
            else gone.sheets,
            spells=in_order(gone.spells, *kept.spells),
            figures=gone.figures | kept.figures,
            orders=gone.orders | kept.orders,
        )
    )
