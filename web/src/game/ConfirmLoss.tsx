import type { ComponentChildren } from "preact";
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
  action = undoable ? "Delete" : "Delete for good",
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
            Undo can bring it back for a while. After that <strong>it is final.</strong>
          </>
        ) : (
          <>
            <strong>This is final.</strong> It cannot be undone.
          </>
        )}
      </p>
      <Button icon="download" onClick={() => backup.run(downloadBackup)}>
        Export a backup first
      </Button>
      <ErrorNotice error={backup.error} />
    </Confirm>
  );
}
