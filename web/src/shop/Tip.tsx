import type { CallState } from "../engine/hooks";
import type { DayView, TipView } from "../engine/messages";
import { entryAddress } from "../game/addresses";
import { Box } from "../game/Box";
import { boosterName, CardName } from "../game/CardName";
import { HowSure } from "../game/HowSure";
import { PackRun } from "../game/PackRun";
import { PLAN } from "../game/planDocument";
import { rich, t, word } from "../locales";
import { Button, ErrorNotice, Loading, Notice } from "../ui";
import { go } from "../ui/router";
import { Settle } from "./Settle";
import css from "./shop.module.css";

/** The pack most worth buying now. */
export function Tip({
  view,
  asked: { result, error, pending },
}: {
  view: DayView;
  asked: CallState<TipView>;
}) {
  if (error) return <ErrorNotice error={error} />;
  const toPlan = !!result?.to_buy && !result.tip?.wanted && (
    <Button icon="plan" href={PLAN}>
      {t("shop-tip-plan", { count: result.to_buy })}
    </Button>
  );
  if (result && !result.tip) return <Notice actions={toPlan}>{word(result.reason)}</Notice>;
  if (!result?.tip) {
    return (
      <div class={`panel ${css.tip}`}>
        <Loading>{t("shop-tip-looking")}</Loading>
      </div>
    );
  }
  const { pack, prize, wanted, certainty } = result.tip;
  const { booster, slot, cards } = pack;
  return (
    <section class={`panel stack ${css.tip}`} aria-label={t("shop-tip")} aria-busy={pending}>
      <div class="row">
        <h3 class="grow muted">{wanted ? t("shop-tip-wanted") : t("shop-tip")}</h3>
        <HowSure certainty={certainty}>
          {(close) => (
            <Settle
              view={view}
              booster={booster}
              unmarked={result.ownership.includes("unknown")}
              onClose={close}
            />
          )}
        </HowSure>
      </div>
      <h2>
        <CardName card={[booster, prize]} />
      </h2>
      <p>{rich("shop-tip-buy", { slot: <b>{slot}</b>, booster: <b>{boosterName(booster)}</b> })}</p>
      <Box large marked={slot} slots={view.boxes[booster]} />
      <PackRun
        booster={booster}
        packs={[{ slot, cards, ownership: result.ownership }]}
        disabled={pending}
        onDiffers={() => go(entryAddress(booster, slot))}
      />
      {toPlan}
    </section>
  );
}
