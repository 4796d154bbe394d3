import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { DuelistLine } from "../engine/messages";
import { duelistAddress, useCartridge } from "../game/duelists/cartridge";
import { Undo } from "../game/Undo";
import { figure, t, word } from "../locales";
import { journal } from "../session";
import { Disclosure, Loading, Menu, MenuItem, Notice, Page, Tag, TextField } from "../ui";
import type { ScreenProps } from "../ui/router";
import { Credit } from "./Credit";
import { DuelistPage } from "./DuelistPage";
import { StoryButton } from "./Story";

const LONGEST_SEARCH = 100;

export default function Duelists({ path: [name] }: ScreenProps) {
  // Unlike decodeURIComponent, this takes a damaged address without throwing.
  const named = name && new URLSearchParams(`name=${name}`).get("name");
  return named ? <DuelistPage key={named} name={named} /> : <Everyone />;
}

function Everyone() {
  const { settings } = useCartridge();
  const [typed, setTyped] = useState("");
  const { result, error } = useCall("duelists.everyone", { journal: journal(), settings, typed });
  const present = result?.found.filter((line) => line.cities.length > 0) ?? [];
  const absent = result?.found.filter((line) => line.cities.length === 0) ?? [];
  return (
    <Page title={t("duelist-title")} back="#/more" actions={<Undo />}>
      {error && <Notice tone="warn">{error}</Notice>}
      {!result && !error && <Loading>{t("duelist-loading")}</Loading>}
      {result && (
        <>
          <StoryButton story={result.story} />
          <TextField
            label={t("duelist-find")}
            hideLabel
            placeholder={t("duelist-find")}
            type="search"
            maxLength={LONGEST_SEARCH}
            value={typed}
            onChange={setTyped}
          />
          {result.problem && <Notice>{word(result.problem)}</Notice>}
          <Lines lines={present} />
          {absent.length > 0 && (
            <Disclosure key={!typed} open={!!typed} summary={t("duelist-absent")}>
              <Lines lines={absent} />
            </Disclosure>
          )}
        </>
      )}
      <Credit />
    </Page>
  );
}

function Lines({ lines }: { lines: DuelistLine[] }) {
  if (!lines.length) return null;
  return (
    <Menu>
      {lines.map(({ name, cities, cards, missing }) => (
        <MenuItem
          key={name}
          title={name}
          href={duelistAddress(name)}
          note={
            <>
              {cities.length > 0 &&
                `${t("duelist-cities", { count: cities.length, all_of: cities.map(figure) })} `}
              {cards.length > 0 && `${t("duelist-trades-cards", { cards })} `}
              {missing > 0 && <Tag tone="warn">{t("duelist-missing", { count: missing })}</Tag>}
            </>
          }
        />
      ))}
    </Menu>
  );
}
