import { boosterAddress, HOME, readBooster, readSlot } from "../game/addresses";
import { EnterPack } from "../game/EnterPack";
import { pausedDay, Recap } from "../game/Events";
import { t } from "../locales";
import { Page } from "../ui";
import { lazy } from "../ui/Lazy";
import { goFromHere, type ScreenProps } from "../ui/router";
import { Actions } from "./Actions";
import { Counter, Reading } from "./Counter";
import { stage } from "./stage";
import { Welcome } from "./Welcome";

const Today = lazy(() => import("./Today"));
const Several = lazy(() => import("./Several"));

export default function Shop(props: ScreenProps) {
  const [first, second] = props.path;
  const booster = readBooster(first);
  if (first === "today") return <Today {...props} />;
  const [now, paused] = [stage(), pausedDay()];
  const go = goFromHere();
  const home = () => go(HOME, { replace: true });
  if (now === "away") return <Welcome />;
  if (paused) {
    return (
      <Page title={t("shop-title")} actions={<Actions />}>
        <Recap view={paused} onSaid={home} />
      </Page>
    );
  }
  if (booster === undefined || !second) return now ? <Counter stage={now} booster={booster} /> : <Reading />;
  if (second === "several") return <Several {...props} />;
  return (
    <EnterPack
      booster={booster}
      slot={readSlot(second)}
      back={boosterAddress(booster)}
      onEmptyUndo={() => go(boosterAddress(booster), { replace: true })}
      onRecorded={home}
    />
  );
}
