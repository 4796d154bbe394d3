import { useCall } from "../engine/hooks";
import { ErrorNotice, Loading, Menu, MenuItem, Notice, Page } from "../ui";
import type { ScreenProps } from "../ui/router";
import { HOME } from "./address";
import { ToolView } from "./ToolView";
import css from "./workbench.module.css";

const USES_TITLE = "Generators by game";

export default function Workbench({ path: [tool = ""], query }: ScreenProps) {
  if (!tool) return <Home />;
  // Each new address is a new form.
  return tool === "games" ? <Uses /> : <ToolView key={query} tool={tool} query={query} />;
}

function Home() {
  const { result: groups, error } = useCall("pokemon.menu", {});
  return (
    <Page title="Pokémon workbench" back="#/more" wide>
      <p class="muted">For the Pokémon games. What are you after?</p>
      <ErrorNotice error={error} />
      {!groups && !error && <Loading />}
      <div class={css.goals}>
        {groups?.map(({ goal, tools }) => (
          <section key={goal} class="stack">
            <h2>{goal}</h2>
            <Menu>
              {tools.map(({ id, title, note }) => (
                <MenuItem key={id} title={title} note={note} href={`${HOME}/${id}`} />
              ))}
              {goal === "Generators" && (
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
      <Notice>Results follow the published formulas and have not been tried on a console.</Notice>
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
          <table class={css.uses}>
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
