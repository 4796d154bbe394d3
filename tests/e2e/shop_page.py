"""The Shop tab as a player drives it. Boosters and positions count from 0, slots from 1."""

from time import monotonic

from playwright.sync_api import expect

from packseer.shop.cards.catalog import RARITY_WORDS
from tests.e2e.harness import PATIENCE_MS

VISITS = {"first": "Yes, first time today", "later": "No", "unknown": "I don't know"}


class ShopPage:
    """`taps` counts what the player had to tap."""

    def __init__(self, app, catalog):
        self.app, self.page, self.catalog = app, app.page, catalog
        self.taps = 0
        self.next_pack = self.page.get_by_role("region", name="Next pack")
        self.tip = self.page.get_by_role("region", name="Worth buying")
        self.ds = self.page.get_by_role("region", name="Pretend DS")
        self.doubt = self.page.get_by_role("region", name="A question")
        self.offers = self.page.get_by_role("region", name="Whole packs").locator(".offer")

    def tap(self, locator):
        self.taps += 1
        locator.click()

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()

    def show_details(self):
        self.app.open("#/more").page.get_by_label("Show details").check()
        self.page.go_back()
        return self

    def go_up(self, visit="first"):
        self.tap(self.app.button(VISITS[visit]))

    def choose(self, booster, slot=None):
        self.tap(self.page.locator(f'[data-booster="{booster}"] a'))
        expect(
            self.page.get_by_role("heading", name=self.catalog.boosters[booster].name, exact=True)
        ).to_be_visible()
        if slot:
            self.tap(self.page.locator(f'a.slot[href="#/shop/{booster + 1}/{slot}"]'))

    def card(self, booster, position):
        name = self.page.get_by_text(self.catalog.boosters[booster].names[position], exact=True)
        return self.page.locator(".card-grid button").filter(has=name)

    def tap_cards(self, booster, positions):
        for position in positions:
            self.tap(self.card(booster, position))

    def enter(self, pack, cards=None):
        """Choose the pack's booster and slot, and tap all five cards."""
        self.choose(pack.booster, pack.slot)
        self.tap_cards(pack.booster, cards or pack.cards)
        expect(self.page.locator(".entry")).to_have_count(0)

    def enter_quickly(self, pack):
        """Tap cards only until the whole pack is on offer."""
        self.choose(pack.booster, pack.slot)
        self.tap_until_offered(pack)

    def tap_until_offered(self, pack):
        names = self.catalog.boosters[pack.booster].names
        for entered, position in enumerate(pack.cards[:4], 1):
            self.tap(self.card(pack.booster, position))
            expect(self.page.locator(".tray .filled")).to_have_count(entered)
            expect(self.page.locator("[data-settled=true]")).to_be_visible()
            for offer in self.offers.all():
                if offer.locator("[data-card]").all_text_contents() == [
                    names[p] for p in pack.cards[entered:]
                ]:
                    return self.tap(offer)
        return self.tap(self.card(pack.booster, pack.cards[4]))

    def open_whole_box(self, packs):
        """From the box: tap in the first pack, confirm the rest, and tap in any that differs."""
        self.tap(self.page.get_by_role("link", name="Several packs"))
        self.tap(self.app.button("The whole box"))
        names, rows = (
            self.catalog.boosters[packs[0].booster].names,
            self.page.locator(".run:not(.single) > ol > li, .run.single"),
        )
        self.tap_until_offered(packs[0])
        while packs := packs[1:]:
            expect(rows).to_have_count(len(packs))
            shown = [row.locator("[data-card]").all_text_contents() for row in rows.all()]
            differing = [n for n, pack in enumerate(packs) if shown[n] != [names[p] for p in pack.cards]]
            if not differing:
                self.tap(self.app.button("Got these", exact=False))
                return
            n = differing[0]
            self.tap(rows.nth(n).get_by_role("button", name="other cards"))
            packs = packs[n:]
            expect(self.page.locator("[data-settled=true]")).to_be_visible()
            other_last = self.app.button("Other last card")
            if shown[n][:4] == [names[p] for p in packs[0].cards[:4]] and other_last.is_visible():
                self.tap(other_last)
                self.tap(self.card(packs[0].booster, packs[0].cards[4]))
            else:
                self.tap_until_offered(packs[0])

    def tap_pretend_pack(self, booster):
        """Tap in the pack that the pretend DS shows."""
        shown = self.ds.locator("[data-card]")
        expect(self.page.locator(".tray")).to_be_visible()
        expect(shown).to_have_count(5)
        self.tap_cards(booster, map(self.catalog.boosters[booster].names.index, shown.all_text_contents()))

    def move_to(self, booster, slot):
        """Answer "Which pack did you take?" in its sheet."""
        sheet = self.page.get_by_role("dialog")
        sheet.get_by_label("Booster").select_option(index=booster)
        self.tap(sheet.locator(f'[data-slot="{slot}"]'))

    def bought(self, slot):
        expect(self.next_pack).to_have_attribute("aria-busy", "false")
        self.tap(self.next_pack.get_by_role("button", name=f"Bought slot {slot}", exact=True).first)
        expect(self.next_pack.get_by_label(f"Slot {slot}, sold")).to_be_visible()

    def today(self, action):
        self.app.open("#/shop/today")
        self.app.button(action, exact=False).click()

    def expect_boxes(self, shop):
        """All 200 slots are as the plain simulator has them."""
        sold = {(pack.booster, pack.slot) for pack in shop.sold}
        wanted = [
            f"Slot {slot}, {'sold' if (booster, slot) in sold else RARITY_WORDS[rarity]}"
            for booster, box in enumerate(shop.boxes)
            for slot, rarity in enumerate(box, 1)
        ]
        slots, deadline = self.page.locator(".shop_booster .slot"), monotonic() + PATIENCE_MS / 1000
        while (shown := slots.evaluate_all("slots => slots.map(slot => slot.ariaLabel)")) != wanted:
            assert monotonic() < deadline, shown
            self.page.wait_for_timeout(50)

    def expect_next(self, pack):
        """The likeliest next pack of this rarity is this one."""
        names = [self.catalog.boosters[pack.booster].names[position] for position in pack.cards]
        outcome = self.next_pack.locator(".shop_outcome").first
        expect(outcome.locator(".shop_commons [data-card]")).to_have_text(names[:4])
        expect(outcome.locator(f'[data-rarity="{pack.rarity}"] [data-card]')).to_have_text(names[4])
