"""Files as devices and editors leave them, and files of other generations."""

import random

import pytest

from packseer import InputError
from packseer.pokemon import read_save
from tests.pokemon.gen4.test_saves import damaged
from tests.pokemon.samples import GEN4, IVS, filled, gen3_save, gen4_save, gen5_save, pk3, pk4, u

NOISE = random.Random(24).randbytes(700)
SHARK_PORT = u(13) + b"SharkPortSave" + u(0xF0000) + u(12) + b"POKEMON FIRE" + u(7) + b"my note"
WRAPPERS = {
    "MiSTer's clock": lambda save: save + NOISE[:512],
    "doubled": lambda save: save * 2,
    "padded to 1 MiB": lambda save: save.ljust(1 << 20, b"\xff"),
    "padded with zeros": lambda save: save + bytes(len(save)),
    "Action Replay": lambda save: b"ARDS000000000001".ljust(164, b"\0") + save,
    "GameShark": lambda save: SHARK_PORT + save + NOISE[:4],
    "no known device": lambda save: NOISE * 99 + save + NOISE,
    "signatures in the header": lambda save: (bytes(4093) + u(0x08012025)) * 2 + save,
}


@pytest.mark.parametrize("wrap", WRAPPERS.values(), ids=WRAPPERS)
@pytest.mark.parametrize("game", ["firered", "emerald", *GEN4])
def test_a_save_is_found_in_any_wrapping(pokedex, cli, tmp_path, game, wrap):
    data, second = (gen4_save(game), 0x40010) if game in GEN4 else (gen3_save(game), 0xE010)
    assert read_save(wrap(data)) == read_save(data)
    older = read_save(wrap(damaged(data, second)))
    assert (len(older.party), older.copy_damaged) == (1, True)
    with pytest.raises(InputError, match="is damaged"):
        read_save(wrap(damaged(data, 0x10, second)))
    (path := tmp_path / "save").write_bytes(wrap(data))
    read = cli("pokemon", "read", path, "--json").json
    assert (read["tid"], read["sid"]) == (12345, 54321)
    assert read["party"][1].items() >= {"number": 25, "ivs": [*IVS], "level": 50}.items()


@pytest.mark.parametrize(("make", "stride"), [(gen3_save, 0xE000), (gen4_save, 0x40000)])
def test_either_copy_may_be_unwritten_and_none_may_be_cut(pokedex, make, stride):
    data, blank = make(), b"\xff" * stride
    for party, one_copy in ((2, blank + data[stride:]), (1, data[:stride] + blank + data[2 * stride :])):
        save = read_save(NOISE + one_copy)
        assert (len(save.party), save.copy_damaged) == (party, False)
    for cut in (NOISE + data[:-1], data[1:], NOISE + data[:stride]):
        with pytest.raises(InputError, match="cut short"):
            read_save(cut)


def test_half_a_gen3_save_in_a_wrapping(pokedex):
    half = gen3_save()[: 64 << 10]
    assert read_save(SHARK_PORT + half + NOISE[:512]) == read_save(half)


def test_padding_that_holds_another_playthrough_is_passed_over(pokedex):
    mine = damaged(gen3_save(), 0x10)
    assert read_save(mine + gen3_save("ruby")) == read_save(mine)


@pytest.mark.parametrize("signature", [u(0x08012025), u(0xC100) + u(0x20060623)])
def test_a_file_of_signatures_is_refused(signature):
    with pytest.raises(InputError, match="is damaged"):
        read_save(bytes(1 << 16) + signature * ((15 << 16) // len(signature)))


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(("make", "boxed"), [(pk3, 80), (pk4, 136)])
def test_blank_party_stats_leave_the_level_unknown(pokedex, cli, tmp_path, make, boxed, plain):
    whole = make(0x274DFF8C, plain=plain)
    for data in (whole[:boxed].ljust(len(whole), b"\0"), make(0x274DFF8C, level=0, plain=plain)):
        (path := tmp_path / "one").write_bytes(data)
        (member,) = cli("pokemon", "read", path, "--json").json["party"]
        assert (member["pid"], member["ivs"], member["level"]) == ("0x274DFF8C", [*IVS], None)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("size", [136, 220, 236])
def test_a_gen5_pokemon_is_refused_by_name(pokedex, size, plain):
    caught, transferred = {0x5F: b"\x15"}, {0x5F: b"\x0c", 0x80: u(30001, 2)}
    for number, more in ((25, caught), (570, caught), (25, transferred)):
        with pytest.raises(InputError, match=r"Gen V Pokémon's file \(.pk5\)"):
            read_save(pk4(7, number, plain=plain, more=more)[:size])


def test_gen4s_own_games_and_places_are_not_taken_for_gen5(pokedex):
    for game in (1, 7, 12, 15):
        assert read_save(pk4(7, more={0x5F: bytes([game]), 0x80: u(3002, 2), 0x41: b"\x1f"})).party


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (lambda: NOISE[:232], ".pk6 or .pk7"),
        (lambda: NOISE[:260], ".pk6 or .pk7"),
        (lambda: NOISE[:344], ".pk8"),
        (lambda: NOISE[:73], ".pk2"),
        (lambda: NOISE.ljust(32 << 10), "Gen I or II save"),
        (gen5_save, "Gen V save"),
        (lambda: NOISE + gen5_save(0x26000, 0x94), "Gen V save"),
        (lambda: gen5_save()[:0x48000] + gen4_save()[0x48000:], "Gen V save"),
        (lambda: filled(0x65600, {0x65410: b"FEEB"}), "Gen VI or VII save"),
    ],
)
def test_other_generations_are_refused_by_name(make, name):
    with pytest.raises(InputError, match=f"This looks like .*{name}"):
        read_save(make())
