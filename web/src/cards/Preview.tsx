import { useState } from "preact/hooks";
import { type ImportPreview, MOST_WANTED, type Shortfall } from "../engine/messages";
import { CardName } from "../game/CardName";
import { cardName, sourceOf } from "../game/facts";
import { MOST_LINES, Unread } from "../game/Unread";
import { say, t, word } from "../locales";
import { inScratch, recordAs, useWishes } from "../session";
import { Button, Checkbox, Disclosure, Notice, Segmented, Sheet, toast } from "../ui";
import { goFromHere } from "../ui/router";
import { CARDS } from "./addresses";

export type Destination = "collection" | "wishes";

interface PreviewProps {
  preview: ImportPreview;
  into: Destination;
  onClose: () => unknown;
  onImported: () => unknown;
}

/** `done` is given the words that say what was done, and where to go on. */
interface PartProps {
  preview: ImportPreview;
  done: (what: string, address: string) => void;
}

export function Preview({ preview, into, onClose, onImported }: PreviewProps) {
  const [destination, setDestination] = useState(into);
  const go = goFromHere();
  const done = (what: string, address: string) => {
    toast(what);
    onImported();
    go(address, { replace: true });
  };
  return (
    <Sheet title={t("import-before")} onClose={onClose}>
      <Segmented
        label={t("import-into")}
        value={destination}
        onChange={setDestination}
        options={[
          ["collection", t("import-into-collection")],
          ["wishes", t("cards-wanted")],
        ]}
      />
      {inScratch() && <Notice tone="warn">{t("import-not-own-save")}</Notice>}
      {preview.notes.map(word).map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <p>
        {t("import-understood", { count: preview.cards, copies: preview.copies })}{" "}
        {preview.unmarked > 0 && t("import-unmarks", { count: preview.unmarked })}
      </p>
      {destination === "wishes" ? (
        <IntoWishes {...{ preview, done }} />
      ) : (
        <IntoCollection {...{ preview, done }} />
      )}
      <Unread lines={preview.unknown} title={t("import-unread", { count: preview.unknown.length })} />
    </Sheet>
  );
}

function IntoCollection({ preview, done }: PartProps) {
  const [whole, setWhole] = useState(false);
  const { cards, changed, dropped } = preview;
  const apply = async () => {
    await recordAs(say("action-import-cards"), whole ? preview.whole : preview.listed);
    done(t(inScratch() ? "import-tried" : "import-done", { count: cards }), CARDS);
  };
  return (
    <>
      {changed > 0 && <p>{t("import-changes", { count: changed })}</p>}
      <Checkbox value={whole} onChange={setWhole}>
        {t("import-whole", { count: dropped })}
      </Checkbox>
      <Button kind="primary" disabled={!cards} onClick={apply}>
        {t("import-apply", { count: cards })}
      </Button>
    </>
  );
}

function IntoWishes({ preview: { cards, short, lacking, wishes: wanted }, done }: PartProps) {
  const wishes = useWishes();
  const toPlan = wanted.cards.length > 0;
  const apply = async () => {
    await wishes.add(wanted);
    const what = t(inScratch() ? "import-wanted-here" : "import-wanted", { count: short.length });
    done(what, toPlan ? "#/plan" : CARDS);
  };
  return (
    <>
      {lacking.length > 0 && (
        <Notice tone="warn" title={t("import-not-in-game")}>
          {lacking.slice(0, MOST_LINES).map(cardName).join("; ")}
        </Notice>
      )}
      {cards > 0 && !short.length && <Notice tone="good">{t("import-all-owned")}</Notice>}
      {short.length > 0 && (
        <>
          <Button kind="primary" onClick={apply}>
            {t(toPlan ? "import-want-and-plan" : "import-want", { count: short.length })}
          </Button>
          <Disclosure open summary={t("import-missing")}>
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
  const kind = sure ? "exact" : owned ? "least" : "unknown";
  const needs = t("import-needs", { kind, copies, count: owned });
  return copies > MOST_WANTED ? `${needs} · ${t("import-plan-limit", { count: MOST_WANTED })}` : needs;
}
