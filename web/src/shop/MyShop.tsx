import { useState } from "preact/hooks";
import { BOOSTERS, planDocument } from "../game/planDocument";
import { t } from "../locales";
import { Button } from "../ui";
import { lazy } from "../ui/Lazy";

const PointsSheet = lazy(() => import("../game/Points"));

/** What the player has said of their game, and the way to change it. */
export function MyShop({ points }: { points: number | null | undefined }) {
  const [{ unlocked, on_sale_known, budget }] = planDocument();
  const [counting, setCounting] = useState(false);
  return (
    <div class="fields">
      <Button kind="quiet" href={`${BOOSTERS}?from=shop`}>
        {on_sale_known ? t("shop-on-sale-count", { count: unlocked.length }) : t("shop-on-sale")}
      </Button>
      <Button kind="quiet" onClick={() => setCounting(true)}>
        {budget ? t("shop-points-left", { count: points ?? budget.points }) : t("shop-count-points")}
      </Button>
      {counting && <PointsSheet left={points} onClose={() => setCounting(false)} />}
    </div>
  );
}
