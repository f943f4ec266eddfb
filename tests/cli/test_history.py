"""`history` and `log` read a long log in batches, with no seam between them."""

import pytest

from league.projections import history
from league.reports.history import log


@pytest.mark.parametrize("limit", [1, 4, 5, 11, 999])
def test_history_gives_the_last_operations_end_to_end(demo, monkeypatch, limit):
    monkeypatch.setattr(history, "_BATCH", 4)
    demo("undo")
    spans = "SELECT operation, min(position), max(position) FROM events GROUP BY 1 ORDER BY 1"
    listed = demo.json(f"history --limit {limit}")
    assert [(op["operation"], op["first_event"], op["last_event"]) for op in listed] == demo.sql(
        spans
    )[-limit:]
    assert [op["undoes"] for op in listed] == [None] * (len(listed) - 1) + [12]


@pytest.mark.parametrize("limit", [4, 5, 8, 999])
def test_log_gives_the_last_events_though_it_cannot_hold_them(demo, monkeypatch, limit):
    monkeypatch.setattr(log, "_MOST_HELD", 4)
    booked = demo.sql("SELECT position FROM events WHERE type = 'match.booked' ORDER BY 1")
    listed = demo.json(f"log --type match.booked --limit {limit}")
    assert [(event["position"],) for event in listed] == booked[-limit:]
