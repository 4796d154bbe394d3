import { Checkbox, Disclosure, Segmented, SelectField, TextField } from "../ui";
import { type Context, type Field, optionsOf } from "./form";

interface Props {
  field: Field;
  context: Context;
  onChange: (text: string) => void;
}

const FULL_ROW = new Set<Field["kind"]>(["lines", "six", "check", "several"]);

export function FieldView(props: Props) {
  const { wide, kind } = props.field;
  return (
    <div class={wide || FULL_ROW.has(kind) ? "rng-wide" : undefined}>
      <Control {...props} />
    </div>
  );
}

function Control({ field, context, onChange }: Props) {
  const value = context.values[field.name] ?? "";
  const shared = { label: field.label, hint: field.hint, value, onChange };
  switch (field.kind) {
    case "select":
      return <SelectField {...shared} options={optionsOf(field, context)} />;
    case "switch":
      return <Segmented {...shared} options={optionsOf(field, context)} />;
    case "check":
      return (
        <Checkbox value={!!value} onChange={(on) => onChange(on ? "yes" : "")}>
          {field.label}
        </Checkbox>
      );
    case "several":
      return <Several {...shared} choices={context.names[field.list]} none={field.none} />;
    case "six":
      return <Six {...shared} stats={context.names.stats} placeholder={field.placeholder} />;
    default:
      return (
        <TextField
          {...shared}
          type={field.kind === "date" ? "date" : "text"}
          inputMode={field.kind === "count" ? "numeric" : undefined}
          mono={field.kind === "hex" || field.kind === "lines"}
          rows={field.kind === "lines" ? 5 : undefined}
          placeholder={field.placeholder}
        />
      );
  }
}

interface Shared {
  label: string;
  hint?: string;
  value: string;
  onChange: (text: string) => void;
}

/** Any of a list, kept as "A,B". */
function Several({ label, value, onChange, choices, none }: Shared & { choices: string[]; none: string }) {
  const chosen = value.split(",").filter(Boolean);
  const set = (choice: string, on: boolean) =>
    onChange(choices.filter((other) => (other === choice ? on : chosen.includes(other))).join(","));
  return (
    <Disclosure summary={`${label}: ${chosen.join(", ") || none}`}>
      <fieldset class="rng-several" aria-label={label}>
        {choices.map((choice) => (
          <Checkbox key={choice} value={chosen.includes(choice)} onChange={(on) => set(choice, on)}>
            {choice}
          </Checkbox>
        ))}
      </fieldset>
    </Disclosure>
  );
}

/** One box for each stat, kept as "1/2/3/4/5/6". A whole spread can be pasted into any box. */
function Six(props: Shared & { stats: string[]; placeholder?: string }) {
  const { stats, onChange } = props;
  const parts = props.value.split("/");
  const set = (index: number, text: string) => {
    const spread = text.trim().split(/\s*[/,]\s*|\s+/);
    if (spread.length === stats.length) return onChange(spread.join("/"));
    onChange(stats.map((_, n) => (n === index ? text.replaceAll("/", " ") : (parts[n] ?? ""))).join("/"));
  };
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="rng-six">
        {stats.map((stat, index) => (
          <TextField
            key={stat}
            label={stat}
            value={parts[index] ?? ""}
            // Where a box may be left open it also takes ranges, which a number pad cannot type.
            inputMode={props.placeholder ? "text" : "numeric"}
            placeholder={props.placeholder}
            onChange={(text) => set(index, text)}
          />
        ))}
      </div>
      {props.hint && <span class="small muted">{props.hint}</span>}
    </fieldset>
  );
}
