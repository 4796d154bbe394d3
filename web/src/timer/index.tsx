import { useLayoutEffect } from "preact/hooks";
import { Coach } from "../game/Coach";
import { EnterPack } from "../game/EnterPack";
import { purchaseIn } from "../game/purchase";
import { useTimedVisit } from "../game/timer/document";
import { gameIn, isShop, timerAddress } from "../game/timer/target";
import { current } from "../session";
import { Loading, Page } from "../ui";
import type { ScreenProps } from "../ui/router";
import { Ready } from "./Ready";
import { Run } from "./Run";
import { ChoosePack } from "./ShopSteps";
import { queryInForce, remember, resume, started } from "./state";

export default function Timer({ path: [room], query: given }: ScreenProps) {
  const { id } = current().profile;
  const query = queryInForce(given, room);
  const forShop = gameIn(query) === "shop";
  const timed = useTimedVisit(forShop);
  const [active] = started();
  useLayoutEffect(() => remember(query), [String(query), id]);
  useLayoutEffect(resume, [id]);
  if (active) {
    return (
      <Page title="Timer">
        <Run active={active} />
        {isShop(active.run.target.kind) && <Coach at="timer" running />}
      </Page>
    );
  }
  if (!timed.standing?.awaiting_pack) return <Ready key={id} query={query} timed={timed} />;
  if (timed.behind) {
    return (
      <Page title="Timer">
        <Loading>Reading the pack…</Loading>
      </Page>
    );
  }
  const purchase = purchaseIn(query);
  if (!purchase?.slot) return <ChoosePack query={query} />;
  return (
    <EnterPack {...purchase} back={timerAddress({ slot: null }, query)} onRecorded={() => scrollTo(0, 0)} />
  );
}
