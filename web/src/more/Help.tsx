import { guaranteeWords } from "../game/NewSave";
import { Disclosure, Page, Panel } from "../ui";

/** The player's guide in brief. docs/guide.md is the long form. */
const TOPICS: [title: string, ...paragraphs: string[]][] = [
  [
    "How can one pack show the whole shop?",
    "When you go up to the card counter, the game notes how long it has been switched on. That one number decides the day's boxes and every pack of the visit, and one pack's cards are nearly always enough to work it out.",
  ],
  [
    "Sure, Probably, Not known yet",
    "Sure means that your packs have checked the answer. Probably means that it rests on few cards, or on something that Packseer does not know. Tap Why? to see the reason and to settle it.",
    "You can answer any question with “I don't know”. A slot marked ✓? may be sold already.",
  ],
  [
    "I bought several packs at once",
    "Tap Several packs under the box, and mark them. Tap in the first, then check the rest against the game and record them with one tap. If one differs, tap its pencil.",
  ],
  [
    "I cannot read the names",
    "Choose your cartridge's language under More, or go by each card's colour. Tap a colour above the list, then tick “colours only”. A few packs entered that way are enough, and the names are filled in.",
  ],
  [
    "Leaving, saving, resetting, a new day",
    "Tap “I came back” or “A new day” on the Shop. Saving and resetting are under its Day button. Leaving the counter changes the next cards but not the boxes, so one pack puts you back in step. Going from a box back to the booster list changes nothing.",
    "A reset takes back packs and cards since your last save. The boxes survive it only if you bought a pack that day before saving.",
  ],
  [
    "I came to the counter earlier without Packseer",
    "Answer No to the first question. Cards are predicted as usual. The boxes are not known at first, and become sure after about 12 packs. If you bought packs then, mark them with Sold slots, under the box.",
  ],
  [
    "Why is a rare card not sure?",
    guaranteeWords(),
    "So Packseer needs to know your cards. On a new save, say that you had bought no packs before. On an old one, mark the rare cards that you own on the Cards tab.",
  ],
  [
    "The game gave other cards, or I made a slip",
    "Tap the slot that you took and enter what you got. Packseer names the entry that broke the match, and shows repairs with their cards. It never applies one by itself.",
    "The Day page lists your visits, saves and resets. There you can edit, insert or remove any pack, and mark any slot sold or unsold.",
  ],
  [
    "Getting one card, or all of them",
    "Tap a card's name and want it. The Plan tab lists which packs to buy, in order: the cheap way to a card is often to buy a pack of another booster first. It can also plan to finish your collection, over several days.",
    "The Timer gets a card in one pack. Open it from a plan, or from More. Start it as you switch the DS on, and go up to the counter on the last beep. Enter the pack, and it corrects itself for the next try.",
  ],
  [
    "Building a deck",
    "On the Decks tab, choose a ready deck, import one, or add cards by name. “Build this deck” makes it the plan. That takes a few days of the game: each day, follow the steps until Plan says to stop.",
    "If you do not know what to want, the Plan tab suggests good cards that are on sale.",
  ],
  [
    "On a laptop, or with an emulator",
    "Just type: 3/2 and Enter opens booster 3, slot 2, and each card is part of its name and Enter. Enter alone takes the whole pack that is on offer.",
    "If you can read the frame count, tap “I use an emulator” and type it. The shop shows with no pack bought, and your first pack checks it.",
    "“Show details”, under More, adds seeds, percentages, proofs and routes to every screen.",
  ],
  [
    "How sure is all this?",
    "Packseer reproduces a published analysis of the game exactly, but it has not been checked against a cartridge. Slot order, the order within an exchange, the guarantee's count and pack prices are assumptions, and card order is known only for the European cartridge. If your entries are right and nothing fits, please make a mismatch report.",
  ],
];

export function Help() {
  return (
    <Page title="Help" back="#/more">
      <Panel title="In four steps">
        <ol class="stack">
          <li>In the game, go up to the card counter and stay there.</li>
          <li>Buy any one pack. On the Shop tab, tap its booster, its slot and its cards in order.</li>
          <li>Packseer says which pack is worth buying, and shows every box.</li>
          <li>Each time you buy, say so with one tap, so that Packseer keeps in step.</li>
        </ol>
        <p class="small muted">To try it without the game, choose Practice under More.</p>
      </Panel>
      <section class="panel" aria-label="Questions">
        {TOPICS.map(([title, ...paragraphs]) => (
          <Disclosure key={title} summary={title}>
            {paragraphs.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </Disclosure>
        ))}
      </section>
    </Page>
  );
}
