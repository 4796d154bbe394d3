import random
import subprocess
import sys
from pathlib import Path

import pytest

import packseer
from packseer import InputError, rng
from packseer.rng import KINDS, custom_lcg, named
from packseer.rng.kinds import USES
from packseer.rng.mersenne import MAX_JUMP, Mersenne, early_outputs
from packseer.rng.xorshift import PERIOD

every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def started(kind, salt=0):
    return kind.start(random.Random(salt).getrandbits(kind.seed_bits))


@pytest.mark.parametrize(
    ("name", "states"), [("lcrng", [0x6073, 0xE97E7B6A]), ("lcrng64", [0x269EC3, 0x7188D00C55AE9CB2])]
)
def test_published_states(name, states):
    generator = named(name).start(0)
    for state in states:
        generator.draw()
        assert generator.state == state


@pytest.mark.parametrize(
    ("name", "seed", "outputs"),
    [
        ("mt", 0, [0x8C7F0AAC, 0x97C4AA2F]),
        ("xoroshiro", 0, [0x82A2B175229D6A5B, 0x8784DF589D1C98FF]),
        ("xorshift", 1 << 64 | 2, [0x2, 0x80B]),
    ],
)
def test_published_outputs(name, seed, outputs):
    assert named(name).start(seed).draws(2) == outputs


def test_bdsp_seeding_is_splitmix64():
    assert named("xoroshiro-bdsp").start(0).state == 0xE220A8397B1DCDAF_6E789E6AA1B965F4


@pytest.mark.parametrize(
    ("name", "backward"),
    [
        ("lcrng", (0xEEB9EB65, 0x0A3561A1)),
        ("gamecube", (0xB9B33155, 0xA170F641)),
        ("troubadour", (0xB9B33155, 0xA170F641)),
        ("arng", (0x9638806D, 0x69C77F93)),
        ("stadium", (0xEEB9EB65, 0x1F03CFB9)),
        ("stadium2", (0xFEE058C5, 0x25D60FE5)),
        ("machine-v2", (0xEEB9EB65, 0xFC77A683)),
        ("lcrng64", (0xDEDCEDAE9638806D, 0x9B1AE6E9A384E6F9)),
    ],
)
def test_published_backward_constants(name, backward):
    assert named(name).spec.stride(-1) == backward


@every_kind
def test_back_undoes_a_draw(kind):
    for salt in range(20):
        generator = started(kind, salt)
        before, output = generator.state, generator.draw()
        generator.back()
        assert generator.state == before
        generator.back()
        assert generator.draws(2)[1] == output


@every_kind
@pytest.mark.parametrize("steps", [0, 1, 226, 227, 228, 625, 2500])
def test_jumps_and_bulk_draws_agree_with_single_draws(kind, steps):
    stepped, jumped, bulk = (started(kind, steps) for _ in range(3))
    first = stepped.state
    assert bulk.draws(steps) == [stepped.draw() for _ in range(steps)]
    jumped.jump(steps)
    assert jumped.state == stepped.state == bulk.state
    jumped.jump(-steps)
    assert jumped.state == first


@every_kind
def test_far_jumps_add_up(kind):
    far = 100_000 if kind.name == "mt" else 3**70
    once, twice = started(kind), started(kind)
    once.jump(far + 12345)
    twice.jump(2 * far)
    twice.jump(12345 - far)
    assert once.state == twice.state != started(kind).state


@pytest.mark.parametrize("name", ["xoroshiro", "xorshift"])
def test_a_jump_of_the_whole_period_less_one_is_a_step_back(name):
    jumped, stepped = started(named(name)), started(named(name))
    jumped.jump(PERIOD - 1)
    stepped.back()
    assert jumped.state == stepped.state


@pytest.mark.parametrize("seed", [0, 5489, 0xFFFFFFFF])
def test_twister_agrees_with_cpython(seed):
    words = [seed]
    for index in range(1, 624):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + index) % 2**32)
    cpython = random.Random()
    cpython.setstate((3, (*words, 624), None))
    assert named("mt").start(seed).draws(3000) == [cpython.getrandbits(32) for _ in range(3000)]


def test_twister_jumps_have_a_limit():
    with pytest.raises(InputError, match="10,000,000"):
        named("mt").start(0).jump(-MAX_JUMP - 1)


@pytest.mark.parametrize(("first", "count"), [(0, 1), (3, 6), (221, 6)])
def test_early_outputs_agree_with_the_twister(first, count):
    seeds = [0, 0xFFFFFFFF, *random.Random(first).sample(range(2**31), 20)]
    plain = [tuple(Mersenne.seeded(seed).draws(first + count)[first:]) for seed in seeds]
    assert early_outputs(seeds, first, count) == plain


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if kind.spec], ids=lambda kind: kind.name)
def test_distance_inverts_jump(kind):
    for salt in range(10):
        generator, steps = started(kind, salt), random.Random(-salt - 1).getrandbits(kind.state_bits)
        start = generator.state
        generator.jump(steps)
        assert kind.distance(start, generator.state) == steps


def test_distance_of_any_odd_multiplier_agrees_with_walking():
    chance = random.Random(1)
    for _ in range(60):
        kind, start = (
            custom_lcg(chance.randrange(1, 64, 2), chance.randrange(64), bits=6),
            chance.randrange(64),
        )
        walk = [start, *kind.start(start).draws(64)]
        for end in range(64):
            assert kind.distance(start, end) == (walk.index(end) if end in walk else None)


def test_an_even_multiplier_only_goes_forwards():
    generator = custom_lcg(6, 1, bits=8).start(1)
    assert generator.draws(2) == [7, 43]
    with pytest.raises(InputError, match="even multiplier"):
        generator.back()


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: named("switch-csprng"), "cannot be predicted"),
        (lambda: named("pcg"), "Choose from"),
        (lambda: named("lcrng").start(2**32), "The seed"),
        (lambda: named("xorshift").start(0), "all zeros"),
        (lambda: named("mt").distance(0, 1), "only known for the LCGs"),
        (lambda: custom_lcg(5, 1, bits=65), "width"),
        (lambda: custom_lcg(5, 1, shift=20, output_bits=16), "output's width"),
    ],
)
def test_refusals(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


def test_every_generator_has_its_games():
    assert [use.generator for use in USES] == [*KINDS, "switch-csprng"]


def test_public_names_load_on_first_use():
    assert all(hasattr(rng, name) for name in rng.__all__)
    probe = "import sys, packseer.rng; sys.exit('packseer.rng.mersenne' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", probe], cwd=Path(packseer.__file__).parents[1]).returncode == 0
    )
