import {
  type DuelistView,
  type Effort,
  HIGHEST_PLAYER_LEVEL,
  REGISTERS_WHEN_FRIENDLY,
} from "../engine/messages";
import { useCartridge } from "../game/duelists/cartridge";
import { say, t } from "../locales";
import { Panel, SelectField } from "../ui";
import css from "./duelist.module.css";

const LEVELS = Array.from({ length: HIGHEST_PLAYER_LEVEL }, (_, n) => [n + 1, String(n + 1)] as const);

export function FriendshipPanel({ paces }: { paces: DuelistView["paces"] }) {
  const { settings, change } = useCartridge();
  const [, usual] = paces[0] ?? [];
  if (!usual) return null;
  return (
    <Panel title={t("duelist-friendship")}>
      <SelectField
        label={t("duelist-level")}
        options={LEVELS}
        value={settings.level}
        onChange={(level) => change({ level }, say("action-player-level"))}
      />
      <table class={`${css.paces} figures`}>
        <caption class="small muted">{t("duelist-paces")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("duelist-pace")}</th>
            <th scope="col">{t("duelist-friendly")}</th>
            <th scope="col">{t("duelist-best")}</th>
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
        <b>
          {t("duelist-alone", {
            name: usual.duelist,
            days: usual.days_alone,
            count: usual.days_alone_registered,
          })}
        </b>{" "}
        {t("duelist-alone-after")}
      </p>
      <p class="small muted">
        {t("duelist-faces")}{" "}
        {t("duelist-registers", { kind: usual.best ? "best" : "friendly", chance: REGISTERS_WHEN_FRIENDLY })}{" "}
        {t("duelist-neglect")}
      </p>
    </Panel>
  );
}

function EffortCell({ effort }: { effort: Effort | null }) {
  if (!effort) return <td class="muted">{t("duelist-never")}</td>;
  return (
    <td>
      <b>{t("duelist-duels", { count: effort.duels })}</b>{" "}
      <small>{t("duelist-days", { count: effort.days })}</small>
    </td>
  );
}
