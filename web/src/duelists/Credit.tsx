import { t } from "../locales";

export function Credit() {
  return <p class="small muted">{t("duelist-credit")}</p>;
}
