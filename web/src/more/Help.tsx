import { type PlainId, t } from "../locales";
import { Disclosure, Page, Panel } from "../ui";

/** The player's guide in brief. docs/players/guide.md is the long form. */
const TOPICS: [title: PlainId, ...paragraphs: PlainId[]][] = [
  ["help-how", "help-how-answer"],
  ["help-trust", "help-trust-answer", "help-trust-questions"],
  ["help-several", "help-several-answer"],
  ["help-names", "help-names-answer"],
  ["help-leaving", "help-leaving-answer", "help-leaving-reset"],
  ["help-earlier", "help-earlier-answer"],
  ["help-rare", "guarantee", "help-rare-answer"],
  ["help-slip", "help-slip-answer", "help-slip-day"],
  ["help-getting", "help-getting-answer", "help-getting-timer"],
  ["help-deck", "help-deck-answer", "help-deck-good-cards"],
  ["help-laptop", "help-laptop-answer", "help-laptop-frame", "help-laptop-details"],
  ["help-limits", "help-limits-answer"],
];

export function Help() {
  return (
    <Page title={t("help-title")} back="#/more">
      <Panel title={t("help-steps")}>
        <ol class="stack">
          <li>{t("help-step-counter")}</li>
          <li>{t("help-step-enter")}</li>
          <li>{t("help-step-read")}</li>
          <li>{t("help-step-follow")}</li>
        </ol>
        <p class="small muted">{t("help-practice")}</p>
      </Panel>
      <section class="panel" aria-label={t("help-questions")}>
        {TOPICS.map(([title, ...paragraphs]) => (
          <Disclosure key={title} summary={t(title)}>
            {paragraphs.map((id) => (
              <p key={id}>{t(id)}</p>
            ))}
          </Disclosure>
        ))}
      </section>
    </Page>
  );
}
