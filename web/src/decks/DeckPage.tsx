import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { DECK_PARTS, type DeckDocument, type DeckLine, MOST_IN_A_DECK } from "../engine/messages";
import { CardPicker } from "../game/CardPicker";
import { buildingLabel, DECKS, deckName, useDecks } from "../game/decks";
import { useDeckViews } from "../game/deckViews";
import { type AnyCard, cardName, englishName } from "../game/facts";
import { changePlan, PLAN } from "../game/planDocument";
import { Undo } from "../game/Undo";
import { say, t } from "../locales";
import {
  Button,
  ErrorNotice,
  Form,
  Loading,
  Menu,
  MenuItem,
  Page,
  Panel,
  Segmented,
  Sheet,
  TextField,
  toast,
  useAction,
} from "../ui";
import { goFromHere } from "../ui/router";
import css from "./decks.module.css";
import { Lines } from "./Lines";
import { Share } from "./Share";
import { LONGEST_NAME, Standing } from "./Standing";

type Part = DeckLine["part"];

export function DeckPage({ deck }: { deck: DeckDocument }) {
  const { change, setBuilding, remove } = useDecks();
  const { result: [view] = [], error } = useDeckViews([deck]);
  const [sheet, setSheet] = useState<"name" | "share" | DeckLine>();
  const [into, setInto] = useState<Part>("main");
  const action = useAction();
  const go = goFromHere();
  const close = () => setSheet(undefined);
  const count = ({ part, name, card }: DeckLine, by: number) =>
    change(
      deck,
      (before) => withMore(before, part, name, by),
      say(by > 0 ? "action-plan-more" : "action-plan-fewer", { card: card ?? name }),
    );
  /** In place of `old`, it takes over that line's copies. */
  const put = (old?: DeckLine) => (card: AnyCard) =>
    action.run(async () => {
      close();
      const name = englishName(card);
      const part = await call("decks.part", { name, asked: old?.part ?? into });
      const without = (before: DeckDocument) =>
        old ? withMore(before, old.part, old.name, -old.copies) : before;
      await change(
        deck,
        (before) => withMore(without(before), part, name, old?.copies ?? 1),
        say("action-deck-card", { card }),
      );
      toast(t("deck-added", { card, kind: part }));
    });
  const build = async () => {
    await Promise.all([setBuilding(deck, true), changePlan({ goal: "all" }, buildingLabel(deck, true))]);
    go(PLAN);
  };
  const controls = (line: DeckLine) => {
    const card = line.card ?? line.name;
    return (
      <span class={css.steps}>
        {line.card ? (
          <span data-repeat>
            <Button
              kind="quiet"
              icon="plus"
              label={t("goal-one-more", { card })}
              onClick={() => void count(line, 1)}
            />
          </span>
        ) : (
          <Button
            kind="quiet"
            icon="edit"
            label={t("deck-replace", { name: cardName(line.name) })}
            onClick={() => setSheet(line)}
          />
        )}
        <Button
          kind="quiet"
          icon="minus"
          label={t("goal-one-fewer", { card })}
          onClick={() => count(line, -1)}
        />
      </span>
    );
  };
  const discard = async () => {
    await remove(deck);
    go(DECKS, { replace: true });
    toast(t("deck-deleted", { name: deckName(deck) }));
  };
  return (
    <Page wide title={deckName(deck)} back={DECKS} actions={<Undo />}>
      <ErrorNotice error={error ?? action.error} />
      <div class="columns">
        <div class="stack">
          {!view && !error && <Loading>{t("deck-counting")}</Loading>}
          {view && (
            <Standing view={view}>
              {deck.building ? (
                <div class="fields">
                  <Button kind="primary" href={PLAN}>
                    {t("deck-open-plan")}
                  </Button>
                  <Button onClick={() => setBuilding(deck, false)}>{t("deck-stop-building")}</Button>
                </div>
              ) : (
                <Button kind="primary" icon="plan" disabled={!view.lines.length} onClick={build}>
                  {t("deck-build")}
                </Button>
              )}
            </Standing>
          )}
          <Panel>
            <CardPicker label={t("goal-add-card")} onPick={put()} onTraded={put()} />
            <Segmented
              label={t("deck-add-to")}
              hideLabel
              value={into}
              options={DECK_PARTS.filter((part) => part !== "fusion").map(
                (part) => [part, t("deck-part", { kind: part })] as const,
              )}
              onChange={setInto}
            />
          </Panel>
        </div>
        <div class="stack">
          {view && <Lines view={view} controls={controls} />}
          <Menu>
            <MenuItem icon="share" title={t("deck-share")} onClick={() => setSheet("share")} />
            <MenuItem icon="edit" title={t("deck-rename")} onClick={() => setSheet("name")} />
            <MenuItem icon="trash" title={t("deck-delete")} onClick={discard} />
          </Menu>
        </div>
      </div>
      {sheet === "share" && <Share deck={deck} onClose={close} />}
      {sheet === "name" && <Rename deck={deck} onClose={close} />}
      {typeof sheet === "object" && (
        <Sheet title={t("deck-replace", { name: cardName(sheet.name) })} onClose={close}>
          <CardPicker onPick={put(sheet)} onTraded={put(sheet)} />
        </Sheet>
      )}
    </Page>
  );
}

function Rename({ deck, onClose }: { deck: DeckDocument; onClose: () => unknown }) {
  const { change } = useDecks();
  const [typed, setTyped] = useState(deckName(deck));
  const name = typed.trim();
  const save = async () => {
    // A name that was only offered is not the player's, and goes on following the language.
    if (name !== deckName(deck))
      await change(deck, (before) => ({ ...before, name }), say("action-deck-rename"));
    onClose();
  };
  return (
    <Sheet title={t("deck-rename")} onClose={onClose}>
      <Form onSave={save} problem={!name && t("deck-name-needed")}>
        <TextField
          label={t("deck-name")}
          autoFocus
          maxLength={LONGEST_NAME}
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Sheet>
  );
}

/** A line keeps its place as its count changes, and goes at none. */
function withMore(deck: DeckDocument, part: Part, name: string, by: number): DeckDocument {
  const lines = new Map(deck[part]);
  lines.set(name, Math.min(MOST_IN_A_DECK, (lines.get(name) ?? 0) + by));
  return { ...deck, [part]: [...lines].filter(([, copies]) => copies > 0) };
}
