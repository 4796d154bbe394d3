"""The Timer tab's calls, from aim to calibration."""

import pytest

from packseer.api import timer
from packseer.errors import InputError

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


GEN3 = {"kind": "gen3", "value": 9159}


def typed(document, target, hit, now=0, insist=False):
    return timer.typed_hit(document, target, hit, None, now, insist)


def calibration(document, kind="gen3"):
    return timer.history(document, kind).calibrations[kind]


def finished(document, target, at, **fields):
    ran_with = timer.prepare(target, document, None, at).calibration
    return {**document, "finished": {**run_of(target, document, at), "calibration": ran_with, **fields}}


def test_forgetting_an_attempt_takes_its_calibration_back():
    once = typed(finished(EMPTY, GEN3, 1), GEN3, 9163).document
    twice = typed(finished(once, GEN3, 2), GEN3, 9161).document
    first, second = twice["attempts"]
    kept = ([first, second], [first], [], [second])  # The second run measured the whole error by itself.
    assert [calibration({**twice, "attempts": attempts}) for attempts in kept] == [-100, -67, 0, -100]


def test_a_released_calibration_is_not_counted_again():
    released = {
        **EMPTY,
        "calibrations": {"gen3": -67},
        "attempts": [{"run": run_of(GEN3, EMPTY, 0), "hit": 9163}],
    }
    assert calibration(released) == -67
    assert calibration(typed(released, GEN3, 9161, now=1).document) == -100


def test_a_typed_calibration_overrules_earlier_attempts():
    document = timer.adjust(typed(EMPTY, GEN3, 9163).document, {"gen3": 20})
    assert (calibration(document), len(document["attempts"])) == (20, 1)
    assert calibration(timer.adjust(typed(EMPTY, GEN3, 9163).document, {"lead_in": 3000})) == -67


def test_one_run_counts_once():
    document = finished(EMPTY, GEN3, 1)
    assert timer.history(document, "gen3", GEN3).unscored == document["finished"]
    for now, hit in enumerate((9170, 9163, 9163)):
        document = typed(document, GEN3, hit, now).document
    assert (calibration(document), len(document["attempts"])) == (-67, 1)
    assert timer.history(document, "gen3", GEN3).unscored is None
    untimed = typed(typed(EMPTY, GEN3, 9163, 1).document, GEN3, 9163, 2).document
    assert (calibration(untimed), len(untimed["attempts"])) == (-67, 1)


def test_a_typed_frame_replaces_the_automatic_one():
    document = finished(EMPTY, WINDOW, 1)
    document = typed(timer.calibrate(document, document["finished"], 2300), WINDOW, 2296, now=9).document
    assert [attempt["hit"] for attempt in document["attempts"]] == [2296]


@pytest.mark.parametrize(
    ("target", "hit"),
    [
        (GEN3, 91590),
        (WINDOW, 22960),
        ({"kind": "gen4", "value": 600}, 6100),
        ({"kind": "gen5", "value": 0}, 25),
    ],
)
def test_a_wild_hit_is_questioned(target, hit):
    answer = typed(EMPTY, target, hit)
    assert (answer.document, f"{hit:,} is" in answer.objection) == (None, True)


def test_a_wild_hit_can_be_insisted_on_if_any_calibration_could_use_it():
    assert calibration(typed(EMPTY, GEN3, 9959, insist=True).document) == -13394
    with pytest.raises(InputError, match="No calibration"):
        typed(EMPTY, GEN3, 91590, insist=True)


@pytest.mark.parametrize("target", [GEN3, WINDOW])
def test_an_untrusted_run_does_not_count(target):
    document = typed(finished(EMPTY, target, 1, doubt="Hidden."), target, target["value"] + 9).document
    assert timer.prepare(target, document, None, 2) == timer.prepare(target, EMPTY, None, 2)


def test_gen5_attempts_wrap_at_the_minute():
    answer = typed(EMPTY, {"kind": "gen5", "value": 0}, 59)
    assert (answer.attempt.miss, calibration(answer.document, "gen5")) == (-1, -65)


def test_many_attempts_of_one_timer_do_not_push_out_another_s():
    document = typed(EMPTY, GEN3, 9163).document
    for at in range(1, 203):
        document = timer.calibrate(document, run_of(WINDOW, EMPTY, at), 2290)
    assert (calibration(document), len(document["attempts"])) == (-67, 201)


GEN4 = {"kind": "gen4", "value": 600, "second": 50}


def test_a_wrong_gen4_second_moves_both_presses_until_it_is_forgotten_or_overruled():
    answer = timer.typed_hit(EMPTY, GEN4, 600, None, 0, False, {"seconds": 1})
    assert (answer.attempt.inside, answer.attempt.verdict.summary) == (False, "Clock 1 second late")
    assert timer.prepare(GEN4, answer.document, None, 0).phases == (34521 - 500, 15679)
    again = timer.typed_hit(answer.document, GEN4, 600, None, 1, False, {"seconds": 1}).document
    assert again == answer.document
    assert calibration(timer.adjust(again, {"gen4": 510}), "gen4_clock") == -500
    for undone in (again | {"attempts": []}, timer.adjust(again, {"gen4_clock": 0})):
        assert timer.prepare(GEN4, undone, None, 0).phases == (34521, 15679)


@pytest.mark.parametrize(
    ("target", "summary"),
    [(GEN3, "On target"), (GEN4, "Right delay"), ({"kind": "gen5", "value": 7}, "Right second")],
)
def test_an_attempt_stored_by_a_release_claims_only_what_it_knows(target, summary):
    document = EMPTY | {"attempts": [{"run": run_of(target, EMPTY, 0), "hit": target["value"]}]}
    (view,) = timer.history(document, target["kind"]).attempts
    assert (view.verdict.summary, view.inside) == (summary, target is GEN3)
    assert timer.prepare(target, document, None, 0) == timer.prepare(target, EMPTY, None, 0)
