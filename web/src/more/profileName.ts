// The names that the app gives to profiles are stored in English, and worded here.
import { type PlainId, t } from "../locales";
import { DAMAGED_NAME, FIRST_NAME } from "../storage/profiles";

const GIVEN = new Map<string, PlainId>([
  [FIRST_NAME, "profile-first"],
  [DAMAGED_NAME, "profile-damaged"],
  // From packseer/shop/history/backup.py.
  ["Mismatch report", "profile-report"],
]);

/** What `freeName` makes of a name that is taken. */
const TWIN = /^(.+) \((new|restored|recovered)(?: ([1-9]\d{0,2}))?\)$/;

export function profileName(stored: string): string {
  const [, stem, kind, number] = TWIN.exec(stored) ?? [];
  if (stem && kind) {
    const name = profileName(stem);
    return number
      ? t("profile-twin-numbered", { name, kind, number: Number(number) })
      : t("profile-twin", { name, kind });
  }
  const given = GIVEN.get(stored);
  return given ? t(given) : stored;
}
