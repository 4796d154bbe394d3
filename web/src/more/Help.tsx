import { Disclosure, Page, Panel } from "../ui";

/** The player's guide in brief. docs/guide.md is the long form. */
const TOPICS: [title: string, ...paragraphs: string[]][] = [
  [
    "How can one pack show the whole shop?",
    "When you go up to the card counter, the game notes how long it has been switched on. That number, the seed, decides the day's boxes and every pack of the visit. There are only 65,536 seeds, and one pack's cards nearly always fit just one.",
  ],
  [
    "Likely, confirmed and possibilities",
    "One pack makes a seed likely: a slip of the finger can fit another seed by chance. A second pack confirms it. While several seeds fit, anything they do not agree on is shown with its odds.",
  ],
  [
    "Leaving, saving, resetting, a new day",
    "Tell Packseer from the Day button on the Shop. Leaving the counter changes the next cards but not the boxes, so one pack puts you back in step. Going from a box back to the booster list changes nothing.",
    "A reset takes back packs and cards since your last save. The boxes survive it only if you bought a pack that day before saving.",
  ],
  [
    "I came to the counter earlier without Packseer",
    "Answer No to the first question. Cards are predicted as usual. The boxes show as odds, and become certain after about 12 packs.",
  ],
  [
    "What does “unless guaranteed” mean?",
    "After two duplicates of one rarity from one booster, the game gives you a card of that rarity that you do not own. Packseer cannot know your old save, so it shows what comes without the guarantee. Tap the card to see the other outcomes, and answer if you want certainty. What you really pull always overrules its counts.",
  ],
  [
    "The game gave other cards",
    "Tap the slot that you took and enter what you got. Packseer names the entry that broke the match and offers repairs. It never applies one by itself. Buy one pack at a time, so that the order is known.",
  ],
  [
    "Getting one particular card",
    "Star it on the Cards tab, or add it on the Plan tab. The plan lists which packs to buy, in order: the cheap way to a card is often to buy a pack of another booster first.",
    "The Timer does it in one pack. Start it as you switch the DS on, and go up to the counter on the last beep. Enter the pack, and it corrects itself for the next try.",
  ],
  [
    "My cartridge is in another language",
    "After choosing a slot, open “Note only the rarity” below the cards. About 12 packs noted that way show all 20 boxes. Card order is known only for the European cartridge, and assumed for the others.",
  ],
  [
    "How sure is all this?",
    "Packseer reproduces a published analysis of the game exactly, but it has not been checked against a cartridge. Slot order, the guarantee's count and pack prices are assumptions. If your entries are right and nothing fits, please make a mismatch report.",
  ],
];

export function Help() {
  return (
    <Page title="Help" back="#/more">
      <Panel title="In four steps">
        <ol class="stack">
          <li>In the game, go up to the card counter and stay there.</li>
          <li>Buy any one pack. On the Shop tab, tap its booster, its slot and its cards in order.</li>
          <li>Read every box, and the next pack of any booster.</li>
          <li>Each time you buy, tap that slot's number, so that Packseer keeps in step.</li>
        </ol>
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
