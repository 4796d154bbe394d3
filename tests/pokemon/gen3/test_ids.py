import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    Encounter,
    Trainer,
    Wanted,
    generate,
    possible_pids,
    search_gen3_ids,
    secret_ids,
)
from packseer.rng.lcg import GAMECUBE, LCRNG, Lcg


def test_the_secret_id_from_a_shiny():
    assert secret_ids(12345, 0x2B2770CD) == range(27600, 27608)
    for method in ("1", "2", "4"):
        made = generate(Encounter(method), 0x1234)
        caught = Wanted(tuple((iv, iv) for iv in made.ivs), frozenset([made.nature]))
        assert (method, made) in possible_pids(caught)
    with pytest.raises(InputError, match="more exactly"):
        possible_pids(Wanted())


def test_the_ids_of_a_new_gen3_game():
    def first(*arguments, **options):
        return finish(search_gen3_ids(*arguments, **options, limit=1)).rows[0]

    assert first("emerald", tid=12345, start=1000).trainer == Trainer(12345, 37904)
    assert first("ruby", 0x5A0).trainer == Trainer(*reversed(Lcg(LCRNG, 0x5A0).draws(2)))
    assert first("xd", 7).trainer == Trainer(*Lcg(GAMECUBE, 7).draws(2))
    assert first("firered", tid=12345, shiny_pid=0x2B2770CD).trainer.sid in range(27600, 27608)
    far = first("ruby", 0x5A0, start=2046).trainer
    assert first("ruby", 0x5A0, tid=far.tid, sid=far.sid).advance == 2046
