import type { UnknownLine } from "../engine/messages";
import { word } from "../locales";
import { counted, Notice } from "../ui";

const MOST_LINES = 1100;

/** The lines of a file that gave no card, each with its reason. `title` follows their count. */
export function Unread({ lines, title }: { lines: UnknownLine[]; title: string }) {
  if (!lines.length) return null;
  return (
    <Notice tone="warn" title={`${counted(lines.length, "line")} ${title}`}>
      <ul class="stack bare">
        {lines.slice(0, MOST_LINES).map(({ line, text, reason }) => (
          <li key={line + text}>
            <b>Line {line}:</b> <span class="mono">{text}</span>
            <br />
            {word(reason)}
          </li>
        ))}
      </ul>
      {lines.length > MOST_LINES && <p>…and {counted(lines.length - MOST_LINES, "more line")}.</p>}
    </Notice>
  );
}
