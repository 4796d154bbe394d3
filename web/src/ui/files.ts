/** A file's bytes as base64, for Python. One byte past `limit` is enough for Python to refuse it by size. */
export function readBase64(file: Blob, limit: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("The file could not be read. Choose it again."));
    reader.readAsDataURL(file.slice(0, limit + 1, "application/octet-stream"));
  });
}

export function download(name: string, text: string): void {
  const type = name.endsWith(".json") ? "application/json" : "text/csv";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
