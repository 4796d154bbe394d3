import "./cards.css";
import type { ScreenProps } from "../app/router";
import { useCall } from "../engine/hooks";
import { Undo } from "../game/Undo";
import { journal, table } from "../session";
import { ErrorNotice, Loading, Page } from "../ui";
import { BoosterCards } from "./BoosterCards";
import { Import } from "./Import";
import { Overview } from "./Overview";

export default function Cards({ path: [first] }: ScreenProps) {
  const { result, error } = useCall("cards.collection", first === "import" ? null : { journal: journal() });
  if (first === "import") return <Import />;
  const booster = Number(first) - 1;
  const name = table().boosters[booster]?.name;
  return (
    <Page wide title={name ?? "Cards"} back={name && "#/cards"} actions={<Undo />}>
      <ErrorNotice error={error} />
      {!result && !error && <Loading>Counting your cards…</Loading>}
      {result &&
        (name ? <BoosterCards collection={result} booster={booster} /> : <Overview collection={result} />)}
    </Page>
  );
}
