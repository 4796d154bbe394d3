import { type Signal, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./Button";
import { ErrorNotice, useAction } from "./feedback";
import { UnsavedIn } from "./unsaved";

/** What is wrong with each of a form's fields, by the field's id. */
const Problems = createContext<Signal<Record<string, string>> | undefined>(undefined);

interface FormProps {
  /** Store the draft. If it rejects, the reason is shown and the draft stays. */
  onSave: () => unknown;
  /** The button's text. */
  action?: string;
  /** Why the draft cannot be saved, besides the errors that its fields show. */
  problem?: string | false;
  /** Other buttons, shown before Save. */
  actions?: ComponentChildren;
  /** The draft differs from what is stored. Without it, any input counts as a change. */
  changed?: boolean;
  children: ComponentChildren;
}

/** Fields that edit a draft, and Save. Save and Enter work only while no field shows an error. */
export function Form({ onSave, action = t("save"), problem, actions, changed, children }: FormProps) {
  const fields = useFields();
  const saving = useAction();
  const [touched, setTouched] = useState(false);
  const reason = fields.problem ?? (problem || undefined);
  const save = () => {
    if (reason || saving.busy) return;
    saving.run(async () => {
      await onSave();
      setTouched(false);
    });
  };
  const unsaved = useContext(UnsavedIn);
  useLayoutEffect(() => {
    if (!unsaved || !(changed ?? touched)) return;
    unsaved.current = { problem: reason, save };
    return () => {
      unsaved.current = undefined;
    };
  });
  const submit = (event: Event) => {
    event.preventDefault();
    save();
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={() => setTouched(true)}>
      {fields.watch(children)}
      <ErrorNotice error={saving.error} />
      <p class="small field-error form-reason" role="status">
        {reason}
      </p>
      <div class="row">
        {actions}
        <Button kind="primary" grow submit disabled={!!reason || saving.busy}>
          {action}
        </Button>
      </div>
    </form>
  );
}

/** The first problem of the fields drawn inside `watch`, for a button that must wait for them outside a `Form`. */
export function useFields() {
  const problems = useSignal<Record<string, string>>({});
  const watch = (fields: ComponentChildren) => (
    <Problems.Provider value={problems}>{fields}</Problems.Provider>
  );
  return { problem: Object.values(problems.value)[0], watch };
}

/** Keep the surrounding `Form`, if there is one, from saving while `problem` stands. */
export function useFormProblem(problem: string | undefined): void {
  const problems = useContext(Problems);
  const id = useId();
  useLayoutEffect(() => {
    if (!problems || !problem) return;
    problems.value = { ...problems.peek(), [id]: problem };
    return () => {
      const { [id]: _, ...others } = problems.peek();
      problems.value = others;
    };
  }, [problem]);
}
