import { useState } from "preact/hooks";
import type { VisitEntry } from "../engine/messages";
import { entryAddress, HOME } from "../game/addresses";
import { Box } from "../game/Box";
import { Coach } from "../game/Coach";
import { Doubts } from "../game/Doubts";
import { useDetails } from "../game/details";
import { Recap } from "../game/Events";
import { LanguageSuggestion, ScreenLanguage } from "../game/Language";
import { t } from "../locales";
import { current, day, record } from "../session";
import { startExample } from "../session/scratch";
import { saving } from "../session/session";
import { Button, ErrorNotice, Page, useAction } from "../ui";
import { goFromHere } from "../ui/router";
import { Actions } from "./Actions";
import { AllBoxes } from "./AllBoxes";
import { InstallFirst } from "./InstallFirst";
import { KnownFrame } from "./KnownFrame";
import css from "./shop.module.css";

/** The Shop while the player is not at the counter. */
export function Welcome() {
  const { view, behind } = day.value;
  const { base, entries, kind } = current();
  const example = useAction();
  const [typingFrame, setTypingFrame] = useState(false);
  const newcomer = kind === "own" && base + entries.length === 0;
  const go = goFromHere();
  const goUp = (visit: VisitEntry["visit"]) => async () => {
    if (saving.peek()) return;
    go(HOME, { replace: true });
    await record({ kind: "visit", visit });
  };
  const [, showDetails] = useDetails();
  const onEmulator = () => {
    showDetails(true);
    setTypingFrame(true);
  };
  const showExample = () => example.run(() => startExample().then(() => go(entryAddress(0, 1))));
  const returning = view?.visited && !behind;
  return (
    <Page
      title={newcomer ? "Packseer" : t("shop-title")}
      wide={returning}
      actions={newcomer ? <ScreenLanguage /> : <Actions />}
    >
      <Coach at="shop" />
      {newcomer && (
        <div class={css.hero}>
          <p>{t("shop-slogan")}</p>
          <div aria-hidden="true">
            <Box large slots={EMBLEM.map((rarity) => ({ odds: rarity ? [[rarity, 1]] : [] }))} />
          </div>
        </div>
      )}
      {newcomer && <InstallFirst />}
      {returning ? (
        <Recap view={view} onSaid={() => go(HOME, { replace: true })} />
      ) : (
        <section class="panel stack">
          <h2>{t("shop-ask-first")}</h2>
          <p class="muted">{t("shop-ask-first-note")}</p>
          <Button kind="primary" onClick={goUp("first")}>
            {t("shop-first")}
          </Button>
          <div class="fields">
            <Button onClick={goUp("later")}>{t("no")}</Button>
            <Button onClick={goUp("unknown")}>{t("reply-not-known")}</Button>
          </div>
        </section>
      )}
      <LanguageSuggestion />
      <div class="fields">
        {kind === "own" && !returning && (
          <Button kind="quiet" disabled={example.busy} onClick={showExample}>
            {example.busy ? t("shop-getting-ready") : t("shop-example")}
          </Button>
        )}
        <Button kind="quiet" onClick={onEmulator}>
          {t("shop-emulator")}
        </Button>
      </div>
      <ErrorNotice error={example.error} />
      {typingFrame && <KnownFrame onClose={() => setTypingFrame(false)} />}
      {returning && <Doubts view={view} />}
      {returning && <AllBoxes view={view} />}
      {newcomer && <p class={`small muted ${css.centred}`}>{t("shop-unofficial")}</p>}
    </Page>
  );
}

/** A box half turned over. It is decoration, and no forecast. */
const EMBLEM = [null, null, "R", null, "SR", null, "UR", null, "R", null] as const;
