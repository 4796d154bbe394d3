import { useState } from "preact/hooks";
import { type ImportPreview, MOST_WANTED, type Shortfall } from "../engine/messages";
import { CardName } from "../game/CardName";
import { sourceOf } from "../game/facts";
import { Unread } from "../game/Unread";
import { word } from "../locales";
import { inScratch, recordAs, useWishes } from "../session";
import { Button, Checkbox, counted, Disclosure, figure, Notice, Segmented, Sheet, toast } from "../ui";
import { go } from "../ui/router";
import { CARDS } from "./addresses";

export type Destination = "collection" | "wishes";

const MOST_LINES = 1100;

interface PreviewProps {
  preview: ImportPreview;
  into: Destination;
  onClose: () => unknown;
  onImported: () => unknown;
}

/** `done` is told what was done, and where to go on. */
interface PartProps {
  preview: ImportPreview;
  done: (what: string, address: string) => void;
}

export function Preview({ preview, into, onClose, onImported }: PreviewProps) {
  const [destination, setDestination] = useState(into);
  const done = (what: string, address: string) => {
    toast(inScratch() ? `${what}, only here. Nothing is stored.` : `${what}. Undo takes it back.`);
    onImported();
    go(address, { replace: true });
  };
  return (
    <Sheet title="Before you import" onClose={onClose}>
      <Segmented
        label="Import into"
        value={destination}
        onChange={setDestination}
        options={[
          ["collection", "Collection"],
          ["wishes", "Wanted cards"],
        ]}
      />
      {inScratch() && (
        <Notice tone="warn">
          This is not your own save. The import will not be stored, and ends when you leave.
        </Notice>
      )}
      {preview.notes.map(word).map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <p>
        {counted(preview.cards, "card")} understood, {counted(preview.copies, "copy", "copies")} in all.
        {preview.unmarked > 0 && ` ${counted(preview.unmarked, "card")} will go back to not marked.`}
      </p>
      {destination === "wishes" ? (
        <IntoWishes {...{ preview, done }} />
      ) : (
        <IntoCollection {...{ preview, done }} />
      )}
      <Unread lines={preview.unknown} title="not understood, and left out" />
    </Sheet>
  );
}

function IntoCollection({ preview, done }: PartProps) {
  const [whole, setWhole] = useState(false);
  const { cards, changed, dropped } = preview;
  const apply = async () => {
    await recordAs("the import", whole ? preview.whole : preview.listed);
    done(`${inScratch() ? "Trying" : "Imported"} ${counted(cards, "card")}`, CARDS);
  };
  return (
    <>
      {changed > 0 && <p>The count changes for {counted(changed, "card")} that you own.</p>}
      <Checkbox value={whole} onChange={setWhole}>
        This is all I own: mark every other card as missing
        {dropped > 0 && `, including ${counted(dropped, "card")} now marked as owned`}
      </Checkbox>
      <Button kind="primary" disabled={!cards} onClick={apply}>
        Import {counted(cards, "card")}
      </Button>
    </>
  );
}

function IntoWishes({ preview: { cards, short, lacking, wishes: wanted }, done }: PartProps) {
  const wishes = useWishes();
  const toPlan = wanted.cards.length > 0;
  const apply = async () => {
    await wishes.add(wanted);
    done(`You now want ${counted(short.length, "card")}`, toPlan ? "#/plan" : CARDS);
  };
  return (
    <>
      {lacking.length > 0 && (
        <Notice tone="warn" title="Not in this game:">
          {lacking.slice(0, MOST_LINES).join("; ")}
        </Notice>
      )}
      {cards > 0 && !short.length && <Notice tone="good">You have every card that was understood.</Notice>}
      {short.length > 0 && (
        <>
          <Button kind="primary" onClick={apply}>
            Want {counted(short.length, "card")}
            {toPlan && " and plan"}
          </Button>
          <Disclosure open summary="What is missing">
            <ul class="stack bare">
              {short.map((item) => (
                <li key={String(item.card)}>
                  <CardName card={item.card} />
                  <p class="small muted">
                    {describe(item)} · {sourceOf(item.card)}
                  </p>
                </li>
              ))}
            </ul>
          </Disclosure>
        </>
      )}
    </>
  );
}

function describe({ copies, owned, sure }: Shortfall): string {
  const needs = `Needs ${figure(copies)}${copies > MOST_WANTED ? ` (a plan takes ${MOST_WANTED} at a time)` : ""}`;
  if (sure) return `${needs}, you have ${figure(owned)}`;
  return owned ? `${needs}, you have at least ${figure(owned)}` : `${needs}, you may have it`;
}
