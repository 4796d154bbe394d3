import { useLayoutEffect } from "preact/hooks";
import { Coach } from "../game/Coach";
import { EnterPack } from "../game/EnterPack";
import { InEnglish } from "../game/InEnglish";
import { purchaseIn } from "../game/purchase";
import { useTimedVisit } from "../game/timer/document";
import { gameIn, isShop, timerAddress } from "../game/timer/target";
import { t } from "../locales";
import { current } from "../session";
import { Loading, Page } from "../ui";
import type { ScreenProps } from "../ui/router";
import { Ready } from "./Ready";
import { Run } from "./Run";
import { ChoosePack } from "./ShopSteps";
import { queryInForce, remember, resume, started } from "./state";

export default function Timer({ path: [room], query: given }: ScreenProps) {
  const query = queryInForce(given, room);
  const kind = started()[0]?.run.target.kind ?? gameIn(query);
  const timer = <TimerFor query={query} />;
  return isShop(kind) ? timer : <InEnglish>{timer}</InEnglish>;
}

function TimerFor({ query }: { query: URLSearchParams }) {
  const { id } = current().profile;
  const timed = useTimedVisit(gameIn(query) === "shop");
  const [active] = started();
  useLayoutEffect(() => remember(query), [String(query), id]);
  useLayoutEffect(resume, [id]);
  if (active) {
    return (
      <Page title={t("timer-title")}>
        <Run active={active} />
        {isShop(active.run.target.kind) && <Coach at="timer" running />}
      </Page>
    );
  }
  if (!timed.standing?.awaiting_pack) return <Ready key={id} query={query} timed={timed} />;
  if (timed.behind) {
    return (
      <Page title={t("timer-title")}>
        <Loading>{t("timer-reading")}</Loading>
      </Page>
    );
  }
  const purchase = purchaseIn(query);
  if (!purchase?.slot) return <ChoosePack query={query} />;
  return (
    <EnterPack {...purchase} back={timerAddress({ slot: null }, query)} onRecorded={() => scrollTo(0, 0)} />
  );
}
