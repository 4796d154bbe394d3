import pytest

from packseer import InputError, finish
from packseer.pokemon import DayCare, Trainer, Wanted, pick_up, search_held_eggs, search_pickups
from packseer.rng.lcg import LCRNG, Lcg

PARENTS = (31,) * 6, (0,) * 6


@pytest.mark.parametrize(
    ("game", "ivs"),
    [
        ("platinum", (14, 31, 0, 8, 0, 6)),
        ("heartgold", (31, 26, 0, 8, 0, 6)),
        ("emerald", (0, 31, 23, 8, 11, 0)),
    ],
)
def test_worked_examples(game, ivs):
    assert pick_up(DayCare(game, *PARENTS), 0x10112218, 3).inherited.ivs == ivs


def test_only_johto_always_passes_on_three_stats():
    def counts(game):
        eggs = finish(search_pickups(DayCare(game, *PARENTS), 1, limit=300)).rows
        return {6 - egg.inherited.parents.count(None) for egg in eggs}

    assert counts("soulsilver") == {3}
    assert 2 in counts("ruby") & counts("emerald") & counts("diamond")


def test_ruby_finishes_the_pid_at_pickup():
    calls = Lcg(LCRNG, 9).draws(4)
    egg = pick_up(DayCare("ruby", *PARENTS, low_half=0x1234), 9)
    assert egg.pokemon.pid == calls[0] << 16 | 0x1234
    drawn = [
        calls[2] & 31,
        calls[2] >> 5 & 31,
        calls[2] >> 10 & 31,
        calls[3] >> 5 & 31,
        calls[3] >> 10 & 31,
        calls[3] & 31,
    ]
    sources = egg.inherited.parents
    assert egg.pokemon.ivs == tuple(
        iv if by is None else PARENTS[by][0] for iv, by in zip(drawn, sources, strict=True)
    )


def test_a_search_finds_what_any_timing_gives():
    wanted = Wanted(((31, 31),) * 2 + ((0, 31),) * 4, frozenset(["Timid", "Bold"]))
    cares = [DayCare("firered", *PARENTS, timing, 77) for timing in ("normal", "split", "alternate", "any")]
    plain = [n for n in range(1500) if any(wanted.accepts(pick_up(care, 5, n).pokemon) for care in cares[:3])]
    assert [
        egg.advance for egg in finish(search_pickups(cares[3], 5, wanted, stop=1500, limit=999)).rows
    ] == plain
    assert plain


def test_an_emerald_egg_takes_its_high_half_from_the_frame():
    calls = Lcg(LCRNG, 0).draws(1101)
    eggs = finish(search_held_eggs("emerald", 0, compatibility=70, stop=1100, limit=9999)).rows
    assert [egg.advance for egg in eggs] == [n for n in range(1100) if 100 * calls[n] // 0xFFFF < 70]
    last = eggs[-1]
    assert (
        last.pokemon.pid == Lcg(LCRNG, last.advance - 17).draw() << 16 | calls[last.advance + 1] % 0xFFFE + 1
    )


def test_wishes_are_sent_to_the_moment_that_settles_them():
    with pytest.raises(InputError, match="settled when it is picked up"):
        search_held_eggs("ruby", 0, Wanted(shiny=True), trainer=Trainer(1, 2))
    with pytest.raises(InputError, match="fixed when the egg appears"):
        search_pickups(DayCare("emerald", *PARENTS), 0, Wanted(shiny=True))
