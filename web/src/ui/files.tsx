import { signal } from "@preact/signals";
import { t } from "../locales";
import { Button } from "./Button";
import { ErrorNotice, useAction } from "./feedback";
import { isInstalled, isIos } from "./platform";
import { Sheet } from "./Sheet";

/** A file's bytes as base64, for Python. One byte past `limit` is enough for Python to refuse it by size. */
export function readBase64(file: Blob, limit: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(t("file-not-read")));
    reader.readAsDataURL(file.slice(0, limit + 1, "application/octet-stream"));
  });
}

const waiting = signal<{ file: File; settle: (saved: boolean) => void } | undefined>(undefined);

/** Give the player a file. False if they closed the share sheet, and so do not have it. */
export async function download(name: string, text: string): Promise<boolean> {
  const type = name.endsWith(".json")
    ? "application/json"
    : name.endsWith(".csv")
      ? "text/csv"
      : "text/plain";
  const file = new File([text], name, { type });
  // A download link does nothing in a home-screen app on an iPhone or iPad.
  if (isIos() && isInstalled() && navigator.canShare?.({ files: [file] })) {
    // The share sheet opens only soon after a tap. If making the file took too long, ask for another.
    return share(file).catch(() => new Promise((settle) => (waiting.value = { file, settle })));
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the blob only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

/** Offers a file that `download` could not hand over by itself. The app shows it once. */
export function WaitingFile() {
  const action = useAction();
  const { file, settle } = waiting.value ?? {};
  if (!file) return null;
  const close = (saved: boolean) => {
    waiting.value = undefined;
    settle?.(saved);
  };
  return (
    <Sheet title={t("file-ready")} onClose={() => close(false)}>
      <p>{t("file-ready-how", { name: file.name })}</p>
      <ErrorNotice error={action.error} />
      <Button kind="primary" icon="share" onClick={() => action.run(() => share(file).then(close))}>
        {t("share")}
      </Button>
    </Sheet>
  );
}

async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if ((error as Error).name === "AbortError") return false;
    throw error;
  }
}
