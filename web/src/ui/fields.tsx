import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../locales";
import { useFormProblem } from "./Form";
import { readNumber } from "./numbers";

interface FieldProps<Value> {
  label: string;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string;
  value: Value;
  onChange: (value: Value) => unknown;
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

function useField({ label, hideLabel, hint, error }: Omit<FieldProps<never>, "value" | "onChange">) {
  const id = useId();
  const note = error ?? hint;
  useFormProblem(error && t("check-field", { name: label }));
  const control = { id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": !!error };
  const wrap = (input: ComponentChildren) => (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      {input}
      {note && (
        <span id={`${id}-note`} class={`small ${error ? "field-error" : "muted"}`}>
          {note}
        </span>
      )}
    </div>
  );
  return { control, wrap };
}

interface TextProps extends FieldProps<string> {
  type?: "text" | "search" | "date" | "time" | "datetime-local";
  inputMode?: "numeric" | "decimal" | "text";
  placeholder?: string;
  maxLength?: number;
  step?: number;
  mono?: boolean;
  /** More than one row makes it a text area. */
  rows?: number;
  readOnly?: boolean;
  onEnter?: () => unknown;
  onBlur?: () => unknown;
  autoFocus?: boolean;
}

export function TextField(props: TextProps) {
  const { control, wrap } = useField(props);
  const { value, placeholder, maxLength, inputMode, readOnly, onBlur, onEnter } = props;
  const shared = {
    ...control,
    ...{ value, placeholder, maxLength, inputMode, readOnly, onBlur },
    class: props.mono ? "input mono" : "input",
    autofocus: props.autoFocus,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) => props.onChange(event.currentTarget.value),
  } as const;
  if (props.rows) return wrap(<textarea {...shared} rows={props.rows} />);
  return wrap(
    <input
      {...shared}
      type={(props.type ?? "text") as "text"}
      step={props.step}
      onKeyDown={(event) => {
        // Enter also ends the spelling of a Japanese word.
        if (event.key !== "Enter" || event.isComposing || !onEnter) return;
        // Or the same press would go on to click whatever takes the focus next.
        event.preventDefault();
        onEnter();
      }}
    />,
  );
}

/**
 * A whole number, read as in files. `onChange` hears only of values in range. Anything else shows an error, and
 * puts back the value from before the typing, so that "2.5" does not leave 2 behind.
 */
export function NumberField(props: FieldProps<number> & { min: number; max: number }) {
  const { value, min, max } = props;
  const [typed, setTyped] = useState<{ text: string; for: number; before?: number }>();
  const read = (text: string) => {
    const number = readNumber(text);
    return number !== undefined && number >= min && number <= max ? number : undefined;
  };
  const { text, before = value } = typed?.for === value ? typed : { text: String(value) };
  return (
    <TextField
      {...props}
      value={text}
      inputMode={min < 0 ? "text" : "numeric"}
      error={read(text) === undefined ? t("whole-number", { low: min, high: max }) : props.error}
      onChange={(next) => {
        const number = read(next);
        setTyped({ text: next, for: number ?? before, before });
        if (number !== undefined || before !== value) props.onChange(number ?? before);
      }}
      onBlur={() => setTyped((last) => last && { ...last, before: undefined })}
    />
  );
}

export function SelectField<Value extends string | number>(
  props: FieldProps<Value> & { options: Options<Value> },
) {
  const { control, wrap } = useField(props);
  const choose = (index: number) => props.options[index] && props.onChange(props.options[index][0]);
  return wrap(
    <select
      {...control}
      class="input"
      value={props.value}
      onChange={(e) => choose(e.currentTarget.selectedIndex)}
    >
      {props.options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>,
  );
}

/** A few choices side by side: radio buttons underneath. */
export function Segmented<Value extends string | number>(
  props: Omit<FieldProps<Value>, "error"> & { options: Options<Value> },
) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? "unseen" : undefined}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <span class="small muted">{props.hint}</span>}
    </fieldset>
  );
}

export function Checkbox(props: {
  value: boolean;
  onChange: (value: boolean) => unknown;
  children: ComponentChildren;
}) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span class="grow">{props.children}</span>
    </label>
  );
}
