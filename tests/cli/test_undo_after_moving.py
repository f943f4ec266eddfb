from tests.support.live import book


def test_play_is_undone_though_the_running_order_has_changed_around_it(gm):
    book(gm)
    book(gm, "Crow vs Duke")
    gm("match start m1 --dice table")
    gm("match answer m1 9 2")
    gm("match move m1 --after m2")
    gm("segment new Night Promo --after m1")
    operations = {op["summary"].split()[0]: op["operation"] for op in gm.json("history")}
    gm(f"undo {operations['Answered']}")
    assert gm.json("match next m1")["purpose"] == "initiative"
    assert gm.json("card show Night")["running_order"] == ["m2", "m1", "s1"]
    assert "depend on" in gm.refused(f"undo {operations['Booked']}")
