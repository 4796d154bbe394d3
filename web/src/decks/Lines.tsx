import type { ComponentChildren } from "preact";
import { DECK_PARTS, type DeckLine, type DeckView } from "../engine/messages";
import { boosterName, CardName } from "../game/CardName";
import { limitWords, tally } from "../game/deckViews";
import { cardName } from "../game/facts";
import { t } from "../locales";
import { Icon, Panel, Tag } from "../ui";
import css from "./decks.module.css";

/** A deck's cards by part. Each is ticked off, or says where its missing copies come from. */
export function Lines({
  view: { lines },
  controls,
}: {
  view: DeckView;
  controls?: (line: DeckLine) => ComponentChildren;
}) {
  return (
    <>
      {DECK_PARTS.filter((part) => lines.some((line) => line.part === part)).map((part) => (
        <Panel
          key={part}
          title={t("deck-part", { kind: part })}
          actions={<span class="muted">{t("deck-tally", tally(lines, part))}</span>}
        >
          {part === "side" && <p class="small muted">{t("deck-side-left-out")}</p>}
          <ul class={`bare ${css.lines}`}>
            {lines
              .filter((line) => line.part === part)
              .map((line) => (
                <li key={line.name}>
                  <b class="figures">{line.copies}×</b>
                  <span class="grow">
                    {line.card ? <CardName card={line.card} /> : cardName(line.name)}{" "}
                    {line.copies > (line.limit ?? 1) && limitWords(line.limit) && (
                      <Tag tone="warn">{limitWords(line.limit)}</Tag>
                    )}
                    <Source line={line} />
                  </span>
                  {controls?.(line)}
                </li>
              ))}
          </ul>
        </Panel>
      ))}
    </>
  );
}

function Source({ line: { card, copies, owned, unmarked, source } }: { line: DeckLine }) {
  if (owned === copies) {
    return (
      <small class={css.owned}>
        <Icon name="check" /> {t("owned")}
      </small>
    );
  }
  if (!card) return <small>{t("deck-line-not-in-game")}</small>;
  return (
    <small>
      {t(unmarked ? "deck-line-unmarked" : "deck-line-missing", { count: copies - owned })} ·{" "}
      {typeof card === "string" ? t("goal-when", { kind: "trade" }) : boosterName(card[0])}
      {source === "not-on-sale" && ` · ${t("goal-when", { kind: source })}`}
    </small>
  );
}
