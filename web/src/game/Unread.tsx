import type { UnknownLine } from "../engine/messages";
import { t, word } from "../locales";
import { Notice } from "../ui";

export const MOST_LINES = 1100;

/** The lines of a file that gave no card, each with its reason. `title` says how many they are. */
export function Unread({ lines, title }: { lines: UnknownLine[]; title: string }) {
  if (!lines.length) return null;
  return (
    <Notice tone="warn" title={title}>
      <ul class="stack bare">
        {lines.slice(0, MOST_LINES).map(({ line, text, reason }) => (
          <li key={line + text}>
            <b>{t("import-line", { line })}</b> <span class="mono">{text}</span>
            <br />
            {word(reason)}
          </li>
        ))}
      </ul>
      {lines.length > MOST_LINES && <p>{t("import-more-lines", { count: lines.length - MOST_LINES })}</p>}
    </Notice>
  );
}
