// Every word that the predictor shows comes from here. docs/languages.md has the rules.
export * from "./formats";
export { Failure, type Id, identity, type PlainId, rich, say, t, word, wordIn } from "./word";
