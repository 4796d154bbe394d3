import { STAT_NAMES, type ToolField } from "../engine/messages";
import {
  Button,
  Checkbox,
  Disclosure,
  ErrorNotice,
  FileButton,
  readBase64,
  Segmented,
  SelectField,
  TextField,
  useAction,
} from "../ui";
import css from "./workbench.module.css";

interface Props {
  field: ToolField;
  value: string;
  onChange: (text: string) => void;
}

const FULL_ROW = new Set<ToolField["kind"]>(["lines", "six", "check", "several", "animations", "file"]);

export function FieldView(props: Props) {
  const { wide, kind } = props.field;
  if (kind === "hidden") return null;
  return (
    <div class={wide || FULL_ROW.has(kind) ? css.wide : undefined}>
      <Control {...props} />
    </div>
  );
}

function Control(props: Props) {
  const { field, value, onChange } = props;
  const shared = { label: field.label, hint: field.hint || undefined, value, onChange };
  switch (field.kind) {
    case "select":
      return <SelectField {...shared} options={field.options} />;
    case "switch":
      return <Segmented {...shared} options={field.options} />;
    case "check":
      return (
        <Checkbox value={!!value} onChange={(on) => onChange(on ? "yes" : "")}>
          {field.label}
        </Checkbox>
      );
    case "several":
      return <Several {...props} />;
    case "six":
      return <Six {...props} />;
    case "species":
      return <Species {...props} />;
    case "animations":
      return <Animations {...props} />;
    case "file":
      return <ChooseFile {...props} />;
    default:
      return (
        <TextField
          {...shared}
          type={field.kind === "date" ? "date" : "text"}
          inputMode={field.kind === "count" ? "numeric" : undefined}
          mono={field.kind === "hex" || field.kind === "lines"}
          rows={field.kind === "lines" ? 5 : undefined}
          placeholder={field.placeholder || undefined}
        />
      );
  }
}

/** A name, with those that it could be the start of. */
function Species({ field, value, onChange }: Props) {
  return (
    <div class={`stack ${css.species}`}>
      <TextField
        label={field.label}
        hint={field.hint || undefined}
        value={value}
        onChange={onChange}
        placeholder="Type its name"
      />
      {field.options.length > 0 && (
        <div class="row">
          {field.options.map(([name]) => (
            <Button key={name} onClick={() => onChange(name)}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** Two large buttons, for tapping with the eyes on the game. */
function Animations({ field, value, onChange }: Props) {
  return (
    <div class="stack">
      <div class={css.taps} data-repeat>
        {field.options.map(([mark, label]) => (
          <Button key={mark} onClick={() => onChange(value + mark)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="row" data-repeat>
        <strong class="grow figures" role="status">
          {field.hint}
        </strong>
        <Button
          kind="quiet"
          icon="undo"
          disabled={!value}
          onClick={() => onChange(value.trimEnd().slice(0, -1))}
        >
          Take one back
        </Button>
      </div>
      <TextField label={field.label} value={value} onChange={onChange} rows={5} mono />
    </div>
  );
}

function ChooseFile({ field, onChange }: Props) {
  const { run, error } = useAction();
  return (
    <div class="stack">
      <FileButton onFile={(file) => run(async () => onChange(await readBase64(file, field.size)))}>
        {field.label}
      </FileButton>
      <ErrorNotice error={error} />
    </div>
  );
}

/** Any of a list, kept as "A,B". */
function Several({ field: { label, options, placeholder }, value, onChange }: Props) {
  const choices = options.map(([choice]) => choice);
  const chosen = value.split(",").filter(Boolean);
  const set = (choice: string, on: boolean) =>
    onChange(choices.filter((other) => (other === choice ? on : chosen.includes(other))).join(","));
  return (
    <Disclosure summary={`${label}: ${chosen.join(", ") || placeholder}`}>
      <fieldset class={css.several} aria-label={label}>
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
function Six({ field, value, onChange }: Props) {
  const parts = value.split("/");
  const set = (index: number, text: string) => {
    const spread = text.trim().split(/\s*[/,]\s*|\s+/);
    if (spread.length === STAT_NAMES.length) return onChange(spread.join("/"));
    onChange(
      STAT_NAMES.map((_, n) => (n === index ? text.replaceAll("/", " ") : (parts[n] ?? ""))).join("/"),
    );
  };
  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      <div class={css.six}>
        {STAT_NAMES.map((stat, index) => (
          <TextField
            key={stat}
            label={stat}
            value={parts[index] ?? ""}
            // Where a box may be left open it also takes ranges, which a number pad cannot type.
            inputMode={field.placeholder ? "text" : "numeric"}
            placeholder={field.placeholder || undefined}
            onChange={(text) => set(index, text)}
          />
        ))}
      </div>
      {field.hint && <span class="small muted">{field.hint}</span>}
    </fieldset>
  );
}
