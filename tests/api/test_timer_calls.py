"""The Timer tab's calls, from aim to calibration."""

from packseer.api import timer

EMPTY = {"calibrations": {}, "attempts": [], "visit": None}
WINDOW = {"kind": "shop", "value": 2287, "length": 10}


def run_of(target, document, at, anchor=None):
    schedule = timer.prepare(target, document, anchor, at)
    return {
        "target": target,
        "at": at,
        "aim": schedule.aim,
        "origin": schedule.origin,
        "waited": schedule.phases[-1],
    }


def test_the_practice_ds_is_hit_on_the_second_try():
    document = EMPTY
    for at in range(2):
        run = run_of(WINDOW, document, at)
        document = timer.calibrate(document, run, timer.pretend_press("shop", 0, run["waited"]))
    assert [attempt.inside for attempt in timer.history(document, "shop").attempts] == [True, False]


def test_a_corrected_seed_replaces_its_attempt():
    run = run_of(WINDOW, EMPTY, 0)
    document = timer.calibrate(timer.calibrate(EMPTY, run, 40000), run, 2296)
    assert [attempt.miss for attempt in timer.history(document, "shop").attempts] == [4]


def test_a_running_ds_waits_for_the_wrap():
    target, anchor = {"kind": "running", "value": 100}, {"seed": 65000, "at": 1000}
    run = run_of(target, EMPTY, 2000, anchor)
    assert (run["aim"], run["waited"]) == (65636, 10631)
    assert run_of(target, EMPTY, 11_000, anchor)["aim"] == 65636 + 65536
    document = timer.calibrate(EMPTY, run, 104)
    assert run_of(target, document, 2000, anchor)["waited"] == 10631 - 67
    assert timer.history(document, "shop").aim.calibration == 0


def test_pokemon_calibrations_apply_to_the_next_run():
    target = {"kind": "gen3", "value": 1000}
    document = timer.calibrate(EMPTY, run_of(target, EMPTY, 0), 1004)
    assert timer.prepare(target, document, None, 0).phases == (5000, 16676)
