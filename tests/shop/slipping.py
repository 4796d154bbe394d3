"""A simulated player who slips, answers truthfully, and checks each of Packseer's claims against the game."""

import random
from collections import Counter
from copy import deepcopy

from packseer import finish
from packseer.shop import Card, Goal, Want
from packseer.shop.assist.doubts import doubts
from packseer.shop.assist.edits import mark_slot, replace_pack
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.questions import about_next_rares
from packseer.shop.assist.repairs import repairs
from packseer.shop.cards.catalog import RARE
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save, owning_exactly
from packseer.shop.known.steps import Dawn, Observation, Visit, is_gap
from packseer.shop.planner.advice import advise
from packseer.shop.simulator import GUARANTEE_AT, SEEDS, Game, Pack, Shop, next_duplicates
from tests.shop.players import buy, old_save, pack_entry, seen

BOOSTERS = (0, 12, 15)  # Few, so that guarantees come on; one of each length.
RULES = ("ours", "clears each day", "never clears")
SLIPS = (
    "pack forgotten",
    "card mistyped",
    "slot mistyped",
    "visit not reported",
    "wrong kind of visit",
    "days not reported",
    "slot marked",
    "wrong booster",
    "pack skipped in a box",
    "reset not reported",
)


class RuledShop(Shop):
    """A shop whose guarantee counts by `rule`. `in_a_row` is the player's count of duplicates."""

    def open(self, booster, which):
        owned, before = set(+self.owned), self.duplicates.copy()
        pack = super().open(booster, which)
        key, duplicate = (booster, pack.rarity), Card(booster, pack.cards[-1]) in owned
        self.in_a_row[key] = next_duplicates(self.in_a_row[key], owned=duplicate)
        if self.rule == "never clears" and not duplicate:
            self.duplicates[key] = before[key]
        return pack


class Player:
    """`tally` counts what was tried and checked."""

    def __init__(self, catalog, lookup, seed, rule="ours", *, careful=False):
        self.catalog, self.rng, self.careful, self.tally = catalog, random.Random(seed), careful, Counter()
        start = Shop(catalog) if careful else old_save(catalog, self.rng)
        shop = RuledShop(catalog, start.owned)
        shop.rule, shop.duplicates, shop.in_a_row = rule, start.duplicates, start.duplicates.copy()
        self.game, self.playthrough = Game(catalog, shop), Playthrough(catalog, lookup)
        # Until a pull has contradicted our rule, a game with another one gives no sign of it.
        self.rule_shown = rule == "ours"
        self.imported = False
        if careful:
            self.say(own_entry(fresh_save(catalog)))
        elif rule != "ours" or self.rng.random() < 0.5:
            self.import_collection()

    @property
    def shop(self):
        return self.game.shop

    @property
    def day(self):
        return self.playthrough.day

    def say(self, *entries):
        for entry in entries:
            self.playthrough.add(entry)

    def slips(self, chance):
        return not self.careful and self.rule_shown and self.rng.random() < chance

    def play(self, days):
        for _ in range(days):
            for _ in range(self.rng.randint(1, 3)):
                self.visit()
                if self.rng.random() < 0.3:
                    self.game.save()
                    self.say({"kind": "save"})
                elif self.slips(0.15):
                    self.forget_reset()
                elif self.rng.random() < 0.25:
                    self.game.reset()
                    self.say({"kind": "reset"})
                    self.tally["resets"] += 1
                    self.settle()
            self.new_day()
        return self.tally

    def new_day(self):
        self.sleep()
        if self.slips(0.3):
            self.tally["days not reported"] += 1
            return
        if self.imported and self.slips(0.3):
            self.game.go_up(self.rng.randrange(SEEDS))
            for _ in range(6):
                buy(self.shop, self.rng, BOOSTERS)
            self.sleep()
            self.import_collection()
        elif self.slips(0.3):
            self.import_collection()
        self.say({"kind": "day"})
        self.game.save()  # Otherwise a reset would have to guess at the play that was not recorded.
        self.say({"kind": "save"})
        self.check()

    def sleep(self):
        self.game.new_day()
        if self.shop.rule == "clears each day":
            self.shop.duplicates.clear()

    def import_collection(self):
        self.say(own_entry(owning_exactly(self.catalog, self.shop.owned)))
        self.tally["imports"] += 1
        self.imported = True

    def visit(self):
        if len(self.shop.sold) > 12:
            return
        self.seed = self.rng.randrange(SEEDS)
        kind = self.game.go_up(self.seed)
        if self.day.open and self.slips(0.15):
            self.slipped("visit not reported", [kind])
        elif self.slips(0.1):
            self.say({"kind": "visit", "visit": "later" if kind == "first" else "first"})
            self.slipped("wrong kind of visit", [kind])
        else:
            self.say({"kind": "visit", "visit": kind})
        for _ in range(self.rng.randint(1, 3)):
            if len(self.shop.sold) > 20:
                break
            if self.slips(0.4):
                in_entering = [self.mistype_card, self.mistype_slot, self.tap_wrong_booster]
                self.rng.choice([self.forget, self.forget_and_mark, self.skip_in_a_box, *in_entering])()
            else:
                self.record()

    def record(self):
        expected = {booster: forecast(self.day, booster) for booster in BOOSTERS}
        pack = buy(self.shop, self.rng, BOOSTERS)
        missed = self.rng.sample(range(5), self.rng.randint(1, 2)) if self.slips(0.15) else ()
        self.say(pack_entry(pack, cards=[None if n in missed else c for n, c in enumerate(pack.cards)]))
        if any(cards != pack.cards for cards in certain_packs(expected[pack.booster], pack.rarity)):
            self.tally["contradictions"] += not self.rule_shown
            self.rule_shown = True
        assert self.day.fits
        self.settle()

    def forget(self):
        for _ in range(self.rng.choice([1, 1, 1, 2])):
            buy(self.shop, self.rng, BOOSTERS)
        self.slipped("pack forgotten", ["gap"])

    def forget_and_mark(self):
        if not self.day.threads or not self.day.open.packs or self.day.open.visit.kind == "unknown":
            return self.record()
        pack = buy(self.shop, self.rng, BOOSTERS)
        self.say(*mark_slot(self.playthrough, pack.booster, pack.slot, sold=True))
        self.tally["slot marked"] += 1
        return self.settle()

    def skip_in_a_box(self):
        """Of two packs bought together, the second is given the slot of the first."""
        booster = self.rng.choice(BOOSTERS)
        slots = sorted(set(range(1, 11)) - self.sold_slots(booster))[:2]
        kinds = {self.shop.boxes[booster][slot - 1] for slot in slots}
        if len(kinds) < 2 or not self.day.open.packs or self.day.boxes.count > 1:
            return self.record()
        _, pack = (self.shop.open(booster, slot) for slot in slots)
        self.say(pack_entry(pack, slot=slots[0]))
        return self.slipped("pack skipped in a box", ["gap", pack])

    def tap_wrong_booster(self):
        """The forecast of another booster is confirmed in place of the pack that was bought."""
        meant, tapped = self.rng.sample(BOOSTERS, 2)
        ahead, slots = forecast(self.day, tapped), set(range(1, 11)) - self.sold_slots(meant)
        ways = [(s, c) for c in (ahead.openings[0].choices if ahead else ()) for s in c.slots if s in slots]
        if not ways:
            return self.record()
        slot, choice = self.rng.choice(ways)
        wrong = Pack(tapped, slot, choice.rarity, (*ahead.openings[0].commons, choice.endings[0].card))
        if self.spare_shop().open(tapped, slot).cards != wrong.cards:
            return self.record()
        number, real = len(self.day.sold) + 1, self.shop.open(meant, slot)
        then = buy(self.shop, self.rng, BOOSTERS)
        self.say(pack_entry(wrong), pack_entry(then))
        if self.day.fits:  # The two packs ended near enough in the stream, so only the player can notice.
            self.say(replace_pack(self.playthrough, number, seen(self.catalog, real)))
            self.tally["wrong booster, with no mismatch"] += 1
            return self.settle()
        return self.slipped("wrong booster", ["gap", then])

    def forget_reset(self):
        if self.day.open is None or not self.playthrough.reset_point().packs_since:
            return
        self.game.reset()
        self.seed = self.rng.randrange(SEEDS)
        self.game.go_up(self.seed)
        self.slipped("reset not reported", ["reset"])

    def mistype_card(self):
        pack, place = buy(self.shop, self.rng, BOOSTERS), self.rng.choice([0, 1, 2, 3, 4, 4, 4])
        booster, cards = self.catalog.boosters[pack.booster], list(pack.cards)
        could_be = booster.positions[booster.rarities[cards[place]]]
        cards[place] = self.rng.choice([position for position in could_be if position not in cards])
        shelf = self.day.collection.shelf(pack.booster, pack.rarity)
        self.say(pack_entry(pack, cards=cards))
        # A guarantee that is on, with cards that may be missing, could well have given the one tapped.
        self.slipped(
            "card mistyped", [pack], may_pass=place == 4 and pack.rarity != "C" and not shelf.may_be_off
        )

    def mistype_slot(self):
        pack = buy(self.shop, self.rng, BOOSTERS)
        slot = self.rng.choice([slot for slot in range(1, 11) if slot != pack.slot])
        self.say(pack_entry(pack, slot=slot))
        if self.day.fits and slot not in self.sold_slots(pack.booster):
            then = self.shop.open(pack.booster, slot)  # Buying that slot for real is what gives it away.
            self.say(pack_entry(then))
            self.slipped("slot mistyped", [pack, then])
        else:
            self.slipped("slot mistyped", [pack])

    def slipped(self, slip, truth, *, may_pass=False):
        """Play on carefully until Packseer notices, then put it right. `truth` is what happened since."""
        self.tally[slip] += 1
        number = len(self.day.sold)
        for _ in range(3):
            if not self.day.fits or any(
                doubt.kind in ("last-card", "gap") for doubt in doubts(self.playthrough)
            ):
                break
            if may_pass:
                self.say(replace_pack(self.playthrough, number, seen(self.catalog, truth[0])))
                break
            truth.append(buy(self.shop, self.rng, BOOSTERS))
            self.say(pack_entry(truth[-1]))
        else:
            if (
                slip == "card mistyped"
                and self.day.fits
                and self.day.sold[number - 1].cards != truth[0].cards
            ):
                # The card tapped is the one that chance would have given, and the guarantee gave another.
                self.say(replace_pack(self.playthrough, number, seen(self.catalog, truth[0])))
                self.tally["card mistyped, with no mismatch"] += 1
        if not self.day.fits:
            assert not self.day.boxes_confirmed
            assert forecast(self.day, 0) is None
            fixes = [repair.entry for repair in finish(repairs(self.playthrough))]
            true = [fix for fix in fixes if tells(self.playthrough.plus(fix), truth)]
            if slip == "wrong booster":
                true = [fix for fix in true if len(self.playthrough.plus(fix).day.sold) < len(self.shop.sold)]
            assert true, f"No true repair for: {slip}"
            self.say(true[0])
            self.tally["repairs"] += 1
        self.settle()
        assert len(self.day.sold) == len(self.shop.sold)
        for pack, bought in zip(self.day.sold, self.shop.sold, strict=True):
            assert pack.booster == bought.booster
            assert pack.cards == bought.cards or bought not in truth
        for booster in BOOSTERS:
            assert self.day.sold_slots(booster) == self.sold_slots(booster)
            assert not self.day.maybe_sold(booster)

    def settle(self):
        """Check every claim, before and after each question is answered."""
        self.check()
        assert not (self.careful and doubts(self.playthrough))
        # Two kinds ask about the save as it was some packs ago, which this player does not recall.
        while asked := [
            doubt for doubt in doubts(self.playthrough) if doubt.kind not in ("rule", "guarantee")
        ]:
            self.tally[f"asked: {asked[0].kind}"] += 1
            self.answer(asked[0])
            self.check()
        booster = self.rng.choice(BOOSTERS)
        ahead = forecast(self.day, booster)
        for question in about_next_rares(self.day, booster, ahead) if ahead else ():
            assert not self.careful
            if question.cards and self.rng.random() < 0.5:
                told = [
                    [*card, min(1, self.shop.owned[card]), not self.shop.owned[card]]
                    for card in question.cards
                ]
                self.say({"kind": "own", "cards": told})
            elif "last two" in question.text:
                on = self.shop.in_a_row[booster, question.rarity] >= GUARANTEE_AT
                self.say(*question.replies[not on].entries)

    def answer(self, doubt):
        replies = doubt.question.replies
        if replies[0].label == "Yes" and doubt.kind == "gap":
            self.say(*replies[len(self.shop.sold) == len(self.day.sold)].entries)
            assert self.day.fits
            return
        marked = (p for p in self.shop.sold if (p.booster, p.slot) == replies[0].pack[:2])
        pack = next(marked) if doubt.kind == "mark" else self.shop.sold[doubt.pack - 1]
        if doubt.kind == "slot":
            true = [reply for reply in replies if reply.slot == pack.slot]
        else:
            more = doubt.kind == "gap" and len(self.shop.sold) - len(self.day.sold) > 1
            named = (r for r in replies if r.pack and r.more == more and r.pack.booster == pack.booster)
            true = [reply for reply in named if reply.pack.cards == pack.cards]
        if not true and doubt.kind == "last-card":
            labels = (self.catalog.name(Card(pack.booster, pack.cards[-1])), "No, another card")
            true = [reply for label in labels for reply in replies if reply.label == label]
        assert true, f"No true reply to: {doubt.question.text}"
        self.say(*true[0].entries)
        assert self.day.fits

    def sold_slots(self, booster):
        return {pack.slot for pack in self.shop.sold if pack.booster == booster}

    def check(self):
        day, shop = self.day, self.shop
        for card in (card for card in self.catalog.cards() if card.booster in BOOSTERS):
            copies = day.collection.copies.get(card, 0)
            assert copies == shop.owned[card] if card in day.collection.exact else copies <= shop.owned[card]
        for booster in BOOSTERS:
            sold = day.sold_slots(booster)
            assert sold <= self.sold_slots(booster)
            # After starting over any slot may be gone, and the Shop says so.
            assert day.vouched or self.sold_slots(booster) <= sold | day.maybe_sold(booster)
            assert all(
                rarity in may
                for rarity, may in zip(
                    shop.boxes[booster] if shop.boxes else (), day.boxes.odds(booster), strict=False
                )
            )
        if not day.threads or not self.rule_shown:
            return
        assert self.seed in [candidate.seed for candidate in day.candidates]
        for booster in BOOSTERS:
            ahead = forecast(day, booster)
            for rarity in {
                shop.boxes[booster][slot - 1] for slot in set(range(1, 11)) - self.sold_slots(booster)
            }:
                for cards in certain_packs(ahead, rarity):
                    assert self.spare_shop().open(booster, rarity).cards == cards
                    self.tally["certain forecasts"] += 1
        if self.rng.random() < 0.4:
            self.check_plan()

    def check_plan(self):
        booster = self.rng.choice(BOOSTERS)
        card = Card(booster, self.rng.choice(self.catalog.boosters[booster].positions[self.rng.choice(RARE)]))
        advice = finish(advise(self.day, Goal([Want(frozenset([card]), 1)], budget=600, unlocked=BOOSTERS)))
        if advice.sure:
            shop = self.spare_shop()
            for step in advice.plan.steps:
                shop.open(step.booster, step.slot)
            assert shop.owned[card] > self.shop.owned[card]
            self.tally["sure plans"] += 1

    def spare_shop(self):
        plain = {id(self.catalog): self.catalog, id(self.shop.owned): self.shop.owned.copy()}
        return deepcopy(self.shop, {**plain, id(self.shop.boxes): self.shop.boxes})


def certain_packs(ahead, rarity):
    """The pack of this rarity that a forecast calls certain, if it does."""
    opening = ahead and ahead.openings[0]
    choices = [choice for choice in opening.choices if choice.rarity == rarity] if ahead else []
    return [(*opening.commons, choice.endings[0].card) for choice in choices if choice.certain]


def tells(playthrough, truth):
    """Whether the day's last steps say nothing but the truth: kinds of visit, "reset", "gap" and packs."""
    steps, day = [event.step for event in playthrough.events], playthrough.day
    told = [step for step in steps if isinstance(step, Visit | Observation) or is_gap(step)][-len(truth) :]

    def agrees(step, real):
        if isinstance(real, Pack):
            is_pack = isinstance(step, Observation) and step.booster == real.booster
            return is_pack and step.allows(real.cards) and step.slot in (None, real.slot)
        if real == "gap" or not isinstance(step, Visit):
            return real == "gap" and is_gap(step)
        before = playthrough.events[max(0, day.open.begins - 1)]
        if before.is_reset and before.entry == playthrough.length - 1:
            return real == "reset"
        if isinstance(before.step, Dawn) and before.entry == playthrough.length - 1:
            return (real, step.kind) == ("first", "unknown")
        return step.kind == real

    return len(told) == len(truth) and all(map(agrees, told, truth))
