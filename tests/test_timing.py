"""The timers' arithmetic. The Pokémon examples are what EonTimer gives."""

import pytest

from packseer import timing
from packseer.errors import InputError
from packseer.timing import Attempt, learn


def attempts(*lateness):
    """Runs of ten seconds' worth of frames, each so many frames late."""
    return [Attempt(600 * timing.frame_ms("ds"), 600 + late) for late in lateness]


def test_frame_rates():
    rates = [round(timing.frame_ms(console), 4) for console in ("gba", "ds", "ds-gba")]
    assert rates == [16.7427, 16.7151, 16.7629]


def test_gen3():
    assert timing.gen3_schedule(1000).phases == (5000, 16743)
    assert timing.gen3_calibrate(1000, 1004) == -67
    assert timing.gen3_schedule(1000, -67, 3000, "ds-gba").phases == (3000, 16696)


def test_gen4():
    assert timing.gen4_schedule(600, 50) == timing.Schedule((34521, 15679), 0)
    assert timing.gen4_calibrate(600, 610) == 507
    assert timing.gen4_calibrate(600, 640) == 540


def test_gen4_minutes_come_from_the_real_phases():
    for delay in range(600, 9000, 97):
        for second in (0, 7, 18, 30, 59):
            schedule = timing.gen4_schedule(delay, second)
            assert sum(schedule.phases) == 60_000 * schedule.minutes_early + 1000 * second + 200
            assert schedule.phases[0] >= 14_000


def test_gen5():
    assert timing.gen5_schedule(50) == timing.Schedule((48612,), 0)
    assert timing.gen5_schedule(15) == timing.Schedule((73612,), 1)
    assert [timing.gen5_calibrate(50, hit) for hit in (49, 50, 52)] == [-65, -95, -185]


def test_gen5_takes_a_miss_the_short_way_round_the_minute():
    assert (timing.gen5_calibrate(0, 59), timing.gen5_calibrate(59, 0)) == (-65, -125)
    for second in range(60):
        for late in range(-29, 30):
            assert timing.gen5_calibrate(second, (second + late) % 60) == timing.gen5_calibrate(30, 30 + late)


def test_the_shop_timer_aims_at_the_middle_of_a_window():
    assert timing.shop_wait(2287, 10) == 38303
    assert timing.shop_wait(2287, 10, -67) == 38236


def test_one_attempt_calibrates_in_full():
    assert learn([]) == timing.Aim(0, timing.USUAL_SPREAD)
    assert learn(attempts(4)).calibration == -67
    assert learn(attempts(-200)).calibration == 3343
    assert learn(attempts(2000)) == timing.Aim(wild=(0,))


@pytest.mark.parametrize("before", [(4,), (4, 4), (3, 5, 4, 6, 2)])
def test_one_wild_miss_changes_nothing(before):
    steady, upset = learn(attempts(*before)), learn(attempts(*before, 90))
    assert (upset.calibration, upset.spread, upset.wild) == (
        steady.calibration,
        steady.spread,
        (len(before),),
    )


def test_two_wild_misses_that_agree_start_afresh():
    assert learn(attempts(4, 4, 89, 91)) == learn(attempts(89, 91))
    assert learn(attempts(4, 90, -90)).wild == (1, 2)


def test_the_spread_follows_the_player():
    assert learn(attempts(*[0] * 9)).spread < 2 < 7 < learn(attempts(*[-8, 8] * 4)).spread


def test_the_counter_wraps():
    assert timing.frames_until(100, 65000, 5000) == 636
    assert timing.frames_until(100, 65000, 20_000) == 636 + 65536
    assert [timing.frame_hit(seed, 65534.5) for seed in (65530, 3)] == [65530, 65539]


def test_landing_chances_add_up():
    assert sum(timing.landing_chance(offset, 4) for offset in range(-40, 41)) == pytest.approx(1)
    assert sum(timing.landing_chance(offset, 4.5) for offset in range(-4, 5)) == pytest.approx(
        0.6827, abs=1e-4
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: timing.gen3_schedule(-1),
        lambda: timing.gen3_schedule(10, -5000),
        lambda: timing.gen3_schedule(10, console="wii"),
        lambda: timing.gen4_schedule(600, 60),
        lambda: timing.gen5_calibrate(10, 61),
        lambda: timing.shop_wait(100, 0),
    ],
)
def test_bad_targets_are_refused(call):
    with pytest.raises(InputError):
        call()
