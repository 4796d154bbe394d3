/** See tools/catalogues.js. */
declare module "*.ftl" {
  const entries: import("@fluent/bundle").FluentResource["body"];
  export default entries;
}
