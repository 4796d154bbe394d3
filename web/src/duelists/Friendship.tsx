import {
  type DuelistView,
  type Effort,
  HIGHEST_PLAYER_LEVEL,
  REGISTERS_WHEN_FRIENDLY,
} from "../engine/messages";
import { useCartridge } from "../game/duelists/cartridge";
import { counted, Panel, percent, SelectField } from "../ui";
import css from "./duelist.module.css";

const LEVELS = Array.from({ length: HIGHEST_PLAYER_LEVEL }, (_, n) => [n + 1, String(n + 1)] as const);

export function FriendshipPanel({ paces }: { paces: DuelistView["paces"] }) {
  const { settings, change } = useCartridge();
  const [, usual] = paces[0] ?? [];
  if (!usual) return null;
  return (
    <Panel title="Friendship">
      <SelectField
        label="Your level"
        options={LEVELS}
        value={settings.level}
        onChange={(level) => change({ level }, "the change of level")}
      />
      <table class={`${css.paces} figures`}>
        <caption class="small muted">About how long from a first meeting. Lost duels count too.</caption>
        <thead>
          <tr>
            <th scope="col">Duels a day</th>
            <th scope="col">Friendly</th>
            <th scope="col">Best</th>
          </tr>
        </thead>
        <tbody>
          {paces.map(([pace, { friendly, best }]) => (
            <tr key={pace}>
              <th scope="row">{pace}</th>
              <EffortCell effort={friendly} />
              <EffortCell effort={best} />
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        You can leave {usual.duelist} alone for <b>{counted(usual.days_alone, "day")}</b>, or{" "}
        <b>{usual.days_alone_registered}</b> once registered. After that, friendship drops and the
        registration is lost.
      </p>
      <p class="small muted">
        Friendly and best are the top two of the five faces. A friendly duelist offers to register after{" "}
        {percent(REGISTERS_WHEN_FRIENDLY)} of duels{usual.best && ", and at best always"}. Accepting any trade
        sets friendship to its maximum. Declining a duel or a trade counts as a little neglect.
      </p>
    </Panel>
  );
}

function EffortCell({ effort }: { effort: Effort | null }) {
  if (!effort) return <td class="muted">Never</td>;
  return (
    <td>
      <b>{counted(effort.duels, "duel")}</b> <small>{counted(effort.days, "day")}</small>
    </td>
  );
}
