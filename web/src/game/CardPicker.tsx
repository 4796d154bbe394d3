import { useState } from "preact/hooks";
import { t } from "../locales";
import { type CardId, useWishes } from "../session";
import { Icon, TextField } from "../ui";
import { CardName } from "./CardName";
import { type AnyCard, allCards, findCards, sourceOf } from "./facts";
import { openCard } from "./openCard";

const SHOWN = 8;

/** Search for a card by name. */
export function CardPicker({
  label = t("plan-picker"),
  onPick,
  onTraded,
}: {
  label?: string;
  onPick: (card: CardId) => unknown;
  /** Takes a card that only a trade gives. Without it, that card's sheet opens and says how to get it. */
  onTraded?: (name: string) => unknown;
}) {
  const [typed, setTyped] = useState("");
  const wishes = useWishes();
  const found = typed.trim() ? findCards(typed, allCards.value) : [];
  const pick = (card: AnyCard | undefined) => {
    if (!card) return;
    setTyped("");
    if (typeof card === "string") (onTraded ?? openCard)(card);
    else onPick(card);
  };
  const iconFor = (card: AnyCard) => {
    if (typeof card === "string") return "info";
    return wishes.has(card) ? "check" : "plus";
  };
  return (
    <div class="stack">
      <TextField
        label={label}
        type="search"
        placeholder={t("plan-picker-placeholder")}
        value={typed}
        onChange={setTyped}
        onEnter={() => pick(found[0])}
        hint={typed.trim() && summary(found.length)}
      />
      {found.length > 0 && (
        <ul class="panel menu">
          {found.slice(0, SHOWN).map((card) => (
            <li key={String(card)}>
              <button type="button" class="menu-item" onClick={() => pick(card)}>
                <span class="grow">
                  <CardName card={card} inert /> <small>{sourceOf(card)}</small>
                </span>
                <Icon name={onTraded ? "plus" : iconFor(card)} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function summary(found: number): string {
  if (!found) return t("plan-picker-none");
  return found > SHOWN ? t("plan-picker-more", { shown: SHOWN, count: found }) : "";
}
