import { useEffect, useRef, useState } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { PokemonDocument, PokemonNames, ResultLink } from "../engine/messages";
import { useBusy } from "../offline";
import { useDocument } from "../storage/documents";
import { Button, toast } from "../ui";
import {
  address,
  type FieldName,
  type Fields,
  isSaved,
  resolve,
  type Tool,
  type Values,
  withSaved,
} from "./form";
import { Results } from "./Results";
import { SectionView } from "./SectionView";

const NOTHING_SAVED: PokemonDocument = { games: {} };

interface Props {
  id: string;
  tool: Tool;
  query: URLSearchParams;
  names: PokemonNames;
}

/** A form and its results. The address keeps the last search, so that Back from the Timer returns to it. */
export function ToolView({ id, tool, query, names }: Props) {
  const [saved, save] = useDocument("pokemon", NOTHING_SAVED);
  const [typed, setTyped] = useState<Values>(() => Object.fromEntries(query));
  const [pages, setPages] = useState<number[]>();
  const search = useSearch(tool.call);
  const results = useRef<HTMLElement>(null);
  const values = resolve(tool, typed, saved, names);
  useBusy(search.running);

  const run = (starts: number[]) => {
    setPages(starts);
    search.start({ fields: values as Fields, start: starts.at(-1) ?? null });
    history.replaceState(null, "", address(id, { ...values, run: "1", pages: starts.join(",") }));
  };
  const change = (name: FieldName, text: string) => {
    // Results belong to the form as it was.
    search.reset();
    setPages(undefined);
    setTyped((before) => ({ game: values.game, ...before, [name]: text }));
    if (isSaved(name)) save((before) => withSaved(before, values.game ?? "", { [name]: text }));
  };
  const follow = ({ to, values: carried }: ResultLink) => {
    const found = Object.entries(carried).filter(([name]) => isSaved(name));
    if (to === "timer" || !found.length) return;
    save((before) => withSaved(before, values.game ?? "", Object.fromEntries(found)));
    toast("Saved for this game.");
  };

  useEffect(() => {
    if (query.has("run")) run((query.get("pages")?.match(/\d{1,15}/g) ?? []).map(Number));
  }, []);
  useEffect(() => {
    if (!pages) return;
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView({ block: search.error ? "nearest" : "start" });
  }, [pages, search.error]);

  return (
    <div class="columns">
      <form
        class="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          run([]);
        }}
      >
        <p class="muted">{tool.intro}</p>
        {tool.sections.map((section) => (
          <SectionView key={section.title} section={section} context={{ values, names }} onChange={change} />
        ))}
        <Button kind="primary" submit>
          {tool.action}
        </Button>
      </form>
      <section
        ref={results}
        class={pages && !search.error ? "stack rng-results" : "stack"}
        tabIndex={-1}
        aria-label="Results"
      >
        {pages ? (
          <Results
            search={search}
            pages={pages}
            stats={names.stats}
            advice={tool.advice}
            onTurn={run}
            onFollow={follow}
          />
        ) : (
          <p class="empty rng-waiting">Results will appear here.</p>
        )}
      </section>
    </div>
  );
}
