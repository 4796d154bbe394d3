import { useState } from "preact/hooks";
import { Button, Disclosure, Panel } from "../ui";
import { FieldView } from "./FieldView";
import { address, type Context, type FieldName, type Section } from "./form";
import { TOOLS } from "./tools";

interface Props {
  section: Section;
  context: Context;
  onChange: (name: FieldName, text: string) => void;
}

export function SectionView({ section, context, onChange }: Props) {
  const { values } = context;
  const { title, note, helper, foldedUnlessBlank } = section;
  const blank = !!foldedUnlessBlank?.some((name) => !values[name]);
  // Once opened for a blank, it must not snap shut on the first digit typed.
  const [open, setOpen] = useState(blank);
  if (blank && !open) setOpen(true);
  const shown = section.fields.filter((field) => field.name in values);
  if (!shown.length) return null;
  const content = (
    <>
      <div class="fields">
        {shown.map((field) => (
          <FieldView
            key={field.name}
            field={field}
            context={context}
            onChange={(text) => onChange(field.name, text)}
          />
        ))}
      </div>
      {note && <p class="small muted">{note}</p>}
      {helper && (
        <Button icon="search" href={address(helper, { game: values.game })}>
          {TOOLS.get(helper)?.title}
        </Button>
      )}
    </>
  );
  if (!foldedUnlessBlank) return <Panel title={title}>{content}</Panel>;
  return (
    <div class="panel rng-fold">
      <Disclosure summary={title} open={open}>
        {content}
      </Disclosure>
    </div>
  );
}
