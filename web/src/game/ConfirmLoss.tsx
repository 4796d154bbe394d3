import type { ComponentChildren } from "preact";
import { downloadBackup } from "../session/export";
import { Button, Confirm, ErrorNotice, useAction } from "../ui";

interface ConfirmLossProps {
  title: string;
  action?: string;
  onConfirm: () => unknown;
  onClose: () => unknown;
  /** Names what will be gone. */
  children: ComponentChildren;
}

/** Asked before anything destroys data: it names the data, says that it is final, and offers a backup. */
export function ConfirmLoss({ action = "Delete for good", children, ...rest }: ConfirmLossProps) {
  const backup = useAction();
  return (
    <Confirm danger action={action} {...rest}>
      {children}
      <p>
        <strong>This is final.</strong> It cannot be undone, except from a backup.
      </p>
      <Button icon="download" onClick={() => backup.run(downloadBackup)}>
        Export a backup first
      </Button>
      <ErrorNotice error={backup.error} />
    </Confirm>
  );
}
