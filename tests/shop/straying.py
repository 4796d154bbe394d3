"""The slipping player further afield: slips too close together to mend, and timed visits."""

from packseer import finish
from packseer.planning import offers, routes_for
from packseer.shop import Card, Goal, Want, find_routes
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.judge import trust
from packseer.shop.assist.repairs import repairs
from packseer.shop.cards.catalog import RARE
from packseer.shop.planner.timed import went_up
from packseer.shop.simulator import SEEDS
from packseer.timer import visit as timed
from tests.shop.players import buy, pack_entry
from tests.shop.slipping import BOOSTERS, Player


class Strayer(Player):
    def stumble(self):
        """Make two or three slips in a row, and start over once a pack does not fit."""
        self.visit()
        for _ in range(self.rng.choice([2, 2, 3])):
            self.rng.choice(
                [self.unseen_pack, self.wrong_pack, self.unseen_visit, self.unseen_reset, self.unseen_day]
            )()
        for _ in range(3):
            if self.day.fits:
                self.say(pack_entry(buy(self.shop, self.rng, BOOSTERS)))
        if self.day.fits:
            return self.tally
        self.unseen_visit()
        self.say({"kind": "visit", "visit": self.playthrough.next_claim})
        self.tally["starts over"] += 1
        for bought in range(1, 6):
            self.check()
            self.say(pack_entry(buy(self.shop, self.rng, BOOSTERS)))
            assert self.day.fits
            assert trust(self.day).level in ("in-doubt", "several")
            if bought >= 2:
                assert [candidate.seed for candidate in self.day.candidates] == [self.seed]
                self.check_forecasts()
        return self.tally

    def unseen_pack(self):
        buy(self.shop, self.rng, BOOSTERS)

    def wrong_pack(self):
        pack = buy(self.shop, self.rng, BOOSTERS)
        wrong = self.rng.choice(
            [
                {"slot": pack.slot % 10 + 1},
                {"cards": [*pack.cards[1::-1], *pack.cards[2:]]},
                {"booster": 1, "cards": []},
            ]
        )
        self.say(pack_entry(pack, **wrong))

    def unseen_visit(self):
        self.seed = self.rng.randrange(SEEDS)
        self.game.go_up(self.seed)

    def unseen_reset(self):
        self.game.reset()
        self.unseen_visit()

    def unseen_day(self):
        self.sleep()
        self.unseen_visit()

    def check_forecasts(self):
        """Every slot that a forecast names holds that rarity, and its true pack is among those listed."""
        for booster in BOOSTERS:
            openings = forecast(self.day, booster).openings
            for slot in set(range(1, 11)) - self.sold_slots(booster):
                pack = self.spare_shop().open(booster, slot)
                choices = [(opening.commons, choice) for opening in openings for choice in opening.choices]
                assert all(choice.rarity == pack.rarity for _, choice in choices if slot in choice.slots)
                assert pack.cards in [
                    (*commons, e.card) for commons, choice in choices for e in choice.endings
                ]

    def wanting(self):
        booster = self.rng.choice(BOOSTERS)
        card = Card(booster, self.rng.choice(self.catalog.boosters[booster].positions[self.rng.choice(RARE)]))
        want = {
            "booster": booster,
            "position": card.position,
            "copies": self.day.collection.copies.get(card, 0) + 1,
        }
        return card, {"wants": [want], "goal": "all", "budget": None, "unlocked": BOOSTERS, "prices": []}

    def follow_a_window(self):
        card, settings = self.wanting()
        self.game.save()
        self.say({"kind": "save"})
        found = finish(offers(self.playthrough, "now", settings, 40, [], None, 0))
        for offer in [offer for offer in found.windows if offer.window.slot][:1]:
            window = offer.window
            target = {"kind": "shop", "value": window.start, "length": window.length, "visit": found.visit}
            run = {"target": target, "at": 0, "aim": window.start, "origin": 0, "waited": 30_000}
            arrival = timed.arrival(self.playthrough, run)
            self.say(*arrival.entries)
            self.game.reset()
            self.seed = window.start + self.rng.randrange(window.length)
            assert self.game.go_up(self.seed) == found.visit
            pack = self.shop.open(window.booster, window.slot)
            assert card.position in pack.cards or not offer.sure
            self.tally["sure windows" if offer.sure else "unsure windows"] += 1
            self.say(pack_entry(pack))
            self.settle()
            self.calibrate({"at": 0, "entry": arrival.entry, "seed": None, "run": run})

    def calibrate(self, noted):
        """Leave the counter without a word. What the Timer learns must still be of its own visit."""
        hit = self.seed
        self.unseen_visit()
        self.say(pack_entry(buy(self.shop, self.rng, BOOSTERS)))
        self.say(next(r.entry for r in finish(repairs(self.playthrough)) if "left the counter" in r.reason))
        self.settle()
        standing = timed.standing(self.playthrough, {"calibrations": {}, "attempts": [], "visit": noted}, 0)
        assert [attempt["hit"] for attempt in standing.learned["attempts"]] == [hit]

    def follow_a_route(self):
        card, settings = self.wanting()
        origin, first = self.rng.choice(["now", "save", "tomorrow"]), self.rng.randrange(SEEDS - 30)
        visit, search = routes_for(self.playthrough, origin, settings, first, first + 30)
        found = finish(search)
        if origin == "tomorrow":
            self.sleep()
        if origin != "save":
            self.game.save()
        self.game.reset()
        if found.proved and "every card" not in found.reason:
            goal = Goal([Want(frozenset([card]))], unlocked=BOOSTERS)
            best = finish(
                find_routes(self.shop, self.playthrough.lookup, goal, visit, first=first, last=first + 30)
            )
            assert [r.cost for r in best.routes[:1]] == [each.route.cost for each in found.routes[:1]]
            self.tally["proved routes"] += 1
        self.seed = found.routes[0].route.frame if found.routes else first
        self.say(*went_up(self.playthrough, origin, self.seed))
        assert self.game.go_up(self.seed) == visit
        self.check()
        for each in found.routes[:1]:
            shop = self.spare_shop()
            for step in each.route.steps:
                shop.open(step.booster, step.slot or step.rarity)
            assert each.caveat or shop.owned[card] > self.shop.owned[card]
            self.tally["unsure routes" if each.caveat else "sure routes"] += 1
        self.record()

    def time_visits(self):
        self.visit()
        for _ in range(3):
            self.rng.choice([self.follow_a_window, self.follow_a_route])()
        return self.tally
