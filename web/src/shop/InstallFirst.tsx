import { t } from "../locales";
import { Notice } from "../ui";
import { isInstalled, isIos } from "../ui/platform";

/** An iPhone's home-screen app shares no storage with Safari, so installing later would start empty. */
export function InstallFirst() {
  if (!isIos() || isInstalled()) return null;
  return (
    <Notice title={t("shop-install")}>
      {t("shop-install-how")} <a href="#/more/install">{t("shop-install-why")}</a>
    </Notice>
  );
}
