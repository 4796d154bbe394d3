import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./Button";
import { ErrorNotice, Loading } from "./feedback";

/** A screen, or a part of one, whose code is fetched when it is first opened. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let Screen: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      load().then(
        (module) => {
          Screen = module.default;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Screen) return <Screen {...props} />;
    if (state !== "failed") return <Loading>{t("opening")}</Loading>;
    // A browser remembers a failed import, so only a reload can try again.
    const retry = <Button onClick={() => location.reload()}>{t("try-again")}</Button>;
    return (
      <div class="page inset">
        <ErrorNotice error={t("screen-not-loaded")} actions={retry} />
      </div>
    );
  };
}
