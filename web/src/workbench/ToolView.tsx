import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCall, useSearch } from "../engine/hooks";
import type { ResultLink, ToolField } from "../engine/messages";
import { POKEMON, pokemonDocument, withSaved } from "../game/timer/pokemon";
import { Undo } from "../game/Undo";
import { useBusy } from "../offline";
import { kept } from "../storage/kept";
import { Button, Confirm, ErrorNotice, Loading, Notice, Page, toast } from "../ui";
import { toolAt } from "./address";
import { fieldsOf, type Left, opening, textOf, type Values } from "./form";
import { Results } from "./Results";
import { SectionView } from "./SectionView";
import css from "./workbench.module.css";

/** A form and its results. The address keeps the last search, and the device keeps the form as it was left. */
export function ToolView({ tool, query }: { tool: string; query: URLSearchParams }) {
  const [document, save] = pokemonDocument();
  const [left, remember] = kept<Left | null>(`workbench/${tool}`, null);
  const [state, setState] = useState(() => opening(query, left));
  const { typed, pages } = state;
  const { result: form, error } = useCall("pokemon.form", { tool, typed, document });
  const search = useSearch("pokemon.run");
  // A file is in no address and is never kept.
  const files = useRef<Values>({});
  const results = useRef<HTMLElement>(null);
  const [clearing, setClearing] = useState(false);
  const stored = JSON.stringify(document);
  const searchedWith = useRef(stored);
  useBusy(search.running);

  const fields = form ? fieldsOf(form) : [];
  const gameField = fields.find((field) => field.name === "game");
  const game = gameField ? textOf(gameField, typed.game) : "";
  const saved: Partial<Values> = { ...document.games[game] };
  const textIn = (field: ToolField) => textOf(field, (field.saved ? saved : typed)[field.name]);

  const update = (next: Left) => {
    setState(next);
    if (form?.action) remember(next);
  };
  const run = (starts: number[]) => {
    searchedWith.current = stored;
    const shared = fields.filter((field) => !field.saved && field.kind !== "file");
    const values = { ...Object.fromEntries(shared.map((field) => [field.name, textIn(field)])), ...typed };
    const [start, follow] = [starts.at(-1) ?? null, toolAt(typed.follow)];
    search.start({ tool, typed: { ...values, ...files.current }, document, start, follow });
    const address = String(new URLSearchParams({ ...values, run: "1", pages: starts.join(",") }));
    if (form?.action) history.replaceState(null, "", `#/rng/${tool}?${address}`);
    update({ query: address, typed: values, pages: starts });
  };
  const change = (field: ToolField, text: string) => {
    if (field.kind === "file") {
      files.current = { [field.name]: text };
      return run([]);
    }
    // Results belong to the form as it was.
    search.reset();
    if (field.saved)
      save((before) => withSaved(before, game, { [field.name]: text }), `the change to ${field.label}`);
    const own = field.saved ? {} : { [field.name]: text };
    update({ ...state, typed: { ...typed, ...(game ? { game } : {}), ...own }, pages: null });
  };
  const follow = ({ to, saves }: ResultLink) => {
    if (!("tool" in to) || !Object.keys(saves).length) return;
    save((before) => withSaved(before, to.values.game ?? game, saves), "saving those values");
    toast("Saved for this game.");
  };

  // Before the paint, so that results that are about to be searched for are never shown as stopped.
  useLayoutEffect(() => {
    if (form && pages) form.action ? run(pages) : setState({ ...state, pages: null });
  }, [!form]);
  // Undo, or another tab, can change the IDs that the results were found with.
  useEffect(() => {
    if (!form?.action || !pages || searchedWith.current === stored) return;
    search.reset();
    update({ ...state, pages: null });
  }, [stored]);
  useEffect(() => {
    if (!pages) return;
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView({ block: search.error ? "nearest" : "start" });
  }, [pages, search.error, !form]);

  const afresh = () => {
    search.reset();
    history.replaceState(null, "", `#/rng/${tool}`);
    remember(null);
    setState({ query: "", typed: {}, pages: null });
  };
  const clear = Object.keys(typed).length > 0 && (
    <Button kind="quiet" onClick={form ? () => setClearing(true) : afresh}>
      Start afresh
    </Button>
  );
  return (
    <Page
      title={form?.title ?? "Pokémon workbench"}
      back="#/rng"
      actions={fields.some((field) => field.saved) && <Undo tool={POKEMON} />}
      wide
    >
      <ErrorNotice error={error} actions={clear} />
      {!form && !error && <Loading />}
      {clearing && (
        <Confirm
          title="Start afresh?"
          action="Clear the form"
          onConfirm={afresh}
          onClose={() => setClearing(false)}
        >
          <p>All that you entered here goes. The IDs and console values saved for each game stay.</p>
        </Confirm>
      )}
      {form && (
        <div class="columns">
          <form
            class="stack"
            noValidate
            onSubmit={(event) => {
              event.preventDefault();
              run([]);
            }}
          >
            <p class="muted">{form.intro}</p>
            {form.sections.map((section) => (
              <SectionView
                key={section.title}
                section={section}
                textIn={textIn}
                onChange={change}
                onHelp={() => update(state)}
              />
            ))}
            {form.outlook && <Notice>{form.outlook}</Notice>}
            {form.action && (
              <>
                <Button kind="primary" submit>
                  {form.action}
                </Button>
                {clear}
              </>
            )}
          </form>
          <section
            ref={results}
            class={pages && !search.error ? `stack ${css.results}` : "stack"}
            tabIndex={-1}
            aria-label="Results"
          >
            {pages ? (
              <Results search={search} pages={pages} advice={form.advice} onTurn={run} onFollow={follow} />
            ) : (
              <p class={`empty ${css.waiting}`}>Results will appear here.</p>
            )}
          </section>
        </div>
      )}
    </Page>
  );
}
