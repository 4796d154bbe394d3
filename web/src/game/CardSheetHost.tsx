import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { route } from "../app/router";
import { session } from "../session";
import { ErrorNotice, Sheet } from "../ui";
import { type AnyCard, cardName } from "./facts";

export interface CardSheetProps {
  card: AnyCard;
  onClose: () => unknown;
}

const opened = signal<AnyCard | undefined>(undefined);
let CardSheet: ComponentType<CardSheetProps> | undefined;

export function openCard(card: AnyCard): void {
  opened.value = card;
}

function close(): void {
  opened.value = undefined;
}

/** Shows the sheet that `openCard` asks for, over any screen. Its code is fetched when first needed. */
export function CardSheetHost() {
  const card = opened.value;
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
      <ErrorNotice error="This card could not be loaded. Go online and reload." />
    </Sheet>
  ) : null;
}
