import pytest

from league.promotion.look_alikes import look_alikes


def pairs(old, new):
    return list(look_alikes([new], {old: "w1", new: "w2"}))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Keiji Mutoh", "Keiji Muto"),
        ("Iron Anvil", "Iron Anvli"),
        ("Iron Anvil", "Iron Anvel"),
        ("Big Van Vader", "Vader"),
        ("The Night Heron", "Night-Heron"),
        ("Kid Comet", "Comet Kid"),
        ("Doc Sly", 'Doc "Pills" Sly'),
        ("Big Tom", "Big Tim"),
    ],
)
def test_these_look_like_one_person(one, other):
    assert pairs(one, other) == [(other, one)]
    assert pairs(other, one) == [(one, other)]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Rick Stone", "Scott Stone"),
        ("Big Tom", "Big Van Vader"),
        ("Villano III", "Villano IV"),
        ("Jobber 1", "Jobber 2"),
        ("Doc Sly", "Doc Sly Jr."),
        ("Ace", "Axe"),
    ],
)
def test_these_do_not(one, other):
    assert pairs(one, other) == []


def test_one_persons_names_are_no_news():
    assert list(look_alikes(["Vader"], {"Big Van Vader": "w1", "Vader": "w1"})) == []
