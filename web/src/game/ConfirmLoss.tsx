import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { downloadBackup } from "../session/export";
import { Button, Confirm, ErrorNotice, useAction } from "../ui";

interface ConfirmLossProps {
  title: string;
  action?: string;
  /** Undo can still bring it back for a while. */
  undoable?: boolean;
  onConfirm: () => unknown;
  onClose: () => unknown;
  /** Names what will be gone. */
  children: ComponentChildren;
}

/** Asked before anything destroys data: it names the data, says that it is final, and offers a backup. */
export function ConfirmLoss({
  undoable,
  action = undoable ? t("loss-delete") : t("loss-delete-for-good"),
  children,
  ...rest
}: ConfirmLossProps) {
  const backup = useAction();
  return (
    <Confirm danger action={action} {...rest}>
      {children}
      <p>
        {undoable ? (
          <>
            {t("loss-undoable")} <strong>{t("loss-final-later")}</strong>
          </>
        ) : (
          <>
            <strong>{t("loss-final")}</strong> {t("loss-no-undo")}
          </>
        )}
      </p>
      <Button icon="download" onClick={() => backup.run(downloadBackup)}>
        {t("loss-backup")}
      </Button>
      <ErrorNotice error={backup.error} />
    </Confirm>
  );
}
