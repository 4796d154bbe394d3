import { useState } from "preact/hooks";
import type { ToolField, ToolSection } from "../engine/messages";
import { Button, Disclosure, Panel } from "../ui";
import { addressOf } from "./address";
import { FieldView } from "./FieldView";
import css from "./workbench.module.css";

interface Props {
  section: ToolSection;
  textIn: (field: ToolField) => string;
  onChange: (field: ToolField, text: string) => void;
  /** The player is leaving for the helping tool, and will come back. */
  onHelp: () => void;
}

export function SectionView({ section, textIn, onChange, onHelp }: Props) {
  const { title, note, helper, folded, needed } = section;
  // Once opened for a blank, it must not snap shut on the first digit typed.
  const [open, setOpen] = useState(needed);
  if (needed && !open) setOpen(true);
  const content = (
    <>
      <div class="fields">
        {section.fields.map((field) => (
          <FieldView
            key={field.name}
            field={field}
            value={textIn(field)}
            onChange={(text) => onChange(field, text)}
          />
        ))}
      </div>
      {note && <p class="small muted">{note}</p>}
      {helper && (
        <Button icon="search" href={addressOf(helper)} onClick={onHelp}>
          {helper.label}
        </Button>
      )}
    </>
  );
  if (!folded) return <Panel title={title}>{content}</Panel>;
  return (
    <div class={`panel ${css.fold}`}>
      <Disclosure summary={title} open={open}>
        {content}
      </Disclosure>
    </div>
  );
}
