import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { CardSheetHost } from "../game/CardSheetHost";
import Shop from "../shop";
import { Button, Empty, Icon, type IconName, Page } from "../ui";
import { WaitingFile } from "../ui/files";
import { lazy } from "../ui/Lazy";
import { route, type ScreenProps } from "../ui/router";
import { TapCover } from "../ui/taps";
import { Banners } from "./Banners";
import { Dock } from "./Dock";
import { Crashed, NeedsJournal } from "./Gate";
import { Opener } from "./Opener";

const TABS = { shop: "Shop", plan: "Plan", deck: "Decks", cards: "Cards", more: "More" } satisfies {
  [name in IconName]?: string;
};

interface Screen {
  tab: keyof typeof TABS;
  View: ComponentType<ScreenProps>;
  /** It reads the journal in use, and shows cards. */
  journal?: true;
}

const shop: Screen = { tab: "shop", View: Shop, journal: true };
const sprint: Screen = { tab: "more", View: lazy(() => import("../sprint")) };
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
  ["rng", { tab: "more", View: lazy(() => import("../workbench")) }],
]);

export function App() {
  const { screen, path, query } = route.value;
  const { tab, View, journal } = SCREENS.get(screen) ?? { tab: "shop", View: NotFound };
  const main = useRef<HTMLElement>(null);
  const address = [screen, ...path].join("/");
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [address]);
  const view = <View path={path} query={query} />;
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
      <nav class="tabs no-print" aria-label="Main">
        <span class="brand">
          <Icon name="eye" /> Packseer
        </span>
        {Object.entries(TABS).map(([name, label]) => (
          <a key={name} href={`#/${name}`} aria-current={name === tab ? "page" : undefined}>
            <Icon name={name as IconName} />
            {label}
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
    <Page title="Not found">
      <Empty icon="search" title="Nothing is at this address">
        <Button href="#/shop">Go to the Shop</Button>
      </Empty>
    </Page>
  );
}
