import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { SprintLab } from "../engine/messages";
import { Undo } from "../game/Undo";
import { Button, ErrorNotice, Loading, Page, Segmented } from "../ui";
import { go, type ScreenProps } from "../ui/router";
import { BalanceView } from "./BalanceView";
import { CardsView } from "./CardsView";
import { HouseRules } from "./HouseRules";
import { TOOL, useLab } from "./lab";
import { PairView } from "./PairView";
import { PlayView } from "./PlayView";
import { Sets } from "./Sets";
import { TableView } from "./TableView";
import tablesCss from "./tables.module.css";

const TITLE = "Castle Sprint";
const SOURCE = "https://github.com/ChesterSA/YuGiOh-Pegasus-Castle-Sprint";
const VIEWS = [
  ["table", "Table"],
  ["cards", "Cards"],
  ["balance", "Balance"],
  ["play", "Play"],
  ["sheet", "Sheet"],
] as const;

export default function DeckLab(props: ScreenProps) {
  const { result, error } = useCall("sprint.lab", {});
  if (result) return <Views facts={result} {...props} />;
  return (
    <Page title={TITLE} back="#/more" wide>
      {error ? <ErrorNotice error={error} /> : <Loading>Opening the box…</Loading>}
    </Page>
  );
}

function Views({ facts, path, query }: ScreenProps & { facts: SprintLab }) {
  const lab = useLab(facts);
  const [choosing, setChoosing] = useState(false);
  if (path[0] === "pair") {
    const deck = (key: string) => (lab.cards.decks[Number(query.get(key))] ? Number(query.get(key)) : 0);
    return (
      <Page title="Matchup" back="#/sprint" wide>
        <PairView lab={lab} deck={deck("deck")} against={deck("against")} />
      </Page>
    );
  }
  const [view] = VIEWS.find(([name]) => name === query.get("view")) ?? VIEWS[0];
  return (
    <Page title={TITLE} back="#/more" actions={<Undo tool={TOOL} />} wide>
      <div class="columns no-print">
        <Button label={`Sets: ${lab.name}`} onClick={() => setChoosing(true)}>
          <span class={tablesCss.setName}>{lab.name}</span>
        </Button>
        <Segmented
          label="View"
          hideLabel
          options={VIEWS}
          value={view}
          onChange={(next) => go(`#/sprint?view=${next}`)}
        />
      </div>
      {view === "table" && <TableView lab={lab} />}
      {view === "cards" && <CardsView lab={lab} />}
      {view === "balance" && <BalanceView lab={lab} asked={query.get("goal")} />}
      {view === "play" && <PlayView lab={lab} />}
      {view === "sheet" && <HouseRules lab={lab} />}
      <p class="small muted">
        For the board game Pegasus’ Castle Sprint. The cards and the author’s fix are from{" "}
        <a href={SOURCE} rel="noreferrer">
          Chester Swann-Auger’s analysis
        </a>
        .
      </p>
      {choosing && <Sets lab={lab} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
