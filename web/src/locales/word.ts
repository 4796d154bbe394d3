// Wording the engine's messages. Python does the same in packseer/messages/english.py.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import english from "../../../py/packseer/messages/en.ftl?raw";
import type { Message } from "../engine/messages";

/** How a card or a booster is shown, given its English name. game/facts.ts puts in the cartridge's names. */
export const naming = { card: (name: string) => name, booster: (name: string) => name };

let bundle: FluentBundle | undefined;

/** A message as a sentence. Plain text is shown as it is. */
export function word(message: Message | string | null | undefined): string {
  if (!message || typeof message === "string") return message ?? "";
  if (!bundle) {
    bundle = new FluentBundle("en", { useIsolating: false });
    bundle.addResource(new FluentResource(english));
  }
  const given = Object.entries(message.arguments).map(([name, value]) => [name, shown(name, value)]);
  return bundle.formatPattern(bundle.getMessage(message.id)?.value ?? message.id, Object.fromEntries(given));
}

/** What tells one message from another, whatever the language. */
export function identity(message: Message): string {
  return JSON.stringify(message);
}

/** An argument's name fixes its type: see `Arguments` in packseer/messages. */
function shown(name: string, value: unknown): FluentVariable {
  switch (name) {
    case "card":
    case "other_card":
      return naming.card(value as string);
    case "cards":
      return (value as string[]).map(naming.card).join("; ");
    case "booster":
      return naming.booster(value as string);
    case "any_of":
    case "all_of":
      return new Intl.ListFormat("en", { type: name === "any_of" ? "disjunction" : "conjunction" }).format(
        value as string[],
      );
    case "first":
    case "second":
      return word(value as Message);
    default:
      return value as FluentVariable;
  }
}
