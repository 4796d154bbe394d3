import type { CardFacts } from "../../engine/messages";
import { table, useWishes } from "../../session";
import { Button, ErrorNotice, figure, Loading, Sheet, Tag } from "../../ui";
import { boosterAddress } from "../addresses";
import { RARITY_WORDS, RarityMark } from "../CardName";
import { language } from "../cardLanguage";
import { limitWords, useLimits } from "../deckViews";
import { FRAME_WORDS, FrameMark } from "../Frame";
import { type AnyCard, boosterName, cardAt, cardName, englishName, factsFile, factsOf } from "../facts";
import { type Holding, useCollection } from "../holdings";
import type { CardSheetProps } from "../openCard";
import { planDocument } from "../planDocument";
import TradeChain from "../TradeChain";
import { useTexts } from "../texts";
import { EditHolding } from "./EditHolding";

export default function CardSheet({ card, onClose }: CardSheetProps) {
  const wishes = useWishes();
  const wished = wishes.has(card);
  const facts = factsOf(card);
  const limit = limitWords(useLimits()(card));
  const [{ unlocked, on_sale_known }] = planDocument();
  const texts = useTexts();
  const { collection, error } = useCollection();
  return (
    <Sheet title={cardName(card)} onClose={onClose}>
      {facts && <Face card={card} facts={facts} text={texts.textOf(card)} />}
      {!facts && factsFile.value !== undefined && <p class="muted">{whyNoFacts()}</p>}
      {limit && (
        <p>
          In a deck: <Tag tone="warn">{limit}</Tag>
        </p>
      )}
      <ErrorNotice error={texts.error} />
      <div class="row want">
        <strong class="grow">{collection && youHave(collection.holding(card))}</strong>
        <Button icon="star" pressed={wished} onClick={() => wishes.set(card, !wished)}>
          Want
        </Button>
        {wished && typeof card !== "string" && (
          <Button href="#/plan" onClick={onClose}>
            Plan
          </Button>
        )}
      </div>
      <section class="stack" aria-label="Where it comes from">
        <h3>Where it comes from</h3>
        {typeof card === "string" ? (
          <p>It is in no booster.</p>
        ) : (
          <p>
            <RarityMark rarity={cardAt(card).rarity} /> {cardAt(card).rarity === "UR" ? "An" : "A"}{" "}
            {RARITY_WORDS[cardAt(card).rarity]} from{" "}
            <a href={boosterAddress(card[0])} onClick={onClose}>
              {boosterName(card[0])}
            </a>
            . {on_sale_known && <Tag>{unlocked.includes(card[0]) ? "On sale" : "Not on sale yet"}</Tag>}
          </p>
        )}
        {!table().practice && <TradeChain name={typeof card === "string" ? card : cardAt(card).bare} />}
      </section>
      <ErrorNotice error={error} />
      {!collection && !error && <Loading>Counting your cards…</Loading>}
      {collection && <EditHolding card={card} collection={collection} onSaved={onClose} />}
    </Sheet>
  );
}

function Face({ card, facts, text }: { card: AnyCard; facts: CardFacts; text: string | undefined }) {
  const { frame, type, attribute, level, attack, defense, password } = facts;
  const figures = Object.entries({ Level: level, Attack: attack, Defence: defense, Attribute: attribute });
  const otherNames = new Set(
    [englishName(card), facts.names.en].filter((name) => !cardName(card).startsWith(name)),
  );
  return (
    <div class={`card-face stack frame-${frame}`}>
      <p>
        <FrameMark frame={frame} />
        <strong>{type}</strong> <span class="small muted">{FRAME_WORDS[frame].colour} card</span>
      </p>
      {level !== null && (
        <dl>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="card-text" lang={language.value}>
        {text}
      </p>
      <p class="small muted">
        {otherNames.size > 0 && `Also called ${[...otherNames].join(", or ")}. `}
        {password !== null && `Password ${String(password).padStart(8, "0")}. `}
        This is today's wording, and the cartridge's may differ.
      </p>
    </div>
  );
}

function youHave({ copies, exact }: Holding): string {
  if (copies) return `You have ${exact ? "" : "at least "}${figure(copies)}`;
  return exact ? "Missing" : "Not marked";
}

function whyNoFacts(): string {
  if (table().practice) return "The practice shop's cards are invented, so they have no type or text.";
  return factsFile.value
    ? "This card is your pack table's own, so its type and text are not known."
    : "This copy of Packseer was built without the card facts, so it has no types, texts or translations.";
}
