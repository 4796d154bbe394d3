import { useEffect, useRef, useState } from "preact/hooks";
import type { SprintLimits, SprintProposal } from "../engine/messages";
import { useBusy } from "../offline";
import {
  Button,
  Checkbox,
  counted,
  Disclosure,
  Form,
  Notice,
  NumberField,
  Panel,
  SearchProgress,
  Segmented,
  SelectField,
  toast,
} from "../ui";
import { go } from "../ui/router";
import cardsCss from "./cards.module.css";
import { withCard, withEdits } from "./changes";
import { LiveMap, RingChain } from "./HeatMap";
import type { Lab } from "./lab";
import { CardPicker, DeckSelect, Face } from "./parts";
import { type Goal, searchSettings, useProposal } from "./proposal";
import tablesCss from "./tables.module.css";

const GOALS = [
  ["balance", "Even decks"],
  ["ring", "A ring"],
] as const;
const HINTS = {
  balance: "Make the worst gap between players as small as it can be.",
  ring: "Make each player beat the next, with the weakest link as strong as it can be.",
};
const FIRST_MOVE_LIMIT = 1000;
const LONGER = 10;

/** `asked` is the goal that the address names, if it names one. */
export function BalanceView({ lab, asked }: { lab: Lab; asked: string | null }) {
  const { cards, facts } = lab;
  const { settings, change } = searchSettings();
  const goal = GOALS.find(([name]) => name === asked)?.[0] ?? settings.goal;
  const { allDecks, seed, [goal]: edits } = settings;
  const limits = { ...facts.limits, ...settings.limits };
  const { answer, search, start } = useProposal({ cards, goal, edits, limits, all_decks: allDecks, seed });
  const { running } = search;
  const best = answer?.proposal;
  const outcome = useRef<HTMLDivElement>(null);
  useBusy(running);
  useEffect(() => change({ goal }), [goal]);
  const searched = search.best !== undefined;
  useEffect(() => {
    if (searched) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [searched, running]);

  const usable = best && (goal === "balance" || best.gap > 0) ? best : undefined;
  const edited = usable ? withEdits(cards, usable.edits) : cards;
  const apply = async () => {
    await lab.edit(edited, "applying the edits");
    toast("Applied. The new cards are under Sheet, ready to print.");
  };
  return (
    <div class="columns">
      <Panel>
        <Form action="Find edits" onSave={() => start(1)}>
          <Segmented
            label="Aim for"
            options={GOALS}
            value={goal}
            onChange={(next) => go(`#/sprint?view=balance&goal=${next}`, { replace: true })}
            hint={HINTS[goal]}
          />
          <SelectField
            label="Change up to"
            options={Array.from(
              { length: facts.most_edits },
              (_, n) => [n + 1, counted(n + 1, "card")] as const,
            )}
            value={edits}
            onChange={(count) => change({ [goal]: count })}
          />
          <Limits lab={lab} goal={goal} limits={limits} />
        </Form>
      </Panel>
      <div ref={outcome}>
        <Panel title={usable ? (running ? "Best so far" : "With these edits") : "As it stands"}>
          <SearchProgress search={search} label="Searching" />
          {best && !running && (
            <Notice
              tone={!usable ? "warn" : best.proved ? "good" : "info"}
              title={answer.finished ? undefined : "Stopped early."}
            >
              {best.verdict}
            </Notice>
          )}
          {usable && <Proposal proposal={usable} />}
          {best && !running && (
            <div class="fields">
              {!!usable?.edits.length && (
                <Button kind="primary" icon="check" onClick={apply}>
                  Apply edits
                </Button>
              )}
              {!best.proved && <Button onClick={() => start(LONGER)}>Search longer</Button>}
            </div>
          )}
          <LiveMap cards={edited} linked={!usable} />
        </Panel>
      </div>
    </div>
  );
}

function Proposal({ proposal: { edits, ring, gap } }: { proposal: SprintProposal }) {
  return (
    <>
      {ring.length > 0 && (
        <div>
          <RingChain links={ring.map((deck) => ({ deck }))} />
          <p class="small muted">The weakest link is {gap.toFixed(2)} points.</p>
        </div>
      )}
      {edits.length === 0 && <p>No card changes.</p>}
      <ul class={`bare ${cardsCss.edits}`} aria-label="Edits">
        {edits.map(({ deck, position, before, after }) => (
          <li key={`${deck} ${position}`}>
            <strong>{before.name}</strong> <span class="small muted">{deck}</span>
            <div class="row">
              <Face card={before} />
              <span class={tablesCss.link}>
                <span class="unseen">becomes</span>
              </span>
              <Face card={after} />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function Limits({ lab, goal, limits }: { lab: Lab; goal: Goal; limits: SprintLimits }) {
  const { cards, facts } = lab;
  const [deck, setDeck] = useState(0);
  const { settings, change } = searchSettings();
  const set = (next: Partial<SprintLimits>) => change({ limits: { ...limits, ...next } });
  const held = cards.decks[deck]?.cards ?? [];
  const locks = cards.decks.flatMap((each) => each.cards).filter((card) => card.locked).length;
  const toggle = (position: number) => {
    const { name, locked } = held[position - 1] ?? {};
    const next = withCard(cards, deck, position - 1, { locked: !locked });
    return lab.edit(next, `${locked ? "unlocking" : "locking"} ${name}`);
  };
  const attack = { min: 1, max: facts.highest_attack };
  return (
    <div>
      <Disclosure summary={locks ? `Locked cards (${locks})` : "Lock cards"}>
        <DeckSelect label="Deck" cards={cards} value={deck} onChange={setDeck} />
        <CardPicker
          label="Cards that must stay as they are"
          cards={held}
          picked={held.flatMap((card, index) => (card.locked ? [index + 1] : []))}
          onToggle={toggle}
        />
      </Disclosure>
      <Disclosure
        summary={JSON.stringify(limits) === JSON.stringify(facts.limits) ? "Limits" : "Limits (changed)"}
      >
        <Checkbox
          value={limits.max_move !== null}
          onChange={(on) => set({ max_move: on ? FIRST_MOVE_LIMIT : null })}
        >
          Limit how far an attack moves
        </Checkbox>
        {limits.max_move !== null && (
          <NumberField
            label="By at most"
            {...attack}
            min={0}
            value={limits.max_move}
            onChange={(max_move) => set({ max_move })}
          />
        )}
        <Checkbox value={limits.keep_fields} onChange={(keep_fields) => set({ keep_fields })}>
          Keep every card’s field
        </Checkbox>
        {goal === "balance" && (
          <Checkbox value={settings.allDecks} onChange={(allDecks) => change({ allDecks })}>
            Also even out the gaps against the game’s own decks
          </Checkbox>
        )}
        <div class="fields">
          <NumberField
            label="Highest attack"
            {...attack}
            value={limits.highest}
            onChange={(highest) => set({ highest })}
          />
          <NumberField
            label="In steps of"
            {...attack}
            value={limits.step}
            onChange={(step) => set({ step })}
          />
        </div>
        <NumberField
          label="Seed"
          hint="The same seed gives the same edits."
          min={0}
          max={facts.highest_seed}
          value={settings.seed}
          onChange={(seed) => change({ seed })}
        />
      </Disclosure>
    </div>
  );
}
