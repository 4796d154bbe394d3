export const CARDS = "#/cards";
export const TRADES = `${CARDS}/trades`;
export const IMPORT = `${CARDS}/import`;

export function gridAddress(booster: number, raresOnly = false): string {
  return `${CARDS}/${booster + 1}${raresOnly ? "?only=rares" : ""}`;
}
