import { useState } from "preact/hooks";
import { MOST_COPIES } from "../../engine/messages";
import { say, t } from "../../locales";
import { Checkbox, Form, NumberField, Segmented } from "../../ui";
import type { AnyCard } from "../facts";
import { type Collection, HOLDINGS, type Holding, ownershipOf } from "../holdings";

interface EditHoldingProps {
  card: AnyCard;
  collection: Collection;
  onSaved: () => unknown;
}

/** How many copies the player has: a draft until Save. */
export function EditHolding({ card, collection, onSaved }: EditHoldingProps) {
  const stored = collection.holding(card);
  const [draft, setDraft] = useState<Holding>();
  const shown = draft ?? stored;
  const changed = shown.copies !== stored.copies || shown.exact !== stored.exact;
  const save = async () => {
    if (changed) await collection.set([card], shown, say("action-card-count", { card }));
    onSaved();
  };
  return (
    <Form onSave={save} changed={changed}>
      <Segmented
        label={t("sheet-trunk")}
        value={ownershipOf(shown)}
        onChange={(chosen) => setDraft(chosen === ownershipOf(stored) ? undefined : HOLDINGS[chosen])}
        options={[
          ["owned", t("owned")],
          ["missing", t("missing")],
          ["unknown", t("not-marked")],
        ]}
      />
      {shown.copies > 0 && (
        <div class="fields copies">
          <NumberField
            label={t("sheet-copies")}
            value={shown.copies}
            min={1}
            max={MOST_COPIES}
            onChange={(copies) => setDraft({ copies, exact: true })}
          />
          <Checkbox value={!shown.exact} onChange={(orMore) => setDraft({ ...shown, exact: !orMore })}>
            {t("sheet-or-more")}
          </Checkbox>
        </div>
      )}
    </Form>
  );
}
