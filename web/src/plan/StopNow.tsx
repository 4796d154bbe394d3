// For a player who cannot finish today's plan in one sitting.

import { useState } from "preact/hooks";
import { t } from "../locales";
import { Button, Sheet } from "../ui";

export function StopNow() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {t("plan-pause")}
      </Button>
      {open && (
        <Sheet title={t("plan-pause-title")} onClose={() => setOpen(false)}>
          <h3>{t("plan-pause-do")}</h3>
          <p>{t("plan-pause-do-text")}</p>
          <h3>{t("plan-pause-cost")}</h3>
          <p>{t("plan-pause-cost-text")}</p>
          <h3>{t("plan-pause-resume")}</h3>
          <p>{t("plan-pause-resume-text")}</p>
        </Sheet>
      )}
    </>
  );
}
