import { lazy } from "../app/Lazy";
import { practising } from "../session";

const Coach = lazy(() => import("../game/Coach").then((module) => ({ default: module.Coach })));

/** The coach, fetched only in practice, so that it costs the player's own start-up nothing. */
export function Practice({ booster }: { booster?: number }) {
  return practising() ? <Coach at="shop" booster={booster} /> : null;
}
