import { useEffect, useState } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { t } from "../locales";
import { openLink, openSeed } from "../session/scratch";
import { scratch } from "../session/session";
import Shop from "../shop";
import { Button, ErrorNotice, Loading, Page } from "../ui";
import type { ScreenProps } from "../ui/router";
import { NeedsJournal } from "./Gate";

/** `#/seed/2947` and `#/day/…`: the Shop on a scratch session. */
export function Opener({ kind, path, query }: ScreenProps & { kind: "seed" | "link" }) {
  const text = path.join("/");
  const address = `${kind}/${text}`;
  const [outcome, setOutcome] = useState<{ address: string; error?: string }>();
  const isOpen = scratch.value?.address === address;
  useEffect(() => {
    if (isOpen) return;
    const left = new AbortController();
    (kind === "seed" ? openSeed : openLink)(text, left.signal).then(
      () => setOutcome({ address }),
      (error: Error) => setOutcome({ address, error: error.message }),
    );
    return () => left.abort();
  }, [address, restarts.value]);
  if (isOpen) {
    return (
      <NeedsJournal>
        <Shop path={[]} query={query} />
      </NeedsJournal>
    );
  }
  const error = outcome?.address === address ? outcome.error : undefined;
  return (
    <Page title={t("tab-shop")}>
      <ErrorNotice error={error} actions={<Button href="#/shop">{t("go-to-own-day")}</Button>} />
      {!error && <Loading>{t("opening-link")}</Loading>}
    </Page>
  );
}
