"""Aim, miss and correct, against consoles that are off by amounts which only they know.

The player here does only what the Timer says, and tells the tools only what the console shows.
"""

import random
from datetime import datetime, timedelta
from itertools import count

import pytest

from packseer import finish, pokemon
from packseer.api import pokemon as workbench
from packseer.api import timer
from packseer.api.timer import TimerDocument
from packseer.pokemon.gen4.rules.confirm import roamer_calls
from packseer.schema import conform

TRAINER = pokemon.Trainer(12345, 54321)
IDS = {"tid": "12345", "sid": "54321"}
FRAMES_A_SECOND = {"gba": 59.7275, "ds-gba": 59.6555, "ds": 59.8261}
MOST_RUNS = 40


class Player:
    def __init__(self, game, **saved):
        self.saved = {"games": {game: IDS | saved}}
        self.timer = {"calibrations": {}, "attempts": [], "visit": None}
        self.moments = count()

    def search(self, tool, typed):
        reports = workbench.run(tool, typed, self.saved)
        return next(report.best.cards[0] for report in reports if report.best.cards)

    def follow(self, to, **typed):
        # An address holds only the first `follow` whole.
        follow = to["follow"] and to["follow"] | {"follow": None}
        return finish(workbench.run(to["tool"], to["values"] | typed, self.saved, follow=follow)).cards[0]

    def time(self, run):
        """Start the Timer and wait for its end."""
        target, now = target_of(run), next(self.moments)
        assert now < MOST_RUNS
        planned = timer.prepare(target, self.timer, None, now)
        ran = {"target": target, "at": now, "aim": planned.aim, "origin": 0, "waited": planned.phases[-1]}
        ran |= {"calibration": planned.calibration} | (
            {} if planned.clock is None else {"clock": planned.clock}
        )
        self.timer = self.timer | {"finished": ran}
        return planned

    def correct(self, card):
        """Tap "Correct the Timer". Gives the next run, and whether this one is logged as a hit."""
        run = link(card, "Correct the Timer")
        answer = timer.typed_hit(self.timer, target_of(run), run["hit"], None, 0, False, run.get("off"))
        conform(answer.document, TimerDocument, "timer")
        self.timer, said = answer.document, answer.attempt.verdict
        assert answer.attempt.attempt["run"]["at"] == self.timer["finished"]["at"]
        assert dict(card.facts).get("What to do", "") == said.advice
        assert answer.attempt.inside == said.came == (said.summary == "On target") == (not said.advice)
        return run, said.came

    def attempts(self, kind):
        """Oldest first."""
        return [view.verdict.summary for view in reversed(timer.history(self.timer, kind).attempts)]


def target_of(run):
    value = run[{"gen3": "frame", "gen4": "delay", "gen5": "second"}[run["game"]]]
    more = {"gen3": ["console"], "gen4": ["second"], "gen5": []}[run["game"]]
    return {"kind": run["game"], "value": value, **{name: run[name] for name in more}}


def link(card, label):
    return next((one.to for one in card.links if one.label == label), None)


def spread(ivs):
    return "/".join(map(str, ivs))


def clock_after(run, planned, late):
    """What the DS clock shows `late` ms after the last beep, if it was set as the Timer said."""
    minute = datetime.fromisoformat(run["when"]).replace(second=0) - timedelta(minutes=planned.minutes_early)
    return (minute + timedelta(milliseconds=sum(planned.phases) + late)).replace(microsecond=0)


def by_hand(run):
    return sum(step.advances for step in run["steps"] if step.kind != "roamers")


@pytest.mark.parametrize("hardware", ["gba", "ds-gba"])
@pytest.mark.parametrize("lag", [-700, 450])
def test_gen3_ends_in_the_shiny(hardware, lag):
    chance, player = random.Random(lag), Player("emerald", hardware=hardware)
    aimed = player.search("shiny", {"game": "emerald", "from": "15000"})
    run, came = link(aimed, "Open the Timer"), False
    while not came:
        assert run["console"] == hardware
        pressed = player.time(run).phases[-1] + lag + chance.uniform(-12, 12)
        advance = round(pressed / 1000 * FRAMES_A_SECOND[hardware])
        caught = pokemon.generate(pokemon.Encounter("1", TRAINER), 0, advance)
        run, came = player.correct(player.follow(run["check"], ivs=spread(caught.ivs), natures=caught.nature))
        assert came == caught.shiny
    first, second, *_ = (view.miss for view in reversed(timer.history(player.timer, "gen3").attempts))
    # One correction leaves only the two presses' own wobble.
    assert (abs(first) > 25, abs(second) <= 2) == (True, True)


def test_the_right_gen3_advance_with_other_ivs_is_no_hit():
    player = Player("emerald")
    run = link(player.search("advances", {"game": "emerald", "ivs": "31/x/x/31/x/x"}), "Open the Timer")
    for method, summary in (("2", "Other IVs"), ("", "On target")):
        player.time(run)
        caught = pokemon.generate(pokemon.Encounter(method or "1"), 0, run["frame"])
        run, _ = player.correct(player.follow(run["check"], ivs=spread(caught.ivs), method=method))
        assert player.attempts("gen3")[-1] == summary


@pytest.mark.parametrize(
    ("game", "second", "slow_clock", "start", "wanderers", "said"),
    [
        ("platinum", "30", 0, 5.2, 0, "frames late"),
        ("platinum", "59", 900, 5.66, 0, "Clock 1 second late"),
        ("heartgold", "0", -900, 6.1, 0, "Clock 1 second early"),
        ("platinum", "30", 0, 5.66, 3, "3 advances late"),
        ("heartgold", "30", 1100, 5.0, 2, "2 advances late"),
    ],
)
def test_gen4_ends_in_the_shiny(game, second, slow_clock, start, wanderers, said):
    """The game begins to count `start` seconds after it is launched."""
    chance, player, johto = random.Random(4), Player(game), game == "heartgold"
    roamers = pokemon.Roamers(raikou=30 if johto else None)
    aimed = player.search("gen4-shiny", {"game": game, "year": "2024", "advances": "15-60"})
    run = link(player.follow(link(aimed, "Pick a time"), second=second, raikou="30"), "Open the Timer")
    came = False
    while not came:
        planned = player.time(run)
        counted = planned.phases[1] / 1000 - start + chance.uniform(-0.012, 0.012)
        seed = pokemon.Boot(
            clock_after(run, planned, slow_clock), round(counted * FRAMES_A_SECOND["ds"])
        ).seed
        seen = pokemon.elm_calls(seed, 15, roamers)[0] if johto else pokemon.coin_flips(seed, 20)
        card = player.follow(run["check"], seen=seen)
        if onward := link(card, "Which advance did I hit?"):
            assert (player.correct(card)[1], player.attempts("gen4")[-1]) == (False, "Right seed")
            roamed = roamer_calls(seed, roamers)
            encounter = pokemon.Encounter("k" if johto else "j", TRAINER)
            caught = pokemon.generate(encounter, seed, roamed + wanderers + by_hand(run))
            card = player.follow(onward, ivs=spread(caught.ivs), natures=caught.nature)
        run, came = player.correct(card)
    assert (caught.shiny, caught.ivs) == (True, aimed.ivs)
    assert any(said in summary for summary in player.attempts("gen4"))


def test_a_gen4_egg_is_found_without_a_seed_and_comes():
    for game, most in (("platinum", 20), ("heartgold", 0)):
        player = Player(game)
        aimed = player.search("gen4-eggs", {"game": game, "masuda": "yes"})
        run = link(player.follow(link(aimed, "Pick a time")), "Open the Timer")
        seed = pokemon.Boot(datetime.fromisoformat(run["when"]), run["delay"]).seed
        egg = finish(pokemon.search_eggs(seed, trainer=TRAINER, masuda=True, start=by_hand(run), limit=1))
        assert (egg.rows[0].shiny, run["meet"], most // 2 <= by_hand(run) <= most) == (True, "egg", True)


@pytest.mark.parametrize(
    ("launch", "wavers", "wanderers", "said"),
    [
        (4200, 0, 0, "seconds late"),
        (500, 0, 0, "1 second early"),
        (1700, 2, 0, "Another Timer0"),
        (1700, 0, 2, "2 advances late"),
        (3000, 3, 1, "Another Timer0"),
    ],
)
def test_gen5_ends_in_the_shiny(launch, wavers, wanderers, said):
    """The game reads the clock `launch` ms after the press. Its first boots have the other Timer0."""
    chance, boots = random.Random(5), count()
    player = Player("white", mac="0009BF123456", vcount="2F", timer0="621-622", vframe="5")
    console = pokemon.Console("white", "english", "ds", 0x0009BF123456)
    encounter = pokemon.Gen5Encounter("white", trainer=TRAINER)
    typed = {"game": "white", "first_day": "2024-01-01", "last_day": "2024-01-01", "max_keys": "1"}
    aimed = player.search("gen5-shiny", typed | {"advances": "60"})
    usual = int(dict(aimed.facts)["Timer0"], 16)
    run, came = link(aimed, "Open the Timer"), False
    while not came:
        when = clock_after(run, player.time(run), launch + chance.uniform(-50, 50))
        values = pokemon.ConsoleValues(0x2F, 0x621 + 0x622 - usual if next(boots) < wavers else usual, 5)
        seed = pokemon.boot_seed(console, values, when, run["keys"])
        advance = pokemon.first_advance(encounter, seed) + wanderers + by_hand(run)
        caught = pokemon.generate_gen5(encounter, seed, advance).pokemon
        card = player.follow(run["check"], ivs=spread(pokemon.boot_ivs(console, seed)))
        if onward := link(card, "Which advance did I hit?"):
            assert (player.correct(card)[1], player.attempts("gen5")[-1]) == (False, "Right seed")
            card = player.follow(onward, natures=caught.nature, shiny="yes" * caught.shiny)
        run, came = player.correct(card)
        assert came == caught.shiny
    assert any(said in summary for summary in player.attempts("gen5"))
