import { boosterCards, boosterName, tradeOnly } from "../game/facts";
import { useCollection } from "../game/holdings";
import { Undo } from "../game/Undo";
import { t } from "../locales";
import { ErrorNotice, Loading, Page } from "../ui";
import type { ScreenProps } from "../ui/router";
import { CARDS } from "./addresses";
import { BoosterCards, TradedCards } from "./BoosterCards";
import { Import } from "./Import";
import { Overview } from "./Overview";

export default function Cards({ path, query }: ScreenProps) {
  if (path[0] === "import") return <Import into={query.get("to") === "wishes" ? "wishes" : "collection"} />;
  return <Owned path={path} query={query} />;
}

function Owned({ path: [first], query }: ScreenProps) {
  const { collection, error } = useCollection();
  const booster = Number(first) - 1;
  const trades = first === "trades" && tradeOnly.value.length > 0;
  const title = trades ? t("only-by-trade") : boosterCards.value[booster] && boosterName(booster);
  const raresOnly = query.get("only") === "rares";
  return (
    <Page wide title={title ?? t("cards-title")} back={title && CARDS} actions={<Undo />}>
      <ErrorNotice error={error} />
      {!collection && !error && <Loading>{t("cards-counting")}</Loading>}
      {collection && !title && <Overview collection={collection} />}
      {collection && trades && <TradedCards collection={collection} />}
      {collection && title && !trades && (
        <BoosterCards key={booster} {...{ collection, booster, raresOnly }} />
      )}
    </Page>
  );
}
