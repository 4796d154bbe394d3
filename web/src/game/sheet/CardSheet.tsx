import type { CardFacts } from "../../engine/messages";
import { rich, t } from "../../locales";
import { table, useWishes } from "../../session";
import { Button, ErrorNotice, Loading, Sheet, Tag } from "../../ui";
import { boosterAddress } from "../addresses";
import { RarityMark } from "../CardName";
import { language } from "../cardLanguage";
import { limitWords, useLimits } from "../deckViews";
import { FrameMark } from "../Frame";
import { type AnyCard, boosterName, cardAt, cardName, englishName, factsFile, factsOf } from "../facts";
import { type Holding, useCollection } from "../holdings";
import type { CardSheetProps } from "../openCard";
import { planDocument } from "../planDocument";
import TradeChain from "../TradeChain";
import { useTexts } from "../texts";
import { EditHolding } from "./EditHolding";
import { keyed, typeLine } from "./printed";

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
      {limit && <p>{rich("sheet-limit", { text: <Tag tone="warn">{limit}</Tag> })}</p>}
      <ErrorNotice error={texts.error} />
      <div class="row want">
        <strong class="grow">{collection && youHave(collection.holding(card))}</strong>
        <Button icon="star" pressed={wished} onClick={() => wishes.set(card, !wished)}>
          {t("sheet-want")}
        </Button>
        {wished && typeof card !== "string" && (
          <Button href="#/plan" onClick={onClose}>
            {t("cards-plan")}
          </Button>
        )}
      </div>
      <section class="stack" aria-label={t("sheet-source")}>
        <h3>{t("sheet-source")}</h3>
        {typeof card === "string" ? (
          <p>{t("sheet-no-booster")}</p>
        ) : (
          <p>
            <RarityMark rarity={cardAt(card).rarity} />{" "}
            {rich("sheet-from-booster", {
              rarity: cardAt(card).rarity,
              booster: (
                <a href={boosterAddress(card[0])} onClick={onClose}>
                  {boosterName(card[0])}
                </a>
              ),
            })}{" "}
            {on_sale_known && (
              <Tag>{unlocked.includes(card[0]) ? t("sheet-on-sale") : t("sheet-not-on-sale")}</Tag>
            )}
          </p>
        )}
        {!table().practice && <TradeChain name={typeof card === "string" ? card : cardAt(card).bare} />}
      </section>
      <ErrorNotice error={error} />
      {!collection && !error && <Loading>{t("cards-counting")}</Loading>}
      {collection && <EditHolding card={card} collection={collection} onSaved={onClose} />}
    </Sheet>
  );
}

function Face({ card, facts, text }: { card: AnyCard; facts: CardFacts; text: string | undefined }) {
  const { frame, attribute, level, attack, defense, password } = facts;
  const figures = [
    [t("cards-level"), level],
    [t("cards-attack"), attack],
    [t("cards-defence"), defense],
    [t("cards-attribute"), attribute && t("cards-attribute-name", keyed(attribute))],
  ];
  const otherNames = new Set(
    [englishName(card), facts.names.en].filter((name) => !cardName(card).startsWith(name)),
  );
  return (
    <div class={`card-face stack frame-${frame}`}>
      <p>
        <FrameMark frame={frame} />
        <strong>{typeLine(facts)}</strong>{" "}
        <span class="small muted">{t("sheet-colour", { colour: frame })}</span>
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
        {otherNames.size > 0 && `${t("sheet-also-called", { any_of: [...otherNames] })} `}
        {password !== null && `${t("sheet-password", { text: String(password).padStart(8, "0") })} `}
        {t("sheet-todays-wording")}
      </p>
    </div>
  );
}

function youHave({ copies, exact }: Holding): string {
  if (copies) return t("sheet-you-have", { kind: exact ? "exact" : "least", count: copies });
  return exact ? t("missing") : t("not-marked");
}

function whyNoFacts(): string {
  if (table().practice) return t("sheet-invented");
  return factsFile.value ? t("sheet-tables-own") : t("sheet-no-facts");
}
