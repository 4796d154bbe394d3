import { useState } from "preact/hooks";
import { MOST_COPIES } from "../../engine/messages";
import { Checkbox, Form, NumberField, Segmented } from "../../ui";
import { type AnyCard, cardName } from "../facts";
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
    if (changed) await collection.set([card], shown, `the count of ${cardName(card)}`);
    onSaved();
  };
  return (
    <Form onSave={save} changed={changed}>
      <Segmented
        label="In your trunk"
        value={ownershipOf(shown)}
        onChange={(chosen) => setDraft(chosen === ownershipOf(stored) ? undefined : HOLDINGS[chosen])}
        options={[
          ["owned", "Owned"],
          ["missing", "Missing"],
          ["unknown", "Not marked"],
        ]}
      />
      {shown.copies > 0 && (
        <div class="fields copies">
          <NumberField
            label="Copies"
            value={shown.copies}
            min={1}
            max={MOST_COPIES}
            onChange={(copies) => setDraft({ copies, exact: true })}
          />
          <Checkbox value={!shown.exact} onChange={(orMore) => setDraft({ ...shown, exact: !orMore })}>
            Or more
          </Checkbox>
        </div>
      )}
    </Form>
  );
}
