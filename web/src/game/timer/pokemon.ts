// The settings saved for each Pokémon game, which the workbench and the Timer share.
import type { PokemonDocument } from "../../engine/messages";
import { useToolDocument } from "../../session";

export const POKEMON = "pokemon";
const NOTHING_SAVED: PokemonDocument = { games: {} };

/** Like `useToolDocument`, it needs no component. */
export function pokemonDocument() {
  return useToolDocument(POKEMON, NOTHING_SAVED);
}

export function withSaved(
  document: PokemonDocument,
  game: string,
  changes: Record<string, string>,
): PokemonDocument {
  return { ...document, games: { ...document.games, [game]: { ...document.games[game], ...changes } } };
}
