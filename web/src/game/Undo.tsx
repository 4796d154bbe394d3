import { t } from "../locales";
import { current } from "../session";
import { canRedo, canUndo, redo, undo } from "../session/undo";
import { Button } from "../ui";

interface UndoProps {
  /** Runs in place of Undo, as for the cards of a half-entered pack. */
  instead?: () => unknown;
  /** Walk through a side tool's history, named by its document's key, and not the session's. */
  tool?: string;
}

/** Undo, with Redo beside it while there is something to redo. */
export function Undo({ instead, tool }: UndoProps) {
  const scope = tool ?? current();
  return (
    <>
      {!instead && canRedo(scope) && (
        <Button kind="quiet" icon="redo" label={t("redo")} onClick={() => redo(scope)} />
      )}
      <Button
        kind="quiet"
        icon="undo"
        disabled={!instead && !canUndo(scope)}
        onClick={instead ?? (() => undo(scope))}
      >
        {t("undo")}
      </Button>
    </>
  );
}
