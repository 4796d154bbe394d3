import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { CardSheetHost } from "../game/CardSheetHost";
import { InEnglish } from "../game/InEnglish";
import { type PlainId, say, t, wordIn } from "../locales";
import { screenLanguage } from "../locales/language";
import Shop from "../shop";
import { Button, Empty, Icon, Page } from "../ui";
import { WaitingFile } from "../ui/files";
import { lazy } from "../ui/Lazy";
import { pageOf, route, type ScreenProps } from "../ui/router";
import { TapCover } from "../ui/taps";
import { Banners } from "./Banners";
import { Dock } from "./Dock";
import { Crashed, NeedsJournal } from "./Gate";
import { Opener } from "./Opener";

const TABS = [
  ["shop", "tab-shop"],
  ["plan", "tab-plan"],
  ["deck", "tab-deck"],
  ["cards", "tab-cards"],
  ["more", "tab-more"],
] as const;

interface Screen {
  tab: (typeof TABS)[number][0];
  View: ComponentType<ScreenProps>;
  /** It reads the journal in use, and shows cards. */
  journal?: true;
  sideTool?: true;
}

const shop: Screen = { tab: "shop", View: Shop, journal: true };
const sprint: Screen = { tab: "more", View: lazy(() => import("../sprint")), sideTool: true };
const SCREENS = new Map<string, Screen>([
  ["", shop],
  ["shop", shop],
  ["seed", { tab: "shop", View: (props) => <Opener kind="seed" {...props} /> }],
  ["day", { tab: "shop", View: (props) => <Opener kind="link" {...props} /> }],
  ["plan", { tab: "plan", View: lazy(() => import("../plan")), journal: true }],
  ["deck", { tab: "deck", View: lazy(() => import("../decks")), journal: true }],
  ["timer", { tab: "more", View: lazy(() => import("../timer")), journal: true }],
  ["cards", { tab: "cards", View: lazy(() => import("../cards")), journal: true }],
  ["more", { tab: "more", View: lazy(() => import("../more")) }],
  ["duelists", { tab: "more", View: lazy(() => import("../duelists")), journal: true }],
  ["sprint", sprint],
  // Castle Sprint's first address, which links still hold.
  ["decks", sprint],
  ["rng", { tab: "more", View: lazy(() => import("../workbench")), sideTool: true }],
]);

export function App() {
  const { screen, path, query } = route.value;
  const { tab, View, journal, sideTool } = SCREENS.get(screen) ?? { tab: "shop", View: NotFound };
  const main = useRef<HTMLElement>(null);
  const address = pageOf(route.value);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [address]);
  const drawn = <View path={path} query={query} />;
  const view = sideTool ? <InEnglish>{drawn}</InEnglish> : drawn;
  // Even in a side tool, the way back is in the player's language.
  const own = (id: PlainId) => wordIn(screenLanguage.value, say(id));
  return (
    <div class="shell">
      <main ref={main} tabIndex={-1}>
        <Banners showsCards={tab !== "more" || !!journal} />
        <Boundary key={screen}>{journal ? <NeedsJournal>{view}</NeedsJournal> : view}</Boundary>
        <Boundary>
          <CardSheetHost />
        </Boundary>
        <Dock />
        <WaitingFile />
      </main>
      <nav class="tabs no-print" aria-label={own("tabs")}>
        <span class="brand">
          <Icon name="eye" /> Packseer
        </span>
        {TABS.map(([name, label]) => (
          <a key={name} href={`#/${name}`} aria-current={name === tab ? "page" : undefined}>
            <Icon name={name} />
            {own(label)}
          </a>
        ))}
      </nav>
      <TapCover />
    </div>
  );
}

/** One odd value must never blank the page. */
function Boundary({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary();
  return error ? <Crashed error={error} retry={retry} /> : children;
}

function NotFound() {
  return (
    <Page title={t("not-found")}>
      <Empty icon="search" title={t("not-found-why")}>
        <Button href="#/shop">{t("go-to-shop")}</Button>
      </Empty>
    </Page>
  );
}
