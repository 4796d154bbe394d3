import type { ScreenProps } from "../app/router";
import { useCall } from "../engine/hooks";
import { ErrorNotice, Loading, Menu, MenuItem, Notice, Page } from "../ui";
import type { Tool } from "./form";
import { ToolView } from "./ToolView";
import { GOALS, TOOLS } from "./tools";
import "./workbench.css";

const HOME = "#/rng";
const USES_TITLE = "Generators by game";

export default function Workbench({ path: [id = ""], query }: ScreenProps) {
  const tool = TOOLS.get(id);
  if (tool) return <ToolPage id={id} tool={tool} query={query} />;
  return id === "games" ? <Uses /> : <Home />;
}

function Home() {
  return (
    <Page title="RNG workbench" back="#/more" wide>
      <p class="muted">For the Pokémon games. What are you after?</p>
      <div class="rng-goals">
        {GOALS.map(({ title, tools }) => (
          <section key={title} class="stack">
            <h2>{title}</h2>
            <Menu>
              {Object.entries(tools).map(([id, tool]) => (
                <MenuItem key={id} title={tool.title} note={tool.note} href={`${HOME}/${id}`} />
              ))}
              {"outputs" in tools && (
                <MenuItem
                  title={USES_TITLE}
                  note="And the one that nobody can predict"
                  href={`${HOME}/games`}
                />
              )}
            </Menu>
          </section>
        ))}
      </div>
      <Notice>
        Results follow the published formulas and have not been tried on a console. Wild encounter tables and
        Gen V PIDs are not covered.
      </Notice>
    </Page>
  );
}

function ToolPage({ id, tool, query }: { id: string; tool: Tool; query: URLSearchParams }) {
  const { result: names, error } = useCall("pokemon.names", {});
  return (
    <Page title={tool.title} back={HOME} wide>
      <ErrorNotice error={error} />
      {/* Each new address is a new form. */}
      {names ? (
        <ToolView key={query} id={id} tool={tool} query={query} names={names} />
      ) : (
        !error && <Loading />
      )}
    </Page>
  );
}

function Uses() {
  const { result: uses, error } = useCall("rng.uses", {});
  return (
    <Page title={USES_TITLE} back={HOME}>
      <ErrorNotice error={error} />
      {!uses && !error && <Loading />}
      {uses && (
        <div class="panel">
          <table class="rng-uses">
            <thead>
              <tr>
                <th scope="col">Generator</th>
                <th scope="col">Games and use</th>
              </tr>
            </thead>
            <tbody>
              {uses.map(([generator, games, purpose]) => (
                <tr key={generator}>
                  <th scope="row" class="mono small">
                    {generator}
                  </th>
                  <td>
                    <strong>{games}</strong>
                    <p class="small muted">{purpose}</p>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Page>
  );
}
