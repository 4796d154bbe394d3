// The site's data that the page reads for itself, with no Python.
import { Failure, type PlainId, say } from "../locales";
import { FileStore, type SiteFile } from "./files";
import type { Datasets } from "./messages";
import { runtime, siteRoot } from "./runtime";

const loading = new Map<SiteFile, Promise<unknown>>();

/** A dataset, or null if the site was built without it. Rejects with an Error to show the player. */
export async function siteData<Name extends keyof Datasets>(name: Name): Promise<Datasets[Name] | null> {
  const file = runtime.datasets[name];
  return file ? readJson(file, "data-not-loaded") : null;
}

/** The file is read once and shared. After a failure, the next call tries again. */
export function readJson<Data>(file: SiteFile, failure: PlainId): Promise<Data> {
  const read =
    loading.get(file) ??
    new FileStore(siteRoot).load(file).then(
      (data) => JSON.parse(new TextDecoder().decode(data)),
      () => {
        loading.delete(file);
        throw new Failure(say(failure));
      },
    );
  loading.set(file, read);
  return read;
}
