import { FluentResource } from "@fluent/bundle";

/** Parses each imported .ftl file while building, which would take a tenth of the app's start. */
export function parsedCatalogues() {
  const transform = (source, path) => {
    if (!path.endsWith(".ftl")) return undefined;
    const entries = JSON.stringify(new FluentResource(source).body);
    return { code: `export default JSON.parse(${JSON.stringify(entries)});`, map: null, moduleType: "js" };
  };
  return { name: "catalogues", transform };
}
