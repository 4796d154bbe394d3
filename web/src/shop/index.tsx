import "./shop.css";
import { useLayoutEffect } from "preact/hooks";
import { lazy } from "../app/Lazy";
import { go, route, type ScreenProps } from "../app/router";
import { boosterAddress, entryAddress, HOME, readBooster, readSlot } from "../game/addresses";
import { draft } from "../game/draft";
import { EnterPack } from "../game/EnterPack";
import { day } from "../session";
import { Counter, Reading } from "./Counter";
import { markStage, stage, stageOf } from "./stage";
import { Welcome } from "./Welcome";

const Today = lazy(() => import("./Today"));
const Several = lazy(() => import("./Several"));

export default function Shop(props: ScreenProps) {
  const [first, second] = props.path;
  const booster = readBooster(first);
  const { view, pending } = day.value;
  useLayoutEffect(() => {
    if (view && !pending) markStage(stageOf(view));
  }, [view, pending]);
  useLayoutEffect(() => {
    // The app was opened afresh in the middle of a pack.
    const kept = route.value.screen === "" && draft();
    if (!kept) return;
    const opened = kept.opened ?? kept;
    go(entryAddress(opened.booster, opened.slot), { replace: true });
  }, []);

  if (first === "today") return <Today {...props} />;
  const now = stage();
  if (!now) return <Reading />;
  if (now === "away") return <Welcome />;
  if (booster === undefined || !second) return <Counter stage={now} booster={booster} />;
  if (second === "several") return <Several {...props} />;
  const recorded = () => {
    markStage("following");
    go(HOME, { replace: true });
  };
  return (
    <EnterPack
      booster={booster}
      slot={readSlot(second)}
      back={boosterAddress(booster)}
      onEmptyUndo={() => go(boosterAddress(booster), { replace: true })}
      onRecorded={recorded}
    />
  );
}
