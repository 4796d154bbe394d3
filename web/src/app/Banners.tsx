import { t } from "../locales";
import { leaveScratch, session } from "../session/session";
import { Button } from "../ui";
import { go } from "../ui/router";

/** What the player must know on every screen: whose day this is, and whether its cards are real. */
export function Banners({ showsCards }: { showsCards: boolean }) {
  const now = session.value;
  const leave = () => {
    go("#/shop");
    leaveScratch();
  };
  return (
    <div class="no-print">
      {now && now.kind !== "own" && (
        <div class="ribbon">
          <p>
            <strong>{t("scratch-kind", { kind: now.kind })}</strong> {t("scratch-untouched")}
          </p>
          <Button kind="quiet" onClick={leave}>
            {t("leave")}
          </Button>
        </div>
      )}
      {showsCards && now?.table.practice && (
        <div class="ribbon tone-warn">
          <p>
            <strong>{t("practice-shop")}</strong> {t("practice-shop-why")}
          </p>
          <Button kind="quiet" href="#/more/table">
            {t("practice-shop-leave")}
          </Button>
        </div>
      )}
    </div>
  );
}
