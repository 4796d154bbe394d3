import { useState } from "preact/hooks";
import type { Reach } from "../engine/messages";
import { boosterAddress } from "../game/addresses";
import { CardName } from "../game/CardName";
import type { Collection } from "../game/holdings";
import { openCard } from "../game/openCard";
import { planDocument } from "../game/planDocument";
import { t } from "../locales";
import { useWishes } from "../session";
import { Button, Panel } from "../ui";
import css from "./cards.module.css";

const FEW = 4;

/** Cards that the very next pack of some booster on sale holds, wanted ones first. */
export function OnePackAway({ collection }: { collection: Collection }) {
  const wishes = useWishes();
  const [all, setAll] = useState(false);
  const [{ unlocked }] = planDocument();
  const reach = collection.view.reach
    ?.filter(({ card }) => unlocked.includes(card[0]))
    .toSorted((a, b) => Number(wishes.has(b.card)) - Number(wishes.has(a.card)));
  return (
    <Panel title={t("cards-near")}>
      {!reach && <p class="muted">{t("cards-near-unknown")}</p>}
      {reach?.length === 0 && <p class="muted">{t("cards-near-none")}</p>}
      {!!reach?.length && (
        <ul class={`${css.cardList} bare`}>
          {reach.slice(0, all ? undefined : FEW).map((item) => {
            const ownership = collection.ownership(item.card);
            return (
              <li key={String(item.card)}>
                <button type="button" class="menu-item" onClick={() => openCard(item.card)}>
                  <span class="grow">
                    <CardName card={item.card} ownership={ownership} inert />{" "}
                    <small>
                      {where(item)}
                      {ownership === "unknown" && ` ${t("cards-may-own")}`}
                    </small>
                  </span>
                </button>
                <Button
                  kind="quiet"
                  icon="next"
                  label={t("cards-go-to", { booster: item.card[0] })}
                  href={boosterAddress(item.card[0])}
                />
              </li>
            );
          })}
        </ul>
      )}
      {reach && reach.length > FEW && (
        <Button kind="quiet" onClick={() => setAll(!all)}>
          {all ? t("cards-show-fewer") : t("cards-show-all", { count: reach.length })}
        </Button>
      )}
    </Panel>
  );
}

function where({ card, rarity, certain }: Reach): string {
  const pack = { booster: card[0], kind: certain ? "sure" : "probably" };
  return rarity ? t("cards-near-in", { ...pack, rarity }) : t("cards-near-in-any", pack);
}
