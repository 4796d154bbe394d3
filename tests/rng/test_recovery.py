import random

import pytest

from packseer import InputError
from packseer.rng import KINDS, Lcg, LcgSpec, identify, named, recover
from packseer.rng.lattice import states_showing

ENOUGH = {"mt": 624, "xoroshiro-bdsp": 128, "xoroshiro": 128}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_recovery_and_identification_invert_drawing(kind):
    for salt in range(3):
        generator = kind.start(random.Random(salt).getrandbits(kind.seed_bits))
        generator.jump(salt * 1000)
        state, outputs = generator.state, generator.draws(ENOUGH.get(kind.name, 6))
        fits = recover(kind, outputs)
        (fit,) = (fit for fit in fits if fit.state == state)
        assert fit.confirmed
        assert list(fit.following) == generator.draws(5)
        assert len(fits) == (2 if kind.name == "troubadour" else 1)
    assert fit in identify(outputs)


@pytest.mark.parametrize(("name", "count"), [("mt", 624), ("xoroshiro", 2), ("xorshift", 4)])
def test_a_fresh_generator_gives_its_seed_away(name, count):
    (fit,) = recover(named(name), named(name).start(0xDEADBEEF).draws(count))
    assert fit.seed == 0xDEADBEEF


@pytest.mark.parametrize("name", ["arng", "stadium2", "lcrng"])
@pytest.mark.parametrize("top_bits", [10, 16, 32])
def test_recovery_from_top_bits(name, top_bits):
    spec = named(name).spec
    outputs = [spec.after(0xCAFE1234, steps) >> 32 - top_bits for steps in range(1, 9)]
    assert [fit.state for fit in recover(named(name), outputs, top_bits)] == [0xCAFE1234]


def test_the_lattice_agrees_with_trying_every_state():
    chance = random.Random(2)
    for _ in range(150):
        shift = chance.randrange(8)
        spec = LcgSpec(
            chance.randrange(1024), chance.randrange(1024), 10, shift, 10 - shift - chance.randrange(3)
        )
        gap, first = chance.choice([1, 2]), chance.getrandbits(spec.output_bits)
        shown = [state for state in range(1024) if (state >> shift) % 2**spec.output_bits == first]
        second = Lcg(spec, chance.choice(shown)).draws(gap)[-1]
        plain = [state for state in shown if Lcg(spec, state).draws(gap)[-1] == second]
        assert sorted(states_showing(spec, first, second, gap)) == plain


def test_whole_states_are_recognised():
    (fit,) = identify([0x6073, 0xE97E7B6A])
    assert (fit.title, fit.state) == ("lcrng, whole states", 0)


def test_one_step_under_two_names_is_reported_once():
    assert [fit.title for fit in identify(named("gamecube").start(0xF00D).draws(12))] == ["gamecube"]


def test_two_short_outputs_are_never_called_confirmed():
    fits = identify(named("lcrng").start(77).draws(2))
    assert fits
    assert not any(fit.confirmed for fit in fits)


@pytest.mark.parametrize(("bits", "count"), [(16, 6), (32, 700), (64, 130)])
def test_noise_fits_nothing(bits, count):
    chance = random.Random(bits)
    noise = [chance.getrandbits(bits) for _ in range(count)]
    assert identify(sorted(noise)) == []


@pytest.mark.parametrize(
    ("name", "outputs", "top_bits", "message"),
    [
        ("mt", [1] * 623, None, "624"),
        ("lcrng", [0x10000, 1], None, "Output 1"),
        ("lcrng", [1, 1], 2, "too few bits"),
        ("lcrng", [1, 1], 9, "Give more outputs"),
        ("xorshift", [1] * 4, 16, "Only an LCG"),
    ],
)
def test_refusals(name, outputs, top_bits, message):
    with pytest.raises(InputError, match=message):
        recover(named(name), outputs, top_bits)
