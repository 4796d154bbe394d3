import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say, t, wordIn } from "../locales";
import { bundleOf, inSideTool, loadLanguage, screenLanguage } from "../locales/language";
import { ErrorNotice, Loading, useAction } from "../ui";

/** A side tool. It is in English only, and says so to a player whose screens are not. */
export function InEnglish({ children }: { children: ComponentChildren }) {
  const own = screenLanguage.value;
  const loading = useAction();
  const loaded = !!bundleOf("en");
  useLayoutEffect(() => {
    if (!loaded) return void loading.run(() => loadLanguage("en"));
    inSideTool.value = true;
    return () => {
      inSideTool.value = false;
    };
  }, [loaded]);
  if (loading.error) return <ErrorNotice error={t("screen-not-loaded")} />;
  if (own !== "en" && !inSideTool.value) return <Loading />;
  return (
    <>
      {own !== "en" && <p class="ribbon no-print">{wordIn(own, say("english-only"))}</p>}
      <div lang="en">{children}</div>
    </>
  );
}
