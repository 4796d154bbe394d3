import { useLayoutEffect, useRef } from "preact/hooks";
import { t, word } from "../locales";
import { AppStatus, useBusy } from "../offline";
import { downloadBackup } from "../session/export";
import { retryStorage } from "../session/session";
import { storageProblem } from "../storage/db";
import { Button, Notice, Toasts } from "../ui";

/** The app's own news, just above the tabs. The page makes room for it, however tall it is. */
export function Dock() {
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      document.documentElement.style.setProperty("--dock", `${entry?.contentRect.height}px`);
    });
    if (dock.current) observer.observe(dock.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={dock} class="dock no-print">
      <Toasts />
      <StorageProblem />
      <AppStatus />
    </div>
  );
}

function StorageProblem() {
  // An update reloads the page, which would lose whatever is only in memory.
  useBusy(!!storageProblem.value);
  if (!storageProblem.value) return null;
  const actions = (
    <>
      <Button onClick={downloadBackup}>{t("export")}</Button>
      <Button onClick={retryStorage}>{t("try-again")}</Button>
    </>
  );
  return (
    <Notice tone="error" title={word(storageProblem.value)} actions={actions}>
      {t("storage-go-on")}
    </Notice>
  );
}
