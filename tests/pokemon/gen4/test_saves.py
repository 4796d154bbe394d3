import random

import pytest

from packseer import InputError
from packseer.pokemon import (
    Trainer,
    read_save,
)
from tests.pokemon.samples import GEN4, IVS, gen3_save, gen4_save, pk3, pk4

GEN3_EXAMPLE = (
    "34127ee9393031d4ff0000000000000000000202ff000000000000005e6c00000d224f3d0d224f3d0d224f3d18234f3d"
    "0d224f3d0d224f3d0d224f3d0d224f3d0d224f3d0d224f3d7c7097250d224f3d"
)
GEN4_EXAMPLE = (
    "cd70272b00003671f069f3bd7bdd17912a731cd6aaf6263097bbe3e4317dd79de25047b8a210b95b597dc989ba36362a"
    "60754fd43ff52a9fa4014ba456e9a5ac96981cc61580eecf179bb3765724cb2c70a8797ad075ff18843d70be60dd14dc"
    "481397e7ab125aa772f09374e8662e0a70e28b55f9e87f66ea438a06bcb68e29aca4cb36a00ff4cc"
)


def damaged(data, *offsets):
    changed = bytearray(data)
    for offset in offsets:
        changed[offset] ^= 0x40
    return bytes(changed)


@pytest.mark.parametrize(
    ("text", "pid", "name"), [(GEN3_EXAMPLE, 0xE97E1234, "Treecko"), (GEN4_EXAMPLE, 0x2B2770CD, "Turtwig")]
)
def test_worked_examples(pokedex, text, pid, name):
    save = read_save(bytes.fromhex(text))
    (member,) = save.party
    assert (member.pokemon.pid, member.pokemon.ivs, member.species.name, member.level) == (
        pid,
        IVS,
        name,
        None,
    )
    assert save.trainer == Trainer(12345, 54321)


@pytest.mark.parametrize("make", [pk3, pk4])
def test_every_order_reads_plain_or_enciphered(pokedex, make):
    for order in range(32):
        pid = order << 13 | order if make is pk4 else order
        (member,) = read_save(make(pid)).party
        assert (member.pokemon.ivs, member.level) == (IVS, 9)
        assert read_save(make(pid, plain=True)).party == (member,)


@pytest.mark.parametrize("game", ["ruby", "emerald", "firered", *GEN4])
def test_the_newer_copy_is_read_unless_it_is_damaged(pokedex, game):
    data, second = (gen4_save(game), 0x40010) if game in GEN4 else (gen3_save(game), 0xE010)
    save = read_save(data)
    assert (save.games[0], save.name, save.trainer, save.copy_damaged) == (
        game,
        "May",
        Trainer(12345, 54321),
        False,
    )
    assert [(member.species.name, member.level) for member in save.party][1:] == [("Pikachu", 50)]
    assert save.daily_seed == (0x12345678 if game in GEN4 else None)
    older = read_save(damaged(data, second))
    assert (older.party, older.copy_damaged) == (save.party[:1], True)
    with pytest.raises(InputError, match="is damaged"):
        read_save(damaged(data, 0x10, second))


def test_the_ways_that_emulators_keep_a_save(pokedex):
    assert read_save(gen3_save() + bytes(16)) == read_save(gen3_save())
    assert len(read_save(gen3_save()[: 64 << 10]).party) == 1
    assert read_save(gen4_save() + b"|-DESMUME SAVE-|".rjust(122)) == read_save(gen4_save())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: gen3_save()[:100_000], "Gen III save is cut short"),
        (lambda: gen4_save()[:300_000], "Gen IV save is cut short"),
        (lambda: gen4_save() * 2 + b"x", "too large"),
        (lambda: b"\xff" * (128 << 10), "blank"),
        (lambda: bytes(range(256)) * 2048, "is not a Gen III or IV save"),
        (lambda: bytes((1 << 20) + 1), "too large"),
        (lambda: bytes(80), "no species"),
        (lambda: pk4(5, number=500), "no species"),
        (lambda: pk3(5, level=200), "level is 200"),
        (lambda: damaged(pk3(5), 0x30), "checksum"),
        (lambda: gen3_save(party=[pk3(1), damaged(pk3(5), 0x30)]), "Pokémon 2 of the party is damaged"),
        (lambda: gen4_save(party=[pk4(1)] * 7), "7 Pokémon in the party"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(pokedex, make, cause):
    with pytest.raises(InputError, match=cause):
        read_save(make())


def test_fuzzed_files_are_refused_or_read_truly(pokedex):
    chance, outcomes = random.Random(16), set()
    for sample in (gen3_save(), gen4_save(), pk3(7), pk4(7)):
        whole = read_save(sample)
        # Most of a save is padding, so the damage goes where there is something.
        live = [offset for offset, byte in enumerate(sample) if byte not in (0, 0xFF)]
        for _ in range(250):
            data = bytearray(sample)
            for offset in chance.sample(live, chance.randint(0, 3)):
                data[offset] = chance.randrange(256)
            data = chance.choice(
                [data, data, data[: chance.randrange(len(data))], data + chance.randbytes(9), data[3:]]
            )
            try:
                save = read_save(bytes(data))
            except InputError as error:
                outcomes.add(str(error)[:20])
            else:
                assert len(sample) < 999 or (save.trainer, save.party[0]) == (whole.trainer, whole.party[0])
    assert len(outcomes) >= 5


def test_nonsense_under_sound_checksums_is_refused(pokedex):
    chance = random.Random(17)
    for save, size in ((gen3_save, 100), (gen4_save, 236)):
        for _ in range(10):
            with pytest.raises(InputError, match="of the party"):
                read_save(save(party=[chance.randbytes(size) for _ in range(chance.randint(1, 6))]))


def test_real_saves(pokedex, source_files):
    emerald, johto = (read_save(source_files(name)[name]) for name in ("emerald.sav", "savedata_4hgss.dsv"))
    assert (emerald.games, emerald.trainer) == (("emerald",), Trainer(48227, 65142))
    assert [(one.species.name, one.level) for one in emerald.party] == [
        ("Torchic", 8),
        ("Wurmple", 3),
        ("Wingull", 3),
    ]
    assert (johto.trainer, len(johto.party), johto.daily_seed) == (Trainer(3841, 51163), 6, 0xF9E97852)
    assert str(johto.daily_date) == "2024-06-04"
    assert (johto.party[0].species.name, johto.party[0].level) == ("Graveler", 27)


def test_the_commands_that_read_a_save(pokedex, cli, tmp_path):
    (path := tmp_path / "one.pk3").write_bytes(pk3(0xE97E1234))
    member = {"species": "Treecko", "number": 252, "pid": "0xE97E1234", "ivs": [*IVS], "level": 9}
    assert cli("pokemon", "read", path, "--json").json == {"tid": 12345, "sid": 54321, "party": [member]}
    path.write_bytes(data := damaged(gen4_save(), 0x40010))
    read = cli("pokemon", "read", path)
    assert all(text in read.stdout for text in ("54321", "0x12345678", "Turtwig"))
    assert "may be older" in read.stderr
    assert cli("pokemon", "daily", "platinum", "--save", path, "--json").json["rows"][0]["lottery"] == "02929"
    assert "not a save of Pearl" in cli("pokemon", "daily", "pearl", "--save", path).stderr
    assert path.read_bytes() == data
