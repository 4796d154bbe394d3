import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { session } from "../session";
import { ErrorNotice, Sheet } from "../ui";
import { route } from "../ui/router";
import { cardName } from "./facts";
import { type CardSheetProps, openedCard } from "./openCard";

let CardSheet: ComponentType<CardSheetProps> | undefined;

function close(): void {
  openedCard.value = undefined;
}

/** Shows the sheet that `openCard` asks for, over any screen. Its code is fetched when first needed. */
export function CardSheetHost() {
  const card = openedCard.value;
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  // Another profile may have another table, in which this card is not.
  useEffect(close, [route.value, session.value?.profile.id]);
  useEffect(() => {
    if (!card) return;
    import("./sheet/CardSheet").then(
      (module) => {
        CardSheet = module.default;
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, [card]);
  if (!card || !session.value) return null;
  if (CardSheet) return <CardSheet key={String(card)} card={card} onClose={close} />;
  return state === "failed" ? (
    <Sheet title={cardName(card)} onClose={close}>
      <ErrorNotice error={t("sheet-not-loaded")} />
    </Sheet>
  ) : null;
}
