// Which boosters the shop sells, and at what price.

import { useState } from "preact/hooks";
import { HIGHEST_PRICE, PACK_PRICE } from "../engine/messages";
import { boosterName } from "../game/CardName";
import { changePlan, everyBooster, planDocument } from "../game/planDocument";
import { say, t } from "../locales";
import { Button, Checkbox, Form, NumberField, Page } from "../ui";
import { goFromHere } from "../ui/router";
import css from "./plan.module.css";

export function Boosters({ back }: { back: string }) {
  const [stored] = planDocument();
  const every = everyBooster();
  const [unlocked, setUnlocked] = useState([...stored.unlocked]);
  const [prices, setPrices] = useState(every.map((booster) => stored.prices[booster] ?? PACK_PRICE));
  const go = goFromHere();
  const save = async () => {
    await changePlan({ unlocked, prices, on_sale_known: true }, say("action-plan-on-sale"));
    go(back);
  };
  return (
    <Page title={t("plan-boosters")} back={back}>
      <p class="muted">{t("plan-boosters-how")}</p>
      <div class="fields">
        <Button onClick={() => setUnlocked(every)}>{t("plan-boosters-all")}</Button>
        <Button onClick={() => setUnlocked([])}>{t("plan-boosters-none")}</Button>
      </div>
      <div class={css.longForm}>
        <Form
          onSave={save}
          problem={!unlocked.length && t("plan-boosters-needed")}
          actions={<Button href={back}>{t("cancel")}</Button>}
        >
          <ul class={`panel bare ${css.prices}`}>
            {every.map((booster) => (
              <li key={booster}>
                <Checkbox
                  value={unlocked.includes(booster)}
                  onChange={(on) =>
                    setUnlocked(every.filter((b) => (b === booster ? on : unlocked.includes(b))))
                  }
                >
                  {boosterName(booster)}
                </Checkbox>
                <NumberField
                  label={t("plan-boosters-price", { booster })}
                  hideLabel
                  value={prices[booster] ?? PACK_PRICE}
                  min={1}
                  max={HIGHEST_PRICE}
                  onChange={(price) => setPrices(prices.map((other, b) => (b === booster ? price : other)))}
                />
              </li>
            ))}
          </ul>
        </Form>
      </div>
    </Page>
  );
}
